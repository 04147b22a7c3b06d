#pragma once

#include "core/formats/scott_adams/game.h"
#include "core/formats/scott_adams/stock.h"
#include "core/state/facts.h"

namespace dramaturg::scott {

/// Unwinds from a part of a world that the format cannot hold.
struct Misfit {
    std::string why;
    /// Empty for the definition that is being exported.
    Pointer pointer = {};
};

/// The numbers that a game, and a saved game, have for a world's stages, props, flags and counters.
class Numbering {
public:
    /// Each holds a trait of a thing, or one of the export's own flags, or nothing.
    struct Register {
        FactId fact;
        bool is_taken = false;
        /// For a flag of the export's own: whether it is set at every prompt.
        bool is_always_set = false;
    };

    Numbering(const World& world, const Stock& stock);

    [[nodiscard]] const Stock& stock() const { return stock_; }
    [[nodiscard]] const Value& setting(TraitId trait) const { return start_.get(trait, world_.itself()); }
    [[nodiscard]] const Facts& start() const { return start_; }

    /// The store is first and limbo last. One that is empty stands in for a missing store.
    [[nodiscard]] const std::vector<ThingId>& rooms() const { return rooms_; }
    /// The lamp is number 9. One that is empty is a spare.
    [[nodiscard]] const std::vector<ThingId>& items() const { return items_; }
    [[nodiscard]] int room(ThingId stage) const;
    /// Empty if no stage has the number.
    [[nodiscard]] ThingId stage(int room) const;
    [[nodiscard]] int item(ThingId prop) const;
    [[nodiscard]] int location(const Facts& facts, ThingId prop) const;

    // Each gives a free number on the first call. A game's flags start clear, so one is set when its trait is not as it
    // started; only darkness is set when it is dark.
    int flag(const FactId& fact);
    int own_flag(bool is_always_set);
    int counter(TraitId trait);
    int room_slot(TraitId trait);
    [[nodiscard]] bool is_set(const FactId& fact, bool value) const;

    std::array<Register, most_flags> flags;
    std::array<Register, most_slots> counters;
    std::array<Register, most_slots> room_slots;
    TraitId saved_room;

private:
    void number_rooms();
    void number_items();

    const World& world_;
    Stock stock_;
    Facts start_;
    std::vector<ThingId> rooms_;
    std::vector<ThingId> items_;
    std::map<ThingId, int> numbers_;
};

} // namespace dramaturg::scott
