#include "core/engine/race.h"

#include "core/engine/trying.h"

namespace dramaturg {
namespace {

bool is_quicker(const Impulse& a, const Impulse& b) { return a.time < b.time || (a.time == b.time && a.verb < b.verb); }

void time_runners(std::uint64_t race, std::span<Impulse> runners) {
    for (Impulse& runner : runners) {
        runner.time = race_time(runner.weight, fold(race, runner.lane));
    }
}

/// Runners of one weight need no timing, unless it is close. Null if they do.
[[gnu::always_inline]] inline Impulse* clear_winner(std::uint64_t race, std::span<Impulse> runners) {
    Impulse* winner = nullptr;
    std::uint64_t lowest = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t second = lowest;
    for (Impulse& runner : runners) {
        if (runner.weight != runners[0].weight) {
            return nullptr;
        }
        const std::uint64_t draw = fold(race, runner.lane);
        second = std::min(second, std::max(lowest, draw));
        winner = draw < lowest ? &runner : winner;
        lowest = std::min(lowest, draw);
    }
    return is_surely_quicker(runners[0].weight, lowest, second) ? winner : nullptr;
}

/// Tries each in turn, until one is performed or it is the turn of doing nothing.
[[gnu::noinline]] VerbId try_by_time(Engine& engine, ThingId actor, Impulses& impulses, std::span<Impulse> runners,
                                     Origin origin) {
    std::ranges::sort(runners, is_quicker);
    if (engine.explains) {
        engine.tell(&Observer::impulses_weighed, std::span<const Impulse>(runners), origin);
    }
    const auto last = std::ranges::find_if(runners, [&](const Impulse& impulse) {
        return !impulse.verb || try_impulse(engine, impulses.all[impulse.place], actor, origin);
    });
    return last == runners.end() ? VerbId() : last->verb;
}

} // namespace

/// The quickest is usually performed, so the rest are put in order only if they are wanted.
VerbId race_impulses(Engine& engine, ThingId actor, Impulses& impulses, std::span<Impulse> runners, Origin origin) {
    const bool is_race = runners.size() > 1;
    const std::uint64_t race = is_race ? engine.luck.last_drawn(actor, race_key(origin)) : 0;
    Impulse* winner = is_race ? clear_winner(race, runners) : runners.data();
    const bool is_timed = is_race && (winner == nullptr || engine.explains);
    if (is_timed) {
        time_runners(race, runners);
        winner = &*std::ranges::min_element(runners, is_quicker);
    }
    if (!engine.explains) {
        if (const VerbId verb = winner->verb;
            !verb || try_impulse(engine, impulses.all[winner->place], actor, origin)) {
            return verb;
        }
        *winner = runners[0];
        if (runners = runners.subspan(1); !is_timed && runners.size() > 1) {
            time_runners(race, runners);
        }
    }
    return runners.empty() ? VerbId() : try_by_time(engine, actor, impulses, runners, origin);
}

} // namespace dramaturg
