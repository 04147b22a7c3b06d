#pragma once

#include "core/world/compile/checker.h"

namespace dramaturg {

/// The `from` and `prefer` of a socket, or of an option's filling for it.
Search compile_search(Draft& draft, const Definition& definition, Setting setting, const Socket& socket);

/// Compiles verbs' roles. Each of the world's shared roles is checked alone, and then once for every verb that uses it.
class Roles {
public:
    explicit Roles(Draft& draft);

    /// The verb's own, then those that it shares.
    std::vector<Role> compile_for(VerbId verb, const Definition& definition);

private:
    struct Entry {
        Definition definition;
        bool sound = true;
    };

    Role compile_shared(VerbId verb, const Mention& mention, const Definition& definition);

    Draft& draft_;
    Directory<Entry> shared_;
};

} // namespace dramaturg
