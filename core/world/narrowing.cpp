#include "core/world/narrowing.h"

namespace dramaturg {
namespace {

/// Knows the forms of the tests in one question.
class WhereForms {
public:
    WhereForms(const World& world, const Node& question) : world_(world), item_(question.index) {}

    [[nodiscard]] bool is_of_item(const Node& node, Member::OfEvent part) const {
        return node.op == Op::member && node.operands[0].op == Op::local && node.operands[0].index == item_ &&
               world_.members[{node.index}].of_event == part;
    }

    /// Whether it is the same for every item.
    [[nodiscard]] bool is_name(const Node& node) const {
        return node.op == Op::constant || node.op == Op::socket || node.op == Op::chosen || node.op == Op::reactor ||
               node.op == Op::candidate || (node.op == Op::local && node.index != item_);
    }

    [[nodiscard]] bool is_harmless(const Node& test) const {
        return (test.op == Op::equal || test.op == Op::unequal) &&
               std::ranges::all_of(test.operands, [&](const Node& side) {
                   return is_name(side) || is_of_item(side, Member::OfEvent::socket) ||
                          is_of_item(side, Member::OfEvent::verb) || is_of_item(side, Member::OfEvent::stage);
               });
    }

    [[nodiscard]] bool is_tag(const Node& test) const {
        return test.op == Op::tagged && test.index != 0 && test.operands[0].op == Op::local &&
               test.operands[0].index == item_;
    }

    [[nodiscard]] bool is_window(const Node& test) const {
        const bool is_less = test.op == Op::less || test.op == Op::at_most;
        if (!is_less && test.op != Op::greater && test.op != Op::at_least) {
            return false;
        }
        const Node& low = test.operands[is_less ? 0 : 1];
        const Node& high = test.operands[is_less ? 1 : 0];
        const bool is_before_now = low.op == Op::subtract && low.operands[0].op == Op::now;
        if (is_of_item(high, Member::OfEvent::minute)) {
            return is_number(low) || low.op == Op::now || (is_before_now && is_number(low.operands[1]));
        }
        return is_number(high) && is_before_now && is_of_item(low.operands[1], Member::OfEvent::minute);
    }

private:
    static bool is_number(const Node& node) { return node.op == Op::constant && node.constant.is(Value::Kind::number); }

    const World& world_;
    std::uint32_t item_;
};

} // namespace

Narrowing narrowing_of(const World& world, const Node& question) {
    const Op list = question.operands[0].op;
    const Node& where = question.operands[1];
    Narrowing found;
    // A loop's statements may change what a name stands for.
    if (question.op == Op::loop || (list != Op::events && list != Op::memories && list != Op::history)) {
        return found;
    }
    const WhereForms forms(world, question);
    for (const Node& test : where.op == Op::both ? std::span(where.operands) : std::span(&where, 1)) {
        if (forms.is_window(test)) {
            found.is_all = found.is_all && found.window == nullptr;
            found.window = &test;
            continue;
        }
        if (forms.is_tag(test)) {
            const bool narrows = found.tag == 0 && list != Op::events && question.operands[0].operands.size() < 2;
            found.tag = narrows ? test.index : found.tag;
            found.is_all = found.is_all && narrows;
            continue;
        }
        if (!forms.is_harmless(test)) {
            found.is_all = false;
            break;
        }
        const std::size_t side = forms.is_name(test.operands[0]) ? 1 : 0;
        if (found.names.size() < Narrowing::most_names && list != Op::history && test.op == Op::equal &&
            forms.is_of_item(test.operands[side], Member::OfEvent::socket) && forms.is_name(test.operands[1 - side])) {
            found.names.emplace_back(MemberId{test.operands[side].index}, &test.operands[1 - side]);
        } else {
            found.is_all = false;
        }
    }
    return found;
}

} // namespace dramaturg
