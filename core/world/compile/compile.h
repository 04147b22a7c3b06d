#pragma once

#include "core/world/diagnostic.h"
#include "core/world/file/json_reader.h"
#include "core/world/world.h"

namespace dramaturg {

inline constexpr std::size_t max_things = 100'000;
inline constexpr std::size_t max_verbs = 10'000;
/// Things times the traits that each has.
inline constexpr std::size_t max_trait_values = 50'000'000;

struct Compiled {
    /// Null if there are errors.
    std::shared_ptr<const World> world;
    /// Errors first, then warnings.
    std::vector<Diagnostic> problems;
    /// Whether the world was refused, unchecked, for being past a limit.
    bool too_large = false;
};

/// Checks a world document and, if it has no errors, makes it ready to run.
Compiled compile(const Json& document);

} // namespace dramaturg
