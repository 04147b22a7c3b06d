#include "app/playing/branchShelf.h"

#include "app/files/storyFiles.h"
#include "app/models/naming.h"
#include "core/formats/scenario/direction_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

using namespace dramaturg;

namespace {

QDir shelfFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/branches"}; }

QString shelfFile(const QString& source) {
    return shelfFolder().filePath(QCryptographicHash::hash(source.toUtf8(), QCryptographicHash::Sha256).toHex() +
                                  ".json");
}

} // namespace

BranchShelf::BranchShelf(Playback& playback, Prompt& prompt) : playback_(playback), prompt_(prompt) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(1500));
    connect(&delay_, &QTimer::timeout, this, &BranchShelf::write);
    connect(&playback, &Playback::changed, this, [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    });
}

std::vector<Branch> BranchShelf::turnTo(const QString& path) {
    write();
    source_ = QFileInfo(path).canonicalFilePath();
    written_.clear();
    if (const QString file = shelfFile(source_); !source_.isEmpty() && QFile::exists(file)) {
        if (Read<std::vector<Branch>> kept = loadBranches(file)) {
            written_ = std::move(*kept);
        } else {
            const QString aside = file + "." + QUuid::createUuid().toString(QUuid::Id128);
            source_ = QFile::rename(file, aside) ? source_ : QString();
            prompt_.tell(
                tr("The branches of %1 cannot be read").arg(QFileInfo(path).fileName()),
                tr("%1 Their file is kept as %2.").arg(qt(kept.error().message()), source_.isEmpty() ? file : aside));
        }
    }
    return written_;
}

void BranchShelf::follow(const QString& path) {
    if (QFileInfo(path).canonicalFilePath() != source_) {
        playback_.branches().take_in(turnTo(path));
        write();
    }
}

void BranchShelf::write() {
    std::vector<Branch> all = playback_.branches().all();
    if (std::ranges::all_of(all, &Branch::is_bare)) {
        all.clear();
    }
    if (source_.isEmpty() || all == written_) {
        return;
    }
    shelfFolder().mkpath(".");
    const auto saved = saveText(shelfFile(source_), branch_file(source_.toStdString(), all));
    if (saved) {
        written_ = std::move(all);
    }
    if (!std::exchange(hasFailed_, !saved) && !saved) {
        prompt_.tell(tr("The branches cannot be kept"),
                     tr("%1. Export writes them into a scenario.").arg(saved.error()));
    }
}
