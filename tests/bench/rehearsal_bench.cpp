#include "app/files/storyFiles.h"
#include "core/editing/aims.h"
#include "core/explain/stepper.h"
#include "core/rehearsal/rehearsal.h"
#include "core/syntax/hash.h"
#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <nlohmann/json.hpp>

namespace {

using namespace dramaturg;

std::shared_ptr<const World> worldAt(const QString& path) {
    return compile(**loadWorld(testing::sourcePath(path))).world;
}

void rehearse_example(benchmark::State& state) {
    const Rehearsal rehearsal{.world = worldAt("resources/examples/harbour.world.json"),
                              .minutes = 200,
                              .jobs = static_cast<unsigned>(state.range(0))};
    while (state.KeepRunning()) {
        state.counters["events"] = static_cast<double>(rehearse(rehearsal).events);
    }
}

void rehearse_mystery(benchmark::State& state) {
    const Rehearsal rehearsal{
        .world = worldAt("resources/examples/mystery.world.json"), .runs = 500, .minutes = 600, .jobs = 2};
    while (state.KeepRunning()) {
        const Report report = rehearse(rehearsal);
        state.counters["events"] = static_cast<double>(report.events);
        state.counters["findings"] = static_cast<double>(list_findings(report).size());
    }
}

void rehearse_city(benchmark::State& state) {
    const Rehearsal rehearsal{.world = worldAt("resources/examples/city.world.json"), .minutes = 2000, .jobs = 2};
    while (state.KeepRunning()) {
        const Report report = rehearse(rehearsal);
        state.counters["events"] = static_cast<double>(report.events);
        state.counters["findings"] = static_cast<double>(list_findings(report).size());
    }
}

/// Each jump is all that the window asks for: the snapshot at a page, and the account of its event.
void jump_to_page(benchmark::State& state) {
    constexpr Minute minutes = 10'000;
    Stepper stepper(worldAt("tests/cases/town.world.json"), 1, {});
    stepper.go_to_minute(minutes - 1, [] { return true; });
    const Page pages = stepper.recording().history().size();
    double slowest = 0;
    for (std::uint64_t jump = 0; state.KeepRunning(); ++jump) {
        const auto start = std::chrono::steady_clock::now();
        const Page anywhere = static_cast<Page>(fold(0, jump) % pages) + 1;
        // The first jumps are the longest there are.
        const Page page = jump < 4 ? std::array<Page, 2>{1, pages}.at(jump % 2) : anywhere;
        stepper.go_to_page(page);
        benchmark::DoNotOptimize(stepper.snapshot());
        benchmark::DoNotOptimize(stepper.inspect(page));
        slowest = std::max(slowest,
                           std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    state.counters["events"] = pages;
    state.counters["slowest_ms"] = slowest;
}

/// A player who takes the choices of a random one, and how long they wait for each question.
void direct_mystery(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const Json document = **loadWorld(testing::sourcePath("resources/examples/mystery.world.json"));
    const std::array aims{"biter_bit", "frame", "late_post"};
    const Rehearsal rehearsal{
        .world = compile(directed_toward(document, aims.at(state.range(0))).value_or(Json())).world, .minutes = 600};
    std::uint64_t seed = 0;
    double longest = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        const Direction random = direction_of(rehearsal, ++seed);
        state.ResumeTiming();
        Story story(rehearsal.world, seed, {}, Direction::anew(true));
        for (std::size_t made = 0; made <= random.choices.size(); ++made) {
            const Clock::time_point start = Clock::now();
            if (made > 0) {
                story.answer(random.choices[made - 1]);
            }
            story.play_until(rehearsal.minutes);
            longest = std::max(longest, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        }
    }
    state.counters["longest_wait_ms"] = longest;
}

} // namespace

BENCHMARK(direct_mystery)->ArgName("aim")->DenseRange(0, 2)->Iterations(5)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(rehearse_example)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Iterations(1)
    ->Repetitions(5)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(rehearse_mystery)->Iterations(1)->Repetitions(3)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(rehearse_city)->Iterations(1)->Repetitions(3)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(jump_to_page)->Iterations(200)->UseRealTime()->Unit(benchmark::kMillisecond);
