#include "app/storyboard/storyboardModel.h"

#include "app/controls/fileDialogs.h"
#include "app/files/pddlFiles.h"
#include "app/theme/naming.h"
#include "core/prose/words.h"

#include "core/planner/sketch_words.h"
#include <QDir>

using namespace dramaturg;

namespace {

bool isAim(const Json& document, const Pointer& pointer) {
    return (pointer.is_inside("/storyboards") || pointer.is_inside("/goals")) &&
           value_at(document, pointer).is_object();
}

QString firstAim(const Json& document) {
    if (isAim(document, "/storyboards/0")) {
        return "/storyboards/0";
    }
    return isAim(document, "/goals/0") ? "/goals/0" : "";
}

QString verdictOn(const Playthrough& played) {
    QStringList lines;
    if (!played.recoveries.empty()) {
        lines << qt(played.recoveries.front());
    }
    if (played.recoveries.size() > 1) {
        lines << StoryboardModel::tr("It was planned again %1 in all.")
                     .arg(qt(counted(played.recoveries.size(), "time")));
    }
    lines << (played.broken
                  ? qt(played.reason)
                  : StoryboardModel::tr("It played through, in %1.").arg(qt(counted(played.minute + 1, "minute"))));
    return lines.join('\n');
}

} // namespace

StoryboardModel::StoryboardModel(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                                 Navigation& navigation, const WorldFile& file)
    : PaneModel(playback, prompt), editor_(editor), navigation_(navigation), file_(file) {
    connect(&editor, &Editor::opened, this, [this] {
        open({});
        setActive(active_);
    });
    connect(&document, &Document::edited, this, &StoryboardModel::followEdit);
    connect(&navigation_, &Navigation::visited, this, &StoryboardModel::followNavigation);
    connect(&playback, &Playback::seedChanged, this, [this, &playback] {
        if (playback.world() != solved_.world || playback.branches().direction() != directed_ ||
            subject().seed != solved_.seed) {
            forgetPlay();
        }
        keepUp();
    });
}

void StoryboardModel::setSource(std::shared_ptr<const Review> review, const Limits& limits) {
    worker().discard(std::exchange(source_, std::move(review)));
    limits_ = limits;
    keepUp();
}

void StoryboardModel::setActive(bool active) {
    active_ = active;
    followNavigation();
    if (const QString aim = aim_.isEmpty() ? firstAim(editor_.json()) : aim_;
        active && !aim.isEmpty() && !navigation_.here().is_within("/aims")) {
        navigation_.go(aim);
    }
    keepUp();
}

void StoryboardModel::followNavigation() {
    if (const Navigation& navigation = navigation_; active_ && isAim(editor_.json(), navigation.here())) {
        if (navigation.page() != aim_) {
            open(navigation.page());
        }
        if (const Pointer beat = navigation.sought().outer(4); beat.passes("beats")) {
            setBeat(qt(beat));
        }
    }
}

void StoryboardModel::followEdit(const Edit& edit) {
    const Json& json = editor_.json();
    if (const Pointer aim = follow(toPointer(aim_), edit).value_or(""); isAim(json, aim)) {
        aim_ = qt(aim);
        const Pointer beat = follow(toPointer(beat_), edit).value_or("");
        setBeat(qt(!beat.empty() && value_at(json, beat).is_object() ? beat : aim / "beats" / "0"));
    } else if (!aim_.isEmpty()) {
        open({});
    }
}

void StoryboardModel::open(const QString& aim) {
    stop();
    ++ticket_;
    const auto idOf = [this](const QString& pointer) {
        return QString(qt(toPointer(pointer).outer(1)) +
                       qt(text_in(value_at(editor_.json(), toPointer(pointer)), "id")));
    };
    live_ ? void(wereLive_.insert(idOf(aim_))) : void(wereLive_.remove(idOf(aim_)));
    if (aim.isEmpty()) {
        wereLive_.clear();
        optimal_ = false;
    }
    aim_ = aim;
    live_ = wereLive_.contains(idOf(aim)) || !list_in(value_at(editor_.json(), toPointer(aim)), "completion").empty();
    asked_ = {};
    show({}, {}, {});
    setBeat(qt(toPointer(aim) / "beats" / "0"));
    if (live_) {
        keepUp();
    }
}

void StoryboardModel::setBeat(const QString& beat) {
    beat_ = value_at(editor_.json(), toPointer(beat)).is_object() ? beat : QString();
    Q_EMIT changed();
}

void StoryboardModel::setOptimal(bool optimal) {
    optimal_ = optimal;
    keepUp();
}

