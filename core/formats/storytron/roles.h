#pragma once

#include "core/formats/storytron/remarks.h"

namespace dramaturg::stw {

/// A verb's roles. What cannot be translated goes among the verb's remarks.
Json roles_for(const Verb& verb, Work& work, Remarks& remarks);

/// Moves to the world's own list each role that several verbs have, where that leaves the order of roles as it was.
void share_roles(Json& world);

/// Whether its abort test asks what led to the plan, which only the option that makes the plan can know.
bool aborts_by_cause(const Verb& verb);

/// A number as a number, and anything else as a text.
Json to_script(const Term& term);
/// One line as a text.
Json to_script(const std::vector<std::string>& lines);
bool is_blank(const Json& script);

} // namespace dramaturg::stw
