#include "app/build/editors/castImport.h"

#include "app/controls/fileDialogs.h"
#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "core/editing/cast_sheet.h"
#include "core/syntax/names.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

using namespace dramaturg;

void CastImport::paste() { preview(tr("What was copied"), QGuiApplication::clipboard()->text().toStdString()); }

void CastImport::chooseFile() {
    const auto read = [this](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        if (const Read<std::string> text = loadDecodedText(path)) {
            preview(name, *text);
        } else {
            providedTo<Prompt>(*this)->tell(tr("%1 cannot be read").arg(name), qt(capitalised(text.error().message())));
        }
    };
    askForFileToRead(*this, tr("Import Actors, Props and Stages"), providedTo<WorldFile>(*this)->folder().path(),
                     tr("Sheets"), read, "*.csv *.tsv *.txt");
}

void CastImport::preview(const QString& source, const std::string& text) {
    constexpr std::size_t mostShown = 14;
    constexpr qsizetype longest = 160;
    editor().settle();
    Prompt& prompt = *providedTo<Prompt>(*this);
    const tl::expected<CastSheet, std::string> sheet = read_cast_sheet(json(), text, at());
    if (!sheet) {
        prompt.tell(tr("%1 cannot be used").arg(source), qt(sheet.error()));
        return;
    }
    QStringList lines;
    for (const std::string& line : sheet->preview | std::views::take(mostShown)) {
        lines << qt(line).simplified().left(longest);
    }
    if (sheet->preview.size() > mostShown) {
        lines << tr("and %1 more").arg(sheet->preview.size() - mostShown);
    }
    prompt.ask(tr("Add these to the world?"), lines.join('\n'),
               {tr("Add"), [&editor = editor(), edit = sheet->edit, revision = editor().revision()] {
                    if (editor.revision() == revision) {
                        editor.apply(edit, tr("Add from a sheet"));
                    }
                }});
}
