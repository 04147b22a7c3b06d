#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace tell_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

const char* const inn = R"j({"title": "The <Inn>", "protagonist": "ann", "player_walks": false,
    "stages": [{"id": "hall", "name": "the hall"}],
    "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"}, {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"}],
    "opening": "queue @plot(subject = @bo) after 0",
    "verbs": [{"id": "plot", "text": "{subject} plots.", "audience": "mental_state", "effects": "queue @jeer(subject = subject)"},
              {"id": "jeer", "text": "{subject} jeers."},
              {"id": "faint", "text": "{subject} faints.", "playable": true, "requires": ["now > 1"], "effects": "end_story 'fainted'"}],
    "patterns": [{"id": "jeering", "events": [{"id": "a", "verb": "jeer"}]}, {"id": "swoon", "events": [{"id": "a", "verb": "faint"}]}]})j";

Outcome call(const QString& line, const QByteArray& input = {}) { return cli(QProcess::splitCommand(line), input); }

} // namespace

class TellTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir::setCurrent(folder_->path()));
        writeFile("inn.world.json", document(inn)->dump().c_str());
    }

    void itTellsWhatIsAskedFor_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("out");
        QTest::newRow("all") << "" << "Bo plots. He jeers.\n\nThe story does not end here.\n";
        QTest::newRow("a viewpoint") << "--known-to ann" << "Bo jeers.\n\nThe story does not end here.\n";
        QTest::newRow("you") << "--known-to bo --you --passages 2" << "You plot. You jeer.\n";
        QTest::newRow("a match, with its cause") << "--pattern jeering" << "Bo plots. He jeers.\n";
        QTest::newRow("a match as it is known") << "--pattern jeering --known-to ann" << "Bo jeers.\n";
        QTest::newRow("in brief") << "--passages 1" << "Bo jeers.\n";
    }

    void itTellsWhatIsAskedFor() {
        QFETCH(const QString, flags);
        const Outcome outcome = call("tell inn.world.json " + flags);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QTEST(outcome.out, "out");
    }

    void aPassageIsALineOfJson() {
        const QStringList lines = call("tell inn.world.json --json").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[1], R"j({"scene":1,"paragraph":1,"stage":"hall","text":"He jeers.","pages":[2],)j"
                           R"j("mentions":[{"thing":"bo","form":"pronoun"}],"lines":["jeer/text/1"],"speaker":null})j");
        QVERIFY(lines[2].contains(R"j("pages":[])j"));
    }

    void aPlayedScenarioIsExportedAsProse() {
        QCOMPARE(call("play inn.world.json --save game.scenario.json", "1\n").status, 0);
        QCOMPARE(call("export game.scenario.json --as markdown -o story.md --known-to ann --you").status, 0);
        QCOMPARE(contents("story.md"), "# The \\<Inn\\>\n\nBo jeers. You faint.\n\nThe end: fainted.\n");
        QCOMPARE(call("export game.scenario.json --as html -o story.html").status, 0);
        QVERIFY(contents("story.html").contains("<p>Bo plots. He jeers. Ann faints.</p>"));
    }

    void whatCannotBeToldIsRefused_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("no such actor") << "tell inn.world.json --known-to anne" << 2 << "Did you mean “ann”?";
        QTest::newRow("a stage") << "tell inn.world.json --known-to hall" << 2 << "no actor";
        QTest::newRow("no such pattern") << "tell inn.world.json --pattern jering" << 2 << "“jeering”";
        QTest::newRow("no match") << "tell inn.world.json --pattern swoon" << 1 << "Nothing in 100 minutes";
        QTest::newRow("nobody to address") << "tell inn.world.json --you" << 2 << "--known-to";
        QTest::newRow("no prose") << "export inn.world.json -o out.json --passages 3" << 2 << "--passages";
        QTest::newRow("onto the world") << "export inn.world.json --as html -o inn.world.json" << 2 << "inn.world.json";
        QTest::newRow("a limit") << "tell inn.world.json --max-events 1" << 3 << "which is the limit";
    }

    void whatCannotBeToldIsRefused() {
        QFETCH(const QString, line);
        QFETCH(const QString, words);
        const Outcome outcome = call(line);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
    }

private:
    std::unique_ptr<QTemporaryDir> folder_;
};

const Suite suite("tell_test", Suite::of<TellTest>);

} // namespace tell_test

#include "tell_test.moc"
