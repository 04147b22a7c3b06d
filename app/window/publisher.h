#pragma once

#include "app/document/editor.h"
#include "app/document/reviewer.h"
#include "app/document/worldFile.h"

#include <QTemporaryDir>

/// Writes the open world as a web page.
class Publisher : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session makes it.")

public:
    Publisher(Editor& editor, Reviewer& reviewer, Navigation& navigation, const WorldFile& file, Prompt& prompt,
              Worker& worker)
        : editor_(editor), reviewer_(reviewer), navigation_(navigation), file_(file), prompt_(prompt), worker_(worker) {
    }

    /// Has the dialog shown, or says why the world cannot be published. `suggestion` is a path without its ending.
    void begin(const QString& suggestion);
    Q_INVOKABLE void chooseFile();
    /// From a temporary file, which lasts until the program ends.
    Q_INVOKABLE void openInBrowser();

Q_SIGNALS:
    void begun();
    /// The dialog is no longer wanted.
    void finished();

private:
    std::shared_ptr<const dramaturg::World> soundWorld();
    void withPage(const std::function<void(const std::string&)>& then);

    Editor& editor_;
    Reviewer& reviewer_;
    Navigation& navigation_;
    const WorldFile& file_;
    Prompt& prompt_;
    Worker& worker_;
    QString suggestion_;
    std::optional<QTemporaryDir> previews_;
};
