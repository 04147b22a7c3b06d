#include "core/formats/scott_adams/translator.h"

namespace dramaturg::scott {
namespace {

std::optional<Test> opposite(Test test) {
    using enum Code;
    static constexpr auto pairs = std::to_array<std::pair<Code, Code>>({{held, not_held},
                                                                        {here, not_here},
                                                                        {at_hand, not_at_hand},
                                                                        {in_room, not_in_room},
                                                                        {flag_set, flag_clear},
                                                                        {loaded, unloaded},
                                                                        {in_play, in_store},
                                                                        {counter_at_most, counter_above},
                                                                        {unmoved, moved}});
    for (const auto& [one, other] : pairs) {
        if (test.code == one || test.code == other) {
            return Test{test.code == one ? other : one, test.value};
        }
    }
    return std::nullopt;
}

/// The operator that says the same of its operands the other way round.
Op mirrored(Op op) {
    switch (op) {
    case Op::less: return Op::greater;
    case Op::greater: return Op::less;
    case Op::at_most: return Op::at_least;
    case Op::at_least: return Op::at_most;
    default: return op;
    }
}

} // namespace

bool Translator::test(const Node& node, bool wanted, std::vector<Test>& tests) {
    spend(node);
    if (const std::optional<Value> known = constant(node)) {
        return known->flag() == wanted;
    }
    if (node.op == Op::negation) {
        return test(node.operands[0], !wanted, tests);
    }
    if (node.op == Op::both || node.op == Op::either) {
        return test_junction(node, wanted, tests);
    }
    std::optional<Test> found = stock_test(node);
    if (is_of_kind(node.op, OpKind::comparison)) {
        const Op op = node.op == Op::unequal ? Op::equal : node.op;
        wanted = wanted != (node.op == Op::unequal);
        found = comparison(node, node.operands[0], node.operands[1], op);
        found = found ? found : comparison(node, node.operands[1], node.operands[0], mirrored(op));
    } else if (node.op == Op::rule && !found) {
        return test_rule(node, wanted, tests);
    }
    if (found = found && !wanted ? opposite(*found) : found; !found) {
        refuse(node, "is not a condition that the format has");
    }
    tests.push_back(*found);
    return true;
}

bool Translator::test_junction(const Node& node, bool wanted, std::vector<Test>& tests) {
    if ((node.op == Op::both) != wanted) {
        refuse(node, "can come true in more than one way, and the format has no “or”; make a verb for each");
    }
    return std::ranges::all_of(node.operands, [&](const Node& part) { return test(part, wanted, tests); });
}

/// An author's own rule is written out.
bool Translator::test_rule(const Node& node, bool wanted, std::vector<Test>& tests) {
    std::vector<Value> arguments;
    for (const Node& operand : node.operands) {
        if (arguments.emplace_back(constant(operand).value_or(Value())).is_none()) {
            refuse(operand, "must be named outright");
        }
    }
    const ScriptId value = world_.rules[{node.index}].value;
    try {
        const Entered entered(*this, value, {});
        std::ranges::copy(arguments, frame_.locals.begin());
        return test(world_.scripts[value].root, wanted, tests);
    } catch (const Misfit& misfit) {
        // The rule may do well enough elsewhere, so the blame goes to this use of it.
        if (misfit.pointer.empty()) {
            throw;
        }
        refuse(node, "is a rule in which " + misfit.why);
    }
}

std::optional<Test> Translator::stock_test(const Node& node) {
    if (const FactId fact = fact_of(node); fact.trait) {
        if (is_prop_field(fact, field::carried)) {
            return Test{Code::held, numbering_.item(fact.thing)};
        }
        return is_own_flag(fact) ? std::optional(Test{numbering_.is_set(fact, true) ? Code::flag_set : Code::flag_clear,
                                                      numbering_.flag(fact)})
                                 : std::nullopt;
    }
    const std::string id = node.op == Op::rule ? world_.rules[{node.index}].id : "";
    for (const auto& [rule, code] : {std::pair("lies_here", Code::here), std::pair("at_hand", Code::at_hand),
                                     std::pair("in_store", Code::in_store)}) {
        if (id == rule && node.operands.size() == 1) {
            return Test{code, item_in(node.operands[0])};
        }
    }
    if (id != "lies_in" || node.operands.size() != 2) {
        return std::nullopt;
    }
    const int item = item_in(node.operands[0]);
    const int room = room_in(node.operands[1]);
    if (room != 0 && room != numbering_.location(numbering_.start(), numbering_.items()[item])) {
        refuse(node, "asks after a room that is neither the store nor where the item starts");
    }
    return Test{room == 0 ? Code::in_store : Code::unmoved, item};
}

std::optional<Test> Translator::comparison(const Node& node, const Node& left, const Node& right, Op op) {
    if (is_counter(left)) {
        const Code bound = op == Op::less || op == Op::at_most ? Code::counter_at_most : Code::counter_above;
        return Test{op == Op::equal ? Code::counter_is : bound,
                    number_in(right, op == Op::less || op == Op::at_least ? -1 : 0)};
    }
    const std::optional<Value> given = constant(right);
    if (left.op == Op::rule && world_.rules[{left.index}].id == "carrying" && given == Value::of_number(0) &&
        (op == Op::equal || op == Op::greater)) {
        return Test{op == Op::equal ? Code::unloaded : Code::loaded};
    }
    return op == Op::equal ? equality(node, left, right) : std::nullopt;
}

std::optional<Test> Translator::equality(const Node& node, const Node& left, const Node& right) {
    const std::optional<Value> given = constant(right);
    if (is_players_stage(left) && given) {
        return Test{Code::in_room, room_in(right)};
    }
    if (const FactId fact = fact_of(left); is_prop_field(fact, field::stage)) {
        if (!is_players_stage(right) && (!given || room_in(right) != 0)) {
            refuse(node, "asks where an item is; the format has lies_here, at_hand, in_store and “carried”");
        }
        return Test{given ? Code::in_store : Code::at_hand, numbering_.item(fact.thing)};
    }
    const std::optional<Test> flag = given && given->is(Value::Kind::flag) ? stock_test(left) : std::nullopt;
    return flag && given && !given->flag() ? opposite(*flag) : flag;
}

} // namespace dramaturg::scott
