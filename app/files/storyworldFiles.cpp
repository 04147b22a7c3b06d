#include "app/files/storyworldFiles.h"

#include "app/files/storyFiles.h"
#include "core/world/portrait.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace dramaturg {

bool isStoryworld(const QString& path) { return path.endsWith(".stw", Qt::CaseInsensitive); }

Read<Json> importStoryworld(const QString& path, stw::ImportReport& report) {
    const QFileInfo file(path);
    const QFileInfoList beside =
        QDir(file.dir().filePath(file.completeBaseName() + "_rsc")).entryInfoList(QDir::Files | QDir::NoSymLinks);
    const auto picture = [&](const std::string& name) {
        const auto found = std::ranges::find(beside, QString::fromStdString(name), &QFileInfo::fileName);
        const bool fits = found != beside.end() && std::cmp_less_equal(found->size(), Portrait::max_bytes);
        return fits ? loadText(found->filePath()).value_or("") : "";
    };
    return loadText(path).and_then([&](const std::string& bytes) {
        return stw::import_storyworld(bytes, file.completeBaseName().toStdString(), picture, report);
    });
}

} // namespace dramaturg
