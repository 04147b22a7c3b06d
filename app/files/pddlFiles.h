#pragma once

#include "core/formats/pddl/pddl_export.h"

#include <QString>

namespace dramaturg {

/// What is wrong with one of two files.
struct FileTrouble {
    QString path;
    QString message;
};

/// As `problem_beside`, except that down a pipe the problem follows the domain.
QString problemBeside(const QString& domain);

/// Writes the domain to `path` and the problem beside it.
tl::expected<void, FileTrouble> savePddl(const QString& path, const PddlExport& task);

} // namespace dramaturg
