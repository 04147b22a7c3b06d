#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <nlohmann/json.hpp>

#include <QTemporaryDir>
#include <QTest>

namespace toward_test {

using namespace dramaturg::testing;

class TowardTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString world_ = folder_.filePath("dig.world.json");

private Q_SLOTS:
    void initTestCase() {
        writeFile(world_,
                  QByteArray::fromStdString(document(R"j({"protagonist": "ann", "opening": "queue @dig(subject = @bo)",
            "verbs": [{"id": "dig", "effects": "if chance(3) { queue @find(subject = subject) }"},
                      {"id": "find", "audience": "everybody", "text": "Gold!"}],
            "patterns": [{"id": "luck", "events": [{"id": "work", "verb": "dig"}, {"id": "gold", "verb": "find"}]}]})j")
                                                ->dump()));
    }

    void eachCommandIsDirected() {
        QVERIFY(!cli({"run", world_}).out.contains("Gold!"));
        QVERIFY(cli({"run", world_, "--toward", "luck"}).out.contains("Gold!"));
        QVERIFY(cli({"tell", world_, "--toward", "luck"}).out.contains("Gold!"));
        QVERIFY(cli({"play", world_, "--toward", "luck"}, "2\n2\n2\n").out.contains("Gold!"));
        QVERIFY(cli({"rehearse", world_, "--runs", "5", "--minutes", "5", "--toward", "luck"})
                    .out.contains("100.0%  luck"));
        QVERIFY(cli({"why", world_, "--page", "2", "--toward", "luck"}).out.contains("This was made likelier"));
    }

    void aScenarioReplaysInTheWorldWithoutTheAim() {
        const QString scenario = folder_.filePath("dig.scenario.json");
        QCOMPARE(cli({"export", world_, "-o", scenario, "--toward", "luck"}).status, 0);
        QVERIFY(contents(scenario).contains("Gold!"));
        QCOMPARE(cli({"replay", scenario}).status, 0);
        QCOMPARE(cli({"replay", scenario, "--world", world_}).status, 0);
        QCOMPARE(cli({"tell", scenario, "--toward", "luck"}).status, 2);
    }

    void anUnknownPatternIsNamed() {
        const Outcome outcome = cli({"run", world_, "--toward", "lcuk"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("There is no pattern called “lcuk”."), qPrintable(outcome.err));
    }
};

const Suite suite("toward_test", Suite::of<TowardTest>);

} // namespace toward_test

#include "toward_test.moc"
