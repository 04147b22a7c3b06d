#include "app/files/pddlFiles.h"
#include "app/models/naming.h"
#include "app/session/fileDialogs.h"
#include "app/session/session.h"
#include "core/syntax/names.h"

using namespace dramaturg;

void Session::chooseFileToImport() {
    playback_.pause();
    askForFileToRead(
        *this, tr("Import PDDL: the problem or its domain"), QFileInfo(suggestedFile()).path(), tr("PDDL"),
        [this](const QString& path) { importPddl(path); }, "*.pddl");
}

void Session::importPddl(const QString& one, const QString& other) {
    const QString partner = other.isEmpty() ? findOtherPddl(one) : other;
    if (partner.isEmpty()) {
        askForFileToRead(
            *this, tr("Import PDDL: the file that goes with %1").arg(QFileInfo(one).fileName()), QFileInfo(one).path(),
            tr("PDDL"), [=, this](const QString& path) { importPddl(one, path); }, "*.pddl");
        return;
    }
    worker_.submit(tr("Importing %1").arg(QFileInfo(one).fileName()),
                   [=, this, limits = preferences_.limits()](Worker::Task& task) -> Worker::Delivery {
                       tl::expected<Json, FileTrouble> imported = dramaturg::importPddl(one, partner);
                       if (!imported) {
                           return [this, trouble = imported.error()] {
                               workshop_.prompt()->tell(
                                   tr("%1 cannot be imported").arg(QFileInfo(trouble.path).fileName()),
                                   qt(capitalised(trouble.message.toStdString())));
                           };
                       }
                       const auto opened = std::make_shared<Opened>(openDocument(std::move(*imported), limits));
                       if (task.cancelled) {
                           return nullptr;
                       }
                       return [=, this] {
                           afterUnsavedWork([=, this] {
                               adopt({}, std::move(*opened), Storyboard);
                               workshop_.document()->markSaved(-1);
                           });
                       };
                   });
}
