#include "app/files/storyFiles.h"
#include "core/explain/stepper.h"
#include "core/explain/tracker.h"
#include "core/explain/why_not.h"
#include "core/rehearsal/rehearsal.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <rapidcheck.h>

#include <QTest>

namespace why_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

bool always() { return true; }

/// The obstacles that keep Bo from "nod", each as "kind: text".
QStringList obstacles(std::string_view world, Minute minute, bool whole_run = false) {
    const Story story = played(world, 0);
    const auto nod = static_cast<std::uint32_t>(std::ranges::find(story.world().verbs, "nod", &Verb::id) -
                                                story.world().verbs.begin());
    QStringList all;
    for (const WhyNot answer = why_not(story, {ThingId{2}, VerbId{nod}, minute, whole_run}).value_or(WhyNot());
         const Obstacle& obstacle : answer.obstacles) {
        all << QString::fromStdString(std::string(name_of(obstacle.kind)) + ": " + obstacle.text);
    }
    return all;
}

Snapshot snapshotOf(Stepper& stepper) { return stepper.snapshot().value_or(Snapshot()); }

/// One of every way to move about in a run, or to look into it.
void fidget(Stepper& stepper, int way, int amount) {
    const Story& story = stepper.recording().story();
    switch (way) {
    case 0: stepper.step(); break;
    case 1: stepper.step_back(); break;
    case 2: stepper.finish_turn(); break;
    case 3: stepper.next_event(always); break;
    case 4: stepper.go_to_minute(amount, always); break;
    case 5: stepper.go_to_page(amount); break;
    case 6: stepper.inspect(amount); break;
    case 7:
        stepper.set_watches(std::array<std::string, 2>{"random() + count(memories(@mara, @insult))", "1 / 0"});
        break;
    case 8:
        stepper.set_breakpoints(
            {{Breakpoint::Kind::condition, "chance(50) and any(memories(@ida))"}, {Breakpoint::Kind::actor, "mara"}});
        break;
    default: why_not(story, {{}, VerbId{static_cast<std::uint32_t>(amount) % story.world().verbs.size()}, 20, true});
    }
    stepper.snapshot();
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anInclinationOpensDownToEachValueAndWhatChangedIt() {
        const char* const world = R"j({"traits": [{"id": "anger", "type": "number"}],
            "rules": [{"id": "rage", "parameters": [{"id": "who", "type": "actor"}], "value": "who.anger * 2"}],
            "opening": "queue @poke(subject = @ann)", "verbs": [{"id": "nod"}, {"id": "poke", "effects": "@bo.anger = 3", "roles": [
            {"id": "self", "when": "reactor == subject"},
            {"id": "other", "options": [{"verb": "nod", "inclination": "rage(reactor) + sum(a in actors where a != reactor by a.anger) + random()"}, {}]}]}]})j";
        Stepper stepper(compiled(world).world, 1, {});
        stepper.go_to_minute(5, always);
        const Inspection found = stepper.inspect(2).value_or(Inspection());
        QCOMPARE(found.role_reasons.size(), 1);
        QStringList facts;
        for (const Working& working : found.choices[0].workings | std::views::filter(&Working::is_fact)) {
            facts << QString("%1 %2 p%3").arg(working.label.c_str(), working.value.c_str()).arg(working.changed_by);
        }
        QCOMPARE(facts, QStringList({"Bo’s anger 3 p1", "Ann’s anger 0 p0"}));
        const Working& luck = found.choices[0].workings.back();
        QCOMPARE(luck.label, "random()");
        QVERIFY(std::abs(6 + std::stod(luck.value) - found.choices[0].score.value_or(0)) < 0.006);
    }

    void whyNotNamesTheFirstThingInTheWay_data() {
        QTest::addColumn<QString>("wave");
        QTest::addColumn<QString>("nod");
        QTest::addColumn<int>("minute");
        QTest::addColumn<QString>("answer");
        const QString role = R"j(, "roles": [{"id": "r", "options": [{"verb": "nod"%1}%2]}])j";
        QTest::newRow("nothing") << "" << "" << 3
                                 << "never offered: It was never offered to Bo. Nothing in the world leads to it.";
        QTest::newRow("unaware")
            << role.arg("", "") + R"j(, "audience": "mental_state")j" << "" << 1
            << "unaware: A reaction to “wave” can lead to it, but Bo did not witness p. 1: Bo was at hall.";
        QTest::newRow("role") << R"j(, "roles": [{"id": "r", "when": "reactor.stays", "options": [{"verb": "nod"}]}])j"
                              << "" << 3
                              << "role not taken: Bo did not react to p. 1 as r: it is not so that Bo stays.";
        QTest::newRow("earlier role")
            << R"j(, "roles": [{"id": "q"}, {"id": "r", "options": [{"verb": "nod"}]}])j" << "" << 3
            << "role not taken: Bo reacted to p. 1 as q, which comes before the role “r” that leads to it.";
        QTest::newRow("option") << role.arg(R"j(, "when": "now > 4")j", "") << "" << 3
                                << "option closed: Bo, reacting to p. 1 as r, did not have that option: the minute is "
                                   "1, which is not above 4.";
        QTest::newRow("lost")
            << role.arg(R"j(, "inclination": 0.25)j", R"j(, {"inclination": 1})j") << "" << 3
            << "lost: Bo, reacting to p. 1 as r, chose to do nothing instead: 1 against 0.25, so it lost by 0.75.";
        QTest::newRow("clause") << role.arg("", "") << R"j(, "requires": ["true", "now > 7"])j" << 3
                                << "waiting: Bo’s plan to nod waits: the minute is 3, which is not above 7.";
        QTest::newRow("expired") << role.arg(R"j(, "within": 2)j", "") << R"j(, "audience": "subject_only")j" << 8
                                 << "expired: Bo’s plan to nod expired after minute 3. To the last, Bo is not alone.";
        QTest::newRow("busy") << role.arg("", "") + R"j(, "effects": "@bo.occupied_until = 6")j" << "" << 3
                              << "put off: Bo’s plan to nod had no turn: Bo was busy until 6.";
        QTest::newRow("script") << R"j(, "effects": "if now > 5 { queue @nod(subject = @bo) }")j" << "" << 3
                                << "not planned: The effects of “wave” can plan it, but did not for Bo.";
        QTest::newRow("urge") << "" << R"j(, "urge": "subject.priority - 1")j" << 3
                              << "no urge: Bo had no urge to: it came to −1 (0 for Bo’s priority; −1 for a start).";
        QTest::newRow("cannot") << "" << R"j(, "urge": 1, "requires": "now > 7")j" << 3
                                << "cannot: Bo could not nod: the minute is 3, which is not above 7.";
        QTest::newRow("over") << R"j(, "effects": "end_story")j" << "" << 3
                              << "story over: The story was over in minute 1.";
    }

    void whyNotNamesTheFirstThingInTheWay() {
        QFETCH(QString, wave);
        QFETCH(QString, nod);
        QFETCH(int, minute);
        QFETCH(QString, answer);
        const QString world =
            R"j({"opening": "queue @wave(subject = @ann)", "verbs": [{"id": "wave"%1}, {"id": "nod"%2}]})j";
        QCOMPARE(obstacles(world.arg(wave, nod).toStdString(), minute).first(), answer);
    }

    void whatWasNeverOfferedIsTracedToWhyItsSourceDidNotHappen() {
        const QStringList all = obstacles(
            R"j({"opening": "queue @wave(subject = @ann)", "verbs": [{"id": "wave", "requires": "subject.stays", "effects": "queue @bow(subject = @ann)"},
            {"id": "bow", "roles": [{"id": "r", "options": [{"verb": "nod"}]}]}, {"id": "nod"}]})j",
            9, true);
        QCOMPARE(all.size(), 3);
        QCOMPARE(all[0], "never offered: It was never offered to Bo. It comes from “bow”, which has not happened.");
        QCOMPARE(all[2], "waiting: Why not “wave”? Ann’s plan to wave waits: it is not so that Ann stays.");
    }

    void ofThoseWhoMissedARoleTheNearestIsNamed() {
        const QStringList all = obstacles(
            R"j({"opening": "queue @wave(subject = @ann) repeat 9", "verbs": [{"id": "wave", "roles": [{"id": "r", "when": "reactor == @bo and reactor.stays", "options": [{"verb": "bow"}]}]},
            {"id": "bow", "roles": [{"id": "r", "options": [{"verb": "nod"}]}]}, {"id": "nod"}]})j",
            9, true);
        QCOMPARE(all[1], "role not taken: Why not “bow”? Bo did not react to p. 1 as r: it is not so that Bo stays.");
    }

    void aTrackLeadsToTheEventsThatChangedIt() {
        Story story = played(
            R"j({"traits": [{"id": "heat", "type": "number", "fades": 0.5}], "opening": "queue @run(subject = @ann)",
            "verbs": [{"id": "run", "effects": "subject.heat += 8"}]})j",
            0);
        const Snippets watches = compile_snippets(
            story.shared_world(), std::array<std::string, 2>{"@ann.heat", "@ann.haet"}, Snippets::Kind::value);
        Tracker tracker(std::move(story), watches);
        tracker.advance(3);
        QStringList points;
        for (const Track::Point& point : tracker.tracks()[0].points) {
            points << QString("%1 p%2").arg(point.value.number()).arg(point.page);
        }
        QCOMPARE(points.join(", "), "0 p0, 8 p1, 4 p0");
        QVERIFY(QString::fromStdString(tracker.tracks()[1].error).endsWith("Did you mean “heat”?"));
    }

    void aBreakpointStopsTheStoryAtItsStep_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("what");
        QTest::addColumn<QList<int>>("minutes");
        QTest::newRow("verb") << 0 << "trip" << QList{5};
        QTest::newRow("actor") << 1 << "ann" << QList{2, 3};
        QTest::newRow("condition") << 2 << "@ann.stays" << QList{2};
        QTest::newRow("time") << 2 << "now mod 4 == 3" << QList{3, 7};
        QTest::newRow("failure") << 3 << "" << QList{5};
    }

    void aBreakpointStopsTheStoryAtItsStep() {
        QFETCH(int, kind);
        QFETCH(QString, what);
        QFETCH(QList<int>, minutes);
        Stepper stepper(
            compiled(R"j({"opening": "queue @sit(subject = @ann) after 2 repeat 1; queue @trip(subject = @bo) after 5",
            "verbs": [{"id": "sit", "effects": "subject.stays = true"}, {"id": "trip", "effects": "let x = 1 / 0"}]})j")
                .world,
            1, {});
        stepper.set_breakpoints({{static_cast<Breakpoint::Kind>(kind), what.toStdString()}});
        QList<int> stops;
        for (stepper.advance(Stepper::Pace::flat_out, always, 9); snapshotOf(stepper).minute() < 9;
             stepper.advance(Stepper::Pace::flat_out, always, 9)) {
            const Snapshot snapshot = snapshotOf(stepper);
            QVERIFY(snapshot.outline->breaks.contains(snapshot.step));
            stops << snapshot.minute();
        }
        QCOMPARE(stops, minutes);
    }

    void aWatchHasItsValueAtTheStep() {
        Stepper stepper(
            compiled(
                R"j({"opening": "queue @sit(subject = @ann)", "verbs": [{"id": "sit", "effects": "subject.stays = true"}]})j")
                .world,
            1, {});
        stepper.set_watches(std::array<std::string, 2>{"@ann.stays", "@ann.spying_on.stays"});
        stepper.next_event(always);
        QCOMPARE(snapshotOf(stepper).watched[0].value, "yes");
        QVERIFY(!snapshotOf(stepper).watched[1].error.empty());
        stepper.step_back();
        QCOMPARE(snapshotOf(stepper).watched[0].value, "no");
    }

    void goingBackAndOnAndWatchingNeverChangeTheHistory() {
        const auto world = compile(**loadWorld(sourcePath("resources/examples/harbour.world.json"))).world;
        QVERIFY(rc::check([&] {
            constexpr Minute minutes = 60;
            const auto seed = *rc::gen::inRange<std::uint64_t>(1, 100'000);
            const Rehearsal rehearsal{.world = world, .minutes = minutes, .played = *rc::gen::arbitrary<bool>()};
            Direction direction = direction_of(rehearsal, seed);
            Story unwatched = rehearsal.story(seed);
            if (!direction.played && *rc::gen::arbitrary<bool>()) {
                direction.interventions = {
                    {*rc::gen::inRange(0, minutes), "@tobin.anger = random(); queue @comfort(subject = @ida)"}};
                unwatched = Story(world, seed, {}, direction);
            }
            unwatched.play_until(minutes);

            Stepper stepper(world, seed, {}, direction);
            for (int move = 0; move < 12; ++move) {
                fidget(stepper, *rc::gen::resize(100, rc::gen::inRange(0, 10)),
                       *rc::gen::resize(100, rc::gen::inRange(0, minutes - 15)));
            }
            stepper.recording().seek(minutes);
            const Story& watched = stepper.recording().story();
            RC_ASSERT(jsonLines(watched) == jsonLines(unwatched));
            RC_ASSERT(failures(watched) == failures(unwatched));
        }));
    }
};

const Suite suite("why_test", Suite::of<WhyTest>);

} // namespace why_test

#include "why_test.moc"
