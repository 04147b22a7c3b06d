#pragma once

#include "core/syntax/syntax.h"

// The words in a script that a reader may meet.
namespace dramaturg {

struct ScriptText {
    enum class Kind : std::uint8_t {
        said,   ///< the template of a `say`
        joined, ///< texts and values with `+` between them, put as one template
        plain,  ///< one text
    };

    Kind kind = Kind::plain;
    /// That of its line.
    std::string id;
    std::string words;
    /// With any quotation marks.
    Span span;
    /// Whether it names an ending.
    bool is_ending = false;
};

/// Those that are only compared, or that name a tag, an exit or a phase, are left out.
std::vector<ScriptText> texts_in(std::string_view source, const Syntax& script);

ScriptText said_in(std::string_view source, const Syntax& say);
/// Nothing unless it is a sum, and one of its terms is a text with a letter in it.
std::optional<ScriptText> joined_in(std::string_view source, const Syntax& sum);
/// The id of the line that a plain text is.
std::string id_of_text(std::string_view words);

/// What stands in a script for other words of a kind.
std::string as_script(ScriptText::Kind kind, std::string_view words);

bool has_letter(std::string_view text);

} // namespace dramaturg
