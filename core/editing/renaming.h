#pragma once

#include "core/editing/edit.h"
#include "core/world/compile/compile.h"

#include <map>

// Each of these needs the survey of that very document.
namespace dramaturg {

/// Why the definition at `pointer` cannot be given an id; empty if it can.
std::string refuse_id(const Json& document, const Survey& surveyed, const Pointer& pointer, const std::string& id);

/// Gives the definitions at some pointers new ids, and rewrites their uses. Each remembers its first id. A use that
/// also means another definition, as an audience's `object` means a socket of each of its verbs, is left as it is.
Edit rename(const Json& document, const Survey& surveyed, const std::map<Pointer, std::string>& ids);

/// For a thing or a word that is about to be called `next`: keeps its present name, if a command could have used that.
Edit remember_name(const Json& document, const Pointer& pointer, const std::string& next);

/// A renaming, less what it would remember. It is for a definition so new that no story has had it.
Edit without_memory(const Json& document, const Pointer& pointer, Edit renaming);

/// The uses, from outside it, of a definition and of its parts, in the order of the file.
std::vector<Use> uses_of(const Survey& surveyed, const Pointer& pointer);

/// Whether a use only records something about its target, and so goes when the target does: a trait's value, a place
/// in a group or lexicon, an exit.
bool goes_with_target(const Use& use);

/// Takes out the entries that hold some uses, and the definitions in `also`.
Edit erase_uses(const std::vector<Use>& uses, std::vector<Pointer> also = {});

} // namespace dramaturg
