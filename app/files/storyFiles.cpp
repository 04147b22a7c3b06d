#include "app/files/storyFiles.h"

#include "core/formats/report/report_file.h"
#include "core/formats/scenario/direction_json.h"
#include "core/world/file/world_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <istream>

namespace dramaturg {
namespace {

std::filesystem::path nativePath(const QString& path) { return QFileInfo(path).filesystemFilePath(); }

/// Lets the core's streams read a QFile, which also opens the examples inside the program.
class FileBuffer final : public std::streambuf {
public:
    FileBuffer(QFile& file, std::uint64_t limit) : file_(file), limit_(limit) {}

    /// A pipe has no size to ask for, so what comes through is counted too.
    [[nodiscard]] bool isTooLarge() const { return std::max(read_, static_cast<std::uint64_t>(file_.size())) > limit_; }

protected:
    int_type underflow() override {
        constexpr qint64 blockSize = 65'536;
        block_ = isTooLarge() ? QByteArray() : file_.read(blockSize);
        read_ += static_cast<std::uint64_t>(block_.size());
        setg(block_.data(), block_.data(), block_.data() + block_.size());
        return block_.isEmpty() ? traits_type::eof() : traits_type::to_int_type(block_[0]);
    }

private:
    QFile& file_;
    std::uint64_t limit_;
    std::uint64_t read_ = 0;
    QByteArray block_;
};

template <class Reader>
std::invoke_result_t<Reader, std::istream&> readFile(const QString& path, std::uint64_t limit, Reader reader) {
    if (QFileInfo(path).isDir()) {
        return tl::unexpected(Unreadable{"This is a folder, not a file."});
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(
            Unreadable{fmt::format("The file cannot be opened: {}.", file.errorString().toStdString())});
    }
    FileBuffer buffer(file, limit);
    std::istream stream(&buffer);
    auto result = reader(stream);
    if (buffer.isTooLarge()) {
        return tl::unexpected(
            Unreadable{fmt::format("The file is larger than {} MB, which is the limit.", limit >> 20U)});
    }
    return result;
}

/// Committing alone does not notice that the last of the buffer could not be written.
bool finish(QSaveFile& file) { return file.flush() && file.commit(); }

/// A write that got only part of the way, as on a full disk, leaves its cause with the system alone.
QString causeOfFailure(const QSaveFile& file) { return file.isOpen() ? qt_error_string() : file.errorString(); }

} // namespace

tl::expected<void, QString> saveText(const QString& path, std::string_view text) {
    if (text.size() > max_world_bytes) {
        return tl::unexpected(
            QCoreApplication::translate("files", "The file would be larger than %1 MB, which is the limit")
                .arg(max_world_bytes >> 20U));
    }
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) &&
        file.write(text.data(), static_cast<qint64>(text.size())) == std::ssize(text) && finish(file)) {
        return {};
    }
    return tl::unexpected(causeOfFailure(file));
}

QByteArray fingerprint(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool isReadable = QFileInfo(path).isFile() && file.size() <= static_cast<qint64>(max_world_bytes) &&
                            file.open(QIODevice::ReadOnly);
    return isReadable && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

Read<std::string> loadText(const QString& path) {
    return readFile(path, max_world_bytes, [](std::istream& file) -> Read<std::string> {
        return std::string(std::istreambuf_iterator<char>(file), {});
    });
}

Read<std::shared_ptr<const Json>> loadWorld(const QString& path) {
    return readFile(path, max_world_bytes, read_world).map([](Json document) {
        return std::make_shared<const Json>(std::move(document));
    });
}

Read<Scenario> loadScenario(const QString& path, const Progress& progress) {
    const auto size = static_cast<double>(QFileInfo(path).size()) + 1;
    const auto report = [&](std::uint64_t bytes) { return !progress || progress(static_cast<double>(bytes) / size); };
    return readFile(path, max_scenario_bytes, [&](std::istream& file) { return read_without_history(file, report); })
        .and_then(to_scenario);
}

Read<std::optional<Difference>> compareWithFile(const QString& path, const World& world, const Historybook& replayed,
                                                const Progress& progress) {
    return readFile(path, max_scenario_bytes,
                    [&](std::istream& file) { return compare_history(file, world, replayed, progress); });
}

Read<Log> loadLog(const QString& path, const Progress& progress) {
    const auto size = static_cast<double>(QFileInfo(path).size()) + 1;
    const auto report = [&](std::uint64_t bytes) { return !progress || progress(static_cast<double>(bytes) / size); };
    return readFile(path, max_scenario_bytes, [&](std::istream& file) { return read_log(file, report); });
}

Read<Report> loadReport(const QString& path) { return readFile(path, max_world_bytes, read_report); }

Read<std::vector<Branch>> loadBranches(const QString& path) {
    return readFile(path, max_world_bytes, read_branch_file);
}

bool isLog(const QString& path) {
    if (QStringList{"jsonl", "ndjson", "log"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return true;
    }
    constexpr qint64 longestLine = 1 << 20;
    QFile file(path);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(longestLine) : QByteArray();
    return Json::parse(line.toStdString(), nullptr, false).contains("verb");
}

bool isScenario(const QString& path) {
    if (path.endsWith(u".scenario.json")) {
        return true;
    }
    // Dramaturg writes `format` first, so the start of the file is enough.
    const auto start = readFile(path, max_scenario_bytes, [](std::istream& file) {
        return read_without_history(file, [](std::uint64_t /*bytes*/) { return false; });
    });
    return start && !refuse_format(*start, scenario_format, std::numeric_limits<int>::max());
}

tl::expected<void, QString> saveScenario(const QString& path, const Json& world, const Story& story,
                                         const Progress& progress, std::span<const Branch> branches) {
    QSaveFile file(path);
    std::uint64_t written = 0;
    const auto sink = [&](std::string_view text) {
        written += text.size();
        return written <= max_scenario_bytes && file.write(text.data(), static_cast<qint64>(text.size())) >= 0;
    };
    if (file.open(QIODevice::WriteOnly) && write_scenario(world, story, sink, progress, branches) && finish(file)) {
        return {};
    }
    if (written > max_scenario_bytes) {
        return tl::unexpected(
            QCoreApplication::translate("files", "The scenario would be larger than %1 MB, which is the limit")
                .arg(max_scenario_bytes >> 20U));
    }
    return tl::unexpected(causeOfFailure(file));
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), missing);
}

} // namespace dramaturg
