#include "core/play/story_sifter.h"

namespace dramaturg {

StorySifter::StorySifter(Story story, const SiftLimits& limits, PatternId only, std::function<bool(Page)> admits)
    : story_(std::move(story)), sifter_({story_.world(), story_.state(), nullptr, std::move(admits)}, limits, only) {}

void StorySifter::advance(Minute minutes, Page last, const std::function<bool()>& cancelled) {
    story_.cancel_when(cancelled);
    sifter_.advance(std::min(last, story_.history().size()), cancelled);
    while (!story_.is_over() && story_.minutes() < minutes && story_.history().size() < last &&
           (!cancelled || !cancelled())) {
        story_.play_minute();
        sifter_.advance(std::min(last, story_.history().size()), cancelled);
    }
    story_.cancel_when(nullptr);
}

} // namespace dramaturg
