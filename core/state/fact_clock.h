#pragma once

#include "core/state/footprint.h"

namespace dramaturg {

/// Ticks whenever a fact changes, and tells whether any change since then lies in a footprint.
class FactClock {
public:
    [[nodiscard]] std::uint64_t now() const { return now_; }

    void stamp(unsigned fact, ThingId thing) {
        tick(fact, thing.index % 64);
        things_.stamp(thing.index % 64, now_);
    }
    /// For every thing at once.
    void sweep(unsigned fact) {
        tick(fact, 0);
        swept_.stamp(fact, now_);
    }
    /// For facts that take the place of others, whose clock had come to `time`.
    void go_on_from(std::uint64_t time) { minute_start_ = lately_from_ = replaced_ = now_ = std::max(now_, time) + 1; }
    void start_minute() {
        lately_ = std::exchange(this_minute_, 0);
        lately_from_ = std::exchange(minute_start_, now_);
    }

    [[gnu::always_inline]] [[nodiscard]] bool has_touched(const Footprint& footprint, std::uint64_t since) const {
        const std::uint64_t suspects =
            since >= lately_from_ ? footprint.facts & (lately_ | this_minute_) : footprint.facts;
        return (since < lately_from_ || suspects != 0) &&
               (since < replaced_ ? !footprint.is_empty()
                                  : facts_.has_any_after(suspects, since) && has_touched_things(footprint, since));
    }

private:
    struct Tick {
        std::uint8_t fact = 0;
        std::uint8_t thing = 0;
    };
    static constexpr std::size_t ticks_kept = 32;

    void tick(unsigned fact, unsigned thing) {
        facts_.stamp(fact, ++now_);
        this_minute_ |= std::uint64_t{1} << fact;
        ticks_[now_ % ticks_kept] = {static_cast<std::uint8_t>(fact), static_cast<std::uint8_t>(thing)};
    }

    /// The stamps do not say which fact of which thing it was, so the ticks are asked if they go back far enough.
    [[nodiscard]] bool has_touched_things(const Footprint& footprint, std::uint64_t since) const {
        if (swept_.has_any_after(footprint.facts, since)) {
            return true;
        }
        if (const bool may_have = things_.has_any_after(footprint.things, since);
            !may_have || now_ - since > ticks_kept) {
            return may_have;
        }
        for (std::uint64_t time = now_; time > since; --time) {
            if (const Tick one = ticks_[time % ticks_kept];
                (footprint.facts >> one.fact & 1U) != 0 && (footprint.things >> one.thing & 1U) != 0) {
                return true;
            }
        }
        return false;
    }

    std::uint64_t now_ = 0;
    std::uint64_t replaced_ = 0;
    /// The facts that changed in the last minute and in this, and when each began.
    std::uint64_t lately_ = 0;
    std::uint64_t this_minute_ = 0;
    std::uint64_t lately_from_ = 0;
    std::uint64_t minute_start_ = 0;
    Stamps<std::uint64_t> facts_;
    Stamps<std::uint64_t> swept_;
    Stamps<std::uint64_t> things_;
    std::array<Tick, ticks_kept> ticks_{};
};

} // namespace dramaturg
