#include "app/files/losses.h"

#include "app/files/importing.h"
#include "app/files/scottFreeSaves.h"
#include "app/files/storyFiles.h"
#include "app/files/translationFiles.h"
#include "core/editing/lines/sheet_files.h"
#include "core/formats/scott_adams/importer.h"
#include "core/play/carrying_over.h"
#include "core/prose/words.h"
#include "core/world/file/pointers.h"
#include "core/world/file/world_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <nlohmann/json.hpp>
#include <set>

namespace dramaturg {
namespace {

QString lossOfChoices(const Scenario& old, const Replacement& next) {
    std::vector<Branch> tried = old.branches;
    tried.push_back({old.seed, old.direction});
    tried = carry_over(std::move(tried), *old.world, next.world != nullptr ? *next.world : Json());
    for (const Branch& branch : std::views::reverse(tried)) {
        const auto holdsIt = [&](const Branch& other) { return other.holds(branch); };
        const bool mayBeABranch = next.hasGoneBack || &branch != &tried.back();
        const std::size_t choices = branch.direction.choices.size() + branch.direction.interventions.size() +
                                    branch.direction.calls.size() + (branch.direction.outset ? 1 : 0);
        if (choices > 0 && !holdsIt(next.story) && !(mayBeABranch && std::ranges::any_of(next.branches, holdsIt))) {
            return QObject::tr("a game with %1").arg(QString::fromStdString(counted(choices, "choice")));
        }
    }
    return {};
}

/// One in which nobody has done anything can be had again from its world, as an export can.
QString lossOfSavedGame(const Input& input, const Replacement& replacement) {
    const Read<SavedGame> old = loadSavedGame(input);
    if (!old) {
        return QObject::tr("a saved game that cannot be read");
    }
    const Read<SavedGame> next = read_saved_game(std::string(replacement.text));
    const auto isKept = [&](auto list) {
        const auto& own = old->direction.*list;
        return own.empty() || (next && next->seed == old->seed && next->minutes >= old->minutes &&
                               std::ranges::mismatch(own, next->direction.*list).in1 == own.end());
    };
    return isKept(&Direction::choices) && isKept(&Direction::calls) && isKept(&Direction::interventions)
               ? QString()
               : QObject::tr("a saved game of %1").arg(QString::fromStdString(counted(old->minutes, "minute")));
}

/// A translator's rows that the new file does not have.
QString lossOfSheet(const Input& input, const Replacement& replacement) {
    const Read<LoadedSheet> old = loadSheet(input);
    if (!old) {
        return input.start(4096).toLower().contains(input.path().endsWith(u".csv") ? "translation" : "msgstr")
                   ? QObject::tr("a translation that cannot be read")
                   : QString();
    }
    std::set<std::string> kept;
    for (const Read<TranslationSheet>& next :
         {read_sheet_csv(replacement.text.substr(replacement.text.starts_with("\xEF") ? 3 : 0)),
          read_sheet_po(replacement.text)}) {
        if (next) {
            std::ranges::transform(next->rows, std::inserter(kept, kept.end()), &TranslationRow::translation);
        }
    }
    const auto lost = std::ranges::count_if(old->sheet.rows, [&](const TranslationRow& row) {
        return !row.translation.empty() && !kept.contains(row.translation);
    });
    return lost == 0 ? QString()
                     : QObject::tr("a translation of %1")
                           .arg(QString::fromStdString(counted(static_cast<std::uint64_t>(lost), "line")));
}

/// For a file that is not good JSON, which a world with one comma too many is not either.
QString lossInText(const Input& input, const Replacement& replacement) {
    const QString& path = input.path();
    const QString text = QTextStream(input.start(std::min<qint64>(QFileInfo(path).size(), max_world_bytes))).readAll();
    // A published page has a copy of its world, and can be made again.
    if (text.contains(uR"(<meta name="generator" content="Dramaturg">)")) {
        return {};
    }
    if (text.contains(QString::fromStdString(std::string(scenario_format)))) {
        const bool hasChoices =
            text.contains(QRegularExpression(R"re("(played|interventions|branches|calls|saved_game)"\s*:)re"));
        return hasChoices ? QObject::tr("a game that cannot be read") : QString();
    }
    if (text.contains(QRegularExpression(R"(format\W+dramaturg-world)")) ||
        (path.endsWith(u".world.json", Qt::CaseInsensitive) && text.trimmed().startsWith('{'))) {
        return QObject::tr("a world");
    }
    if (const Importer* format = importerFor(path);
        format != nullptr && format->is_worth_keeping != nullptr &&
        !(replacement.isGame && format->name == scott_adams_importer().name) &&
        format->is_worth_keeping(text.trimmed().toStdString())) {
        return QString::fromStdString(std::string(format->description));
    }
    return isScottFreeSave(path) ? QObject::tr("a saved game") : QString();
}

} // namespace

QString lossIn(const QString& path, const Replacement& replacement) {
    const Input input(path);
    const qint64 size = QFileInfo(path).isFile() && !isStream(path) ? QFileInfo(path).size() : 0;
    if (size == 0 || (size == std::ssize(replacement.text) && loadText(input) == replacement.text)) {
        return {};
    }
    if (isSavedGame(input)) {
        return lossOfSavedGame(input, replacement);
    }
    if (QString loss = hasSheetEnding(path) ? lossOfSheet(input, replacement) : QString(); !loss.isEmpty()) {
        return loss;
    }
    Read<Json> json = input.read(max_scenario_bytes, [](std::istream& file) { return read_without_history(file); });
    const std::string format = json ? text_in(*json, "format") : "";
    if (format != scenario_format) {
        return format == world_format ? QObject::tr("a world") : lossInText(input, replacement);
    }
    const Read<Scenario> scenario = to_scenario(std::move(*json));
    return scenario ? lossOfChoices(*scenario, replacement) : lossInText(input, replacement);
}

} // namespace dramaturg
