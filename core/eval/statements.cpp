#include "core/eval/each.h"
#include "core/eval/execution.h"
#include "core/eval/text_writer.h"
#include "core/state/setting.h"
#include "core/syntax/hash.h"
#include "core/world/bounded.h"

#include <fmt/core.h>

#include <utility>

namespace dramaturg {
namespace {

bool test(Execution& eval, const Node& condition) {
    const bool holds = eval.flag(condition);
    if (eval.on_test != nullptr && !eval.halted) [[unlikely]] {
        Scope bound = *eval.scope;
        bound.locals = eval.own_slots();
        (*eval.on_test)(condition, bound);
    }
    return holds;
}

/// Each of these is the last word of its script.
void steer(Execution& eval, const Node& node, Requests& requests) {
    const ThingId towards = node.op == Op::detour ? eval.as(node.operands[0], {Sort::stage}).thing() : ThingId();
    if (!std::exchange(eval.halted, true)) {
        requests.steering = {node.op, towards, static_cast<std::uint16_t>(node.index)};
    }
}

Value combine(Execution& eval, const Node& node, const Value& old, const Value& given, bool bounded) {
    if (node.op == Op::set) {
        return given;
    }
    if (node.op == Op::increase && !bounded) {
        return add(eval, node, old, given);
    }
    if (!old.is(Value::Kind::number) || !given.is(Value::Kind::number)) {
        return old.is(Value::Kind::number) ? eval.fail_kind(node.operands[1], given, {Sort::number})
                                           : eval.fail_kind(node.operands[0], old, {Sort::number});
    }
    if (!bounded) {
        return Value::of_number(eval.finite(node, old.number() - given.number()));
    }
    return Value::of_number(node.op == Op::increase ? bounded::sum(old.number(), given.number())
                                                    : bounded::difference(old.number(), given.number()));
}

void assign(Execution& eval, const Node& node) {
    const Node& place = node.operands[0];
    if (place.op == Op::local) {
        const Value given = eval.value(node.operands[1]);
        eval.slot(place.index) = combine(eval, node, eval.slot(place.index), given, false);
        return;
    }
    const std::optional<FactId> fact = eval_place(eval, place);
    const Value given = eval.value(node.operands[1]);
    if (!fact || eval.halted) {
        return;
    }
    const Type type = type_of(eval.world, *fact);
    Value value = node.op == Op::set ? given : combine(eval, node, eval.facts.get(*fact).value, given, type.bounded);
    if (!may_hold(eval.world, *fact, value)) {
        eval.fail_kind(node.operands[1], value, type);
    } else if (std::optional<std::string> refusal =
                   eval.halted ? std::nullopt : set_fact(eval.world, eval.facts, *fact, std::move(value), eval.owner)) {
        eval.fail(place, std::move(*refusal));
    }
}

[[gnu::noinline]] void check_filling(Execution& eval, const Node& node, const Socket& socket, const Value& filling) {
    if (!eval.world.fits(filling, socket.type)) {
        eval.fail_kind(node, filling, socket.type);
    }
    if (const std::size_t count = words_in(filling).size();
        !eval.halted && (count < socket.least || count > socket.most)) {
        const bool is_short = count < socket.least;
        eval.fail(node, fmt::format("“{}” gives {}, and “{}” holds at {} {}.", eval.quote(node), count, socket.id,
                                    is_short ? "least" : "most", is_short ? socket.least : socket.most));
    }
}

Value eval_filling(Execution& eval, const Node& node, const Socket& socket) {
    Value filling = eval.value(node);
    if (socket.type.list || !eval.world.fits(filling, socket.type)) {
        check_filling(eval, node, socket, filling);
    }
    return filling;
}

QueueRequest eval_command(Execution& eval, const Node& prose) {
    std::string command;
    for (const Node& part : prose.operands) {
        const Value word = eval.value(part);
        command += eval.halted ? "" : typed_name(eval.world, word);
    }
    eval.budget.spend(command.size());
    const ThingId subject =
        eval.scope->actor() == fate && eval.world.protagonist ? eval.world.protagonist : eval.scope->actor();
    return {.verb = {}, .cast = {Value(subject), Value::of_text(std::move(command))}, .at_once = true};
}

/// A `stop` leaves only the effects that are taken in, and an `end_story now` leaves all.
void include(Execution& eval, const Node& node, Requests& requests) {
    const Verb& verb = eval.world.verbs[{node.index}];
    eval.budget.spend(verb.sockets.size());
    Few<Value> cast(verb.sockets.size());
    cast[0] = eval.scope->cast[0];
    for (const Node& part : node.operands) {
        cast[part.index] = eval_filling(eval, part.operands[0], verb.sockets[part.index]);
    }
    if (eval.halted || !verb.effects) {
        return;
    }
    const Script& script = eval.world.scripts[verb.effects];
    constexpr int own_height = 8;
    if (eval.height += script.height + own_height; eval.height > Evaluation::max_height) {
        halt_nesting(eval, "verbs", verb.id, "do");
    }
    const Scope inner{.verb = {node.index}, .cast = cast, .event = eval.scope->event, .telling = eval.scope->telling};
    const bool was_ending = requests.ends_now;
    const auto outer = std::tuple(std::exchange(eval.scope, &inner), std::exchange(eval.script, verb.effects),
                                  std::exchange(eval.frame, eval.slots.size()));
    eval.open_frame(eval.frame, script);
    execute(eval, script.root, requests);
    eval.close_frame(eval.frame);
    std::tie(eval.scope, eval.script, eval.frame) = outer;
    eval.height -= script.height + own_height;
    eval.halted = eval.fault || (requests.ends_now && !was_ending);
}

void attempt(Execution& eval, const Node& block, Requests& requests) {
    const std::size_t changes = eval.facts.journal().size();
    const std::vector<Value> locals(eval.own_slots().begin(), eval.own_slots().end());
    eval.budget.spend(locals.size());
    const auto [plans, lines, lessons, pages] =
        std::tuple(requests.plans.size(), requests.lines.size(), requests.lessons.size(), eval.history.size());
    const std::tuple ending(requests.ends_story, requests.ends_now, requests.ending);
    execute(eval, block, requests);
    if (eval.fault) {
        eval.record_fault();
        eval.fault.reset();
        eval.halted = false;
        eval.facts.roll_back(changes);
        std::ranges::copy(locals, std::span(eval.slots).subspan(eval.frame).begin());
        retract(eval, pages);
        requests.plans.resize(plans);
        requests.lines.resize(lines);
        requests.lessons.resize(lessons);
        std::tie(requests.ends_story, requests.ends_now, requests.ending) = ending;
    }
}

} // namespace

void execute(Execution& eval, const Node& node, Requests& requests) {
    if (eval.halted) {
        return;
    }
    if (node.bytecode != 0) {
        const std::size_t changes = eval.facts.journal().size();
        if (eval.run_bytecode(node) != nullptr) {
            return;
        }
        eval.facts.roll_back(changes);
    }
    eval.budget.spend(1);
    const std::vector<Node>& parts = node.operands;
    switch (node.op) {
    case Op::block:
        for (const Node& statement : parts) {
            execute(eval, statement, requests);
        }
        break;
    case Op::branch: {
        std::size_t place = 0;
        while (place < parts.size() && parts[place].op != Op::block) {
            place += test(eval, parts[place]) ? 1 : 2;
        }
        if (place < parts.size()) {
            execute(eval, parts[place], requests);
        }
        break;
    }
    case Op::loop:
        each(eval, node, [&](const Value& /*item*/) {
            execute(eval, parts[2], requests);
            return true;
        });
        break;
    case Op::say: requests.lines.push_back(eval_say(eval, node)); break;
    case Op::stop: eval.halted = true; break;
    case Op::fail:
        eval.halted = true;
        eval.fault = {eval.script, node.span, "", static_cast<std::uint16_t>(node.index)};
        break;
    case Op::attempt: attempt(eval, parts[0], requests); break;
    case Op::end_story: {
        requests.ends_story = true;
        requests.ends_now = requests.ends_now || node.index == 1;
        const Value name = parts.empty() ? Value() : eval.as(parts[0], {Sort::text});
        if (requests.ending.empty() && name.is(Value::Kind::text)) {
            requests.ending = name.text();
            requests.ending_shown = name.shown_text();
        }
        break;
    }
    case Op::claim: eval_claim(eval, node); break;
    case Op::learn:
    case Op::inscribe: teach(eval, node, requests); break;
    case Op::give: give(eval, node); break;
    case Op::remove: remove(eval, node); break;
    case Op::detour:
    case Op::bar:
    case Op::intercept: steer(eval, node, requests); break;
    case Op::include: include(eval, node, requests); break;
    case Op::obey: requests.plans.push_back(eval_command(eval, parts[0])); break;
    case Op::perform:
    case Op::queue: requests.plans.push_back(eval_queue(eval, node)); break;
    default: assign(eval, node); break;
    }
}

QueueRequest eval_queue(Execution& eval, const Node& node) {
    const Verb& verb = eval.world.verbs[{node.index}];
    QueueRequest request{{node.index}, Cast(verb.sockets.size())};
    eval.budget.spend(verb.sockets.size());
    request.at_once = node.op == Op::perform;
    for (const Node& part : node.operands) {
        switch (part.op) {
        case Op::fill: request.cast[part.index] = eval_filling(eval, part.operands[0], verb.sockets[part.index]); break;
        case Op::after: request.after = eval.number(part.operands[0]); break;
        case Op::within: request.within = eval.number(part.operands[0]); break;
        case Op::priority: request.priority = eval.number(part.operands[0]); break;
        case Op::repeat: request.repeats = eval.number(part.operands[0]); break;
        case Op::from_cause: request.from_cause = true; break;
        case Op::urgent: request.urgent = true; break;
        default: {
            Scope bound = *eval.scope;
            bound.locals = eval.own_slots();
            eval.budget.spend(bound.locals.size());
            request.unless = make_proviso(eval.script, part.operands[0], bound);
        }
        }
    }
    return request;
}

} // namespace dramaturg
