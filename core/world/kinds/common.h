#pragma once

#include "core/world/kinds/kind.h"

#include <algorithm>
#include <array>

namespace dramaturg::kinds {

// What several kinds of definition have.

using enum Holds;
inline constexpr std::string_view required = Field::required;

/// The fields of a definition: those that all have, then its own.
template <std::size_t Count> constexpr auto definition(const std::array<Field, Count>& own) {
    std::array<Field, Count + 4> all{{
        {"id", id, required, "What scripts and other definitions call it."},
        {"first_id", id, "", "The id that it had before it was renamed. Luck and stored games go by it."},
        {"name", text, "", "What readers see. The id stands in for a missing name."},
        {"notes", text, "", "The author's own notes."},
    }};
    std::ranges::copy(own, all.begin() + 4);
    return all;
}

constexpr Field naming(std::string_view refers, Field field) {
    field.refers = refers;
    return field;
}

inline constexpr auto trait_owners =
    std::to_array<std::string_view>({"actor", "prop", "stage", "group", "thing", "world"});
inline constexpr std::span<const std::string_view> kinds_of_thing = std::span(trait_owners).first(5);

inline constexpr Field traits_field{"traits", values, "{}", "Its starting value for each trait."};
inline constexpr Field relations_field{"relations", relations, "{}",
                                       "For each relation, its starting value towards others."};
inline constexpr Field type_field =
    naming("type", {"type", text, required, "The kind of value: a built-in type, or a word list."});
inline constexpr Field low_field{"low", text, "", "For a bounded number: what -1 means, such as “placid”."};
inline constexpr Field high_field{"high", text, "", "For a bounded number: what 1 means, such as “fiery”."};
inline constexpr Field default_field{"default", value, "",
                                     "The starting value where none is given: false, 0, \"\" or none."};
inline constexpr Field fixed_field{"fixed", flag, "false", "Whether scripts are barred from changing it."};
inline constexpr Field synonyms_field{"synonyms", texts, "[]",
                                      "What a player types for it. Without any, the end of its name will do."};
inline constexpr Field former_names_field{
    "former_names", texts, "[]", "Names that it has had. They can still be typed, so that stored games play on."};
inline constexpr Field short_name_field{"short_name", text, "", "What the narrator calls it after the first time."};
inline constexpr Field introduction_field{"introduction", text, "",
                                          "What the narrator adds after its name the first time, such as “the cook”."};
inline constexpr Field portrait_field{"portrait", text, "",
                                      "Its picture: a PNG or JPEG, as a data: address in base 64."};
inline constexpr Field from_field{"from", script, "", "The list that candidates come from."};
inline constexpr Field prefer_field{"prefer", script, "", "Scores each `candidate`; the highest is tried first."};

inline constexpr auto number_fields = std::to_array<Field>({
    {"min", amount, "1", "The fewest that will do."},
    {"max", amount, "", "The most that are taken; all by default."},
});
inline constexpr Shape socket_count{"how_many", number_fields};
inline constexpr Field many_field{"many", object, "", "Makes it hold a list of several.", &socket_count};

inline constexpr auto search_fields = std::to_array<Field>({from_field, prefer_field});
inline constexpr Shape search{"search", search_fields};

inline constexpr Field planner_lexicon =
    naming("lexicon", {"lexicon", reference, "", "The verbs that the planner may use; all by default."});

} // namespace dramaturg::kinds
