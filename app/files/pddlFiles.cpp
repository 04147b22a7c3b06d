#include "app/files/pddlFiles.h"

#include "app/files/storyFiles.h"
#include "core/formats/pddl/pddl_import.h"

#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

constexpr QLatin1String pddlSuffix(".pddl");
constexpr QLatin1String problemSuffix(".problem.pddl");

} // namespace

bool isPddl(const QString& path) { return path.endsWith(pddlSuffix, Qt::CaseInsensitive); }

QString problemBeside(const QString& domain) {
    return isStream(domain) ? domain : domain.chopped(isPddl(domain) ? pddlSuffix.size() : 0) + problemSuffix;
}

QString findOtherPddl(const Input& input) {
    const QString& path = input.path();
    QString other = problemBeside(path);
    if (pddl_kind(loadText(input).value_or("")) == PddlKind::problem) {
        other = path.endsWith(problemSuffix) ? path.chopped(problemSuffix.size()) + pddlSuffix
                                             : QFileInfo(path).dir().filePath(QStringLiteral("domain.pddl"));
    }
    return other != path && QFileInfo::exists(other) ? other : QString();
}

tl::expected<Json, FileTrouble> importPddl(const Input& one, const Input& other) {
    const auto trouble = [](const Input& input, const Unreadable& why) {
        return FileTrouble{input.path(), QString::fromStdString(why.message())};
    };
    const Read<std::string> first = loadText(one);
    const Read<std::string> second = loadText(other);
    if (!first || !second) {
        return tl::unexpected(first ? trouble(other, second.error()) : trouble(one, first.error()));
    }
    return import_pddl(*first, *second).map_error([&](const PddlRefusal& refusal) {
        return trouble(refusal.in_problem ? other : one, refusal.why);
    });
}

tl::expected<void, FileTrouble> savePddl(const QString& path, const PddlExport& task) {
    if (isStream(path)) {
        return saveText(path, task.domain + task.problem).map_error([&](const QString& cause) {
            return FileTrouble{path, cause};
        });
    }
    for (const auto& [file, text] : {std::pair(path, &task.domain), std::pair(problemBeside(path), &task.problem)}) {
        if (const auto saved = saveText(file, *text); !saved) {
            return tl::unexpected(FileTrouble{file, saved.error()});
        }
    }
    return {};
}

} // namespace dramaturg
