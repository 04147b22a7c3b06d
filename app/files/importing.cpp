#include "app/files/importing.h"

#include "app/files/storyFiles.h"

#include <QDir>

#include <map>
#include <utility>

namespace dramaturg {

namespace {

/// Only a plain file that the folder lists is read, so no name can lead out of it.
auto readerBeside(const QFileInfo& file) {
    return [file, listings = std::map<std::string, QFileInfoList>()](const std::string& folder, const std::string& name,
                                                                     std::size_t most) mutable {
        const auto [listing, isNew] = listings.try_emplace(folder);
        QFileInfoList& files = listing->second;
        if (isNew) {
            files =
                QDir(file.dir().filePath(QString::fromStdString(folder))).entryInfoList(QDir::Files | QDir::NoSymLinks);
        }
        const auto found = std::ranges::find(files, QString::fromStdString(name), &QFileInfo::fileName);
        const bool fits = found != files.end() && std::cmp_less_equal(found->size(), most);
        return fits ? loadText(found->filePath()).value_or("") : "";
    };
}

} // namespace

const Importer* importerFor(const QString& path) { return importer_by_name(path.toStdString()); }

QString findPartner(const Importer& importer, const Input& input) {
    if (!importer.pairing) {
        return {};
    }
    const QString other =
        QString::fromStdString(importer.pairing->partner_of(input.path().toStdString(), loadText(input).value_or("")));
    return other != input.path() && QFileInfo::exists(other) ? other : QString();
}

tl::expected<Imported, ImportTrouble> importFile(const Importer& importer, const Input& input, const QString& partner) {
    const auto load = [&](const Input& one) { return importer.is_decoded ? loadDecodedText(one) : loadText(one); };
    Read<std::string> text = load(input);
    if (!text) {
        return tl::unexpected(ImportTrouble{input.path(), text.error()});
    }
    Read<std::string> other = importer.pairing ? load(partner) : std::string();
    if (!other) {
        return tl::unexpected(ImportTrouble{partner, other.error()});
    }
    const QFileInfo file(input.path());
    return importer
        .import({file.completeBaseName().toStdString(), std::move(*text), std::move(*other), readerBeside(file)})
        .map_error([&](const ImportRefusal& refusal) {
            return ImportTrouble{refusal.of_partner ? partner : input.path(), refusal.why};
        });
}

bool standsForWorld(const QString& path) {
    const Importer* importer = importerFor(path);
    return importer != nullptr && !importer->pairing;
}

Read<std::shared_ptr<const Json>> loadOrImportWorld(const Input& input) {
    if (!standsForWorld(input.path())) {
        return loadWorld(input);
    }
    auto imported = importFile(*importerFor(input.path()), input);
    if (!imported) {
        return tl::unexpected(imported.error().why);
    }
    return std::make_shared<const Json>(std::move(imported->world));
}

} // namespace dramaturg
