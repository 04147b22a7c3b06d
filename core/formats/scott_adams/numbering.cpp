#include "core/formats/scott_adams/numbering.h"

#include "core/formats/scott_adams/action_scripts.h"

#include <fmt/core.h>

namespace dramaturg::scott {
namespace {

int place_in(std::span<Numbering::Register> registers, const FactId& fact, std::string_view plural) {
    auto found = fact.trait ? std::ranges::find(registers, fact, &Numbering::Register::fact) : registers.end();
    found = found != registers.end() ? found : std::ranges::find(registers, false, &Numbering::Register::is_taken);
    if (found == registers.end()) {
        throw Misfit{fmt::format("the format has only {} {}, and all are in use", registers.size(), plural)};
    }
    *found = {fact, true};
    return static_cast<int>(found - registers.begin());
}

} // namespace

Numbering::Numbering(const World& world, const Stock& stock) : world_(world), stock_(stock), start_(world) {
    number_rooms();
    number_items();
    // A trait that an import has named by its number keeps it, so that the game's saved games go on loading.
    for (const TraitId id : world.traits.ids()) {
        const Trait& trait = world.traits[id];
        const auto reserve = [&](std::span<Register> registers, const char* stem, Sort sort) {
            for (int number = 0;
                 trait.of == Sort::world && trait.type.is(sort) && !trait.fixed && number < std::ssize(registers);
                 ++number) {
                registers[number] = trait.id == numbered_id(stem, number)
                                        ? Register{FactId::of(id, world.itself()), true}
                                        : registers[number];
            }
        };
        reserve(flags, "flag", Sort::flag);
        reserve(counters, "counter", Sort::number);
        reserve(room_slots, "room_slot", Sort::stage);
        saved_room = trait.id == "saved_room" && trait.of == Sort::world && trait.type.is(Sort::stage) && !trait.fixed
                         ? id
                         : saved_room;
    }
    flags[dark_flag] = {FactId::of(stock.dark, world.itself()), true};
    flags[lamp_empty_flag] = {FactId::of(stock.lamp_empty, world.itself()), true};
}

void Numbering::number_rooms() {
    const ThingId store = setting(stock_.store).thing();
    const ThingId limbo = setting(stock_.limbo).thing();
    rooms_ = {store == world_.nowhere() ? ThingId() : store};
    for (const ThingId stage : world_.stages().ids()) {
        if (const double own = stock_.room_number ? start_.get(stock_.room_number, stage).number() : 0; own >= 1) {
            numbers_[stage] = static_cast<int>(std::min<double>(own, carried - 1));
        } else if (stage != store && stage != limbo) {
            rooms_.push_back(stage);
        }
    }
    if (limbo && limbo != store && limbo != world_.nowhere()) {
        rooms_.push_back(limbo);
    }
    // A room beyond the map keeps its number only while the map has not grown over it.
    for (const auto& [stage, number] : numbers_) {
        rooms_.insert(rooms_.end() - (rooms_.size() > 1 ? 1 : 0),
                      number < std::ssize(rooms_) && stage != limbo && stage != store ? 1 : 0, stage);
    }
    for (int number = 0; const ThingId stage : rooms_) {
        numbers_[stage] = number++;
    }
}

void Numbering::number_items() {
    const ThingId lamp = setting(stock_.light_source).thing();
    std::ranges::remove_copy(world_.all(Sort::prop).ids(), std::back_inserter(items_), lamp);
    items_.resize(std::max<std::size_t>(items_.size(), lamp_item));
    items_.insert(items_.begin() + lamp_item, lamp);
    for (int number = 0; const ThingId prop : items_) {
        numbers_.try_emplace(prop, number++);
    }
}

int Numbering::room(ThingId stage) const { return !stage || stage == world_.nowhere() ? 0 : numbers_.at(stage); }

ThingId Numbering::stage(int room) const {
    const auto found = std::ranges::find_if(numbers_, [&](const auto& numbered) {
        return numbered.second == room && world_.stages().contains(numbered.first);
    });
    const ThingId lacking = room == 0 ? world_.nowhere() : ThingId();
    return found == numbers_.end() ? lacking : found->first;
}

int Numbering::item(ThingId prop) const { return numbers_.at(prop); }

int Numbering::location(const Facts& facts, ThingId prop) const {
    if (!prop) {
        return 0;
    }
    return facts.carrier(prop) == world_.protagonist ? carried : room(facts.whereabouts(prop));
}

int Numbering::flag(const FactId& fact) { return place_in(flags, fact, "flags"); }

int Numbering::own_flag(bool is_always_set) {
    const int number = place_in(flags, {}, "flags");
    flags.at(number).is_always_set = is_always_set;
    return number;
}

int Numbering::counter(TraitId trait) {
    return place_in(counters, FactId::of(trait, world_.itself()), "stored counters");
}

int Numbering::room_slot(TraitId trait) {
    return place_in(room_slots, FactId::of(trait, world_.itself()), "stored rooms");
}

bool Numbering::is_set(const FactId& fact, bool value) const {
    const bool is_fixed_in_meaning = fact.trait == stock_.dark || fact.trait == stock_.lamp_empty;
    return is_fixed_in_meaning ? value : value != start_.get(fact).value.flag();
}

} // namespace dramaturg::scott
