#include "core/eval/execution.h"
#include "core/eval/expressions.h"
#include "core/state/groups.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

Value eval_or_else(Evaluation& eval, const Node& node) {
    Value value = eval.value(node.operands[0]);
    if (eval.fault) {
        eval.fault.reset();
        eval.halted = false;
        value = {};
    }
    return value.is_none() ? eval.value(node.operands[1]) : value;
}

} // namespace

Value eval_operation(Evaluation& eval, const Node& node) {
    if (eval.halted) {
        return {};
    }
    eval.budget.spend(1);
    eval.note_operation(node.op);
    switch (node.op) {
    case Op::trait: return eval_trait(eval, node);
    case Op::has: return Value::of_flag(count_statuses(eval, node) > 0);
    case Op::exit: return eval_exit(eval, node);
    case Op::band: return eval_band(eval, node);
    case Op::or_else: return eval_or_else(eval, node);
    case Op::source:
    case Op::salience: return eval_memory(eval, node);
    case Op::matches: return eval_matches(eval, node);
    case Op::claim:
        return eval.execution != nullptr ? eval_claim(*eval.execution, node)
                                         : eval.fail(node, "A lie is made up only as the story plays.");
    case Op::cap:
    case Op::join:
    case Op::agree: return eval_wording(eval, node);
    case Op::form:
    case Op::gender:
    case Op::plural: return eval_grammar(eval, node);
    case Op::translated: return eval_translated(eval, node);
    case Op::alternatives: return eval_alternatives(eval, node);
    case Op::phrase: return eval_phrase(eval, node);
    case Op::chance: {
        const double percent = eval.number(node.operands[0]);
        return eval.halted ? Value() : Value::of_flag(comes_up(percent, eval.draw(), eval.state.roll));
    }
    default: break;
    }
    if (node.type.list) {
        return to_value(eval, eval_list(eval, node));
    }
    return is_of_kind(node.op, OpKind::question) || node.op == Op::contains ? eval_question(eval, node)
                                                                            : eval_story_question(eval, node);
}

Value eval_name(Evaluation& eval, const Node& node) {
    eval.note_operation(node.op);
    switch (node.op) {
    case Op::this_event: return Value::of_event(eval.scope->event);
    case Op::hearsay: return Value::of_flag(eval.scope->telling != 0);
    case Op::telling: return Value::of_event(eval.scope->telling);
    case Op::reader: return Value(eval.reader);
    case Op::group:
        return Value(group_for(eval.world, eval.state.facts, eval.scope->cast[0].thing(), eval.scope->verb));
    case Op::backstory:
        return node.index <= eval.state.history.size()
                   ? Value::of_event(node.index)
                   : eval.fail(node, fmt::format("“{}” has not happened yet.", eval.quote(node)));
    case Op::reached: {
        const auto hops = eval.state.history.hops(eval.scope->event);
        const ThingId start = eval.scope->event != 0 ? eval.state.history[eval.scope->event].stage : ThingId();
        return Value(hops.empty() ? start : hops.back().stage);
    }
    case Op::phase_minute: return Value::of_number(eval.world.date(eval.now).phase_minute);
    case Op::now: eval.footprint().end_by(eval.now + 1); return Value::of_number(eval.now);
    case Op::day: return Value::of_number(static_cast<double>(eval.world.date(eval.now).day));
    case Op::phase: {
        const PhaseId phase = eval.world.date(eval.now).phase;
        if (phase && !eval.world.phases[phase].untranslated.empty()) {
            return Value::of_text(eval.world.phases[phase].id, eval.world.phases[phase].name);
        }
        return Value::of_text(phase ? eval.world.phases[phase].id : "");
    }
    default: return node.constant;
    }
}

} // namespace dramaturg
