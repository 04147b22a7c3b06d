#include "core/engine/direction.h"

namespace dramaturg {

const Nudge* Steering::nudge_at(Minute minute) const {
    const auto later = std::ranges::upper_bound(nudges, minute, {}, &Nudge::minute);
    return later == nudges.begin() ? nullptr : &later[-1];
}

void Steering::cut(std::int64_t choices, Minute minute) {
    const auto cut_one = [&](auto& all) {
        while (!all.empty() && (all.back().choices > choices || all.back().minute > minute)) {
            all.pop_back();
        }
    };
    cut_one(nudges);
    cut_one(recoveries);
}

void Steering::follow(const Steering& record, std::uint32_t choices) {
    const auto follow_one = [&](auto& own, const auto& recorded) {
        while (own.size() < recorded.size() && recorded[own.size()].choices <= choices &&
               (own.empty() || own.back() == recorded[own.size() - 1])) {
            own.push_back(recorded[own.size()]);
        }
    };
    follow_one(nudges, record.nudges);
    follow_one(recoveries, record.recoveries);
}

void Direction::keep_choices(std::size_t count) {
    choices.resize(std::min(count, choices.size()));
    steering.cut(static_cast<std::int64_t>(earlier_choices() + count));
}

} // namespace dramaturg
