#pragma once

#include "core/formats/pddl/pddl_export.h"
#include "core/world/file/json_reader.h"

#include <QString>

namespace dramaturg {

/// What is wrong with one of two files.
struct FileTrouble {
    QString path;
    QString message;
};

/// Whether a file is meant as PDDL, by its name.
bool isPddl(const QString& path);

/// Where the problem goes that is exported with a domain: "heist.pddl" gives "heist.problem.pddl".
QString problemBeside(const QString& domain);

/// The other half of a task, if it lies beside `path` as an export's problem or domain, or as "domain.pddl".
QString findOtherPddl(const QString& path);

/// The world that a domain and a problem make, given in either order.
tl::expected<Json, FileTrouble> importPddl(const QString& one, const QString& other);

/// Writes the domain to `path` and the problem beside it.
tl::expected<void, FileTrouble> savePddl(const QString& path, const PddlExport& task);

} // namespace dramaturg
