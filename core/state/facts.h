#pragma once

#include "core/state/fact_clock.h"
#include "core/state/lineup.h"

#include <span>

namespace dramaturg {

/// One trait of one thing, or, if `trait` is empty, one value of a relation.
struct FactId {
    TraitId trait;
    RelationId relation;
    ThingId thing;
    ThingId other;

    static FactId of(TraitId trait, ThingId thing) { return {trait, {}, thing, {}}; }
    static FactId of(Pairing pairing) { return {{}, pairing.relation, pairing.from, pairing.to}; }
    [[nodiscard]] Pairing pairing() const { return {relation, thing, other}; }
    friend auto operator<=>(const FactId&, const FactId&) = default;
};

struct Fact {
    Value value;
    /// The last event that changed it, or 0.
    Page changed_by = 0;
};

/// That of a thing's statuses holds not their list, which may be long, but the one instance: `after` if it was given,
/// and `before` if it was taken.
struct Change {
    FactId fact;
    Fact before;
    Value after;
    /// Whether it is a relation's value that had never been written.
    bool is_first = false;
    /// The instance's place in that list.
    std::uint32_t place = 0;

    /// For statuses: puts their list as it was before.
    void undo_in(std::vector<Value>& instances) const;
};

/// Every trait, field and relation as it is now.
class Facts {
public:
    explicit Facts(const World& world);

    [[nodiscard]] const Value& get(TraitId id, ThingId thing) const {
        if (id < field::name) {
            return cells_[field_columns_[id.index] + thing.index].value;
        }
        const Trait& trait = world_->traits[id];
        return trait.fixed ? world_->fixed_values[trait.cell(thing)] : cells_[trait.cell(thing)].value;
    }
    /// For a trait that is not fixed.
    [[nodiscard]] const Fact& cell(const Trait& trait, ThingId thing) const { return cells_[trait.cell(thing)]; }
    [[nodiscard]] Fact get(const FactId& fact) const;
    /// A relation's value where it lies, and the last event that changed it.
    [[nodiscard]] std::pair<const Value*, Page> find(Pairing pairing) const;

    [[nodiscard]] bool is(TraitId flag, ThingId thing) const { return get(flag, thing).flag(); }
    /// Active and conscious.
    [[nodiscard]] bool is_awake(ThingId actor) const { return standings_[actor.index].is_awake; }
    /// Active, and not spying.
    [[nodiscard]] bool is_in_sight(ThingId actor) const { return standings_[actor.index].is_in_sight; }
    /// Of an actor or a prop.
    [[nodiscard]] ThingId stage_of(ThingId thing) const { return standings_[thing.index].stage; }
    [[nodiscard]] Minute free_from(ThingId actor) const { return standings_[actor.index].free_from; }
    /// Who has a prop with them, if anyone does.
    [[nodiscard]] ThingId carrier(ThingId prop) const {
        return is(field::carried, prop) ? get(field::owner, prop).thing() : ThingId();
    }
    /// The stage that an actor or prop is on; a stage is on itself, and anything else is nowhere.
    [[nodiscard]] ThingId whereabouts(ThingId thing) const;
    /// Every actor on a stage, inactive ones too, in priority order. Fate is on none.
    [[nodiscard]] std::span<const ThingId> actors_on(ThingId stage) const { return lineup_on(stage).things(); }
    [[nodiscard]] const Lineup& lineup_on(ThingId stage) const {
        return rosters_[stage.index - world_->nowhere().index].all;
    }
    [[nodiscard]] std::span<const ThingId> awake_on(ThingId stage) const {
        const Roster& roster = rosters_[stage.index - world_->nowhere().index];
        return roster.awake ? *roster.awake : roster.all.things();
    }
    /// The fact that holds the list of the events inscribed on a prop.
    [[nodiscard]] FactId inscriptions_of(ThingId prop) const {
        return FactId::of({world_->inscriptions, prop, world_->itself()});
    }
    /// The fact that holds the list of the instances of statuses on a thing. The world must have statuses.
    [[nodiscard]] FactId statuses_of(ThingId thing) const {
        return FactId::of({world_->borne, thing, world_->itself()});
    }
    /// How many of those are of one status.
    [[nodiscard]] std::uint32_t count_borne(ThingId thing, WordId status) const {
        const auto found = borne_.find(borne_key(thing, status));
        return found == borne_.end() ? 0 : found->second;
    }
    /// The values of relations that have been written since the start.
    [[nodiscard]] std::vector<std::pair<Pairing, Value>> written_relations() const;

