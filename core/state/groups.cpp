#include "core/state/groups.h"

namespace dramaturg {
namespace {

template <class Test> ThingId first_group(const World& world, const Facts& facts, ThingId thing, Test test) {
    for (const ThingId group : world.all(Sort::group).ids()) {
        if (test(world.things[group].lexicon) && is_member(world, facts, thing, group)) {
            return group;
        }
    }
    return {};
}

} // namespace

bool is_member(const World& world, const Facts& facts, ThingId thing, ThingId group) {
    return world.membership ? facts.get(FactId::of({world.membership, thing, group})).value.flag()
                            : std::ranges::count(world.things[group].members, thing) > 0;
}

Things members_of(const World& world, const Facts& facts, ThingId group) {
    const std::vector<ThingId>& listed = world.things[group].members;
    if (!world.groups_change) {
        return {listed.begin(), listed.end()};
    }
    Things members;
    std::ranges::copy_if(listed, std::back_inserter(members),
                         [&](ThingId thing) { return is_member(world, facts, thing, group); });
    std::ranges::copy_if(world.all(Sort::thing).ids(), std::back_inserter(members), [&](ThingId thing) {
        return is_member(world, facts, thing, group) &&
               !world.starting_relations.contains({world.membership, thing, group});
    });
    return members;
}

ThingId group_with_lexicon(const World& world, const Facts& facts, ThingId actor) {
    return world.groups_change ? first_group(world, facts, actor, [](LexiconId id) { return static_cast<bool>(id); })
                               : world.things[actor].group;
}

ThingId group_for(const World& world, const Facts& facts, ThingId subject, VerbId verb) {
    const ThingId group =
        first_group(world, facts, subject, [&](LexiconId id) { return id && world.lexicons[id].has(verb); });
    return group ? group : first_group(world, facts, subject, [](LexiconId /*id*/) { return true; });
}

} // namespace dramaturg
