#include "app/files/gameFiles.h"

#include "app/files/storyFiles.h"
#include "core/formats/scott_adams/game_import.h"
#include "core/formats/scott_adams/saved_game.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include "app/files/storyworldFiles.h"
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Read<std::string> loadDecoded(const Input& input) {
    return loadText(input).map(
        [](const std::string& bytes) { return QTextStream(QByteArray::fromStdString(bytes)).readAll().toStdString(); });
}

} // namespace

bool isGame(const QString& path) {
    return QStringList{"dat", "sao"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Read<Json> importGame(const Input& input) {
    return loadDecoded(input).and_then(scott::read_game).map([&](const scott::Game& game) {
        return scott::import_game(game, QFileInfo(input.path()).completeBaseName().toStdString());
    });
}

Read<std::shared_ptr<const Json>> loadWorldOrGame(const Input& input) {
    const QString& path = input.path();
    if (!isGame(path) && !isStoryworld(path)) {
        return loadWorld(input);
    }
    stw::ImportReport unread;
    return (isGame(path) ? importGame(input) : importStoryworld(path, unread)).map([](Json world) {
        return std::make_shared<const Json>(std::move(world));
    });
}

bool isSavedGame(const QString& path) {
    // It starts with sixteen lines of two numbers, and one of six.
    constexpr qint64 enough = 1024;
    const QRegularExpression start(R"(\A(-?\d+ -?\d+\s*\n){16}(-?\d+ ){5}-?\d+\s*\n)");
    return QFileInfo(path).isFile() && QTextStream(Input(path).start(enough)).readAll().contains(start);
}

Read<std::string> loadSavedGame(const Input& input, const World& world) {
    return loadDecoded(input).and_then([&](const std::string& text) { return scott::read_saved_game(world, text); });
}

} // namespace dramaturg
