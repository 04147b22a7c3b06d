#include "app/story/playback.h"

#include "app/story/dice.h"
#include "app/theme/naming.h"
#include "core/planner/recovery.h"

#include <QDeadlineTimer>

using namespace dramaturg;

namespace {

template <class T> std::shared_ptr<const T> shared(std::optional<T> value) {
    return value ? std::make_shared<const T>(std::move(*value)) : nullptr;
}

/// The move that a plain method of the stepper makes.
auto by(void (Stepper::*method)()) {
    return [method](Stepper& stepper, const auto& /*keepGoing*/) { (stepper.*method)(); };
}

bool always() { return true; }

/// A run of the current branch that has not begun.
std::shared_ptr<Stepper> stepperFor(std::shared_ptr<const World> world, const Branches& branches,
                                    const Limits& limits) {
    return std::make_shared<Stepper>(std::move(world), branches.branch().seed, limits,
                                     with_replanner(branches.direction()));
}

/// A protagonist who is never asked anything holds the window up for no more than a day of the story.
void goToQuestion(Stepper& stepper, Minute from) {
    constexpr Minute aDay = 1440;
    stepper.advance(Stepper::Pace::flat_out, always, from + aDay);
}

} // namespace

Playback::Playback(Worker& worker) : worker_(worker) {
    beat_.setSingleShot(true);
    connect(&beat_, &QTimer::timeout, this, &Playback::playOn);
    // A cancelled job may never deliver.
    connect(&worker_, &Worker::busyChanged, this, [this] { seeking_ = seeking_ && worker_.isBusy(); });
}

void Playback::adopt(std::shared_ptr<Stepper> stepper, std::vector<Branch> tried) {
    branches_ = Branches(std::move(tried));
    if (stepper) {
        branches_.begin(stepper->recording().story().seed(), stepper->recording().story().direction());
    }
    begin(std::move(stepper));
}

void Playback::setWorld(std::shared_ptr<const World> world) {
    const bool hasBegun = isSeeking() || !isAtStart();
    const int reached = destination_.value_or(minute());
    branches_.redirect();
    begin(stepperFor(std::move(world), branches_, limits_));
    if (hasBegun) {
        goToMinute(reached);
    }
}

void Playback::replay(Minute minute, Page page) {
    begin(stepperFor(world_, branches_, limits_), [=](Stepper& stepper, const auto& /*keepGoing*/) {
        stepper.go_to_minute(minute, always);
        stepper.go_to_page(page);
    });
}

void Playback::replayToQuestion() {
    const Direction direction = branches_.direction();
    const Minute last = direction.choices.empty() ? 0 : direction.choices.back().minute;
    begin(stepperFor(world_, branches_, limits_), [=](Stepper& stepper, const auto& /*keepGoing*/) {
        stepper.go_to_minute(last, always);
        goToQuestion(stepper, last);
    });
}

void Playback::answer(const Decision& choice) {
    answered_ = snapshot_->question;
    branches_.choose(snapshot_->question->number, choice, snapshot_->steering);
    command([choice](Stepper& stepper, const auto& /*keepGoing*/) {
        stepper.answer(choice);
        goToQuestion(stepper, choice.minute);
    });
}

void Playback::playToQuestion() {
    command([from = minute()](Stepper& stepper, const auto& /*keepGoing*/) { goToQuestion(stepper, from); });
}

void Playback::seek(Minute minute, Page page, const std::string& actor) {
    command([=](Stepper& stepper, const auto& /*keepGoing*/) {
        stepper.go_to_minute(minute, always);
        const Historybook& history = stepper.recording().history();
        page != 0 && page <= history.size() && history[page].minute == minute ? stepper.go_to_page(page)
                                                                              : stepper.go_to_turn(actor);
    });
}

void Playback::setWatches(std::vector<std::string> watches) {
    watches_ = std::move(watches);
    perform([all = watches_](Stepper& stepper, const auto& /*keepGoing*/) { stepper.set_watches(all); });
}

