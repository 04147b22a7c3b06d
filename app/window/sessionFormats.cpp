#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/files/gameFiles.h"
#include "app/files/storyworldFiles.h"
#include "app/theme/naming.h"
#include "app/window/session.h"
#include "core/formats/scott_adams/game_export.h"
#include "core/syntax/names.h"

using namespace dramaturg;

void Session::chooseFileToImport() {
    playback_.pause();
    askForFileToRead(
        *this, tr("Import"), QFileInfo(suggestedFile()).path(), tr("Storytron, Scott Adams and PDDL files"),
        [this](const QString& path) { importFile(path); }, "*.stw *.dat *.sao *.pddl");
}

void Session::importFile(const QString& path) {
    if (isStoryworld(path)) {
        importStoryworld(path);
    } else {
        isPddl(path) ? importPddl(path) : importGame(path);
    }
}

void Session::importStoryworld(const QString& path) {
    const auto report = std::make_shared<stw::ImportReport>();
    const auto read = [=] {
        return dramaturg::importStoryworld(path, *report).map_error([&](const Unreadable& why) {
            return FileTrouble{path, qt(why.message())};
        });
    };
    importWith(path, build(), read, [=, this] {
        QStringList lines;
        std::ranges::for_each(report->paragraphs(0), [&](const std::string& line) { lines << qt(line); });
        prompt_.tell(tr("%1 is imported").arg(QFileInfo(path).fileName()), lines.join("\n\n"));
    });
}

void Session::importWith(const QString& path, Workspace* workspace,
                         const std::function<tl::expected<Json, FileTrouble>()>& read, const Then& then) {
    worker_.submit(tr("Importing %1").arg(QFileInfo(path).fileName()),
                   [=, this, limits = preferences_.limits()](Worker::Task& task) -> Worker::Delivery {
                       tl::expected<Json, FileTrouble> imported = read();
                       if (!imported) {
                           return [this, trouble = imported.error()] {
                               prompt_.tell(tr("%1 cannot be imported").arg(QFileInfo(trouble.path).fileName()),
                                            qt(capitalised(trouble.message.toStdString())));
                           };
                       }
                       const auto opened = std::make_shared<Opened>(openDocument(std::move(*imported), limits));
                       if (task.cancelled) {
                           return nullptr;
                       }
                       return [=, this] {
                           afterUnsavedWork([=, this] {
                               adopt({}, std::move(*opened), workspace);
                               importedFrom_ = QFileInfo(path).absolutePath();
                               document_.markSaved(-1);
                               if (then) {
                                   then();
                               }
                           });
                       };
                   });
}

void Session::importPddl(const QString& one, const QString& other) {
    const QString partner = other.isEmpty() ? findOtherPddl(one) : other;
    if (partner.isEmpty()) {
        askForFileToRead(
            *this, tr("Import PDDL: the file that goes with %1").arg(QFileInfo(one).fileName()), QFileInfo(one).path(),
            tr("PDDL"), [=, this](const QString& path) { importPddl(one, path); }, "*.pddl");
        return;
    }
    importWith(one, named("storyboard"), [=] { return dramaturg::importPddl(one, partner); });
}

void Session::importGame(const QString& path) {
    importWith(path, run(), [=] {
        return dramaturg::importGame(path).map_error(
            [&](const Unreadable& why) { return FileTrouble{path, qt(why.message())}; });
    });
}

void Session::chooseFileToExportGame() {
    constexpr std::size_t mostListed = 8;
    editor_.settle();
    const std::shared_ptr<const World> world = reviewer_.current()->world;
    const tl::expected<scott::Export, std::string> exported =
        world ? scott::export_game(*world)
              : tl::unexpected(tr("It has errors. They are listed in Build, under Problems.").toStdString());
    if (!exported) {
        prompt_.tell(tr("The world cannot be exported as a game"), qt(exported.error()));
        return;
    }
    const Then write = [this, text = scott::write_game(exported->game)] {
        askForFileToWrite(*this, tr("Export a Scott Adams Game"), suggestedFile(), ".dat",
                          [=, this](const QString& path) { exportText(file_, prompt_, path, text); });
    };
    if (exported->misfits.empty()) {
        write();
        return;
    }
    QStringList lines;
    std::ranges::for_each(exported->misfits | std::views::take(mostListed),
                          [&](const Diagnostic& misfit) { lines << qt(misfit.message); });
    if (exported->misfits.size() > mostListed) {
        lines << tr("And %1 more. Each verb’s editor says what stands in its way.")
                     .arg(exported->misfits.size() - mostListed);
    }
    lines << tr("A verb with any of these is left out of the game altogether.");
    prompt_.ask(tr("The format cannot hold all of this"), lines.join("\n\n"),
                {tr("Go to the first"), [this, pointer = exported->misfits[0].pointer] { navigation_.goTo(pointer); }},
                {tr("Export without"), write});
}
