#include "app/files/output.h"

#include "core/scenario/saved_game.h"
#include "core/world/file/world_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <sys/stat.h>
#include <unistd.h>

namespace dramaturg {
namespace {

using FileIdentity = std::optional<std::pair<dev_t, ino_t>>;

/// `std::filesystem::equivalent` does not compare pipes or devices.
FileIdentity identityOf(const QString& path) {
    struct stat status = {};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? FileIdentity({status.st_dev, status.st_ino})
                                                                   : std::nullopt;
}

/// Opening the program's own output afresh would write over what is in it, if that is a file.
bool openStream(QFile& stream) {
    if (isStandardOutput(stream.fileName()) || isSameFile(stream.fileName(), "/dev/stderr")) {
        return stream.open(isStandardOutput(stream.fileName()) ? STDOUT_FILENO : STDERR_FILENO, QIODevice::WriteOnly);
    }
    return stream.open(QIODevice::WriteOnly);
}

tl::expected<void, QString> writeFile(const QString& path, std::uint64_t limit,
                                      const std::function<bool(const Sink&)>& produce) {
    QFile stream(path);
    QSaveFile whole(path);
    const bool writesThrough = isStream(path);
    QFileDevice& file = writesThrough ? static_cast<QFileDevice&>(stream) : whole;
    std::uint64_t written = 0;
    const auto sink = [&](std::string_view text) {
        written += text.size();
        return written <= limit && file.write(text.data(), static_cast<qint64>(text.size())) == std::ssize(text);
    };
    // Committing alone does not notice that the last of the buffer could not be written.
    if ((writesThrough ? openStream(stream) : whole.open(QIODevice::WriteOnly)) && produce(sink) && file.flush() &&
        (writesThrough || whole.commit())) {
        return {};
    }
    if (written > limit) {
        return tl::unexpected(
            QCoreApplication::translate("files", "The file would be larger than %1 MB, which is the limit")
                .arg(limit >> 20U));
    }
    // A write that got only part of the way, as on a full disk, leaves its cause with the system alone.
    return tl::unexpected(file.isOpen() ? qt_error_string() : file.errorString());
}

} // namespace

tl::expected<void, QString> saveText(const QString& path, std::string_view text) {
    return writeFile(path, max_world_bytes, [&](const Sink& sink) { return sink(text); });
}

tl::expected<void, QString> saveScenario(const QString& path, const Json& world, const Story& story,
                                         const Progress& progress, std::span<const Branch> branches) {
    return writeFile(path, max_scenario_bytes,
                     [&](const Sink& sink) { return write_scenario(world, story, sink, progress, branches); });
}

tl::expected<void, QString> saveGame(const QString& path, std::string_view bytes) {
    return writeFile(path, max_saved_game_bytes, [&](const Sink& sink) { return sink(bytes); });
}

tl::expected<void, QString> tryWriting(const QString& path) {
    if (QSaveFile file(path); !isStream(path) && !file.open(QIODevice::WriteOnly)) {
        return tl::unexpected(file.errorString());
    }
    return {};
}

bool isStream(const QString& path) {
    const QFileInfo file(path);
    return (identityOf(path) && !file.isFile() && !file.isDir()) || isStandardOutput(path) ||
           isSameFile(path, "/dev/stderr");
}

bool isStandardOutput(const QString& path) { return isSameFile(path, "/dev/stdout"); }

bool isSameFile(const QString& one, const QString& other) {
    const FileIdentity identity = identityOf(one);
    return identity && identity == identityOf(other);
}

} // namespace dramaturg