void Playback::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    perform([all = breakpoints_](Stepper& stepper, const auto& /*keepGoing*/) { stepper.set_breakpoints(all); });
}

Playback::StoryFactory Playback::storyFactory(const Branch& branch) const {
    return [branch, world = world_, limits = runLimits_] {
        return Story(world, branch.seed, limits, with_replanner(branch.direction));
    };
}

void Playback::fork(const std::function<Story(Recording&)>& take,
                    const std::function<void(std::shared_ptr<Story>)>& then) {
    if (stepper_) {
        worker_.submit({}, [=, stepper = stepper_](Worker::Task& /*task*/) {
            return [then, story = std::make_shared<Story>(take(stepper->recording()))] { then(story); };
        });
    }
}

void Playback::begin(std::shared_ptr<Stepper> stepper, const Move& first) {
    pause();
    ++run_;
    answered_ = snapshot_ ? snapshot_->question : nullptr;
    seeking_ = false;
    std::shared_ptr<const World> world = stepper ? stepper->recording().story().given_world() : nullptr;
    logTags_.clear();
    match_.clear();
    known_ = nullptr;
    clearMarks();
    if (std::exchange(world_, world) != world || !world) {
        show(nullptr, nullptr);
    }
    worker_.discard(std::exchange(stepper_, std::move(stepper)));
    if (stepper_) {
        seed_ = stepper_->recording().story().seed();
        runLimits_ = stepper_->recording().story().limits();
        Q_EMIT seedChanged();
        perform([first, watches = watches_, breakpoints = breakpoints_](Stepper& fresh, const auto& keepGoing) {
            fresh.set_watches(watches);
            fresh.set_breakpoints(breakpoints);
            if (first) {
                first(fresh, keepGoing);
            }
        });
    }
}

void Playback::adoptLog(const LogStory& log) {
    leave();
    std::ranges::for_each(log.notes.tag_sets, [this](const auto& tags) { logTags_.insert(tags.begin(), tags.end()); });
    const Historybook& history = log.state->history;
    Snapshot snapshot;
    snapshot.world = log.world;
    snapshot.history = history;
    snapshot.happened = history.mark();
    snapshot.scene = set_scene(*log.world, *log.state, history, 0);
    snapshot.minutes = history.size() == 0 ? 1 : std::max(history[history.size()].minute, 0) + 1;
    snapshot.is_over = true;
    snapshot.outline = std::make_shared<const Outline>(
        Outline{snapshot.minutes - 1, {{.part = Part::closing, .actor = {}, .summary = {}}}, {{}}});
    show(std::make_shared<const Snapshot>(std::move(snapshot)), nullptr);
    select(static_cast<int>(history.size()));
}

void Playback::showLogUpTo(Page page, Minute minute) {
    Snapshot snapshot = *snapshot_;
    Outline outline = *snapshot.outline;
    outline.minute = std::clamp(minute, 0, snapshot.minutes - 1);
    snapshot.outline = std::make_shared<const Outline>(std::move(outline));
    snapshot.happened.pages = page;
    show(std::make_shared<const Snapshot>(std::move(snapshot)), inspection_);
}

void Playback::pick(int page, bool marks) {
    if (const auto at = std::ranges::lower_bound(marks_, static_cast<Page>(page)); marks) {
        isMarked(page) ? marks_.erase(at) : marks_.insert(at, static_cast<Page>(page));
        Q_EMIT emphasisChanged();
    }
    select(page);
}

void Playback::clearMarks() {
    marks_.clear();
    Q_EMIT emphasisChanged();
}

void Playback::setMatch(std::map<Page, QString> steps, std::function<bool(Page)> known) {
    match_ = std::move(steps);
    known_ = std::move(known);
    Q_EMIT emphasisChanged();
}

