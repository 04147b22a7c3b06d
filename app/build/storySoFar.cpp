#include "app/build/storySoFar.h"

#include "app/theme/naming.h"

using namespace dramaturg;

StorySoFar::StorySoFar(const Document& document, const Reviewer& reviewer) : document_(document), reviewer_(reviewer) {
    connect(&reviewer, &Reviewer::reviewed, this, &StorySoFar::tell);
    connect(&worker_, &Worker::failed, this, &StorySoFar::failed);
}

void StorySoFar::reset() {
    ++telling_;
    step_ = -1;
    preview_ = {};
    worker_.discard(std::move(world_));
    show({}, {});
}

void StorySoFar::setRun(std::uint64_t seed, const Limits& limits, const Direction& direction) {
    if (seed != seed_ || limits != limits_ || direction != direction_) {
        direction_ = direction;
        seed_ = seed;
        limits_ = limits;
        step_ = -1;
        tell();
    }
}

void StorySoFar::tell() {
    const std::shared_ptr<const World> world = reviewer_.latest().told ? reviewer_.latest().told : world_;
    if (!world || (world == world_ && step_ >= 0)) {
        return;
    }
    worker_.cancel();
    const int step = document_.steps();
    const std::optional<StoryPreview> earlier = step == step_ ? earlier_ : preview_;
    worker_.submit({},
                   [=, this, seed = seed_, limits = limits_, direction = direction_, telling = ++telling_,
                    compares = step_ >= 0 && world_ &&
                               world_->language.id == world->language.id](Worker::Task& task) -> Worker::Delivery {
                       const std::optional<StoryPreview> preview =
                           preview_story(world, seed, limits, direction, [&] { return task.cancelled.load(); });
                       if (!preview) {
                           return nullptr;
                       }
                       return [=, this, preview = *preview,
                               rows = compares && earlier ? mark_changes(earlier->rows, preview->rows) : preview->rows,
                               passages = compares && earlier ? mark_changes(earlier->passages, preview->passages)
                                                              : preview->passages] {
                           if (telling == telling_) {
                               worker_.discard(std::exchange(world_, world));
                               preview_ = preview;
                               earlier_ = compares ? earlier : std::nullopt;
                               step_ = step;
                               show(rows, passages);
                           }
                       };
                   });
}

void StorySoFar::showProse(const Rows& passages) {
    using Change = StoryPreview::Row::Change;
    using Style = Prose::Passage::Style;
    std::vector<Prose::Passage> shown;
    verbs_.clear();
    for (const StoryPreview::Row& row : passages) {
        const Style changed = row.change == Change::added ? Style::added : Style::gone;
        shown.push_back({qt(row.text), row.paragraph, row.change == Change::same ? Style::plain : changed});
        verbs_ << qt(row.verb);
    }
    const auto first = std::ranges::find_if(shown, [](const Prose::Passage& one) { return one.style != Style::plain; });
    firstChangedPassage_ = first != shown.end() ? static_cast<int>(first - shown.begin()) : -1;
    prose_.replace(0, std::move(shown));
}

void StorySoFar::show(const Rows& rows, const Rows& passages) {
    using Change = StoryPreview::Row::Change;
    constexpr qsizetype longest = 1000;
    QList<StoryLineRow> lines;
    firstChange_ = -1;
    for (const StoryPreview::Row& row : rows) {
        firstChange_ = firstChange_ < 0 && row.change != Change::same ? static_cast<int>(lines.size()) : firstChange_;
        lines << StoryLineRow{row.minute, qt(row.text).left(longest), qt(row.verb), row.change == Change::added,
                              row.change == Change::gone};
    }
    const auto count = [&](Change change) {
        return static_cast<int>(std::ranges::count(rows, change, &StoryPreview::Row::change));
    };
    changes_ = std::max(count(Change::added), count(Change::gone));
    closing_ = qt(preview_.closing);
    lines_.setRows(lines);
    showProse(passages);
    Q_EMIT told();
}
