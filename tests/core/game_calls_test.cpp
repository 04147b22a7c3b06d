#include "core/embed/dramaturg.h"
#include "core/explain/origins.h"
#include "core/explain/stepper.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

// What the conformance cases leave out.
namespace game_calls_test {

using namespace dramaturg::game;
using dramaturg::testing::Suite;

namespace {

constexpr std::string_view market = R"j({"protagonist": "ann", "player_walks": false,
    "traits": [{"id": "gold", "type": "number"}, {"id": "heat", "of": "world", "type": "number", "fades": 0.5}],
    "props": [{"id": "cup", "owner": "bo", "carried": true}], "groups": [{"id": "guild"}],
    "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "spy", "stage": "hall", "spying_on": "ann"}],
    "rules": [{"id": "price", "from_game": true, "value": "1"}],
    "schemes": [{"id": "spree", "steps": [{"verb": "hum"}]}],
    "verbs": [{"id": "sell", "urge": "if subject == @bo then 1 else 0", "text": "{subject} asks {price()}.", "effects": "subject.gold += price()"},
              {"id": "hum", "playable": true}, {"id": "splurge", "playable": true, "requires": ["subject.gold > 0"]},
              {"id": "plot", "audience": "under_the_hood"}, {"id": "quit", "effects": "end_story 'gone'"},
              {"id": "toast", "sockets": [{"id": "party", "type": "actor", "many": {"min": 2}}]}]})j";

World load(std::string_view json = market) {
    std::istringstream file(dramaturg::testing::document(json)->dump());
    return World(file);
}

