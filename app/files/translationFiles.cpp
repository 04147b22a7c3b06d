#include "app/files/translationFiles.h"

#include "app/files/storyFiles.h"
#include "core/editing/lines/sheet_files.h"
#include "core/formats/importing/encodings.h"

#include <fmt/core.h>

#include <QFileInfo>
#include <QRegularExpression>
#include <istream>
#include <set>

namespace dramaturg {
namespace {

bool isPo(const QString& path) {
    return path.endsWith(u".po", Qt::CaseInsensitive) || path.endsWith(u".pot", Qt::CaseInsensitive);
}

/// "fr.po", "harbour.pt-BR.csv", "harbour_de.csv".
std::optional<std::string> languageInName(const QString& path) {
    static const QRegularExpression code("(?:^|[._-])([a-z]{2}(?:[_-][A-Z]{2})?)$");
    return translation_id(code.match(QFileInfo(path).completeBaseName()).captured(1).toStdString());
}

Read<std::string> loadSheetText(const Input& input, bool asPo) {
    constexpr qint64 longestHeader = 16'384;
    const std::string charset = asPo ? legacy_charset_of_po(input.start(longestHeader).toStdString()) : "";
    if (charset.empty()) {
        return loadDecodedText(input, max_sheet_bytes);
    }
    return input.read(max_sheet_bytes, [&](std::istream& file) {
        return to_utf8(std::string(std::istreambuf_iterator<char>(file), {}), charset);
    });
}

} // namespace

bool hasSheetEnding(const QString& path) { return isPo(path) || path.endsWith(u".csv", Qt::CaseInsensitive); }

Read<LoadedSheet> loadSheet(const Input& input) {
    const bool asPo = isPo(input.path()) || (!hasSheetEnding(input.path()) && input.start(4096).contains("msgid \""));
    return loadSheetText(input, asPo).and_then(asPo ? read_sheet_po : read_sheet_csv).map([&](TranslationSheet sheet) {
        const std::optional<std::string> id = translation_id(sheet.language);
        return LoadedSheet{std::move(sheet), id ? id : languageInName(input.path()), asPo ? "Line" : "Row"};
    });
}

std::string sheetText(const QString& path, const TranslationSheet& sheet, const Json& world) {
    return isPo(path) ? write_sheet_po(sheet, text_in(world, "title")) : write_sheet_csv(sheet);
}

std::vector<std::string> problemsOfSheet(const LoadedSheet& loaded, const Json& world, const std::string& id,
                                         std::span<const Diagnostic> problems) {
    std::multimap<std::string, const TranslationRow*> rows;
    std::ranges::for_each(loaded.sheet.rows, [&](const TranslationRow& row) { rows.emplace(row.translation, &row); });
    std::multimap<std::size_t, std::string> found;
    const auto add = [&](const Pointer& pointer, const std::string& message) {
        const Json& entry = value_at(world, pointer.outer(4));
        const auto [first, last] = rows.equal_range(text_in(entry, "translation"));
        const auto own =
            std::find_if(first, last, [&](const auto& one) { return one.second->id == text_in(entry, "id"); });
        if (first != last) {
            const TranslationRow& row = *(own != last ? own : first)->second;
            found.emplace(row.number, fmt::format("{} {}, {}: {}", loaded.unit, row.number, row.id, message));
        }
    };
    for (const Diagnostic& problem : problems) {
        if (problem.pointer.is_inside(find_translation(world, id))) {
            add(problem.pointer, problem.full_message());
        }
    }
    const TranslationState state = check_translation(world, list_lines(world), id, problems);
    std::ranges::for_each(state.unused, [&](const Pointer& entry) { add(entry, "The world has no such line."); });
    std::set<Pointer> stale;
    for (const Rendering& rendering : state.renderings) {
        if (rendering.state == Rendering::State::stale && stale.insert(rendering.entries[0]).second) {
            add(rendering.entries[0], "This is stale: its source has changed since it was translated.");
        }
    }
    const auto messages = found | std::views::values;
    return {messages.begin(), messages.end()};
}

} // namespace dramaturg
