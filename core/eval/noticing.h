#pragma once

#include "core/world/pattern.h"

namespace dramaturg {

/// How a script reaches the sifter, which itself runs scripts.
class Noticing {
public:
    /// A place among a pattern's names, and the value that it must have.
    using Binding = std::pair<std::uint32_t, Value>;
    struct Notice {
        /// The events of the first match that fits; empty if none does.
        std::vector<Page> pages;
        /// The script steps that it counts as. They do not depend on what was asked before.
        std::uint64_t steps = 0;
        /// Why there is no telling: a `where` failed or, with `is_limit`, sifting was stopped.
        std::string trouble;
        bool is_limit = false;
    };

    Noticing() = default;
    Noticing(const Noticing&) = delete;
    Noticing& operator=(const Noticing&) = delete;
    virtual ~Noticing() = default;

    /// Sifts what `knower` knows or, if that is empty, what has happened.
    virtual Notice find(PatternId pattern, ThingId knower, std::span<const Binding> bindings) = 0;
};

} // namespace dramaturg
