#pragma once

#include "core/world/world.h"

#include <set>

namespace dramaturg {

/// Whether a thing is `outer`, or lies within it through any depth of groups.
template <class Members> bool is_inside(const World& world, ThingId thing, ThingId outer, Members members_of) {
    std::set<ThingId> seen{outer};
    for (std::vector<ThingId> open{outer}; !open.empty() && !seen.contains(thing);) {
        const ThingId group = open.back();
        open.pop_back();
        if (world.all(Sort::group).contains(group)) {
            std::ranges::copy_if(members_of(group), std::back_inserter(open),
                                 [&](ThingId member) { return seen.insert(member).second; });
        }
    }
    return seen.contains(thing);
}

} // namespace dramaturg
