#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "app/files/translationFiles.h"
#include "core/editing/prose_spans.h"
#include "core/prose/words.h"
#include "core/world/file/world_writer.h"

#include <fmt/core.h>

#include <QFileInfo>

namespace dramaturg::cli {
namespace {

/// The id of a language that is not known.
constexpr const char* undetermined = "und";

/// A file takes the place of any translation into its language, unless it is to be kept with that.
OrStatus<LoadedSheet> addSheet(const Call& call, Json& document) {
    return orComplain(call.translation, loadSheet(QString::fromStdString(call.translation)))
        .map([&](LoadedSheet loaded) {
            if (!loaded.id) {
                complain(call.translation, "warning: This does not give the code of its language, such as “fr”, in the "
                                           "row “language” or the PO header.");
                loaded.id = undetermined;
            }
            if (const Pointer old = find_translation(document, *loaded.id); !old.empty() && !call.keep) {
                apply_edit(document, {{Operation::Kind::set, old / "lines", Json::array()}});
            }
            apply_edit(document, keep_translation(document, *loaded.id, loaded.sheet));
            return loaded;
        });
}

Status keepInWorld(const Call& call, const OpenWorld& told, const Json& original) {
    if (told.compiled.world->language.id == undetermined) {
        return Status::badCall;
    }
    if (!loadWorld(QString::fromStdString(call.file)) || isStream(QString::fromStdString(call.file))) {
        complain(call.file, "Only a world’s own file can keep a translation.");
        return Status::badCall;
    }
    Json document = original;
    document["translations"] = told.document->at("translations");
    return savedOrComplain(call.file, saveText(QString::fromStdString(call.file), write_world(document)));
}

} // namespace

OrStatus<OpenWorld> translated(const Call& call, OpenWorld open) {
    if (call.translation.empty() || !open.compiled.world) {
        return open;
    }
    const auto document = std::make_shared<Json>(*open.document);
    OrStatus<LoadedSheet> loaded = LoadedSheet{{}, translation_id(call.translation), {}};
    if (QFileInfo(QString::fromStdString(call.translation)).isFile() ||
        find_translation(*document, loaded->id.value_or("")).empty()) {
        loaded = addSheet(call, *document);
    }
    return loaded.map([&](const LoadedSheet& sheet) {
        const std::string id = sheet.id.value_or("");
        (*document)["told_in"] = id;
        OpenWorld told{document, compile_shared(document), open.place};
        const std::vector<Diagnostic>& problems = told.compiled.problems;
        for (const Diagnostic& problem : problems) {
            if (problem.severity == Severity::error ||
                (sheet.unit.empty() && problem.pointer.is_inside("/translations"))) {
                report(open.place, {problem});
            }
        }
        for (const std::string& problem : problemsOfSheet(sheet, *document, id, problems)) {
            complain(call.translation, "warning: " + problem);
        }
        const TranslationState state = check_translation(*document, list_lines(*document), id, problems);
        if (state.count(Rendering::State::missing) + state.count(Rendering::State::stale) +
                state.count(Rendering::State::wrong) >
            0) {
            complain(call.translation, state.summary());
        }
        return told;
    });
}

Status writeLines(const Call& call) {
    const QString path = QString::fromStdString(call.output);
    if (call.output.empty() ? !call.keep : !hasSheetEnding(path) && !isStream(path)) {
        complain(call.output.empty() ? "-o" : call.output, "Name a file that ends in .csv or .po.");
        return Status::badCall;
    }
    const OrStatus<OpenWorld> original = openWorld(call.file);
    const OrStatus<OpenWorld> open = original.and_then(std::bind_front(translated, call));
    Status status = statusOf(open);
    if (status != Status::success) {
        return status;
    }
    const std::string id = call.translation.empty() ? "" : open->compiled.world->language.id;
    const TranslationSheet sheet = sheet_of(*open->document, id, open->compiled.problems);
    status = call.keep ? keepInWorld(call, *open, *original->document) : status;
    if (status == Status::success && !call.output.empty()) {
        status = writeOrComplain(call, call.output, {sheetText(path, sheet, *open->document)});
    }
    const TranslationState state =
        check_translation(*open->document, list_lines(*open->document), id, open->compiled.problems);
    std::size_t words = 0;
    for (const TranslationRow& row : sheet.rows) {
        words += row.id.find('+') == std::string::npos ? count_words(row.source) : 0;
    }
    using enum Rendering::State;
    const std::size_t lines = state.count(missing) + state.count(stale) + state.count(wrong) + state.count(fresh);
    if (status == Status::success) {
        printReceipt(
            call, call.json ? fmt::format(R"({{"lines": {}, "words": {}, "missing": {}, "stale": {}, "problems": {}}})",
                                          lines, words, state.count(missing), state.count(stale), state.count(wrong))
                  : id.empty() ? fmt::format("{}, {}.", counted(lines, "line"), counted(words, "word"))
                               : state.summary());
    }
    return status;
}

} // namespace dramaturg::cli
