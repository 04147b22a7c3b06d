#pragma once

#include "app/files/input.h"
#include "core/editing/lines/translation.h"

namespace dramaturg {

/// Whether its ending is that of a CSV or a PO file.
bool hasSheetEnding(const QString& path);

struct LoadedSheet {
    TranslationSheet sheet;
    /// By the language that it names, or else by a code in the file's name. Nothing if there is neither.
    std::optional<std::string> id;
    /// "Row" or "Line".
    std::string unit;
};

Read<LoadedSheet> loadSheet(const Input& input);
/// In the format of the path's ending.
std::string sheetText(const QString& path, const TranslationSheet& sheet, const Json& world);

/// What is wrong with the rows of a sheet that `world` keeps as the translation `id`, each with its place in the file.
std::vector<std::string> problemsOfSheet(const LoadedSheet& loaded, const Json& world, const std::string& id,
                                         std::span<const Diagnostic> problems);

} // namespace dramaturg