template <class Call> QString errorOf(Call call) {
    try {
        call();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

std::string scenarioOf(const Story& story) {
    std::ostringstream file;
    story.save(file);
    return file.str();
}

QString replayDifference(const Story& story) {
    return dramaturg::testing::replayDifference(scenarioOf(story), *dramaturg::testing::document(market));
}

Story reloaded(const Story& story) {
    std::stringstream file;
    story.save_game(file);
    return {load(), file};
}

QString ids(const Story& story) {
    QStringList all;
    for (const Question::Choice& choice : story.question().value_or(Question()).choices) {
        all << QString::fromStdString(choice.id);
    }
    return all.join(' ');
}

} // namespace

class GameCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRenamedDefinitionAnswersToItsFirstId() {
        Story story(load(R"j({"traits": [{"id": "coins", "first_id": "gold", "type": "number", "default": 3}],
            "verbs": [{"id": "hail", "first_id": "greet", "sockets": [{"id": "whom", "first_id": "object", "type": "actor"}]}]})j"),
                    1);
        QCOMPARE(story.read(story.fact("gold", "ann")).number(), 3);
        QCOMPARE(story.event(story.perform("greet", {{"subject", "ann"}, {"object", "bo"}}).page).verb, "hail");
    }

    void deedsBeforeTheFirstStepAreThoseAfterTheOpening() {
        const Story story(load(R"j({"opening": "@bo.active = false",
            "verbs": [{"id": "greet", "requires": ["@bo.active"]}, {"id": "pine", "requires": ["not @bo.active"]}]})j"),
                          1);
        const std::vector<Deed> deeds = story.deeds("ann");
        QCOMPARE(std::ranges::count(deeds, "greet", &Deed::verb), 0);
        QCOMPARE(std::ranges::count(deeds, "pine", &Deed::verb), 1);
    }

    void aGameIsAskedOnceAMomentAndNeverForThePast() {
        Story story(load(), 1, Story::Mode::played);
        int asked = 0;
        story.supply("price", [&](const auto& /*arguments*/) { return ++asked * 10; });
        for (int minute = 0; minute < 3; ++minute) {
            QVERIFY(story.step() == State::asking);
            story.choose("#wait");
        }
        QCOMPARE(asked, 3);
        QCOMPARE(story.read(story.fact("gold", "bo")).number(), 60);
        QCOMPARE(replayDifference(story), "");
    }

    void theStandInHoldsUntilTheGameAnswersAndItsLastAnswerAfter() {
        Story story(load(), 1);
        story.step();
        story.supply("price", [](const auto& /*arguments*/) { return 5; });
        story.step();
        story = reloaded(story);
        story.step();
        QCOMPARE(story.event(1).text + story.event(2).text + story.event(3).text, "bo asks 1.bo asks 5.bo asks 5.");
        QCOMPARE(replayDifference(story), "");
    }

    void aFunctionMayOnlyReadAndItsMistakeComesOutOfTheCall() {
        Story story(load(), 1);
        const Fact gold = story.fact("gold", "bo");
        story.supply("price", [&](const auto& /*arguments*/) { return story.read(gold).number() + 2; });
        story.step();
        story.supply("price", [](const auto& /*arguments*/) { return "dear"; });
        QCOMPARE(errorOf([&] { story.step(); }), "“price” holds a number, but is given \"dear\".");
        story.supply("price", [&](const auto& /*arguments*/) { return story.step().operator bool(); });
        QCOMPARE(errorOf([&] { story.step(); }), "A function that answers a rule may only read facts.");
        QCOMPARE(story.read(gold).number(), 6);
        QCOMPARE(story.minutes(), 3);
    }

    void aCallAtAQuestionChangesItsMenuAndIsReplayedThere() {
        Story story(load(), 1, Story::Mode::played);
        story.step();
        QCOMPARE(ids(story), "hum #wait #wait_for_news");
        story.set(story.fact("gold", "ann"), 3);
        QCOMPARE(story.perform("hum", {{"subject", "bo"}}).page, 1);
        story = reloaded(story);
        QCOMPARE(ids(story), "hum splurge #wait #wait_for_news");
        story.choose("splurge");
        QCOMPARE(story.event(2).verb, "splurge");
        QCOMPARE(replayDifference(story), "");
    }

    void theEditorExplainsWhatAGameDid() {
        Story story(load(), 1, Story::Mode::driven);
        story.step();
        const std::uint32_t page = story.perform("hum", {{"subject", "ann"}}, 1).page;
        QCOMPARE(story.event(page).causes, std::vector<std::uint32_t>{1});
        const dramaturg::Scenario scenario = dramaturg::testing::scenarioIn(scenarioOf(story));
        dramaturg::Stepper stepper(dramaturg::compile(*scenario.world).world, 1, {}, scenario.direction);
        stepper.go_to_minute(1, [] { return true; });
        const dramaturg::Snapshot shown = stepper.snapshot().value();
        QCOMPARE(describe_origin(*shown.world, shown.history, stepper.inspect(page).value()),
                 "The game called for it.");
        QCOMPARE(shown.outline->turns.at(1).summary, "hum");
    }

    void aSchemeIsPlannedAndAListIsCast() {
        Story story(load(), 1, Story::Mode::driven);
        QCOMPARE(story.perform("spree", {{"subject", "ann"}}).reason,
                 "“spree” is a scheme, which can only be planned.");
        QVERIFY(story.plan("spree", {{"subject", "ann"}}, 0, 0).accepted);
        QVERIFY(!story.perform("toast", {{"subject", "ann"}, {"party", std::vector<Value>{"bo"}}}));
        const Value both = std::vector<Value>{"bo", "spy"};
        QVERIFY(story.event(story.perform("toast", {{"subject", "ann"}, {"party", both}}).page).cast.at("party") ==
                both);
        story.set(story.fact("conscious", "bo"), false);
        QCOMPARE(story.perform("hum", {{"subject", "bo"}}).reason, "Bo is unconscious.");
        QVERIFY(story.deeds("bo").empty() && story.step() && story.step());
        QCOMPARE(story.event(story.pages()).verb, "hum");
    }

    void aViewerIsShownNoSpyAndNoHiddenEvent() {
        Story story(load(), 1, Story::Mode::driven);
        const std::uint32_t hum = story.perform("hum", {{"subject", "ann"}}).page;
        QCOMPARE(fmt::format("{}", fmt::join(story.event(hum).witnesses, " ")), "ann bo spy");
        QCOMPARE(fmt::format("{}", fmt::join(story.event(hum, "ann").value().witnesses, " ")), "ann bo");
        QVERIFY(!story.event(story.perform("plot", {{"subject", "ann"}}).page, "ann"));
        QCOMPARE(story.passages("ann").size(), 1);
    }

    void aWatchHearsOfFadingAndOfACarriedProp() {
        Story story(load(), 1, Story::Mode::driven);
        story.set(story.fact("heat"), 4);
        story.watch(story.fact("heat"));
        story.watch(story.fact("stage", "cup"));
        story.step();
        story.set(story.fact("stage", "bo"), "yard");
        const std::vector<Change> changes = story.changes();
        QCOMPARE(changes.size(), 2);
        QVERIFY(changes[0].before == 4 && changes[0].after == 2 && changes[1].of == "cup" &&
                changes[1].after == "yard");
        QVERIFY(errorOf([&] {
                    story.set(story.fact("member", "bo", "guild"), true);
                }).startsWith("The groups of this world are fixed"));
    }

    void aStepTellsAnEndFromALimit() {
        Story ended(load(), 1);
        QVERIFY(ended.perform("quit", {{"subject", "ann"}}).accepted);
        QVERIFY(ended.step() == State::ended && reloaded(ended).ending() == "gone");
        QCOMPARE(ended.perform("hum", {{"subject", "ann"}}).reason, "The story is over.");
        QCOMPARE(replayDifference(ended), "");
        Story stopped(load(), 1, Story::Mode::watched, {{"events", 1}});
        QVERIFY(stopped.step() && stopped.step() == State::stopped);
        QCOMPARE(errorOf([] { Story(load(), 1, Story::Mode::watched, {{"event", 1}}); }),
                 "There is no limit called “event”.");
    }

    void aRuleThatTheGameAnswersHasOnePlainValueAndIsInNoPattern() {
        QVERIFY(errorOf([] {
                    load(R"({"rules": [{"id": "all", "from_game": true, "value": "actors"}]})");
                }).startsWith("/rules/0/value: The stand-in"));
        QVERIFY(
            errorOf([] {
                load(
                    R"j({"rules": [{"id": "wet", "from_game": true, "value": "false"}, {"id": "dry", "value": "not wet()"}], "verbs": [{"id": "go"}],
                "patterns": [{"id": "p", "events": [{"id": "a", "where": "dry()"}]}]})j");
            }).contains("A pattern cannot use a rule that the game answers"));
    }

    void aNullPointerIsAnError() {
        const dramaturg_value* value = nullptr;
        QCOMPARE(dramaturg_status(nullptr, &value), DRAMATURG_BAD_ARGUMENT);
        QCOMPARE(dramaturg_world_open(nullptr, 0, nullptr), DRAMATURG_BAD_ARGUMENT);
        QCOMPARE(dramaturg_get(value, "state")->kind, DRAMATURG_NONE);
    }
};

const Suite suite("game_calls_test", Suite::of<GameCallsTest>);

} // namespace game_calls_test

#include "game_calls_test.moc"
