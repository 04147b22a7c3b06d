#pragma once

#include "app/document/worldFile.h"
#include "app/files/losses.h"

/// Calls `write`, but asks first if that would replace a file, and refuses if it would replace the world.
void whenWritable(const WorldFile& file, Prompt& prompt, const QString& path, const std::function<void()>& write,
                  const dramaturg::Replacement& replacement = {});

/// Writes a file with that care, and says so.
void exportText(const WorldFile& file, Prompt& prompt, const QString& path, const std::string& contents);
