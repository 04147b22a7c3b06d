#pragma once

#include "app/controls/prompt.h"
#include "app/controls/provided.h"
#include "app/document/recovery.h"

#include <QDir>
#include <QFileSystemWatcher>

/// For a world's `identity`.
std::string newIdentity();

/// The file that the document is saved to, and whether anybody else has changed it.
class WorldFile : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool changedOnDisk MEMBER changedOnDisk_ NOTIFY changed)

public:
    WorldFile(Document& document, Reviewer& reviewer, Prompt& prompt);
    static WorldFile* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<WorldFile>(engine); }

    [[nodiscard]] const Provenance& provenance() const { return provenance_; }
    /// Where a file dialog starts: beside the world, or at home if it has no file.
    [[nodiscard]] QDir folder() const {
        return provenance_.path.isEmpty() ? QDir::home() : QFileInfo(provenance_.path).dir();
    }
    void reset(Provenance provenance);
    /// The world's identity. One that has none gets one now, which the next save writes.
    dramaturg::Json identify();

    /// Asks first if that would replace anything but what was last read or written there. Calls `then` once it is
    /// saved.
    void saveTo(const QString& path, const std::function<void()>& then, bool overwrite = false);

Q_SIGNALS:
    void changed();
    void saved(const QString& path);
    void mergeWanted();

private:
    void watch();
    void compare();

    Document& document_;
    Reviewer& reviewer_;
    Prompt& prompt_;
    Provenance provenance_;
    /// What the worker last wrote, for a second save that is asked for before the first is done.
    std::shared_ptr<Provenance> written_ = std::make_shared<Provenance>();
    int resets_ = 0;
    bool changedOnDisk_ = false;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};
