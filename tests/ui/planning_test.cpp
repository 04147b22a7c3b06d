#include "app/storyboard/storyboardWorkspace.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace planning_test {

using namespace dramaturg::testing;

namespace {

const char* const burglary =
    R"j({"actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "hall"}, {"id": "cy", "stage": "hall"}],
    "traits": [{"id": "ajar", "of": "world", "type": "flag"}],
    "verbs": [{"id": "wink", "text": "{subject} winks.", "requires": "subject == @cy"},
        {"id": "unlock", "text": "{subject} unlocks the chest.", "requires": "subject == @bo", "effects": "world.ajar = true"},
        {"id": "smash", "text": "{subject} smashes the chest.", "cost": 9, "requires": "subject == @ann", "effects": "world.ajar = true"},
        {"id": "loot", "text": "{subject} loots it.", "requires": "world.ajar"}]})j";

void placeTwoBeatsAndComplete(const Author& author) {
    author.openWorld(burglary);
    author.click("storyboard");
    author.click("firstStoryboard");
    author.click("place wink");
    author.click("addBeat");
    author.click("place loot");
    author.pick("/storyboards/0/beats/1/events/0 subject", "Bo");
    author.click("optimal");
    author.click("complete");
}

} // namespace

class PlanningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoBeatsArePlacedCompletedAndPlayed() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        QVERIFY2(author.reads("card 2 0").startsWith("Bo unlocks the chest."), qPrintable(author.reads("card 2 0")));
        QVERIFY(author.reads("card 2 0").endsWith("planner’s") && author.reads("card 2 1").endsWith("yours"));
        author.click("playBoard");
        QVERIFY(author.reads("card 2 1").endsWith("p. 3"));
        author.click("boardInRun");
        QCOMPARE(author.reads("eventSentence"), "Bo loots it.");
    }

    void aCompletionIsKeptWithTheWorld() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        author.click("keepCompletion");
        QVERIFY(author.wrote("/storyboards/0/completion").contains("unlock"));
        QTRY_COMPARE(author.reads("keepCompletion"), "Let go");
        author.click("keepCompletion");
        QCOMPARE(author.wrote("/storyboards/0/completion"), "null");
    }

    void anAddedEventIsBannedAndAnotherPinned() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        author.pick("menu card 2 0", "Ban this event");
        QCOMPARE(author.reads("card 2 0").section(" | ", 0, 0), "Ann smashes the chest.");
        author.click("pin card 2 0");
        QVERIFY(author.wrote("/storyboards/0/beats/1/events").contains("smash"));
        author.click("lift /storyboards/0/banned/0");
        QVERIFY(author.reads("card 2 0").endsWith("yours") && !author.sees("card 2 2"));
    }

    void anotherWaySaysHowItDiffersAndACompletionIsThereOnComingBack() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        author.click("Way 2");
        QVERIFY2(author.reads("wayDifference").contains("adds Ann: smash."), qPrintable(author.reads("wayDifference")));
        author.click("new /goals");
        author.click("aim /storyboards/0");
        QVERIFY(author.reads("card 2 0").startsWith("Bo unlocks the chest."));
    }

    void theCardsOfABeatThatIsGoneNoLongerAskForItsPlanner() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        const QPointer<QQuickItem> card = author.find("card 2 0");
        const QQuickItem* build = author.find("build");
        QTest::mouseClick(&author.window(), Qt::LeftButton, {},
                          build->mapToScene(build->boundingRect().center()).toPoint());
        QCoreApplication::processEvents();
        Q_EMIT author.session().find<StoryboardWorkspace>()->planner()->changed();
        QTRY_VERIFY(card.isNull());
    }

    void whatCannotBeReachedIsNamed() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        for (int ban = 0; ban < 2; ++ban) {
            author.pick("menu card 2 0", "Ban this event");
        }
        QVERIFY2(author.reads("noPlan").contains("ajar"), qPrintable(author.reads("noPlan")));
    }

    void aStoryboardGoesOutAsPddlAndComesBackAsAGoal() {
        const Author author;
        placeTwoBeatsAndComplete(author);
        author.click("exportPddl");
        author.answerFileDialog(author.path("job.pddl"));
        author.press(Qt::Key_S, Qt::ControlModifier);
        author.goTo("Import…");
        author.answerFileDialog(author.path("job.pddl"));
        author.click("complete");
        QVERIFY2(author.sees("card 0 2") && !author.sees("noPlan"), qPrintable(author.reads("planSummary")));
    }

    void aVerbWithAMistakeInItsTextIsShownByItsName() {
        const Author author;
        author.openWorld(R"j({"verbs": [{"id": "wave", "text": "Hello."}],
            "storyboards": [{"id": "day", "beats": [{"events": [{"verb": "wave", "cast": {"subject": "ann"}}]}]}]})j");
        author.goTo("wave");
        author.click("reword");
        author.type("{nobody}");
        author.click("storyboard");
        QVERIFY2(author.reads("card 1 0").contains("Ann: wave", Qt::CaseInsensitive),
                 qPrintable(author.reads("card 1 0")));
    }

    void anInstanceIsStagedFromTheLexicon() {
        const Author author;
        author.openWorld(burglary);
        author.click("tab Lexicon");
        QCOMPARE(author.reads("instanceSummary"), "3 events could happen as minute 0 starts.");
        author.click("stage 1");
        QCOMPARE(author.reads("eventSentence"), "Bo unlocks the chest.");
        QVERIFY(author.reads("instances").contains("Ann loots it."));
    }
};

const Suite suite("planning_test", Suite::of<PlanningTest>);

} // namespace planning_test

#include "planning_test.moc"
