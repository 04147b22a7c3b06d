#include "app/sift/graphCanvas.h"
#include "app/sift/graphPainting.h"
#include "app/sift/siftWorkspace.h"
#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QSvgRenderer>
#include <QTest>

namespace sifting_test {

using namespace dramaturg::testing;

namespace {

/// Ann insults Bo, who retorts, and Ann sulks; twenty minutes later Bo insults Ann, with the same results.
constexpr std::string_view feud = R"x({
    "opening": ["queue @insult(subject = @ann, object = @bo) after 0", "queue @insult(subject = @bo, object = @ann) after 20", "queue @stop(subject = @ann) after 24"],
    "verbs": [
        {"id": "insult", "tags": ["harm"], "text": "{subject} insults {object}.", "sockets": [{"id": "object", "type": "actor"}],
         "roles": [{"id": "victim", "when": "reactor == object", "options": [{"verb": "retort", "with": {"object": "subject"}}]}]},
        {"id": "retort", "tags": ["harm"], "text": "{subject} retorts to {object}.", "sockets": [{"id": "object", "type": "actor"}],
         "roles": [{"id": "victim", "when": "reactor == object", "options": [{"verb": "sulk"}]}]},
        {"id": "sulk", "text": "{subject} sulks."}, {"id": "stop", "effects": "end_story"}]})x";

void clickOnTimeline(const Author& author, dramaturg::Page page, Qt::KeyboardModifiers modifiers = {}) {
    auto* timeline = author.timeline();
    author.click(timeline, timeline->areaOf(page).center(), modifiers);
}

void openFeud(const Author& author) {
    author.openWorld(feud);
    author.click("sift");
    author.click(author.find("fit", author.find("timelineZoom")), {8, 8});
}

} // namespace

class SiftingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPatternIsMadeFromEventsAndAMatchLeadsToTheTimeline() {
        const Author author;
        openFeud(author);

        clickOnTimeline(author, 1, Qt::ControlModifier);
        author.choose("depth", "2 links");
        auto* graph = qobject_cast<GraphCanvas*>(author.find("graph"));
        author.click(graph, graph->toView(graph->cardOf(3).center()), Qt::ControlModifier);
        author.click("patternFromMarks");
        author.type("Backfire\n");
        QCOMPARE(author.reads("pattern Backfire"), "Backfire | 2");
        author.click("match 1");
        QCOMPARE(author.reads("matchEvent"), "1 | Bo insults Ann. | 2 | Bo sulks.");
        author.click(author.findAll("matchEvent").last(), {60, 10});
        QCOMPARE(author.playback().selectedPage(), 6);
        QCOMPARE(author.playback().stepOf(6), "2 sulk");
        QVERIFY(!author.timeline()->areaOf(6).isEmpty());
        author.click("Event");
        QCOMPARE(author.reads("eventSentence"), "Bo sulks.");
        author.click("openInRun");
        QCOMPARE(author.reads("clock"), "Minute 22");

