#pragma once

#include "core/planner/task.h"

#include <absl/container/flat_hash_map.h>

namespace dramaturg {

/// A task in which whatever has once been true stays true, as a graph of conditions and the ways to bring them about.
/// An `or` and a rule are conditions too, with ways that cost nothing. The negation of a rule counts as true.
class Relaxation {
public:
    static constexpr std::uint32_t nothing = std::numeric_limits<std::uint32_t>::max();
    /// The condition that every state has.
    static constexpr std::uint32_t start = 0;

    struct Way {
        /// Never empty.
        Few<std::uint32_t, 4> needs;
        Few<std::uint32_t, 4> gives;
        /// A place among the task's actions, or `nothing` for a way that is only logic.
        std::uint32_t action = nothing;
    };

    explicit Relaxation(const Task& task);

    std::vector<Way> ways;
    /// For each condition: the ways that need it.
    std::vector<std::vector<std::uint32_t>> users;
    std::uint32_t goal = 0;

    /// The condition that stands for a variable's value.
    [[nodiscard]] std::uint32_t condition(Atom atom) const { return firsts_[atom.variable] + atom.value; }
    /// The same for a formula that the task's actions or goal need as a whole; otherwise `nothing`.
    [[nodiscard]] std::uint32_t condition(Formula formula) const;
    /// Which conditions can be reached from the task's start.
    [[nodiscard]] std::vector<bool> reach() const;

private:
    std::uint32_t add_condition();
    std::uint32_t condition_for(Formula formula);
    void add_way(Formula needs, Few<std::uint32_t, 4> gives, std::uint32_t action);
    void add_ways_to(Formula formula);

    const Task& task_;
    std::vector<std::uint32_t> firsts_;
    absl::flat_hash_map<Formula, std::uint32_t> conditions_;
    std::vector<Formula> unexplained_;
};

/// The conditions that are still to be gone on from, cheapest first.
class Frontier {
public:
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    void clear() { entries_.clear(); }
    void push(Cost cost, std::uint32_t condition) {
        entries_.emplace_back(cost, condition);
        std::ranges::push_heap(entries_, costs_more);
    }
    std::pair<Cost, std::uint32_t> pop() {
        std::ranges::pop_heap(entries_, costs_more);
        const auto cheapest = entries_.back();
        entries_.pop_back();
        return cheapest;
    }

private:
    using Entry = std::pair<Cost, std::uint32_t>;
    static constexpr auto costs_more = [](const Entry& a, const Entry& b) { return a.first > b.first; };

    std::vector<Entry> entries_;
};

} // namespace dramaturg
