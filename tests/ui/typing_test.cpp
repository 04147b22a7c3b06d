#include "app/build/editors/sheetView.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace typing_test {

using namespace dramaturg::testing;

namespace {

constexpr std::string_view market = R"({
    "traits": [{"id": "gold", "type": "number"}, {"id": "motto", "type": "text"}],
    "relations": [{"id": "envoy", "type": "actor"}],
    "actors": [{"id": "ann", "name": "Ann", "stage": "hall", "traits": {"gold": 7}},
               {"id": "bo", "name": "Bo", "stage": "hall"}, {"id": "cy", "name": "Cy", "stage": "hall"}],
    "verbs": [{"id": "earn", "effects": "subject.gold += 5"}]})";

/// All that Qt's editors would change.
QString delicate() { return "M.\u00a0Roux\u2028un\u2029deux\ntrois\r\nquatre"; }

QString textAt(const Author& author, const dramaturg::Pointer& pointer) {
    return QString::fromStdString(dramaturg::value_at(author.session().editor().json(), pointer).get<std::string>());
}

void pasteText(const Author& author, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    author.press(Qt::Key_V, Qt::ControlModifier);
}

void retype(const Author& author, const QString& field, const QString& text) {
    author.click(field);
    author.press(Qt::Key_A, Qt::ControlModifier);
    author.type(text);
}

void selectCell(const Author& author, dramaturg::Sheet::Cell cell) {
    auto* const sheet = qobject_cast<SheetView*>(author.find("sheet"));
    author.click(sheet, sheet->areaOf(cell).center());
}

