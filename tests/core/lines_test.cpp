#include "core/editing/lines/line_samples.h"
#include "core/editing/lines/rewording.h"
#include "core/editing/lines/sheet_files.h"
#include "core/editing/prose_spans.h"
#include "tests/support/suite.h"
#include "tests/support/translating.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace lines_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

constexpr std::string_view tale =
    R"j({"title": "Tea", "actors": [{"id": "ann", "name": "Ann", "introduction": "the cook", "stage": "hall"}],
    "stages": [{"id": "hall"}], "phrases": [{"id": "how", "text": ["slowly", {"text": "never", "when": "false"}]}],
    "verbs": [{"id": "sip", "urge": 1, "choice": "Sip", "text": ["{subject} sips tea {how}.", {"id": "odd", "when": "false", "text": "{subject} spills tea."}],
               "dialogue": [{"id": "sigh", "text": "Ah, tea."}], "tags": ["calm"],
               "effects": ["if tagged(this, 'calm') { say 'The tea is hot.'; say 'Tea!' as cry }", "if now > 2 { end_story 'tea for ' + subject.name }"]}]})j";

std::vector<WorldLine> ownLines(const Json& json) {
    std::vector<WorldLine> lines = list_lines(json);
    std::erase_if(lines, [](const WorldLine& line) {
        return line.kind >= WorldLine::Kind::stock || line.held == WorldLine::Held::built_in;
    });
    return lines;
}

QString wordsOf(const Json& json) {
    QStringList words;
    std::ranges::for_each(ownLines(json), [&](const WorldLine& line) { words << QString::fromStdString(line.words); });
    return words.join('|');
}

QString rowsOf(const Read<TranslationSheet>& sheet) {
    if (!sheet) {
        return QString::fromStdString(sheet.error().message());
    }
    std::string all = sheet->language;
    for (const TranslationRow& row : sheet->rows) {
        all.append("/")
            .append(row.id)
            .append(":")
            .append(row.source)
            .append(":")
            .append(row.translation)
            .append(":")
            .append(row.previous);
    }
    return QString::fromStdString(all);
}

std::string summaryOf(const Json& json) {
    return check_translation(json, ownLines(json), "de", compile(json).problems).summary();
}

} // namespace

class LinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWordForAReaderIsListedAndNoKey() {
        QCOMPARE(wordsOf(*document(tale)),
                 "Tea|slowly|never|hall|Ann|the cook|Sip|{subject} sips tea {how}.|{subject} spills tea.|Ah, tea.|"
                 "The tea is hot.|Tea!|tea for {subject.name}");
        QCOMPARE(count_words("{subject} {sips|drinks} her {if now > 1 then 'cold tea' else how}."), std::size_t{5});
    }

    void aLineWithAMistakeIsStillListed() {
        QVERIFY(wordsOf(*document(R"({"opening": "say 'One {'; say 'Two.'"})")).startsWith("One {|Two."));
    }

    void replacingChangesWordsButNoExpression() {
        Json json = *document(tale);
        std::vector<WorldLine> lines = ownLines(json);
        std::vector<std::pair<WorldLine*, std::string>> changes;
        changes.reserve(lines.size());
        for (WorldLine& line : lines) {
            changes.emplace_back(&line,
                                 replace_in_prose(replace_in_prose(line.words, "tea", "Bo's ale"), "how", "why"));
        }
        QVERIFY(apply_edit(json, reword(json, changes)));
        QCOMPARE(wordsOf(json), "Bo's ale|slowly|never|hall|Ann|the cook|Sip|{subject} sips Bo's ale {how}.|{subject} "
                                "spills Bo's ale.|Ah, Bo's ale.|"
                                "The Bo's ale is hot.|Bo's ale!|Bo's ale for {subject.name}");
        QVERIFY(compile(json).world && json["verbs"][0]["effects"].size() == 2);
    }

    void aChangedSourceMakesItsTranslationStale() {
        Json json = *document(tale);
        const std::string hot = ownLines(json)[10].id;
        json = translated(json, "de",
                          {"title = Tee", "sip/choice = {x}", "gone/name = weg",
                           QString::fromStdString(hot) + " = Der Tee ist heiß."});
        QCOMPARE(summaryOf(json),
                 "3 of 13 lines are translated: 10 missing, 1 with a problem, 1 no longer in the world.");
        json["title"] = "High tea";
        Json byHand = json;
        byHand["verbs"][0]["effects"][0] = "say 'The tea is very hot.'; say 'Tea!' as cry";
        QVERIFY(summaryOf(byHand).find("2 stale") != std::string::npos);

        WorldLine line = ownLines(json)[10];
        const std::pair change(&line, std::string("Scalding."));
        apply_edit(json, reword(json, {&change, 1}));
        QVERIFY(summaryOf(json).find("2 stale") != std::string::npos);
        Story story(compile(json).world, 1);
        story.play_minute();
        QVERIFY(said(story).contains("Der Tee ist heiß."));
    }

    void aRowStaysStaleUntilItIsTranslatedAgain() {
        Json json = translated(*document(tale), "de", {"title = Tee"});
        json["title"] = "High tea";
        TranslationSheet sheet = sheet_of(json, "de", {});
        QCOMPARE(sheet.rows[0].previous, "Tea");
        apply_edit(json, keep_translation(json, "de", sheet));
        QVERIFY(summaryOf(json).ends_with("1 stale."));
        sheet.rows[0].translation = "Abendbrot";
        apply_edit(json, keep_translation(json, "de", sheet));
        QVERIFY(summaryOf(json).ends_with("missing."));
        sheet.rows[0].translation = "";
        apply_edit(json, keep_translation(json, "de", sheet));
        QCOMPARE(json["translations"][0]["lines"][0]["translation"].dump(), R"("Abendbrot")");
    }

    void bothFormatsGiveBackWhatTheyWereGiven() {
        TranslationSheet sheet{"pt-BR", {}};
        for (const char* words : {"=1+1", "-", "'=x", "'Tis", "007", "TRUE", " a, \"b\"; c\\\n\td ", "@ann é"}) {
            sheet.rows.push_back({"a", words, words, words, "Two\nlines."});
        }
        const std::string csv = write_sheet_csv(sheet);
        QVERIFY(csv.find("\"'=1+1\"") != std::string::npos && csv.find("\"'007\"") != std::string::npos);
        QCOMPARE(rowsOf(read_sheet_csv(csv.substr(3))), rowsOf(sheet));
        QCOMPARE(rowsOf(read_sheet_po(write_sheet_po(sheet, "T"))), rowsOf(sheet));
    }

    void aSheetIsReadAsTranslatorsSaveIt() {
        QCOMPARE(rowsOf(read_sheet_csv(
                     "Draft 2;;\r\nsep=;\r\nNotes;Translation ;ID\r\n;;\r\nok;Tee;title\r\n;de;Language\r\n")),
                 "de/title::Tee:");
        QCOMPARE(rowsOf(read_sheet_csv("id\ttranslation\ntitle\tTee, heiß")), "/title::Tee, heiß:");
        QCOMPARE(rowsOf(read_sheet_csv("id,text\ntitle,Tee")), "No row has the headings “id” and “translation”.");
        QCOMPARE(rowsOf(read_sheet_csv("id,translation\n,Tee")), "Row 2 has a translation, but no id.");
        QCOMPARE(rowsOf(read_sheet_po("msgctxt \"a\"\r\nmsgid \"\"\r\n\"x\"\r\n\"y\"\r\nmsgstr \"z\"\r\n")),
                 "/a:xy:z:");
        QCOMPARE(rowsOf(read_sheet_po("msgctxt \"a\"\nmsgid \"x\"\nmsgid \"y\"")),
                 "Line 3 comes where a “msgstr” should.");
        QVERIFY(rowsOf(read_sheet_po("msgctxt \"a\"\nmsgid \"x\"\nmsgstr \"z"))
                    .startsWith("Line 3 has a text with a quotation mark missing"));
        QVERIFY(rowsOf(read_sheet_po("msgctxt \"a\"\nmsgid \"x\"\n")).endsWith("Was the file cut off?"));
    }

    void aPoFileMayNameItsEncodingButNotEscapeABrokenLetter() {
        const auto named = [](const std::string& start, const std::string& charset) {
            return legacy_charset_of_po(start + "\"Content-Type: text/plain; charset=" + charset + "\\n\"\n");
        };
        QCOMPARE(named("", "ISO-8859-2"), "ISO-8859-2");
        QCOMPARE(named("", "utf-8") + named("", "CHARSET") + named("", "ASCII") + named("\xEF\xBB\xBF", "CP1252"), "");
        QCOMPARE(rowsOf(read_sheet_po("msgctxt \"a\"\nmsgid \"x\"\nmsgstr \"\\303\\251\"")), "/a:x:é:");
        QCOMPARE(rowsOf(read_sheet_po("msgctxt \"a\"\nmsgid \"x\"\nmsgstr \"\\351\"")),
                 "Line 3 has a “\\” with a number that is no letter in UTF-8. Write the letter itself.");
    }

    void aRehearsalShowsWhichLinesAreReached() {
        const LineSamples samples = sample_lines(compiled(tale).world, [] { return false; }).value();
        QStringList missed;
        for (const WorldLine& line : ownLines(*document(tale))) {
            missed << (samples.has_missed(line) ? QStringList{QString::fromStdString(line.id)} : QStringList());
        }
        QCOMPARE(missed.join(' '), "how/phrase/2 sip/text/odd");
        QCOMPARE(samples.told.at("sip/text/1"), "Ann sips tea slowly.");
        QCOMPARE(samples.imagined.at("sip/text/odd"), "Ann spills tea.");
    }
};

const Suite suite("lines_test", Suite::of<LinesTest>);

} // namespace lines_test

#include "lines_test.moc"
