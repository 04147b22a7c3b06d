#pragma once

#include "app/files/input.h"
#include "core/world/world.h"

#include <QString>

namespace dramaturg {

/// Whether a plain file is laid out as one of ScottFree's saved games.
bool isScottFreeSave(const QString& path);

/// The statements that restore one of ScottFree's saved games.
Read<std::string> loadScottFreeSave(const Input& input, const World& world);

} // namespace dramaturg