        author.click("sift");
        author.click("Pattern");
        author.pick("add /patterns/0/events/1", "within…");
        author.click("export");
        author.answerFileDialog(author.path("run"));
        QVERIFY(author.sees("graph"));
        QVERIFY(contents(author.path("run.scenario.json")).contains(R"("within")"));
        QCOMPARE(contents(author.path("run.scenario.json")).count(R"({"pattern": "backfire")"), 2);
        QCOMPARE(cli({"sift", "--json", author.path("run.scenario.json")}).out.count('\n'), 2);
    }

    void theFormCountsMatchesAsAPatternIsEditedAndShowsNearMisses() {
        const Author author;
        openFeud(author);
        author.pick("addPattern", "Revenge");
        QCOMPARE(author.reads("pattern Revenge"), "Revenge | 4");
        author.pick("add /patterns/0/events/1", "triggered by wrong");
        QCOMPARE(author.reads("pattern Revenge"), "Revenge | 2");
        author.pick("add /patterns/0/events/1", "within…");
        author.type("0");
        QVERIFY2(author.reads("match 0").contains("comes too late"), qPrintable(author.reads("match 0")));
        QVERIFY(author.reads("matchPane").startsWith("Near miss"));
        QCOMPARE(author.playback().selectedPage(), author.playback().match().begin()->first);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.reads("pattern Revenge"), "Revenge | 2");
        author.pick("addPattern", "Revenge for a revenge");
        QCOMPARE(author.reads("pattern Revenge for a revenge"), "Revenge for a revenge | 2");
    }

    void aPickedClauseIsChangedInPlaceAndAnUnlessStartsOutValid() {
        const Author author;
        openFeud(author);
        author.pick("addPattern", "A rumour comes home");
        author.pick("change /patterns/0/events/0 0", "harm");
        author.pick("change /patterns/0/events/1 0", "harm");
        QCOMPARE(author.wrote("/patterns/0/events/1/tag"), R"("harm")");
        author.pick("add /patterns/0/events/2", "optional");
        QCOMPARE(author.reads("pattern A rumour comes home"), "A rumour comes home | 2");
        author.click("add /patterns/0/unless");
        QCOMPARE(author.wrote("/patterns/0/unless/0/before"), R"("rumour")");
        QCOMPARE(author.window().activeFocusItem()->objectName(), "add /patterns/0/unless/0");
    }

    void aNewPatternOrStepIsReadyToBeNamed() {
        const Author author;
        author.playHarbour(0);
        author.click("sift");
        const auto focus = [&] { return author.window().activeFocusItem()->objectName(); };
        for (const QString pattern : {"/patterns/1", "/patterns/2"}) {
            author.find("addPattern")->forceActiveFocus();
            author.type("\n\n");
            QCOMPARE(focus(), "title " + pattern);
            author.find("add " + pattern + "/events")->forceActiveFocus();
            author.type("\n");
            QVERIFY2(focus().startsWith("title " + pattern + "/events/"), qPrintable(focus()));
        }
    }

    void anOptionalStepIsNotOfferedAsACause() {
        const Author author;
        openFeud(author);
        author.pick("addPattern", "The worm turns");
        author.click("add /patterns/0/events/2");
        author.type("caused by");
        RowModel& offered = *author.session().menu().rows();
        QCOMPARE(offered.count(), 1);
        QCOMPARE(offered.at<MenuRow>(0).label, "caused by abuse");
    }

    void aLongListOfMatchesSaysSoAndGoesOn() {
        const Author author;
        author.openWorld(
            R"({"verbs": [{"id": "hum", "urge": 1}], "patterns": [{"id": "any", "events": [{"id": "x"}]}]})");
        author.click("sift");
        const int matches = static_cast<int>(author.playback().seenPages());
        QVERIFY(matches > 200);
        QCOMPARE(author.reads("listMore"), QString("List more: 200 of %1 so far").arg(matches));
        author.click("listMore");
        QCOMPARE(author.session().find<SiftWorkspace>()->sifter()->findings()->count(), 1 + std::min(matches, 400));
    }

    void stepsThatNoCauseJoinsAreDrawnInOrderAndAPickerTakesTheKeys() {
        const Author author;
        openFeud(author);
        author.pick("addPattern", "Revenge");
        auto* graph = qobject_cast<GraphCanvas*>(author.find("graph"));
        for (int match = 0; match < 4; ++match) {
            author.click(QString("match %1").arg(match));
            const auto& steps = author.playback().match();
            QVERIFY(graph->cardOf(steps.begin()->first).right() < graph->cardOf(steps.rbegin()->first).left());
        }
        author.pick("siftReader", "the whole history");
        author.click("depth");
        author.press(Qt::Key_Down);
        author.press(Qt::Key_Return);
        QCOMPARE(author.reads("depth"), "2 links");
        QCOMPARE(author.window().activeFocusItem()->objectName(), "siftReader");
    }

    void theGraphUnfoldsFiltersListsAndFindsAPath() {
        const Author author;
        openFeud(author);
        clickOnTimeline(author, 1);
        author.choose("depth", "1 link");
        auto* graph = qobject_cast<GraphCanvas*>(author.find("graph"));
        QVERIFY(graph->cardOf(3).isEmpty());
        author.click(graph, graph->toView(foldOf(graph->cardOf(2), true).center()));
        QVERIFY(graph->cardOf(3).left() > graph->cardOf(2).right());
        author.click("List");
        QVERIFY(author.findAll("fit", author.find("graphPane")).isEmpty());
        QVERIFY(author.reads("node 3").endsWith("Ann sulks. | reaction from p. 2"));
        author.click("mark 1");
        author.click("mark 3");
        author.click("showPath");
        QVERIFY(author.sees("node 2"));
        author.click("kind reaction");
        QVERIFY(author.reads("node 3").endsWith("Ann sulks."));
        QCOMPARE(author.reads("depth"), "0 links");
        author.click("node 2");
        author.press(Qt::Key_Return);
        QCOMPARE(author.reads("depth"), "1 link");
    }

    void aMatchAndItsGraphAreExported() {
        const Author author;
        author.click("example");
        author.click("sift");
        QVERIFY(author.sees("match 0"));
        for (const char* const kind :
             {"The match as prose", "The graph for Graphviz", "The graph as a drawing", "The graph as a picture"}) {
            author.pick("exportGraph", kind);
            author.answerFileDialog(author.path("out"));
        }
        QVERIFY(contents(author.path("out.md")).startsWith("# Word gets round\n"));
        QVERIFY(contents(author.path("out.dot")).contains(" -> "));
        QVERIFY(QSvgRenderer(author.path("out.svg")).isValid());
        QVERIFY(QImage(author.path("out.png")).width() > 600);
        QCOMPARE(author.reads("pattern Word gets round"), "Word gets round | 2");
        author.pick("siftReader", "what Ida knows");
        QCOMPARE(author.reads("pattern Word gets round"), "Word gets round | 1");
        QVERIFY(!author.playback().isKnown(1) && author.playback().isKnown(author.playback().match().begin()->first));
    }

    void aLogOpenedByItselfShowsItsLastEvent() {
        const Author author;
        author.open(sourcePath("tests/cases/sifting/town-1000.jsonl"));
        const auto* timeline = author.timeline();
        QVERIFY(timeline->firstMinute() < 990);
        QVERIFY(!timeline->areaOf(1000).isEmpty());
    }

    void aLogWithOtherHeadingsIsAskedAboutOnce() {
        const Author author;
        writeFile(author.path("feud.world.json"),
                  R"({"format": "dramaturg-world", "version": 1, "patterns": [{"id": "feud", "events": [
            {"id": "a", "verb": "rob", "cast": {"subject": "x", "victim": "y"}}, {"id": "b", "cast": {"subject": "y", "victim": "x"}}]}]})");
        author.open(author.path("feud.world.json"));
        writeFile(author.path("one.csv"), "Year;Type;Thief;Victim\n9;rob;2;1\n3;rob;1;2\n");
        author.open(author.path("one.csv"));
        QCOMPARE(author.reads("log verb"), "Type");
        QCOMPARE(author.reads("column Type"), "verb | Type | rob | rob");
        author.choose("log time", "Victim");
        author.choose("log time", "Year");
        author.choose("log subject", "Thief");
        author.click("openLog");
        QCOMPARE(author.reads("pattern Feud"), "Feud | 1");
        QCOMPARE(author.playback().numberOf(1), "2");

        writeFile(author.path("two.csv"), "Year;Type;Thief;Victim\n1;rob;5;6\n2;rob;6;5\n3;rob;6;5\n");
        author.open(author.path("two.csv"));
        QCOMPARE(author.reads("pattern Feud"), "Feud | 2");
        author.click("logColumns");
        author.choose("log time", "Type");
        author.choose("log verb", "Year");
        author.click("openLog");
        QVERIFY(author.reads("logTrouble").startsWith("Line 2: “Type” is “rob”"));
    }

    void aLogsPatternDoesNotBreakTheOpenWorldUnasked() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "nod"}]})");
        writeFile(author.path("theft.csv"), "verb,subject,time\nsteal,Ada,1\n");
        author.open(author.path("theft.csv"));
        clickOnTimeline(author, 1, Qt::ControlModifier);
        author.click("patternFromMarks");
        QVERIFY(author.reads("message").startsWith("The world has no verb “steal”."));
        QCOMPARE(author.wrote("/patterns"), "null");
        author.click("confirm");
        QCOMPARE(author.wrote("/patterns/0/events/0/verb"), R"("steal")");
    }

    void aLogOpensInTheTimelineAndIsSiftedWithTheOpenWorldsPatterns() {
        const Author author;
        author.open(sourcePath("tests/cases/sifting/hospitality.world.json"));
        author.open(sourcePath("tests/cases/sifting/town-1000.jsonl"));
        QCOMPARE(author.reads("pattern Broken hospitality"), "Broken hospitality | 7");
        author.choose("ranking", "by time");
        QCOMPARE(author.playback().selectedPage(), 68);
        QVERIFY(!author.timeline()->areaOf(68).isEmpty());
        QVERIFY(!qobject_cast<GraphCanvas*>(author.find("graph"))->cardOf(227).isEmpty());
        writeFile(author.path("bad.jsonl"), "\n\n{}");
        author.open(author.path("bad.jsonl"));
        QCOMPARE(author.reads("message"), "Line 3: “verb” must be given.");
        author.click("dismiss");
        author.click("closeLog");
        QVERIFY(author.sees("outline") && !author.playback().isLog());
    }
};

const Suite suite("sifting_test", Suite::of<SiftingTest>);

} // namespace sifting_test

#include "sifting_test.moc"
