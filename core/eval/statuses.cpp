#include "core/eval/expressions.h"

namespace dramaturg {
namespace {

/// Visits those that a `has` or a `statuses` asks about.
template <class Visit> void each_instance(Evaluation& eval, const Node& node, Visit visit) {
    const ThingId bearer = eval.as(node.operands[0], {Sort::thing}).thing();
    const bool wants_all = node.operands.size() == 1;
    const Value which = wants_all ? Value() : eval.value(node.operands[1]);
    if (const Type status{.sort = Sort::word, .words = eval.world.statuses};
        !wants_all && !which.is(Value::Kind::text) && !eval.world.fits(which, status)) {
        eval.fail_kind(node.operands[1], which, status);
    }
    if (eval.halted) {
        return;
    }
    const Value borne = eval.read(eval.state.facts.statuses_of(bearer));
    eval.budget.spend(borne.list().size());
    for (const Value& instance : borne.list()) {
        const WordId id = StatusInstance::status_of(instance);
        const Word& status = eval.world.words[id];
        if (which.is(Value::Kind::text) ? status.slot == which.text() || status.category == which.text()
                                        : wants_all || id == which.word()) {
            visit(instance);
        }
    }
}

} // namespace

Value eval_has(Evaluation& eval, const Node& node) {
    bool found = false;
    each_instance(eval, node, [&](const Value& /*instance*/) { found = true; });
    return Value::of_flag(found);
}

Items eval_statuses(Evaluation& eval, const Node& node) {
    std::vector<Value> instances;
    each_instance(eval, node, [&](const Value& instance) { instances.push_back(instance); });
    return instances.empty() ? Items() : Items(std::move(instances));
}

Value read_instance(Evaluation& eval, StatusInstance::Field field, const Value& owner) {
    const StatusInstance applied = owner.word() ? StatusInstance{owner.word(), {}} : StatusInstance::of(owner);
    switch (field) {
    case StatusInstance::Field::status: return Value(applied.status);
    case StatusInstance::Field::slot: return Value::of_text(eval.world.words[applied.status].slot);
    case StatusInstance::Field::category: return Value::of_text(eval.world.words[applied.status].category);
    case StatusInstance::Field::bearer: return Value(applied.bearer);
    case StatusInstance::Field::source: return applied.source;
    case StatusInstance::Field::given: return Value::of_number(applied.given);
    case StatusInstance::Field::cause: return Value::of_event(applied.cause);
    default: return applied.value;
    }
}

} // namespace dramaturg
