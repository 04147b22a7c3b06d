#include "app/cli/console.h"
#include "app/files/gameFiles.h"
#include "app/files/storyFiles.h"
#include "core/formats/scott_adams/saved_game.h"

#include <fmt/core.h>

#include <QFile>

namespace dramaturg::cli {
namespace {

/// A saved game is a what-if at the start.
Status restoreGame(const Call& call, OpenStory& open) {
    const OrStatus<std::string> script =
        orComplain(call.load, loadSavedGame(QString::fromStdString(call.load), *open.world.compiled.world));
    if (script) {
        open.scenario.direction = {.played = true, .interventions = {{0, *script}}};
    }
    return script ? Status::success : script.error();
}

Status savePlay(const Call& call, const OpenStory& open, const Console& console) {
    const World& world = *open.world.compiled.world;
    const QString output = QString::fromStdString(call.output);
    if (world.phrasebook.adventure && !output.endsWith(u".json", Qt::CaseInsensitive)) {
        const auto text = scott::write_saved_game(world, console.story().state().facts);
        if (!text) {
            complain(call.output, text.error() + " A name ending in .json saves a scenario instead.");
        }
        return text ? writeOrComplain(call.output, *text) : Status::badCall;
    }
    return savedOrComplain(call.output,
                           saveScenario(output, *open.world.document, console.story(), {}, console.branches().all()));
}

} // namespace

Status play(const Call& call) {
    OrStatus<OpenStory> open = openStory(call);
    if (!open) {
        return open.error();
    }
    if (const ThingId protagonist = open->world.compiled.world->protagonist; !protagonist || protagonist == fate) {
        complain(call.file, "The world has no protagonist to play. Name an actor as its “protagonist”.");
        return Status::no;
    }
    const QString output = QString::fromStdString(call.output);
    if (open->world.place.prefix.empty() && isSameFile(QString::fromStdString(call.file), output)) {
        complain(call.output, "This is the world itself, which the scenario would replace. Give another name.");
        return Status::badCall;
    }
    if (isSameFile(QString::fromStdString(call.commands), output)) {
        complain(call.output, "This is the file of commands, which would be replaced. Give another name.");
        return Status::badCall;
    }
    if (const Status status = call.load.empty() ? Status::success : restoreGame(call, *open);
        status != Status::success) {
        return status;
    }
    QFile file(QString::fromStdString(call.commands));
    if (!(call.commands.empty() ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        complain(call.commands, fmt::format("The file cannot be opened: {}.", file.errorString().toStdString()));
        return Status::badCall;
    }
    QTextStream input(&file);
    Console console(*open, input, call.commands);
    const bool understood = console.play(call.minutes);
    report(open->world.place, console.story());
    if ((!output.isEmpty() && savePlay(call, *open, console) != Status::success) || !understood) {
        return Status::badCall;
    }
    return console.story().stop() ? Status::limit : Status::success;
}

} // namespace dramaturg::cli
