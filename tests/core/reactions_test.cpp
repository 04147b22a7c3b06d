#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace reactions_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class ReactionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whoeverIsBothObjectAndSubjectReactsLastAndOnce() {
        const Story story = played(
            R"j({"opening": "queue @pinch(subject = @ann, object = @ann)", "verbs": [{"id": "pinch", "sockets": [{"id": "object", "type": "actor"}],
            "roles": [{"id": "r", "effects": "say '{reactor}'"}, {"id": "f", "fate": true, "effects": "say '{reactor} {knows(reactor, this)}'"}]}]})j");
        QCOMPARE(said(story), QStringList({"Fate false", "Bo", "Ann"}));
    }

    void theObjectReactsOnlyIfAWitnessAndStillAwake() {
        const QString world = R"j({"opening": "queue @hex(subject = @ann, object = @bo)",
            "verbs": [{"id": "hex", %1, "sockets": [{"id": "object", "type": "actor"}], "roles": [{"id": "r", "effects": "say '{reactor}'"}]}]})j";
        QCOMPARE(said(played(world.arg(R"j("audience": "mental_state")j").toStdString())), QStringList("Ann"));
        QCOMPARE(said(played(world.arg(R"j("effects": "object.conscious = false")j").toStdString())),
                 QStringList("Ann"));
    }

    void aRoleThatContinuesLeadsOnToTheNextThatFits() {
        const Story story = played(
            R"j({"opening": "queue @hum(subject = @ann)", "verbs": [{"id": "hum", "audience": "mental_state", "roles": [
            {"id": "a", "continues": true, "effects": "say 'a'"}, {"id": "b", "when": "false", "effects": "say 'b'"},
            {"id": "c", "effects": "say 'c'"}, {"id": "d", "effects": "say 'd'"}]}]})j");
        QCOMPARE(said(story), QStringList({"a", "c"}));
    }

    void aScriptFindsItsLineageAndWhatIsRecent() {
        const Story story =
            played(R"j({"opening": "queue @hum(subject = @ann); queue @nod(subject = @bo)", "verbs": [{"id": "nod"},
            {"id": "hum", "effects": "say '{lineage(this)}/{lineage(this, @nod)}/{recent(2)}'; queue @hum(subject = @ann)"}]})j",
                   4);
        QCOMPARE(said(story), QStringList({"//1", "1//1, 2, 3", "1, 3//3, 4"}));
    }

    void optionsAreWeighedEvenIfTheRolesEffectsFail() {
        const Story story =
            played(R"j({"opening": "queue @wave(subject = @ann)", "verbs": [{"id": "nod", "text": "{subject.stays}"},
            {"id": "wave", "roles": [{"id": "r", "when": "reactor == @bo", "effects": "reactor.stays = true; let x = 1 / 0", "options": [{"verb": "nod"}]}]}]})j");
        QCOMPARE(texts(story).last(), "false");
    }

    void doingNothingDoesNotHijack() {
        const Story story = played(
            R"j({"opening": "queue @trip(subject = @ann)", "verbs": [{"id": "laugh"}, {"id": "trip", "hijackable": true,
            "roles": [{"id": "r", "options": [{"when": "reactor == @bo"}, {"verb": "laugh"}]}]}]})j");
        QCOMPARE(outline(story), "1 trip(ann), 2 laugh(ann)");
    }

    void anOptionWithNoWordIsDroppedAndLaterWordsSeeEarlierOnes() {
        const Story story = played(R"j({"opening": "queue @wave(subject = @ann)", "verbs": [
            {"id": "send", "sockets": [{"id": "object", "type": "actor"}, {"id": "place", "type": "stage"}]},
            {"id": "wave", "roles": [{"id": "r", "when": "reactor == @bo", "options": [
                {"verb": "send", "with": {"object": "subject.spying_on"}, "inclination": 9},
                {"verb": "send", "with": {"object": {"from": "[]"}}, "inclination": 8},
                {"verb": "send", "with": {"place": {"from": "stages", "prefer": "if candidate == chosen.object.stage then 0 else 1"}, "object": "reactor"}}]}]}]})j");
        QCOMPARE(outline(story), "1 wave(ann), 2 send(bo, bo, yard)");
    }

    void inAnOptionsUnlessTheSubjectIsTheEventsAndTheChosenSubjectTheReactor() {
        const Story story = played(R"j({"opening": "queue @wave(subject = @ann)", "verbs": [{"id": "nod"},
            {"id": "wave", "roles": [{"id": "r", "options": [{"verb": "nod", "unless": "chosen.subject == subject"}]}]}]})j");
        QCOMPARE(outline(story), "1 wave(ann), 2 nod(bo)");
    }

    void hearsayBelongsToTheToldEventAndItsWritesToTheTelling() {
        const Story story = played(
            R"j({"actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "yard"}],
            "opening": "queue @sin(subject = @cy); queue @pray(subject = @ann)", "verbs": [
            {"id": "sin", "effects": "queue @tell(subject = @bo, told = this)",
             "roles": [{"id": "r", "when": "hearsay", "effects": "say '{reactor}: {here}; {witnesses}; {telling.page}'; reactor.stays = true"}]},
            {"id": "tell", "sockets": [{"id": "told", "type": "event"}]}, {"id": "pray", "requires": ["subject.stays"]}]})j");
        QCOMPARE(said(story), QStringList({"ann: cy; cy; 2", "bo: cy; cy; 2"}));
        QCOMPARE(causes(story, 3), "enabled 2");
    }

    void aFailedEventIsLearnedButNotReactedTo() {
        const Story story = played(
            R"j({"opening": "queue @sin(subject = @ann) after 0; queue @tell(subject = @ann); queue @muse(subject = @bo) after 3", "verbs": [
            {"id": "sin", "audience": "mental_state", "effects": "let x = 1 / 0", "roles": [{"id": "r", "effects": "say 'Oh'"}]},
            {"id": "tell", "sockets": [{"id": "told", "type": "event"}]}, {"id": "muse", "text": "{count(memories(subject, @sin))}"}]})j");
        QCOMPARE(texts(story).last(), "1");
        QCOMPARE(said(story), QStringList());
    }

    void aSocketThatDoesNotTellIsStillACause() {
        const Story story = played(
            R"j({"opening": "queue @sin(subject = @ann) after 0; queue @hint(subject = @ann); queue @muse(subject = @bo) after 3", "verbs": [
            {"id": "sin", "audience": "mental_state"}, {"id": "hint", "sockets": [{"id": "told", "type": "event", "tells": false}]},
            {"id": "muse", "text": "{count(memories(subject, @sin))}"}]})j");
        QCOMPARE(causes(story, 2), "about 1");
        QCOMPARE(texts(story).last(), "0");
    }

    void enabledCausesAreTheFactsRead_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("causes");
        QTest::newRow("by page") << "@bo.rich and @ann.rich" << "enabled 1, enabled 2";
        QTest::newRow("or stops early") << "@bo.rich or @ann.rich" << "enabled 2";
        QTest::newRow("any stops early") << "any(a in actors where a.rich)" << "enabled 1";
        QTest::newRow("inside a rule") << "well_off(@bo)" << "enabled 2";
        QTest::newRow("a mutual relation is one fact") << "wed(@bo, @ann)" << "enabled 1";
        QTest::newRow("a carried prop") << "@ring.stage == @hall" << "enabled 2";
        QTest::newRow("here reads none") << "count(here) == 2" << "";
        QTest::newRow("nor does the engine write any") << "@hall.owner == @bo and @bo.occupied_until > 0" << "";
    }

    void enabledCausesAreTheFactsRead() {
        QFETCH(QString, condition);
        const Story story = played(
            QString(
                R"j({"traits": [{"id": "rich", "type": "flag"}], "relations": [{"id": "wed", "type": "flag", "mutual": true}],
            "rules": [{"id": "well_off", "parameters": [{"id": "who", "type": "actor"}], "value": "who.rich"}],
            "props": [{"id": "ring", "owner": "ann", "carried": true}],
            "opening": "for a in actors { queue @earn(subject = a) }; queue @test(subject = @ann) after 3",
            "verbs": [{"id": "earn", "effects": "subject.rich = true; wed(@ann, @bo) = true; @ring.owner = subject"}, {"id": "test", "requires": ["%1"]}]})j")
                .arg(condition)
                .toStdString());
        QCOMPARE(story.history().size(), 3U);
        QTEST(causes(story, 3), "causes");
    }
};

const Suite suite("reactions_test", Suite::of<ReactionsTest>);

} // namespace reactions_test

#include "reactions_test.moc"
