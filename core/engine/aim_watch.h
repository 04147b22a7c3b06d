#pragma once

#include "core/sift/sifter.h"

namespace dramaturg {

/// Watches a story for what an aim is about: a match, an ending, or too long a silence.
class AimWatch {
public:
    /// Only what comes after the page `since` counts, though a match may have begun before.
    AimWatch(const World& world, const State& state, const Aim& aim, const Limits& limits, Page since = 0);

    /// Takes in the story to the end of a minute.
    void look(Minute minute);
    /// The minute in which it first came about, within the aim's span.
    [[nodiscard]] std::optional<Minute> happened() const { return happened_; }
    [[nodiscard]] bool is_met() const { return happened_.has_value() != aim_.is_against(); }
    /// Null unless the aim has a pattern.
    [[nodiscard]] Sifter* sifter() const { return sifter_.get(); }

private:
    void look_for_match();
    void look_for_silence(Minute minute);
    void note(Minute minute);

    const World& world_;
    const State& state_;
    const Aim& aim_;
    Page since_;
    Page seen_ = 0;
    Minute last_news_ = 0;
    std::unique_ptr<Sifter> sifter_;
    std::optional<Minute> happened_;
};

} // namespace dramaturg
