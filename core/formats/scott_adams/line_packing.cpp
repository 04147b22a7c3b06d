#include "core/formats/scott_adams/line_packing.h"

#include <fmt/core.h>

namespace dramaturg::scott {
namespace {

bool fits_on(Action line, const Steps& steps) {
    std::ranges::transform(steps, std::back_inserter(line.orders), &Step::order);
    return line.orders.size() <= Action::opcodes && line.spare_slots() >= 0 && !line.has(Opcode::nothing);
}

} // namespace

std::vector<Action> LinePacker::pack(Action head, const Steps& steps) {
    lines_.clear();
    begin_line(head.tests);
    if (fits_on(head, steps)) {
        std::ranges::transform(steps, std::back_inserter(head.orders), &Step::order);
        return {head};
    }
    // The first line keeps a place for the opcode that continues it.
    head.orders = {{static_cast<int>(Opcode::go_on)}};
    lines_[0] = std::move(head);
    add(steps, {}, 0);
    std::ranges::rotate(lines_[0].orders, lines_[0].orders.begin() + 1);
    return std::move(lines_);
}

void LinePacker::begin_line(std::vector<Test> tests) {
    if (tests.size() > Action::slots) {
        throw Misfit{
            fmt::format("it needs {} conditions at once, and the format holds {}", tests.size(), Action::slots)};
    }
    lines_.push_back({0, 0, std::move(tests)});
    is_open_ = true;
}

void LinePacker::add_order(const Order& order, const std::vector<Test>& guard) {
    if (!is_open_ || !fits_on(lines_.back(), {{order}})) {
        begin_line(guard);
    }
    if (!fits_on(lines_.back(), {{order}})) {
        throw Misfit{"a branch in it has too many conditions for the format"};
    }
    lines_.back().orders.push_back(order);
}

void LinePacker::add(const Steps& steps, const std::vector<Test>& guard, std::size_t depth) {
    for (const Step& step : steps) {
        if (step.order.kind() != Opcode::nothing) {
            add_order(step.order, guard);
        } else if (!step.then.empty() || !step.otherwise.empty()) {
            add_branch(step, guard, depth);
        }
    }
}

/// A line tests its conditions afresh. So a branch of several lines sets a flag, which those lines test.
void LinePacker::add_branch(const Step& step, const std::vector<Test>& guard, std::size_t depth) {
    std::vector<Test> tests = guard;
    tests.insert(tests.end(), step.tests.begin(), step.tests.end());
    if (step.otherwise.empty() && fits_on({0, 0, tests}, step.then)) {
        begin_line(tests);
        add(step.then, tests, depth);
        is_open_ = false;
        return;
    }
    if (depth == marks_.size()) {
        marks_.push_back(numbering_.own_flag(false));
    }
    const int mark = marks_[depth];
    is_open_ = false;
    add_order({static_cast<int>(Opcode::set_flag), {mark}}, tests);
    add(step.then, {{Code::flag_set, mark}}, depth + 1);
    is_open_ = false;
    tests = guard;
    tests.push_back({Code::flag_clear, mark});
    add(step.otherwise, tests, depth + 1);
    is_open_ = false;
    add_order({static_cast<int>(Opcode::clear_flag), {mark}}, {});
    is_open_ = guard.empty();
}

} // namespace dramaturg::scott