void StoryboardModel::setWay(int way) {
    way_ = way;
    planned_ = way >= 0 && way < std::ssize(solution_.completions)
                   ? std::make_shared<const Planned>(Planned{solved_.world, solution_.completions[way]})
                   : nullptr;
    forgetPlay();
}

void StoryboardModel::forgetPlay() {
    played_ = {};
    verdict_.clear();
    Q_EMIT changed();
}

StoryboardModel::Subject StoryboardModel::subject() const {
    return {source_ ? source_->world : nullptr, playback().seed().toULongLong(), optimal_};
}

std::optional<PlanRequest> StoryboardModel::request() const {
    const QString aim = aim_.isEmpty() ? firstAim(editor_.json()) : aim_;
    if (!source_ || aim.isEmpty()) {
        return std::nullopt;
    }
    const World& world = *source_->world;
    const bool ofGoal = toPointer(aim).is_within("/goals");
    const Pointer pointer = find_definition(*source_->document, ofGoal ? "goals" : "storyboards",
                                            text_in(value_at(editor_.json(), toPointer(aim)), "id"));
    if (pointer.empty()) {
        return std::nullopt;
    }
    const auto place = static_cast<std::uint32_t>(pointer.place());
    constexpr std::size_t alternatives = 3;
    return PlanRequest{.board = ofGoal ? board_for(world, {place}) : world.storyboards[{place}],
                       .optimal = optimal_,
                       .alternatives = alternatives,
                       .seed = subject().seed};
}

void StoryboardModel::keepUp() {
    if (active_ && live_ && asked_ != subject()) {
        complete();
    }
    Q_EMIT changed();
}

void StoryboardModel::complete() {
    editor_.settle();
    stop();
    live_ = true;
    asked_ = subject();
    const int ticket = ++ticket_;
    const std::optional<PlanRequest> wanted = request();
    if (!wanted) {
        show({}, {},
             {.message = tr("The planner needs a world without errors. They are listed in Build, under Problems.")
                             .toStdString()});
        return;
    }
    worker().submit({}, [this, ticket, asked = asked_, given = *wanted, states = states_](Worker::Task& task) {
        PlanRequest watched = given;
        watched.progress = [&](std::uint64_t seen, double share) {
            *states = seen;
            task.progress = share;
            return !task.cancelled;
        };
        return [=, this, solution = solve(asked.world, watched)] {
            if (ticket == ticket_) {
                live_ = solution.result != Solution::Result::stopped;
                show(asked, given.board, solution);
            }
        };
    });
}

void StoryboardModel::show(const Subject& subject, const Storyboard& board, Solution solution) {
    solved_ = subject;
    board_ = board;
    solution_ = std::move(solution);
    if (subject.optimal && solution_.result == Solution::Result::out_of_budget) {
        solution_.message += tr(" Untick Cheapest to take any plan.").toStdString();
    }
    setWay(0);
}

QString StoryboardModel::effort() const {
    return tr("%1 states, %2% of the limit").arg(numeral(states_->load())).arg(qRound(std::max(progress(), 0.0) * 100));
}

QStringList StoryboardModel::ways() const {
    QStringList labels;
    while (labels.size() < std::ssize(solution_.completions)) {
        labels << (labels.isEmpty() && solution_.is_kept ? tr("Kept") : tr("Way %1").arg(labels.size() + 1));
    }
    return labels;
}

QString StoryboardModel::difference() const {
    if (!planned_ || way_ == 0) {
        return {};
    }
    const auto labels = [this](const Plotline& completion) {
        QStringList all;
        for (const PlanStep& step : completion.steps) {
            all << (step.verb && step.verb != depart_for ? qt(sketch_label(*planned_->world, step.verb, step.cast))
                                                         : "");
        }
        return all;
    };
    const auto only = [](QStringList own, const QStringList& other) {
        constexpr qsizetype most = 4;
        std::ranges::for_each(other, [&](const QString& label) { own.removeOne(label); });
        own.removeAll(QString());
        return own.isEmpty() ? tr("nothing")
                             : own.mid(0, most).join("; ") +
                                   (own.size() > most ? tr("; and %1 more").arg(own.size() - most) : "");
    };
    const QStringList own = labels(planned_->completion);
    const QStringList first = labels(solution_.completions[0]);
    return tr("Beside way 1, it adds %1.\nIt does without %2.").arg(only(own, first), only(first, own));
}

