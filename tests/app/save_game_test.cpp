#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace save_game_test {

using namespace dramaturg::testing;

class SaveGameTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString inn_ = sourcePath("tests/conformance/inn.world.json");
    QString patched_ = sourcePath("tests/conformance/inn-patched.world.json");
    QString mystery_ = sourcePath("resources/examples/mystery.world.json");

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void aLoadedRunPrintsItsWholeHistoryUpToAnyMinute() {
        QCOMPARE(cli({"run", mystery_, "--seed", "4", "--minutes", "30", "--save-game", "run.save"}).status, 0);
        for (const QString minutes : {"12", "30", "70"}) {
            for (const QString form : {"--json", "--summary"}) {
                QCOMPARE(cli({"run", mystery_, "--load", "run.save", "--minutes", minutes, form}).out,
                         cli({"run", mystery_, "--seed", "4", "--minutes", minutes, form}).out);
            }
        }
        QCOMPARE(cli({"tell", mystery_, "--load", "run.save"}).out,
                 cli({"tell", mystery_, "--seed", "4", "--minutes", "30"}).out);
        QCOMPARE(cli({"why", mystery_, "--load", "run.save", "--page", "20"}).out,
                 cli({"why", mystery_, "--seed", "4", "--page", "20"}).out);
        QCOMPARE(cli({"run", mystery_, "--load", "-", "--minutes", "30", "--summary"}, contents("run.save")).status, 0);
    }

    void aGameIsSavedAtAQuestionAndPlayedOnAfterAPatch() {
        QCOMPARE(cli({"play", inn_, "--save-game", "inn.save"}, "wait a\njeer\n").status, 0);
        const Outcome same = cli({"play", inn_, "--load", "inn.save"}, "retort\n");
        QVERIFY2(same.out.contains("Bo jeers at you.") && same.out.contains("You retort."), qPrintable(same.out));

        const Outcome later =
            cli({"play", patched_, "--load", "inn.save", "--save-game", "inn.save", "--save", "inn.scenario.json"},
                "shrug\n");
        QVERIFY2(later.out.contains("Bo jeers at you.") && later.out.contains("You shrug."), qPrintable(later.out));
        QVERIFY(later.err.contains("inn.save: warning: The world has lost an actor, “zoe”"));
        QCOMPARE(cli({"replay", "inn.scenario.json"}).status, 0);
        QCOMPARE(cli({"run", patched_, "--load", "inn.save", "--minutes", "9", "--summary"}).out,
                 "3 events in 9 minutes.\n");
        QVERIFY(cli({"why", patched_, "--load", "inn.save", "--page", "1"}).out.contains("only its causes are known"));
        QVERIFY(cli({"why-not", patched_, "--load", "inn.save", "--verb", "shrug", "--minute", "0"})
                    .out.startsWith("There is no telling"));
        QCOMPARE(cli({"why-not", patched_, "--load", "inn.save", "--verb", "mock"}).out,
                 "It did happen before the game was saved, first on p. 1.\n");
    }

    void savingAGamesSaveAgainKeepsItTheGames() {
        const QString world = sourcePath("tests/cases/stored/version-3-inn.world.json");
        const QString own = sourcePath("tests/cases/stored/version-3-inn.save");
        QCOMPARE(cli({"play", world, "--load", own, "--save-game", "again.save"}).status, 0);
        QCOMPARE(cli({"why", world, "--load", "again.save", "--page", "1"}).out,
                 cli({"why", world, "--load", own, "--page", "1"}).out);
        QVERIFY(cli({"run", world, "--load", "again.save", "--save-game", "again.save"})
                    .err.contains("a game that waits for its player"));
        QVERIFY(cli({"run", world, "--load", own, "--minutes", "0", "--save-game", "early.save"})
                    .err.contains("cannot be saved as it was before"));
    }

    void noSaveReplacesAWorldOrAnotherGame() {
        QCOMPARE(cli({"play", inn_, "--save-game", "kept.save"}, "jeer\n").status, 0);
        const QByteArray kept = contents("kept.save");
        for (const QStringList& call : {QStringList{"run", inn_, "--save-game", "kept.save"},
                                        {"export", inn_, "-o", "kept.save"},
                                        {"play", inn_, "--save-game", "kept.save"}}) {
            QVERIFY(cli(call, "wait a\n").err.contains("This is a saved game of 2 minutes, which would be lost"));
            QCOMPARE(contents("kept.save"), kept);
        }
        QCOMPARE(cli({"play", inn_, "--save-game", "kept.save"}, "jeer\nwait a\n").status, 0);
        writeFile("own.world.json", contents(inn_));
        QCOMPARE(cli({"run", inn_, "--save-game", "own.world.json"}).status, 2);
        QCOMPARE(contents("own.world.json"), contents(inn_));
    }

    void aWrongFileIsRefusedWithItsCause() {
        cli({"run", inn_, "--save-game", "whole.save"});
        writeFile("cut.save", contents("whole.save").chopped(9));
        const QList<std::pair<QStringList, QString>> calls{
            {{"run", inn_, "--load", "cut.save"}, "cut.save: The saved game is cut off"},
            {{"play", inn_, "--load", "cut.save"}, "cut.save: The saved game is cut off"},
            {{"run", inn_, "--load", inn_}, "This is not one of Dramaturg’s saved games."},
            {{"run", mystery_, "--load", "whole.save"}, "This was saved in another world, “Zoë’s inn”."},
            {{"run", "whole.save"}, "This is a saved game. Name its world"},
            {{"run", inn_, "--load", "whole.save", "--seed", "2"}, "--seed: This has no effect on a saved game"}};
        for (const auto& [call, cause] : calls) {
            const Outcome outcome = cli(call);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && outcome.err.contains(cause),
                     qPrintable(outcome.err));
        }
    }
};

const Suite suite("save_game_test", Suite::of<SaveGameTest>);

} // namespace save_game_test

#include "save_game_test.moc"
