#include "app/session/exporting.h"

#include "app/files/storyFiles.h"

#include <QFileInfo>

void whenWritable(Workshop& workshop, const QString& path, const std::function<void()>& write,
                  const dramaturg::Replacement& replacement) {
    const QString name = QFileInfo(path).fileName();
    if (dramaturg::isSameFile(path, workshop.file()->provenance().path)) {
        workshop.prompt()->tell(
            Workshop::tr("%1 was not written").arg(name),
            Workshop::tr("That is the world itself, which this would replace. Give it another name."));
    } else if (const QString loss = dramaturg::lossIn(path, replacement); !loss.isEmpty()) {
        workshop.prompt()->ask(Workshop::tr("Replace %1?").arg(name),
                               Workshop::tr("That is %1, which will be lost.").arg(loss),
                               {Workshop::tr("Replace"), write});
    } else if (QFileInfo::exists(path) && !dramaturg::isStream(path)) {
        workshop.prompt()->askToReplace(name, write);
    } else {
        write();
    }
}

void exportText(Workshop& workshop, const QString& path, const std::string& contents) {
    whenWritable(workshop, path, [=, prompt = workshop.prompt()] {
        const QString name = QFileInfo(path).fileName();
        if (const auto saved = dramaturg::saveText(path, contents)) {
            Q_EMIT prompt->announced(Workshop::tr("Exported %1").arg(name));
        } else {
            prompt->tell(Workshop::tr("%1 was not written").arg(name),
                         Workshop::tr("%1. Nothing on the disk has changed.").arg(saved.error()));
        }
    });
}
