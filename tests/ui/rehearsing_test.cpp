#include "app/rehearse/rehearseWorkspace.h"
#include "tests/support/author.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace rehearsing_test {

using namespace dramaturg::testing;

namespace {

/// Ann knocks in minute 3. Bo answers in some seeds, and never shouts.
const char* const door =
    R"j({"protagonist": "ann", "traits": [{"id": "joy", "type": "bounded"}], "opening": "queue @knock(subject = @ann) after 3",
    "stages": [{"id": "hall"}],
    "verbs": [{"id": "knock", "text": "{subject} knocks.", "roles": [{"id": "host", "when": "reactor == @bo and chance(50)", "options": [{"verb": "open_up", "inclination": 1}, {"verb": "shout"}]}]},
              {"id": "open_up", "text": "{subject} opens up.", "effects": "@ann.joy = 0.5; end_story 'let in'"}, {"id": "shout"}, {"id": "hum", "playable": true}],
    "patterns": [{"id": "welcome", "events": [{"id": "a", "verb": "knock"}, {"id": "b", "verb": "open_up"}]}]})j";

void rehearseDoor(const Author& author) {
    author.openWorld(door);
    author.click("rehearse");
    author.fillIn("setting Runs", "40");
    author.click("startRehearsal");
}

} // namespace

class RehearsingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditLeavesTheMinutesAsTheyWereSet() {
        const Author author;
        author.openWorld(door);
        author.click("rehearse");
        author.fillIn("setting Minutes", "77");
        author.click("build");
        author.addVerb("nod", "{subject} nods.");
        author.click("rehearse");
        QVERIFY(author.reads("setting Minutes").contains("77"));
    }

    void aFindingOpensItsSeedAtItsEvent() {
        const Author author;
        rehearseDoor(author);
        QVERIFY2(author.reads("finding 2").contains("Nobody answers “knock”"), qPrintable(author.reads("finding 2")));
        const QString where = author.reads("finding 2").section(" | ", -1);
        author.click("finding 2");
        QCOMPARE(QString("Seed %1, minute 3 →").arg(author.reads("seed")), where);
        QCOMPARE(author.reads("clock"), "Minute 3");
        QCOMPARE(author.reads("eventSentence"), "Ann knocks.");
    }

    void aVerbThatIsNeverPerformedOpensWhyNot() {
        const Author author;
        rehearseDoor(author);
        QVERIFY(author.reads("finding 1").contains("“shout” is never performed"));
        author.click("finding 1");
        QVERIFY(author.reads("verdict").startsWith("Nobody performed “shout”"));
        QVERIFY(author.reads("obstacle").contains("host"));
    }

    void chartsLeadToRunsAndCoverageShowsInTheEditors() {
        const Author author;
        rehearseDoor(author);
        const QString share = author.reads("bar Let in").section(" | ", 1);
        QCOMPARE(author.reads("bar Welcome"), "Welcome | " + share);
        author.click("bar Let in");
        QCOMPARE(author.reads("closing"), "The end: let in.");
        author.click("rehearse");
        author.click("tab Final traits");
        QVERIFY(author.reads("chart Ann").contains(share));
        author.click("tab Coverage");
        author.click("Gaps");
        QVERIFY(author.sees("bar as host") && !author.sees("bar hum"));
        author.goTo("knock");
        QCOMPARE(author.reads("coverage /verbs/0/roles/0"), share);
        QCOMPARE(author.reads("coverage /verbs/0/roles/0/options/1"), "never");
    }

    void theCostliestScriptLeadsToItsEditor() {
        const Author author;
        author.openWorld(R"j({"stages": [{"id": "hall"}], "verbs": [{"id": "nod", "urge": "0.1"},
            {"id": "brood", "urge": "0.5", "requires": ["count(a in actors where chance(50) and chance(50)) > 99"]}]})j");
        author.click("rehearse");
        author.fillIn("setting Runs", "5");
        author.click("startRehearsal");
        const QStringList lines = author.reads("chart Where the scripts’ time goes").split(" | ");
        QVERIFY(lines.at(1).startsWith("A story takes about"));
        QCOMPARE(lines.at(2), "brood › Requires");
        author.click("bar brood › Requires");
        QVERIFY(author.sees("add /verbs/1/requires"));
    }

    void moreSeedsMergeAndTheExportIsTheCommandLines() {
        const Author author;
        rehearseDoor(author);
        author.click("goOn");
        QVERIFY(author.reads("reportSummary").startsWith("80 runs"));
        author.pick("exportReport", "JSON…");
        author.answerFileDialog(author.path("report.json"));
        author.pick("exportReport", "CSV…");
        author.answerFileDialog(author.path("report"));
        QCOMPARE(contents(author.path("report.json")),
                 cli({"rehearse", author.path("tale.world.json"), "--runs", "80", "--minutes", "200", "--json", "--csv",
                      author.path("cli.csv")})
                     .out);
        QCOMPARE(contents(author.path("report.csv")), contents(author.path("cli.csv")));
    }

    void aLongRehearsalIsStoppedAndKeepsWhatItHas() {
        const Author author;
        author.openWorld(door);
        author.click("rehearse");
        author.fillIn("setting Runs", "99999999");
        const auto press = [&](const QString& name) {
            QTest::mouseClick(&author.window(), Qt::LeftButton, {}, author.find(name)->mapToScene({9, 9}).toPoint());
        };
        press("startRehearsal");
        QTRY_VERIFY(author.sees("stopWork") && author.session().find<RehearseWorkspace>()->rehearsal()->progress() > 0);
        static_cast<void>(author.window().grabWindow());
        press("stopWork");
        author.settle();
        QVERIFY(author.sees("chart Endings"));
    }

    void aStoryIsFoundByPatternOrByCondition() {
        const Author author;
        rehearseDoor(author);
        author.click("tab Find me a story");
        author.pick("findPattern", "Welcome");
        const QString fitting = author.reads("searchSummary");
        author.fillIn("find field", "@ann");
        QVERIFY(author.reads("find error").startsWith("This is an actor"));
        author.fillIn("find field", "@ann.joy > 0");
        QCOMPARE(author.reads("searchSummary"), fitting);
        author.click("found 0");
        QCOMPARE(author.reads("eventSentence"), "Bo opens up.");
    }

    void anApprovedStoryShowsThePageAtWhichAnEditChangesIt() {
        const Author author;
        author.openWorld(door);
        author.click("rehearse");
        author.click("approve");
        QCOMPARE(author.reads("approved"), "seed-1 | Unchanged | Open | Delete…");
        author.goTo("knock");
        author.click("reword");
        author.type(" Twice.");
        author.click("rehearse");
        QVERIFY2(author.reads("approved")
                     .startsWith("seed-1 | Changed at p. 1 | Was: Ann knocks. | Now: Ann knocks. Twice."),
                 qPrintable(author.reads("approved")));
        author.press(Qt::Key_S, Qt::ControlModifier);
        const QStringList replay{"replay", author.path("tale.approved/seed-1.scenario.json"), "--world",
                                 author.path("tale.world.json")};
        QCOMPARE(cli(replay).status, 1);
        author.click("openApproved");
        QCOMPARE(author.reads("eventSentence"), "Ann knocks. Twice.");
        author.click("rehearse");
        author.click("approveAgain");
        QCOMPARE(cli(replay).status, 0);
    }
};

const Suite suite("rehearsing_test", Suite::of<RehearsingTest>);

} // namespace rehearsing_test

#include "rehearsing_test.moc"
