#pragma once

#include "app/files/input.h"
#include "core/formats/importers.h"

namespace dramaturg {

/// Which file cannot be imported, and why.
struct ImportTrouble {
    QString path;
    Unreadable why;
};

/// By a file's name; null if that says nothing.
const Importer* importerFor(const QString& path);

/// The other file of a pair, if it lies where the format expects it.
QString findPartner(const Importer& importer, const Input& input);

/// `partner` is the other file, for a format that comes as two.
tl::expected<Imported, ImportTrouble> importFile(const Importer& importer, const Input& input,
                                                 const QString& partner = {});

/// Whether, by its name, a file is one that can be imported by itself.
bool standsForWorld(const QString& path);

/// A world file, or the world that is made of such a file.
Read<std::shared_ptr<const Json>> loadOrImportWorld(const Input& input);

} // namespace dramaturg
