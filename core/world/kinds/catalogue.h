#pragma once

#include "core/world/fields.h"
#include "core/world/file/pointers.h"

#include <set>

// What a document defines, read from its JSON alone, so that it is never behind the latest keystroke.
namespace dramaturg {

/// The shape of the definition at a pointer, or of those in the list there; null if there is none.
const Shape* shape_at(const Pointer& pointer);

/// What a definition is called on screen: its name, or else its id in words.
std::string label_of(const Json& definition);

/// The pointer of the definition with an id in one of the top-level lists; empty if there is none.
Pointer find_definition(const Json& document, std::string_view list, std::string_view id);

struct Listed {
    std::string id;
    std::string label;
    /// Empty for what is built in.
    Pointer pointer = {};
};

/// All that an id may be where it must name `what`: a `Field::refers`.
std::vector<Listed> list_definitions(const Json& document, std::string_view what);
/// The same for a type, which may be a word list of any name.
std::vector<Listed> list_values(const Json& document, std::string_view type);

/// The ids that a definition in the list at `list` cannot be given, its own included.
std::set<std::string> taken_ids(const Json& document, const Pointer& list);

/// Takes out of a copy, at any depth, what it remembers of the ids and names of its original.
void forget_past(Json& definition, const Shape& shape);

/// Gives a definition that is about to join a list a `first_id`, if another there began with its id.
void set_apart(Json& newcomer, const Json& document, const Pointer& list);

/// `wish`, with a number after it if it is taken.
std::string free_id(const std::set<std::string>& taken, const std::string& wish);

/// The place of an actor's colour in the palette.
std::size_t colour_of(const Json& actor, std::size_t listed);

Json only_keys(const Json& definition, std::initializer_list<const char*> keys);

/// A world with all that a script could read, and nothing that happens.
Json setting_of(const Json& document);

/// Whether any id, name, note or script in a value holds `words`, which are in small letters.
bool mentions_words(const Json& value, std::string_view words);

} // namespace dramaturg
