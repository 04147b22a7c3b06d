#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace run_test {

using namespace dramaturg::testing;

namespace {

QList<int> pagesInStory(const Author& author) {
    QList<int> pages;
    const auto* passages = author.find("story")->property("model").value<QAbstractItemModel*>();
    for (int row = 0; row < passages->rowCount(); ++row) {
        pages << passages->index(row, 0).data(passages->roleNames().key("page")).toInt();
    }
    return pages;
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsShowThePlanTheWitnessesAndEachReaction() {
        const Author author;
        author.playHarbour(0);
        QVERIFY(!author.find("back")->isEnabled());
        author.click("turn", 2);
        QCOMPARE(author.reads("whoseTurn"), "Mara’s turn");
        author.click("step", 2);
        QCOMPARE(author.reads("turnPosition"), "Turn 2 of 4");
        QCOMPARE(author.reads("note plan"), "Insult Mara | every test passes");
        QCOMPARE(author.reads("closing"), "Tobin has yet to act.");
        author.press(Qt::Key_S);
        QCOMPARE(author.reads("note event"), "Tobin calls Mara a cheat. | Witnessed by Mara and Wren");
        author.press(Qt::Key_S);
        QCOMPARE(author.reads("note reaction"), "Wren | as eavesdropper | plans to gossip Ida");
        author.press(Qt::Key_B);
        author.press(Qt::Key_B);
        QVERIFY(!author.sees("note event"));
        QCOMPARE(pagesInStory(author), QList<int>());
    }

    void aWaitingPlanNamesTheTestThatFails() {
        const Author author;
        author.playHarbour(2);
        author.click("turn Wren");
        QCOMPARE(author.reads("note plan"), "Gossip Ida | waits: | Ida is not with Wren | Must be there | at the quay");
    }

    void aSkippedTurnSaysWhy() {
        const Author author;
        author.openWorld(
            R"({"actors": [{"id": "ann", "stage": "hall", "occupied_until": 4}, {"id": "bo", "conscious": false}]})");
        author.click("minute");
        QCOMPARE(author.reads("turn ann"), "ann | skipped: busy until 4");
        QCOMPARE(author.reads("turn bo"), "bo | skipped: unconscious");
    }

    void playRunsToTheEndAndRestartBeginsAgain() {
        const Author author;
        author.playHarbour(0);
        author.choose("speed", "flat out");
        author.press(Qt::Key_Space);
        QTRY_COMPARE(author.reads("closing"), "The end: shamed.");
        QCOMPARE(author.reads("clock"), "Minute 10");
        QVERIFY(!author.playback().isPlaying());
        author.click("restart");
        QCOMPARE(author.reads("clock"), "Minute 0");
        QCOMPARE(pagesInStory(author), QList<int>());
    }

    void pauseHoldsAnEndlessStory() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "wave", "urge": 1}]})");
        author.choose("speed", "by minute");
        author.click("play");
        QTRY_VERIFY(author.playback().minute() >= 2);
        author.click("play");
        QVERIFY(!author.playback().isPlaying());
        const int minute = author.playback().minute();
        QTest::qWait(500);
        QCOMPARE(author.playback().minute(), minute);
    }

    void aNewSeedTellsThatSeedsStory() {
        const std::string_view world =
            R"({"verbs": [{"id": "roll", "text": "{floor(random() * 1000000)}", "urge": 1}]})";
        const Author author;
        author.openWorld(world);
        author.click("minute", 2);
        author.fillIn("seed", "1207");
        QCOMPARE(author.reads("clock"), "Minute 0");
        author.click("minute");
        QCOMPARE(author.reads("eventSentence"), texts(played(world, 1, 1207)).last());
        author.click("rollSeed");
        QVERIFY(author.reads("seed") != "1207");
    }

    void theInspectorSaysWhyAndItsCausesAreLinks() {
        const Author author;
        author.playHarbour(11);
        QCOMPARE(author.reads("eventSentence"), "Ida scolds Tobin in front of everyone.");
        QCOMPARE(author.reads("cause 5"), "heard | Wren whispers to Ida what Tobin did. | p. 5");
        QCOMPARE(author.reads("choice"), "Scold Tobin | 0");
        author.click("cause 1");
        QCOMPARE(author.reads("origin"), "The opening planned it.");
        QVERIFY(author.reads("change").startsWith("Mara’s fondness for Tobin | 0 | → | −0.30"));
        QCOMPARE(author.reads("knower Wren"), "Wren | spied it");
        QCOMPARE(author.reads("knower Ida"), "Ida | heard it from Wren");
        author.click("goToEvent");
        QCOMPARE(author.reads("clock"), "Minute 0");
        QVERIFY(!author.sees("knower Ida"));
    }

    void anActorReadsOnlyWhatTheyKnowWhenTheyLearnIt() {
        const Author author;
        author.playHarbour(11);
        QCOMPARE(pagesInStory(author), QList<int>({1, 2, 3, 4, 5, 6, 7, 8}));
        author.choose("reader", "Ida");
        QCOMPARE(pagesInStory(author), QList<int>({4, 5, 1, 6, 7, 8}));
    }

    void theMapListsTravellersSpiesAndProps() {
        const Author author;
        author.playHarbour(0);
        author.click("List");
        QCOMPARE(author.reads("scene Wren"), "Wren | spying on Tobin");
        QCOMPARE(author.reads("scene Mara"), "Mara | carries the cellar key · protagonist");
        author.click("minute", 4);
        QCOMPARE(author.reads("scene Wren"), "Wren | on the way to the quay · arrives at 4 · witnessed p. 3");
    }

    void thePlayheadMovesTheWholeWindowBackAndPastWhatWasPlayed() {
        const Author author;
        author.playHarbour(7);
        Timeline* timeline = author.timeline();
        author.drag(timeline, {timeline->xOf(6), 10}, {timeline->xOf(2), 10});
        QCOMPARE(author.reads("clock"), "Minute 2");
        QCOMPARE(pagesInStory(author), QList<int>({1, 2, 3}));
        QCOMPARE(author.reads("eventSentence"), "Wren departs for the quay.");
        QVERIFY(!timeline->areaOf(5).isEmpty());
        author.click(timeline, {timeline->xOf(14), 10});
        QCOMPARE(author.reads("closing"), "The end: shamed.");
    }

    void aBlockIsAsLongAsItsEventInEitherKindOfLane() {
        const Author author;
        author.openWorld(
            R"({"opening": "queue @work(subject = @ann) after 0; queue @work(subject = @bo) after 1", "verbs": [{"id": "work", "duration": 5}]})");
        author.click("minute", 8);
        const Timeline* timeline = author.timeline();
        for (const char* const lanes : {"Actors", "Stages"}) {
            author.click(lanes);
            QVERIFY(std::abs(timeline->areaOf(2).left() - timeline->xOf(1)) <= 2);
            QVERIFY(std::abs(timeline->areaOf(2).right() - timeline->xOf(6)) <= 2);
            QVERIFY(!timeline->areaOf(1).intersects(timeline->areaOf(2)));
        }
    }

    void aPaneTakesTheWholeWindowAndGivesItBack() {
        const Author author;
        author.playHarbour(5);
        const qreal height = author.timeline()->height();
        author.click("fill Timeline");
        QVERIFY(!author.sees("map") && author.timeline()->height() > 2 * height);
        author.click("fill Timeline");
        QVERIFY(author.sees("map") && author.sees("eventSentence"));
        QCOMPARE(author.timeline()->height(), height);
    }

    void theTimelineZoomsPansAndFollowsItsMinimap() {
        const Author author;
        author.playHarbour(11);
        Timeline* timeline = author.timeline();
        author.click(author.find("zoomOut", author.find("timelineZoom")), {10, 10});
        const double before = timeline->minutesShown();
        QQuickItem* zoomIn = author.find("zoomIn", author.find("timelineZoom"));
        for (int time = 0; time < 5; ++time) {
            author.click(zoomIn, {10, 10});
        }
        QVERIFY(timeline->minutesShown() < before / 4);
        const double first = timeline->firstMinute();
        author.drag(timeline, {700, 40}, {900, 40});
        QVERIFY(timeline->firstMinute() < first);
        author.click(author.find("minimap"), {Timeline::gutter + 2, 15});
        QVERIFY(timeline->firstMinute() <= 0);
        author.click(timeline, timeline->areaOf(2).center());
        author.press(Qt::Key_0);
        QVERIFY(timeline->xOf(11) < timeline->width());
    }

    void arrowKeysWalkTheEventsThatTheFiltersLetThrough() {
        const Author author;
        author.playHarbour(11);
        author.click("showTravel");
        QVERIFY(author.timeline()->areaOf(3).isEmpty());
        author.fillIn("filter", "wren");
        author.press(Qt::Key_Left);
        QCOMPARE(author.playback().selectedPage(), 5);
        author.fillIn("filter", "harm");
        author.press(Qt::Key_Left);
        author.press(Qt::Key_Return);
        QCOMPARE(author.reads("clock"), "Minute 0");
    }

    void whatAnAuthorWroteIsNeverMarkup() {
        const Author author;
        author.openWorld(R"({"title": "<b>Bold</b>", "actors": [{"id": "ann", "name": "<i>%2</i>", "stage": "hall"}],
                             "verbs": [{"id": "wave", "text": "<img src='gone.png'> {subject}", "urge": 1}]})");
        author.click("turn", 2);
        int texts = 0;
        for (const QQuickItem* item : author.findAll("") + author.findAll("title") + author.findAll("eventSentence")) {
            if (item->inherits("QQuickText") && item->property("text").toString().contains('<')) {
                QCOMPARE(item->property("textFormat").toInt(), Qt::PlainText);
                ++texts;
            }
        }
        QVERIFY(texts >= 4);
    }

    void aWorldWithNothingInItRuns() {
        const Author author;
        author.openWorld(R"({"actors": [], "stages": []})");
        author.click("minute", 3);
        author.click("Stages");
        author.click("List");
        QCOMPARE(author.reads("clock"), "Minute 2");
    }
};

const Suite suite("run_test", Suite::of<RunTest>);

} // namespace run_test

#include "run_test.moc"
