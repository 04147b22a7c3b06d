#include "core/editing/storyboards.h"
#include "core/planner/instances.h"
#include "core/planner/playthrough.h"
#include "core/planner/sketch_words.h"
#include "core/scenario/saved_game.h"
#include "core/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <sstream>

namespace storyboard_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// The key lies in the hall, and can be taken once. Only Bo can unlock the yard's chest, and anybody can smash it.
Json heist(const QString& beats = "", const QString& banned = "") {
    Json world = Json::parse(R"j({"props": [{"id": "key", "stage": "hall"}],
        "traits": [{"id": "ajar", "of": "world", "type": "flag"}], "goals": [{"id": "opened", "when": "world.ajar"}],
        "verbs": [
            {"id": "take", "sockets": [{"id": "item", "type": "prop"}], "at": "item.stage",
             "requires": "item.owner == none", "effects": "item.owner = subject; item.carried = true"},
            {"id": "unlock", "at": "@yard", "requires": ["subject == @bo", "@key.owner == subject"], "effects": "world.ajar = true"},
            {"id": "smash", "at": "@yard", "cost": 9, "effects": "world.ajar = true"},
            {"id": "loot", "at": "@yard", "requires": "world.ajar"},
            {"id": "greet", "sockets": [{"id": "object", "type": "actor"}], "audience": "all_involved"}]})j");
    world["storyboards"] =
        Json::parse(QString(R"j([{"id": "job", "beats": [%1], "banned": [%2]}])j").arg(beats, banned).toStdString());
    return world;
}

const QString boLoots = R"j({"events": [{"verb": "loot", "cast": {"subject": "bo"}}]})j";

/// A world's storyboard, completed at the lowest cost.
struct Board {
    explicit Board(const Json& json, std::size_t alternatives = 0)
        : world(played(json.dump(), 0).shared_world()), board(world->storyboards[{0}]),
          solution(solve(world, {board, true, alternatives})) {}

    /// "1 +take, 2 loot": each event with its beat, and whether the planner added it.
    [[nodiscard]] QString steps(std::size_t place = 0) const {
        QStringList all;
        for (const PlanStep& step : solution.completions.at(place).steps) {
            const std::string label = step.verb ? sketch_label(*world, step.verb, step.cast) : "goal";
            all << QString("%1 %2%3").arg(step.beat + 1).arg(step.placed ? "" : "+", QString::fromStdString(label));
        }
        return all.join("; ");
    }

    [[nodiscard]] Story story() const {
        return {world, 1, {}, to_direction(*world, board, solution.completions.at(0))};
    }

    std::shared_ptr<const World> world;
    Storyboard board;
    Solution solution;
};

QString labels(const World& world, const Instances& instances) {
    QStringList all;
    for (const Sketch& event : instances.events) {
        all << QString::fromStdString(sketch_label(world, event.verb, event.cast));
    }
    return all.join("; ");
}

QString instancesAt(Minute minute, const Json& json, const Direction& direction = {}) {
    const Story story = directed(json.dump(), direction, 0);
    return labels(story.world(), list_instances(story.afresh(), minute, open_sketches(story.world(), {}), 10));
}

} // namespace

class StoryboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFillsCastsAndInsertsWhatIsMissing() {
        const Board board(heist(R"j({"events": [{"verb": "greet", "cast": {"object": "bo"}}]}, )j" + boLoots));
        QCOMPARE(board.steps(),
                 "1 +Bo: take (key); 1 Ann: greet (Bo); 2 +Bo: depart for (yard); 2 +Bo: unlock; 2 Bo: loot");
        Story story = board.story();
        const Playthrough played = play_through(story);
        QVERIFY2(!played.broken, played.reason.c_str());
        QCOMPARE(played.pages.back(), story.history().size());
        QVERIFY(outline(story).endsWith("loot(bo)"));
    }

    void itGoesBackOverTheCastOfAnEarlierBeat() {
        const Board board(heist(R"j({"events": [{"verb": "take"}]}, {"events": [{"verb": "unlock"}]})j"));
        QCOMPARE(board.steps(), "1 Bo: take (key); 2 +Bo: depart for (yard); 2 Bo: unlock");
    }

    void itKeepsAllThatWasPlacedInItsOrder() {
        const QString greet = R"j({"verb": "greet", "cast": {"subject": "ann"}})j";
        const Board board(
            heist(QString(R"j({"events": [{"verb": "smash", "cast": {"subject": "bo"}}]}, {}, {"events": [%1, %1]})j")
                      .arg(greet)));
        Story story = board.story();
        QVERIFY(!play_through(story).broken);
        const QString events = outline(story);
        QVERIFY2(events.count("greet(ann, bo)") == 2 && events.indexOf("smash(bo)") < events.indexOf("greet"),
                 qPrintable(events));
    }

    void aBeatsGoalHoldsBeforeTheNextBegins() {
        const Board board(
            heist(R"j({"goal": "opened"}, {"events": [{"verb": "greet", "cast": {"subject": "ann"}}]})j"));
        Story story = board.story();
        QVERIFY(!play_through(story).broken);
        const QString events = outline(story);
        QVERIFY2(events.contains("unlock") && events.indexOf("unlock") < events.indexOf("greet"), qPrintable(events));
    }

    void alternativesDifferAndComeByCost() {
        const Board board(heist(boLoots), 3);
        QVERIFY(board.solution.completions.size() >= 2 && board.steps(0).contains("unlock") &&
                board.steps(1).contains("smash"));
        QVERIFY(std::ranges::is_sorted(board.solution.completions, {}, &Plotline::cost));
    }

    void aBannedEventIsNotAddedThoughItMayBePlaced() {
        const QString steps =
            Board(heist(boLoots, R"j({"verb": "unlock"}, {"verb": "smash", "cast": {"subject": "bo"}})j")).steps();
        QVERIFY2(steps.contains("+Ann: smash") && !steps.contains("unlock"), qPrintable(steps));
        QVERIFY(Board(heist(R"j({"events": [{"verb": "unlock"}]})j", R"j({"verb": "unlock"})j"))
                    .steps()
                    .endsWith("1 Bo: unlock"));
        QCOMPARE(Board(heist(boLoots, R"j({"verb": "arrive_at"})j")).solution.result, Solution::Result::no_plan);
    }

    void anImpossibleEventIsNamedWithItsCondition() {
        const Board board(
            heist(R"j({"events": [{"verb": "take", "cast": {"subject": "ann"}}]}, {"events": [{"verb": "unlock"}]})j"));
        QVERIFY2(
            board.solution.message.starts_with("There is no plan. “unlock” in beat 2 needs “@key.owner == subject”"),
            board.solution.message.c_str());
        QCOMPARE(board.solution.pointer.text(), "/storyboards/0/beats/1/events/0");
    }

    void anEmptyBoardIsCompleteAndAMistakeIsNamed() {
        QCOMPARE(Board(heist()).steps(), "");
        QCOMPARE(compiled(heist(R"j({"events": [{"verb": "take", "cast": {"iten": "key"}}]})j").dump())
                     .problems.at(0)
                     .full_message(),
                 "“take” has no socket called “iten”. Did you mean “item”?");
        QVERIFY(!compiled(heist(R"j({"events": [{"verb": "take", "cast": {"item": "bo"}}]})j").dump()).world);
    }

    void thoseWithAPartToPlayStayInTheWings() {
        Json world = heist(
            R"j({"events": [{"verb": "greet", "cast": {"subject": "ann"}}]}, {"events": [{"verb": "rest", "cast": {"subject": "ann"}}]},
                               {"events": [{"verb": "greet", "cast": {"subject": "ann"}}]})j");
        world["actors"] =
            Json::parse(R"j([{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall", "wanders": 100}])j");
        world["verbs"].push_back({{"id", "rest"}, {"duration", 5}});
        world["verbs"].push_back({{"id", "stroll"}, {"at", "@yard"}, {"urge", 1}});
        world["lexicons"] = Json::parse(R"j([{"id": "idling", "cosmetic": true, "verbs": {"stroll": 1}}])j");
        world["groups"] = Json::parse(R"j([{"id": "crowd", "members": ["bo"], "lexicon": "idling"}])j");
        Story story = Board(world).story();
        QVERIFY(!play_through(story).broken);
        QCOMPARE(outline(story), "0 greet(ann, bo), 1 rest(ann), 6 greet(ann, bo)");
    }

    void aSavedScenarioReplaysIdentically() {
        const Json world = heist(R"j({"goal": "opened"}, )j" + boLoots);
        Story story = Board(world).story();
        play_through(story);
        std::stringstream file;
        QVERIFY(write_scenario(*document(world.dump()), story,
                               [&](std::string_view piece) { return (file << piece).good(); }));
        const Scenario saved = to_scenario(read_without_history(file).value()).value();
        QVERIFY(saved.direction == story.direction());
        Story again(compile(*saved.world).world, saved.seed, saved.limits, saved.direction);
        again.play_until(saved.minutes);
        QCOMPARE(jsonLines(again), jsonLines(story));
    }

    void aBreakByAnActorsOwnReactionHasItsCulprit_data() {
        QTest::addColumn<QString>("role");
        QTest::addColumn<QString>("culprit");
        QTest::addColumn<QString>("blame");
        QTest::newRow("a plan") << R"j("options": [{"verb": "snatch", "urgent": true}])j" << "snatch"
                                << "That comes of p. 2";
        QTest::newRow("effects") << R"j("effects": "@key.owner = reactor")j" << "take"
                                 << "Ann’s own reaction, as “rival”, to p. 1";
    }

    void aBreakByAnActorsOwnReactionHasItsCulprit() {
        QFETCH(QString, role);
        QFETCH(QString, culprit);
        QFETCH(QString, blame);
        Json world = heist(R"j({"events": [{"verb": "unlock"}]})j", R"j({"verb": "snatch"})j");
        world["verbs"][0]["roles"] =
            Json::parse(QString(R"j([{"id": "rival", "when": "reactor == @ann", %1}])j").arg(role).toStdString());
        world["verbs"].push_back({{"id", "snatch"}, {"effects", "@key.owner = subject"}});
        const Board board(world);
        Story story = board.story();
        const Playthrough played = play_through(story);
        const QString said = QString::fromStdString(played.reason);
        QVERIFY2(said.startsWith("It broke at “Bo: unlock”.") && said.contains(blame), qPrintable(said));
        QCOMPARE(board.world->verbs[story.history()[played.culprit].verb].id, culprit.toStdString());
    }

    void aBrokenStoryboardIsPlannedAgainFromWhereItStands() {
        Json world = heist(R"j({"events": [{"verb": "greet", "cast": {"subject": "ann"}}]}, )j" + boLoots);
        world["verbs"][0]["roles"] =
            Json::parse(R"j([{"id": "rival", "when": "reactor == @ann", "effects": "@key.owner = reactor"}])j");
        const Board board(world);
        Story story = board.story();
        const Playthrough played = play_through(story);
        QVERIFY2(!played.broken, played.reason.c_str());
        QCOMPARE(played.recoveries.size(), 1);
        QVERIFY2(played.recoveries[0].ends_with("planned again: “Bo: smash”, “Bo: loot”."),
                 played.recoveries[0].c_str());
        QCOMPARE(outline(story).count("greet"), 1);
        QCOMPARE(played.pages.back(), story.history().size());

        // It replays, and goes on from a save, without the planner.
        Direction recorded = story.direction();
        recorded.replanner = {};
        for (Minute saved_at = 0; saved_at <= story.minutes(); ++saved_at) {
            Story again(board.world, 1, {}, recorded);
            again.play_until(std::max(saved_at, recorded.steering.recoveries[0].minute + 1));
            Story resumed = resume(read_saved_game(write_saved_game(again)).value(), board.world, {}).value();
            resumed.play_until(story.minutes());
            QCOMPARE(outline(resumed), outline(story));
        }
    }

    void aKeptCompletionIsUsedForAsLongAsItWorks() {
        Json json = heist(boLoots);
        const Board first(json, 1);
        apply_edit(json, keep_completion("/storyboards/0", {first.world, first.solution.completions.at(1)}));
        const auto solved = [&] {
            const auto world = played(json.dump(), 0).shared_world();
            return solve(world, {world->storyboards[{0}]});
        };
        QVERIFY(solved().is_kept);
        QCOMPARE(solved().completions[0].cost, first.solution.completions[1].cost);
        json["verbs"].erase(2);
        QVERIFY(!solved().is_kept);
        QCOMPARE(solved().completions[0].cost, first.solution.completions[0].cost);
    }

    void aReactionThatDoesWhatACueAsksCountsForIt() {
        Json world = heist(R"j({"events": [{"verb": "greet", "cast": {"subject": "ann"}}]},
                               {"events": [{"verb": "take", "cast": {"subject": "bo"}}]})j");
        world["verbs"][4]["roles"] = Json::parse(
            R"j([{"id": "eager", "when": "reactor == object", "options": [{"verb": "take", "urgent": true}]}])j");
        Story story = Board(world).story();
        QVERIFY(!play_through(story).broken);
        QCOMPARE(outline(story), "0 greet(ann, bo), 0 take(bo, key)");
    }

    void instancesAreThoseOfTheirMinute() {
        Json world = heist();
        QCOMPARE(instancesAt(0, world), "Ann: take (key); Bo: take (key); Ann: greet (Bo); Bo: greet (Ann)");
        QCOMPARE(instancesAt(0, world, {.interventions = {{0, "@bo.stage = @yard"}}}), "Ann: take (key); Bo: smash");
        world["opening"] = "@bo.target_stage = @yard";
        QCOMPARE(instancesAt(2, world), "Ann: take (key)");
        QCOMPARE(instancesAt(5, world), "Ann: take (key); Bo: smash");
    }

    void aLexiconOrAPartialCastNarrowsThem() {
        Json json = heist(R"j({"events": [{"verb": "greet", "cast": {"object": "bo"}}]})j");
        json["lexicons"] = Json::parse(R"j([{"id": "theft", "verbs": {"take": 1, "loot": 1}}])j");
        const Story story = played(json.dump(), 0);
        const World& world = story.world();
        QCOMPARE(labels(world, list_instances(story.afresh(), 0, open_sketches(world, {0}), 10)),
                 "Ann: take (key); Bo: take (key)");
        QCOMPARE(labels(world, list_instances(story.afresh(), 0, world.storyboards[{0}].beats[0].events, 10)),
                 "Ann: greet (Bo)");
    }

    void tooManyAreSampled() {
        Json json = heist();
        for (int place = 0; place < 30; ++place) {
            json["actors"].push_back({{"id", place == 0 ? "bo" : "a" + std::to_string(place)}, {"stage", "hall"}});
        }
        const Story story = played(json.dump(), 0);
        const std::vector greetings{open_sketches(story.world(), {}).back()};
        const Instances some = list_instances(story.afresh(), 0, greetings, 12);
        QVERIFY(some.sampled == std::vector{greetings[0].verb});
        std::set<ThingId> subjects;
        std::ranges::for_each(some.events, [&](const Sketch& event) { subjects.insert(event.cast[0].thing()); });
        QCOMPARE(subjects.size(), 12U);
        QCOMPARE(labels(story.world(), list_instances(story.afresh(), 0, greetings, 12)), labels(story.world(), some));
        const Instances all = list_instances(story.afresh(), 0, greetings, 1000);
        QVERIFY(all.sampled.empty() && all.events.size() == 870);
    }

    void stagingAnInstanceMakesItHappen() {
        const std::string world = R"j({"opening": "queue @nod(subject = @ann) after 0", "verbs": [{"id": "nod"},
            {"id": "recite", "sockets": [{"id": "told", "type": "event"}, {"id": "line", "type": "text", "from": "[\u0022'tis 'so\u0022]"},
                {"id": "share", "type": "number", "from": "[0 - 1 / 3]"}, {"id": "hearers", "type": "actor", "many": {"min": 1}}],
             "requires": "share * 3 == -1"}]})j";
        const Story story = played(world, 0);
        const Instances instances = list_instances(story.afresh(), 3, open_sketches(story.world(), {}), 10);
        QCOMPARE(instances.events.size(), 4U);
        for (const Sketch& event : instances.events) {
            const Story staged = directed(world, {.interventions = {{3, staging_script(story.world(), event)}}});
            QCOMPARE(staged.intervention_errors()[0], "");
            QCOMPARE(staged.history().size(), 2U);
            QVERIFY(staged.history()[2].minute == 3 &&
                    std::ranges::equal(staged.history().words(2, event.cast.size()), event.cast));
        }
    }
};

const Suite suite("storyboard_test", Suite::of<StoryboardTest>);

} // namespace storyboard_test

#include "storyboard_test.moc"
