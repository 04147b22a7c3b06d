#include "core/state/viewer.h"

namespace dramaturg {

ThingId Viewer::known_liar(Page page) const {
    const ThingId liar = history_.claimant(page);
    return !actor_ || liar == actor_ ? liar : ThingId();
}

std::function<bool(Page)> Viewer::known_pages() const {
    std::vector<bool> known(history_.size() + 1);
    for (const Page page : history_.pages()) {
        known[page] = sees(page);
    }
    for (const Hearing& hearing : history_.hearings()) {
        if (hearing.actor == actor_) {
            known[hearing.page] = hearing.how != Hearing::How::forgot && !is_hidden(hearing.page);
        }
    }
    return [known = std::move(known)](Page page) { return page < known.size() && known[page]; };
}

} // namespace dramaturg
