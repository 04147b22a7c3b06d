#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg {

/// An audience, stock or the author's own, in a sentence or two.
std::string describe_audience(const Json& audience);

/// The definition of the audience with an id; null if there is none.
const Json& find_audience(const Json& document, const std::string& id);

} // namespace dramaturg
