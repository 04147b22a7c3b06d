#include "core/planner/readings.h"

#include "core/syntax/hash.h"

#include <bit>

namespace dramaturg {
namespace {

/// Of an instance of a status, the minutes do not count.
std::uint64_t digest_of(const Value& value) {
    switch (value.kind()) {
    case Value::Kind::number: return std::bit_cast<std::uint64_t>(value.number());
    case Value::Kind::text: return hash_name(value.text());
    case Value::Kind::instance: {
        const StatusInstance instance = StatusInstance::of(value);
        return fold(fold(fold(instance.status.index, digest_of(instance.value)), digest_of(instance.source)),
                    instance.until == never ? 1 : 0);
    }
    case Value::Kind::list: {
        std::uint64_t digest = 0;
        std::ranges::for_each(value.list(), [&](const Value& item) { digest = fold(digest + 1, digest_of(item)); });
        return digest;
    }
    default: return fold(static_cast<std::uint64_t>(value.kind()), value.index());
    }
}

/// Knowledge and the history go by how many events they have. Whatever gauges ask of those is in their values.
std::uint64_t digest_of(const Quantity& quantity, const Engine& engine) {
    const State& state = engine.state;
    const FactId& fact = quantity.fact;
    const auto those = [&](ThingRange all) {
        return (fact.thing ? ThingRange{fact.thing.index, fact.thing.index + 1} : all).ids();
    };
    std::uint64_t digest = 0;
    if (quantity.kind == Quantity::Kind::history) {
        digest = quantity.verb ? state.knowledge.events(quantity.verb).size() : state.history.size();
    } else if (quantity.kind == Quantity::Kind::knowledge) {
        for (const ThingId actor : those(engine.world.actors())) {
            digest = fold(digest, engine.world.is_actor(actor)
                                      ? state.knowledge.memories(state.history, actor, quantity.verb).size()
                                      : 0);
        }
    } else if (fact.trait) {
        const ThingRange owners = engine.world.traits[fact.trait].things;
        for (const ThingId thing : those(owners)) {
            digest = fold(digest, owners.contains(thing) ? digest_of(state.facts.get(fact.trait, thing)) : 0);
        }
    }
    return digest;
}

} // namespace

Readings::Readings(const Task& task, std::span<const Gauge> gauges, Effort& effort)
    : task_(task), gauges_(gauges), effort_(effort), values_(task.variables.size()), is_unsure_(task.variables.size()),
      answers_(task.formulas.size() * 2) {
    for (const Fluent& variable : task.variables) {
        if (variable.role == Fluent::Role::gauge) {
            std::ranges::transform(gauges[variable.gauge].influences, std::inserter(quantities_, quantities_.end()),
                                   &Influence::quantity);
        }
    }
    for (const Quantity& quantity : quantities_) {
        relations_.insert(quantity.fact.relation);
    }
    relations_.erase(RelationId());
}

void Readings::take(Engine& engine, std::span<const std::uint32_t> marks) {
    constexpr std::uint64_t work_of_a_reading = 60;
    effort_.spend(values_.size() * work_of_a_reading);
    ++round_;
    const auto quiet = engine.eval.quietly();
    engine.budget.start_minute();
    for (std::size_t place = 0; place < values_.size(); ++place) {
        const Fluent& variable = task_.variables[place];
        values_[place] = 0;
        if (variable.role == Fluent::Role::fact) {
            // A reaction may have given it a value that no action does.
            const auto found = std::ranges::find(variable.values, engine.state.facts.get(variable.fact).value);
            is_unsure_[place] = found == variable.values.end();
            values_[place] = is_unsure_[place] ? 0 : static_cast<std::uint32_t>(found - variable.values.begin());
        } else if (variable.role == Fluent::Role::gauge) {
            const Gauge& gauge = gauges_[variable.gauge];
            const bool holds = gauge.holds(engine);
            is_unsure_[place] = gauge.is_free || gauge.at_rest == !holds;
            values_[place] = variable.values[0].flag() == holds ? 0 : 1;
        }
    }
    std::ranges::for_each(marks, [this](std::uint32_t mark) { values_[mark] = 1; });
}

bool Readings::may_hold(Formula formula) {
    const Formulas::Node& node = task_.formulas[formula];
    if (node.kind == Formulas::Kind::atom) {
        return is_unsure_[node.atom.variable] ||
               (values_[node.atom.variable] == node.atom.value) != formula.is_negated();
    }
    if (node.kind == Formulas::Kind::rule) {
        return true;
    }
    if (answers_[formula.code] >> 1U != round_) {
        const bool may = formula.is_negated()
                             ? std::ranges::any_of(node.parts, [this](Formula part) { return may_hold(!part); })
                             : std::ranges::all_of(node.parts, [this](Formula part) { return may_hold(part); });
        answers_[formula.code] = (round_ << 1U) | (may ? 1U : 0U);
    }
    return (answers_[formula.code] & 1U) != 0;
}

std::uint64_t Readings::digest(Engine& engine) const {
    std::uint64_t digest = engine.state.ending ? 1 : 0;
    std::ranges::for_each(values_, [&](std::uint32_t value) { digest = fold(digest, value); });
    std::ranges::for_each(quantities_, [&](const Quantity& one) { digest = fold(digest, digest_of(one, engine)); });
    // They come in no order.
    for (const auto& [pairing, value] :
         relations_.empty() ? std::vector<std::pair<Pairing, Value>>() : engine.state.facts.written_relations()) {
        digest += relations_.contains(pairing.relation) ? fold(PairingHash()(pairing), digest_of(value)) : 0;
    }
    return digest;
}

} // namespace dramaturg
