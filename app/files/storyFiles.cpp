#include "app/files/storyFiles.h"

#include "core/world/file/world_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

namespace dramaturg {
namespace {

std::filesystem::path nativePath(const QString& path) { return QFileInfo(path).filesystemFilePath(); }

Read<std::ifstream> openFile(const QString& path, std::uint64_t limit) {
    const QFileInfo info(path);
    if (info.isDir()) {
        return tl::unexpected(Unreadable{"This is a folder, not a file."});
    }
    if (const auto size = static_cast<std::uint64_t>(info.size()); size > limit) {
        return tl::unexpected(Unreadable{fmt::format("The file is larger than {} MB, which is the limit.", limit >> 20U)});
    }
    std::ifstream file(nativePath(path), std::ios::binary);
    if (!file) {
        return tl::unexpected(Unreadable{fmt::format("The file cannot be opened: {}.", std::generic_category().message(errno))});
    }
    return file;
}

} // namespace

Read<std::shared_ptr<const Json>> loadWorld(const QString& path) {
    return openFile(path, max_world_bytes)
        .and_then([](std::ifstream file) { return read_world(file); })
        .map([](Json document) { return std::make_shared<const Json>(std::move(document)); });
}

Read<Scenario> loadScenario(const QString& path, const Progress& progress) {
    const auto size = static_cast<double>(QFileInfo(path).size()) + 1;
    const auto report = [&](std::uint64_t bytes) { return !progress || progress(static_cast<double>(bytes) / size); };
    return openFile(path, max_scenario_bytes)
        .and_then([&](std::ifstream file) { return read_without_history(file, report); })
        .and_then(to_scenario);
}

Read<std::optional<Difference>> compareWithFile(const QString& path, const World& world, const Historybook& replayed, const Progress& progress) {
    return openFile(path, max_scenario_bytes).and_then([&](std::ifstream file) { return compare_history(file, world, replayed, progress); });
}

bool isScenario(const QString& path) {
    if (path.endsWith(u".scenario.json")) {
        return true;
    }
    // Dramaturg writes `format` first, so the start of the file is enough.
    const auto start = openFile(path, max_scenario_bytes).and_then([](std::ifstream file) {
        return read_without_history(file, [](std::uint64_t /*bytes*/) { return false; });
    });
    return start && !refuse_format(*start, scenario_format, std::numeric_limits<int>::max());
}

tl::expected<void, QString> saveScenario(const QString& path, const Json& world, const Story& story, const Progress& progress) {
    QSaveFile file(path);
    std::uint64_t written = 0;
    const auto sink = [&](std::string_view text) {
        written += text.size();
        return written <= max_scenario_bytes && file.write(text.data(), static_cast<qint64>(text.size())) >= 0;
    };
    if (file.open(QIODevice::WriteOnly) && write_scenario(world, story, sink, progress) && file.commit()) {
        return {};
    }
    if (written > max_scenario_bytes) {
        return tl::unexpected(QCoreApplication::translate("files", "The scenario would be larger than %1 MB, which is the limit")
                                  .arg(max_scenario_bytes >> 20U));
    }
    return tl::unexpected(file.errorString());
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), missing);
}

} // namespace dramaturg
