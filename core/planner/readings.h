#pragma once

#include "core/planner/gauges.h"

namespace dramaturg {

/// What a story's state is to a hopeful task.
class Readings {
public:
    Readings(const Task& task, std::span<const Gauge> gauges, Effort& effort);

    /// `marks` are those that have been set.
    void take(Engine& engine, std::span<const std::uint32_t> marks);

    [[nodiscard]] std::span<const std::uint32_t> values() const { return values_; }
    /// Whether a formula holds, or might after a wait.
    bool may_hold(Formula formula);
    /// The same for two states in which all that the task depends on is the same, but for the time.
    [[nodiscard]] std::uint64_t digest(Engine& engine) const;
    /// Whether time or luck makes any difference to the task.
    [[nodiscard]] bool depends_on_time() const { return quantities_.contains(Quantity()); }

private:
    const Task& task_;
    std::span<const Gauge> gauges_;
    Effort& effort_;
    std::set<Quantity> quantities_;
    std::set<RelationId> relations_;
    std::vector<std::uint32_t> values_;
    /// For each variable: whether it may turn by itself.
    std::vector<bool> is_unsure_;
    /// For each formula: its answer in the lowest bit, and above it the `round_` in which that was worked out.
    std::vector<std::uint64_t> answers_;
    std::uint64_t round_ = 0;
};

} // namespace dramaturg
