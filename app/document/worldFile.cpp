#include "app/document/worldFile.h"

#include "app/files/storyFiles.h"
#include "core/world/file/world_writer.h"

#include <QFileInfo>
#include <QUuid>

using namespace dramaturg;

std::string newIdentity() { return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(); }

WorldFile::WorldFile(Document& document, Reviewer& reviewer, Prompt& prompt)
    : document_(document), reviewer_(reviewer), prompt_(prompt) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(std::chrono::milliseconds(200));
    connect(&quiet_, &QTimer::timeout, this, &WorldFile::compare);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, qOverload<>(&QTimer::start));
}

void WorldFile::reset(Provenance provenance) {
    provenance_ = std::move(provenance);
    written_ = std::make_shared<Provenance>();
    ++resets_;
    changedOnDisk_ = false;
    compare();
    Q_EMIT changed();
}

/// A program that saves by replacing the file ends the watch on it, so the folder is watched too.
void WorldFile::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    for (const QString& path : {provenance_.path, QFileInfo(provenance_.path).path()}) {
        if (!provenance_.path.isEmpty() && QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void WorldFile::compare() {
    watch();
    if (provenance_.path.isEmpty()) {
        return;
    }
    reviewer_.withDocument([this, path = provenance_.path, resets = resets_](const Json& /*json*/) {
        return [=, this, now = fingerprint(path)] {
            if (resets == resets_ && path == provenance_.path) {
                changedOnDisk_ = now != provenance_.fingerprint;
                Q_EMIT changed();
            }
        };
    });
}

Json WorldFile::identify() {
    if (!document_.json().contains("identity")) {
        document_.amend({{Operation::Kind::set, "/identity", newIdentity()}});
    }
    return document_.json()["identity"];
}

void WorldFile::saveTo(const QString& path, const std::function<void()>& then, bool overwrite) {
    const QString name = QFileInfo(path).fileName();
    document_.endTyping();
    identify();
    reviewer_.withDocument([=, this, known = provenance_, written = written_, revision = document_.revision(),
                            resets = resets_](const Json& json) -> Worker::Delivery {
        const bool isOwn = isSameFile(path, known.path);
        const QByteArray found = fingerprint(path);
        const bool isKnown =
            (isOwn && found == known.fingerprint) || (path == written->path && found == written->fingerprint);
        if (!overwrite && !isKnown && QFileInfo::exists(path)) {
            return [=, this] {
                const auto replace = [=, this] { saveTo(path, then, true); };
                isOwn ? prompt_.ask(
                            tr("Replace %1?").arg(name),
                            tr("Another program has changed it since it was opened. Merge brings those changes in, "
                               "for you to look over and save. Replace loses them."),
                            {tr("Merge"), [this] { Q_EMIT mergeWanted(); }}, {tr("Replace"), replace})
                      : prompt_.askToReplace(name, replace);
            };
        }
        if (const auto result = saveText(path, write_world(json)); !result) {
            return [=, this] {
                prompt_.tell(tr("%1 was not saved").arg(name),
                             tr("%1. Nothing on the disk has changed, and your edits are still here. Save As can put "
                                "them somewhere else.")
                                 .arg(result.error()));
            };
        }
        *written = {path, fingerprint(path), std::make_shared<const Json>(json)};
        return [=, this, now = *written] {
            if (resets != resets_) {
                return;
            }
            provenance_ = now;
            changedOnDisk_ = false;
            watch();
            document_.markSaved(revision);
            Q_EMIT changed();
            Q_EMIT saved(path);
            if (then) {
                then();
            }
        };
    });
}
