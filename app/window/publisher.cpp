#include "app/window/publisher.h"

#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/files/storyFiles.h"
#include "app/files/webPages.h"
#include "app/theme/naming.h"
#include "core/formats/web_page/web_page.h"
#include "core/world/file/world_file.h"

#include <QDesktopServices>
#include <QFileInfo>

using namespace dramaturg;

void Publisher::begin(const QString& suggestion) {
    suggestion_ = suggestion;
    if (soundWorld()) {
        Q_EMIT begun();
    }
}

void Publisher::chooseFile() {
    withPage([this](const std::string& page) {
        askForFileToWrite(*this, tr("Publish"), suggestion_, ".html", [=, this](const QString& path) {
            Q_EMIT finished();
            exportText(file_, prompt_, path, page);
        });
    });
}

void Publisher::openInBrowser() {
    withPage([this](const std::string& page) {
        const QString path =
            (previews_ ? *previews_ : previews_.emplace()).filePath(QFileInfo(suggestion_).fileName() + ".html");
        if (const auto saved = saveText(path, page); !saved) {
            prompt_.tell(tr("The page was not written"), saved.error() + '.');
        } else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            prompt_.tell(tr("No browser could be started"), tr("The page is in %1.").arg(path));
        }
    });
}

std::shared_ptr<const World> Publisher::soundWorld() {
    constexpr int mostListed = 8;
    editor_.settle();
    const std::shared_ptr<const Review> review = reviewer_.current();
    if (review->world) {
        return review->world;
    }
    auto errors =
        review->problems | std::views::filter([](const Diagnostic& one) { return one.severity == Severity::error; });
    QStringList lines;
    for (const Diagnostic& error : errors | std::views::take(mostListed)) {
        lines << qt("• " + describe_pointer(editor_.json(), error.pointer) + ": " + error.message);
    }
    if (const auto more = std::ranges::distance(errors) - mostListed; more > 0) {
        lines << tr("And %1 more, under Problems in Build.").arg(more);
    }
    prompt_.ask(tr("A world with errors cannot be published"), lines.join("\n\n"),
                {tr("Go to the first"), [this, pointer = errors.front().pointer] {
                     Q_EMIT finished();
                     navigation_.goTo(pointer);
                 }});
    return nullptr;
}

void Publisher::withPage(const std::function<void(const std::string&)>& then) {
    const std::shared_ptr<const World> world = soundWorld();
    if (!world) {
        return;
    }
    const auto job = [=, this, name = QFileInfo(suggestion_).fileName()](Worker::Task& /*task*/) -> Worker::Delivery {
        const auto page = loadWebPlayer().and_then([&](const std::string& player) {
            return write_web_page(world, {player, name.toStdString()}).map_error([](const Diagnostic& why) {
                return qt(why.message);
            });
        });
        return [=, this] { page ? then(*page) : prompt_.tell(tr("The world cannot be published"), page.error()); };
    };
    worker_.submit(tr("Making the page"), job);
}
