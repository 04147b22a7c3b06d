#pragma once

#include "core/state/footprint.h"

namespace dramaturg {

/// Ticks whenever a fact changes, and tells whether any change since then lies in a footprint.
class FactClock {
public:
    [[nodiscard]] std::uint64_t now() const { return now_; }

    void stamp(unsigned fact, ThingId thing) {
        facts_.stamp(fact, ++now_);
        things_.stamp(thing.index % 64, now_);
    }
    /// For every thing at once.
    void sweep(unsigned fact) {
        facts_.stamp(fact, ++now_);
        swept_.stamp(fact, now_);
    }
    /// For facts that take the place of others, whose clock had come to `time`.
    void go_on_from(std::uint64_t time) { replaced_ = now_ = std::max(now_, time) + 1; }

    [[nodiscard]] bool has_touched(const Footprint& footprint, std::uint64_t since) const {
        if (since < replaced_) [[unlikely]] {
            return !footprint.is_empty();
        }
        return facts_.has_any_after(footprint.facts, since) &&
               (things_.has_any_after(footprint.things, since) || swept_.has_any_after(footprint.facts, since));
    }

private:
    std::uint64_t now_ = 0;
    std::uint64_t replaced_ = 0;
    Stamps<std::uint64_t> facts_;
    Stamps<std::uint64_t> swept_;
    Stamps<std::uint64_t> things_;
};

} // namespace dramaturg
