#include "core/engine/engine.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace stuck_plans_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

std::string oneOf(const std::vector<std::string>& texts) { return *rc::gen::elementOf(texts); }

std::string condition() {
    return oneOf({"world.bell", "not world.bell", "subject.mood > 0", "object.mood > 0.5", "likes(subject, object) > 0",
                  "is_ready(object)", "now > 70", "chance(1)", "1 / object.mood > 2", "object.stage == @yard",
                  "any(a in actors where a.mood > 0.5)", "belief(subject, object, @mood) > 0", "false"});
}

/// Plans that wait for all sorts of things, and a Fate who now and then changes one.
Json waitingWorld() {
    Json world = Json::parse(R"j({
        "traits": [{"id": "bell", "of": "world", "type": "flag"}, {"id": "mood", "of": "actor", "type": "number", "visible": true}],
        "relations": [{"id": "likes", "from": "actor", "to": "actor", "type": "number"}],
        "rules": [{"id": "is_ready", "parameters": [{"id": "who", "type": "actor"}], "value": "who.mood > 0 and world.bell"}],
        "audiences": [{"id": "apart", "absent": "[object]"}, {"id": "in_the_mood", "present": "[object]", "when": "object.mood > 0"}],
        "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "yard"}]})j");
    std::string opening;
    for (int verb = 0; verb < 3; ++verb) {
        Json& made = world["verbs"].emplace_back(Json{
            {"id", fmt::format("act{}", verb)},
            {"sockets", Json::parse(R"([{"id": "object", "type": "actor"}])")},
            {"audience",
             oneOf({"cheek_by_jowl", "mental_state", "subject_and_object_only", "anybody", "apart", "in_the_mood"})},
            {"requires", Json::array({condition(), condition()})}});
        if (*rc::gen::inRange(0, 5) == 0) {
            made["abandon_if"] = condition();
        }
        if (*rc::gen::inRange(0, 5) == 0) {
            made["at"] = oneOf({"@hall", "object.stage"});
        }
        for (int plan = 0; plan < 5; ++plan) {
            opening += fmt::format("queue @act{}(subject = @{}{}) {}\n", verb, oneOf({"ann", "ann", "ann", "fate"}),
                                   oneOf({", object = @bo", ", object = @bo", ", object = @cy", ""}),
                                   oneOf({"", "", "", "after 90", "within 50", "unless world.bell", "repeat 2"}));
        }
    }
    for (int turn = 0; turn < 6; ++turn) {
        world["verbs"].push_back(
            {{"id", fmt::format("change{}", turn)},
             {"effects",
              oneOf({"world.bell = not world.bell", "@bo.mood += 0.4", "@ann.mood = 1", "@cy.mood = 1",
                     "likes(@ann, @bo) = 1", "@bo.stage = @yard", "@cy.stage = @hall", "@cy.stage = @nowhere",
                     "@bo.conscious = not @bo.conscious", "@bo.active = not @bo.active", "@ann.stage = @yard",
                     "@ann.stage = @nowhere", "@ann.stage = @hall", "@bo.spying_on = @ann"})}});
        opening += fmt::format("queue @change{}(subject = @fate) after {}\n", turn,
                               *rc::gen::resize(100, rc::gen::inRange(0, 150)));
    }
    world["opening"] = opening;
    return world;
}

QStringList outcome(const Json& world, Observer* observer) {
    Story story = played(world.dump(), 0);
    while (!story.is_over() && story.minutes() < 160) {
        story.play_minute(observer);
    }
    QStringList lines = jsonLines(story);
    for (const auto& [script, failure] : story.state().failures) {
        lines << QString("%1 failed %2 times").arg(script.index).arg(failure.count);
    }
    return lines << QString::number(story.state().plans.size());
}

class TestCounter : public Observer {
public:
    [[nodiscard]] bool wants_near_misses() const override { return false; }
    void plan_tested(const Plan& /*plan*/, std::span<const Value> /*cast*/, Verdict /*verdict*/) override { ++tests; }

    int tests = 0;
};

} // namespace

class StuckPlansTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStuckPlanIsNotTestedAgainUntilItsFactChanges() {
        Story story = played(R"j({"traits": [{"id": "bell", "of": "world", "type": "flag"}],
            "verbs": [{"id": "pounce", "requires": ["world.bell"]}, {"id": "ring", "effects": "world.bell = true"}],
            "opening": "for n in [1, 2, 3, 4] { queue @pounce(subject = @bo) }; queue @ring(subject = @ann) after 50"})j",
                             0);
        TestCounter counter;
        while (story.minutes() < 51) {
            story.play_minute(&counter);
        }
        QCOMPARE(outline(story), "50 ring(ann), 50 pounce(bo)");
        QCOMPARE(counter.tests, 51 + 1);
    }

    void settingPlansAsideNeverChangesTheStory() {
        QVERIFY(rc::check([] {
            for (int round = 0; round < 5; ++round) {
                const Json world = waitingWorld();
                Observer ofEveryPlan;
                RC_ASSERT(outcome(world, nullptr) == outcome(world, &ofEveryPlan));
            }
        }));
    }
};

const Suite suite("stuck_plans_test", Suite::of<StuckPlansTest>);

} // namespace stuck_plans_test

#include "stuck_plans_test.moc"
