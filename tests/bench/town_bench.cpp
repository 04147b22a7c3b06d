#include "core/narration/tellings.h"
#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

namespace {

using namespace dramaturg;

/// The most memory that this process has held at once.
double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// Compiles and plays a town of 100 people, each of whom performs one event a minute.
void town(benchmark::State& state) {
    const std::string world = testing::contents(testing::sourcePath("tests/cases/town.world.json")).toStdString();
    double events = 0;
    while (state.KeepRunning()) {
        events = testing::played(world, static_cast<Minute>(state.range(0))).history().size();
    }
    state.counters["events"] = events;
    state.counters["events_a_second"] = benchmark::Counter(events, benchmark::Counter::kIsIterationInvariantRate);
    state.counters["peak_MB"] = peak_megabytes();
}

/// 5,000 people on one stage, each of whom does something every minute in sight of all the others.
void crowd(benchmark::State& state) {
    Json world = Json::parse(R"({"stages": [{"id": "square"}], "verbs": [{"id": "shout", "urge": 1}]})");
    for (int number = 0; number < 5000; ++number) {
        world["actors"].push_back({{"id", "a" + std::to_string(number)}, {"stage", "square"}});
    }
    while (state.KeepRunning()) {
        state.counters["events"] = testing::played(world.dump(), 100).history().size();
    }
    state.counters["peak_MB"] = peak_megabytes();
}

void tell_town(benchmark::State& state) {
    const Story story =
        testing::played(testing::contents(testing::sourcePath("tests/cases/town.world.json")).toStdString(),
                        static_cast<Minute>(state.range(0)));
    while (state.KeepRunning()) {
        state.counters["passages"] = static_cast<double>(narration::tell_story(story, {}).size());
    }
    state.counters["events"] = story.history().size();
}

/// Its texts are longer, and it has journeys, hearsay and backstory.
void tell_mystery(benchmark::State& state) {
    const auto world =
        compile(
            Json::parse(testing::contents(testing::sourcePath("resources/examples/mystery.world.json")).toStdString()))
            .world;
    std::vector<Story> stories;
    double events = 0;
    while (events < 100'000) {
        stories.emplace_back(world, stories.size() + 1).play_until(600);
        events += stories.back().history().size();
    }
    while (state.KeepRunning()) {
        for (const Story& story : stories) {
            benchmark::DoNotOptimize(narration::tell_story(story, {}));
        }
    }
    state.counters["events"] = events;
}

} // namespace

// The peak of memory never falls, so the smaller comes first.
BENCHMARK(crowd)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(town)->ArgName("minutes")->Arg(10'000)->Iterations(1)->Repetitions(5)->UseRealTime()->Unit(
    benchmark::kSecond);
BENCHMARK(tell_town)->ArgName("minutes")->Arg(1000)->Arg(10'000)->Iterations(3)->Unit(benchmark::kSecond);
BENCHMARK(tell_mystery)->Iterations(3)->Unit(benchmark::kSecond);

BENCHMARK_MAIN();
