#pragma once

#include "core/editing/edit.h"
#include "core/world/world.h"

// The wordings at one key, which holds nothing, a template, or a list of templates and objects.
namespace dramaturg {

/// The pointer of each one's template. Where there are none, that of the first to be typed.
std::vector<Pointer> list_wording_texts(const Json& document, const Pointer& list);

/// Adds a copy of the first one's words. `id` should be one that no line has ever had.
Edit add_wording(const Json& document, const Pointer& list, const std::string& id);
/// Those after it keep their ids.
Edit remove_wording(const Json& document, const Pointer& list, std::size_t place);
/// Makes one an object, so that it can have a condition and a weight.
Edit open_wording(const Json& document, const Pointer& list, std::size_t place);

/// The id of the line whose template is at a pointer; empty if that has a mistake.
std::string line_id_at(const World& world, const Pointer& text);

} // namespace dramaturg
