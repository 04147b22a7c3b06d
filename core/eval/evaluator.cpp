#include "core/eval/evaluator.h"
#include "core/state/groups.h"

#include <fmt/core.h>

namespace dramaturg {

/// A whole script's bytecode needs none of the setting up that its tree does.
[[gnu::always_inline]] inline const Packed* Evaluator::run_bytecode(ScriptId script, std::uint32_t bytecode,
                                                                    const Scope& scope) {
    if (bytecode == 0 || reads != nullptr || !scope.locals.empty()) {
        return nullptr;
    }
    const Budget::Task task(budget_, script, {});
    fault_.reset();
    return bytecode_.run(bytecode, scope, nullptr, 0);
}

bool Evaluator::holds(ScriptId script, const Scope& scope) {
    if (const Node& root = world_.scripts[script].root; root.op == Op::constant && root.constant.is(Kind::flag)) {
        fault_.reset();
        return root.constant.flag();
    }
    if (const Packed* found = run_bytecode(script, world_.scripts[script].root.bytecode, scope);
        found != nullptr && found->is(Kind::flag)) {
        return found->index() != 0;
    }
    return enter(script, scope, [&] { return eval_flag(world_.scripts[script].root); }).value_or(false);
}

std::optional<double> Evaluator::number(ScriptId script, const Scope& scope) {
    if (const Value& constant = world_.scripts[script].root.constant; constant.is(Kind::number)) {
        fault_.reset();
        return constant.number();
    }
    if (const Packed* found = run_bytecode(script, world_.scripts[script].root.bytecode, scope);
        found != nullptr && found->is_number()) {
        return found->number + 0.0;
    }
    return enter(script, scope, [&] { return eval_number(world_.scripts[script].root); });
}

std::optional<double> Evaluator::score(ScriptId script, const Scope& scope, bool& is_warm) {
    const Script& compiled = world_.scripts[script];
    const Packed* found = run_bytecode(script, is_warm ? compiled.for_next_candidate : compiled.root.bytecode, scope);
    is_warm = found != nullptr && found->is_number();
    return is_warm ? found->number + 0.0 : number(script, scope);
}

std::optional<Value> Evaluator::value(ScriptId script, const Scope& scope, Type type) {
    if (const Packed* found = run_bytecode(script, world_.scripts[script].root.bytecode, scope);
        found != nullptr && world_.fits(found->value(), type)) {
        return found->value();
    }
    return enter(script, scope, [&] {
        const Node& root = world_.scripts[script].root;
        Value result = eval(root);
        return result.is_none() || world_.fits(result, type) ? result : fail_kind(root, result, type);
    });
}

std::optional<Value> Evaluator::value(ScriptId script, const Node& part, const Scope& scope) {
    return enter(script, scope, [&] { return eval(part); });
}

std::optional<Items> Evaluator::items(ScriptId script, const Scope& scope) {
    return enter(script, scope, [&] { return eval_list(world_.scripts[script].root); });
}

std::optional<Things> Evaluator::actors(ScriptId script, const Scope& scope) {
    return enter(script, scope, [&] { return eval_actors(world_.scripts[script].root); });
}

void Evaluator::begin(ScriptId script, const Scope& scope) {
    const Script& compiled = world_.scripts[script];
    scope_ = &scope;
    reactor_ = Value(scope.reactor);
    script_ = script;
    luck_key_ = compiled.luck_key;
    frame_ = 0;
    height_ = 0;
    tabling_ = nullptr;
    reader_ = {};
    halted_ = false;
    fault_.reset();
    if (!scope.locals.empty()) {
        slots_.assign(scope.locals.begin(), scope.locals.end());
        slots_.resize(compiled.slots);
    } else if (slots_.size() < compiled.slots) {
        // A slot is written before it is read, so what an earlier script left does no harm.
        slots_.resize(compiled.slots);
    }
    budget_.spend(1);
}

void Evaluator::record_fault() {
    if (quiet || !fault_ || fault_->outcome) {
        return;
    }
    const auto known = state_.failures.find(fault_->script);
    if (known != state_.failures.end()) {
        ++known->second.count;
        if (!on_failure) {
            return;
        }
    }
    Failure failure{fault_->script, fault_->span, state_.now, fault_->message, {}};
    for (std::size_t place = 0; place < scope_->cast.size(); ++place) {
        failure.values.emplace_back(scope_->verb ? world_.verbs[scope_->verb].sockets[place].id : "subject",
                                    scope_->cast[place]);
    }
    if (scope_->reactor) {
        failure.values.emplace_back("reactor", Value(scope_->reactor));
    }
    if (!scope_->candidate.is_none()) {
        failure.values.emplace_back("candidate", scope_->candidate);
    }
    if (on_failure) {
        on_failure(failure);
    }
    state_.failures.try_emplace(fault_->script, std::move(failure));
}

Value Evaluator::fail(const Node& node, std::string message) {
    if (!halted_) {
        halted_ = true;
        fault_ = {script_, node.span, std::move(message)};
    }
    return {};
}

Value Evaluator::fail_kind(const Node& node, const Value& found, Type wanted) {
    if (halted_) {
        return {};
    }
    const std::string needed = wanted.is(Sort::any) ? "something" : world_.describe(wanted);
    return fail(node, fmt::format("“{}” is {}, where {} is needed.", quote(node), world_.show(found), needed));
}

std::string_view Evaluator::quote(const Node& node) const { return node.span.in(world_.scripts[script_].source.text); }

Value Evaluator::eval_as(const Node& node, Type type) {
    Value value = eval(node);
    return world_.fits(value, type) ? value : fail_kind(node, value, type);
}

/// The operations that are too rare, or too long, to gain by a way of their own.
Value Evaluator::eval_operation(const Node& node) {
    if (halted_) {
        return {};
    }
    budget_.spend(1);
    switch (node.op) {
    case Op::trait: return eval_trait(node);
    case Op::has: return eval_has(node);
    case Op::exit: return eval_exit(node);
    case Op::band: return eval_band(node);
    case Op::or_else: return eval_or_else(node);
    case Op::source:
    case Op::salience: return eval_memory(node);
    case Op::matches: return eval_matches(node);
    case Op::claim: return eval_claim(node);
    case Op::cap:
    case Op::join:
    case Op::agree: return eval_wording(node);

    case Op::chance: {
        const double percent = eval_number(node.operands[0]);
        return halted_ ? Value() : Value::of_flag(comes_up(percent, draw(), state_.roll));
    }
    default: break;
    }
    if (node.type.list) {
        return to_value(eval_list(node));
    }
    return is_of_kind(node.op, OpKind::question) || node.op == Op::contains ? eval_question(node)
                                                                            : eval_story_question(node);
}

Value Evaluator::eval_or_else(const Node& node) {
    Value value = eval(node.operands[0]);
    if (fault_) {
        fault_.reset();
        halted_ = false;
        value = {};
    }
    return value.is_none() ? eval(node.operands[1]) : value;
}

Value Evaluator::eval_name(const Node& node) {
    switch (node.op) {

    case Op::this_event: return Value::of_event(scope_->event);

    case Op::hearsay: return Value::of_flag(scope_->telling != 0);
    case Op::telling: return Value::of_event(scope_->telling);
    case Op::reader: return Value(reader_);
    case Op::group: return Value(group_for(world_, state_.facts, scope_->cast[0].thing(), scope_->verb));
    case Op::backstory:
        return node.index <= state_.history.size() ? Value::of_event(node.index)
                                                   : fail(node, fmt::format("“{}” has not happened yet.", quote(node)));
    case Op::reached: {
        const auto hops = state_.history.hops(scope_->event);
        const ThingId start = scope_->event != 0 ? state_.history[scope_->event].stage : ThingId();
        return Value(hops.empty() ? start : hops.back().stage);
    }
    case Op::phase_minute: return Value::of_number(world_.date(state_.now).phase_minute);
    case Op::now: return Value::of_number(state_.now);
    case Op::day: return Value::of_number(static_cast<double>(world_.date(state_.now).day));
    case Op::phase: {
        const PhaseId phase = world_.date(state_.now).phase;
        return Value::of_text(phase ? world_.phases[phase].id : "");
    }
    default: return node.constant;
    }
}

} // namespace dramaturg
