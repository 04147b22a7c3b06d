#pragma once

#include "core/syntax/syntax.h"

#include <tl/expected.hpp>

namespace dramaturg {

using Parsed = tl::expected<Syntax, Mistake>;

/// One expression; it may run over any number of lines.
Parsed parse_expression(std::string_view source);

/// Statements, as a `Form::block`.
Parsed parse_statements(std::string_view source);

/// A text with expressions, alternatives and marked verbs in braces, as a `Form::prose`.
Parsed parse_template(std::string_view source);

} // namespace dramaturg
