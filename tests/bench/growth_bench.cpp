#include "core/rehearsal/rehearsal.h"
#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ctime>

// Each feature that gathers as a story goes on, played for its usual length and for ten times as long.
namespace {

using namespace dramaturg;

/// Fifty people wander through five rooms. `more` is the rest of the world.
std::shared_ptr<const World> village_with(const char* more) {
    Json world = Json::parse(more);
    for (int place = 0; place < 5; ++place) {
        world["stages"].push_back({{"id", fmt::format("room{}", place)}});
    }
    for (int place = 0; place < 50; ++place) {
        world["actors"].push_back(
            {{"id", fmt::format("person{}", place)}, {"stage", fmt::format("room{}", place % 5)}, {"wanders", 5}});
    }
    world["verbs"].push_back(Json::parse(R"({"id": "insult", "urge": 1, "tags": ["rude"], "audience": "cheek_by_jowl",
        "sockets": [{"id": "object", "type": "actor"}]})"));
    return testing::compiled(world.dump()).world;
}

void growth(benchmark::State& state, Minute minutes, const char* more) {
    const Rehearsal rehearsal{.world = village_with(more), .limits = {.events = 20'000'000}};
    const auto seconds_for = [&](Minute length) {
        const std::clock_t start = std::clock();
        Story story = rehearsal.story(1);
        story.play_until(length);
        if (story.stop()) {
            state.SkipWithError("A limit stopped it.");
        }
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    while (state.KeepRunning()) {
        const double usual = seconds_for(minutes);
        const double longer = seconds_for(10 * minutes);
        state.counters.insert({{"usual", usual}, {"ten_times", longer}, {"ratio", longer / usual}});
    }
}

void once(benchmark::internal::Benchmark* timed) { timed->Iterations(1)->Unit(benchmark::kSecond); }

} // namespace

BENCHMARK_CAPTURE(growth, statuses, 1000, R"j({"statuses": [{"id": "scar"}, {"id": "dead"}], "verbs": [{"id": "bleed",
    "urge": 1, "requires": ["not has(subject, @dead)", "count(statuses(subject, @scar)) >= 0"],
    "effects": "give @scar(to = subject)"}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, salience, 1000,
                  R"j({"verbs": [{"id": "tell", "urge": 1, "audience": "cheek_by_jowl", "sockets": [
    {"id": "object", "type": "actor"}, {"id": "told", "type": "event", "prefer": "salience(subject, candidate)"}]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, forgetting, 1000, R"j({"memory_half_life": 60, "verbs": [{"id": "tell", "urge": 1,
    "audience": "cheek_by_jowl", "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event"}]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, any_event, 1000, R"j({"verbs": [{"id": "sulk", "urge": 1,
    "requires": ["any(e in events(@insult) where e.object == subject)", "not any(e in events(@insult) where e.object == @fate)"]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, counted_events, 1000, R"j({"verbs": [{"id": "sulk", "urge": 1,
    "requires": ["count(events(@insult)) > 3", "count(e in events(@insult) where e.subject == subject) > 1"]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, memories, 1000, R"j({"verbs": [{"id": "sulk", "urge": 1, "requires": [
    "any(e in memories(subject) where tagged(e, 'rude'))", "last(memories(subject, @insult)) != none",
    "any(e in recent(10) where e.object == subject)"]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, pairs, 1000,
                  R"j({"verbs": [{"id": "sulk", "urge": 1, "sockets": [{"id": "object", "type": "actor"}],
    "requires": ["count(e in events(@insult) where e.subject == object and e.object == subject) > 0",
                 "not any(e in events(@insult) where e.subject == object and e.object == @fate)"]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, counted_memories, 1000, R"j({"verbs": [{"id": "sulk", "urge": 1,
    "requires": ["count(e in memories(subject, @insult) where e.object == subject) > 1"]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, cooldowns, 1000, R"j({"verbs": [{"id": "greet", "urge": 1, "cooldown": 600,
    "sockets": [{"id": "object", "type": "actor"}]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, schemes, 1000,
                  R"j({"verbs": [{"id": "vow", "urge": 0.2, "effects": "queue @feud(subject = subject)"}],
    "schemes": [{"id": "feud", "steps": [{"kind": "wait", "minutes": 50}, {"verb": "insult", "within": 10}]}]})j")
    ->Apply(once);
BENCHMARK_CAPTURE(growth, menus, 300, R"j({"protagonist": "person0", "verbs": [{"id": "tell", "playable": true,
    "audience": "cheek_by_jowl", "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event"}]}]})j")
    ->Apply(once);
