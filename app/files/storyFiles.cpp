#include "app/files/storyFiles.h"

#include "core/formats/importing/encodings.h"
#include "core/formats/report/report_file.h"
#include "core/scenario/direction_json.h"
#include "core/world/file/world_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextStream>

#include <array>
#include <istream>

namespace dramaturg {
namespace {

constexpr qint64 firstBytes = 4096;

std::function<bool(std::uint64_t)> byShareRead(const Input& input, const Progress& progress) {
    return [&progress, size = static_cast<double>(QFileInfo(input.path()).size()) + 1](std::uint64_t bytes) {
        return !progress || progress(static_cast<double>(bytes) / size);
    };
}

} // namespace

QByteArray fingerprint(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool isReadable = QFileInfo(path).isFile() && file.size() <= static_cast<qint64>(max_world_bytes) &&
                            file.open(QIODevice::ReadOnly);
    return isReadable && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

Read<std::string> loadText(const Input& input, std::uint64_t limit) {
    return input.read(limit, [&](std::istream& file) -> Read<std::string> {
        std::string bytes;
        bytes.reserve(std::min<std::uint64_t>(QFileInfo(input.path()).size(), limit));
        std::array<char, 16'384> block{};
        while (file.read(block.data(), block.size()).gcount() > 0) {
            bytes.append(block.data(), file.gcount());
        }
        return bytes;
    });
}

Read<std::string> loadDecodedText(const Input& input, std::uint64_t limit) {
    return loadText(input, limit).and_then([](std::string bytes) -> Read<std::string> {
        const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
        if (!marked && is_utf8(bytes)) {
            return bytes;
        }
        QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
        const QString text = decoder(QByteArrayView(std::exchange(bytes, {})));
        if (decoder.hasError()) {
            const qsizetype line =
                text.first(std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0)).count('\n') + 1;
            return tl::unexpected(
                Unreadable{"Line " + std::to_string(line) + " is not in UTF-8. Save the file as UTF-8."});
        }
        return text.toStdString();
    });
}

Read<std::shared_ptr<const Json>> loadWorld(const Input& input) {
    return input.read(max_world_bytes, read_world).map([](Json document) {
        return std::make_shared<const Json>(std::move(document));
    });
}

Read<Scenario> loadScenario(const Input& input, const Progress& progress) {
    return input
        .read(max_scenario_bytes,
              [&](std::istream& file) { return read_without_history(file, byShareRead(input, progress)); })
        .and_then(to_scenario);
}

Read<std::optional<Difference>> compareWithFile(const Input& input, const Scenario& scenario, const Story& replayed,
                                                const Progress& progress) {
    return input.read(max_scenario_bytes,
                      [&](std::istream& file) { return compare_replay(file, scenario, replayed, progress); });
}

Read<SavedGame> loadSavedGame(const Input& input) {
    return input.read(max_saved_game_bytes, [](std::istream& file) {
        std::string bytes(saved_game_format.size(), '\0');
        bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
        if (bytes == saved_game_format) {
            bytes.append(std::istreambuf_iterator<char>(file), {});
        }
        return read_saved_game(std::move(bytes));
    });
}

bool isSavedGame(const Input& input) {
    return input.start(std::ssize(saved_game_format)).toStdString() == saved_game_format;
}

Read<std::string> loadLogText(const Input& input) {
    return is_xml(input.start(firstBytes).toStdString()) ? loadText(input, max_log_bytes)
                                                         : loadDecodedText(input, max_log_bytes);
}

Read<Report> loadReport(const Input& input) { return input.read(max_world_bytes, read_report); }

Read<std::vector<Branch>> loadBranches(const Input& input) { return input.read(max_world_bytes, read_branch_file); }

bool isLog(const Input& input) {
    if (QStringList{"jsonl", "ndjson", "log", "csv", "tsv", "xml"}.contains(QFileInfo(input.path()).suffix(),
                                                                            Qt::CaseInsensitive)) {
        return true;
    }
    static const QRegularExpression ownFormat(R"("format"\s*:\s*"dramaturg-)");
    return !QString::fromUtf8(input.start(firstBytes)).contains(ownFormat) && !isSavedGame(input) &&
           !input.path().endsWith(u".scenario.json") && !input.path().endsWith(u".world.json") &&
           loadLogText(input).map(looks_like_log).value_or(false);
}

bool isScenario(const Input& input) {
    if (input.path().endsWith(u".scenario.json")) {
        return true;
    }
    // Dramaturg writes `format` first, so the start of the file is enough.
    const auto start = input.read(max_scenario_bytes, [](std::istream& file) {
        return read_without_history(file, [](std::uint64_t /*bytes*/) { return false; });
    });
    return start && !refuse_format(*start, scenario_format, std::numeric_limits<int>::max());
}

} // namespace dramaturg
