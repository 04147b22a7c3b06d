#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace turns_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class TurnsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anActorMadeActiveBeforeTheirPlaceTakesThatTurn() {
        const Story story =
            played(R"j({"actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall", "active": false}],
            "opening": "queue @call(subject = @ann) after 0; queue @come(subject = @bo) after 0",
            "verbs": [{"id": "call", "effects": "@bo.active = true"}, {"id": "come"}]})j");
        QCOMPARE(outline(story), "0 call(ann), 0 come(bo)");
    }

    void aPhasesOrderSkipsFateAndNoneAndMayRepeat() {
        const Story story = played(R"j({"phases": [{"id": "day", "order": "[@bo, @fate, none, @bo]"}],
            "opening": "queue @cry(subject = @ann) urgent", "verbs": [{"id": "cry"}, {"id": "nod", "urge": 1, "duration": 0}]})j",
                                   1);
        QCOMPARE(outline(story), "0 nod(bo), 0 nod(bo)");
    }

    void actionsAreCountedOnceAndRoundedDown() {
        const Story story = played(R"j({"traits": [{"id": "vim", "type": "number", "default": 2.9}],
            "phases": [{"id": "day", "order": "[@ann]", "actions": "subject.vim"}],
            "verbs": [{"id": "dig", "urge": 1, "duration": 5, "effects": "subject.vim += 9"}]})j",
                                   3);
        QCOMPARE(outline(story), "0 dig(ann), 0 dig(ann)");
    }

    void aTurnStopsWhenItsActorIsNoLongerAwake() {
        const Story story = played(R"j({"phases": [{"id": "day", "actions": 3}],
            "verbs": [{"id": "faint", "urge": 1, "effects": "subject.conscious = false"}]})j");
        QCOMPARE(outline(story), "0 faint(ann), 0 faint(bo)");
    }

    void plansBehindTheFirstToPassAreNotTested() {
        const Story story =
            played(R"j({"opening": "queue @a(subject = @ann) after 0; queue @b(subject = @ann) after 0 unless now == 0",
            "verbs": [{"id": "a"}, {"id": "b"}]})j");
        QCOMPARE(outline(story), "0 a(ann), 1 b(ann)");
    }

    void theUrgentRoundIgnoresBeingOccupiedAndTestsOnlyUrgentPlans() {
        const Story story = played(R"j({"actors": [{"id": "ann", "stage": "hall", "occupied_until": 3}],
            "opening": "queue @a(subject = @ann) after 0 unless now == 0; queue @b(subject = @ann) urgent", "verbs": [{"id": "a"}, {"id": "b"}]})j");
        QCOMPARE(outline(story), "0 b(ann), 3 a(ann)");
    }

    void anUrgeStartsEachInstantVerbOnceATurn() {
        const Story story = played(
            R"j({"actors": [{"id": "ann", "stage": "hall"}], "verbs": [{"id": "blink", "urge": 1, "instant": true}]})j",
            2);
        QCOMPARE(outline(story), "0 blink(ann), 1 blink(ann)");
    }

    void anInstantVerbOccupiesNobody() {
        const Story story = played(
            R"j({"opening": "queue @poke(subject = @ann, object = @bo) after 0; queue @jump(subject = @bo) after 0",
            "verbs": [{"id": "poke", "instant": true, "duration": 5, "occupies_object": true, "sockets": [{"id": "object", "type": "actor"}]}, {"id": "jump"}]})j");
        QCOMPARE(outline(story), "0 poke(ann, bo), 0 jump(bo)");
    }

    void theLexiconIsThatOfTheFirstGroupWithOneAndComesAfterUrges() {
        const Story story = played(
            R"j({"groups": [{"id": "folk", "members": ["ann"]}, {"id": "choir", "members": ["ann"], "lexicon": "songs"},
                                                    {"id": "team", "members": ["ann", "bo"], "lexicon": "games"}],
            "lexicons": [{"id": "songs", "verbs": {"hum": 1}}, {"id": "games", "verbs": {"kick": 1, "hum": 0}}],
            "verbs": [{"id": "hum"}, {"id": "kick"}, {"id": "yawn", "urge": "1 - now"}]})j",
            2);
        QCOMPARE(outline(story), "0 yawn(ann), 0 yawn(bo), 1 hum(ann), 1 kick(bo)");
    }

    void aFailedOccurrenceUsesUpOnce() {
        const Story story = played(
            R"j({"verbs": [{"id": "quake", "occurs": {"once": true}, "requires": ["now > 1"], "effects": "let x = 1 / 0"}]})j");
        QCOMPARE(outline(story), "2 quake(fate) failed");
    }

    void failedEffectsUndoPlansTheirIdsLinesAndTheEnding() {
        const Story story = played(R"j({"opening": "queue @slip(subject = @ann) after 0 repeat 1",
            "verbs": [{"id": "slip", "duration": 3, "effects": "queue @nod(subject = @bo); say 'Oh'; end_story; let x = 1 / 0"},
                      {"id": "nod", "urge": "if subject == @ann then 1 else 0", "duration": 99}]})j");
        QCOMPARE(outline(story), "0 slip(ann) failed, 3 nod(ann)");
        QCOMPARE(story.history()[2].id, 2U);
        QCOMPARE(said(story), QStringList());
    }

    void timesAreRoundedUp() {
        const Story story = played(
            R"j({"opening": "queue @a(subject = @ann) after 1.2 within 1.5 repeat 1", "verbs": [{"id": "a"}]})j");
        QCOMPARE(outline(story), "2 a(ann)");
    }

    void unlessKeepsItsNamesButSeesTheWorldAsItIs() {
        const Story story = played(
            R"j({"opening": "for a in actors { queue @nod(subject = a) after 2 unless a.stays }; @bo.stays = true", "verbs": [{"id": "nod"}]})j");
        QCOMPARE(outline(story), "2 nod(ann)");
    }

    void givingQueueNoneIsAFailure() {
        const Story story =
            played(R"j({"opening": "queue @nod(subject = @ann.spying_on)", "verbs": [{"id": "nod"}]})j");
        QCOMPARE(outline(story), "");
        QCOMPARE(failures(story).size(), 1);
    }

    void anEndingInTheOpeningLetsMinuteZeroRunAndTheFirstNameWins() {
        const Story story = played(
            R"j({"opening": "end_story; end_story 'first'", "verbs": [{"id": "bow", "urge": 1, "effects": "end_story 'second'"}]})j");
        QCOMPARE(outline(story), "0 bow(ann), 0 bow(bo)");
        QCOMPARE(story.state().ending_name, "first");
        QCOMPARE(story.minutes(), 1);
    }

    void phasesRepeatDayAfterDay() {
        const Story story =
            played(R"j({"phases": [{"id": "noon", "minutes": 2, "on_start": "say '{phase} {day} at {now}'"},
                                                    {"id": "dusk", "on_end": "say 'end at {now}'"}]})j",
                   4);
        QCOMPARE(said(story), QStringList({"noon 1 at 0", "end at 2", "noon 2 at 3"}));
    }

    void traitsFadeBeforeAPhaseEndsAndFatesDoToo() {
        const Story story =
            played(R"j({"traits": [{"id": "ire", "type": "bounded", "fades": 0.5}], "opening": "@fate.ire = 0.5",
            "phases": [{"id": "day", "on_end": "say '{@fate.ire}'"}]})j",
                   2);
        QCOMPARE(said(story), QStringList({"0.25", "0.125"}));
    }

    void textReadsTheWorldBeforeTheEffectsAndDefaultsToTheNames() {
        const Story story = played(R"j({"traits": [{"id": "coins", "type": "number"}],
            "opening": "queue @earn(subject = @ann); queue @greet(subject = @fate, object = @bo) after 2",
            "verbs": [{"id": "earn", "text": "{subject.coins}", "effects": "subject.coins += 1"}, {"id": "greet", "sockets": [{"id": "object", "type": "actor"}]}]})j");
        QCOMPARE(texts(story), QStringList({"0", "Fate greet Bo"}));
    }
};

const Suite suite("turns_test", Suite::of<TurnsTest>);

} // namespace turns_test

#include "turns_test.moc"