QString Playback::date() const {
    if (!snapshot_) {
        return {};
    }
    const Date date = snapshot_->world->date(snapshot_->minute());
    const QString day = tr("Day %1").arg(date.day);
    return date.phase ? day + ", " + qt(snapshot_->world->phases[date.phase].label()) : day;
}

QString Playback::whoseTurn() const {
    if (!snapshot_) {
        return {};
    }
    if (snapshot_->is_last() && snapshot_->question) {
        return tr("your choice");
    }
    if (snapshot_->is_last()) {
        return snapshot_->stop ? tr("stopped") : tr("the end");
    }
    switch (snapshot_->turn().part) {
    case Part::game: return tr("the game");
    case Part::opening: return tr("the opening");
    case Part::what_if: return tr("a what-if");
    case Part::phase_start: return tr("a phase starts");
    case Part::urgent_round: return tr("urgent round");
    case Part::travel: return tr("travel");
    case Part::occurrences: return tr("occurrences");
    case Part::closing: return tr("at its end");
    default: return tr("%1’s turn").arg(qt(snapshot_->world->things[snapshot_->turn().actor].name));
    }
}

QString Playback::stopMessage() const {
    return snapshot_ && snapshot_->minute() + 1 == snapshot_->minutes ? qt(snapshot_->stop.value_or(Stop()).message)
                                                                      : QString();
}

QString Playback::breakMessage() const {
    return snapshot_ && snapshot_->outline->breaks.contains(snapshot_->step)
               ? qt(snapshot_->outline->breaks.at(snapshot_->step))
               : QString();
}

int Playback::pageOnStage() const {
    if (!inspection_ || inspection_->page > snapshot_->happened.pages) {
        return 0;
    }
    const Event& event = snapshot_->history[inspection_->page];
    const bool goesOn =
        event.was_performed() && event.minute + snapshot_->world->verbs[event.verb].duration >= snapshot_->minute();
    return goesOn ? selectedPage() : 0;
}

void Playback::restart() {
    branches_.rewind(0);
    if (world_ && branches_.branch().direction.played) {
        replayToQuestion();
    } else if (world_) {
        begin(stepperFor(world_, branches_, limits_));
    }
}

void Playback::back() { command(by(&Stepper::step_back)); }

void Playback::step() { command(by(&Stepper::step)); }

void Playback::finishTurn() { command(by(&Stepper::finish_turn)); }

void Playback::finishMinute() { command(by(&Stepper::finish_minute)); }

void Playback::goToPage(int page) {
    if (isLog() && page > 0) {
        showLogUpTo(static_cast<Page>(page), snapshot_->history[static_cast<Page>(page)].minute);
    }
    command([page](Stepper& stepper, const auto& /*keepGoing*/) { stepper.go_to_page(static_cast<Page>(page)); });
}

void Playback::goToStep(int step) {
    command(
        [step](Stepper& stepper, const auto& /*keepGoing*/) { stepper.go_to_step(static_cast<std::uint32_t>(step)); });
}

void Playback::goToMinute(int minute) {
    if (isLog()) {
        showLogUpTo(snapshot_->history.first_page_from(minute + 1) - 1, minute);
        return;
    }
    setPlaying(false);
    destination_ = std::clamp(minute, 0, never - 1);
    seekOn();
}

void Playback::seekOn() {
    if (!destination_ || seeking_ || !stepper_) {
        return;
    }
    seeking_ = true;
    const Minute aim = *destination_;
    perform([aim](Stepper& stepper, const auto& keepGoing) { stepper.go_to_minute(aim, keepGoing); },
            [this, aim] {
                seeking_ = false;
                if (destination_ == aim) {
                    const bool hasArrived = minute() == aim || isAtEnd();
                    destination_ = hasArrived ? std::nullopt : destination_;
                    setPlaying(!hasArrived);
                }
                seekOn();
            });
}

void Playback::togglePlay() {
    if (playing_) {
        pause();
    } else if (stepper_ && (!snapshot_ || !isAtEnd())) {
        destination_.reset();
        setPlaying(true);
        playOn();
    }
}

