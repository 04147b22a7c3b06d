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

} // namespace

BENCHMARK(town_scaled)
    ->ArgNames({"towns", "minutes"})
    ->Args({1, 10'000})
    ->Args({1, 100'000})
    ->Args({10, 1000})
    ->Iterations(1)
    ->Repetitions(5)
    ->Unit(benchmark::kSecond);
BENCHMARK(town_with_waiting_plans)->Iterations(1)->Repetitions(5)->Unit(benchmark::kSecond);
