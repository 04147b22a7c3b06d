#include "core/explain/tracker.h"

namespace dramaturg {

Tracker::Tracker(Story story, Snippets expressions)
    : story_(std::move(story)), expressions_(std::move(expressions)), probe_(story_.view(), *expressions_.world) {
    for (const Snippets::Entry& entry : expressions_.entries) {
        tracks_.push_back({{}, entry.error});
    }
    sample(0);
}

void Tracker::advance(Minute minutes, const std::function<bool()>& cancelled) {
    story_.cancel_when(cancelled);
    while (!story_.is_over() && story_.minutes() < minutes && (!cancelled || !cancelled())) {
        story_.play_minute(this);
    }
    story_.cancel_when(nullptr);
}

void Tracker::sample(Page page) {
    for (std::size_t place = 0; place < tracks_.size(); ++place) {
        std::vector<Track::Point>& points = tracks_[place].points;
        if (const ScriptId script = expressions_.entries[place].script; script && points.size() < Track::most_points) {
            Value value = probe_.value(script, story_.state().now).value_or(Value());
            if (points.empty() || points.back().value != value) {
                points.push_back({story_.state().now, page, std::move(value)});
            }
        }
    }
}

} // namespace dramaturg
