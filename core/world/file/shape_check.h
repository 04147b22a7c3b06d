#pragma once

#include "core/world/diagnostic.h"
#include "core/world/fields.h"
#include "core/world/file/json_reader.h"

namespace dramaturg {

/// Whether a value has the outward form that a field asks for. What is inside a list or an object is not looked at.
bool has_form(const Json& value, const Field& field);

bool is_script(const Json& value);

/// A value in a message: "the text “fiery”", "a list".
std::string describe_json(const Json& value);

/// Finds missing and unknown keys, and values of the wrong form, all through a world.
std::vector<Diagnostic> check_shape(const Json& world);

} // namespace dramaturg
