#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace travel_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann, in the hall, from which a north and a south way lead to the tower, both three minutes long.
Story inCastle(const QString& opening, const QString& verbs = "") {
    return played(QString(R"j({"stages": [{"id": "hall", "exits": [{"to": "north", "minutes": 2}, {"to": "south"}]},
        {"id": "north", "exits": [{"to": "tower"}]}, {"id": "south", "exits": [{"to": "tower", "minutes": 2}]}, {"id": "tower", "x": 3, "y": 3}],
        "opening": "%1", "verbs": [%2]})j")
                      .arg(opening, verbs)
                      .toStdString(),
                  20);
}

} // namespace

class TravelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tiesGoToTheEarlierExit() {
        QCOMPARE(
            outline(inCastle("@ann.target_stage = @tower")),
            "1 depart_for(ann, north), 3 arrive_at(ann, north), 5 depart_for(ann, tower), 6 arrive_at(ann, tower)");
    }

    void theWayAvoidsClosedStagesAndImpassableExits() {
        for (const QString obstacle : {"@north.open = false", "passable(@north, @tower) = false"}) {
            QVERIFY(outline(inCastle("@hall.open = false; @ann.target_stage = @tower; " + obstacle))
                        .startsWith("1 depart_for(ann, south)"));
        }
    }

    void nobodySetsOutWhoStaysOrHasNoWay() {
        QCOMPARE(outline(inCastle(
                     "@ann.stays = true; @ann.target_stage = @tower; @bo.stage = @tower; @bo.target_stage = @hall")),
                 "");
    }

    void aScriptedJourneyTakesTheExitOrElseTheStraightLine() {
        QCOMPARE(outline(inCastle("queue @depart_for(subject = @ann, destination = @north); queue @depart_for(subject "
                                  "= @bo, destination = @tower)")),
                 "1 depart_for(ann, north), 1 depart_for(bo, tower), 3 arrive_at(ann, north), 6 arrive_at(bo, tower)");
    }

    void arrivalWaitsWhileTheDestinationIsClosed() {
        const Story story = inCastle(
            "@ann.target_stage = @south; queue @unbar(subject = @fate) after 7",
            R"j({"id": "depart_for", "effects": "destination.open = false"}, {"id": "unbar", "effects": "@south.open = true"})j");
        QCOMPARE(outline(story), "1 depart_for(ann, south), 7 unbar(fate), 7 arrive_at(ann, south)");
    }

    void theJourneyGoesOnEvenIfListedEffectsFail() {
        const Story story =
            inCastle("@ann.target_stage = @south", R"j({"id": "depart_for", "effects": "let x = 1 / 0"})j");
        QCOMPARE(outline(story), "1 depart_for(ann, south) failed, 2 arrive_at(ann, south)");
    }

    void aSpyWhoLeftArrivesWhateverHasChanged() {
        const Story story = inCastle("@bo.spying_on = @ann; @ann.target_stage = @south",
                                     R"j({"id": "depart_for", "effects": "@bo.spying_on = none"})j");
        QCOMPARE(witnesses(story, 2), "ann, bo");
    }

    void aJourneyIsEnabledByWhatSetItsGoal() {
        const Story story =
            inCastle("queue @send(subject = @bo)", R"j({"id": "send", "effects": "@ann.target_stage = @south"})j");
        QCOMPARE(causes(story, 2), "enabled 1");
        QCOMPARE(causes(story, 3), "reaction 2");
        QCOMPARE(texts(story).mid(1), QStringList({"Ann departs for south.", "Ann arrives at south."}));
    }

    void aPropGoesWithItsCarrierUntilItIsPutDown() {
        const Story story = played(
            R"j({"props": [{"id": "cup", "owner": "ann", "carried": true}, {"id": "hat", "owner": "ann", "carried": true}],
            "opening": ["@ann.stage = @yard", "@cup.carried = false", "@ann.stage = @hall", "say '{@cup.stage} {@hat.stage}'", "@hat.stage = @yard", "say '{@hat.carried}'"]})j");
        QCOMPARE(said(story), QStringList({"yard hall", "false"}));
    }
};

const Suite suite("travel_test", Suite::of<TravelTest>);

} // namespace travel_test

#include "travel_test.moc"
