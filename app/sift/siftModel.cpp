#include "app/sift/siftModel.h"

#include "app/theme/naming.h"
#include "core/prose/prose.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

namespace {

constexpr int ranksAtATime = 200;
constexpr int mostEventsTold = 200;

QString castOf(const World& world, const Pattern& pattern, const Match& match, bool withNames) {
    QStringList parts;
    for (std::size_t name = 0; name < pattern.names.size(); ++name) {
        if (match.names[name].thing()) {
            parts << (withNames ? qt(to_words(pattern.names[name].id)) + ": " : QString()) +
                         qt(world.in_prose(match.names[name]));
        }
    }
    return parts.join(withNames ? " · " : ", ");
}

QString minutesOf(const Historybook& history, const Match& match, const Log* log) {
    const auto events = match.events();
    const Minute first = history[events.front().first].minute;
    const Minute last = history[events.back().first].minute;
    if (log != nullptr && log->start) {
        const QString date = qt(log->date_of(first));
        const QString end = qt(log->date_of(last));
        const bool isOneDay = date.section(' ', 0, 0) == end.section(' ', 0, 0);
        return first == last ? date : SiftModel::tr("%1 to %2").arg(date, isOneDay ? end.section(' ', 1) : end);
    }
    if (first == before_story) {
        return last == first ? SiftModel::tr("backstory") : SiftModel::tr("backstory to min %1").arg(last);
    }
    return first == last ? SiftModel::tr("min %1").arg(first) : SiftModel::tr("min %1–%2").arg(first).arg(last);
}

QString countOf(const Sifting& found) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(found.matches.size())) +
           (found.stop.empty() ? "" : "+");
}

} // namespace

SiftModel::SiftModel(Playback& playback, Prompt& prompt, const Editor& editor, const Navigation& navigation,
                     Commands& commands, const WorldFile& file, ChoiceMenu& menu)
    : PaneModel(playback, prompt), editor_(editor), navigation_(navigation), commands_(commands), file_(file),
      menu_(menu) {
    connect(&playback, &Playback::changed, this, &SiftModel::update);
    connect(this, &SiftModel::optionsChanged, this, &SiftModel::update);
    connect(this, &SiftModel::optionsChanged, this, [this] { wantsBest_ = true; });
    connect(&playback, &Playback::changed, this, &SiftModel::markPassage);
    connect(&navigation_, &Navigation::moved, this, &SiftModel::present);
    connect(&editor, &Editor::opened, this, [this] {
        source_.reader.clear();
        readerName_.clear();
    });
    connect(&graph_, &GraphPresenter::foundNoPath, this,
            [&prompt] { Q_EMIT prompt.announced(tr("No causes of those kinds join the two")); });
    connect(&graph_.worker(), &Worker::failed, &prompt, &Prompt::tellFailure);
}

void SiftModel::setActive(bool active) {
    active_ = active;
    graph_.setActive(active);
    active ? present() : playback().setMatch({});
    update();
}

void SiftModel::setSource(std::shared_ptr<const Review> review, std::shared_ptr<const Log> log, const Limits& limits) {
    wantsBest_ = wantsBest_ || review != source_.review;
    worker().discard(std::exchange(source_.review, std::move(review)));
    worker().discard(std::exchange(source_.log, std::move(log)));
    source_.limits = limits;
    update();
    present();
}

void SiftModel::stop() {
    PaneModel::stop();
    trouble_ = tr("Sifting was stopped.");
    Q_EMIT changed();
}

void SiftModel::update() {
    if (!active_ || !playback().snapshot() || !source_.review) {
        return;
    }
    source_.seed = playback().seed().toULongLong();
    source_.direction = playback().branches().direction();
    source_.readerPages = source_.reader.empty() ? 0 : playback().seenPages();
    const bool isNewRun = std::exchange(run_, playback().run()) != playback().run();
    const std::pair wanted(playback().seenPages(), ranking_);
    if (isNewRun || !job_ || job_->source() != source_) {
        worker().cancel();
        worker().discard(std::exchange(job_, std::make_shared<SiftJob>(source_)));
    } else if (worker().isBusy() || asked_ == wanted) {
        return;
    }
    if (isNewRun) {
        worker().discard(std::move(found_));
        present();
        wantsBest_ = true;
    }
    asked_ = wanted;
    worker().submit({}, [=, this, job = job_, snapshot = playback().snapshot()](Worker::Task& task) {
        const auto found = std::make_shared<const Findings>(job->advance(snapshot->history, wanted.first,
                                                                         static_cast<Ranking>(wanted.second),
                                                                         [&] { return task.cancelled.load(); }));
        return [=, this, isWhole = !task.cancelled] {
            if (job == job_ && isWhole) {
                worker().discard(std::exchange(found_, found));
                present();
                update();
            }
        };
    });
}

