#include "tests/support/cli.h"
#include "tests/support/storyworlds.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTemporaryDir>
#include <QTest>

namespace formats_cli_test {

using namespace dramaturg::testing;

class FormatsCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTaskIsImportedSolvedExportedAndSolvedAgain() {
        writeFile(path("dom ain.pddl"),
                  "(define (domain d) (:predicates (at ?p) (road ?a ?b)) (:action go :parameters (?a ?b)"
                  " :precondition (and (at ?a) (road ?a ?b)) :effect (and (not (at ?a)) (at ?b))))");
        writeFile(
            path("tâche.pddl"),
            "(define (problem p) (:domain d) (:objects a b c) (:init (at a) (road a b) (road b c)) (:goal (at c)))");
        QCOMPARE(cli({"import", path("dom ain.pddl"), path("tâche.pddl"), "-o", path("one.json")}).status, 0);
        QVERIFY(cli({"solve", path("one.json"), "--optimal", "--json"}).out.startsWith("{\"cost\": 2,"));
        QCOMPARE(cli({"export", path("one.json"), "--as", "pddl", "-o", path("out.pddl")}).status, 0);
        QCOMPARE(cli({"import", path("out.pddl"), "-o", path("two.json")}).status, 0);
        QVERIFY(cli({"solve", path("two.json"), "--optimal"}).out.endsWith("2 events at a cost of 2.\n"));

        writeFile(path("one.json"), contents(path("one.json")).replace("@c.at", "@c.at and @a.at"));
        const Outcome none = cli({"solve", path("one.json"), "--json"});
        QCOMPARE(none.status, 1);
        QVERIFY2(none.out.contains("\"no_plan\""), qPrintable(none.out));
    }

    void aStoryworldIsImportedWithAReport() {
        writeFile(path("conte é.stw"), Stw().does("SetScore(Certainty)").bytes().replace("ann.png", "../secret.png"));
        writeFile(path("secret.png"), "\x89PNG\r\n\x1a\n");
        const Outcome imported = cli({"import", path("conte é.stw"), "-o", path("tale.json"), "--json"});
        QCOMPARE(imported.status, 0);
        QVERIFY2(imported.out.contains(R"("missing_pictures":["../secret.png"])") && imported.out.contains("Certainty"),
                 qPrintable(imported.out));
        QVERIFY(cli({"check", path("tale.json")}).err.contains("To do: A consequence was not translated"));
        QVERIFY(cli({"run", path("conte é.stw")}).out.contains("Once upon a time"));
    }

    void aCompletedStoryboardIsSavedAndReplayed() {
        const Outcome solved = cli({"solve", heist_, "--storyboard", "wednesday", "--save", path("job.json")});
        QCOMPARE(solved.err, "");
        QVERIFY(solved.out.contains("Beat 3") && solved.out.count(" + ") >= 10);
        QCOMPARE(cli({"replay", path("job.json")}).status, 0);
        QVERIFY(cli({"solve", heist_, "--storyboard", "regulation_14"}).err.contains("Played with seed 1"));
        QCOMPARE(cli({"solve", heist_, "--storyboard", "wednesday", "--max-states", "1"}).status, 3);
    }

    void anAdventureIsExportedPlayedAndCharted() {
        QCOMPARE(cli({"export", lighthouse_, "--as", "dat", "-o", path("jeu é.dat")}).status, 0);
        QCOMPARE(cli({"import", path("jeu é.dat"), "-o", path("game.json")}).status, 0);
        const Outcome game = cli({"play", path("game.json"), "--commands",
                                  sourcePath("tests/cases/lighthouse.commands"), "--save", path("won.json")});
        QVERIFY2(game.out.endsWith("The end: won.\n"), qPrintable(game.out + game.err));
        QCOMPARE(cli({"export", path("won.json"), "--as", "puzzle", "-o", path("chart.dot")}).status, 0);
        QVERIFY(contents(path("chart.dot")).contains("digraph"));
        QCOMPARE(
            cli({"replay", sourcePath("resources/examples/lighthouse.scenario.json"), "--world", lighthouse_}).status,
            0);
    }

    void theConsoleSaysWhyAndKeepsASavedGame() {
        writeFile(path("moves"), "\xEF\xBB\xBF#roll 99\r\nfish\r\n#why\r\nw\r\nget line\r\n");
        const Outcome game = cli({"play", lighthouse_, "--commands", path("moves"), "--save", path("game.sav")});
        QVERIFY2(game.out.contains("[@line.carried]"), qPrintable(game.out));
        writeFile(path("moves"), "e\nfish\n");
        QVERIFY(cli({"play", lighthouse_, "--commands", path("moves"), "--load", path("game.sav")})
                    .out.contains("A herring flaps"));
    }

    void aCommandThatIsNotUtf8IsNeverPlayed() {
        for (const QByteArray& line :
             {QByteArray("get caf\xE9\n"), QByteArray("get caf\xE9"), QByteArray("w\0\n\0", 4)}) {
            writeFile(path("moves"), "w\n# \xE0 voir\n" + line);
            const Outcome filed = cli({"play", lighthouse_, "--commands", path("moves")});
            QCOMPARE(filed.err, path("moves") + ": line 3: This is not in UTF-8. Save the file as UTF-8.\n");
            QCOMPARE(filed.status, 2);
        }
        const Outcome typed = cli({"play", lighthouse_}, "get caf\xE9\nw\n");
        QVERIFY2(typed.out.contains("not in UTF-8, and was left out") && typed.out.contains("boathouse"),
                 qPrintable(typed.out));
        for (const QByteArray& bytes : {QByteArray("é\n"), QByteArray("\xFF\xFE\xE9\0\n\0", 6)}) {
            writeFile(path("moves"), bytes);
            QVERIFY(cli({"play", lighthouse_, "--commands", path("moves")}).out.contains("> é\n"));
        }
    }

    void aGameThatIsNotUtf8IsRefusedWithItsLine() {
        writeFile(path("latin.dat"), "0\n\"Caf\xE9\"\n");
        QCOMPARE(cli({"play", path("latin.dat")}).err,
                 path("latin.dat") + ": Line 2 is not in UTF-8. Save the file as UTF-8.\n");
    }

    void anExportThatWouldLoseSomethingWritesNothing() {
        writeFile(path("edited.json"), contents(lighthouse_).replace("\"@cloth.carried\"", "\"now > 3\""));
        const Outcome refused = cli({"export", path("edited.json"), "--as", "dat", "-o", path("edited.dat")});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("polish lens", Qt::CaseInsensitive) && !QFile::exists(path("edited.dat")));
        QCOMPARE(cli({"export", path("edited.json"), "--as", "dat", "--anyway", "-o", path("edited.dat")}).status, 0);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;
    QString heist_ = sourcePath("resources/examples/heist.world.json");
    QString lighthouse_ = sourcePath("resources/examples/lighthouse.world.json");
};

const Suite suite("formats_cli_test", Suite::of<FormatsCliTest>);

} // namespace formats_cli_test

#include "formats_cli_test.moc"
