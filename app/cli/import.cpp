#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "app/files/gameFiles.h"
#include "app/files/pddlFiles.h"
#include "core/formats/pddl/pddl_import.h"
#include "core/prose/words.h"
#include "core/world/file/world_writer.h"

#include "app/files/storyworldFiles.h"
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::cli {

namespace {

OrStatus<Json> importTask(const Call& call, const Input& input, const QString& other) {
    if (other.isEmpty()) {
        if (orComplain(call.file, loadText(input))) {
            complain(call.file, "PDDL comes as two files. Give the domain and then the problem.");
        }
        return tl::unexpected(Status::badCall);
    }
    return importPddl(input, other).map_error([](const FileTrouble& trouble) {
        complain(trouble.path.toStdString(), trouble.message.toStdString());
        return Status::badCall;
    });
}

void printReport(const Call& call, const stw::ImportReport& report) {
    if (!call.json) {
        for (const std::string& paragraph : report.paragraphs(report.untranslated.size())) {
            printReceipt(call, paragraph);
        }
        return;
    }
    printReceipt(call, Json{{"actors", report.actors},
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
    const Input input(file);
    const bool isTask =
        !call.problem.empty() || isPddl(file) ||
        (!isGame(file) && !isStoryworld(file) && pddl_kind(loadText(input).value_or("")) != PddlKind::none);
    const QString other = isTask && call.problem.empty() ? findOtherPddl(input) : QString::fromStdString(call.problem);
    if (isSameFile(other, QString::fromStdString(call.output)) && !mayLose(call, call.output, "the input itself")) {
        return Status::badCall;
    }
    stw::ImportReport report;
    OrStatus<Json> imported =
        isTask ? importTask(call, input, other)
               : orComplain(call.file, isStoryworld(file) ? importStoryworld(file, report) : importGame(input));
    if (!imported) {
        return imported.error();
    }
    const OpenWorld open = compileAndReport(std::make_shared<const Json>(std::move(*imported)), {call.output});
    if (const Status status = writeOrComplain(call, call.output, {write_world(*open.document)});
        status != Status::success) {
        return status;
    }
    if (!isTask && isStoryworld(file)) {
        printReport(call, report);
        return statusOf(open);
    }
    const auto count = [&](const char* list) { return open.document->value(list, Json::array()).size(); };
    printReceipt(
        call, call.json ? fmt::format(R"({{"props": {}, "verbs": {}}})", count("props"), count("verbs"))
                        : fmt::format("{} and {}.", counted(count("props"), "prop"), counted(count("verbs"), "verb")));
    return statusOf(open);
}

} // namespace dramaturg::cli
