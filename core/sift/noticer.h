#pragma once

#include "core/eval/limits.h"
#include "core/eval/noticing.h"
#include "core/state/state.h"

namespace dramaturg {

/// Answers `matches` for one story. It keeps each sifting, and takes it up again while that gives what a fresh one
/// would.
class Noticer final : public Noticing {
public:
    Noticer(const World& world, const State& state, const Limits& limits);
    ~Noticer() override;
    Noticer(const Noticer&) = delete;
    Noticer& operator=(const Noticer&) = delete;

    Notice find(PatternId pattern, ThingId knower, std::span<const Binding> bindings) override;
    /// Call it when the story has been restored to a checkpoint.
    void clear();
    /// Call it instead when the story has only been cut back.
    void forget_after(const Historybook::Mark& mark);

private:
    struct Kept;

    /// Whether no `where` of a pattern reads anything that can change.
    [[nodiscard]] bool is_steady(PatternId pattern) const;
    Kept& bring_up_to_date(PatternId pattern, ThingId knower);

    const World& world_;
    const State& state_;
    Limits limits_;
    std::map<std::pair<PatternId, ThingId>, std::unique_ptr<Kept>> kept_;
};

} // namespace dramaturg
