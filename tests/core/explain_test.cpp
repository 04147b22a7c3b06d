#include "core/explain/stepper.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QRandomGenerator>
#include <QTest>

namespace explain_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

bool always() { return true; }

/// Gossip, memories, travel, fading and luck: all that going back has to put right.
constexpr std::string_view busyWorld = R"json({
    "traits": [{"id": "anger", "type": "bounded", "fades": 0.1}],
    "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "yard"}, {"id": "di", "stage": "yard"}],
    "verbs": [
        {"id": "jeer", "urge": 1, "sockets": [{"id": "object", "type": "actor"}], "audience": "cheek_by_jowl", "effects": "object.anger += random() / 2; say 'Ha!'",
         "roles": [{"id": "ally", "when": "hearsay or reactor == object", "options": [
             {"verb": "jeer", "with": {"object": "subject"}, "within": 9, "inclination": "reactor.anger - random()", "unless": "reactor.anger < 0.05"}, {}]}]},
        {"id": "tell", "urge": 2, "text": "{subject} has {count(memories(subject))} memories.", "audience": "cheek_by_jowl",
         "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event", "from": "memories(subject, @jeer)"}]},
        {"id": "roam", "urge": 0.5, "requires": ["chance(60)"], "effects": "subject.target_stage = pick(stages)"},
        {"id": "thunder", "occurs": {"chance": 5, "once": true}}]})json";

QString account(const Snapshot& snapshot) {
    QString text = QString("%1.%2 %3 %4 %5")
                       .arg(snapshot.minute())
                       .arg(snapshot.step)
                       .arg(snapshot.happened.pages)
                       .arg(snapshot.happened.hearings)
                       .arg(snapshot.plan_count);
    for (const Note& note : snapshot.notes) {
        text += QString::fromStdString("\n" + note.title + note.aside + note.grounds.reason);
    }
    for (const Figure& figure : snapshot.scene.figures) {
        text += QString::fromStdString("\n" + snapshot.world->things[figure.stage].id + figure.status);
    }
    return text;
}

