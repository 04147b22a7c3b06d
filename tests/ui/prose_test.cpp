#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>
#include <QTest>
#include <nlohmann/json.hpp>

namespace prose_test {

using namespace dramaturg::testing;

namespace {

const char* const inn =
    R"j({"protagonist": "ann", "player_walks": false, "stages": [{"id": "hall", "name": "the hall"}],
    "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"}, {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"}],
    "opening": "queue @plot(subject = @bo) after 0",
    "verbs": [{"id": "plot", "text": "{subject} plots.", "audience": "mental_state", "effects": "queue @jeer(subject = subject)"},
              {"id": "jeer", "text": "{subject} jeers <b>loudly</b>."},
              {"id": "sigh", "text": "{subject} sighs.", "playable": true, "commands": ["sigh"], "requires": ["now > 1"]}],
    "patterns": [{"id": "jeering", "events": [{"id": "a", "verb": "jeer"}]}]})j";

const char* const told = "Bo plots. He jeers <b>loudly</b>.";

void openInProse(const Author& author) {
    author.openWorld(inn);
    author.click("logSwitch");
}

QPointF pointAt(const Author& author, const QString& view, const QString& words) {
    QRectF place;
    QMetaObject::invokeMethod(author.find(view + " text"), "positionToRectangle", Q_RETURN_ARG(QRectF, place),
                              Q_ARG(int, static_cast<int>(author.reads(view).indexOf(words))));
    return place.center() + QPointF(1, 0);
}

void clickOn(const Author& author, const QString& view, const QString& words) {
    author.click(author.find(view + " text"), pointAt(author, view, words));
}

} // namespace

class ProseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void proseIsWhatAnAuthorSeesFirst() {
        {
            const Author first;
        }
        QSettings().clear();
        const Author author(false);
        author.openWorld(inn);
        QVERIFY(author.sees("prose") && !author.sees("story"));
        author.click("logSwitch");
        QVERIFY(!author.sees("prose") && author.sees("story"));
    }

    void aSentenceLeadsToItsEventAndCanBeCopied() {
        const Author author;
        openInProse(author);
        author.press(Qt::Key_M);
        QCOMPARE(author.reads("prose"), "Bo plots.");
        author.press(Qt::Key_M);
        QCOMPARE(author.reads("prose"), told);
        clickOn(author, "prose", "plots");
        QCOMPARE(author.playback().selectedPage(), 1);
        author.press(Qt::Key_Down);
        QCOMPARE(author.playback().selectedPage(), 2);

        author.drag(author.find("prose text"), pointAt(author, "prose", "Bo"), pointAt(author, "prose", " <b>"));
        QCOMPARE(author.playback().selectedPage(), 2);
        author.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Bo plots. He jeers");
        author.press(Qt::Key_M);
        QCOMPARE(author.playback().minute(), 2);
        author.choose("reader", "Ann");
        QCOMPARE(author.reads("prose"), "Bo jeers <b>loudly</b>.");
        author.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(author.reads("prose"), "");
    }

    void thePlayerReadsOnAndTakesTheStoryAway() {
        const Author author;
        openInProse(author);
        author.click("playAs");
        author.click("offer Wait a minute", 2);
        const QString read = author.reads("prose");
        QCOMPARE(read, "Bo jeers <b>loudly</b>.");
        author.click("offer Sigh");
        QCOMPARE(author.reads("prose"), read + " You sigh.");
        author.goTo("Export story as HTML");
        author.answerFileDialog(author.path("tale"));
        QVERIFY(contents(author.path("tale.html")).contains("<p>Bo jeers &lt;b&gt;loudly&lt;/b&gt;. You sigh.</p>"));

        author.type("sigh\n");
        clickOn(author, "prose", "> sigh");
        QVERIFY(author.reads("commandVerdict").contains("It came to “Sigh”."));
    }

    void theStorySoFarShowsWhatAnEditChanged() {
        const Author author;
        openInProse(author);
        author.click("build");
        QCOMPARE(author.reads("proseSoFar"), told);
        clickOn(author, "proseSoFar", "jeers");
        QCOMPARE(author.session().navigation().page(), "/verbs/1");
        author.session().editor().apply({{dramaturg::Operation::Kind::set, "/verbs/1/text", "{subject} sneers."}},
                                        "Edit");
        author.settle();
        QCOMPARE(author.reads("proseSoFar"), QString(told) + " He sneers.");
    }

    void aMatchIsToldWithItsCauses() {
        const Author author;
        openInProse(author);
        author.click("sift");
        QCOMPARE(author.reads("matchProse"), told);
        clickOn(author, "matchProse", "plots");
        QCOMPARE(author.playback().selectedPage(), 1);
        author.click("copyMatch");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Bo plots. He jeers"));
    }
};

const Suite suite("prose_test", Suite::of<ProseTest>);

} // namespace prose_test

#include "prose_test.moc"
