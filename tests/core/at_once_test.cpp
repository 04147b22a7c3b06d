#include "core/editing/renaming.h"
#include "core/editing/review.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <nlohmann/json.hpp>

#include <QTest>
#include <QThread>

namespace at_once_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class AtOnceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void performGoesDepthFirstAfterTheReactions() {
        const Story story = played(R"j({"opening": "queue @a(subject = @ann)", "verbs": [
            {"id": "a", "effects": "perform @b(subject = @ann); perform @d(subject = @bo)", "roles": [{"id": "r", "when": "reactor == @bo", "effects": "say '{count(history)}'"}]},
            {"id": "b", "effects": "perform @c(subject = @bo)"}, {"id": "c"}, {"id": "d"}]})j");
        QCOMPARE(outline(story), "1 a(ann), 1 b(ann), 1 c(bo), 1 d(bo)");
        QCOMPARE(said(story), QStringList("1"));
        QCOMPARE(causes(story, 3), "reaction 2");
    }

    void performTakesTheTestsOfAPlanAndNeverWaits() {
        const Story story = played(
            R"j({"opening": "@bo.conscious = false; perform @a(subject = @ann); perform @b(subject = @bo); perform @b(subject = @ann)",
            "verbs": [{"id": "a", "requires": "now > 0"}, {"id": "b"}]})j");
        QCOMPARE(outline(story), "0 b(ann)");
    }

    void anEndlessChainOfPerformsMeetsTheLimit() {
        const Story story = played(
            R"j({"opening": "perform @a(subject = @ann)", "verbs": [{"id": "a", "effects": "perform @a(subject = subject)"}]})j");
        QCOMPARE(story.stop().value_or(Stop()).limit, "minute_events");
    }

    void stopKeepsWhatCameBeforeIt() {
        QCOMPARE(said(played(R"j({"opening": "say 'a'; for x in actors { say '{x}'; stop }; say 'b'"})j")),
                 QStringList({"a", "Ann"}));
    }

    void failUndoesAndNamesTheOutcomeWithoutBeingAMistake() {
        const Story story =
            played(R"j({"opening": "queue @hex(subject = @ann); queue @look(subject = @bo) after 3", "verbs": [
            {"id": "hex", "effects": "subject.stays = true; say 'zap'; fail 'fizzled'", "roles": [{"id": "r", "effects": "say 'seen'"}]},
            {"id": "look", "text": "{first(history).outcome} {@ann.stays}"}]})j");
        QCOMPARE(texts(story).last(), "fizzled false");
        QVERIFY(jsonLines(story)[0].contains("fizzled"));
        QCOMPARE(said(story) + failures(story), QStringList());
    }

    void tryLetsOnePartFailAlone() {
        const Story story = played(
            R"j({"opening": ["let n = 1", "@bo.stays = true", "try { n = 2; @ann.stays = true; say 'x'; end_story; fail }",
            "try { say 'y'; let z = 1 / 0 }", "try { n += 10 }", "say '{n} {@ann.stays} {@bo.stays}'"]})j");
        QCOMPARE(said(story), QStringList("11 false true"));
        QCOMPARE(failures(story).size(), 1);
        QVERIFY(!story.is_over());
    }

    void endStoryNowLeavesOutTheRestOfTheMinute() {
        const QString world = R"j({"opening": "queue @a(subject = @ann); queue @b(subject = @bo)",
            "verbs": [{"id": "a", "effects": "end_story %1 'over'", "roles": [{"id": "r", "effects": "say 'seen'"}]}, {"id": "b"}]})j";
        const Story story = played(world.arg("now").toStdString());
        QCOMPARE(outline(story), "1 a(ann)");
        QCOMPARE(said(story), QStringList());
        QCOMPARE(story.state().ending_name, "over");
        QCOMPARE(outline(played(world.arg("").toStdString())), "1 a(ann), 1 b(bo)");
    }

    void anAuthorsOwnNamesHideTheNewerWords() {
        const Story story = played(R"j({"rules": [{"id": "cap", "value": "7"}, {"id": "exit", "value": "8"}],
            "opening": "let stop = 1; stop += 1; let fail = 2; fail = 3; let reader = 4; let now = 'late'; say '{stop}{fail}{reader}{cap()}{exit()}'; end_story now"})j");
        QCOMPARE(said(story), QStringList("23478"));
        QCOMPARE(story.state().ending_name, "late");
    }

    void onlyTheChosenOptionsEffectsRun() {
        const Story story = played(
            R"j({"opening": "queue @wave(subject = @ann)", "verbs": [{"id": "nod", "sockets": [{"id": "object", "type": "actor"}]},
            {"id": "wave", "roles": [{"id": "r", "when": "reactor == @bo", "options": [{"effects": "say 'no'"},
            {"verb": "nod", "with": {"object": "subject"}, "inclination": 1, "effects": "say '{chosen.object}'"}]}]}]})j");
        QCOMPARE(said(story), QStringList("Ann"));
    }

    void occupiesHoldsTheActorsInItsSockets() {
        const Story story =
            played(R"j({"opening": "queue @tie(subject = @ann, victim = @bo); queue @run(subject = @bo)",
            "verbs": [{"id": "tie", "duration": 4, "occupies": ["victim"], "sockets": [{"id": "victim", "type": "actor"}]}, {"id": "run"}]})j");
        QCOMPARE(outline(story), "1 tie(ann, bo), 5 run(bo)");
    }

    void aSharedRoleComesAfterAVerbsOwn() {
        const Story story =
            played(R"j({"opening": "queue @a(subject = @ann, object = @bo); queue @b(subject = @ann, object = @bo)",
            "roles": [{"id": "target", "when": "reactor == object", "effects": "say 'shared {this.verb}'"}],
            "verbs": [{"id": "a", "sockets": [{"id": "object", "type": "actor"}], "shared_roles": ["target"]},
            {"id": "b", "sockets": [{"id": "object", "type": "actor"}], "shared_roles": ["target"], "roles": [{"id": "own", "when": "reactor == object", "effects": "say 'own'"}]}]})j");
        QCOMPARE(said(story), QStringList({"shared a", "own"}));
    }

    void aSharedRoleThatDoesNotFitIsTheVerbsError() {
        const Compiled world = compiled(
            R"j({"roles": [{"id": "target", "when": "reactor == object"}], "verbs": [{"id": "a", "shared_roles": ["target"]}]})j");
        QCOMPARE(world.problems.size(), 1);
        QCOMPARE(world.problems[0].pointer.text(), "/verbs/0/shared_roles/0");
    }

    void aRenameReachesSharedRolesAndVariants() {
        const auto json = document(R"j({"roles": [{"id": "r", "when": "reactor == @ann", "options": [{"verb": "c"}]}],
            "verbs": [{"id": "a", "urge": 1, "text": ["x", "{@ann}"], "shared_roles": ["r"]}, {"id": "b", "urge": 1, "shared_roles": ["r"]}, {"id": "c"}]})j");
        const Review reviewed = review(json);
        QVERIFY(reviewed.problems.empty());
        QStringList written;
        for (const Operation& operation : rename(*json, reviewed, {{"/actors/0", "anna"}, {"/roles/0", "s"}})) {
            written << QString::fromStdString(operation.value);
        }
        written.sort();
        QCOMPARE(written.join('|'), "ann|anna|r|reactor == @anna|s|s|s|{@anna}");
    }

    void idleIsTheWeightOfDoingNothing() {
        const Page events = played(R"j({"idle": 3, "verbs": [{"id": "hum", "urge": 1}]})j", 1000).history().size();
        QVERIFY2(events > 420 && events < 580, qPrintable(QString::number(events)));
    }

    void anExitsConditionBarsTravelAndScripts() {
        const QString world = R"j({"traits": [{"id": "locked", "of": "world", "type": "flag", "default": %1}],
            "stages": [{"id": "hall", "exits": [{"to": "vault", "name": "north", "when": "not world.locked"}, {"to": "yard", "minutes": 2}]},
                       {"id": "yard", "exits": [{"to": "vault"}]}, {"id": "vault"}],
            "opening": "@ann.target_stage = @vault; say '{exit(@hall, \"north\")}: {route(@hall, @vault)}; {count(route(@vault, @hall))}'"})j";
        QCOMPARE(said(played(world.arg("false").toStdString())), QStringList("vault: vault; 0"));
        const Story locked = played(world.arg("true").toStdString());
        QCOMPARE(said(locked), QStringList("none: yard, vault; 0"));
        QVERIFY(outline(locked).startsWith("1 depart_for(ann, yard)"));
    }

    void anExitThatAsksForItsOwnRouteMeetsALimit() {
        Stop stop;
        const std::unique_ptr<QThread> game(QThread::create([&] {
            const Story story = played(
                R"j({"stages": [{"id": "hall", "exits": [{"to": "yard", "when": "any(route(@hall, @yard))"}]}, {"id": "yard"}],
                "opening": "@ann.target_stage = @yard"})j");
            stop = story.stop().value_or(Stop());
        }));
        game->setStackSize(2U << 20U);
        game->start();
        game->wait();
        QCOMPARE(stop.limit, "nesting");
    }

    void exitsThatEachAskForTheNextRouteGoDeep() {
        Json world =
            Json::parse(R"j({"actors": [{"id": "ann", "stage": "s0"}], "opening": "@ann.target_stage = @s1"})j");
        constexpr int asking = 200;
        const auto stage = [](int place) { return "s" + std::to_string(place); };
        for (int place = 0; place <= asking; ++place) {
            const std::string when = "any(route(@" + stage(place + 1) + ", @" + stage(place + 2) + "))";
            const Json exit = {{"to", stage(place + 1)}, {"when", place < asking ? when : "true"}};
            world["stages"].push_back({{"id", stage(place)}, {"exits", Json::array({exit})}});
        }
        world["stages"].push_back({{"id", stage(asking + 1)}});
        QCOMPARE(outline(played(world.dump())).count("arrive_at(ann, s1)"), 1);
    }

    void aVerbsStageIsATravelGoalForPlansAndUrges() {
        QCOMPARE(
            outline(played(R"j({"opening": "queue @dig(subject = @ann)", "verbs": [{"id": "dig", "at": "@yard"}]})j")),
            "2 depart_for(ann, yard), 4 arrive_at(ann, yard), 5 dig(ann)");
        QCOMPARE(
            outline(played(
                R"j({"verbs": [{"id": "dig", "at": "@yard", "urge": "if subject == @bo then 1 else 0", "duration": 50}]})j")),
            "1 depart_for(bo, yard), 3 arrive_at(bo, yard), 4 dig(bo)");
    }

    void aWandererStrollsWhenThereIsNowhereToBe() {
        QCOMPARE(
            outline(played(
                R"j({"actors": [{"id": "ann", "stage": "hall", "wanders": 100}, {"id": "bo", "stage": "hall", "wanders": 100, "stays": true}]})j",
                6)),
            "1 depart_for(ann, yard), 3 arrive_at(ann, yard), 5 depart_for(ann, hall)");
    }

    void variantsOfATextAreDrawnWithoutTouchingTheStory() {
        const QString world =
            R"j({"verbs": [{"id": "hum", "urge": "random()", "text": %1}, {"id": "hop", "urge": 0.5, "text": "z"}]})j";
        const Story story =
            played(world.arg(R"j(["a {now}", "{cap('b')} {join(actors, ', ', ' and ')}"])j").toStdString(), 20);
        QCOMPARE(outline(story), outline(played(world.arg(R"j("a")j").toStdString(), 20)));
        QVERIFY(texts(story).contains("B Ann and Bo"));
        QVERIFY(!texts(story).filter("a 1").isEmpty());
    }
};

const Suite suite("at_once_test", Suite::of<AtOnceTest>);

} // namespace at_once_test

#include "at_once_test.moc"
