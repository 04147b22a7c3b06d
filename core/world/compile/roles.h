#pragma once

#include "core/world/compile/options.h"

namespace dramaturg {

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
