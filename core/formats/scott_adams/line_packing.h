#pragma once

#include "core/formats/scott_adams/numbering.h"

namespace dramaturg::scott {

/// What a verb does, in the format's terms but not yet on its lines.
struct Step;
using Steps = std::vector<Step>;

/// An order or, without one, steps that depend on conditions.
struct Step {
    Order order;
    std::vector<Test> tests = {};
    Steps then = {};
    Steps otherwise = {};
};

/// Spreads steps over as many lines as they need.
class LinePacker {
public:
    explicit LinePacker(Numbering& numbering) : numbering_(numbering) {}

    /// `head` has its words and its conditions. The other lines continue it.
    std::vector<Action> pack(Action head, const Steps& steps);

private:
    void add(const Steps& steps, const std::vector<Test>& guard, std::size_t depth);
    void add_branch(const Step& step, const std::vector<Test>& guard, std::size_t depth);
    void add_order(const Order& order, const std::vector<Test>& guard);
    void begin_line(std::vector<Test> tests);

    Numbering& numbering_;
    /// For each depth: the flag that remembers whether a branch is being taken.
    std::vector<int> marks_;
    std::vector<Action> lines_;
    /// Whether the last line can take further orders.
    bool is_open_ = false;
};

} // namespace dramaturg::scott
