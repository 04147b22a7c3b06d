#pragma once

#include "core/world/hash_map.h"
#include "core/world/interpreter.h"
#include "core/world/plurals.h"
#include "core/world/value.h"

#include <map>

namespace dramaturg {

/// The language in which a compiled world is told.
struct Language {
    using Forms = std::map<std::string, std::string, std::less<>>;

    /// That of the translation; empty for the author's own words.
    std::string id;
    /// As in "pt-br".
    std::string tag = "en";
    /// Whether verbs can be made to agree, pronouns put in and sentences joined.
    bool has_english_grammar = true;
    Plurals plurals;
    /// The translations of the plain texts in scripts and traits, by the ids of their lines.
    HashMap<std::string, std::string> texts;
    /// The other forms of each translated name, and its `gender`.
    HashMap<std::string, Forms> forms;
    Interpreter typed;

    void set_tag(std::string_view given);
    [[nodiscard]] bool is_translation() const { return !id.empty(); }
    /// With its translation, if it has one.
    [[nodiscard]] Value text(std::string words) const;
    /// Null if the name has no such form.
    [[nodiscard]] const std::string* form(const std::string& name, std::string_view which) const;
};

/// "pt_BR" gives "pt-br".
std::string language_tag(std::string_view given);
bool is_english(std::string_view tag);

/// A spreadsheet does not show the white space round a text, so a translation that has none takes that of its source.
std::string with_margins_of(std::string_view own, std::string words);

} // namespace dramaturg
