#include "core/engine/urges.h"

namespace dramaturg {
namespace {

/// Finds what an urge comes to for one actor, if that can never change, as `if subject == @ann and … else 0` cannot
/// for anybody else. It has its own budget, so that whether a limit is reached does not depend on when it was asked.
class SteadyUrge {
public:
    SteadyUrge(Engine& engine, ThingId actor)
        : world_(engine.world), budget_(world_, engine.budget.limits()),
          eval_({world_, engine.state, engine.luck, budget_}), cast_{Value(actor)} {}

    std::optional<double> of(VerbId verb) {
        scope_ = {.verb = verb, .cast = cast_};
        urge_ = world_.verbs[verb].urge;
        if (world_.scripts[urge_].unchanging) {
            return eval_.number(urge_, scope_);
        }
        const Value weight = settle(world_.scripts[urge_].root);
        return weight.is(Value::Kind::number) ? std::optional(weight.number()) : std::nullopt;
    }

private:
    [[nodiscard]] bool is_fixed(const Node& node) const {
        const OpKind kind = info_of(node.op).kind;
        return (node.op == Op::constant || node.op == Op::socket || kind == OpKind::logic ||
                kind == OpKind::comparison || kind == OpKind::arithmetic ||
                (node.op == Op::member && node.trait && world_.traits[node.trait].fixed)) &&
               std::ranges::all_of(node.operands, [this](const Node& operand) { return is_fixed(operand); });
    }

    /// None if it may change.
    Value settle(const Node& node) {
        if (is_fixed(node)) {
            return eval_.value(urge_, node, scope_).value_or(Value());
        }
        if (node.op != Op::choice && node.op != Op::both && node.op != Op::either) {
            return {};
        }
        for (const Node& operand : node.operands) {
            Value found = settle(operand);
            if (!found.is(Value::Kind::flag)) {
                break;
            }
            if (node.op == Op::choice) {
                return settle(node.operands[found.flag() ? 1 : 2]);
            }
            if (found.flag() == (node.op == Op::either)) {
                return found;
            }
        }
        return {};
    }

    const World& world_;
    Budget budget_;
    Evaluator eval_;
    std::array<Value, 1> cast_;
    Scope scope_;
    ScriptId urge_;
};

std::span<const std::optional<double>> steady_urges(Engine& engine, ThingId actor) {
    std::vector<std::optional<double>>& weights = engine.steady_urges[actor.index];
    if (weights.size() < engine.world.urges.size()) {
        SteadyUrge steady(engine, actor);
        weights.clear();
        std::ranges::transform(engine.world.urges, std::back_inserter(weights),
                               [&](VerbId id) { return steady.of(id); });
    }
    return weights;
}

} // namespace

Few<Impulse> weigh_urges(Engine& engine, ThingId actor) {
    Few<Impulse> urges;
    const std::array cast{Value(actor)};
    Scope scope{.cast = cast};
    auto next = steady_urges(engine, actor).begin();
    for (const VerbId id : engine.world.urges) {
        const std::optional<double>& steady = *next++;
        scope.verb = id;
        if (engine.explains) {
            engine.tell(&Observer::scoring, engine.world.verbs[id].urge, scope);
        }
        if (const double weight = steady ? *steady : engine.eval.number(engine.world.verbs[id].urge, scope).value_or(0);
            weight > 0) {
            urges.push_back({id, weight});
        }
    }
    return urges;
}

} // namespace dramaturg
