#include "core/state/facts.h"

namespace dramaturg {

Facts::Facts(const World& world)
    : world_(&world), grids_(world.relations.size()), rosters_(world.all(Sort::stage).size()),
      revisions_(world.traits.size() + world.relations.size()) {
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
    const auto [value, changed_by] = find(fact.pairing());
    return {*value, changed_by};
}

[[gnu::noinline]] std::pair<const Value*, Page> Facts::find_elsewhere(Pairing pairing) const {
    if (const auto written = relations_.find(pairing); written != relations_.end()) {
        return {&written->second.value, written->second.changed_by};
    }
    if (const auto given = world_->starting_relations.find(pairing); given != world_->starting_relations.end()) {
        return {&given->second, 0};
    }
    const Relation& relation = world_->relations[pairing.relation];
    if (relation.kind != Relation::Kind::belief || !world_->traits[relation.trait].visible) {
        return {&relation.initial, 0};
    }
    const Trait& trait = world_->traits[relation.trait];
    return {&get(relation.trait, pairing.to), trait.fixed ? 0 : cell(trait, pairing.to).changed_by};
}

Fact* Facts::find_stored(const FactId& fact) {
    if (fact.trait) {
        return &cells_[world_->traits[fact.trait].cell(fact.thing)];
    }
    if (const Grid& grid = world_->relations[fact.relation].grid; grid.holds(fact.thing, fact.other)) {
        auto& cells = grids_[fact.relation.index];
        std::optional<Fact>* cell = cells.empty() ? nullptr : &cells[grid.cell(fact.thing, fact.other)];
        return cell != nullptr && *cell ? &**cell : nullptr;
    }
    const auto found = relations_.find(fact.pairing());
    return found == relations_.end() ? nullptr : &found->second;
}

Fact& Facts::place_for(Pairing pairing) {
    const Grid& grid = world_->relations[pairing.relation].grid;
    if (!grid.holds(pairing.from, pairing.to)) {
        return relations_[pairing];
    }
    auto& cells = grids_[pairing.relation.index];
    if (cells.empty()) {
        cells.resize(grid.starting.size());
        heap_bytes_ += std::span(cells).size_bytes();
    }
    std::optional<Fact>& cell = cells[grid.cell(pairing.from, pairing.to)];
    return cell ? *cell : cell.emplace();
}

void Facts::forget(Pairing pairing) {
    if (const Grid& grid = world_->relations[pairing.relation].grid; grid.holds(pairing.from, pairing.to)) {
        grids_[pairing.relation.index][grid.cell(pairing.from, pairing.to)].reset();
    }
    relations_.erase(pairing);
}

std::vector<std::pair<Pairing, Value>> Facts::written_relations() const {
    std::vector<std::pair<Pairing, Value>> written;
    for (const auto& [pairing, fact] : relations_) {
        written.emplace_back(pairing, fact.value);
    }
    for (const RelationId id : world_->relations.ids()) {
        const Grid& grid = world_->relations[id].grid;
        for (std::uint32_t place = 0; place < grids_[id.index].size(); ++place) {
            if (const std::optional<Fact>& cell = grids_[id.index][place]) {
                const Pairing pairing{id,
                                      {grid.rows.first + (place / grid.columns.size())},
                                      {grid.columns.first + (place % grid.columns.size())}};
                written.emplace_back(pairing, cell->value);
            }
        }
    }
    return written;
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
    Fact* const stored = find_stored(fact);
    Fact before = stored != nullptr ? *stored : get(fact);
    // A belief that has been written no longer follows the truth, even if it agrees with it.
    if (before.value != value ||
        (stored == nullptr && world_->relations[fact.relation].kind == Relation::Kind::belief)) {
        store(fact, stored != nullptr ? *stored : place_for(fact.pairing()),
              {value, owner != 0 ? owner : before.changed_by});
        journal_.push_back({fact, std::move(before), std::move(value), stored == nullptr});
    }
}

void Facts::restore(const FactId& id, Fact fact) {
    Fact* const stored = find_stored(id);
    store(id, stored != nullptr ? *stored : place_for(id.pairing()), std::move(fact));
}

void Facts::inscribe(ThingId prop, Page page, Page owner) {
    std::vector<Value> events = get(inscriptions_of(prop)).value.list();
    if (std::ranges::count(events, page, &Value::page) == 0) {
        events.push_back(Value::of_event(page));
        write(inscriptions_of(prop), Value::of_list(std::move(events)), owner);
    }
}

void Facts::give(const Value& instance, Page owner) {
    const FactId fact = statuses_of(StatusInstance::of(instance).bearer);
    std::vector<Value> instances = get(fact).value.list();
    instances.push_back(instance);
    write(fact, Value::of_list(std::move(instances)), owner);
}

void Facts::remove(const Value& instance, Page owner) {
    const FactId fact = statuses_of(StatusInstance::of(instance).bearer);
    std::vector<Value> instances = get(fact).value.list();
    if (const auto found = std::ranges::find(instances, instance); found != instances.end()) {
        instances.erase(found);
        write(fact, Value::of_list(std::move(instances)), owner);
    }
}

void Facts::roll_back(std::size_t kept) {
    for (; journal_.size() > kept; journal_.pop_back()) {
        Change& change = journal_.back();
        store(change.fact, *find_stored(change.fact), change.is_first ? Fact() : std::move(change.before));
        if (change.is_first) {
            forget(change.fact.pairing());
        }
    }
}

void Facts::store(const FactId& id, Fact& cell, Fact fact) {
    if (id.trait == field::stage && world_->actors().contains(id.thing)) {
        std::erase(roster(cell.value.thing()), id.thing);
        std::vector<ThingId>& joined = roster(fact.value.thing());
        joined.insert(std::ranges::lower_bound(joined, id.thing), id.thing);
    }
    ++revisions_[id.trait ? id.trait.index : world_->traits.size() + id.relation.index];
    heap_bytes_ = heap_bytes_ + fact.value.heap_bytes() - cell.value.heap_bytes();
    cell = std::move(fact);
}

std::uint64_t Facts::revision(const FactId& fact) const {
    if (fact.trait) {
        return revisions_[fact.trait.index];
    }
    const Relation& relation = world_->relations[fact.relation];
    return revisions_[world_->traits.size() + fact.relation.index] +
           (relation.kind == Relation::Kind::belief ? revisions_[relation.trait.index] : 0);
}

std::size_t Facts::bytes() const {
    constexpr std::size_t bytes_a_relation = 96;
    return (cells_.size() * sizeof(Fact)) + (relations_.size() * bytes_a_relation) + heap_bytes_;
}

} // namespace dramaturg