void Playback::pause() {
    destination_.reset();
    setPlaying(false);
}

void Playback::setPlaying(bool playing) {
    beat_.stop();
    if (std::exchange(playing_, playing) != playing) {
        Q_EMIT playingChanged();
    }
}

void Playback::playOn() {
    const Speed speed = speed_;
    const auto move = [speed](Stepper& stepper, const std::function<bool()>& keepGoing) {
        using Pace = Stepper::Pace;
        stepper.advance(std::array{Pace::step, Pace::event, Pace::minute, Pace::flat_out}.at(speed), keepGoing);
    };
    perform(move, [this, speed] {
        constexpr std::array milliseconds{450, 900, 200, 15};
        if (isAtEnd() || !breakMessage().isEmpty()) {
            pause();
        } else if (playing_ && !destination_) {
            beat_.start(milliseconds.at(speed));
        }
    });
}

void Playback::select(int page) {
    if (!snapshot_ || page < 1 || static_cast<Page>(page) > snapshot_->history.size()) {
        return;
    }
    pause();
    Q_EMIT asked();
    if (!stepper_) {
        Inspection inspection;
        inspection.page = static_cast<Page>(page);
        show(snapshot_, std::make_shared<const Inspection>(std::move(inspection)));
        return;
    }
    worker_.submit(tr("Looking into the event"), [this, page, stepper = stepper_, run = shownRun_](Worker::Task& task) {
        const Cancellable cancellable(*stepper, task);
        return [this, run, inspection = shared(stepper->inspect(static_cast<Page>(page)))] {
            if (inspection && run == run_) {
                show(snapshot_, inspection);
            }
        };
    });
}

void Playback::setSeed(const QString& seed) {
    bool isNumber = false;
    const std::uint64_t number = seed.toULongLong(&isNumber);
    if (isNumber && number <= max_seed && number != seed_) {
        seed_ = number;
        branches_.begin(number, Direction::anew(branches_.branch().direction.played));
        restart();
    }
    Q_EMIT changed();
}

void Playback::rollSeed() {
    constexpr int seeds = 9999;
    setSeed(QString::number(((seed_ + dice().bounded(seeds - 1)) % seeds) + 1));
}

void Playback::command(Move move) {
    pause();
    perform(std::move(move));
}

/// The selection follows the newest event, but stays where the author put it until there is another.
void Playback::perform(Move move, const std::function<void()>& then) {
    if (!stepper_) {
        return;
    }
    const bool sameRun = snapshot_ && shownRun_ == run_;
    worker_.submit(tr("Playing the story"), [this, then, move = std::move(move), stepper = stepper_, run = run_,
                                             newest = sameRun ? snapshot_->happened.pages : 0,
                                             kept = sameRun ? inspection_ : nullptr](Worker::Task& task) {
        const Cancellable cancellable(*stepper, task);
        const QDeadlineTimer slice(std::chrono::milliseconds(100));
        move(*stepper, [&] { return !task.cancelled && !slice.hasExpired(); });
        const auto snapshot = shared(stepper->snapshot());
        const auto inspection = !snapshot || (kept && snapshot->happened.pages == newest)
                                    ? kept
                                    : shared(stepper->inspect(snapshot->happened.pages));
        return [=, this] {
            if (run != run_) {
                return;
            }
            snapshot ? show(snapshot, inspection) : pause();
            if (then) {
                then();
            }
        };
    });
}

void Playback::show(std::shared_ptr<const Snapshot> snapshot, std::shared_ptr<const Inspection> inspection) {
    if (std::exchange(shownRun_, run_) != run_) {
        seenPages_ = 0;
    }
    snapshot_ = std::move(snapshot);
    inspection_ = std::move(inspection);
    seenPages_ = snapshot_ ? std::max(seenPages_, snapshot_->happened.pages) : 0;
    Q_EMIT changed();
}
