#include "app/cli/console.h"
#include "app/cli/interruption.h"
#include "app/cli/outputs.h"
#include "app/files/scottFreeSaves.h"
#include "core/formats/scott_adams/authoring.h"
#include "core/formats/scott_adams/saved_game.h"
#include "core/prose/words.h"

#include <fmt/core.h>

#include <QDir>

#include <unistd.h>

#include <iostream>

namespace dramaturg::cli {
namespace {

/// One of ScottFree's saved games is a what-if at the start.
Status restoreGame(const Call& call, OpenStory& open) {
    const Input input(QString::fromStdString(call.load));
    if (isScenario(input)) {
        complain(call.load, "This is a scenario, which has its world inside. Give it to “play” in the world’s place.");
        return Status::badCall;
    }
    if (isSavedGame(input) || (!scott::is_adventure(*open.world.compiled.world) && !isScottFreeSave(input.path()))) {
        const OrStatus<LoadedGame> game =
            open.isRecorded ? tl::unexpected(refuseFlags(call, {"--load"}, "on a scenario, which has its own story"))
                            : loadGame(call, input, open.world, Played::by_player);
        if (game) {
            open.take(game->story, game->story.direction(), game->story.minutes());
        }
        return game ? Status::success : game.error();
    }
    const OrStatus<std::string> script = orComplain(call.load, loadScottFreeSave(input, *open.world.compiled.world));
    if (script) {
        open.scenario.direction = {.played = true, .interventions = {{0, *script}}, .brisk = true};
    }
    return script ? Status::success : script.error();
}

bool isAtTerminal(const Call& call) { return call.commands.empty() && isatty(STDIN_FILENO) != 0; }

tl::expected<void, QString> saveAsScenario(const QString& path, const OpenStory& open, const Console& console) {
    return saveScenario(path, *open.world.document, console.story(), {}, console.branches().all());
}

/// For a game that was not written to `wanted`. What was typed is nowhere else.
void saveElsewhere(const Call& call, const std::string& wanted, const OpenStory& open, const Console& console) {
    if (!call.commands.empty() || !console.hasAnswered()) {
        return;
    }
    const QFileInfo file(QString::fromStdString(wanted));
    for (const QDir& folder : {isStream(file.filePath()) ? QDir::temp() : file.dir(), QDir::temp()}) {
        QString path;
        for (int number = 2; path.isEmpty() || QFileInfo::exists(path); ++number) {
            path = folder.filePath(QString("%1-%2.scenario.json").arg(file.baseName()).arg(number));
        }
        if (saveAsScenario(path, open, console)) {
            complain(path.toStdString(), "The game is saved here instead.");
            return;
        }
    }
}

/// What `--save` does.
class Saving {
public:
    Saving(Call call, const OpenStory& open, const Console& console)
        : call_(std::move(call)), open_(open), console_(console), path_(QString::fromStdString(call_.output)),
          isForScottFree_(scott::is_adventure(*open.world.compiled.world) && !open.isRecorded &&
                          !path_.endsWith(u".json", Qt::CaseInsensitive) &&
                          !(QFileInfo(path_).isFile() && isScenario(path_))),
          goesOn_(isForScottFree_ ? !open.isLoaded && isSameFile(QString::fromStdString(call_.load), path_)
                                  : open.isRecorded && isSameFile(QString::fromStdString(call_.file), path_)) {
        // The game that goes on is no input to be kept as it was.
        if (goesOn_) {
            (isForScottFree_ ? call_.load : call_.file).clear();
        }
    }

    /// Before anything is typed. Lines that come from a file or a program may yet make the choices that are there.
    [[nodiscard]] bool mayStart() const {
        const bool mayRepeat = !isAtTerminal(call_) && !goesOn_ && QFileInfo(path_).isFile() &&
                               (isForScottFree_ || isScenario(path_)) &&
                               !isSameFile(QString::fromStdString(call_.commands), path_);
        return (mayRepeat || mayReplace({})) && savedOrComplain(call_.output, tryWriting(path_)) == Status::success;
    }

