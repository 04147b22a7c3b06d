#include "core/formats/scott_adams/game_export.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace adventures_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

std::string lighthouseAsGame() {
    const auto world = compiled(contents(sourcePath("resources/examples/lighthouse.world.json")).toStdString()).world;
    return scott::write_game(scott::export_game(*world).value().game);
}

void importGame(const Author& author, const std::string& text) {
    writeFile(author.path("a game.dat"), QByteArray::fromStdString(text));
    author.click("startImport");
    author.answerFileDialog(author.path("a game.dat"));
}

void command(const Author& author, const QString& lines) {
    for (const QString& line : lines.split('\n')) {
        author.type(line + '\n');
    }
}

} // namespace

class AdventuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameIsImportedPlayedAndAskedWhy() {
        const Author author;
        importGame(author, lighthouseAsGame());
        command(author, "w\nget lamp\ne\nfish");
        QVERIFY(author.reads("place").startsWith("I'm on a weedy jetty"));
        author.click("why 4");
        QCOMPARE(author.reads("commandVerdict"), "It fits 1 verb, but that could not be performed.");
        QVERIFY2(author.reads("obstacle").contains(".carried"), qPrintable(author.reads("obstacle")));
        author.click("closeWhy");
        author.pick("whatWorks", "go east");
        QVERIFY(author.reads("place").contains("shingle beach"));
    }

    void aWorldOpenedAfterAnImportIsNotEdited() {
        const Author author;
        importGame(author, lighthouseAsGame());
        QVERIFY(author.session().document().isUnsaved());
        author.open(sourcePath("resources/templates/errand.world.json"));
        author.click("decline");
        QVERIFY(!author.session().document().isUnsaved());
    }

    void aTruncatedGameIsRefusedWithItsEntry() {
        const Author author;
        const std::string text = lighthouseAsGame();
        importGame(author, text.substr(0, text.find("weedy jetty")));
        QVERIFY2(author.reads("message").contains("room 1"), qPrintable(author.reads("message")));
    }

    void aNewAdventureIsEditedAndExported() {
        const Author author;
        author.click("startAdventure");
        author.goTo("dig garden");
        QCOMPARE(author.reads("packed").split(" | ").size(), 8);
        author.fillIn("/verbs/35/commands", "dig, excavate");
        author.goTo("Export adventure…");
        author.answerFileDialog(author.path("mine.dat"));
        QVERIFY(contents(author.path("mine.dat")).contains("\"EXCA\""));
    }

    void anExitIsGivenADirection() {
        const Author author;
        author.click("startAdventure");
        author.goTo("hall");
        QVERIFY(author.find("/stages/1/exits/0/name")->width() >= 60);
        author.fillIn("/stages/1/exits/0/name", "down");
        author.click("run");
        QVERIFY(author.reads("place").contains("Exits: down."));
    }

    void aSynonymIsAddedInTheVocabularyAndTyped() {
        const Author author;
        author.click("startAdventure");
        author.goTo("Vocabulary");
        author.fillIn("/vocabulary/0/synonyms", "walk, amble");
        author.click("run");
        command(author, "amble north");
        QVERIFY2(author.reads("place").contains("walled garden"), qPrintable(author.reads("place")));
    }

    void aGameIsSavedAndRestored() {
        const Author author;
        importGame(author, lighthouseAsGame());
        command(author, "n\nw");
        author.goTo("Save the game…");
        author.answerFileDialog(author.path("ledge.sav"));
        author.click("command");
        command(author, "e");
        author.goTo("Restore a game…");
        author.answerFileDialog(author.path("ledge.sav"));
        QVERIFY(author.reads("place").startsWith("I'm on a ledge"));
    }

    void theStoredWinHasAPuzzleChart() {
        const Author author;
        author.click("exampleScenario");
        QVERIFY(!author.sees("differenceBanner"));
        author.click("sift");
        author.click("showPuzzle");
        author.click("List");
        const QString chart = author.reads("graphPane");
        QVERIFY2(chart.contains("Feed the gannet.") && !chart.contains("seal"), qPrintable(chart));
    }
};

const Suite suite("adventures_test", Suite::of<AdventuresTest>);

} // namespace adventures_test

#include "adventures_test.moc"
