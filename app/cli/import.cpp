#include "app/cli/inputs.h"
#include "app/files/pddlFiles.h"
#include "app/files/storyFiles.h"
#include "core/explain/words.h"
#include "core/world/file/world_writer.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::cli {

Status importWorld(const Call& call) {
    const QString file = QString::fromStdString(call.file);
    const QString other = call.problem.empty() ? findOtherPddl(file) : QString::fromStdString(call.problem);
    const QString output = QString::fromStdString(call.output);
    if (isSameFile(file, output) || isSameFile(other, output)) {
        complain(call.output, "This is a file being imported, which the world would replace. Give another name.");
        return Status::badCall;
    }
    if (other.isEmpty()) {
        if (orComplain(call.file, loadText(file))) {
            complain(call.file, "PDDL comes as two files. Give the domain and then the problem.");
        }
        return Status::badCall;
    }
    tl::expected<Json, FileTrouble> imported = importPddl(file, other);
    if (!imported) {
        complain(imported.error().path.toStdString(), imported.error().message.toStdString());
        return Status::badCall;
    }
    const OpenWorld open = compileAndReport(std::make_shared<const Json>(std::move(*imported)), {call.output});
    if (const auto saved = saveText(output, write_world(*open.document)); !saved) {
        complain(call.output, fmt::format("The file was not written: {}.", saved.error().toStdString()));
        return Status::badCall;
    }
    const auto count = [&](const char* list) { return open.document->value(list, Json::array()).size(); };
    printLine(call.json ? fmt::format(R"({{"props": {}, "verbs": {}}})", count("props"), count("verbs"))
                        : fmt::format("{} and {}.", counted(count("props"), "prop"), counted(count("verbs"), "verb")));
    return statusOf(open);
}

} // namespace dramaturg::cli
