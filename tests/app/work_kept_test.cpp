#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>
#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>
#include <unistd.h>

namespace work_kept_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

const char* const inn = R"j({"protagonist": "ann", "player_walks": false,
    "traits": [{"id": "fed", "type": "flag"}], "goals": [{"id": "full", "when": "@ann.fed"}],
    "verbs": [{"id": "eat", "playable": true, "effects": "subject.fed = true"}, {"id": "nap", "playable": true}],
    "patterns": [{"id": "any_event", "events": [{"id": "a"}]}]})j";

Outcome call(const QString& line, const QByteArray& input = {}) { return cli(QProcess::splitCommand(line), input); }

Json jsonAt(const QString& path) { return Json::parse(contents(path).toStdString()); }

/// Every file in the working folder, with what it holds.
QMap<QString, QByteArray> allFiles() {
    QMap<QString, QByteArray> files;
    for (const QString& name : QDir().entryList(QDir::Files)) {
        files[name] = contents(name);
    }
    return files;
}

} // namespace

/// The command line loses no work, and gives no answer to another question than was asked.
class WorkKeptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir::setCurrent(folder_->path()));
        writeFile("inn.world.json", document(inn)->dump(1).c_str());
        writeFile("other.json", "\xEF\xBB\xBF" + contents("inn.world.json"));
        writeFile("broken.txt", contents("inn.world.json").replace("\"ann\"", "\"ann\",,"));
        writeFile("light.world.json", contents(sourcePath("resources/examples/lighthouse.world.json")));
        writeFile("two", "eat\nnap\n");
        QCOMPARE(call("play inn.world.json --save long.json", "eat\nnap\neat\nnap\neat\nnap\neat\n").status, 0);
        QCOMPARE(call("export light.world.json --as dat -o light.dat").status, 0);
    }

    void workIsReplacedOnlyByForce_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"export inn.world.json -o other.json", "export inn.world.json -o broken.txt --as markdown",
              "export inn.world.json -o inn.world.json", "export inn.world.json -o long.json",
              "export inn.world.json -o light.dat", "export light.world.json --as dat -o other.json",
              "export inn.world.json --as pddl -o other.json", "import light.dat -o other.json",
              "solve inn.world.json --save other.json", "solve inn.world.json --save long.json",
              "rehearse inn.world.json --runs 1 --csv other.json", "play inn.world.json --save other.json",
              "play inn.world.json --save long.json", "play inn.world.json --commands two --save long.json",
              "play inn.world.json --commands two --save two", "play long.json --minutes 5 --save long.json",
              "play light.world.json --save broken.txt"}) {
            QTest::newRow(line) << line;
        }
    }
    void workIsReplacedOnlyByForce() {
        QFETCH(QString, line);
        const auto before = allFiles();
        const Outcome refusal = call(line);
        QCOMPARE(refusal.status, 2);
        QVERIFY2(refusal.err.contains("--force"), qPrintable(refusal.err));
        QCOMPARE(allFiles(), before);
        QCOMPARE(call(line + " --force").status, 0);
        QVERIFY(allFiles() != before);
    }

    void anEarlierExportIsReplaced() {
        for (const QString line :
             {"export inn.world.json -o out.json", "export inn.world.json --as markdown -o out.md",
              "export inn.world.json --as pddl -o out.pddl", "export light.world.json --as dat -o light.dat",
              "solve inn.world.json --save plan.json", "rehearse inn.world.json --runs 1 --csv out.csv",
              "import light.dat -o out.world.json", "play inn.world.json --commands two --save two.json"}) {
            QVERIFY2(call(line).status == 0 && call(line).status == 0, qPrintable(line));
        }
    }

    void aProblemThatWasNeverNamedIsKept() {
        writeFile("task.problem.pddl", "(define (problem mine) (:domain task))");
        const auto before = allFiles();
        QVERIFY(call("export inn.world.json --as pddl -o task.pddl").err.startsWith("task.problem.pddl: "));
        QCOMPARE(allFiles(), before);
    }

    void goingOnAndGoingBackLoseNothing() {
        QCOMPARE(call("play long.json --save long.json", "nap\n").status, 0);
        QCOMPARE(jsonAt("long.json")["choices"].size(), 8);
        QCOMPARE(call("play long.json --save long.json", "#back\n#back\n").status, 0);
        QCOMPARE(jsonAt("long.json")["choices"].size(), 6);
        QCOMPARE(jsonAt("long.json")["branches"][0]["choices"].size(), 8);
    }

    void whatWasTypedIsSavedElsewhereIfItsPlaceIsRefused() {
        const QByteArray before = contents("long.json");
        QCOMPARE(call("play inn.world.json --save long.json", "nap\n").status, 2);
        QCOMPARE(contents("long.json"), before);
        QCOMPARE(jsonAt("long-2.scenario.json")["choices"][0]["verb"].get<std::string>(), "nap");
        QVERIFY(call("play inn.world.json --save missing/game.json", "nap\n").out.isEmpty());
    }

    void anInterruptedGameIsSaved() {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            QFile::remove("game.json");
            QProcess process;
            process.start(qEnvironmentVariable("DRAMATURG_CLI"), {"play", "inn.world.json", "--save", "game.json"});
            process.write("eat\nnap\n");
            for (QByteArray shown; !shown.contains("Minute 2.") && process.waitForReadyRead();) {
                shown += process.readAll();
            }
            kill(static_cast<pid_t>(process.processId()), number);
            QVERIFY(process.waitForFinished() && process.exitStatus() == QProcess::NormalExit);
            QCOMPARE(jsonAt("game.json")["choices"].size(), 2);
        }
    }

    void aGameThatWasSavedAtItsEndCanBeTakenBack() {
        QCOMPARE(call("play light.world.json --save game.json", "look\nquit\n").status, 0);
        QCOMPARE(jsonAt("game.json")["state"]["ended"].get<bool>(), true);
        QCOMPARE(call("play game.json --save game.json", "Back.\ninventory\n").status, 0);
        QCOMPARE(jsonAt("game.json")["choices"][1]["typed"].get<std::string>(), "inventory");
    }

    void linesAreReadHoweverTheyEndAndAreTyped() {
        writeFile("lines", "\r1.\rNap!\r\nBACK\n2\rQuit.\r1\r");
        QCOMPARE(call("play inn.world.json --commands lines --save game.json").status, 0);
        QCOMPARE(jsonAt("game.json")["history"].size(), 2);
    }

    void aScenarioStaysOneWhateverItsName() {
        QCOMPARE(call("play light.world.json --save game.json", "look\n").status, 0);
        QVERIFY(QFile::rename("game.json", "game.sav"));
        QCOMPARE(call("play game.sav --save game.sav", "inventory\n").status, 0);
        QCOMPARE(jsonAt("game.sav")["choices"].size(), 2);
    }

    void aScottFreeGameGoesOnOnlyFromItself() {
        QCOMPARE(call("play light.world.json --save game.sav", "get all\nn\n").status, 0);
        QCOMPARE(call("play light.world.json --save game.sav").status, 2);
        QCOMPARE(call("play light.world.json --load game.sav --save game.sav", "s\n").status, 0);
    }

    void aScottFreeGameThatWouldLackSomethingIsNotWritten() {
        Json world = jsonAt("light.world.json");
        world["traits"].push_back({{"id", "motto"}, {"of", "world"}, {"type", "text"}});
        world["verbs"].push_back({{"id", "vow"}, {"commands", {"vow"}}, {"effects", "world.motto = 'Onward'"}});
        writeFile("light.world.json", world.dump().c_str());
        QVERIFY(call("play light.world.json --save game.sav", "vow\n").err.contains("no place for “motto”"));
        QCOMPARE(jsonAt("game-2.scenario.json")["state"]["world"]["motto"].get<std::string>(), "Onward");
    }

    void aPipeIsWrittenThrough() {
        QCOMPARE(mkfifo("pipe", S_IRWXU), 0);
        QFile pipe;
        QVERIFY(pipe.open(open("pipe", O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(call("export inn.world.json --as pddl -o pipe").status, 0);
        QCOMPARE(pipe.readAll().count("(define"), 2);
        QVERIFY(!QFileInfo("pipe").isFile() && !QFile::exists("pipe.problem.pddl"));
        QCOMPARE(Json::parse(call("export inn.world.json -o -").out.toStdString())["minutes"].get<int>(), 100);
    }

    void aPipeIsReadLikeAFile() {
        writeFile("log", "\n{\"verb\":\"hit\",\"subject\":\"a\"}\n{\"verb\":\"hit\",\"subject\":\"b\"}\n");
        QCOMPARE(call("export inn.world.json --as pddl -o inn.pddl").status, 0);
        for (const auto& [line, file] : std::initializer_list<std::pair<QString, QString>>{
                 {"sift %1 --patterns inn.world.json", "log"},
                 {"sift %1", "long.json"},
                 {"sift %1", "inn.world.json"},
                 {"replay %1", "long.json"},
                 {"why %1 --page 2", "long.json"},
                 {"why-not %1 --verb nap", "inn.world.json"},
                 {"import %1 inn.problem.pddl -o /dev/stdout", "inn.pddl"},
                 {"import %1 -o /dev/null", "light.dat"}}) {
            const Outcome piped = call(line.arg("/dev/stdin"), contents(file));
            QVERIFY2(piped.status == 0 && !piped.out.isEmpty(), qPrintable(line + piped.err));
            QCOMPARE(piped.out, call(line.arg(file)).out);
        }
    }

    void nothingIsSaidOfAScenarioThatNoLongerReplays() {
        writeFile("long.json", contents("long.json").replace("\"subject.fed = true\"", "\"fail\""));
        for (const QString line :
             {"why long.json --page 1", "why-not long.json --verb nap", "sift long.json", "play long.json"}) {
            const Outcome refusal = call(line);
            QVERIFY2(refusal.status == 1 && refusal.out.isEmpty() && refusal.err.contains("differs at page 1"),
                     qPrintable(line));
            QCOMPARE(call(line + " --anyway").status, 0);
        }
    }

    void aDifferenceBeyondTheEventsIsNamed() {
        writeFile("other.json", contents("inn.world.json").replace("subject.fed = true", ""));
        const Outcome outcome = call("replay long.json --world other.json --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(
            outcome.out,
            R"({"same": false, "events": 7, "page": null, "pointer": "/state/things/ann/traits/fed", "recorded": true, "replayed": false})"
            "\n");
    }

    void aLimitIsNoAnswer() {
        QCOMPARE(call("why-not long.json --verb nap --max-events 1").status, 3);
        QCOMPARE(call("rehearse inn.world.json --runs 2 --find now>50 --max-events 1").status, 3);
    }

    void aFlagThatWouldDoNothingIsRefused_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"why long.json --page 1 --seed 2", "sift long.json --minutes 2", "play long.json --seed 2",
              "play inn.world.json --json", "play inn.world.json --force", "sift inn.world.json --anyway",
              "sift log.jsonl --patterns inn.world.json --seed 2", "export inn.world.json -o out --goal full",
              "export inn.world.json -o out --anyway", "export inn.world.json -o out --as pddl --minutes 3",
              "export light.world.json -o out --as dat --max-events 3", "rehearse inn.world.json --best 2",
              "why-not inn.world.json --verb nap --minute 1 --minutes 3"}) {
            QTest::newRow(line) << line;
        }
    }
    void aFlagThatWouldDoNothingIsRefused() {
        QFETCH(QString, line);
        const Outcome outcome = call(line);
        QVERIFY2(outcome.status == 2 && outcome.err.contains("--" + line.section("--", -1).section(' ', 0, 0)),
                 qPrintable(outcome.err));
    }

    void anEmptyValueIsNotTakenForNoFlag() {
        QCOMPARE(cli({"sift", "long.json", "--known-to", ""}).status, 2);
        QCOMPARE(call("play inn.world.json --save --force").err, "--save: This needs a value.\n");
    }

    void theMysteryIsPlayedToItsEndByNumbers() {
        int endings = 0;
        for (int seed = 1; seed <= 4; ++seed) {
            const Outcome game =
                cli({"play", sourcePath("resources/examples/mystery.world.json"), "--seed", QString::number(seed)},
                    QByteArray("3\n1\n2\n1\n4\n1\n1\n").repeated(300));
            QCOMPARE(game.status, 0);
            endings += game.out.contains("The end") ? 1 : 0;
        }
        QCOMPARE(endings, 4);
    }

private:
    std::unique_ptr<QTemporaryDir> folder_;
};

const Suite suite("work_kept_test", Suite::of<WorkKeptTest>);

} // namespace work_kept_test

#include "work_kept_test.moc"
