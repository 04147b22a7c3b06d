#include "app/files/webPages.h"

#include <QCoreApplication>
#include <QDir>

namespace dramaturg {

tl::expected<std::string, QString> loadWebPlayer() {
    QFile file(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/dramaturg/player.html"));
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(QObject::tr("This Dramaturg was built without its web player, %1. Building that takes "
                                          "Emscripten: put “emcc” or “micromamba” on the path, and run "
                                          "“packaging/dev build” again.")
                                  .arg(file.fileName()));
    }
    return file.readAll().toStdString();
}

} // namespace dramaturg