/// Why Ann's plan to `act`, queued with `rest` after its subject, does not go ahead in minute 0.
QString reasonFor(const QString& verb, const QString& rest) {
    const QString world = QString(R"json({
        "traits": [{"id": "anger", "type": "bounded", "default": 0.1}, {"id": "is_guard", "type": "flag"}, {"id": "drunk", "type": "flag", "default": true}],
        "relations": [{"id": "fondness", "type": "bounded"}],
        "rules": [{"id": "furious", "parameters": [{"id": "who", "type": "actor"}], "value": "who.anger >= 0.9"}],
        "actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "hall"},
                   {"id": "cy", "name": "Cy", "stage": "hall"}, {"id": "di", "name": "Di", "stage": "yard"}],
        "phases": [{"id": "noon"}, {"id": "dusk"}],
        "opening": "%1", "verbs": [{"id": "act", %2}]})json")
                              .arg("queue @act(subject = @ann" + rest, verb);
    Stepper stepper(played(world.toStdString(), 0).shared_world(), 1, {});
    for (int turn = 0; turn < 3; ++turn) {
        stepper.finish_turn();
    }
    return QString::fromStdString(stepper.snapshot()->notes.back().grounds.reason);
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVerdictIsInTheStorysWords_data() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("reason");
        const QString object = R"("sockets": [{"id": "object", "type": "actor"}])";
        const auto requiring = [&](const char* name, const QString& condition, const QString& reason) {
            QTest::newRow(name) << object + QString(R"(, "requires": ["%1"])").arg(condition)
                                << ", object = @bo) after 0" << reason;
        };
        requiring("number", "subject.anger > 0.2", "Ann’s anger is 0.10, which is not above 0.20");
        requiring("relation", "fondness(object, subject) < -0.5",
                  "Bo’s fondness for Ann is 0, which is not below −0.50");
        requiring("flag", "object.is_guard", "Bo is not guard");
        requiring("not", "not object.drunk", "Bo is drunk");
        requiring("and", "object.drunk and subject.stage == @yard", "Ann is at hall, not at yard");
        requiring("or", "object == @cy or now >= 3", "the object is Bo, not Cy, and the minute is 0, which is below 3");
        requiring("rule", "furious(object)", "Bo’s anger is 0.10, which is below 0.90");
        requiring("any", "not any(a in here where a != subject)", "Bo fits “a != subject”");
        requiring("memories", "any(memories(subject, @act))", "Ann knows of no “act”");
        requiring("luck", "object.drunk and chance(0)", "luck decided “chance(0)”");
        requiring("failure", "subject.spying_on.drunk",
                  "the script failed: “subject.spying_on” is none, which has no “drunk”");
        QTest::newRow("not due") << object << ") after 7" << "not due until minute 7";
        QTest::newRow("unless") << object << ") unless @cy.drunk" << "Cy is drunk";
        QTest::newRow("phase") << R"("phases": ["dusk"])" << ") after 0" << "it can happen only in dusk";
        QTest::newRow("absent") << object + R"(, "audience": "all_involved")" << ", object = @di) after 0"
                                << "Di is not with Ann";
        QTest::newRow("not alone") << object + R"(, "audience": "subject_and_object_only")" << ", object = @bo) after 0"
                                   << "Ann is not alone with Bo";
        QTest::newRow("no candidate") << R"("sockets": [{"id": "gift", "type": "prop"}])" << ") after 0"
                                      << "there is nothing to be the gift";
    }

    void aVerdictIsInTheStorysWords() {
        QFETCH(QString, verb);
        QFETCH(QString, rest);
        QTEST(reasonFor(verb, rest), "reason");
    }

    void anInspectionGivesTheOptionsOfTheMinuteInWhichThePlanWasMade() {
        Stepper stepper(
            played(R"json({"opening": "queue @mock(subject = @ann) after 0", "verbs": [{"id": "laugh"}, {"id": "scowl"},
            {"id": "mock", "roles": [{"id": "butt", "when": "reactor == @bo", "options": [
                {"verb": "laugh", "when": "now > 0"}, {"inclination": -1}, {"verb": "scowl", "inclination": 2, "after": 5}]}]}]})json",
                   0)
                .shared_world(),
            1, {});
        stepper.go_to_minute(9, always);
        const Inspection found = *stepper.inspect(2);
        QCOMPARE(found.role, "butt");
        QCOMPARE(found.choices.size(), 3U);
        QVERIFY(found.choices[0].chosen && found.choices[0].label == "Scowl" && found.choices[0].score == 2);
        QCOMPARE(found.choices[1].label, "Do nothing");
        QCOMPARE(found.choices[2].obstacle, "the minute is 0, which is not above 0");
    }

    void goingBackShowsWhatGoingForwardShowed() {
        Stepper stepper(played(busyWorld, 0).shared_world(), 3, {});
        QStringList forward;
        for (int step = 0; step < 400; ++step) {
            forward << account(*stepper.snapshot());
            stepper.step();
        }
        for (const QString& expected : std::views::reverse(forward)) {
            stepper.step_back();
            QCOMPARE(account(*stepper.snapshot()), expected);
        }
    }

    void noWanderingAboutChangesTheStory() {
        const auto world = played(busyWorld, 0).shared_world();
        for (const std::uint64_t seed : {1, 2, 3}) {
            // Long enough for several checkpoints.
            const QStringList plain = jsonLines(played(busyWorld, 1200, seed));
            QRandomGenerator random(seed);
            Stepper stepper(world, seed, {});
            for (int move = 0; move < 25; ++move) {
                stepper.go_to_minute(random.bounded(1100), always);
                stepper.next_event(always);
                stepper.step_back();
                QVERIFY(stepper.inspect(stepper.snapshot()->happened.pages / 2 + 1));
            }
            stepper.go_to_minute(1199, always);
            QCOMPARE(jsonLines(*stepper.recording().at_end()), plain);
        }
    }

    void aCancelledMoveLeavesTheRunWhereItWas() {
        Stepper stepper(played(busyWorld, 0).shared_world(), 1, {});
        stepper.go_to_minute(5, always);
        const QString before = account(*stepper.snapshot());
        stepper.recording().story().cancel_when(always);
        stepper.finish_minute();
        QVERIFY(!stepper.snapshot());
        stepper.recording().story().cancel_when(nullptr);
        QCOMPARE(account(*stepper.snapshot()), before);
        stepper.go_to_minute(29, always);
        QCOMPARE(jsonLines(*stepper.recording().at_end()), jsonLines(played(busyWorld, 30)));
    }

    void aLimitInAnyPartOfTheMinuteLeavesASnapshotToShow() {
        for (
            const char* const json :
            {R"json({"opening": "for a in actors { queue @depart_for(subject = a) }"})json",
             R"json({"phases": [{"id": "day", "on_end": "for a in actors { queue @depart_for(subject = a) }"}]})json",
             R"json({"actors": [{"id": "a", "stage": "hall", "target_stage": "yard"}, {"id": "b", "stage": "hall", "target_stage": "yard"}]})json"}) {
            Stepper stepper(played(json, 0).shared_world(), 1, {.plans = 1});
            stepper.go_to_minute(5, always);
            const std::optional<Snapshot> snapshot = stepper.snapshot();
            QVERIFY(snapshot && snapshot->is_last() && snapshot->stop->limit == "plans");
        }
    }
};

const Suite suite("explain_test", Suite::of<ExplainTest>);

} // namespace explain_test

#include "explain_test.moc"
