#include "core/eval/execution.h"
#include "core/eval/expressions.h"

#include <fmt/core.h>

// The statements that give and remove statuses.
namespace dramaturg {
namespace {

const Node* gift_part(const Node& gift, GiftPart part) {
    const Node& node = gift.operands[static_cast<std::size_t>(part)];
    return node.op == Op::absent ? nullptr : &node;
}

void set_lapse(Execution& eval, const Node& node, StatusInstance& applied) {
    const auto as_minute = [](std::int64_t minute) {
        return static_cast<Minute>(std::clamp<std::int64_t>(minute, 0, never));
    };
    const Node* until = gift_part(node, GiftPart::until);
    const Node* from_day = gift_part(node, GiftPart::from_day);
    const std::int64_t today = eval.world.date(eval.now).day;
    const std::int64_t day =
        from_day != nullptr ? std::max<std::int64_t>(to_minutes(eval.number(*from_day)), today) : today;
    applied.phase = until != nullptr ? PhaseId{until->index} : PhaseId();
    // No day beyond this is ever reached, and the products below stay small.
    const bool is_reached = day - 1 <= never / eval.world.day_length();
    if (const Node* minutes = gift_part(node, GiftPart::minutes)) {
        applied.until = as_minute(std::int64_t{eval.now} + std::max(to_minutes(eval.number(*minutes)), 1) - 1);
    } else if (const Node* turn = gift_part(node, GiftPart::turn)) {
        applied.turn = eval.as(*turn, {Sort::thing}).thing();
        applied.until = is_reached ? as_minute((day - 1) * eval.world.day_length()) : never;
        if (!eval.halted && !eval.world.actors().contains(applied.turn) &&
            !eval.world.stages().contains(applied.turn)) {
            eval.fail(*turn, fmt::format("{} takes no turn: that needs an actor, or a stage for whoever is there.",
                                         eval.world.things[applied.turn].name));
        }
    } else if (applied.phase && is_reached) {
        const std::int64_t last =
            eval.world.start_of(applied.phase, day) + eval.world.phases[applied.phase].minutes - 1;
        applied.until = as_minute(last < eval.now ? last + eval.world.day_length() : last);
    }
}

} // namespace

void give(Execution& eval, const Node& node) {
    StatusInstance applied{{node.index}, eval.as(node.operands[0], {Sort::thing}).thing()};
    const Node* source = gift_part(node, GiftPart::source);
    applied.source = source != nullptr ? eval.as(*source, {Sort::thing}) : Value(eval.scope->actor());
    if (const Node* value = gift_part(node, GiftPart::value)) {
        if (applied.value = eval.value(*value); applied.value.kind() >= Value::Kind::list) {
            eval.fail(*value, "The value of a status cannot be a list, or another instance.");
        }
    }
    applied.given = eval.now;
    applied.cause = eval.owner;
    set_lapse(eval, node, applied);
    if (!eval.halted) {
        eval.facts.give(applied.to_value(), eval.owner);
    }
}

void remove(Execution& eval, const Node& node) {
    if (const Value instance = eval.as(node.operands[0], {Sort::instance}); !eval.halted) {
        eval.facts.remove(instance, eval.owner);
    }
}

} // namespace dramaturg
