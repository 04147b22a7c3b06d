#pragma once

#include "app/files/losses.h"
#include "app/workshop/workshop.h"

/// Calls `write`, but asks first if that would replace a file, and refuses if it would replace the world.
void whenWritable(Workshop& workshop, const QString& path, const std::function<void()>& write,
                  const dramaturg::Replacement& replacement = {});

/// Writes a file with that care, and says so.
void exportText(Workshop& workshop, const QString& path, const std::string& contents);
