#include "core/eval/evaluator.h"
#include "core/state/groups.h"
#include "core/world/bounded.h"
#include "core/world/hash.h"
#include "core/world/nesting.h"

#include <fmt/core.h>

#include <utility>

namespace dramaturg {

std::optional<Requests> Evaluator::run(ScriptId script, const Scope& scope, Page owner) {
    owner_ = owner;
    before_lies_.clear();
    std::optional<Requests> requests = enter(script, scope, [&] {
        Requests made;
        execute(world_.scripts[script].root, made);
        return made;
    });
    if (!requests) {
        state_.facts.roll_back();
        retract(0);
    }
    return requests;
}

void Evaluator::execute(const Node& node, Requests& requests) {
    if (halted_) {
        return;
    }
    if (node.bytecode != 0) {
        const std::size_t changes = state_.facts.journal().size();
        if (run_bytecode(node) != nullptr) {
            return;
        }
        state_.facts.roll_back(changes);
    }
    budget_.spend(1);
    const std::vector<Node>& parts = node.operands;
    switch (node.op) {
    case Op::block:
        for (const Node& statement : parts) {
            execute(statement, requests);
        }
        break;
    case Op::branch: {
        std::size_t place = 0;
        while (place < parts.size() && parts[place].op != Op::block) {
            place += test(parts[place]) ? 1 : 2;
        }
        if (place < parts.size()) {
            execute(parts[place], requests);
        }
        break;
    }
    case Op::loop:
        each(node, [&](const Value& /*item*/) {
            execute(parts[2], requests);
            return true;
        });
        break;
    case Op::say: requests.lines.push_back(eval_say(parts[0])); break;
    case Op::stop: halted_ = true; break;
    case Op::fail:
        halted_ = true;
        fault_ = {script_, node.span, "", static_cast<std::uint16_t>(node.index)};
        break;
    case Op::attempt: attempt(parts[0], requests); break;
    case Op::end_story: {
        requests.ends_story = true;
        requests.ends_now = requests.ends_now || node.index == 1;
        const Value name = parts.empty() ? Value() : eval_as(parts[0], {Sort::text});
        if (requests.ending.empty() && name.is(Kind::text)) {
            requests.ending = name.text();
        }
        break;
    }
    case Op::claim: eval_claim(node); break;
    case Op::learn:
    case Op::inscribe: teach(node, requests); break;
    case Op::give: give(node); break;
    case Op::remove: remove(node); break;
    case Op::detour:
    case Op::bar:
    case Op::intercept: steer(node, requests); break;
    case Op::include: include(node, requests); break;
    case Op::obey: requests.plans.push_back(eval_command(parts[0])); break;
    case Op::perform:
    case Op::queue: requests.plans.push_back(eval_queue(node)); break;
    default: assign(node); break;
    }
}

bool Evaluator::test(const Node& condition) {
    const bool holds = eval_flag(condition);
    if (on_test && !halted_) [[unlikely]] {
        Scope bound = *scope_;
        bound.locals = own_slots();
        on_test(condition, bound);
    }
    return holds;
}

/// Each of these is the last word of its script.
void Evaluator::steer(const Node& node, Requests& requests) {
    const ThingId towards = node.op == Op::detour ? eval_as(node.operands[0], {Sort::stage}).thing() : ThingId();
    if (!std::exchange(halted_, true)) {
        requests.steering = {node.op, towards, static_cast<std::uint16_t>(node.index)};
    }
}

void Evaluator::assign(const Node& node) {
    const Node& place = node.operands[0];
    if (place.op == Op::local) {
        const Value given = eval(node.operands[1]);
        slot(place.index) = combine(node, slot(place.index), given, false);
        return;
    }
    const std::optional<FactId> fact = eval_place(place);
    const Value given = eval(node.operands[1]);
    if (!fact || halted_) {
        return;
    }
    const Type type = fact->trait ? world_.traits[fact->trait].type : world_.relations[fact->relation].type;
    Value value = node.op == Op::set ? given : combine(node, state_.facts.get(*fact).value, given, type.bounded);
    const bool clears = value.is_none() && type.is_reference() && fact->trait != field::stage;
    if (!clears && !world_.fits(value, type)) {
        fail_kind(node.operands[1], value, type);
    } else if (!halted_) {
        write(place, *fact, type.bounded ? Value::of_number(bounded::clamp(value.number())) : std::move(value));
    }
}

Value Evaluator::combine(const Node& node, const Value& old, const Value& given, bool bounded) {
    if (node.op == Op::set) {
        return given;
    }
    if (node.op == Op::increase && !bounded) {
        return add(node, old, given);
    }
    if (!old.is(Kind::number) || !given.is(Kind::number)) {
        return old.is(Kind::number) ? fail_kind(node.operands[1], given, {Sort::number})
                                    : fail_kind(node.operands[0], old, {Sort::number});
    }
    if (!bounded) {
        return Value::of_number(finite(node, old.number() - given.number()));
    }
    return Value::of_number(node.op == Op::increase ? bounded::sum(old.number(), given.number())
                                                    : bounded::difference(old.number(), given.number()));
}

void Evaluator::write(const Node& place, const FactId& fact, Value value) {
    Facts& facts = state_.facts;
    if (fact.trait && world_.traits[fact.trait].fixed) {
        fail(place, fmt::format("“{}” is fixed, so it cannot be changed.", world_.traits[fact.trait].id));
        return;
    }
    if (!fact.trait && fact.relation == world_.membership && value.flag() &&
        is_inside(world_, fact.other, fact.thing, [&](ThingId group) { return members_of(world_, facts, group); })) {
        fail(place, fmt::format("This would put {} inside itself.", world_.things[fact.other].name));
        return;
    }
    if (fact.trait == field::occupied_until) {
        value = Value::of_number(to_minutes(value.number()));
    }
    if (fact.trait && world_.things[fact.thing].kind == Sort::prop) {
        const bool let_go =
            (fact.trait == field::carried && !value.flag()) || (fact.trait == field::owner && value.is_none());
        if (fact.trait == field::stage) {
            facts.write(FactId::of(field::carried, fact.thing), Value::of_flag(false), owner_);
        } else if (let_go) {
            facts.write(FactId::of(field::stage, fact.thing), Value(facts.whereabouts(fact.thing)), owner_);
        }
    }
    facts.write(fact, std::move(value), owner_);
}

Value Evaluator::eval_filling(const Node& node, const Socket& socket) {
    Value filling = eval(node);
    if (socket.type.list || !world_.fits(filling, socket.type)) {
        check_filling(node, socket, filling);
    }
    return filling;
}

[[gnu::noinline]] void Evaluator::check_filling(const Node& node, const Socket& socket, const Value& filling) {
    if (!world_.fits(filling, socket.type)) {
        fail_kind(node, filling, socket.type);
    }
    if (const std::size_t count = words_in(filling).size(); !halted_ && (count < socket.least || count > socket.most)) {
        const bool is_short = count < socket.least;
        fail(node, fmt::format("“{}” gives {}, and “{}” holds at {} {}.", quote(node), count, socket.id,
                               is_short ? "least" : "most", is_short ? socket.least : socket.most));
    }
}

QueueRequest Evaluator::eval_queue(const Node& node) {
    const Verb& verb = world_.verbs[{node.index}];
    QueueRequest request{{node.index}, Cast(verb.sockets.size())};
    budget_.spend(verb.sockets.size());
    request.at_once = node.op == Op::perform;
    for (const Node& part : node.operands) {
        switch (part.op) {
        case Op::fill: request.cast[part.index] = eval_filling(part.operands[0], verb.sockets[part.index]); break;
        case Op::after: request.after = eval_number(part.operands[0]); break;
        case Op::within: request.within = eval_number(part.operands[0]); break;
        case Op::priority: request.priority = eval_number(part.operands[0]); break;
        case Op::repeat: request.repeats = eval_number(part.operands[0]); break;
        case Op::from_cause: request.from_cause = true; break;
        case Op::urgent: request.urgent = true; break;
        default: {
            Scope bound = *scope_;
            bound.locals = own_slots();
            budget_.spend(bound.locals.size());
            request.unless = make_proviso(script_, part.operands[0], bound);
        }
        }
    }
    return request;
}

QueueRequest Evaluator::eval_command(const Node& prose) {
    std::string command;
    for (const Node& part : prose.operands) {
        const Value word = eval(part);
        command += halted_ ? "" : typed_name(world_, word);
    }
    budget_.spend(command.size());
    const ThingId subject = scope_->actor() == fate && world_.protagonist ? world_.protagonist : scope_->actor();
    return {.verb = {}, .cast = {Value(subject), Value::of_text(std::move(command))}, .at_once = true};
}

/// A `stop` leaves only the effects that are taken in, and an `end_story now` leaves all.
void Evaluator::include(const Node& node, Requests& requests) {
    const Verb& verb = world_.verbs[{node.index}];
    budget_.spend(verb.sockets.size());
    Few<Value> cast(verb.sockets.size());
    cast[0] = scope_->cast[0];
    for (const Node& part : node.operands) {
        cast[part.index] = eval_filling(part.operands[0], verb.sockets[part.index]);
    }
    if (halted_ || !verb.effects) {
        return;
    }
    const Script& script = world_.scripts[verb.effects];
    constexpr int own_height = 8;
    if (height_ += script.height + own_height; height_ > max_height) {
        halt_nesting("verbs", verb.id, "do");
    }
    const Scope inner{.verb = {node.index}, .cast = cast, .event = scope_->event, .telling = scope_->telling};
    const bool was_ending = requests.ends_now;
    const auto outer = std::tuple(std::exchange(scope_, &inner), std::exchange(script_, verb.effects),
                                  std::exchange(frame_, slots_.size()));
    open_frame(frame_, script);
    execute(script.root, requests);
    close_frame(frame_);
    std::tie(scope_, script_, frame_) = outer;
    height_ -= script.height + own_height;
    halted_ = fault_ || (requests.ends_now && !was_ending);
}

void Evaluator::attempt(const Node& block, Requests& requests) {
    const std::size_t changes = state_.facts.journal().size();
    const std::vector<Value> locals(own_slots().begin(), own_slots().end());
    budget_.spend(locals.size());
    const auto [plans, lines, lessons, pages] =
        std::tuple(requests.plans.size(), requests.lines.size(), requests.lessons.size(), state_.history.size());
    const std::tuple ending(requests.ends_story, requests.ends_now, requests.ending);
    execute(block, requests);
    if (fault_) {
        record_fault();
        fault_.reset();
        halted_ = false;
        state_.facts.roll_back(changes);
        std::ranges::copy(locals, std::span(slots_).subspan(frame_).begin());
        retract(pages);
        requests.plans.resize(plans);
        requests.lines.resize(lines);
        requests.lessons.resize(lessons);
        std::tie(requests.ends_story, requests.ends_now, requests.ending) = ending;
    }
}

} // namespace dramaturg
