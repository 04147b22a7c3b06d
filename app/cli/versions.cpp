#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/editing/versions/differences.h"
#include "core/editing/versions/merging.h"
#include "core/prose/words.h"
#include "core/world/file/world_writer.h"

#include <fmt/core.h>

#include <QFileInfo>

#include <iostream>

namespace dramaturg::cli {
namespace {

/// It may have errors. Git gives an empty file for a version that there is none of.
OrStatus<Json> loadVersion(const std::string& file, bool mayBeEmpty) {
    const QString path = QString::fromStdString(file);
    if (mayBeEmpty && (path == "/dev/null" || (QFileInfo(path).isFile() && QFileInfo(path).size() == 0))) {
        return Json::object();
    }
    return orComplain(file, loadWorld(path)).map([](const std::shared_ptr<const Json>& world) { return *world; });
}

void printMarked(std::string_view mark, const std::string& text) {
    for (const QString& line : QString::fromStdString(text).split('\n').mid(text.empty() ? 1 : 0)) {
        printLine(fmt::format("  {} {}", mark, line.toStdString()));
    }
}

void printConflicts(const Call& call, const versions::Merged& merged, std::size_t errors) {
    Json conflicts = Json::array();
    for (const versions::Conflict& one : merged.conflicts) {
        conflicts.push_back({{"place", one.place}, {"base", one.base}, {"ours", one.ours}, {"theirs", one.theirs}});
        complain(call.file, fmt::format("Both have changed {}. Ours is kept, and theirs is in the notes.", one.place));
    }
    std::ranges::for_each(merged.remarks, [&](const std::string& remark) { complain(call.file, remark); });
    printReceipt(call, call.json ? Json{{"conflicts", conflicts}, {"errors", errors}}.dump()
                                 : fmt::format("Merged, with {} and {}.", counted(conflicts.size(), "conflict"),
                                               counted(errors, "new error")));
}

} // namespace

Status mergeWorlds(const Call& call) {
    const OrStatus<Json> base = loadVersion(call.world, true);
    const OrStatus<Json> ours = loadVersion(call.file, false);
    const OrStatus<Json> theirs = loadVersion(call.problem, false);
    if (!base || !ours || !theirs) {
        return Status::badCall;
    }
    versions::Merged merged = versions::merge_worlds(*base, *ours, *theirs);
    // As when one uses what the other has deleted.
    std::vector<Diagnostic> errors = compile(merged.world).problems;
    for (const Json* side : {&*ours, &*theirs}) {
        const std::vector<Diagnostic> old = errors.empty() ? errors : compile(*side).problems;
        std::erase_if(errors, [&](const Diagnostic& one) {
            return one.severity != Severity::error || std::ranges::count(old, one.message, &Diagnostic::message) > 0;
        });
    }
    versions::note_conflicts(merged.world, merged.conflicts);
    const std::string text = write_world(merged.world);
    const Status status = call.output.empty()
                              ? savedOrComplain(call.file, saveText(QString::fromStdString(call.file), text))
                              : writeOrComplain(call, call.output, {text});
    if (status != Status::success) {
        return status;
    }
    report({call.output.empty() ? call.file : call.output}, errors);
    printConflicts(call, merged, errors.size());
    return merged.conflicts.empty() && errors.empty() ? Status::success : Status::no;
}

Status diffWorlds(const Call& call) {
    const OrStatus<Json> before = loadVersion(call.file, true);
    const OrStatus<Json> after = loadVersion(call.world, true);
    if (!before || !after) {
        return Status::badCall;
    }
    const std::vector<versions::Alteration> all = versions::compare_worlds(*before, *after);
    for (const versions::Alteration& one : all) {
        if (call.json) {
            std::cout << Json{{"change", name_of(one.kind)},
                              {"place", one.place},
                              {"before", one.before},
                              {"after", one.after}}
                             .dump()
                      << '\n';
        } else {
            printLine(fmt::format("{}: {}", capitalised(name_of(one.kind)), one.place));
            printMarked("-", one.before);
            printMarked("+", one.after);
        }
    }
    return all.empty() ? Status::success : Status::no;
}

} // namespace dramaturg::cli
