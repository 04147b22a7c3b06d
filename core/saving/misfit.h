#pragma once

#include <string>

namespace dramaturg {

/// Something in a saved game that its world no longer has a place for.
struct Misfit {
    /// "thing", "verb", "trait", "relation", "status", "plan", "scheme", "backstory" or "calendar".
    std::string kind;
    /// That of the definition concerned.
    std::string id;
    /// What is wrong, and what has been done about it.
    std::string message;
};

} // namespace dramaturg
