#include "core/state/setting.h"

#include "core/state/groups.h"
#include "core/world/bounded.h"
#include "core/world/nesting.h"

#include <fmt/core.h>

namespace dramaturg {

Type type_of(const World& world, const FactId& fact) {
    return fact.trait ? world.traits[fact.trait].type : world.relations[fact.relation].type;
}

bool may_hold(const World& world, const FactId& fact, const Value& value) {
    const Type type = type_of(world, fact);
    return value.is_none() ? type.is_reference() && fact.trait != field::stage : world.fits(value, type);
}

std::optional<std::string> set_fact(const World& world, Facts& facts, const FactId& fact, Value value, Page owner) {
    if (const Named& set =
            fact.trait ? static_cast<const Named&>(world.traits[fact.trait]) : world.relations[fact.relation];
        fact.trait ? world.traits[fact.trait].fixed : world.relations[fact.relation].fixed) {
        return fmt::format("“{}” is fixed, so it cannot be changed.", set.id);
    }
    if (fact.trait && fact.trait.index < field::count && world.things[fact.thing].is_retired) {
        return fmt::format("The world no longer has {}.", world.things[fact.thing].name);
    }
    if (!fact.trait && fact.relation == world.membership && value.flag() &&
        is_inside(world, fact.other, fact.thing, [&](ThingId group) { return members_of(world, facts, group); })) {
        return fmt::format("This would put {} inside itself.", world.things[fact.other].name);
    }
    if (fact.trait == field::occupied_until) {
        value = Value::of_number(to_minutes(value.number()));
    } else if (type_of(world, fact).bounded) {
        value = Value::of_number(bounded::clamp(value.number()));
    }
    if (fact.trait && world.things[fact.thing].kind == Sort::prop) {
        const bool let_go =
            (fact.trait == field::carried && !value.flag()) || (fact.trait == field::owner && value.is_none());
        if (fact.trait == field::stage) {
            facts.write(FactId::of(field::carried, fact.thing), Value::of_flag(false), owner);
        } else if (let_go) {
            facts.write(FactId::of(field::stage, fact.thing), Value(facts.whereabouts(fact.thing)), owner);
        }
    }
    facts.write(fact, std::move(value), owner);
    return std::nullopt;
}

} // namespace dramaturg
