#pragma once

#include "core/rehearsal/report.h"
#include "core/world/file/json_reader.h"
#include "core/world/pointer.h"

namespace dramaturg {

/// The keys of a report's "roles" and "options". A shared role has no verb. `nth` counts the role's earlier options
/// with the same verb.
std::string role_key(std::string_view verb, std::string_view role);
std::string option_key(std::string_view role_key, std::string_view option_verb, std::size_t nth);

/// What a report counted for the verb, role or option at a pointer. It goes by ids, so it outlasts most edits. Null if
/// the report has no such thing.
const Count* coverage_at(const Report& report, const Json& document, const Pointer& pointer);

/// The pointer of each verb and shared role, followed by those of its roles and options.
std::vector<Pointer> coverable_parts(const Json& document);

} // namespace dramaturg
