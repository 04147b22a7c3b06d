#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTemporaryDir>
#include <QTest>

namespace cli_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMistakeGetsItsStatusAndItsWord_data() {
        QTest::addColumn<QStringList>("row");
        for (const QString& line : QString(contents(sourcePath("tests/cases/mistakes/expected.tsv")))
                                       .split('\n', Qt::SkipEmptyParts)
                                       .mid(1)) {
            QTest::newRow(qPrintable(line.section('.', 0, 0))) << line.split('\t');
        }
    }

    void aMistakeGetsItsStatusAndItsWord() {
        QFETCH(QStringList, row);
        const QString file = sourcePath("tests/cases/mistakes/" + row[0]);
        const Outcome outcome = cli({row[1], file});
        QCOMPARE(outcome.status, row[2].toInt());
        QVERIFY(outcome.err.startsWith(file + ": "));
        QVERIFY2(row[3] == "-" || QString(outcome.err).remove(file).contains(row[3]), qPrintable(outcome.err));
    }

    void whyAndWhyNotAnswerInTheStorysWords() {
        const QString why = cli({"why", harbour_, "--page", "8"}).out;
        QVERIFY2(why.contains("having heard of it from Wren on p. 5, in the role of loyal friend"), qPrintable(why));
        QVERIFY(cli({"why", harbour_, "--page", "8", "--json"}).out.contains("\"role\":\"loyal friend\""));
        QCOMPARE(cli({"why", harbour_, "--page", "9"}).status, 1);
        QVERIFY(cli({"why-not", harbour_, "--actor", "wren", "--verb", "gossip", "--minute", "1"})
                    .out.contains("Ida is not there"));
        QVERIFY(cli({"why-not", harbour_, "--verb", "gosip"}).err.endsWith("Did you mean “gossip”?\n"));
    }

    void aPlayedStoryIsSavedReplayedAndTakenUpAgain() {
        const QTemporaryDir folder;
        const QString commands = folder.filePath("ré ponses.txt");
        const QString saved = folder.filePath("game.scenario.json");
        writeFile(commands, "\xEF\xBB\xBFwait a\r\n# A comment.\r\n\r\n1\r\nback\r\nBROOD\r\n");
        const Outcome game = cli({"play", harbour_, "--commands", commands, "--save", saved});
        QVERIFY2(game.out.contains("Tobin calls you a cheat.") && game.out.contains("You brood."),
                 qPrintable(game.out + game.err));
        QVERIFY2(game.out.left(game.out.indexOf("Minute 0")).contains("With you: Tobin."), "Wren is spying");
        QVERIFY(game.out.contains("You mean to insult Tobin once Wren is out of the way."));
        QVERIFY(contents(saved).contains("\"branches\""));
        QCOMPARE(cli({"replay", saved}).status, 0);
        writeFile(commands, "dance\n");
        const Outcome again = cli({"play", saved, "--commands", commands});
        QVERIFY(again.out.contains("You brood."));
        QCOMPARE(again.status, 2);
        QVERIFY(again.err.contains("line 1: “dance” is not on offer"));

        const QString edited = folder.filePath("edited.world.json");
        writeFile(edited, contents(harbour_).replace(R"("inclination": "0")", R"("when": false)"));
        const Outcome replay = cli({"replay", saved, "--world", edited});
        QCOMPARE(replay.status, 1);
        QVERIFY(replay.out.startsWith("The replay differs at page 2.") &&
                replay.err.contains("“Brood”, is no longer on offer"));
    }

    void reportsOfSeparateSeedsMerge() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), cli({"rehearse", harbour_, "--runs", "4", "--json"}).out.toUtf8());
        writeFile(
            folder.filePath("b"),
            cli({"rehearse", harbour_, "--runs", "6", "--first-seed", "5", "--json", "--jobs", "3"}).out.toUtf8());
        const Outcome merged =
            cli({"merge", folder.filePath("b"), folder.filePath("a"), "--json", "--csv", folder.filePath("c")});
        QCOMPARE(merged.out, cli({"rehearse", harbour_, "--runs", "10", "--json", "--jobs", "1"}).out);
        QVERIFY(merged.out.contains("\"runs\": 10,") && contents(folder.filePath("c")).startsWith("section,key,"));
        QCOMPARE(cli({"merge", folder.filePath("a"), folder.filePath("a")}).status, 1);
        QCOMPARE(cli({"merge", harbour_}).status, 2);
        QVERIFY(cli({"rehearse", harbour_, "--runs", "3", "--unplayed", "--find-pattern", "word_gets_round"})
                    .out.startsWith("3 of 3 runs fit."));
    }

    void runPrintsForProgramsAndForPeople() {
        QCOMPARE(cli({"run", harbour_, "--minutes", "20", "--json"}).out,
                 contents(sourcePath("tests/cases/harbour.expected.jsonl")));
        QCOMPARE(cli({"run", harbour_, "--summary", "--json"}).out, "{\"events\": 8, \"minutes\": 11}\n");
        QVERIFY(
            cli({"run", harbour_})
                .out.endsWith(
                    "Ida scolds Tobin in front of everyone.\n\n8 events in 11 minutes. The story ended: shamed.\n"));
    }

    void checkPrintsEachProblemWithItsPointer() {
        const Outcome outcome = cli({"check", "--json", sourcePath("tests/cases/mistakes/misspelt_trait.world.json")});
        QVERIFY(outcome.out.startsWith("{\"problems\": [{\"severity\": \"error\", \"pointer\": \"/verbs/0/"));
        QCOMPARE(cli({"check", "--json", sourcePath("resources/examples/harbour.world.json")}).out,
                 "{\"problems\": []}\n");
        const Outcome advised = cli({"check", "--json", harbour_});
        QCOMPARE(advised.status, 0);
        QVERIFY(advised.out.contains("Nothing reads “is_key”"));
    }

    void siftPrintsAMatchALineAndStopsAtItsLimit() {
        const QStringList call{"sift", sourcePath("tests/cases/sifting/town-1000.jsonl"), "--json", "--patterns",
                               sourcePath("tests/cases/sifting/hospitality.world.json")};
        const Outcome outcome = cli(call);
        QCOMPARE(
            outcome.out.section('\n', 0, 0),
            R"({"pattern": "broken_hospitality", "pages": {"arrival": 68, "welcome": 79, "harm": 227}, "cast": {"guest": "c0", "host": "c16"}})");
        const Outcome stopped = cli(call + QStringList{"--max-matches", "3"});
        QCOMPARE(stopped.status, 3);
        QVERIFY(stopped.err.contains("more than 3 matches"));
        QCOMPARE(cli(call + QStringList{"--pattern", "revenge"}).status, 2);
    }

    void aWrongCallIsStatusTwo() {
        for (const QStringList& call : {QStringList{},
                                        {"dance"},
                                        {"run", harbour_, "--seed", "-1"},
                                        {"run", harbour_, "--minutes", "x"},
                                        {"run", folder_.path()},
                                        {"export", harbour_},
                                        {"export", harbour_, "-o", folder_.filePath("no/such")},
                                        {"replay", harbour_}}) {
            const Outcome outcome = cli(call);
            QVERIFY2(outcome.status == 2 && !outcome.err.isEmpty(), qPrintable(call.join(' ')));
        }
    }

    void aFileAsPeopleSaveItGivesTheSameStory() {
        const QString saved = folder_.filePath("l’été à quai.world.json");
        writeFile(saved, "\xEF\xBB\xBF" + contents(harbour_).replace("\n", "\r\n"));
        QCOMPARE(cli({"run", saved, "--json"}).out, cli({"run", harbour_, "--json"}).out);
    }

    void aFilePastTheLimitIsRefused() {
        QFile file(folder_.filePath("vast.world.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(300'000'000));
        QVERIFY(cli({"check", file.fileName()}).err.contains("256 MB"));
    }

    void anExportReplaysAndAnEditedWorldDiffersAtAPage() {
        const QString scenario = folder_.filePath("run.scenario.json");
        QCOMPARE(cli({"export", harbour_, "-o", scenario}).status, 0);
        QCOMPARE(cli({"replay", scenario}).status, 0);
        const QString edited = folder_.filePath("edited.world.json");
        writeFile(edited, contents(harbour_).replace("in front of everyone", "in private"));
        const Outcome outcome = cli({"replay", scenario, "--world", edited});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.out.startsWith("The replay differs at page 8."));
    }

    void aScenarioIsComparedWhateverItsLayout() {
        const QString scenario = folder_.filePath("laid.scenario.json");
        cli({"export", harbour_, "-o", scenario});
        const QByteArray written = contents(scenario);
        const auto replay = [&](const QByteArray& from, const QByteArray& to) {
            writeFile(scenario, QByteArray(written).replace(from, to));
            const Outcome outcome = cli({"replay", scenario});
            return outcome.out + outcome.err;
        };
        for (const auto& [from, to] : {std::pair("\n", "\r\n"),
                                       {"\n", " "},
                                       {R"(, "stage")", ",\n\"stage\""},
                                       {R"("page": 4,)", R"( "page":4,)"}}) {
            QVERIFY(replay(from, to).startsWith("The replay is the same"));
        }
        QVERIFY(replay(R"("page": 5, "id")", R"("page": 5, "ID")").startsWith("The replay differs at page 5."));
        const qsizetype line = written.first(written.indexOf(R"("page": 5, "id")")).count('\n') + 1;
        for (const char* const broken : {R"("page": 5 "id")", R"("page": 5,, "id")"}) {
            QVERIFY(replay(R"("page": 5, "id")", broken).contains(QString("line %1,").arg(line)));
        }
    }

    void controlCodesNeverReachTheTerminal() {
        const QString world = folder_.filePath("codes.world.json");
        writeFile(world, R"({"format": "dramaturg-world", "version": 1, "\u001bc": 1})");
        const QString message = cli({"check", world}).err;
        QVERIFY(message.contains("“ c”") && !message.contains('\x1b'));
    }

    void aScenarioCutShortIsUnreadable() {
        const QString scenario = folder_.filePath("cut.scenario.json");
        cli({"export", harbour_, "-o", scenario});
        writeFile(scenario, contents(scenario).chopped(40));
        QCOMPARE(cli({"replay", scenario}).status, 2);
    }

    void exportNeverReplacesItsWorld() {
        const QString world = folder_.filePath("own.world.json");
        writeFile(world, contents(harbour_));
        QCOMPARE(cli({"export", world, "-o", folder_.filePath("./own.world.json")}).status, 2);
        QCOMPARE(contents(world), contents(harbour_));
    }

private:
    QTemporaryDir folder_;
    QString harbour_ = sourcePath("tests/cases/harbour.world.json");
};

const Suite suite("cli_test", Suite::of<CliTest>);

} // namespace cli_test

#include "cli_test.moc"
