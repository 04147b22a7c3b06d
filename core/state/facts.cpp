#include "core/state/facts.h"

namespace dramaturg {

Facts::Facts(const World& world) : world_(&world), rosters_(world.all(Sort::stage).size()) {
    for (const TraitId id : ids_between<Trait>(0, field::name.index)) {
        field_columns_[id.index] = world.traits[id].column - world.traits[id].things.first;
    }
    cells_.reserve(world.starting_values.size());
    for (const Value& value : world.starting_values) {
        cells_.push_back({value});
        heap_bytes_ += value.heap_bytes();
    }
    for (const ThingId actor : world.actors().ids()) {
        roster(stage_of(actor)).push_back(actor);
    }
}

Fact Facts::get(const FactId& fact) const {
    if (fact.trait) {
        const Trait& trait = world_->traits[fact.trait];
        return trait.fixed ? Fact{world_->fixed_values[trait.cell(fact.thing)]} : cells_[trait.cell(fact.thing)];
    }
    if (const auto written = relations_.find(fact.pairing()); written != relations_.end()) {
        return written->second;
    }
    if (const auto given = world_->starting_relations.find(fact.pairing()); given != world_->starting_relations.end()) {
        return {given->second};
    }
    const Relation& relation = world_->relations[fact.relation];
    const bool is_plain_to_see = relation.kind == Relation::Kind::belief && world_->traits[relation.trait].visible;
    return is_plain_to_see ? get(FactId::of(relation.trait, fact.other)) : Fact{relation.initial};
}

ThingId Facts::whereabouts(ThingId thing) const {
    switch (thing ? world_->things[thing].kind : Sort::none) {
    case Sort::actor: return stage_of(thing);
    case Sort::prop: return stage_of(carrier(thing) ? carrier(thing) : thing);
    case Sort::stage: return thing;
    default: return world_->nowhere();
    }
}

void Facts::write(const FactId& fact, Value value, Page owner) {
    Fact before = get(fact);
    // A belief that has been written no longer follows the truth, even if it agrees with it.
    const bool fixes_belief = fact.relation && world_->relations[fact.relation].kind == Relation::Kind::belief &&
                              !relations_.contains(fact.pairing());
    if (before.value != value || fixes_belief) {
        const std::size_t written = relations_.size();
        store(fact, {value, owner != 0 ? owner : before.changed_by});
        journal_.push_back({fact, std::move(before), std::move(value), relations_.size() > written});
    }
}

void Facts::inscribe(ThingId prop, Page page, Page owner) {
    std::vector<Value> events = get(inscriptions_of(prop)).value.list();
    if (std::ranges::count(events, page, &Value::page) == 0) {
        events.push_back(Value::of_event(page));
        write(inscriptions_of(prop), Value::of_list(std::move(events)), owner);
    }
}

void Facts::give(const Value& instance, Page owner) {
    const FactId fact = statuses_of(Affix::of(instance).bearer);
    std::vector<Value> instances = get(fact).value.list();
    instances.push_back(instance);
    write(fact, Value::of_list(std::move(instances)), owner);
}

void Facts::remove(const Value& instance, Page owner) {
    const FactId fact = statuses_of(Affix::of(instance).bearer);
    std::vector<Value> instances = get(fact).value.list();
    if (const auto found = std::ranges::find(instances, instance); found != instances.end()) {
        instances.erase(found);
        write(fact, Value::of_list(std::move(instances)), owner);
    }
}

void Facts::roll_back(std::size_t kept) {
    for (; journal_.size() > kept; journal_.pop_back()) {
        Change& change = journal_.back();
        store(change.fact, change.is_first ? Fact() : std::move(change.before));
        if (change.is_first) {
            relations_.erase(change.fact.pairing());
        }
    }
}

void Facts::store(const FactId& id, Fact fact) {
    Fact& cell = id.trait ? cells_[world_->traits[id.trait].cell(id.thing)] : relations_[id.pairing()];
    if (id.trait == field::stage && world_->actors().contains(id.thing)) {
        std::erase(roster(cell.value.thing()), id.thing);
        std::vector<ThingId>& joined = roster(fact.value.thing());
        joined.insert(std::ranges::lower_bound(joined, id.thing), id.thing);
    }
    heap_bytes_ = heap_bytes_ + fact.value.heap_bytes() - cell.value.heap_bytes();
    cell = std::move(fact);
}

std::size_t Facts::bytes() const {
    constexpr std::size_t bytes_a_relation = 96;
    return (cells_.size() * sizeof(Fact)) + (relations_.size() * bytes_a_relation) + heap_bytes_;
}

} // namespace dramaturg
