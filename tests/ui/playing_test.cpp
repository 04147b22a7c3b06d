#include "app/run/proseLine.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

namespace playing_test {

using namespace dramaturg::testing;

namespace {

const char* const quarrel =
    R"j({"protagonist": "ann", "opening": "queue @insult(subject = @bo, object = @ann) after 0; queue @plot(subject = @bo)",
    "actors": [{"id": "bo", "name": "Bo", "stage": "hall"}, {"id": "ann", "name": "Ann", "stage": "hall"}],
    "word_lists": [{"id": "slur", "words": [{"id": "fool"}, {"id": "knave"}]}],
    "verbs": [{"id": "insult", "text": "{subject} insults {object}.", "sockets": [{"id": "object", "type": "actor"}], "roles": [{"id": "victim", "when": "reactor == object", "options": [
        {"verb": "retort", "after": 0, "with": {"object": "subject", "word": {"from": "[@fool, @knave]"}}}, {"inclination": 1}]}]},
        {"id": "retort", "text": "{subject} calls {object} a {word}.", "sockets": [{"id": "object", "type": "actor"}, {"id": "word", "type": "slur"}]},
        {"id": "plot", "text": "{subject} plots.", "audience": "mental_state"},
        {"id": "faint", "text": "{subject} faints.", "playable": true, "effects": "end_story 'fainted'"}]})j";

void retortAndFaint(const Author& author) {
    author.openWorld(quarrel);
    author.click("playAs");
    author.click("offer Retort Bo…");
    author.click("offer Knave");
    author.press(Qt::Key_1);
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlayerChoosesAndSeesOnlyWhatTheyKnow() {
        const Author author;
        author.openWorld(quarrel);
        author.click("playAs");
        QCOMPARE(author.reads("prompt"), "How do you react?");
        QCOMPARE(author.reads("company"), "With you | Bo");
        QVERIFY(!author.sees("timeline") && !author.sees("map") && !author.sees("eventSentence"));
        author.click("offer Retort Bo…");
        author.click("leaveWords");
        author.click("offer Do nothing");
        author.click("offer Go to yard");
        QCOMPARE(author.story(), "Bo insults you. You depart for yard. You arrive at yard.");
        QCOMPARE(author.reads("place"), "You are in the yard.");
        author.click("backstage");
        QVERIFY(author.story().contains("Bo plots.") && author.sees("timeline") && author.sees("offer Faint"));
    }

    void storySoFarFollowsTheBranchThatIsPlayed() {
        const Author author;
        retortAndFaint(author);
        author.click("build");
        QVERIFY2(author.reads("storySoFar").contains("Ann calls Bo a knave."), qPrintable(author.reads("storySoFar")));
    }

    void rewindingAndChoosingAgainKeepsBothBranches() {
        const Author author;
        retortAndFaint(author);
        QCOMPARE(author.story(), "Bo insults you. You call Bo a knave. You faint.");
        QCOMPARE(author.reads("closing"), "The end: fainted.");
        author.click("decision 0");
        QCOMPARE(author.story(), "Bo insults you.");
        author.click("offer Do nothing");
        QCOMPARE(author.reads("branches"), "Seed 1, as Ann | Minute 0: Do nothing");
        author.click("compare 0");
        QCOMPARE(author.reads("other 1"), "Ann calls Bo a knave.");
        author.click("backstage");
        author.click("branch 0");
        QCOMPARE(author.story(), "Bo insults you. You call Bo a knave. You faint.");
    }

    void aScenarioBringsBackTheChoicesAndTheBranches() {
        const Author author;
        retortAndFaint(author);
        author.click("decision 1");
        author.click("offer Wait a minute");
        author.click("export");
        author.answerFileDialog(author.path("game.scenario.json"));
        author.press(Qt::Key_W, Qt::ControlModifier);
        author.open(author.path("game.scenario.json"));
        QVERIFY(!author.sees("differenceBanner"));
        QCOMPARE(author.reads("branches"), "Seed 1, as Ann | Minute 1: Wait a minute");
        author.click("offer Faint");
        QCOMPARE(author.reads("clock"), "Minute 2");
    }

    void theBranchesAreThereAtTheNextLaunch() {
        const QTemporaryDir folder;
        const QString world = folder.filePath("quarrel.world.json");
        {
            const Author author;
            retortAndFaint(author);
            author.click("decision 1");
            author.click("offer Wait a minute");
            author.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
            author.answerFileDialog(world);
            author.click("offer Faint");
        }
        const Author author(false);
        author.open(world);
        author.click("run");
        author.click("tab Branches");
        QCOMPARE(author.reads("branches"), "Seed 1 | Seed 1, as Ann | Minute 1: Wait a minute");
        author.click("branch 2");
        QCOMPARE(author.story(), "Bo insults you. You call Bo a knave. You faint.");
        QCOMPARE(author.reads("clock"), "Minute 2");
    }

    void branchesThatCannotBeReadAreSetAside() {
        const Author author;
        retortAndFaint(author);
        author.press(Qt::Key_W, Qt::ControlModifier);
        const QDir store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/branches");
        writeFile(store.entryInfoList(QDir::Files).at(0).filePath(), "{");
        author.openWorld(quarrel);
        QVERIFY(author.reads("message").contains("Their file is kept as"));
        QCOMPARE(contents(store.entryInfoList(QDir::Files).at(0).filePath()), "{");
    }

    void aWhatIfThatChangesNothingSaysSo() {
        const Author author;
        author.open(sourcePath("tests/cases/harbour.world.json"));
        author.click("tab Branches");
        author.click("whatIf");
        author.fillIn("whatIfScript", "@mara.temper = @mara.temper");
        QVERIFY(author.reads("alike").startsWith("These two tell the same story"));
    }

    void afterAnEditThePlayerIsAskedAtTheFirstChoiceThatIsGone() {
        const Author author;
        retortAndFaint(author);
        author.goTo("faint");
        author.click("has /verbs/3/playable");
        author.click("run");
        QCOMPARE(author.reads("branchBanner"), "“Faint” is no longer on offer in minute 1, so you are asked again.");
        QCOMPARE(author.reads("prompt"), "What do you do?");
    }

    void aWhatIfIsPickedAndShownBesideTheStoryAsItWas() {
        const Author author;
        author.open(sourcePath("tests/cases/harbour.world.json"));
        author.click("tab Branches");
        author.click("whatIf");
        author.fillIn("whatIfScript", "@mara.tempr = 1");
        QVERIFY(author.reads("whatIfError").endsWith("Did you mean “temper”?"));
        author.fillIn("whatIfScript", "");
        author.pick("forceValue", "Ida");
        author.type("fondness\nMara\n0\n");
        QCOMPARE(author.reads("whatIfScript"), "fondness(@ida, @mara) = 0");
        author.click("tryIt");
        QCOMPARE(author.reads("other 1"), "Ida departs for the taproom.");
        QCOMPARE(author.reads("own 1"), "");

        author.click("whatIf");
        author.fillIn("whatIfMinute", "2");
        author.pick("forcePlan", "Scold");
        author.type("Mara\nTobin\n");
        author.click("tryIt");
        QVERIFY(author.reads("pairs").contains("Mara scolds Tobin in front of everyone."));
        QCOMPARE(author.reads("origin"), "Wren set out to find somebody whom a plan needs. The plan is to gossip Ida.");
    }
};

const Suite suite("playing_test", Suite::of<PlayingTest>);

} // namespace playing_test

#include "playing_test.moc"
