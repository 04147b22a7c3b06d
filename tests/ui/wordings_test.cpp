#include "tests/support/author.h"
#include "tests/support/suite.h"

#include <QTest>

namespace wordings_test {

using namespace dramaturg::testing;

namespace {

void openNagging(const Author& author) {
    author.openWorld(R"j({"stages": [{"id": "hall", "name": "the hall"}],
        "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"}, {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"}],
        "opening": "queue @nag(subject = @ann)",
        "verbs": [{"id": "nag", "text": "{subject} nags {object}.", "sockets": [{"id": "object", "type": "actor"}]}]})j");
    author.goTo("nag");
    author.click("fold Telling");
}

} // namespace

class WordingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samplesFollowAWordingAndItsCondition() {
        const Author author;
        openNagging(author);
        QCOMPARE(author.reads("sample"), "Ann nags Bo. | Bo hears that Ann nagged him. | You nag Bo.");
        author.click("addWording");
        author.press(Qt::Key_A, Qt::ControlModifier);
        author.type("{subject} sulks and {~sighs}.\n");
        author.click("use /verbs/0/text/1/text");
        author.click("Text");
        author.fillIn("script /verbs/0/text/1/when 0", "subject == @bo");
        author.fillIn("/verbs/0/text/1/weight", "2");
        QCOMPARE(author.wrote("/verbs/0/text/1/weight"), "2");
        QVERIFY2(author.reads("sample").startsWith("Ann nags Bo. | Bo sulks and sighs. | "),
                 qPrintable(author.reads("sample")));
        const QString id = author.wrote("/verbs/0/text/1/id");
        author.click("remove /verbs/0/text/0");
        QCOMPARE(author.wrote("/verbs/0/text/0/id"), id);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.wrote("/verbs/0/text/0"), R"j("{subject} nags {object}.")j");
    }

    void aVerbGetsARetoldFormAndDialogue() {
        const Author author;
        openNagging(author);
        author.fillIn("/verbs/0/retold", "{subject} went on and on");
        author.click("add /verbs/0/dialogue");
        QVERIFY(author.find("/verbs/0/dialogue/0/text")->hasActiveFocus());
        author.fillIn("/verbs/0/dialogue/0/text", "<b>Boots</b>, {object}!");
        author.pick("piece /verbs/0/dialogue/0/speaker 0 0", "subject");
        QCOMPARE(
            author.reads("sample"),
            "Ann nags Bo. “<b>Boots</b>, Bo!” | Bo hears that Ann went on and on. | You nag Bo. “<b>Boots</b>, Bo!”");
    }

    void aPhraseIsMadeAndUsed() {
        const Author author;
        openNagging(author);
        author.goTo("Phrases");
        author.click("add /phrases");
        author.press(Qt::Key_A, Qt::ControlModifier);
        author.type("wearily\n");
        author.fillIn("/phrases/0/text", "{as usual|as usual}");
        QCOMPARE(author.reads("sample"), "as usual");
        author.goTo("nag");
        author.click("reword");
        author.press(Qt::Key_Left);
        author.type(" {wear\n}\n");
        QCOMPARE(author.reads("sample").section(" | ", 0, 0), "Ann nags Bo as usual.");
    }

    void namesAndStockPhrasesShowInTheSamples() {
        const Author author;
        openNagging(author);
        author.goTo("Ann");
        author.fillIn("/actors/0/introduction", "the cook");
        author.session().navigation().go("/stock_phrases/hears_that");
        author.settle();
        author.fillIn("/stock_phrases/hears_that", "Word reaches {whom} that {what}.");
        QCOMPARE(author.reads("trouble"), "“hears_that” takes only {who} and {what}.");
        author.click("fix");
        author.goTo("nag");
        QCOMPARE(author.reads("sample"),
                 "Ann, the cook, nags Bo. | Word reaches Bo that Ann, the cook, nagged him. | You nag Bo.");
    }

    void aRehearsalChartsTheRepeatedSentences() {
        const Author author;
        author.openWorld(
            R"j({"verbs": [{"id": "hum", "urge": 1, "duration": 50, "text": "{subject} hums {subject.their} tune."}]})j");
        author.click("rehearse");
        author.click("startRehearsal");
        const QString chart = author.reads("chart The most repeated sentences");
        QVERIFY2(chart.contains("{subject} hums their tune.") && chart.contains("8.0×"), qPrintable(chart));
    }
};

const Suite suite("wordings_test", Suite::of<WordingsTest>);

} // namespace wordings_test

#include "wordings_test.moc"
