#include "app/run/debug/trackChart.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace debugging_test {

using namespace dramaturg::testing;

class DebuggingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anInclinationOpensDownToTheEventThatChangedAValue() {
        const Author author;
        author.openWorld(
            R"j({"traits": [{"id": "anger", "type": "number"}], "opening": "queue @poke(subject = @ann) after 0",
            "verbs": [{"id": "snap"}, {"id": "poke", "text": "A poke.", "effects": "@bo.anger = 3",
            "roles": [{"id": "victim", "when": "reactor != subject", "options": [{"verb": "snap", "inclination": "reactor.anger - 1"}, {}]}]}]})j");
        author.click("minute", 2);
        QCOMPARE(author.reads("origin"), "Bo reacted to p. 1 in the role of victim.");
        author.click("open Snap");
        QCOMPARE(author.reads("working"), "reactor.anger - 1 | 2 | Bo’s anger | p. 1 | +3 | To start with | −1");
        author.click(author.findAll("working")[1], {60, 8});
        QCOMPARE(author.reads("eventSentence"), "A poke.");
    }

    void whyNotLeadsToTheTurnAndToTheEditor() {
        const Author author;
        author.playHarbour(0);
        author.click("tab Why not");
        author.pick("whyNotActor", "Wren");
        author.pick("whyNotVerb", "gossip");
        QCOMPARE(author.reads("verdict"), "It did happen, on p. 5.");
        author.click("In minute");
        author.fillIn("whyNotMinute", "1");
        QVERIFY2(author.reads("obstacle")
                     .startsWith("Waiting | minute 1 | Wren’s plan to gossip Ida waits: Ida is not there."),
                 qPrintable(author.reads("obstacle")));
        author.click("goToObstacle");
        QCOMPARE(author.reads("clock") + author.reads("whoseTurn"), "Minute 1Wren’s turn");
        author.click("editObstacle");
        QCOMPARE(author.reads("crumb"), "gossip");
    }

    void aChartsPointsLeadToTheirEvents() {
        const Author author;
        author.playHarbour(6);
        author.click("tab Watch");
        author.fillIn("watch field", "@mara.angr");
        QVERIFY(author.reads("watch error").endsWith("Did you mean “anger”?"));
        author.pick("watch pick", "Mara");
        author.type("anger\n");
        QCOMPARE(author.reads("watched"), "Mara’s anger | 0.50");
        auto* chart = qobject_cast<TrackChart*>(author.find("chart"));
        author.click(chart, chart->areaOf(1).center());
        QCOMPARE(author.reads("eventSentence"), "Tobin calls Mara a cheat.");
        author.click("restart");
        QCOMPARE(author.reads("watched"), "Mara’s anger | 0");
        author.click("unwatch");
        QVERIFY(!author.sees("watched"));
    }

    void playStopsAtEachBreakpoint() {
        const Author author;
        author.playHarbour(0);
        author.choose("speed", "flat out");
        author.click("tab Watch");
        author.pick("addBreakpoint", "gossip");
        author.pick("addBreakpoint", "A condition…");
        author.fillIn("condition field", "@ida.stage == @taproom");
        author.click("play");
        QTRY_COMPARE(author.reads("breakBanner"), "Breakpoint: Wren performs “gossip” on p. 5.");
        QVERIFY(!author.playback().isPlaying());
        author.click("play");
        QTRY_COMPARE(author.reads("breakBanner"), "Breakpoint: “@ida.stage == @taproom” has become true.");
        QCOMPARE(author.reads("clock"), "Minute 9");
        author.click("breakpoint", 2);
        QVERIFY(!author.sees("breakBanner"));
    }
};

const Suite suite("debugging_test", Suite::of<DebuggingTest>);

} // namespace debugging_test

#include "debugging_test.moc"
