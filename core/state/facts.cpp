#include "core/state/facts.h"

namespace dramaturg {

void Change::undo_in(std::vector<Value>& instances) const {
    if (after.is_none()) {
        instances.insert(instances.begin() + place, before.value);
    } else {
        instances.erase(instances.begin() + place);
    }
}

Facts::Facts(const World& world)
    : world_(&world), grids_(world.relations.size()), standings_(world.things.size()),
      rosters_(world.all(Sort::stage).size()), revisions_(world.traits.size() + world.relations.size()) {
    for (const TraitId id : ids_between<Trait>(0, field::name.index)) {
        field_columns_[id.index] = world.traits[id].column - world.traits[id].things.first;
    }
    cells_.reserve(world.starting_values.size());
    for (const Value& value : world.starting_values) {
        cells_.push_back({value});
        heap_bytes_ += value.heap_bytes();
    }
    for (const ThingId thing : world.traits[field::stage].things.ids()) {
        note_standing(thing);
    }
    for (const ThingId actor : world.actors().ids()) {
        enrol(actor);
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

void Facts::write_number(TraitId id, ThingId thing, double number, Page owner) {
    Fact& cell = cells_[world_->traits[id].cell(thing)];
    if (const auto [old, changed_by] = std::pair(cell.value.number(), cell.changed_by); old != number) {
        cell.value.replace_number(number);
        cell.changed_by = owner != 0 ? owner : changed_by;
        note_change(FactId::of(id, thing));
        journal_.push_back({FactId::of(id, thing), {Value::of_number(old), changed_by}, Value::of_number(number)});
    }
}

void Facts::keep(TraitId trait, ThingId thing, Value value) {
    cells_[world_->traits[trait].cell(thing)].value = std::move(value);
    note_kept(trait, thing);
    if (trait <= field::spying_on) {
        note_standing(thing);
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
    const bool is_first = find_stored(fact) == nullptr;
    if (is_first) {
        restore(fact, get(fact));
    }
    Fact& cell = *find_stored(fact);
    std::vector<Value>& instances = cell.value.edit_list();
    journal_.push_back({fact, {{}, cell.changed_by}, instance, is_first, static_cast<std::uint32_t>(instances.size())});
    instances.push_back(instance);
    cell.changed_by = owner != 0 ? owner : cell.changed_by;
    count_instance(fact.thing, instance, 1);
}

void Facts::remove(const Value& instance, Page owner) {
    const auto given = [](const Value& one) { return StatusInstance::of(one).given; };
    const FactId fact = statuses_of(StatusInstance::of(instance).bearer);
    Fact* const cell = find_stored(fact);
    if (cell == nullptr) {
        return;
    }
    const std::vector<Value>& borne = cell->value.list();
    const auto coeval = std::ranges::equal_range(borne, given(instance), {}, given);
    if (const auto found = std::ranges::find(coeval, instance); found != coeval.end()) {
        const auto place = static_cast<std::uint32_t>(found - borne.begin());
        journal_.push_back({fact, {*found, cell->changed_by}, {}, false, place});
        std::vector<Value>& instances = cell->value.edit_list();
        instances.erase(instances.begin() + place);
        cell->changed_by = owner != 0 ? owner : cell->changed_by;
        count_instance(fact.thing, journal_.back().before.value, -1);
    }
}

void Facts::count_instance(ThingId bearer, const Value& instance, int step) {
    borne_[borne_key(bearer, StatusInstance::status_of(instance))] += step;
    heap_bytes_ += step * (sizeof(Value) + instance.heap_bytes());
    note_change(statuses_of(bearer));
}

void Facts::fade(TraitId id) {
    const Trait& trait = world_->traits[id];
    const auto [initial, share] = std::pair(trait.initial.number(), trait.fades);
    for (Fact& cell : std::span(cells_).subspan(trait.column, trait.things.size())) {
        if (cell.value.bits() != std::bit_cast<std::uint64_t>(initial)) {
            const double faded = cell.value.number() + ((initial - cell.value.number()) * share);
            cell.value.replace_number(std::isfinite(faded) ? faded : initial);
        }
    }
    ++revisions_[id.index];
    clock_.sweep(Footprint::bit_of(id));
    if (trait.visible && trait.belief) {
        clock_.sweep(Footprint::bit_of(trait.belief));
    }
}

void Facts::roll_back(std::size_t kept) {
    for (; journal_.size() > kept; journal_.pop_back()) {
        Change& change = journal_.back();
        Fact& cell = *find_stored(change.fact);
        if (change.is_first) {
            store(change.fact, cell, {});
            forget(change.fact.pairing());
        } else if (change.fact.relation && change.fact.relation == world_->borne) {
            const bool was_given = !change.after.is_none();
            change.undo_in(cell.value.edit_list());
            cell.changed_by = change.before.changed_by;
            count_instance(change.fact.thing, was_given ? change.after : change.before.value, was_given ? -1 : 1);
        } else {
            store(change.fact, cell, std::move(change.before));
        }
    }
}

void Facts::store(const FactId& id, Fact& cell, Fact fact) {
    note_change(id);
    heap_bytes_ = heap_bytes_ + fact.value.heap_bytes() - cell.value.heap_bytes();
    if (id.trait.index < field::count) {
        store_field(id, cell, std::move(fact));
        return;
    }
    if (id.relation && id.relation == world_->borne) [[unlikely]] {
        for (const auto& [list, step] : {std::pair(&cell.value, -1), std::pair(&fact.value, 1)}) {
            for (const Value& instance : list->is_none() ? std::span<const Value>() : list->list()) {
                borne_[borne_key(id.thing, StatusInstance::status_of(instance))] += step;
            }
        }
    }
    cell = std::move(fact);
}

[[gnu::noinline]] void Facts::store_field(const FactId& id, Fact& cell, Fact fact) {
    const TraitId trait = id.trait;
    if (trait == field::active || trait == field::conscious || trait == field::spying_on || trait == field::in_play ||
        trait == field::open) {
        clock_.sweep(Footprint::presence);
    }
    const bool moves = trait <= field::conscious && world_->actors().contains(id.thing);
    if (moves) {
        strike_off(id.thing);
    }
    cell = std::move(fact);
    if (trait <= field::spying_on) {
        note_standing(id.thing);
    }
    if (moves) {
        enrol(id.thing);
    }
}

void Facts::note_standing(ThingId thing) {
    Standing& standing = standings_[thing.index];
    standing.stage = get(field::stage, thing).thing();
    if (world_->is_actor(thing)) {
        standing.free_from = static_cast<Minute>(get(field::occupied_until, thing).number());
        standing.is_awake = is(field::active, thing) && is(field::conscious, thing);
        standing.is_in_sight = is(field::active, thing) && get(field::spying_on, thing).is_none();
    }
}

[[gnu::always_inline]] inline void Facts::note_change(const FactId& id) {
    if (!id.trait) {
        ++revisions_[world_->traits.size() + id.relation.index];
        clock_.stamp(Footprint::bit_of(id.relation), id.thing);
        return;
    }
    const Trait& trait = world_->traits[id.trait];
    ++revisions_[id.trait.index];
    clock_.stamp(Footprint::bit_of(id.trait), id.thing);
    if (trait.fades != 0) {
        clock_.stamp(Footprint::unfaded_bit_of(id.trait), id.thing);
    }
    if (trait.visible && trait.belief) {
        clock_.sweep(Footprint::bit_of(trait.belief));
    }
}

void Facts::enrol(ThingId actor) {
    Roster& joined = roster(stage_of(actor));
    if (!is_awake(actor) && !joined.awake) {
        joined.awake = joined.all.things();
    }
    joined.all.insert(*world_, actor);
    if (is_awake(actor) && joined.awake) {
        joined.awake->insert(std::ranges::lower_bound(*joined.awake, actor), actor);
    }
    clock_.stamp(Footprint::bit_of(field::stage), stage_of(actor));
}

void Facts::strike_off(ThingId actor) {
    Roster& left = roster(stage_of(actor));
    left.all.erase(actor);
    if (left.awake) {
        std::erase(*left.awake, actor);
    }
    clock_.stamp(Footprint::bit_of(field::stage), stage_of(actor));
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
