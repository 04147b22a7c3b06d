#include "app/session/examples.h"

#include "app/files/storyFiles.h"
#include "app/session/opening.h"

#include <QDir>

#include <nlohmann/json.hpp>

QList<ExampleRow> listExamples() {
    QList<ExampleRow> rows;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        if (const auto loaded = dramaturg::loadWorld(file.filePath())) {
            const dramaturg::Json& world = **loaded;
            const auto count = [&](const char* key) { return world.contains(key) ? world.at(key).size() : 0; };
            rows << ExampleRow{file.filePath(), worldTitle(world, file.filePath()),
                               QString::fromStdString(world.value("notes", "")),
                               QObject::tr("%1 actors · %2 stages · %3 verbs")
                                   .arg(count("actors"))
                                   .arg(count("stages"))
                                   .arg(count("verbs"))};
        }
    }
    return rows;
}
