#pragma once

#include "core/editing/edit.h"
#include "core/world/compile/compile.h"

// A lexicon travels as a small world of its own, so it has that format's checks and promises.
namespace dramaturg {

/// A world of some lexicons and all that they need: their verbs, the verbs that those lead to, and the traits,
/// audiences and so on that any of them names. An actor, prop, stage or group comes only if a script names it.
Json extract_lexicons(const Json& document, const Survey& surveyed, std::vector<Pointer> lexicons);

/// A definition that is being imported, and whose id this world has already given to something different.
struct Clash {
    /// In the incoming world.
    Pointer pointer;
    std::string id;
    /// Its id if it is added.
    std::string other_id;
    /// Whether this world's is of the same kind, and so could stand in for it.
    bool can_share = false;
    bool shares = false;
};

/// Each is settled as is most likely wanted: people, places and traits are shared, and other definitions are added.
std::vector<Clash> find_clashes(const Json& document, const Json& incoming);

/// Adds an extracted world. What this world has already, word for word, is not added again.
Edit import_definitions(const Json& document, Json incoming, const std::vector<Clash>& clashes);

} // namespace dramaturg
