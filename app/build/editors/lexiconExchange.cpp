#include "app/build/editors/lexiconExchange.h"

#include "app/controls/fileDialogs.h"
#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"
#include "core/world/file/world_file.h"
#include "core/world/file/world_writer.h"
#include "core/world/kinds/catalogue.h"

#include "app/document/exporting.h"
#include <QDir>

using namespace dramaturg;

namespace {

/// The first error of an extract, which could not be imported safely; empty if it has none.
QString faultIn(const Json& extract) {
    const Compiled compiled = compile(extract);
    return compiled.world ? QString()
                          : qt(describe_pointer(extract, compiled.problems[0].pointer) + ": " +
                               compiled.problems[0].full_message());
}

tl::expected<Json, QString> readLexicons(const QString& path) {
    const auto loaded = loadWorld(path);
    if (!loaded) {
        return tl::unexpected(qt(capitalised(loaded.error().message())));
    }
    std::vector<Pointer> lexicons;
    std::ranges::transform(list_definitions(**loaded, "lexicon"), std::back_inserter(lexicons), &Listed::pointer);
    const Survey surveyed = survey(**loaded);
    if (lexicons.empty() || surveyed.too_large) {
        return tl::unexpected(surveyed.too_large ? qt(surveyed.problems[0].message)
                                                 : QObject::tr("It has no lexicon."));
    }
    Json extract = extract_lexicons(**loaded, surveyed, lexicons);
    if (const QString fault = faultIn(extract); !fault.isEmpty()) {
        return tl::unexpected(QObject::tr("It has an error, at %1").arg(fault));
    }
    return extract;
}

} // namespace

void LexiconExchange::chooseFileToExport(const QString& lexicon) {
    editor_.settle();
    const QString id = qt(text_in(value_at(editor_.json(), toPointer(lexicon)), "id"));
    askForFileToWrite(*this, tr("Export Lexicon"), file_.folder().filePath(id), ".lexicon.json",
                      [=, this](const QString& path) {
                          whenWritable(file_, prompt_, path, [=, this] { exportTo(path, toPointer(lexicon)); });
                      });
}

void LexiconExchange::exportTo(const QString& path, const Pointer& lexicon) {
    Prompt* const prompt = &prompt_;
    const QString name = QFileInfo(path).fileName();
    const QString refusal = tr("%1 was not written").arg(name);
    reviewer_.withDocument([=](const Json& json) -> Worker::Delivery {
        const Json extract = extract_lexicons(json, survey(json), {lexicon});
        if (const QString fault = faultIn(extract); !fault.isEmpty()) {
            return
                [=] { prompt->tell(refusal, tr("The lexicon needs something that has an error, at %1").arg(fault)); };
        }
        if (const auto saved = saveText(path, write_world(extract)); !saved) {
            return [=] { prompt->tell(refusal, tr("%1. Nothing on the disk has changed.").arg(saved.error())); };
        }
        return [=, verbs = list_in(extract, "verbs").size()] {
            Q_EMIT prompt->announced(
                tr("Exported %1, and what they need, to %2").arg(qt(counted(verbs, "verb")), name));
        };
    });
}

void LexiconExchange::chooseFileToImport() {
    editor_.settle();
    askForFileToRead(*this, tr("Import Lexicon"), file_.folder().path(), tr("Lexicons and worlds"),
                     [this](const QString& path) { importFrom(path); });
}

void LexiconExchange::importFrom(const QString& path) {
    reviewer_.withDocument([=, this](const Json& /*json*/) {
        return [=, this, read = readLexicons(path)] {
            if (!read) {
                prompt_.tell(tr("%1 cannot be imported").arg(QFileInfo(path).fileName()), read.error());
                return;
            }
            incoming_ = *read;
            clashes_ = find_clashes(editor_.json(), incoming_);
            listClashes();
            clashes_.empty() ? finishImport() : Q_EMIT clashesFound();
        };
    });
}

void LexiconExchange::listClashes() {
    QList<ClashRow> rows;
    for (const Clash& clash : clashes_) {
        rows << ClashRow{tr("The %1 “%2”").arg(qt(to_words(shape_at(clash.pointer)->noun)), qt(clash.id)),
                         qt(clash.other_id), clash.can_share, clash.shares};
    }
    rows_.setRows(rows);
}

void LexiconExchange::setShared(int row, bool shares) {
    clashes_.at(row).shares = shares && clashes_.at(row).can_share;
    listClashes();
}

void LexiconExchange::finishImport() {
    const Edit edit =
        import_definitions(editor_.json(), std::exchange(incoming_, Json::object()), std::exchange(clashes_, {}));
    if (!editor_.apply(edit, tr("Import a lexicon"))) {
        Q_EMIT prompt_.announced(tr("This world has all of that already"));
        return;
    }
    const auto lexicon = std::ranges::find(edit, Pointer("/lexicons"),
                                           [](const Operation& operation) { return operation.pointer.parent(); });
    navigation_.goTo(lexicon != edit.end() ? lexicon->pointer : "/lexicons");
    Q_EMIT prompt_.announced(tr("Imported %1").arg(qt(counted(edit.size(), "definition"))));
}