QString StoryboardModel::summary() const {
    if (!planned_) {
        return {};
    }
    std::size_t events = 0;
    std::size_t added = 0;
    for (const PlanStep& step : planned_->completion.steps) {
        events += step.verb ? 1 : 0;
        added += step.placed ? 0 : 1;
    }
    const bool isCheapest = solved_.optimal && planned_->completion.cost == solution_.completions[0].cost;
    const bool isLost = !board_.kept.empty() && !solution_.is_kept && !solved_.optimal;
    return (isLost ? tr("The kept completion no longer works. ") : QString()) +
           (isCheapest ? tr("%1, %2 added by the planner · cost %3, the least there is")
                       : tr("%1, %2 added by the planner · cost %3"))
               .arg(qt(counted(events, "event")), QString::number(added), qt(show_number(planned_->completion.cost)));
}

QString StoryboardModel::leftOut() const {
    constexpr std::size_t most = 6;
    QStringList lines;
    for (const LeftOut& verb : solution_.left_out | std::views::take(most)) {
        lines << qt(describe(*solved_.world, verb));
    }
    if (solution_.left_out.size() > most) {
        lines << tr("And %1 more, which dramaturg-cli solve lists.").arg(solution_.left_out.size() - most);
    }
    return lines.join('\n');
}

int StoryboardModel::keyPage() const {
    return static_cast<int>(played_.culprit != 0 || played_.pages.empty() ? played_.culprit
                                                                          : std::ranges::max(played_.pages));
}

void StoryboardModel::toggleKept() {
    if (!isFresh() || isGoal()) {
        return;
    }
    if (showsKept()) {
        editor_.apply({{Operation::Kind::erase, toPointer(aim_) / "completion"}}, tr("Let the completion go"));
    } else {
        optimal_ = false;
        editor_.apply(keep_completion(toPointer(aim_), *planned_), tr("Keep the completion"));
    }
}

void StoryboardModel::play() {
    if (!isFresh()) {
        return;
    }
    const Viewing viewing{solved_.seed, to_direction(*planned_->world, board_, planned_->completion)};
    worker().submit({}, [=, this, planned = planned_, limits = limits_](Worker::Task& task) -> Worker::Delivery {
        Story story(planned->world, viewing.seed, limits, viewing.direction);
        story.cancel_when([&task] { return task.cancelled.load(); });
        const Playthrough played = play_through(story);
        if (task.cancelled) {
            return nullptr;
        }
        return [=, this, direction = story.direction()] {
            if (planned == planned_ && isFresh()) {
                directed_ = direction;
                Q_EMIT viewingWanted({viewing.seed, direction, played.minute});
                played_ = played;
                verdict_ = verdictOn(played);
                Q_EMIT changed();
            }
        };
    });
}

void StoryboardModel::chooseFileToExport() {
    editor_.settle();
    if (const std::optional<PlanRequest> wanted = request()) {
        const QDir folder = file_.folder();
        askForFileToWrite(*this, tr("Export PDDL"),
                          folder.filePath(wanted->board.id.empty() ? "goal" : qt(wanted->board.id)), ".pddl",
                          [this](const QString& path) { exportTo(path, false); });
    } else {
        prompt().tell(tr("There is nothing to export"),
                      tr("PDDL needs a goal or a storyboard, in a world without errors."));
    }
}

void StoryboardModel::exportTo(const QString& path, bool overwrite) {
    Prompt* const prompt = &this->prompt();
    const QString names = tr("%1 and %2").arg(QFileInfo(path).fileName(), QFileInfo(problemBeside(path)).fileName());
    const std::optional<PlanRequest> wanted = request();
    if (!overwrite && (QFileInfo::exists(path) || QFileInfo::exists(problemBeside(path)))) {
        prompt->askToReplace(names, [=, this] { exportTo(path, true); });
    } else if (wanted) {
        // Behind a search it could be cancelled before it starts, and nobody would be told.
        stop();
        worker().submit({}, [=, world = source_->world, given = *wanted](Worker::Task& task) -> Worker::Delivery {
            PlanRequest watched = given;
            watched.progress = [&task](std::uint64_t /*seen*/, double /*share*/) { return !task.cancelled; };
            const auto written = export_pddl(world, watched);
            const auto saved =
                written ? savePddl(path, *written) : tl::unexpected(FileTrouble{path, qt(written.error().message)});
            if (!saved) {
                return [=] {
                    prompt->tell(tr("%1 was not written").arg(QFileInfo(saved.error().path).fileName()),
                                 saved.error().message);
                };
            }
            QStringList lacking;
            std::ranges::for_each(written->left_out,
                                  [&](const LeftOut& verb) { lacking << qt(describe(*world, verb)); });
            return [=] {
                lacking.isEmpty() ? Q_EMIT prompt->announced(tr("Exported %1").arg(names))
                                  : prompt->tell(tr("Exported %1, without some verbs").arg(names), lacking.join('\n'));
            };
        });
    }
}
