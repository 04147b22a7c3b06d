#include "app/window/examples.h"

#include "app/files/storyFiles.h"
#include "app/story/opening.h"
#include "core/prose/words.h"

#include <QDir>

#include <QMultiMap>
#include <nlohmann/json.hpp>

QList<ExampleRow> listWorlds(const QString& folder) {
    // Those with the fewest stages, which are the easiest to take in, come first.
    QMultiMap<std::size_t, ExampleRow> rows;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.world.json"}, QDir::Files, QDir::Name)) {
        if (const auto loaded = dramaturg::loadWorld(file.filePath())) {
            const dramaturg::Json& world = **loaded;
            const QString scenario = file.dir().filePath(file.baseName() + ".scenario.json");
            const auto count = [&](const char* key) { return world.contains(key) ? world.at(key).size() : 0; };
            rows.insert(count("stages"),
                        ExampleRow{file.filePath(), worldTitle(world, file.filePath()),
                                   QString::fromStdString(world.value("notes", "")),
                                   QString::fromStdString(dramaturg::counted(count("actors"), "actor") + " · " +
                                                          dramaturg::counted(count("stages"), "stage") + " · " +
                                                          dramaturg::counted(count("verbs"), "verb")),
                                   QFileInfo::exists(scenario) ? scenario : QString()});
        }
    }
    return rows.values();
}
