#pragma once

#include "core/world/compile/past.h"
#include "core/world/diagnostic.h"
#include "core/world/file/json_reader.h"
#include "core/world/use.h"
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
/// The same without copying the document, and perhaps with room for the past of a saved game.
Compiled compile_shared(const std::shared_ptr<const Json>& document, Past past = {});

/// The same, told in one of its translations or, with no id, in the author's own words.
Compiled compile_in(const Json& document, const std::string& translation);

/// What an editor needs to know of a document, whether or not it has errors.
struct Survey : Compiled {
    /// Every definition with its type. Unless it is `world`, scripts are missing from it and it cannot be run.
    std::shared_ptr<const World> declared;
    std::vector<Use> uses;
};

/// With `is_for_log`, its patterns may name any verb, tag or socket. `shared` is the same document, for a world that
/// is to be played.
Survey survey(const Json& document, bool is_for_log = false, std::shared_ptr<const Json> shared = nullptr);

} // namespace dramaturg
