#include "core/formats/scott_adams/translator.h"

#include <fmt/core.h>

namespace dramaturg::scott {
namespace {

Order order_of(Opcode opcode, int first = 0, int second = 0) { return {static_cast<int>(opcode), {first, second}}; }

std::optional<Opcode> stock_opcode(const Verb& verb) {
    using enum Opcode;
    static constexpr auto routines = std::to_array<std::pair<std::string_view, Opcode>>({{"pick_up", get},
                                                                                         {"give", give},
                                                                                         {"swap", swap},
                                                                                         {"put_with", put_with},
                                                                                         {"die", die},
                                                                                         {"look", look},
                                                                                         {"tell_score", score},
                                                                                         {"list_inventory", inventory},
                                                                                         {"refill_lamp", refill},
                                                                                         {"clear_screen", clear_screen},
                                                                                         {"save_game", save},
                                                                                         {"pause", pause},
                                                                                         {"show_picture", picture}});
    const auto found = std::ranges::find(routines, verb.id, &std::pair<std::string_view, Opcode>::first);
    return found != routines.end() && operands_of(found->second).size() + 1 == verb.sockets.size()
               ? std::optional(found->second)
               : std::nullopt;
}

} // namespace

Steps Translator::run(ScriptId script, const Cast& cast) {
    Steps steps;
    if (script) {
        const Entered entered(*this, script, cast);
        Steps later;
        block(world_.scripts[script].root, steps, &later);
        std::ranges::move(later, std::back_inserter(steps));
    }
    return steps;
}

void Translator::block(const Node& node, Steps& steps, Steps* later) {
    // A game ends at its opcode, and a story only after the statements.
    bool ends = false;
    for (std::span<const Node> rest = node.operands; !rest.empty(); rest = rest.subspan(1)) {
        spend(rest[0]);
        if (const std::optional<Order> order = exchange(rest)) {
            steps.push_back({*order});
            rest = rest.subspan(2);
        } else if (rest[0].op == Op::end_story) {
            ends = true;
        } else if (rest[0].op == Op::stop && (ends || &node == &world_.scripts[frame_.script].root)) {
            break;
        } else {
            statement(rest[0], steps, later);
        }
    }
    if (ends) {
        steps.push_back({order_of(Opcode::end)});
    }
}

void Translator::statement(const Node& node, Steps& steps, Steps* later) {
    switch (node.op) {
    case Op::say: say(node.operands[0], steps); break;
    case Op::branch: branch(node.operands, steps); break;
    case Op::include: take_in(node, steps, later); break;
    case Op::perform:
        if (later == nullptr || is_travel({node.index}) || is_stock_verb(world_.verbs[{node.index}].id)) {
            refuse(node, later == nullptr ? "is inside an “if”; give that verb the condition instead"
                                          : "performs a verb that is built in");
        }
        if (std::optional<Step> performed = translate({node.index}, cast_of(node))) {
            later->push_back(std::move(*performed));
        }
        break;
    case Op::set:
    case Op::increase:
    case Op::decrease:
        if (const Order order = assignment(node); order.kind() != Opcode::nothing) {
            steps.push_back({order});
        }
        break;
    default: refuse(node, "is not something that the format can do");
    }
}

void Translator::branch(std::span<const Node> parts, Steps& steps) {
    if (parts.empty() || parts[0].op == Op::block) {
        if (!parts.empty()) {
            block(parts[0], steps, nullptr);
        }
        return;
    }
    Step step;
    if (!test(parts[0], true, step.tests)) {
        branch(parts.subspan(2), steps);
    } else if (step.tests.empty()) {
        block(parts[1], steps, nullptr);
    } else {
        block(parts[1], step.then, nullptr);
        branch(parts.subspan(2), step.otherwise);
        steps.push_back(std::move(step));
    }
}

/// `let kept = a; a = b; b = kept`, where one is the counter or the player's stage.
std::optional<Order> Translator::exchange(std::span<const Node> statements) {
    if (statements.size() < 3 || std::ranges::count(statements.first(3), Op::set, &Node::op) < 3) {
        return std::nullopt;
    }
    const auto side = [&](std::size_t place, std::size_t operand) -> const Node& {
        return statements[place].operands[operand];
    };
    FactId one = fact_of(side(0, 1));
    FactId other = fact_of(side(1, 1));
    if (side(0, 0).op != Op::local || side(2, 1).op != Op::local || side(0, 0).index != side(2, 1).index ||
        !one.trait || !other.trait || one == other || fact_of(side(1, 0)) != one || fact_of(side(2, 0)) != other) {
        return std::nullopt;
    }
    const FactId players = FactId::of(field::stage, world_.protagonist);
    if (other == players || other.trait == stock_.counter) {
        std::swap(one, other);
    }
    const Value start = numbering_.start().get(other).value;
    if (other.thing != world_.itself() || (one != players && one.trait != stock_.counter)) {
        return std::nullopt;
    }
    if (one == players ? !world_.all(Sort::stage).contains(start.thing()) || numbering_.room(start.thing()) != 0
                       : start != Value::of_number(0)) {
        refuse(side(1, 1), "is exchanged, and so must start as 0 or as the store");
    }
    if (one != players) {
        return order_of(Opcode::swap_counter, numbering_.counter(other.trait));
    }
    return other.trait == numbering_.saved_room ? order_of(Opcode::swap_room)
                                                : order_of(Opcode::swap_room_slot, numbering_.room_slot(other.trait));
}

Order Translator::assignment(const Node& node) {
    const Node& given = node.operands[1];
    const FactId fact = fact_of(node.operands[0]);
    const std::optional<Value> value = constant(given);
    if (is_counter(node.operands[0])) {
        return count(node);
    }
    if (is_players_stage(node.operands[0])) {
        return order_of(Opcode::go_to, room_in(given));
    }
    if (is_prop_field(fact, field::stage)) {
        const int item = numbering_.item(fact.thing);
        if (is_players_stage(given)) {
            return order_of(Opcode::drop, item);
        }
        return room_in(given) == 0 ? order_of(Opcode::destroy, item) : order_of(Opcode::put, item, room_in(given));
    }
    if (is_prop_field(fact, field::owner) && value == Value(world_.protagonist)) {
        return {};
    }
    if (is_prop_field(fact, field::carried) && value == Value::of_flag(true)) {
        return order_of(Opcode::give, numbering_.item(fact.thing));
    }
    if (!is_own_flag(fact) || !value) {
        refuse(node, "is not a change that the format can make: it has flags, one counter, and where things are");
    }
    return set_flag(fact, value->flag());
}

Order Translator::set_flag(const FactId& fact, bool value) {
    const bool sets = numbering_.is_set(fact, value);
    const int flag = numbering_.flag(fact);
    if (flag == dark_flag) {
        return order_of(sets ? Opcode::set_dark : Opcode::clear_dark);
    }
    if (flag == 0) {
        return order_of(sets ? Opcode::set_flag_0 : Opcode::clear_flag_0);
    }
    return order_of(sets ? Opcode::set_flag : Opcode::clear_flag, flag);
}

Order Translator::count(const Node& node) {
    const Node& given = node.operands[1];
    if (node.op == Op::decrease) {
        refuse(node, "could take the counter below -1; write world.counter = max(world.counter - 1, -1)");
    }
    if (node.op == Op::set && given.op == Op::max && given.operands.size() == 2 &&
        given.operands[0].op == Op::subtract && is_counter(given.operands[0].operands[0]) &&
        constant(given.operands[1]) == Value::of_number(-1)) {
        const int amount = number_in(given.operands[0].operands[1]);
        return amount == 1 ? order_of(Opcode::count_down) : order_of(Opcode::subtract, amount);
    }
    return order_of(node.op == Op::set ? Opcode::set_counter : Opcode::add, number_in(given));
}

/// A message ends its line, so a text before the counter or the noun has a line of its own.
void Translator::say(const Node& prose, Steps& steps) {
    std::string text;
    std::optional<Opcode> last;
    for (const Node& part : prose.operands) {
        if (const std::optional<Value> shown = constant(part)) {
            text += world_.in_prose(*shown);
            continue;
        }
        if (!is_counter(part) && part.op != Op::socket) {
            refuse(part, "changes, and the format can print only the counter and the noun as typed");
        }
        text.erase(0, last == Opcode::print_counter && text.starts_with(' ') ? 1 : 0);
        print(std::exchange(text, ""), steps);
        last = part.op == Op::socket ? Opcode::print_noun : Opcode::print_counter;
        steps.push_back({order_of(*last)});
    }
    text.erase(0, last == Opcode::print_counter && text.starts_with(' ') ? 1 : 0);
    if (!text.empty()) {
        print(text, steps);
    } else if (last == Opcode::print_noun) {
        steps.back().order = order_of(Opcode::print_noun_line);
    } else {
        steps.push_back({order_of(Opcode::new_line)});
    }
}

void Translator::print(const std::string& text, Steps& steps) {
    constexpr std::size_t longest = 500;
    for (std::string rest = plain_text(text); !rest.empty();) {
        const std::size_t end = rest.size() > longest ? rest.find_last_of(" \t\n", longest) : rest.size();
        const std::string message = rest.substr(0, end);
        rest.erase(0, end + 1);
        const auto number =
            static_cast<int>(std::find(messages.begin() + 1, messages.end(), message) - messages.begin());
        if (number > most_messages) {
            throw Misfit{fmt::format("the format has only {} messages, and all are in use", most_messages)};
        }
        if (number == std::ssize(messages)) {
            messages.push_back(message);
        }
        steps.push_back({{opcode_of(number)}});
    }
}

Cast Translator::cast_of(const Node& call) const {
    const Verb& verb = world_.verbs[{call.index}];
    Cast cast(verb.sockets.size());
    cast[0] = frame_.cast[0];
    for (const Node& fill : call.operands) {
        const Node& given = fill.operands[0];
        if (cast[fill.index] = constant(given).value_or(Value());
            cast[fill.index].is_none() && given.op != Op::socket) {
            refuse(given, "must be named outright");
        }
    }
    if (call.operands.size() + (call.op == Op::include ? 1 : 0) < cast.size()) {
        refuse(call, "leaves a socket open, and the format casts nothing");
    }
    return cast;
}

void Translator::take_in(const Node& call, Steps& steps, Steps* later) {
    const Verb& verb = world_.verbs[{call.index}];
    if (const std::optional<Opcode> opcode = stock_opcode(verb)) {
        Order order = order_of(*opcode);
        for (const Node& fill : call.operands | std::views::filter([](const Node& part) { return part.index > 0; })) {
            order.given.at(fill.index - 1) =
                opcode == Opcode::picture ? number_in(fill.operands[0]) : item_in(fill.operands[0]);
        }
        steps.push_back({order});
    } else if (verb.effects) {
        const Entered entered(*this, verb.effects, cast_of(call));
        block(world_.scripts[verb.effects].root, steps, later);
    }
}

} // namespace dramaturg::scott
