#include "core/explain/story_sifter.h"

#include "core/engine/engine.h"

namespace dramaturg {

StorySifter::StorySifter(Story story, const SiftLimits& limits, PatternId only, std::function<bool(Page)> admits)
    : story_(std::move(story)),
      sifter_({story_.world(), story_.engine().state, nullptr, std::move(admits)}, limits, only) {}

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

std::function<bool(Page)> known_to(const Historybook& history, ThingId actor) {
    std::vector<bool> known(history.size() + 1);
    for (const Page page : history.pages()) {
        known[page] = history.witnessed(actor, page);
    }
    for (const Hearing& hearing : history.hearings()) {
        if (hearing.actor == actor) {
            known[hearing.page] = hearing.how != Hearing::How::forgot;
        }
    }
    return [known = std::move(known)](Page page) { return page < known.size() && known[page]; };
}

} // namespace dramaturg
