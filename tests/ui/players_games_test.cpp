#include "tests/support/author.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace players_games_test {

using namespace dramaturg::testing;

namespace {

QString inn() { return sourcePath("tests/conformance/inn.world.json"); }

/// It stands where Ann is asked how to react to Bo's jeer, which is the second event.
QString playersGame(const Author& author) {
    cli({"play", inn(), "--save-game", author.path("report.save")}, "wait a\njeer\n");
    return author.path("report.save");
}

} // namespace

class PlayersGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedGameAsksForItsWorldAndIsSteppedThroughFromItsStart() {
        const Author author;
        author.open(playersGame(author));
        QVERIFY(author.reads("message").contains("It was saved in “Zoë’s inn”"));
        author.click("confirm");
        author.answerFileDialog(inn());
        QCOMPARE(author.reads("toast"), "Opened report.save at minute 1");
        QVERIFY(author.story().contains("Bo jeers at you."));
        QCOMPARE(author.playback().snapshot()->first_minute, 0);
        author.click("offer Retort");
        QVERIFY(author.story().contains("You retort."));

        author.goTo("Export saved game");
        author.answerFileDialog(author.path("later"));
        QCOMPARE(author.reads("toast"), "Saved the game to later.save");
        QVERIFY(cli({"run", inn(), "--load", author.path("later.save")}).out.contains("Ann retorts."));
    }

    void inAPatchedWorldItsPastIsReadAndSiftedAndItPlaysOn() {
        const Author author;
        const QString world = author.path("inn.world.json");
        writeFile(
            world,
            contents(sourcePath("tests/conformance/inn-patched.world.json"))
                .replace(
                    R"("verbs": [)",
                    R"("patterns": [{"id": "spat", "events": [{"id": "a", "verb": "mock"}, {"id": "b", "verb": "shrug"}]}], "verbs": [)"));
        author.open(world);
        author.open(playersGame(author));
        QVERIFY(author.reads("message").contains("The world has lost an actor, “zoe”"));
        author.click("dismiss");
        QVERIFY(author.story().contains("Bo jeers at you."));
        author.click("offer Shrug");
        QVERIFY(author.story().contains("You shrug."));
        author.click("restart");
        QVERIFY(author.story().contains("Bo jeers at you.") && !author.story().contains("You shrug."));
        author.click("offer Shrug");
        author.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(author.reads("pattern Spat"), "Spat | 2");
    }

    void aDamagedGameIsRefusedAndTheRunStays() {
        const Author author;
        author.playHarbour(11);
        writeFile(author.path("cut.save"), contents(playersGame(author)).chopped(5));
        const QString story = author.story();
        author.open(author.path("cut.save"));
        QVERIFY(author.reads("message").contains("The saved game is cut off"));
        author.click("dismiss");
        QCOMPARE(author.story(), story);
    }

    void aRuleIsGivenToTheGame() {
        const Author author;
        author.openWorld(R"({"rules": [{"id": "weather", "value": "1"}]})");
        author.goTo("weather");
        author.click("/rules/0/from_game");
        QCOMPARE(author.wrote("/rules/0/from_game"), "true");
    }
};

const Suite suite("players_games_test", Suite::of<PlayersGamesTest>);

} // namespace players_games_test

#include "players_games_test.moc"
