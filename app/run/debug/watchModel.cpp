#include "app/run/debug/watchModel.h"

#include "app/theme/naming.h"
#include "core/editing/scripts/vocabulary.h"
#include "core/play/carrying_over.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

#include <nlohmann/json.hpp>

using namespace dramaturg;

WatchModel::WatchModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu)
    : PaneModel(playback, prompt), menu_(menu) {
    connect(&playback, &Playback::changed, this, &WatchModel::presentWatches);
    connect(&editor, &Editor::opened, this, [this] {
        if (!watches_.empty() || !breakpoints_.empty()) {
            this->playback().setWatches(watches_ = {});
            this->playback().setBreakpoints(breakpoints_ = {});
        }
    });
}

void WatchModel::carryOver(const Json& from, const Json& to) {
    const std::pair before(watches_, breakpoints_);
    std::ranges::for_each(watches_, [&](std::string& watch) { watch = carry_over(watch, from, to); });
    for (auto& [kind, text] : breakpoints_) {
        text = kind == Breakpoint::Kind::condition ? carry_over(text, from, to)
                                                   : carry_over(std::string("@").append(text), from, to).substr(1);
    }
    if (before != std::pair(watches_, breakpoints_)) {
        playback().setWatches(watches_);
        playback().setBreakpoints(breakpoints_);
    }
}

void WatchModel::setCharting(bool charting) {
    charting_ = charting;
    presentWatches();
}

const Track* WatchModel::track(int row) const {
    return subject_.run == playback().run() && row >= 0 && row < std::ssize(tracks_) ? &tracks_[row] : nullptr;
}

QString WatchModel::errorIn(const std::string& script, Snippets::Kind kind) const {
    return playback().world() ? qt(compile_snippets(playback().world(), std::array{script}, kind).entries[0].error)
                              : QString();
}

QString WatchModel::watch(const QString& script) {
    const std::string text = script.trimmed().toStdString();
    QString error = errorIn(text, Snippets::Kind::value);
    if (error.isEmpty() && std::ranges::count(watches_, text) == 0) {
        watches_.insert(watches_.begin(), text);
        playback().setWatches(watches_);
    }
    return error;
}

QString WatchModel::breakWhen(const QString& condition) {
    const std::string text = condition.trimmed().toStdString();
    QString error = errorIn(text, Snippets::Kind::condition);
    if (error.isEmpty()) {
        add({Breakpoint::Kind::condition, text});
    }
    return error;
}

void WatchModel::removeWatch(int row) {
    if (row >= 0 && row < std::ssize(watches_)) {
        watches_.erase(watches_.begin() + row);
        playback().setWatches(watches_);
    }
}

void WatchModel::add(const Breakpoint& breakpoint) {
    if (std::ranges::count(breakpoints_, breakpoint) == 0) {
        breakpoints_.push_back(breakpoint);
        playback().setBreakpoints(breakpoints_);
        presentBreakpoints();
    }
}

void WatchModel::removeBreakpoint(int row) {
    if (row >= 0 && row < std::ssize(breakpoints_)) {
        breakpoints_.erase(breakpoints_.begin() + row);
        playback().setBreakpoints(breakpoints_);
        presentBreakpoints();
    }
}

void WatchModel::offerBreakpoint(QQuickItem* anchor) {
    if (!playback().world()) {
        return;
    }
    const World& world = *playback().world();
    std::vector<ChoiceMenu::Item> items{
        {{tr("A condition…"), tr("turns true"), "braces"}, [this] { Q_EMIT conditionWanted(); }},
        {{tr("Any script"), tr("fails"), "x-circle"}, [this] { add({Breakpoint::Kind::failure, ""}); }}};
    for (const ThingId actor : world.all(Sort::actor).ids()) {
        items.push_back({{qt(world.things[actor].name), tr("does anything"), "person-fill"},
                         [this, id = world.things[actor].id] { add({Breakpoint::Kind::actor, id}); }});
    }
    for (const Verb& verb : world.verbs | std::views::take(world.first_scheme)) {
        items.push_back({{qt(verb.label()), tr("is performed"), "chat-quote"},
                         [this, id = verb.id] { add({Breakpoint::Kind::verb, id}); }});
    }
    menu_.offer(anchor, std::move(items));
}

