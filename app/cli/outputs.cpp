#include "app/cli/outputs.h"

#include "app/cli/messages.h"
#include "app/files/output.h"

#include <fmt/core.h>

#include <iostream>

namespace dramaturg::cli {

bool mayLose(const Call& call, const std::string& file, const QString& loss) {
    if (!loss.isEmpty() && !call.force) {
        complain(file, fmt::format("This is {}, which would be lost. Give another name, or --force to replace it.",
                                   loss.toStdString()));
    }
    return loss.isEmpty() || call.force;
}

bool mayWrite(const Call& call, const std::string& file, const Replacement& replacement) {
    const QString path = QString::fromStdString(file);
    std::vector inputs{call.file, call.world, call.problem, call.commands, call.load};
    inputs.insert(inputs.end(), call.reports.begin(), call.reports.end());
    const bool isInput = !isStream(path) && std::ranges::any_of(inputs, [&](const std::string& input) {
        return isSameFile(QString::fromStdString(input), path);
    });
    return call.force || mayLose(call, file, isInput ? QString("the input itself") : lossIn(path, replacement));
}

Status savedOrComplain(const std::string& file, const tl::expected<void, QString>& saved) {
    if (!saved) {
        complain(file, "The file was not written: " + saved.error().toStdString() + ".");
    }
    return saved ? Status::success : Status::badCall;
}

Status writeOrComplain(const Call& call, const std::string& file, const Replacement& replacement) {
    std::cout.flush();
    return mayWrite(call, file, replacement)
               ? savedOrComplain(file, saveText(QString::fromStdString(file), replacement.text))
               : Status::badCall;
}

} // namespace dramaturg::cli
