#pragma once

#include "core/syntax/syntax.h"

#include <functional>
#include <map>

// Changing a script as text, so that the result still reads as its author wrote it.
namespace dramaturg {

/// A piece of a script without its spaces, so that two that are written alike compare equal.
std::string spelling(std::string_view source, const Syntax& piece);

/// A text as a script writes it.
std::string quoted_text(std::string_view text, char mark = '\'');
/// The same, in whichever marks spare it an escape.
std::string neatly_quoted(std::string_view text);

/// An expression in brackets, unless it needs none to stand for a name.
std::string bracketed(const std::string& expression);

/// The text of `whole`, with each outermost piece for which `replace` gives something put in its place.
std::string rewrite(std::string_view source, const Syntax& whole,
                    const std::function<std::optional<std::string>(const Syntax&)>& replace);

/// The same for names. One that the script itself declares is left alone.
std::string replace_names(std::string_view source, const Syntax& whole, std::map<std::string, std::string> names);

/// Whether a condition is true or false as it is written, whatever the state.
std::optional<bool> settled_truth(std::string_view source, const Syntax& condition);

} // namespace dramaturg
