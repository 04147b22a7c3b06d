#include "core/engine/direction.h"

namespace dramaturg {

std::uint32_t Steering::luck_at(Minute minute, std::uint32_t choices) const {
    auto later = std::ranges::upper_bound(nudges, minute, {}, &Nudge::minute);
    while (later != nudges.begin() && later[-1].minute == minute && later[-1].choices > choices) {
        --later;
    }
    return later == nudges.begin() ? 0 : later[-1].luck;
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
