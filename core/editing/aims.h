#pragma once

#include "core/world/kinds/catalogue.h"
#include "core/world/world.h"

namespace dramaturg {

/// A world with one aim in place of its own: a pattern, or else the one of its aims, that has an id. Nothing if there
/// is neither.
std::optional<Json> directed_toward(Json document, const std::string& id);

/// One of the names in the casts of an aim's pattern.
struct AimName {
    std::string id;
    /// What may fill it.
    std::vector<Listed> choices;
};

/// Those that an id can fill.
std::vector<AimName> names_of_aim(const World& declared, const Json& aim);

} // namespace dramaturg
