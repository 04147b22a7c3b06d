#pragma once

#include "core/world/fields.h"
#include "core/world/file/json_reader.h"

namespace dramaturg {

/// A world as it is saved: keys in the order of the field tables and then the unknown ones, an indent of two spaces,
/// and no defaults. A world with errors is written as faithfully as any other.
std::string write_world(const Json& document);

/// One definition in the same form, so that two which mean the same compare equal.
std::string write_definition(const Json& definition, const Shape& shape);

} // namespace dramaturg
