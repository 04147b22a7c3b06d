#include "app/session/exporting.h"

#include "app/files/storyFiles.h"

#include <QFileInfo>

void exportText(Workshop& workshop, const QString& path, const std::string& contents, bool overwrite) {
    Prompt& prompt = *workshop.prompt();
    const QString name = QFileInfo(path).fileName();
    const QString refusal = Workshop::tr("%1 was not written").arg(name);
    if (dramaturg::isSameFile(path, workshop.file()->provenance().path)) {
        prompt.tell(refusal, Workshop::tr("That is the world itself. Give it another name."));
    } else if (!overwrite && QFileInfo::exists(path)) {
        prompt.askToReplace(name, [=, &workshop] { exportText(workshop, path, contents, true); });
    } else if (const auto saved = dramaturg::saveText(path, contents)) {
        Q_EMIT prompt.announced(Workshop::tr("Exported %1").arg(name));
    } else {
        prompt.tell(refusal, Workshop::tr("%1. Nothing on the disk has changed.").arg(saved.error()));
    }
}
