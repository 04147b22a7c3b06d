#include "app/cli/inputs.h"
#include "app/files/gameFiles.h"
#include "app/files/pddlFiles.h"
#include "app/files/storyFiles.h"
#include "core/explain/words.h"
#include "core/formats/pddl/pddl_import.h"
#include "core/world/file/world_writer.h"

#include "app/files/storyworldFiles.h"
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::cli {

namespace {

OrStatus<Json> importTask(const Call& call, const QString& other) {
    if (other.isEmpty()) {
        if (orComplain(call.file, loadText(QString::fromStdString(call.file)))) {
            complain(call.file, "PDDL comes as two files. Give the domain and then the problem.");
        }
        return tl::unexpected(Status::badCall);
    }
    return importPddl(QString::fromStdString(call.file), other).map_error([](const FileTrouble& trouble) {
        complain(trouble.path.toStdString(), trouble.message.toStdString());
        return Status::badCall;
    });
}

void printReport(const stw::ImportReport& report, bool asJson) {
    if (!asJson) {
        std::ranges::for_each(report.paragraphs(report.untranslated.size()), printLine);
        return;
    }
    printLine(Json{{"actors", report.actors},
                   {"stages", report.stages},
                   {"props", report.props},
                   {"verbs", report.verbs},
                   {"roles", report.roles},
                   {"options", report.options},
                   {"operators", report.operators},
                   {"portraits", report.portraits},
                   {"missing_pictures", report.missing_pictures},
                   {"untranslated", report.untranslated}}
                  .dump());
}

} // namespace

Status importWorld(const Call& call) {
    const QString file = QString::fromStdString(call.file);
    const bool isTask =
        !call.problem.empty() || isPddl(file) ||
        (!isGame(file) && !isStoryworld(file) && pddl_kind(loadText(file).value_or("")) != PddlKind::none);
    const QString other = isTask && call.problem.empty() ? findOtherPddl(file) : QString::fromStdString(call.problem);
    const QString output = QString::fromStdString(call.output);
    if (isSameFile(file, output) || isSameFile(other, output)) {
        complain(call.output, "This is a file being imported, which the world would replace. Give another name.");
        return Status::badCall;
    }
    stw::ImportReport report;
    OrStatus<Json> imported =
        isTask ? importTask(call, other)
               : orComplain(call.file, isStoryworld(file) ? importStoryworld(file, report) : importGame(file));
    if (!imported) {
        return imported.error();
    }
    const OpenWorld open = compileAndReport(std::make_shared<const Json>(std::move(*imported)), {call.output});
    if (const Status status = writeOrComplain(call.output, write_world(*open.document)); status != Status::success) {
        return status;
    }
    if (!isTask && isStoryworld(file)) {
        printReport(report, call.json);
        return statusOf(open);
    }
    const auto count = [&](const char* list) { return open.document->value(list, Json::array()).size(); };
    printLine(call.json ? fmt::format(R"({{"props": {}, "verbs": {}}})", count("props"), count("verbs"))
                        : fmt::format("{} and {}.", counted(count("props"), "prop"), counted(count("verbs"), "verb")));
    return statusOf(open);
}

} // namespace dramaturg::cli