    /// Writes a fact on behalf of an event, or of none with `owner` 0, and enters the change in the journal.
    void write(const FactId& fact, Value value, Page owner);
    /// The same for a trait that is not built in, and holds a number.
    void write_number(TraitId id, ThingId thing, double number, Page owner);
    /// Adds an event to a prop's inscriptions, unless it is among them.
    void inscribe(ThingId prop, Page page, Page owner);
    void give(const Value& instance, Page owner);
    /// Does nothing if it has gone already.
    void remove(const Value& instance, Page owner);
    // These three are the engine's own bookkeeping, which is no event's doing and is never undone.
    void keep(TraitId trait, ThingId thing, Value value);
    void occupy(ThingId actor, Minute until) {
        cells_[field_columns_[field::occupied_until.index] + actor.index].value.replace_number(until);
        standings_[actor.index].free_from = until;
        note_kept(field::occupied_until, actor);
    }
    void hand_stage_to(ThingId stage, ThingId actor) {
        cells_[field_columns_[field::owner.index] + stage.index].value = Value(Value::Kind::thing, actor.index);
        note_kept(field::owner, stage);
    }
    /// Takes every value of a trait one minute nearer to its default.
    void fade(TraitId id);
    /// Puts a fact as a saved game has it.
    void restore(const FactId& id, Fact fact);
    /// A count that rises whenever any value of this fact's trait or relation may have changed.
    [[nodiscard]] std::uint64_t revision(const FactId& fact) const;

    [[nodiscard]] const FactClock& clock() const { return clock_; }
    /// Call it when these facts have taken the place of others, whose clock had come to `time`.
    void go_on_from(std::uint64_t time) { clock_.go_on_from(time); }
    void start_minute() { clock_.start_minute(); }

    [[nodiscard]] std::span<const Change> journal() const { return journal_; }
    void commit() { journal_.clear(); }
    /// Undoes all but the first `kept` changes of the journal.
    void roll_back(std::size_t kept = 0);

    [[nodiscard]] std::size_t bytes() const;

private:
    /// What the engine reads all the time of a thing's fields, copied side by side.
    struct Standing {
        ThingId stage;
        Minute free_from = 0;
        bool is_awake = false;
        bool is_in_sight = false;
    };
    struct Roster {
        Lineup all;
        /// Kept only once somebody has been there who was not.
        std::optional<std::vector<ThingId>> awake;
    };

    static std::uint64_t borne_key(ThingId thing, WordId status) {
        return (std::uint64_t{thing.index} << 32U) | status.index;
    }

    void store(const FactId& id, Fact& cell, Fact fact);
    void store_field(const FactId& id, Fact& cell, Fact fact);
    void note_change(const FactId& id);
    void note_kept(TraitId trait, ThingId thing) {
        ++revisions_[trait.index];
        clock_.stamp(Footprint::bit_of(trait), thing);
    }
    void note_standing(ThingId thing);
    void enrol(ThingId actor);
    void strike_off(ThingId actor);
    /// Takes an instance into the counts, or with -1 out of them.
    void count_instance(ThingId bearer, const Value& instance, int step);
    /// Null for a relation's value that has not been written.
    Fact* find_stored(const FactId& fact);
    [[nodiscard]] std::pair<const Value*, Page> find_elsewhere(Pairing pairing) const;
    Fact& place_for(Pairing pairing);
    void forget(Pairing pairing);
    Roster& roster(ThingId stage) { return rosters_[stage.index - world_->nowhere().index]; }

    const World* world_;
    std::vector<Fact> cells_;
    /// For the fields that can change, which the engine reads all the time: the cell that thing 0 would have.
    std::array<std::size_t, field::name.index> field_columns_{};
    /// What has been written of each relation with a grid, from its first write on.
    std::vector<std::vector<std::optional<Fact>>> grids_;
    /// What has been written of the others.
    HashMap<Pairing, Fact, PairingHash> relations_;
    std::vector<Standing> standings_;
    std::vector<Roster> rosters_;
    HashMap<std::uint64_t, std::uint32_t> borne_;
    std::vector<Change> journal_;
    /// For each trait, and then each relation.
    std::vector<std::uint64_t> revisions_;
    FactClock clock_;
    std::size_t heap_bytes_ = 0;
};

[[gnu::always_inline]] inline std::pair<const Value*, Page> Facts::find(Pairing pairing) const {
    const Grid& grid = world_->relations[pairing.relation].grid;
    if (!grid.holds(pairing.from, pairing.to)) {
        return find_elsewhere(pairing);
    }
    const std::size_t place = grid.cell(pairing.from, pairing.to);
    if (const auto& cells = grids_[pairing.relation.index]; !cells.empty()) {
        if (const std::optional<Fact>& cell = cells[place]) {
            return {&cell->value, cell->changed_by};
        }
    }
    return grid.starting[place].is_none() ? find_elsewhere(pairing) : std::pair(&grid.starting[place], Page{0});
}

} // namespace dramaturg
