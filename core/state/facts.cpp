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
    const auto given = world_->starting_relations.find(fact.pairing());
    return {given != world_->starting_relations.end() ? given->second : world_->relations[fact.relation].initial};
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
    if (before.value != value) {
        store(fact, {value, owner != 0 ? owner : before.changed_by});
        journal_.push_back({fact, std::move(before), std::move(value)});
    }
}

void Facts::roll_back(std::size_t kept) {
    for (; journal_.size() > kept; journal_.pop_back()) {
        store(journal_.back().fact, std::move(journal_.back().before));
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