const Findings::OfPattern* SiftModel::openFindings() const {
    for (std::size_t place = 0;
         found_ && playback().snapshot() && run_ == playback().run() && place < found_->patterns.size(); ++place) {
        if (qt(found_->world->patterns[found_->patterns[place].pattern].pointer) == pattern_) {
            return &found_->patterns[place];
        }
    }
    return nullptr;
}

const Match* SiftModel::matchAt(int rank) const {
    const Findings::OfPattern* found = openFindings();
    if (found == nullptr || rank < 0 || rank >= ranks_) {
        return nullptr;
    }
    return found->matches.empty() ? &found->near_misses[rank].start : &found->matches[found->order[rank]];
}

QList<FindingRow> SiftModel::matchRows(const Findings::OfPattern& found) const {
    const Snapshot& snapshot = *playback().snapshot();
    const Pattern& pattern = found_->world->patterns[found.pattern];
    QList<FindingRow> rows;
    for (int rank = 0; rank < std::min(ranks_, listed_); ++rank) {
        const Match& match = *matchAt(rank);
        const QString cast = castOf(*found_->world, pattern, match, false);
        const QString note =
            minutesOf(snapshot.history, match, source_.log.get()) + (cast.isEmpty() ? "" : " · " + cast);
        if (found.matches.empty()) {
            rows << FindingRow{pattern_, rank, qt(describe_near_miss(*found_->world, pattern, found.near_misses[rank])),
                               tr("near miss · %1").arg(note)};
        } else {
            rows << FindingRow{pattern_, rank, qt(event_with_outcome(viewer(), match.events().back().first)), note,
                               ranks_ > 1 ? found.rarity[found.order[rank]] : -1};
        }
    }
    return rows;
}

void SiftModel::present() {
    if (!active_) {
        return;
    }
    const Pointer& page = navigation_.here();
    if (const QString open = page.is_inside("/patterns") ? qt(page) : QString();
        std::exchange(pattern_, open) != open) {
        wantsBest_ = true;
        listed_ = ranksAtATime;
    }
    const Findings::OfPattern* open = openFindings();
    ranks_ = open != nullptr ? static_cast<int>(open->order.size() + open->near_misses.size()) : 0;
    nearMisses_ = ranks_ > 0 && open->matches.empty();
    count_ = open == nullptr ? QString() : tr("%1 found").arg(countOf(*open));
    trouble_ = found_ ? qt(open != nullptr && !open->stop.empty() ? open->stop : found_->trouble) : QString();
    QList<FindingRow> rows;
    for (std::size_t place = 0; const Listed& pattern : list_definitions(editor_.json(), "pattern")) {
        const bool isSifted = found_ && place < found_->patterns.size();
        rows << FindingRow{qt(pattern.pointer), -1, qt(capitalised(pattern.label)),
                           isSifted ? countOf(found_->patterns[place]) : QString()};
        if (open != nullptr && rows.last().pointer == pattern_) {
            rows << matchRows(*open);
        }
        ++place;
    }
    rows_.setRows(rows);
    const bool choosesBest = wantsBest_ && ranks_ > 0 && job_ && job_->source() == source_ && !worker().isBusy();
    wantsBest_ = wantsBest_ && !choosesBest;
    rank_ = std::min(choosesBest ? 0 : std::max(rank_, 0), ranks_ - 1);
    presentMatch(choosesBest && !playback().isPlaying());
}

void SiftModel::listMore() {
    listed_ += ranksAtATime;
    present();
}

void SiftModel::read(int rank) {
    if (rank == listed_) {
        listMore();
    }
    rank_ = std::min(std::max(rank, 0), ranks_ - 1);
    wantsBest_ = false;
    presentMatch(true);
}

void SiftModel::presentMatch(bool isChosen) {
    QList<MatchEventRow> rows;
    std::map<Page, QString> steps;
    aside_.clear();
    if (const Match* match = matchAt(rank_)) {
        const Findings::OfPattern& found = *openFindings();
        const Pattern& pattern = found_->world->patterns[found.pattern];
        for (const auto events = match->events();
             const auto& [page, step] : events | std::views::take(mostEventsTold)) {
            rows << MatchEventRow{static_cast<int>(page), static_cast<int>(step) + 1,
                                  qt(event_with_outcome(viewer(), page))};
            steps[page] = QString("%1 %2").arg(step + 1).arg(qt(to_words(pattern.steps[step].id)));
        }
        aside_ = found.matches.empty() ? qt(describe_near_miss(*found_->world, pattern, found.near_misses[rank_]))
                                       : castOf(*found_->world, pattern, *match, true);
    }
    matchEvents_.setRows(rows);
    tellMatch();
    playback().setMatch(steps, found_ && run_ == playback().run() ? found_->known : nullptr);
    if (const auto pages = std::views::keys(steps); isChosen && !steps.empty()) {
        graph_.centreOn({pages.begin(), pages.end()});
        Q_EMIT matchChosen();
        playback().select(static_cast<int>(pages.front()));
    }
    Q_EMIT changed();
}
