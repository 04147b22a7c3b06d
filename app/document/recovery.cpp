#include "app/document/recovery.h"

#include "app/files/storyFiles.h"
#include "core/world/file/world_writer.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

using namespace dramaturg;

namespace {

QDir recoveryFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"}; }

/// Null if a running program holds it.
std::unique_ptr<QLockFile> lockCopy(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    // Qt never doubts a lock that names another machine or is unreadable. But a running program also holds its lock
    // file with flock(2), and Qt removes none that is so held.
    const bool isOurs = lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock());
    return isOurs ? std::move(lock) : nullptr;
}

void removeCopy(const QString& file) {
    QFile::remove(file);
    QFile::remove(file + ".ini");
}

} // namespace

Autosave::Autosave(const Document& document, Reviewer& reviewer, const Provenance& provenance)
    : document_(document), reviewer_(reviewer), provenance_(provenance) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(1500));
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::historyChanged, this, [this] {
        if (!document_.isUnsaved()) {
            forget();
        } else if (!delay_.isActive()) {
            delay_.start();
        }
    });
    search();
}

Autosave::~Autosave() { std::ranges::for_each(unwanted_, removeCopy); }

void Autosave::search() {
    QList<RecoveredRow> rows;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.world.json"}, QDir::Files, QDir::Time)) {
        if (const QString file = copy.filePath(); !unwanted_.contains(file) && lockCopy(file)) {
            const QSettings note(file + ".ini", QSettings::IniFormat);
            const QString path = note.value("path").toString();
            const QString title = note.value("title", QFileInfo(path).fileName()).toString();
            rows << RecoveredRow{title.isEmpty() ? tr("Untitled") : title,
                                 QLocale().toString(copy.lastModified(), QLocale::ShortFormat),
                                 file,
                                 {path, note.value("fingerprint").toString().toLatin1()}};
        }
    }
    found_.setRows(rows);
}

void Autosave::takeOver(const QString& file) {
    forget();
    file_ = file;
    lock_ = lockCopy(file);
    search();
}

void Autosave::discard(const QString& file) {
    removeCopy(file);
    search();
}

void Autosave::write() {
    if (file_.isEmpty()) {
        file_ = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".world.json");
    }
    if (!lock_ && recoveryFolder().mkpath(".")) {
        lock_ = lockCopy(file_);
    }
    reviewer_.withDocument([this, file = file_, provenance = provenance_](const Json& json) -> Worker::Delivery {
        QSettings note(file + ".ini", QSettings::IniFormat);
        note.setValue("path", provenance.path);
        note.setValue("fingerprint", QString::fromLatin1(provenance.fingerprint));
        const std::string title = text_in(json, "title");
        title.empty() ? note.remove("title") : note.setValue("title", QString::fromStdString(title));
        note.sync();
        return [this, saved = saveText(file, write_world(json))] {
            if (!std::exchange(hasFailed_, !saved) && !saved) {
                Q_EMIT failed(saved.error());
            }
        };
    });
}

void Autosave::forget() {
    delay_.stop();
    if (file_.isEmpty()) {
        return;
    }
    unwanted_ << file_;
    reviewer_.withDocument(
        [file = std::exchange(file_, {}), lock = std::shared_ptr(std::move(lock_))](const Json& /*json*/) {
            removeCopy(file);
            return nullptr;
        });
}
