#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/theme/naming.h"
#include "app/window/session.h"
#include "core/formats/documents/story_documents.h"
#include "core/formats/scott_adams/game_export.h"
#include "core/syntax/names.h"

#include <QFileInfo>

using namespace dramaturg;

namespace {

/// "*.dat *.sao"
QString patternsOf(std::span<const Importer> formats) {
    QStringList patterns;
    for (const Importer& importer : formats) {
        std::ranges::for_each(importer.endings, [&](std::string_view ending) { patterns << '*' + qt(ending); });
    }
    return patterns.join(' ');
}

} // namespace

QString Session::importable() { return qt(capitalised(list_importers(&Importer::tip, ", or "))); }

void Session::chooseFileToImport() {
    playback_.pause();
    askForFileToRead(
        *this, tr("Import"), QFileInfo(suggestedFile()).path(),
        tr("%1 files").arg(qt(list_importers(&Importer::name, " and "))),
        [this](const QString& path) { importFrom(path); }, patternsOf(importers()));
}

void Session::importFrom(const QString& path, const QString& partner) {
    const Importer* known = importerFor(path);
    const Importer& importer = known != nullptr ? *known : importer_by_text({});
    if (const QString other = partner.isEmpty() ? findPartner(importer, path) : partner;
        !importer.pairing || !other.isEmpty()) {
        importWith(importer, path, other);
        return;
    }
    const QFileInfo file(path);
    askForFileToRead(
        *this, tr("Import %1: the file that goes with %2").arg(qt(importer.name), file.fileName()), file.path(),
        qt(importer.name), [=, this](const QString& chosen) { importFrom(path, chosen); }, patternsOf({&importer, 1}));
}

void Session::importWith(const Importer& importer, const QString& path, const QString& partner) {
    const QFileInfo file(path);
    const auto job = [=, this, &importer, limits = preferences_.limits()](Worker::Task& task) -> Worker::Delivery {
        tl::expected<Imported, ImportTrouble> imported = importFile(importer, path, partner);
        if (!imported) {
            return [this, trouble = imported.error()] {
                prompt_.tell(tr("%1 cannot be imported").arg(QFileInfo(trouble.path).fileName()),
                             qt(capitalised(trouble.why.message())));
            };
        }
        const auto opened = std::make_shared<Opened>(openDocument(std::move(imported->world), limits));
        const Then show = [=, this, &importer, account = imported->account] {
            adopt({}, std::move(*opened), named(qt(importer.workspace)));
            importedFrom_ = file.absolutePath();
            document_.markSaved(-1);
            if (account) {
                tellOfImport(file.fileName(), *account);
            }
        };
        return task.cancelled ? Worker::Delivery() : [=, this] { afterUnsavedWork(show); };
    };
    worker_.submit(tr("Importing %1").arg(file.fileName()), job);
}

void Session::tellOfImport(const QString& name, const ImportAccount& account) {
    QStringList lines;
    std::ranges::for_each(account.paragraphs(0), [&](const std::string& line) { lines << qt(line); });
    prompt_.tell(tr("%1 is imported").arg(name), lines.join("\n\n"));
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

void Session::chooseFileToExportStory(const QString& ending) {
    setWorkspace(run());
    askForFileToWrite(*this, tr("Export Story"), suggestedFile(), ending,
                      [=, this](const QString& path) { exportStory(path, ending == ".html"); });
}

/// It is the story of whoever the Story pane has for its reader.
void Session::exportStory(const QString& path, bool asHtml) {
    if (!playback_.stepper()) {
        return;
    }
    playback_.pause();
    worker_.submit(tr("Telling the story"),
                   [=, this, stepper = playback_.stepper(),
                    viewpoint = playback_.viewpoint()](Worker::Task& task) -> Worker::Delivery {
                       const Cancellable cancellable(*stepper, task);
                       const Story* story = stepper->recording().at_end();
                       if (story == nullptr) {
                           return nullptr;
                       }
                       const narration::Telling telling = narration::tell_story(*story, viewpoint);
                       const std::string_view title = title_of(story->world());
                       return [=, this,
                               text = asHtml ? to_html(title, telling, story->world().language.tag)
                                             : to_markdown(title, telling)] { exportText(file_, prompt_, path, text); };
                   });
}