    [[nodiscard]] Status finish() const {
        std::cout.flush();
        const auto text = isForScottFree_
                              ? scott::write_saved_game(console_.story().world(), console_.story().state().facts)
                              : std::string();
        if (!text) {
            complain(call_.output, text.error() + " A name ending in .json saves a scenario instead.");
        } else if (mayReplace(*text) &&
                   savedOrComplain(call_.output,
                                   isForScottFree_ ? saveText(path_, *text) : saveAsScenario(path_, open_, console_)) ==
                       Status::success) {
            if (isAtTerminal(call_)) {
                printLine(fmt::format("Saved. To go on: play {0} --save {1}",
                                      isForScottFree_ ? call_.file + " --load " + call_.output : call_.output,
                                      call_.output));
            }
            return Status::success;
        }
        saveElsewhere(call_, call_.output, open_, console_);
        return Status::badCall;
    }

private:
    [[nodiscard]] bool mayReplace(std::string_view text) const {
        if (isForScottFree_) {
            const bool may = goesOn_ || mayWrite(call_, call_.output, {text});
            if (!may && isScottFreeSave(path_)) {
                complain(call_.output, "To go on from it, give it to --load as well.");
            }
            return may;
        }
        const Story& story = console_.story();
        const Branches& branches = console_.branches();
        if (goesOn_ && story.minutes() < open_.scenario.minutes && !console_.hasGoneBack()) {
            return mayLose(call_, call_.output,
                           QString::fromStdString("a longer story, of " + counted(open_.scenario.minutes, "minute")));
        }
        Branch told{story.seed(), story.direction()};
        told.direction.choices.resize(std::min<std::size_t>(story.state().choices, told.direction.choices.size()));
        return mayWrite(call_, call_.output,
                        {.world = open_.world.document.get(),
                         .story = std::move(told),
                         .branches = branches.all(),
                         .hasGoneBack = console_.hasGoneBack()});
    }

    Call call_;
    const OpenStory& open_;
    const Console& console_;
    QString path_;
    bool isForScottFree_;
    /// Whether the file is the one that the game was started from.
    bool goesOn_;
};

/// Somebody at a terminal is told before they play, and not after, that another game is in the way.
bool maySaveTypedGame(const Call& call) {
    const bool goesOn = isSameFile(QString::fromStdString(call.load), QString::fromStdString(call.saveGame));
    return maySaveGame(call) &&
           (call.saveGame.empty() || goesOn || !isAtTerminal(call) || mayWrite(call, call.saveGame));
}

Status playAndSave(const Call& call, const OpenStory& open, Console& console, int input) {
    const std::optional<Saving> saving =
        call.output.empty() ? std::nullopt : std::make_optional<Saving>(call, open, console);
    if ((saving && !saving->mayStart()) || !maySaveTypedGame(call)) {
        return Status::badCall;
    }
    if (saving || !call.saveGame.empty()) {
        catchInterruptions(input);
    }
    const bool understood = console.play();
    report(open.world.place, console.story());
    const bool isGameSaved = saveGameOrComplain(call, console.story()) == Status::success;
    if (!isGameSaved && !saving) {
        saveElsewhere(call, call.saveGame, open, console);
    } else if (isGameSaved && !call.saveGame.empty() && isAtTerminal(call)) {
        printLine(fmt::format("Saved. To go on: play {0} --load {1} --save-game {1}",
                              open.isRecorded ? "WORLD" : call.file, call.saveGame));
    }
    if ((saving && saving->finish() != Status::success) || !understood || !isGameSaved) {
        return Status::badCall;
    }
    return console.story().stop() ? Status::limit : Status::success;
}

} // namespace

Status play(const Call& call) {
    if (call.json) {
        complain("--json", "This has no effect on playing, which is for people. --save writes the game as JSON.");
        return Status::badCall;
    }
    // Here a scenario goes on past its own minutes.
    Call reading = call;
    reading.flags.erase("--minutes");
    reading.flags.erase("--load");
    reading.load.clear();
    OrStatus<OpenStory> open = openStory(reading);
    if (!open) {
        if (isScottFreeSave(QString::fromStdString(call.file))) {
            complain(call.file, "This is a ScottFree saved game. Play its world, and give this to --load.");
        }
        return open.error();
    }
    if (const ThingId protagonist = open->world.compiled.world->protagonist; !protagonist || protagonist == fate) {
        complain(call.file, "The world has no protagonist to play. Name an actor as its “protagonist”.");
        return Status::no;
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
    const bool goesOnFreely = (open->isRecorded || open->isLoaded) && !call.flags.contains("--minutes");
    Console console(*open, input, call.commands,
                    std::min(call.minutes + (goesOnFreely ? open->scenario.minutes : 0), never));
    return playAndSave(call, *open, console, file.handle());
}

} // namespace dramaturg::cli
