#pragma once

#include "core/formats/log/log.h"
#include "core/formats/scenario/scenario.h"
#include "core/rehearsal/report.h"

#include <QString>

namespace dramaturg {

/// A whole file, no larger than a world may be.
Read<std::string> loadText(const QString& path);
Read<std::shared_ptr<const Json>> loadWorld(const QString& path);
Read<Scenario> loadScenario(const QString& path, const Progress& progress = {});
/// Where a replayed history first differs from the one in a scenario file.
Read<std::optional<Difference>> compareWithFile(const QString& path, const World& world, const Historybook& replayed,
                                                const Progress& progress = {});

Read<Log> loadLog(const QString& path, const Progress& progress = {});

Read<Report> loadReport(const QString& path);
Read<std::vector<Branch>> loadBranches(const QString& path);

/// Whether a file is meant as a log, by its name or else by its first line.
bool isLog(const QString& path);
/// Whether a file is meant as a scenario, by its name or else by what it says of itself.
bool isScenario(const QString& path);

/// Writes text so that `path` holds either all of it or what it held before. The error is the cause.
tl::expected<void, QString> saveText(const QString& path, std::string_view text);

/// Tells one content of a file from another; empty if it cannot be read.
QByteArray fingerprint(const QString& path);

/// Writes a scenario so that `path` holds either all of it or what it held before. The error is the cause.
tl::expected<void, QString> saveScenario(const QString& path, const Json& world, const Story& story,
                                         const Progress& progress = {}, std::span<const Branch> branches = {});

bool isSameFile(const QString& one, const QString& other);

} // namespace dramaturg
