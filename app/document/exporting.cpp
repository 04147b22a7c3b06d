#include "app/document/exporting.h"

#include "app/files/storyFiles.h"

#include <QFileInfo>

void whenWritable(const WorldFile& file, Prompt& prompt, const QString& path, const std::function<void()>& write,
                  const dramaturg::Replacement& replacement) {
    const QString name = QFileInfo(path).fileName();
    if (dramaturg::isSameFile(path, file.provenance().path)) {
        prompt.tell(WorldFile::tr("%1 was not written").arg(name),
                    WorldFile::tr("That is the world itself, which this would replace. Give it another name."));
    } else if (const QString loss = dramaturg::lossIn(path, replacement); !loss.isEmpty()) {
        prompt.ask(WorldFile::tr("Replace %1?").arg(name), WorldFile::tr("That is %1, which will be lost.").arg(loss),
                   {WorldFile::tr("Replace"), write});
    } else if (QFileInfo::exists(path) && !dramaturg::isStream(path)) {
        prompt.askToReplace(name, write);
    } else {
        write();
    }
}

void exportText(const WorldFile& file, Prompt& prompt, const QString& path, const std::string& contents) {
    whenWritable(file, prompt, path,
                 [=, &prompt] {
                     const QString name = QFileInfo(path).fileName();
                     if (const auto saved = dramaturg::saveText(path, contents)) {
                         Q_EMIT prompt.announced(WorldFile::tr("Exported %1").arg(name));
                     } else {
                         prompt.tell(WorldFile::tr("%1 was not written").arg(name),
                                     WorldFile::tr("%1. Nothing on the disk has changed.").arg(saved.error()));
                     }
                 },
                 {contents});
}
