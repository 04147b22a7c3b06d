#include "app/cli/outputs.h"

#include "app/cli/messages.h"
#include "app/files/output.h"
#include "app/files/storyFiles.h"

#include <fmt/core.h>

#include <QFileInfo>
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

bool maySaveGame(const Call& call) {
    const QString path = QString::fromStdString(call.saveGame);
    if (path.isEmpty()) {
        return true;
    }
    if (!call.output.empty() && !isStream(path) &&
        QFileInfo(path).absoluteFilePath() == QFileInfo(QString::fromStdString(call.output)).absoluteFilePath()) {
        complain(call.saveGame, "--save and --save-game need a file each.");
        return false;
    }
    // Whether another saved game is lost depends on the choices that are yet to be made.
    return ((QFileInfo(path).isFile() && isSavedGame(path)) || mayWrite(call, call.saveGame)) &&
           savedOrComplain(call.saveGame, tryWriting(path)) == Status::success;
}

Status saveGameOrComplain(const Call& call, const Story& story) {
    const QString path = QString::fromStdString(call.saveGame);
    if (path.isEmpty()) {
        return Status::success;
    }
    std::cout.flush();
    const std::string bytes = write_saved_game(story);
    const bool goesOn = story.direction().outset && isSameFile(QString::fromStdString(call.load), path);
    return goesOn || mayWrite(call, call.saveGame, {bytes}) ? savedOrComplain(call.saveGame, saveGame(path, bytes))
                                                            : Status::badCall;
}

Status writeOrComplain(const Call& call, const std::string& file, const Replacement& replacement) {
    std::cout.flush();
    return mayWrite(call, file, replacement)
               ? savedOrComplain(file, saveText(QString::fromStdString(file), replacement.text))
               : Status::badCall;
}

} // namespace dramaturg::cli
