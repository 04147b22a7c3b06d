#include "app/files/scottFreeSaves.h"

#include "app/files/storyFiles.h"
#include "core/formats/scott_adams/saved_game.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace dramaturg {
bool isScottFreeSave(const QString& path) {
    // It starts with sixteen lines of two numbers, and one of six.
    constexpr qint64 enough = 1024;
    const QRegularExpression start(R"(\A(-?\d+ -?\d+\s*\n){16}(-?\d+ ){5}-?\d+\s*\n)");
    return QFileInfo(path).isFile() && QTextStream(Input(path).start(enough)).readAll().contains(start);
}

Read<std::string> loadScottFreeSave(const Input& input, const World& world) {
    return loadDecodedText(input).and_then(
        [&](const std::string& text) { return scott::read_saved_game(world, text); });
}

} // namespace dramaturg
