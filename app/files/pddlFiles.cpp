#include "app/files/pddlFiles.h"

#include "app/files/storyFiles.h"
#include "core/formats/pddl/importer.h"

namespace dramaturg {
QString problemBeside(const QString& domain) {
    return isStream(domain) ? domain : QString::fromStdString(problem_beside(domain.toStdString()));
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
