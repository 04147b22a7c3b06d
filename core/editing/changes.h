#pragma once

#include "core/editing/edit.h"
#include "core/world/compile/compile.h"

// The edits behind an editor's commands. Where one makes a definition, its first operation inserts it.
namespace dramaturg {

Json new_world();

/// Whether a pattern's step is optional or `many`, so that nothing else may refer to it.
bool is_loose_step(const Json& step);

/// Adds a definition to the end of a list. It has the keys of `given`, and for the rest whatever keeps the world free
/// of errors. Its id is made free.
Edit add_definition(const Json& document, const Pointer& list, const Json& given = Json::object());

/// Puts a copy after a definition, under an id of its own.
Edit duplicate_definition(const Json& document, const Pointer& pointer);

/// Takes out a definition with what only describes it. Scripts and other definitions that need it get errors.
Edit remove_definition(const Survey& surveyed, const Pointer& pointer);

/// The places of the actors in their list, in the order in which they take turns.
std::vector<std::size_t> turn_order(const Json& document);
/// Moves an actor from one place in the turn order to another, changing their priority only if it must.
Edit move_in_turn_order(const Json& document, std::size_t from, std::size_t to);

/// Makes an exit between the stages at two pointers, and perhaps one back. Those that exist are left.
Edit join_stages(const Json& document, const Pointer& from, const Pointer& to, bool both_ways);

/// What mends a problem in one click.
struct Fix {
    std::string label;
    Edit edit;
};
std::optional<Fix> fix_for(const Json& document, const Diagnostic& problem);

} // namespace dramaturg
