#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

// How the cost of a run grows with its length, its cast, its crowds and its waiting plans.
namespace {

using namespace dramaturg;

/// The town, with so many copies of its rooms and people.
std::shared_ptr<const World> town_times(int copies) {
    const Json one = Json::parse(testing::contents(testing::sourcePath("tests/cases/town.world.json")).toStdString());
    Json all = one;
    for (int copy = 1; copy < copies; ++copy) {
        const auto renamed = [&](const Json& id) { return fmt::format("{}_{}", id.get<std::string>(), copy); };
        for (const Json& stage : one["stages"]) {
            all["stages"].push_back({{"id", renamed(stage["id"])}});
        }
        for (Json actor : one["actors"]) {
            actor.update({{"id", renamed(actor["id"])}, {"stage", renamed(actor["stage"])}});
            all["actors"].push_back(actor);
        }
    }
    return compile(all).world;
}

void play_for(benchmark::State& state, const std::shared_ptr<const World>& world, Minute minutes) {
    while (state.KeepRunning()) {
        Story story(world, 1, {.events = 20'000'000});
        story.play_until(minutes);
        const auto events = static_cast<double>(story.history().size());
        state.counters["events"] = events;
        state.counters["seconds_an_event"] = {events, benchmark::Counter::kIsIterationInvariantRate |
                                                          benchmark::Counter::kInvert};
    }
}

void town_scaled(benchmark::State& state) {
    play_for(state, town_times(static_cast<int>(state.range(0))), static_cast<Minute>(state.range(1)));
}

/// The town, in which each of the 100 has 100 plans that wait for a flag that is never set.
void town_with_waiting_plans(benchmark::State& state) {
    Json world = Json::parse(testing::contents(testing::sourcePath("tests/cases/town.world.json")).toStdString());
    world["traits"].push_back({{"id", "is_time"}, {"of", "world"}, {"type", "flag"}});
    world["verbs"].push_back({{"id", "pounce"}, {"requires", {"world.is_time"}}});
    world["verbs"].push_back({{"id", "ring"}, {"effects", "world.is_time = true"}});
    world["opening"] = "for a in actors { for b in actors { queue @pounce(subject = a) } }";
    play_for(state, compile(world).world, 10'000);
}

/// The town, played for so many minutes by a protagonist who only waits, and standing at the next question.
Story town_at_question(Minute minutes) {
    Json world = Json::parse(testing::contents(testing::sourcePath("tests/cases/town.world.json")).toStdString());
    world["actors"].push_back({{"id", "visitor"}, {"stage", "nowhere"}});
    world["protagonist"] = "visitor";
    world["verbs"].push_back({{"id", "land"}, {"effects", "@visitor.stage = first(stages)"}});
    world["verbs"].push_back({{"id", "look"}, {"playable", true}});
    world["opening"] = fmt::format("queue @land(subject = @fate) after {}", minutes);
    Story story(compile(world).world, 1, {.events = 20'000'000}, {.played = true});
    story.play_until(never);
    return story;
}

void answer_and_play(Story& story) {
    const Question& asked = *story.question();
    story.answer(to_decision(story.world(), asked, asked.offers[0]));
    story.play_until(never);
}

void answer_question(benchmark::State& state) {
    Story story = town_at_question(static_cast<Minute>(state.range(0)));
    answer_and_play(story);
    while (state.KeepRunning()) {
        answer_and_play(story);
    }
    state.counters["events"] = story.history().size();
}

void fork_story(benchmark::State& state) {
    const Story story = town_at_question(static_cast<Minute>(state.range(0)));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(story.fork());
    }
}

/// A look ahead at every turn of a game that goes on.
void fork_and_look_ahead(benchmark::State& state) {
    Story story = town_at_question(static_cast<Minute>(state.range(0)));
    answer_and_play(story);
    while (state.KeepRunning()) {
        Story fork = story.fork();
        answer_and_play(fork);
        answer_and_play(story);
    }
}

void at_three_lengths(benchmark::internal::Benchmark* timed) {
    timed->ArgName("minutes")->Arg(100)->Arg(1000)->Arg(10'000)->Iterations(200)->Unit(benchmark::kMicrosecond);
}

} // namespace

BENCHMARK(answer_question)->Apply(at_three_lengths);
BENCHMARK(fork_story)->Apply(at_three_lengths);
BENCHMARK(fork_and_look_ahead)->Apply(at_three_lengths);
BENCHMARK(town_scaled)
    ->ArgNames({"towns", "minutes"})
    ->Args({1, 10'000})
    ->Args({1, 100'000})
    ->Args({10, 1000})
    ->Iterations(1)
    ->Repetitions(5)
    ->Unit(benchmark::kSecond);
BENCHMARK(town_with_waiting_plans)->Iterations(1)->Repetitions(5)->Unit(benchmark::kSecond);
