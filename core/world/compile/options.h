#pragma once

#include "core/world/compile/checker.h"

// How a verb is cast and planned. Verbs, options, schemes and the backstory share these parts.
namespace dramaturg {

/// The `from` and `prefer` of a socket, or of an option's filling for it.
Search compile_search(Draft& draft, const Definition& definition, Setting setting, const Socket& socket);

/// The sockets, `requires` and `abandon_if` of a verb or a scheme.
void compile_casting(Draft& draft, VerbId id, const Definition& definition);

/// `with`, for the sockets in `setting.chosen`.
void compile_fillings(Draft& draft, Option& option, const Definition& definition, const Setting& setting,
                      bool may_give_subject);

/// The keys that mean what they mean after `queue`.
void compile_clauses(Draft& draft, Option& option, const Definition& definition, const Setting& setting);

/// A script that gives minutes.
ScriptId compile_time(Draft& draft, const Definition& definition, std::string_view key, const Setting& setting);

} // namespace dramaturg
