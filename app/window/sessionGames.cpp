#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "app/window/session.h"
#include "core/syntax/names.h"
#include "core/world/file/pointers.h"

#include <QFileInfo>

using namespace dramaturg;

void Session::openSavedGame(const Input& input) {
    editor_.settle();
    closeLog();
    refreshRun();
    playback_.pause();
    const QString name = QFileInfo(input.path()).fileName();
    worker_.submit(tr("Opening %1").arg(name), [=, this, review = running_](Worker::Task& task) -> Worker::Delivery {
        const Read<SavedGame> saved = loadSavedGame(input);
        if (saved && (!review || is_of_another_world(*saved, *review->world))) {
            return [=, this, title = qt(saved->title)] { askForWorldOf(input, title); };
        }
        const auto game = std::make_shared<Read<OpenedGame>>(
            saved.and_then([&](const SavedGame& one) { return openGame(one, review->world, task); }));
        if (task.cancelled) {
            return nullptr;
        }
        return [=, this] {
            if (!*game) {
                prompt_.tell(tr("%1 cannot be opened").arg(name), qt(capitalised(game->error().message())));
            } else if (review == running_) {
                showGame(input.path(), std::move(**game));
            } else {
                openSavedGame(input);
            }
        };
    });
}

void Session::askForWorldOf(const Input& game, const QString& title) {
    const auto openBoth = [=, this](const QString& path) {
        afterUnsavedWork([=, this] {
            load(path, 1, [=, this](Opened opened) {
                adopt(path, std::move(opened), run());
                openSavedGame(game);
            });
        });
    };
    const auto choose = [=, this] {
        askForFileToRead(*this, tr("Open the Game’s World"), QFileInfo(suggestedFile()).path(), tr("Worlds"), openBoth);
    };
    prompt_.ask(tr("Which world is %1 of?").arg(QFileInfo(game.path()).fileName()),
                title.isEmpty() ? tr("A saved game opens in its world, which must be open and free of errors.")
                                : tr("It was saved in “%1”. That world must be open, and free of errors.").arg(title),
                {tr("Choose the world…"), choose});
}

void Session::showGame(const QString& path, OpenedGame game) {
    constexpr std::size_t mostListed = 8;
    const QString name = QFileInfo(path).fileName();
    const Recording& recording = game.stepper->recording();
    const bool isWhole = recording.pages_of_outset() == 0;
    const Minute first = recording.first_minute();
    playback_.adopt(std::move(game.stepper), playback_.branches().all());
    setWorkspace(run());
    preferences_.noteRecent(path);
    if (isWhole && game.misfits.empty()) {
        Q_EMIT prompt_.announced(tr("Opened %1 at minute %2").arg(name).arg(game.minute));
        return;
    }
    QStringList lines(isWhole ? 0 : 1,
                      tr("What came before minute %1 can be read and sifted, but not stepped through. From "
                         "there on the story follows the world as it is now.")
                          .arg(first));
    for (const Misfit& misfit : game.misfits | std::views::take(mostListed)) {
        lines << "• " + qt(misfit.message);
    }
    if (game.misfits.size() > mostListed) {
        lines << tr("There are %1 more, which “dramaturg-cli run --load” lists.").arg(game.misfits.size() - mostListed);
    }
    prompt_.tell(tr("This world would tell %1 otherwise").arg(name), lines.join("\n\n"));
}

void Session::chooseFileToSaveGame() {
    refreshRun();
    playback_.pause();
    askForFileToWrite(*this, tr("Export Saved Game"), suggestedFile(), ".save", [this](const QString& path) {
        worker_.submit(tr("Saving the game"),
                       [=, this, stepper = playback_.stepper()](Worker::Task& task) -> Worker::Delivery {
                           const Story* story = nullptr;
                           if (stepper) {
                               const Cancellable cancellable(*stepper, task);
                               story = stepper->recording().at_end();
                           }
                           if (story == nullptr) {
                               return nullptr;
                           }
                           return [=, this, bytes = std::make_shared<const std::string>(write_saved_game(*story))] {
                               whenWritable(file_, prompt_, path, [=, this] { saveGameTo(path, bytes); }, {*bytes});
                           };
                       });
    });
}

void Session::saveGameTo(const QString& path, const std::shared_ptr<const std::string>& bytes) {
    const QString name = QFileInfo(path).fileName();
    worker_.submit(tr("Exporting %1").arg(name), [=, this](Worker::Task& /*task*/) {
        return [=, this, saved = saveGame(path, *bytes)] {
            if (saved) {
                Q_EMIT prompt_.announced(tr("Saved the game to %1").arg(name));
            } else {
                prompt_.tell(tr("%1 was not written").arg(name),
                             tr("%1. Nothing on the disk has changed.").arg(saved.error()));
            }
        };
    });
}
