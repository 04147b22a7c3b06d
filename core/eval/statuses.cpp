#include "core/eval/evaluator.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

const Node* gift_part(const Node& gift, GiftPart part) {
    const Node& node = gift.operands[static_cast<std::size_t>(part)];
    return node.op == Op::absent ? nullptr : &node;
}

} // namespace

/// Visits those that a `has` or a `statuses` asks about.
template <class Visit> void Evaluator::each_instance(const Node& node, Visit visit) {
    const ThingId bearer = eval_as(node.operands[0], {Sort::thing}).thing();
    const bool wants_all = node.operands.size() == 1;
    const Value which = wants_all ? Value() : eval(node.operands[1]);
    if (const Type status{.sort = Sort::word, .words = world_.statuses};
        !wants_all && !which.is(Kind::text) && !world_.fits(which, status)) {
        fail_kind(node.operands[1], which, status);
    }
    if (halted_) {
        return;
    }
    const Value borne = read(state_.facts.statuses_of(bearer));
    budget_.spend(borne.list().size());
    for (const Value& instance : borne.list()) {
        const WordId id = StatusInstance::status_of(instance);
        const Word& status = world_.words[id];
        if (which.is(Kind::text) ? status.slot == which.text() || status.category == which.text()
                                 : wants_all || id == which.word()) {
            visit(instance);
        }
    }
}

Value Evaluator::eval_has(const Node& node) {
    bool found = false;
    each_instance(node, [&](const Value& /*instance*/) { found = true; });
    return Value::of_flag(found);
}

Items Evaluator::eval_statuses(const Node& node) {
    std::vector<Value> instances;
    each_instance(node, [&](const Value& instance) { instances.push_back(instance); });
    return instances.empty() ? Items() : Items(std::move(instances));
}

/// `owner` is an instance or, for a slot or a category, perhaps a word.
Value Evaluator::read_instance(StatusInstance::Field field, const Value& owner) const {
    const StatusInstance applied = owner.word() ? StatusInstance{owner.word(), {}} : StatusInstance::of(owner);
    switch (field) {
    case StatusInstance::Field::status: return Value(applied.status);
    case StatusInstance::Field::slot: return Value::of_text(world_.words[applied.status].slot);
    case StatusInstance::Field::category: return Value::of_text(world_.words[applied.status].category);
    case StatusInstance::Field::bearer: return Value(applied.bearer);
    case StatusInstance::Field::source: return applied.source;
    case StatusInstance::Field::given: return Value::of_number(applied.given);
    case StatusInstance::Field::cause: return Value::of_event(applied.cause);
    default: return applied.value;
    }
}

void Evaluator::give(const Node& node) {
    StatusInstance applied{{node.index}, eval_as(node.operands[0], {Sort::thing}).thing()};
    const Node* source = gift_part(node, GiftPart::source);
    applied.source = source != nullptr ? eval_as(*source, {Sort::thing}) : Value(scope_->actor());
    if (const Node* value = gift_part(node, GiftPart::value)) {
        if (applied.value = eval(*value); applied.value.kind() >= Kind::list) {
            fail(*value, "The value of a status cannot be a list, or another instance.");
        }
    }
    applied.given = state_.now;
    applied.cause = owner_;
    set_lapse(node, applied);
    if (!halted_) {
        budget_.spend(state_.facts.get(state_.facts.statuses_of(applied.bearer)).value.list().size());
        state_.facts.give(applied.to_value(), owner_);
    }
}

void Evaluator::set_lapse(const Node& node, StatusInstance& applied) {
    const auto as_minute = [](std::int64_t minute) {
        return static_cast<Minute>(std::clamp<std::int64_t>(minute, 0, never));
    };
    const Node* until = gift_part(node, GiftPart::until);
    const Node* from_day = gift_part(node, GiftPart::from_day);
    const std::int64_t today = world_.date(state_.now).day;
    const std::int64_t day =
        from_day != nullptr ? std::max<std::int64_t>(to_minutes(eval_number(*from_day)), today) : today;
    applied.phase = until != nullptr ? PhaseId{until->index} : PhaseId();
    // No day beyond this is ever reached, and the products below stay small.
    const bool is_reached = day - 1 <= never / world_.day_length();
    if (const Node* minutes = gift_part(node, GiftPart::minutes)) {
        applied.until = as_minute(std::int64_t{state_.now} + std::max(to_minutes(eval_number(*minutes)), 1) - 1);
    } else if (const Node* turn = gift_part(node, GiftPart::turn)) {
        applied.turn = eval_as(*turn, {Sort::thing}).thing();
        applied.until = is_reached ? as_minute((day - 1) * world_.day_length()) : never;
        if (!halted_ && !world_.actors().contains(applied.turn) && !world_.stages().contains(applied.turn)) {
            fail(*turn, fmt::format("{} takes no turn: that needs an actor, or a stage for whoever is there.",
                                    world_.things[applied.turn].name));
        }
    } else if (applied.phase && is_reached) {
        const std::int64_t last = world_.start_of(applied.phase, day) + world_.phases[applied.phase].minutes - 1;
        applied.until = as_minute(last < state_.now ? last + world_.day_length() : last);
    }
}

void Evaluator::remove(const Node& node) {
    if (const Value instance = eval_as(node.operands[0], {Sort::instance}); !halted_) {
        budget_.spend(
            state_.facts.get(state_.facts.statuses_of(StatusInstance::of(instance).bearer)).value.list().size());
        state_.facts.remove(instance, owner_);
    }
}

} // namespace dramaturg
