#pragma once

#include "core/planner/task.h"

#include <absl/container/flat_hash_set.h>

namespace dramaturg {

/// The states that a search has come to, packed into bits and numbered from 0, the task's start.
class StateSpace {
public:
    StateSpace(const Task& task, Effort& effort);
    StateSpace(const StateSpace&) = delete;
    StateSpace& operator=(const StateSpace&) = delete;
    ~StateSpace() = default;

    /// The state that a state becomes with some values changed, and whether it is new.
    std::pair<std::uint32_t, bool> reach(std::uint32_t from, std::span<const Atom> changes);
    void unpack(std::uint32_t state, std::vector<std::uint32_t>& values) const;

    /// Records the best way to a state so far.
    void came_by(std::uint32_t state, std::uint32_t from, std::uint32_t action) { arrivals_[state] = {from, action}; }
    [[nodiscard]] Course course_to(std::uint32_t state) const;

private:
    struct Field {
        std::uint32_t word = 0;
        std::uint32_t shift = 0;
        std::uint64_t mask = 0;
    };
    /// Hashes and compares states by their numbers.
    struct ByBits {
        const StateSpace* space = nullptr;
        std::size_t operator()(std::uint32_t state) const { return absl::HashOf(space->bits(state)); }
        bool operator()(std::uint32_t a, std::uint32_t b) const { return space->bits(a) == space->bits(b); }
    };

    [[nodiscard]] absl::Span<const std::uint64_t> bits(std::uint32_t state) const {
        return {&words_[state * width_], width_};
    }

    Effort& effort_;
    std::vector<Field> fields_;
    std::size_t width_ = 1;
    std::vector<std::uint64_t> words_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arrivals_{1};
    absl::flat_hash_set<std::uint32_t, ByBits, ByBits> known_{0, ByBits{this}, ByBits{this}};
};

} // namespace dramaturg
