#pragma once

#include "core/scenario/scenario.h"

#include <QString>

// A file holds either all that is written or what it held before. A pipe or a device is written through. Each error
// is the cause.
namespace dramaturg {

tl::expected<void, QString> saveText(const QString& path, std::string_view text);
tl::expected<void, QString> saveScenario(const QString& path, const Json& world, const Story& story,
                                         const Progress& progress = {}, std::span<const Branch> branches = {});

/// `bytes` are those of `write_saved_game`.
tl::expected<void, QString> saveGame(const QString& path, std::string_view bytes);

/// Tries whether a file could be written, and changes nothing.
tl::expected<void, QString> tryWriting(const QString& path);

/// Whether a path is that of a pipe, a device or the program's own output.
bool isStream(const QString& path);
bool isStandardOutput(const QString& path);
bool isSameFile(const QString& one, const QString& other);

} // namespace dramaturg
