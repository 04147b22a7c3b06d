#pragma once

#include "app/workshop/workshop.h"

/// Calls `write`, but asks first if that would replace a file, and refuses if it would replace the world.
void whenWritable(Workshop& workshop, const QString& path, const std::function<void()>& write);

/// Writes a file with that care, and says so.
void exportText(Workshop& workshop, const QString& path, const std::string& contents);