void openNotes(const Author& author, const QString& notes) {
    author.openWorld(dramaturg::Json{{"notes", notes.toStdString()}}.dump());
    author.click("build");
    author.click("/notes");
    author.press(Qt::Key_End, Qt::ControlModifier);
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTableAsksAboutANumberWithTwoReadings() {
        const Author author;
        author.openWorld(market);
        author.goTo("Actors");
        selectCell(author, {0, 0});
        pasteText(author, "1,200\t\"Tis mine\n3,500\t\"Never,\" she said\n");
        QCOMPARE(author.reads("confirm") + " or " + author.reads("decline"), "1200 or 1.2");
        author.click("dismiss");
        QCOMPARE(author.wrote("/actors/0/traits"), R"({"gold":7})");
        author.click("pasteTable");
        author.click("confirm");
        QCOMPARE(author.wrote("/actors/1/traits/gold"), "3500");
        QCOMPARE(textAt(author, "/actors/0/traits/motto"), "\"Tis mine");
        QCOMPARE(textAt(author, "/actors/1/traits/motto"), "\"Never,\" she said");

        author.type("2,500\n");
        author.click("decline");
        QCOMPARE(author.wrote("/actors/0/traits/gold"), "2.5");
    }

    void ourOwnCopyAndOurOwnNotationAreNotAskedAbout() {
        const Author author;
        author.openWorld(market);
        author.goTo("Actors");
        selectCell(author, {0, 0});
        author.type("1.125\n");
        selectCell(author, {0, 0});
        author.press(Qt::Key_C, Qt::ControlModifier);
        author.press(Qt::Key_Down);
        author.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(author.wrote("/actors/1/traits/gold"), "1.125");
        selectCell(author, {0, 1});
        author.type("'=\u00a0\"\"\n");
        QCOMPARE(textAt(author, "/actors/0/traits/motto"), "'=\u00a0\"\"");
    }

    void aTableAsksWhetherNamesAreHeadings() {
        const Author author;
        author.openWorld(market);
        author.goTo("envoy");
        QGuiApplication::clipboard()->setText("\tAnn\nBo\tCy\n");
        author.click("pasteTable");
        QCOMPARE(author.reads("decline"), "Values");
        author.click("decline");
        QCOMPARE(author.wrote("/actors/1/relations/envoy"), R"({"ann":"bo","bo":"cy"})");
    }

    void aFieldKeepsItsValueUntilANumberIsClear() {
        const Author author;
        author.openWorld(market);
        author.goTo("ann");
        const QString gold = "/actors/0/traits/gold";
        retype(author, gold, "1,200");
        QCOMPARE(author.wrote(gold), "7");
        QCOMPARE(author.reads("complaint"), "1200 or 1.2? Press Enter to choose.");
        author.type("\n");
        author.click("confirm");
        QCOMPARE(author.wrote(gold) + ' ' + author.reads(gold), "1200 1200");
        QVERIFY(!author.sees("complaint"));

        retype(author, gold, "2,500");
        author.press(Qt::Key_Tab);
        author.click("dismiss");
        QCOMPARE(author.wrote(gold) + ' ' + author.reads(gold), "1200 1200");
        retype(author, gold, "1,2,3\n");
        QCOMPARE(author.wrote(gold), "1200");
        retype(author, gold, "1,200,000\n");
        QCOMPARE(author.wrote(gold), "1200000");
        retype(author, gold, "1.125\n");
        QCOMPARE(author.wrote(gold), "1.125");

        retype(author, gold, "4,500");
        author.press(Qt::Key_Left, Qt::AltModifier);
        author.click("decline");
        QCOMPARE(author.wrote(gold), "4.5");
    }

    void theBuilderAsksAboutANumberWithTwoReadings() {
        const Author author;
        author.openWorld(market);
        author.goTo("earn");
        retype(author, "piece /verbs/0/effects 0 3", "1,200");
        QCOMPARE(textAt(author, "/verbs/0/effects"), "subject.gold += 5");
        QVERIFY(author.sees("complaint"));
        author.type("\n");
        author.click("confirm");
        QCOMPARE(textAt(author, "/verbs/0/effects"), "subject.gold += 1200");
    }

    void aWhatIfGuessesNoNumber() {
        const Author author;
        author.openWorld(market);
        author.click("run");
        author.click("tab Branches");
        author.click("whatIf");
        author.pick("forceValue", "Ann");
        author.type("gold\nlots\n");
        QVERIFY(!author.reads("whatIfScript").contains("gold"));
        author.type("1,200\n");
        QVERIFY(author.sees("choice 1.2"));
        author.click("choice 1200");
        QCOMPARE(author.reads("whatIfScript"), "@ann.gold = 1200");
    }

    void aKeystrokeChangesNothingElseInAText() {
        const Author author;
        openNotes(author, delicate());
        author.type("!");
        QCOMPARE(textAt(author, "/notes"), delicate() + '!');
        author.press(Qt::Key_Home, Qt::ControlModifier);
        author.press(Qt::Key_Return, Qt::ShiftModifier);
        author.type("\u00a0\u2028\u2029\n");
        QCOMPARE(textAt(author, "/notes"), "\n\u00a0\u2028\u2029\n" + delicate() + '!');
        author.press(Qt::Key_Left);
        author.press(Qt::Key_Backspace);
        QCOMPARE(textAt(author, "/notes"), "\n\u00a0\u2028\n" + delicate() + '!');
    }

    void aTextIsCutAndPastedWhole() {
        const Author author;
        openNotes(author, delicate());
        author.press(Qt::Key_A, Qt::ControlModifier);
        author.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), delicate());
        QCOMPARE(author.wrote("/notes"), "null");
        author.press(Qt::Key_V, Qt::ControlModifier);
        pasteText(author, "\u00a0\u2028\n");
        QCOMPARE(textAt(author, "/notes"), delicate().remove('\r') + "\u00a0\u2028\n");
    }

    void aChangeOfSpaceAloneIsKeptAndUndone() {
        const Author author;
        openNotes(author, "M. ");
        author.press(Qt::Key_Left, Qt::ShiftModifier);
        author.type("\u00a0");
        QCOMPARE(textAt(author, "/notes"), "M.\u00a0");
        author.press(Qt::Key_Z, Qt::ControlModifier);
        author.type("R");
        QCOMPARE(textAt(author, "/notes"), "M. R");
    }

    void namesWordingsAndScriptsKeepTheirSpaces() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "hail", "text": "Ho\u00a0!\u2029Ha", "effects": "say 'Ho\u00a0!'"}]})");
        const QString odd = "a\u00a0b\u2028c\u2029d";
        author.click("build");
        author.fillIn("/title", odd);
        QCOMPARE(textAt(author, "/title"), odd);
        author.goTo("ann");
        author.fillIn("title /actors/0", odd);
        QCOMPARE(textAt(author, "/actors/0/name"), odd);
        author.click("/actors/0/stage");
        author.type("Quai\u00a0Nord\n");
        QCOMPARE(textAt(author, "/stages/2/name"), "Quai\u00a0Nord");
        author.goTo("hail");
        author.click("reword");
        author.type(odd);
        QCOMPARE(textAt(author, "/verbs/0/text"), "Ho\u00a0!\u2029Ha" + odd);
        author.click("switch /verbs/0/effects 0");
        author.click("script /verbs/0/effects 0");
        author.press(Qt::Key_End);
        author.type(" ");
        QCOMPARE(textAt(author, "/verbs/0/effects"), "say 'Ho\u00a0!' ");
    }
};

const Suite suite("typing_test", Suite::of<TypingTest>);

} // namespace typing_test

#include "typing_test.moc"
