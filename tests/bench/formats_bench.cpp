#include "app/files/storyFiles.h"
#include "core/planner/planner.h"
#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>

#include "app/files/importing.h"
#include "core/rehearsal/rehearsal.h"
#include <QFile>
#include <nlohmann/json.hpp>

namespace {

using namespace dramaturg;
using namespace dramaturg::testing;

void solve_planning_tasks(benchmark::State& state) {
    const QList<QStringList> tasks = tableAt(borrowedPath("planning/optimal.tsv"));
    if (tasks.isEmpty()) {
        state.SkipWithError("DRAMATURG_CASES has no planning tasks.");
    }
    while (state.KeepRunning()) {
        for (const QStringList& task : tasks) {
            const auto world = compile(importFile(*importerFor(task[0]), borrowedPath("planning/" + task[0]),
                                                  borrowedPath("planning/" + task[1]))
                                           .value()
                                           .world)
                                   .world;
            const Solution solution = solve(world, {board_for(*world, GoalId{0}), true});
            state.counters["tasks"] += 1;
            state.counters["optimal"] += solution.completions.at(0).cost == task[2].toDouble() ? 1 : 0;
        }
    }
}

void complete_heist(benchmark::State& state) {
    const auto world = compile(**loadWorld(sourcePath("resources/examples/heist.world.json"))).world;
    while (state.KeepRunning()) {
        state.counters["steps"] =
            static_cast<double>(solve(world, {world->storyboards[{0}]}).completions.at(0).steps.size());
    }
}

void import_and_win_adventureland(benchmark::State& state) {
    const QString game = borrowedPath("adventures/games/adv01.dat");
    if (!QFile::exists(game)) {
        state.SkipWithError("DRAMATURG_CASES has no games.");
    }
    while (state.KeepRunning()) {
        Story story(compile(*loadOrImportWorld(game).value()).world, 1, {},
                    typing(contents(borrowedPath("adventures/runs/adv01.commands"))));
        story.play_until(10'000);
        state.counters["won"] = story.state().ending_name == "won" ? 1 : 0;
        state.counters["events"] = story.history().size();
    }
}

std::shared_ptr<const World> storyworld(benchmark::State& state, const QString& name) {
    const auto imported = loadOrImportWorld(borrowedPath("storytron/" + name + ".stw"));
    if (!imported) {
        state.SkipWithError("DRAMATURG_CASES has no storyworlds.");
    }
    return imported ? compile(**imported).world : nullptr;
}

void import_storyworld(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(storyworld(state, "BoP2K"));
    }
}

void rehearse_storyworld(benchmark::State& state, const char* name, std::uint64_t runs) {
    const Rehearsal rehearsal{.world = storyworld(state, name), .runs = runs, .minutes = 1000, .jobs = 1};
    double events = 0;
    while (state.KeepRunning()) {
        const Report report = rehearse(rehearsal);
        events += static_cast<double>(report.events);
        state.counters["verbs"] = static_cast<double>(
            std::ranges::count_if(report.section("verbs"), [](const auto& verb) { return verb.second.runs > 0; }));
    }
    state.counters["events"] = {events, benchmark::Counter::kIsRate};
}

} // namespace

BENCHMARK(solve_planning_tasks)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(complete_heist)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(import_and_win_adventureland)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(import_storyworld)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rehearse_storyworld, bop2k, "BoP2K", 1500)->Iterations(3)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(rehearse_storyworld, chitchat, "ChitChat", 1500)
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(rehearse_storyworld, lmd, "LMD-2017", 40)->Iterations(3)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(rehearse_storyworld, prom_night, "PromNight", 1500)
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
