#pragma once

#include "app/files/input.h"
#include "core/formats/pddl/pddl_export.h"

#include <QString>

namespace dramaturg {

/// What is wrong with one of two files.
struct FileTrouble {
    QString path;
    QString message;
};

/// Whether a file is meant as PDDL, by its name.
bool isPddl(const QString& path);

/// Where the problem goes that is exported with a domain: "heist.pddl" gives "heist.problem.pddl". Down a pipe, it
/// follows the domain.
QString problemBeside(const QString& domain);

/// The other half of a task, if it lies beside this one as an export's problem or domain, or as "domain.pddl".
QString findOtherPddl(const Input& input);

/// The world that a domain and a problem make, given in either order.
tl::expected<Json, FileTrouble> importPddl(const Input& one, const Input& other);

/// Writes the domain to `path` and the problem beside it.
tl::expected<void, FileTrouble> savePddl(const QString& path, const PddlExport& task);

} // namespace dramaturg
