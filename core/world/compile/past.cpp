#include "core/world/compile/passes.h"

namespace dramaturg {
namespace {

void move_pages(const World& world, Node& node) {
    if (node.op == Op::backstory && node.index != 0) {
        node.index = world.backstory[node.index - 1].page;
    }
    std::ranges::for_each(node.operands, [&](Node& operand) { move_pages(world, operand); });
}

} // namespace

void make_room_for_past(Draft& draft) {
    World& world = draft.world;
    world.has_claims = world.has_claims || draft.past.has_claims;
    world.keeps_salience = world.keeps_salience || draft.past.keeps_salience;
    world.groups_change = world.groups_change || (draft.past.groups_change && world.membership);
    for (const ThingId thing : world.all(Sort::thing).ids()) {
        for (const TraitId presence : {field::active, field::in_play, field::open}) {
            if (const Trait& trait = world.traits[presence];
                world.things[thing].is_retired && trait.things.contains(thing)) {
                world.starting_values[trait.cell(thing)] = Value::of_flag(false);
            }
        }
    }
    if (const auto& pages = draft.past.backstory) {
        for (PastEvent& event : world.backstory) {
            const auto found = std::ranges::find(*pages, event.first_id());
            event.page = found == pages->end() ? 0 : static_cast<Page>(found - pages->begin() + 1);
        }
        std::ranges::for_each(world.scripts.ids(), [&](ScriptId id) { move_pages(world, world.scripts[id].root); });
    }
}

} // namespace dramaturg
