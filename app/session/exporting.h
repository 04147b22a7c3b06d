#pragma once

#include "app/workshop/workshop.h"

/// Writes a file and says so. It asks before replacing one, unless `overwrite` is set, and never replaces the world.
void exportText(Workshop& workshop, const QString& path, const std::string& contents, bool overwrite = false);
