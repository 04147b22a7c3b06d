#include "core/embed/dramaturg.h"
#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <sstream>

// What a game pays, through the library.
namespace games_bench {

using namespace dramaturg::game;
namespace testing = dramaturg::testing;

namespace {

World town() {
    std::istringstream file(testing::contents(testing::sourcePath("tests/cases/town.world.json")).toStdString());
    return World(file);
}

Story town_after(const World& world, std::int64_t events) {
    Story story(world, 1);
    while (std::cmp_less(story.pages(), events) && story.step()) {
    }
    return story;
}

std::string saved(const Story& story) {
    std::ostringstream file;
    story.save_game(file);
    return std::move(file).str();
}

void save_game(benchmark::State& state) {
    const Story story = town_after(town(), state.range(0));
    while (state.KeepRunning()) {
        state.counters["bytes"] = static_cast<double>(saved(story).size());
    }
}

void load_game(benchmark::State& state) {
    const World world = town();
    const std::string bytes = saved(town_after(world, state.range(0)));
    while (state.KeepRunning()) {
        std::istringstream file(bytes);
        state.counters["events"] = Story(world, file).pages();
    }
}

void read_by_handle(benchmark::State& state) {
    const World world = town();
    const Story story = town_after(world, 10'000);
    const Fact fact = story.fact(world.description()["traits"].items().back()["id"].text(), world.things().front().id);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(story.read(fact));
    }
}

/// Each turn steps to the question, reads the news and the menu, sets a trait, and chooses.
void many_choices(benchmark::State& state) {
    constexpr int sample = 1000;
    std::istringstream file(testing::document(R"j({"protagonist": "ann", "traits": [{"id": "luck", "type": "number"}],
        "rules": [{"id": "wind", "from_game": true, "value": "0"}],
        "verbs": [{"id": "greet", "playable": true, "urge": "1 + wind()", "text": "{subject} greets {object}.",
                   "sockets": [{"id": "object", "type": "actor"}], "effects": "queue @nod(subject = subject) after 2"},
                  {"id": "nod", "instant": true, "text": "{subject} nods."}],
        "patterns": [{"id": "reply", "within": 1, "events": [{"id": "a", "verb": "greet", "where": "a.subject == @ann"},
                                                              {"id": "b", "verb": "nod"}]}]})j")
                                ->dump());
    Story story(World(file), 1, Story::Mode::played);
    int turns = 0;
    story.supply("wind", [&](const auto& /*arguments*/) { return turns % 3; });
    story.watch_pattern("reply");
    const Fact luck = story.fact("luck", "ann");
    const auto microseconds_a_turn = [&](std::int64_t count) {
        const auto start = std::chrono::steady_clock::now();
        for (const std::int64_t last = turns + count; turns < last; ++turns) {
            story.set(luck, turns);
            while (story.step()) {
            }
            story.passages("ann");
            story.matches();
            story.choose(story.question().value_or(Question()).choices.at(0).id);
        }
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
               static_cast<double>(count);
    };
    while (state.KeepRunning()) {
        state.counters["first_us"] = microseconds_a_turn(sample);
        microseconds_a_turn(state.range(0) - sample - sample);
        state.counters["last_us"] = microseconds_a_turn(sample);
    }
}

void at_three_sizes(benchmark::internal::Benchmark* run) {
    run->ArgName("events")
        ->Arg(10'000)
        ->Arg(1'000'000)
        ->Arg(10'000'000 - 100)
        ->Iterations(3)
        ->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(save_game)->Apply(at_three_sizes);
BENCHMARK(load_game)->Apply(at_three_sizes);
BENCHMARK(read_by_handle);
BENCHMARK(many_choices)->ArgName("choices")->Arg(30'000)->Arg(300'000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace games_bench
