#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace lines_page_test {

using namespace dramaturg::testing;

namespace {

constexpr std::string_view tale =
    R"({"title": "Tea", "actors": [{"id": "ann", "name": "Zorbel", "stage": "hall"}], "stages": [{"id": "hall"}],
    "verbs": [{"id": "sip", "urge": 1, "text": ["{subject} sips tea.", {"when": "false", "text": "Zorbel spils tea."}],
               "effects": "say 'The tea is hot.' as hot"}]})";

void openLines(const Author& author, const QString& search) {
    author.openWorld(tale);
    author.goTo("Lines");
    author.click("findLines");
    author.type(search);
}

void rightClick(const Author& author, const QString& name) {
    const QQuickItem* item = author.find(name);
    QTest::mouseClick(&author.window(), Qt::RightButton, {}, item->mapToScene(item->boundingRect().center()).toPoint());
    author.settle();
}

} // namespace

class LinesPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineIsEditedWhereItIsListed() {
        const Author author;
        openLines(author, " tea");
        QCOMPARE(author.reads("sample sip/text/1"), "Zorbel sips tea.");
        QCOMPARE(author.reads("lineSummary").section('.', 0, 0), "3 lines, 9 words");
        author.fillIn("words say/hot", "It's {subject}'s.");
        QCOMPARE(author.wrote("/verbs/0/effects"), "\"say \\\"It's {subject}'s.\\\" as hot\"");
        author.click("undo");
        QCOMPARE(author.wrote("/verbs/0/effects"), R"("say 'The tea is hot.' as hot")");
        author.click("visit sip/text/1");
        QCOMPARE(author.reads("crumb"), "sip");
    }

    void aTranslationsProblemLeadsToItsLine() {
        const Author author;
        author.openWorld(R"({"actors": [{"id": "ann"}], "verbs": [{"id": "sip", "urge": 1, "text": "{subject} sips."}],
            "translations": [{"id": "de", "lines": [
                {"id": "sip/text/1", "source": "{subject} sips.", "translation": "{wer} nippt."}]}]})");
        author.goTo("World and opening");
        author.click("problem /translations/0/lines/0/translation");
        QTRY_COMPARE(author.reads("findLines"), "sip/text/1");
        QVERIFY(author.reads("lineSummary").startsWith("1 line,"));
    }

    void replacingIsOneStep() {
        const Author author;
        openLines(author, "tea");
        const QString before = author.wrote("");
        author.fillIn("replacement", "ale");
        author.click("replaceAll");
        QCOMPARE(author.wrote("/title") + author.wrote("/verbs/0/text/0"), R"("Ale""{subject} sips ale.")");
        QVERIFY(author.wrote("/verbs/0/effects").contains("The ale is"));
        author.click("undo");
        QCOMPARE(author.wrote(""), before);
    }

    void filtersFindWhatIsMisspeltOrNeverReached() {
        const Author author;
        openLines(author, "tea");
        for (const char* filter : {"Never reached", "Misspelt"}) {
            author.pick("lineFilter", filter);
            QVERIFY(author.reads("lineSummary").startsWith("1 line,") && author.sees("line sip/text/2"));
        }
        QVERIFY(!author.sees("misspelt Zorbel"));
        rightClick(author, "misspelt spils");
        author.click("choice spills");
        QCOMPARE(author.wrote("/verbs/0/text/1/text"), R"("Zorbel spills tea.")");
    }

    void anyTextFieldIsCheckedAndAWordCanBeAdded() {
        const Author author;
        author.openWorld(tale);
        author.goTo("World and opening");
        author.fillIn("/title", "Teh grommish cup");
        rightClick(author, "misspelt Teh");
        author.click("choice The");
        QCOMPARE(author.wrote("/title"), R"("The grommish cup")");
        rightClick(author, "misspelt grommish");
        author.click("choice Add “grommish” to the world’s spellings");
        QCOMPARE(author.wrote("/spellings"), R"(["grommish"])");
        QVERIFY(!author.sees("misspelt grommish"));
    }

    void aTranslationIsWrittenPreviewedAndGoesStale() {
        const Author author;
        openLines(author, "sip/text/1");
        author.pick("lineLanguage", "New translation…");
        author.type("German\n");
        author.fillIn("translation sip/text/1", "{subjekt} nippt.");
        QVERIFY(author.reads("sample sip/text/1").contains("Did you mean “subject”?"));
        author.fillIn("translation sip/text/1", "{subject} nippt.");
        author.goTo("Run");
        author.playback().goToMinute(1);
        author.settle();
        QVERIFY2(author.story().contains("Zorbel nippt."), qPrintable(author.story()));
        author.pick("language", "English, as written");
        QVERIFY(author.story().contains("Zorbel sips tea."));
        QCOMPARE(author.wrote("/told_in"), "null");

        author.goTo("Lines");
        author.fillIn("words sip/text/1", "{subject} gulps.");
        author.pick("lineLanguage", "German");
        QVERIFY(author.reads("lineSummary").contains("1 stale"));
        author.click("confirm sip/text/1");
        QVERIFY(!author.reads("lineSummary").contains("stale"));
    }

    void linesGoToATranslatorAndComeBack() {
        const Author author;
        openLines(author, "sips");
        author.pick("lineFiles", "Export lines as CSV…");
        author.answerFileDialog(author.path("out.csv"));
        writeFile(
            author.path("back.csv"),
            // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read these as raw strings.
            contents(author.path("out.csv")).replace("sips tea.\",\"\"", "sips tea.\",\"{subject} boit {quoi}.\""));
        author.pick("lineFiles", "Import a translation…");
        author.answerFileDialog(author.path("back.csv"));
        author.click("confirm");
        author.type("French\n");
        QVERIFY2(author.reads("message").contains(", sip/text/1: "), qPrintable(author.reads("message")));
        QCOMPARE(author.wrote("/translations/0/id") + author.wrote("/translations/0/lines/0/translation"),
                 R"("fr""{subject} boit {quoi}.")");
    }
};

const Suite suite("lines_page_test", Suite::of<LinesPageTest>);

} // namespace lines_page_test

#include "lines_page_test.moc"
