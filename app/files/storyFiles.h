#pragma once

#include "app/files/input.h"
#include "app/files/output.h"
#include "core/formats/log/log.h"
#include "core/rehearsal/report.h"
#include "core/scenario/saved_game.h"
#include "core/scenario/scenario.h"
#include "core/world/file/world_file.h"

namespace dramaturg {

/// A whole file.
Read<std::string> loadText(const Input& input, std::uint64_t limit = max_world_bytes);
/// The same in UTF-8, whatever its byte-order mark says. Bytes that are no text are an error.
Read<std::string> loadDecodedText(const Input& input, std::uint64_t limit = max_world_bytes);
Read<std::shared_ptr<const Json>> loadWorld(const Input& input);
Read<Scenario> loadScenario(const Input& input, const Progress& progress = {});
/// Where a replay first differs from the file that `scenario` was loaded from.
Read<std::optional<Difference>> compareWithFile(const Input& input, const Scenario& scenario, const Story& replayed,
                                                const Progress& progress = {});

Read<SavedGame> loadSavedGame(const Input& input);

/// As `read_log` wants it.
Read<std::string> loadLogText(const Input& input);

Read<Report> loadReport(const Input& input);
Read<std::vector<Branch>> loadBranches(const Input& input);

/// Whether a file starts as a saved game does.
bool isSavedGame(const Input& input);
/// Whether a file is meant as a log, by its name or else by what it holds.
bool isLog(const Input& input);
/// Whether a file is meant as a scenario, by its name or else by what it says of itself.
bool isScenario(const Input& input);

/// Tells one content of a file from another; empty if it cannot be read.
QByteArray fingerprint(const QString& path);

} // namespace dramaturg