void WatchModel::offerChanges(int row, QQuickItem* anchor) {
    constexpr std::size_t mostListed = 300;
    const Track* found = snapshot() != nullptr ? track(row) : nullptr;
    std::vector<ChoiceMenu::Item> items;
    for (const Track::Point& point : found != nullptr ? found->points : std::span<const Track::Point>()) {
        if (point.page != 0 && point.page <= snapshot()->history.size() && items.size() < mostListed) {
            items.push_back({{tr("Minute %1: %2").arg(point.minute).arg(qt(brief(*snapshot()->world, point.value))),
                              qt(event_text(*snapshot()->world, snapshot()->history, point.page)),
                              {}},
                             [this, page = point.page] { playback().select(static_cast<int>(page)); }});
        }
    }
    if (items.empty()) {
        Q_EMIT prompt().announced(tr("No event has changed it so far"));
    } else {
        menu_.offer(anchor, std::move(items));
    }
}

void WatchModel::presentWatches() {
    if (snapshot() == nullptr) {
        return;
    }
    if (std::exchange(world_, playback().world()) != world_) {
        labels_.clear();
        presentBreakpoints();
    }
    QList<WatchRow> rows;
    for (const std::string& script : watches_) {
        if (!labels_.contains(script)) {
            const std::optional<Term> term = Vocabulary(world_, Json::object(), "").read(script);
            labels_[script] = qt(term ? capitalised(term->label) : script);
        }
        const Snapshot::Watched now =
            snapshot()->watched.size() == watches_.size() ? snapshot()->watched[rows.size()] : Snapshot::Watched();
        rows << WatchRow{labels_[script], qt(script), qt(now.value), qt(now.error)};
    }
    watchRows_.setRows(rows);
    updateTracks();
    Q_EMIT changed();
}

void WatchModel::presentBreakpoints() {
    QList<BreakpointRow> rows;
    const auto rowFor = [](const auto& table, const std::string& id, const QString& pattern) {
        const auto found = std::ranges::find(table, id, &Named::id);
        return found == table.end() ? BreakpointRow{pattern.arg(qt(id)), tr("The world no longer has it.")}
                                    : BreakpointRow{pattern.arg(qt(found->label())), {}};
    };
    for (const auto& [kind, what] : world_ ? breakpoints_ : std::vector<Breakpoint>()) {
        switch (kind) {
        case Breakpoint::Kind::verb: rows << rowFor(world_->verbs, what, tr("“%1” is performed")); break;
        case Breakpoint::Kind::actor: rows << rowFor(world_->things, what, tr("%1 does anything")); break;
        case Breakpoint::Kind::condition:
            rows << BreakpointRow{qt(what), errorIn(what, Snippets::Kind::condition)};
            break;
        case Breakpoint::Kind::failure: rows << BreakpointRow{tr("a script fails"), {}}; break;
        }
    }
    breakpointRows_.setRows(rows);
}

void WatchModel::updateTracks() {
    if (!charting_ || snapshot() == nullptr) {
        return;
    }
    const Subject subject{playback().run(), playback().branches().in_force(), watches_};
    if (subject != subject_) {
        if (subject.run != subject_.run || subject.watches != subject_.watches) {
            tracks_.clear();
        }
        subject_ = subject;
        tracked_ = 0;
        worker().cancel();
        worker().discard(std::exchange(tracker_, std::make_shared<std::unique_ptr<Tracker>>()));
    } else if (isBusy()) {
        return;
    }
    if (watches_.empty() || tracked_ >= snapshot()->minutes) {
        return;
    }
    tracked_ = snapshot()->minutes;
    worker().submit({}, [this, tracker = tracker_, storyFactory = playback().storyFactory(), watches = watches_,
                         minutes = tracked_](Worker::Task& task) {
        if (!*tracker) {
            Story story = storyFactory();
            Snippets expressions = compile_snippets(story.shared_world(), watches, Snippets::Kind::value);
            *tracker = std::make_unique<Tracker>(std::move(story), std::move(expressions));
        }
        Tracker& tracking = **tracker;
        tracking.advance(minutes, [&] { return task.cancelled.load(); });
        return [this, tracker, tracks = tracking.tracks()] {
            if (tracker == tracker_) {
                tracks_ = tracks;
                presentWatches();
            }
        };
    });
}
