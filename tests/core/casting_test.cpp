#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace casting_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// What comes of Ann's plan to `act`, among Bo and Cy, with Di in the yard, Ed asleep and Flo spying.
Story acting(const QString& verb, const QString& given = "", const QString& audience = "") {
    return played(QString(R"j({"traits": [{"id": "rank", "type": "number", "fixed": true}],
        "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall", "traits": {"rank": 1}}, {"id": "cy", "stage": "hall", "traits": {"rank": 2}},
                   {"id": "di", "stage": "yard", "traits": {"rank": 3}}, {"id": "ed", "stage": "hall", "conscious": false}, {"id": "flo", "stage": "hall", "spying_on": "ann"}],
        "props": [{"id": "cup", "stage": "yard"}, {"id": "ghost", "in_play": false}], "audiences": [{"id": "own"%3}],
        "opening": "queue @act(subject = @ann%2) after 0", "verbs": [{"id": "act", %1}]})j")
                      .arg(verb, given, audience)
                      .toStdString(),
                  1);
}

} // namespace

class CastingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void socketsAreFilled_data() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("cast");
        QTest::newRow("by falling prefer")
            << R"j("sockets": [{"id": "a", "type": "actor", "prefer": "candidate.rank"}])j" << "di";
        QTest::newRow("ties in list order")
            << R"j("sockets": [{"id": "a", "type": "actor", "from": "[@cy, @bo]", "prefer": 0}])j" << "cy";
        QTest::newRow("ignoring none") << R"j("sockets": [{"id": "a", "type": "actor", "from": "[none, @bo, @bo]"}])j"
                                       << "bo";
        QTest::newRow("from props in play") << R"j("sockets": [{"id": "a", "type": "prop"}])j" << "cup";
        QTest::newRow("distinctly")
            << R"j("sockets": [{"id": "a", "type": "actor", "prefer": 0}, {"id": "b", "type": "actor", "prefer": 0}])j"
            << "bo, cy";
        QTest::newRow("or not")
            << R"j("distinct": false, "sockets": [{"id": "a", "type": "actor", "prefer": 0}, {"id": "b", "type": "actor", "prefer": 0}])j"
            << "ann, ann";
        QTest::newRow("from earlier sockets")
            << R"j("sockets": [{"id": "a", "type": "prop"}, {"id": "b", "type": "stage", "from": "[a.stage]"}])j"
            << "cup, yard";
        QTest::newRow("dropping a failed score")
            << R"j("sockets": [{"id": "a", "type": "actor", "from": "[@ed, @cy]", "prefer": "1 / candidate.rank"}])j"
            << "cy";
        QTest::newRow("within fixed traits")
            << R"j("sockets": [{"id": "a", "type": "actor"}], "requires": ["a.rank == 2"])j" << "cy";
        QTest::newRow("within the audience")
            << R"j("audience": "all_involved", "sockets": [{"id": "a", "type": "actor", "prefer": "candidate.rank"}])j"
            << "cy";
    }

    void socketsAreFilled() {
        QFETCH(QString, verb);
        QFETCH(QString, cast);
        QCOMPARE(outline(acting(verb)), "0 act(ann, " + cast + ")");
    }

    void distinctDoesNotCompareGivenSockets() {
        QCOMPARE(outline(acting(R"j("sockets": [{"id": "a", "type": "actor"}])j", ", a = @ann")), "0 act(ann, ann)");
    }

    void aRequirementIsGuardedByThoseBeforeIt() {
        const Story story = acting(
            R"j("sockets": [{"id": "a", "type": "actor"}], "requires": ["a.rank > 9", "subject.spying_on.rank > 0"])j");
        QCOMPARE(outline(story), "");
        QCOMPARE(failures(story), QStringList());
    }

    void aStockAudienceDecides_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("witnesses");
        const QString here = "ann, bo, cy, flo";
        const QString waits;
        QTest::newRow("anybody") << "di" << here;
        QTest::newRow("require_witness") << "di" << here;
        QTest::newRow("subject_only") << "bo" << waits;
        QTest::newRow("subject_and_object_only") << "bo" << waits;
        QTest::newRow("all_involved of the unconscious") << "ed" << waits;
        QTest::newRow("all_involved of a spy") << "flo" << waits;
        QTest::newRow("anybody_but_described of one here") << "bo" << waits;
        QTest::newRow("anybody_but_described of a spy") << "flo" << here;
        QTest::newRow("cheek_by_jowl") << "cy" << "ann, cy";
        QTest::newRow("everybody") << "bo" << "ann, bo, cy, di, flo";
        QTest::newRow("mental_state") << "bo" << "ann";
        QTest::newRow("under_the_hood") << "bo" << "ann";
    }

    void aStockAudienceDecides() {
        QFETCH(QString, object);
        const Story story = acting(
            QString(
                R"j("audience": "%1", "sockets": [{"id": "object", "type": "actor"}, {"id": "described", "type": "actor"}])j")
                .arg(QString(QTest::currentDataTag()).section(' ', 0, 0)),
            QString(", object = @%1, described = @%1").arg(object));
        QTEST(story.history().size() == 0 ? QString() : witnesses(story, 1), "witnesses");
    }

    void talkWaitsUntilThoseItIsAboutAreGone() {
        const QString world =
            R"j({"actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "hall"}],
            "opening": "queue @hit(subject = @bo, object = @cy) after 0; queue @go(subject = @%2) after 3; queue @go(subject = @%3) after 6",
            "verbs": [{"id": "hit", "sockets": [{"id": "object", "type": "actor"}], "effects": "queue @talk(subject = @ann, told = this)"},
                      {"id": "go", "effects": "subject.stage = @yard"}, {"id": "talk", "audience": "anybody_but_told_%1", "sockets": [{"id": "told", "type": "event"}]}]})j";
        QVERIFY(outline(played(world.arg("subject", "bo", "cy").toStdString())).contains("4 talk"));
        QVERIFY(outline(played(world.arg("object", "bo", "cy").toStdString())).contains("7 talk"));
        QVERIFY(outline(played(world.arg("pair", "cy", "bo").toStdString())).contains("7 talk"));
    }

    void aCustomAudienceDecides_data() {
        QTest::addColumn<QString>("audience");
        QTest::addColumn<QString>("witnesses");
        QTest::newRow("allowing the unconscious")
            << R"j("present": "[@ed]", "unconscious": true, "witnesses": "[@ed, @di]")j" << "ann, di";
        QTest::newRow("not counting those present as others")
            << R"j("present": "[@bo, @cy, @cup]", "others": "none")j" << "ann, bo, cy, flo";
        QTest::newRow("nor spies or sleepers") << R"j("present": "[@bo, @cy]", "others": "some")j" << "";
        QTest::newRow("by its when") << R"j("when": "now > 5")j" << "";
        QTest::newRow("unmet if present fails") << R"j("present": "[subject.spying_on.spying_on]")j" << "";
        QTest::newRow("with the subject alone if witnesses fails")
            << R"j("witnesses": "[@bo, subject.spying_on.spying_on]")j" << "ann";
    }

    void aCustomAudienceDecides() {
        QFETCH(QString, audience);
        const Story story = acting(R"j("audience": "own")j", "", ", " + audience);
        QTEST(story.history().size() == 0 ? QString() : witnesses(story, 1), "witnesses");
    }
};

const Suite suite("casting_test", Suite::of<CastingTest>);

} // namespace casting_test

#include "casting_test.moc"
