#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace limits_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunawayStopsAtItsLimitAndNamesTheVerb_data() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<int>("most");
        const QString loops = R"j("effects": "for a in history { for b in history { let x = 1 } }")j";
        QTest::newRow("script_steps") << loops << 1000;
        QTest::newRow("minute_steps") << loops << 1000;
        QTest::newRow("minute_events") << R"j("instant": true, "effects": "queue @spin(subject = subject) after 0")j"
                                       << 10;
        QTest::newRow("events") << R"j("duration": 1)j" << 10;
        QTest::newRow("plans") << R"j("effects": "queue @spin(subject = subject) after 9999")j" << 10;
        QTest::newRow("memory_mb") << R"j("effects": "subject.tale = subject.tale + subject.tale + 'and'")j" << 1;
    }

    void aRunawayStopsAtItsLimitAndNamesTheVerb() {
        QFETCH(QString, verb);
        QFETCH(int, most);
        const std::string key = QTest::currentDataTag();
        Limits limits;
        limits.*std::ranges::find(limit_table, key, &LimitInfo::key)->value = most;
        const Story story = played(
            QString(R"j({"traits": [{"id": "tale", "type": "text"}], "verbs": [{"id": "spin", "urge": 1, %1}]})j")
                .arg(verb)
                .toStdString(),
            500, 1, limits);
        QVERIFY(story.stop());
        QCOMPARE(story.stop()->limit, key);
        QVERIFY(story.stop()->message.find("“spin”") != std::string::npos);
        QVERIFY(story.history().size() >= 10);
        QCOMPARE(jsonLines(story).size(), story.history().size());
    }

    void aCastingPastTheLimitIsNotTakenForNoCast() {
        const Story story = played(
            R"j({"verbs": [{"id": "spin", "urge": 1, "distinct": false, "requires": ["a == b and b == c and c != a"],
            "sockets": [{"id": "a", "type": "thing"}, {"id": "b", "type": "thing"}, {"id": "c", "type": "thing"}]}]})j",
            1, 1, {.script_steps = 100});
        QVERIFY(story.stop() && story.stop()->message.find("casting") != std::string::npos);
    }

    void tooManyVerbsAreRefusedUnchecked() {
        std::string verbs = "{}";
        for (std::size_t verb = 0; verb < max_verbs; ++verb) {
            verbs += ", {}";
        }
        const Compiled result = compiled("{\"verbs\": [" + verbs + "]}");
        QVERIFY(result.too_large && result.problems.size() == 1);
    }
};

const Suite suite("limits_test", Suite::of<LimitsTest>);

} // namespace limits_test

#include "limits_test.moc"
