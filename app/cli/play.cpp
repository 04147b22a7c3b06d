#include "app/cli/console.h"
#include "app/cli/interruption.h"
#include "app/cli/outputs.h"
#include "app/files/savedGames.h"
#include "core/formats/scott_adams/authoring.h"
#include "core/formats/scott_adams/saved_game.h"
#include "core/prose/words.h"

#include <fmt/core.h>

#include <QDir>

#include <unistd.h>

#include <iostream>

namespace dramaturg::cli {
namespace {

/// A saved game is a what-if at the start.
Status restoreGame(const Call& call, OpenStory& open) {
    const Input input(QString::fromStdString(call.load));
    if (isScenario(input)) {
        complain(call.load, "This is a scenario, which has its world inside. Give it to “play” in the world’s place.");
        return Status::badCall;
    }
    const OrStatus<std::string> script = orComplain(call.load, loadSavedGame(input, *open.world.compiled.world));
    if (script) {
        open.scenario.direction = {.played = true, .interventions = {{0, *script}}, .brisk = true};
    }
    return script ? Status::success : script.error();
}

/// What `--save` does.
class Saving {
public:
    Saving(Call call, const OpenStory& open, const Console& console)
        : call_(std::move(call)), open_(open), console_(console), path_(QString::fromStdString(call_.output)),
          isForScottFree_(scott::is_adventure(*open.world.compiled.world) && !open.isRecorded &&
                          !path_.endsWith(u".json", Qt::CaseInsensitive) &&
                          !(QFileInfo(path_).isFile() && isScenario(path_))),
          goesOn_(isForScottFree_ ? isSameFile(QString::fromStdString(call_.load), path_)
                                  : open.isRecorded && isSameFile(QString::fromStdString(call_.file), path_)) {
        // The game that goes on is no input to be kept as it was.
        if (goesOn_) {
            (isForScottFree_ ? call_.load : call_.file).clear();
        }
    }

    /// Before anything is typed. Lines that come from a file or a program may yet make the choices that are there.
    [[nodiscard]] bool mayStart() const {
        const bool mayRepeat = !isAtTerminal() && !goesOn_ && QFileInfo(path_).isFile() &&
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
                   savedOrComplain(call_.output, isForScottFree_ ? saveText(path_, *text) : saveGame(path_)) ==
                       Status::success) {
            if (isAtTerminal()) {
                printLine(fmt::format("Saved. To go on: play {0} --save {1}",
                                      isForScottFree_ ? call_.file + " --load " + call_.output : call_.output,
                                      call_.output));
            }
            return Status::success;
        }
        if (call_.commands.empty() && console_.hasAnswered()) {
            saveElsewhere();
        }
        return Status::badCall;
    }

private:
    [[nodiscard]] bool isAtTerminal() const { return call_.commands.empty() && isatty(STDIN_FILENO) != 0; }

    [[nodiscard]] bool mayReplace(std::string_view text) const {
        if (isForScottFree_) {
            const bool may = goesOn_ || mayWrite(call_, call_.output, {text});
            if (!may && isSavedGame(path_)) {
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

    [[nodiscard]] tl::expected<void, QString> saveGame(const QString& path) const {
        return saveScenario(path, *open_.world.document, console_.story(), {}, console_.branches().all());
    }

    /// What was typed is nowhere else.
    void saveElsewhere() const {
        const QFileInfo wanted(path_);
        for (const QDir& folder : {isStream(path_) ? QDir::temp() : wanted.dir(), QDir::temp()}) {
            QString path;
            for (int number = 2; path.isEmpty() || QFileInfo::exists(path); ++number) {
                path = folder.filePath(QString("%1-%2.scenario.json").arg(wanted.baseName()).arg(number));
            }
            if (saveGame(path)) {
                complain(path.toStdString(), "The game is saved here instead.");
                return;
            }
        }
    }

    Call call_;
    const OpenStory& open_;
    const Console& console_;
    QString path_;
    bool isForScottFree_;
    /// Whether the file is the one that the game was started from.
    bool goesOn_;
};

} // namespace

Status play(const Call& call) {
    if (call.json) {
        complain("--json", "This has no effect on playing, which is for people. --save writes the game as JSON.");
        return Status::badCall;
    }
    // Here a scenario goes on past its own minutes.
    Call reading = call;
    reading.flags.erase("--minutes");
    OrStatus<OpenStory> open = openStory(reading);
    if (!open) {
        if (isSavedGame(QString::fromStdString(call.file))) {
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
    const bool goesOnFreely = open->isRecorded && !call.flags.contains("--minutes");
    Console console(*open, input, call.commands,
                    std::min(call.minutes + (goesOnFreely ? open->scenario.minutes : 0), never));
    const std::optional<Saving> saving =
        call.output.empty() ? std::nullopt : std::make_optional<Saving>(call, *open, console);
    if (saving) {
        if (!saving->mayStart()) {
            return Status::badCall;
        }
        catchInterruptions(file.handle());
    }
    const bool understood = console.play();
    report(open->world.place, console.story());
    if ((saving && saving->finish() != Status::success) || !understood) {
        return Status::badCall;
    }
    return console.story().stop() ? Status::limit : Status::success;
}

} // namespace dramaturg::cli
