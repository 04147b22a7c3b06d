#include "app/document/languages.h"

#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/files/translationFiles.h"
#include "app/theme/naming.h"

#include <QDir>

using namespace dramaturg;

Languages::Languages(Editor& editor, Reviewer& reviewer, Navigation& navigation, const WorldFile& file,
                     ChoiceMenu& menu, Prompt& prompt)
    : editor_(editor), reviewer_(reviewer), navigation_(navigation), file_(file), menu_(menu), prompt_(prompt) {
    connect(&reviewer, &Reviewer::reviewed, this, &Languages::changed);
    connect(&editor, &Editor::opening, this, [this] { wanted_.reset(); });
}

QString Languages::current() const {
    const std::string id = wanted_.value_or(text_in(editor_.json(), "told_in"));
    return find_translation(editor_.json(), id).empty() ? QString() : qt(id);
}

QString Languages::nameOf(const QString& id) const {
    const QString own = qt(text_in(editor_.json(), "language"));
    const QString code = !id.isEmpty() ? id : own.isEmpty() ? "en" : own;
    const QLocale locale(code.section('_', 0, 0).section('-', 0, 0));
    const QString name = locale.language() == QLocale::C ? code : QLocale::languageToString(locale.language());
    if (id.isEmpty()) {
        return tr("%1, as written").arg(name);
    }
    return code.contains('_') ? QString("%1 (%2)").arg(name, code.section('_', 1).toUpper()) : name;
}

void Languages::choose(const QString& id) {
    editor_.settle();
    wanted_ = id.toStdString();
    reviewer_.setLanguage(wanted_);
    Q_EMIT chosen();
}

void Languages::offer(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    const auto add = [&](const QString& id) {
        items.push_back({{nameOf(id), id, id == current() ? "check2" : "translate"}, [this, id] { choose(id); }});
    };
    add({});
    for (const Json& translation : list_in(editor_.json(), "translations")) {
        add(qt(text_in(translation, "id")));
    }
    items.push_back({{tr("New translation…"), {}, "plus"}, [this] {
                         askForLanguage([this](const std::string& id) {
                             if (find_translation(editor_.json(), id).empty()) {
                                 editor_.apply(keep_translation(editor_.json(), id, {}), tr("Add a translation"));
                             }
                             choose(qt(id));
                             navigation_.goTo(Navigation::linesPage());
                         });
                     }});
    menu_.offer(anchor, std::move(items));
}

void Languages::askForLanguage(const std::function<void(const std::string&)>& then) {
    std::map<QString, QString> codes;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        if (const QString code = QLocale::languageToCode(locale.language()); code.size() == 2) {
            codes.try_emplace(QLocale::languageToString(locale.language()), code);
        }
    }
    std::vector<ChoiceMenu::Item> items;
    items.reserve(codes.size());
    for (const auto& [name, code] : codes) {
        items.push_back({{name, code, "translate"}, [then, id = code.toStdString()] { then(id); }});
    }
    menu_.offer(nullptr, std::move(items), [then](const QString& typed) {
        const std::optional<std::string> id = translation_id(typed.toStdString());
        return ChoiceMenu::Item{
            {id ? tr("The language with the code %1").arg(typed) : tr("Type a language, or a code such as pt-BR"),
             {},
             "translate"},
            [then, id] { id ? then(*id) : void(); }};
    });
}

std::vector<ChoiceMenu::Item> Languages::fileCommands() {
    const QString which = current().isEmpty() ? tr("for a translator") : tr("with the %1").arg(label());
    return {{{tr("Export lines as CSV…"), which, "box-arrow-up"}, [this] { chooseFileToExport(".csv"); }},
            {{tr("Export lines as PO…"), which, "box-arrow-up"}, [this] { chooseFileToExport(".po"); }},
            {{tr("Import a translation…"), tr("CSV or PO"), "box-arrow-in-right"}, [this] {
                 askForFileToRead(
                     *this, tr("Import a Translation"), file_.folder().path(), tr("Translations"),
                     [this](const QString& path) { importFrom(path); }, "*.csv *.po");
             }}};
}

void Languages::chooseFileToExport(const QString& ending) {
    editor_.settle();
    const QString world = QFileInfo(file_.provenance().path).baseName();
    const QString name = (world.isEmpty() ? "lines" : world) + (current().isEmpty() ? "" : "." + current());
    askForFileToWrite(*this, tr("Export Lines"), file_.folder().filePath(name), ending, [this](const QString& path) {
        const std::shared_ptr<const Review> review = reviewer_.current();
        const TranslationSheet sheet = sheet_of(*review->document, current().toStdString(), review->problems);
        exportText(file_, prompt_, path, sheetText(path, sheet, *review->document));
    });
}

void Languages::importFrom(const QString& path) {
    editor_.settle();
    const QString name = QFileInfo(path).fileName();
    const Read<LoadedSheet> loaded = loadSheet(path);
    if (!loaded || std::ranges::all_of(loaded->sheet.rows, &std::string::empty, &TranslationRow::translation)) {
        prompt_.tell(tr("%1 cannot be used").arg(name),
                     loaded ? tr("None of its lines has a translation.") : qt(loaded.error().message()));
        return;
    }
    const auto keep = [this, name, sheet = *loaded](const std::string& id) {
        constexpr std::size_t mostShown = 8;
        editor_.apply(keep_translation(editor_.json(), id, sheet.sheet), tr("Import %1").arg(name));
        choose(qt(id));
        navigation_.goTo(Navigation::linesPage());
        const Review& review = reviewer_.latest();
        QStringList lines{
            qt(check_translation(*review.document, list_lines(*review.document), id, review.problems).summary())};
        const std::vector<std::string> problems = problemsOfSheet(sheet, *review.document, id, review.problems);
        std::ranges::for_each(problems | std::views::take(mostShown),
                              [&](const std::string& one) { lines << qt(one); });
        if (problems.size() > mostShown) {
            lines << tr("and %1 more").arg(problems.size() - mostShown);
        }
        prompt_.tell(tr("The world now keeps its %1").arg(nameOf(qt(id))), lines.join('\n'));
    };
    if (loaded->id) {
        keep(*loaded->id);
    } else {
        prompt_.ask(tr("Which language is %1 in?").arg(name), tr("The file does not give its code."),
                    {tr("Choose…"), [this, keep] { askForLanguage(keep); }});
    }
}
