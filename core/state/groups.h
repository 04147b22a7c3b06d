#pragma once

#include "core/state/facts.h"

namespace dramaturg {

bool is_member(const World& world, const Facts& facts, ThingId thing, ThingId group);

/// Those of the listed members who are in it now, and then those who have joined, in the order of their ids.
Things members_of(const World& world, const Facts& facts, ThingId group);

/// The first group that an actor is in and that has a lexicon.
ThingId group_with_lexicon(const World& world, const Facts& facts, ThingId actor);

/// What `group` means in a verb: the first of the subject's groups whose lexicon has the verb, or else their first.
ThingId group_for(const World& world, const Facts& facts, ThingId subject, VerbId verb);

} // namespace dramaturg
