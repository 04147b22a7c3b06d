#pragma once

#include "app/files/input.h"
#include "core/world/world.h"

#include <QString>

namespace dramaturg {

/// Whether a file is meant as a Scott Adams game, by its name.
bool isGame(const QString& path);

/// The world that a game makes, with the file's name as its title.
Read<Json> importGame(const Input& input);

/// A world file or, by its name, a game or a storyworld.
Read<std::shared_ptr<const Json>> loadWorldOrGame(const Input& input);

/// Whether a plain file is laid out as one of ScottFree's saved games.
bool isSavedGame(const QString& path);

/// The statements that restore one of ScottFree's saved games.
Read<std::string> loadSavedGame(const Input& input, const World& world);

} // namespace dramaturg
