#include "core/editing/storyboards.h"
#include "core/planner/playthrough.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace trial_search_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann and Bo in the hall, with some numbers and a status for verbs to change.
Json worldWith(const QString& goal, const QString& verbs, const QString& more = "{}") {
    Json json = Json::parse(R"j({"statuses": [{"id": "drunk"}],
        "traits": [{"id": "won", "of": "world", "type": "flag"}, {"id": "gold", "type": "number"},
                   {"id": "anger", "type": "bounded", "fades": 0.1}]})j");
    json["goals"] = {{{"id", "aim"}, {"when", goal.toStdString()}}};
    json["verbs"] = Json::parse(("[" + verbs + "]").toStdString());
    json.update(Json::parse(more.toStdString()));
    return json;
}

/// A world's first storyboard or else its first goal, planned and played.
struct Performance {
    Performance(std::shared_ptr<const World> given, PlanRequest request) : world(std::move(given)) {
        request.board = world->storyboards.empty() ? board_for(*world, {0}) : world->storyboards[{0}];
        solution = solve(world, request);
        if (!solution.completions.empty()) {
            story.emplace(world, request.seed, Limits(), to_direction(*world, request.board, solution.completions[0]));
            playthrough = play_through(*story);
        }
    }
    Performance(const Json& json, const PlanRequest& request)
        : Performance(played(json.dump(), 0).shared_world(), request) {}

    /// What the engine made of it, or else why there is no plan.
    [[nodiscard]] QString events() const {
        return story ? outline(*story) + QString::fromStdString(playthrough.reason) +
                           (playthrough.recoveries.empty() ? "" : " (recovered)")
                     : QString::fromStdString(solution.message);
    }

    std::shared_ptr<const World> world;
    Solution solution;
    std::optional<Story> story;
    Playthrough playthrough;
};

/// Only Ann saw the theft, and Bo, who is in the yard, accuses only if he knows of it.
Json rumour() {
    return worldWith("world.won", R"j({"id": "steal", "requires": "false"},
        {"id": "tell", "audience": "cheek_by_jowl", "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event"}]},
        {"id": "accuse", "requires": ["subject == @bo", "knows(subject, @theft)"], "effects": "world.won = true"})j",
                     R"j({"backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@ann"}}],
        "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "yard", "stays": true}],
        "storyboards": [{"id": "board", "beats": [{"goal": "aim"}]}]})j");
}

} // namespace

class TrialSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlanIsPlayed_data() {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("verbs");
        QTest::addColumn<QString>("events");
        const auto row = [](const char* name, const char* goal, const QString& verbs, const char* events) {
            QTest::newRow(name) << goal << verbs << events;
        };
        const QString earn = R"j({"id": "earn", "requires": "subject == @ann", "effects": "subject.gold += 1"})j";
        const auto win = [](const QString& requirement) {
            return QString(R"j(, {"id": "win", "requires": ["subject == @ann", "%1"], "effects": "world.won = true"})j")
                .arg(requirement);
        };
        row("a number in the goal", "@ann.gold > 1", earn, "0 earn(ann), 1 earn(ann)");
        row("a number in a requirement", "world.won", earn + win("subject.gold == 2"),
            "0 earn(ann), 1 earn(ann), 2 win(ann)");
        row("a number in effects", "world.won",
            earn + R"j(, {"id": "bet", "effects": "if subject.gold > 0 { world.won = true }"})j",
            "0 earn(ann), 1 bet(ann)");
        row("a number from another", "@bo.gold > 0",
            earn + R"j(, {"id": "copy", "requires": "subject == @bo", "effects": "subject.gold = @ann.gold"})j",
            "0 earn(ann), 1 copy(bo)");
        const QString fume = R"j({"id": "fume", "requires": "subject == @ann", "effects": "subject.anger += 0.5"})j";
        row("a number that fades", "world.won", fume + win("subject.anger > 0.48"),
            "0 fume(ann), 1 fume(ann), 2 win(ann)");
        row("waiting for it to", "world.won", fume + win("subject.anger < 0.4 and any(events(@fume))"),
            "0 fume(ann), 3 win(ann)");
        const QString drink =
            R"j({"id": "drink", "requires": "subject == @ann", "effects": "give @drunk(to = subject, minutes = 3)"})j";
        row("a status", "world.won", drink + win("has(subject, @drunk)"), "0 drink(ann), 1 win(ann)");
        row("a status that lapses", "world.won", drink + win("any(events(@drink)) and not has(subject, @drunk)"),
            "0 drink(ann), 3 win(ann)");
        row("witnessing", "world.won",
            R"j({"id": "sing", "requires": "subject == @bo"})j" + win("any(memories(subject, @sing))"),
            "0 sing(bo), 1 win(ann)");
        row("the history", "any(e in events(@sing) where e.subject == @bo)", R"j({"id": "sing"})j", "0 sing(bo)");
        row("the time", "world.won", earn + win("now > 3"), "4 win(ann)");
        row("try", "world.won",
            R"j({"id": "dare", "requires": "subject == @bo", "effects": "try { world.won = true }"})j", "0 dare(bo)");
        row("perform", "world.won", R"j({"id": "win", "cost": 9, "effects": "world.won = true"},
            {"id": "order", "requires": "subject == @ann", "effects": "perform @win(subject = @bo)"})j",
            "0 order(ann), 0 win(bo)");
        row("several", "world.won", R"j({"id": "rally", "requires": "subject == @ann", "effects": "world.won = true",
            "sockets": [{"id": "crowd", "type": "actor", "many": {"min": 1}}]})j",
            "0 rally(ann, Bo)");
    }

    void aPlanIsPlayed() {
        QFETCH(QString, goal);
        QFETCH(QString, verbs);
        QFETCH(QString, events);
        const Performance best(worldWith(goal, verbs), {.board = {}, .optimal = true});
        QCOMPARE(best.events(), events);
        QVERIFY(best.solution.left_out.empty());
        const Performance quick(worldWith(goal, verbs), {});
        QVERIFY2(quick.story && !quick.playthrough.broken && quick.playthrough.recoveries.empty(),
                 qPrintable(quick.events()));
    }

    void aFarNumberIsMadeFor() {
        const Performance far(worldWith("@ann.gold >= 40", R"j({"id": "spend", "effects": "subject.gold -= 1"},
            {"id": "pass", "effects": "subject.gold -= 1; @bo.gold += 1"}, {"id": "earn", "effects": "subject.gold += 1"})j"),
                              {.board = {}, .most_states = 500});
        QCOMPARE(far.events().count("earn(ann)"), 40);
    }

    void whatNothingRaisesHasNoPlan() {
        const Performance none(worldWith("@ann.gold > 0", R"j({"id": "spend", "effects": "subject.gold -= 1"})j"), {});
        QCOMPARE(none.events(), "There is no plan. “@ann.gold > 0” can never hold.");
        const Performance few(
            worldWith("@ann.gold > 2",
                      R"j({"id": "earn", "requires": "subject.gold < 2", "effects": "subject.gold += 1"})j"),
            {});
        QCOMPARE(few.solution.result, Solution::Result::no_plan);
    }

    void anEventIsToldOf() {
        const Performance told(rumour(), {});
        QVERIFY2(told.events().endsWith("2 arrive_at(ann, yard), 3 tell(ann, bo, 1), 3 accuse(bo)"),
                 qPrintable(told.events()));
        QCOMPARE(told.world->verbs[told.story->history()[told.playthrough.pages.at(1)].verb].id, "tell");
    }

    void whereOnlyCuesWillDoNothingIsToldOf() {
        const Performance untold(rumour(), {.board = {}, .only_cues = true});
        QCOMPARE(untold.solution.result, Solution::Result::no_plan);
        QCOMPARE(describe(*untold.world, untold.solution.left_out.at(0)),
                 "“tell” is left out: its “told” holds an event.");
    }

    void suchACompletionCanBeKept() {
        Json json = rumour();
        const Performance first(json, {});
        apply_edit(json, keep_completion("/storyboards/0", {first.world, first.solution.completions.at(0)}));
        const Performance again(json, {});
        QVERIFY(again.solution.is_kept);
        QCOMPARE(again.events(), first.events());
    }

    void thereAreAlternatives() {
        const Performance ways(worldWith("@ann.gold > 1", R"j({"id": "earn", "effects": "subject.gold += 1"},
            {"id": "rob", "cost": 5, "effects": "subject.gold += 2"})j"),
                               {.board = {}, .alternatives = 1});
        QCOMPARE(ways.solution.completions.size(), 2U);
        QCOMPARE(ways.solution.completions[0].cost, 2);
        QCOMPARE(ways.solution.completions[1].cost, 5);
    }

    void aPlanThatPlaysThroughIsPreferred() {
        const Performance safe(
            worldWith("world.won and @ann.stage == @yard", R"j({"id": "earn", "effects": "subject.gold += 1"},
            {"id": "cheat", "effects": "world.won = true", "roles": [{"id": "caught", "when": "true", "effects": "world.won = false"}]},
            {"id": "buy", "requires": "subject.gold > 0", "cost": 5, "effects": "world.won = true"})j"),
            {});
        QVERIFY2(safe.events().contains("buy") && safe.playthrough.recoveries.empty(), qPrintable(safe.events()));
    }

    void aRecoveryFollowsNumbersToo() {
        const Performance robbed(
            worldWith("world.won", R"j({"id": "earn", "requires": "subject == @ann", "effects": "subject.gold += 1"},
            {"id": "rob", "urge": 1, "requires": ["subject == @bo", "@ann.gold > 0", "not any(events(@rob))"], "effects": "@ann.gold -= 1"},
            {"id": "win", "requires": "subject.gold > 0", "effects": "world.won = true"})j"),
            {.board = {}, .optimal = true});
        QVERIFY2(robbed.events().endsWith("win(ann) (recovered)"), qPrintable(robbed.events()));
    }

    void idaLearnsOfTheKegAndInforms() {
        Json json = Json::parse(contents(sourcePath("resources/examples/harbour.world.json")).toStdString());
        const Performance evening(compile(json).world, {});
        QVERIFY2(evening.story && !evening.playthrough.broken && evening.playthrough.recoveries.empty(),
                 qPrintable(evening.events()));
        QVERIFY2(evening.events().contains("inform(ida, dunstan"), qPrintable(evening.events()));
        apply_edit(json, keep_completion("/storyboards/0", {evening.world, evening.solution.completions.at(0)}));
        const Performance again(compile(json).world, {});
        QVERIFY(again.solution.is_kept && !again.playthrough.broken);
    }
};

const Suite suite("trial_search_test", Suite::of<TrialSearchTest>);

} // namespace trial_search_test

#include "trial_search_test.moc"
