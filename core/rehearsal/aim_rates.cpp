#include "core/rehearsal/aim_rates.h"

#include "core/engine/aim_watch.h"
#include "core/prose/words.h"
#include "core/syntax/hash.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

#include <mutex>

namespace dramaturg {
namespace {

/// What one story came to.
struct AimedRun {
    struct Result {
        bool is_met = false;
        Minute minute = 0;
        /// For a pattern that is wanted and not met.
        std::optional<std::size_t> step;
        std::string why;
        /// For one that is met: the last event of a match.
        Page page = 0;
    };

    std::vector<Result> results;
    std::uint64_t plot = 0;
    /// Each verb with its cast, sorted.
    std::vector<std::uint64_t> deeds;
};

AimedRun::Result result_of(const Story& story, const Aim& aim, const AimWatch& watch) {
    AimedRun::Result result{watch.is_met() && !aim.is_blank(), watch.happened().value_or(story.minutes() - 1), {}, {}};
    if (!aim.pattern || aim.avoids) {
        return result;
    }
    const Pattern& pattern = story.world().patterns[aim.pattern];
    const Sifting sifting = watch.sifter()->results(1).front();
    if (result.is_met) {
        for (const Match& match : sifting.matches) {
            const Page last = std::ranges::max(match.pages);
            result.page = story.history()[last].minute == result.minute ? last : result.page;
        }
    } else if (!sifting.matches.empty()) {
        result.step = pattern.steps.size();
        result.why = "It comes about only outside the aim’s minutes.";
    } else if (!sifting.near_misses.empty()) {
        result.step = sifting.near_misses[0].step;
        result.why = describe_near_miss(story.world(), pattern, sifting.near_misses[0]);
    } else {
        result.step = 0;
        result.why = aim.cast.empty() ? "No event fits it." : "No event fits it with the aim’s cast.";
    }
    return result;
}

AimedRun play_for_aims(const Rehearsal& rehearsal, std::uint64_t seed, const std::function<bool()>& cancelled) {
    Story story = rehearsal.story(seed);
    const World& world = story.world();
    story.cancel_when(cancelled);
    std::vector<AimWatch> watches;
    watches.reserve(world.aims.size());
    for (const Aim& aim : world.aims) {
        watches.emplace_back(world, story.state(), aim, rehearsal.limits);
    }
    while (!story.is_over() && story.minutes() < rehearsal.minutes && !cancelled()) {
        story.play_minute();
        std::ranges::for_each(watches, [&](AimWatch& watch) { watch.look(story.minutes() - 1); });
    }
    AimedRun run;
    for (const AimId id : world.aims.ids()) {
        run.results.push_back(result_of(story, world.aims[id], watches[id.index]));
    }
    const Historybook& history = story.history();
    for (const Page page : history.pages()) {
        if (const Event& event = history[page]; event.was_performed() && !is_travel(event.verb)) {
            std::uint64_t deed = event.verb.index;
            for (const Value& word : history.words(page, world.verbs[event.verb].sockets.size())) {
                deed = fold(deed, word.is(Value::Kind::event) ? 0 : hash_value(word));
            }
            run.plot = fold(run.plot, run.deeds.emplace_back(deed));
        }
    }
    std::ranges::sort(run.deeds);
    run.deeds.erase(std::ranges::unique(run.deeds).begin(), run.deeds.end());
    return run;
}

double share_in_common(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
    std::vector<std::uint64_t> common;
    std::ranges::set_intersection(a, b, std::back_inserter(common));
    const std::size_t all = a.size() + b.size() - common.size();
    return all == 0 ? 1 : static_cast<double>(common.size()) / static_cast<double>(all);
}

AimTally::Rate rate_of(const World& world, AimId id, const std::map<std::uint64_t, AimedRun>& runs) {
    AimTally::Rate rate;
    std::map<std::size_t, std::vector<std::uint64_t>> stuck_at;
    for (const auto& [seed, run] : runs) {
        const AimedRun::Result& result = run.results[id.index];
        if (result.is_met && rate.met++ == 0) {
            rate.first = Sighting{seed, result.minute, result.page, ""};
        } else if (result.step) {
            stuck_at[*result.step].push_back(seed);
        }
    }
    if (!stuck_at.empty()) {
        const auto& [step, seeds] =
            *std::ranges::max_element(stuck_at, {}, [](const auto& one) { return one.second.size(); });
        const std::vector<PatternStep>& steps = world.patterns[world.aims[id].pattern].steps;
        const AimedRun::Result& example = runs.at(seeds[0]).results[id.index];
        const std::string where = step < steps.size()
                                      ? fmt::format("it sticks at the step “{}”", to_words(steps[step].id))
                                      : "it is mistimed";
        rate.sticks = Sighting{seeds[0], example.minute, 0,
                               fmt::format("In {} of {} {}. With seed {}: {}", seeds.size(),
                                           counted(runs.size(), "run"), where, seeds[0], example.why)};
    }
    return rate;
}

} // namespace

AimTally tally_aims(const Rehearsal& rehearsal, const RehearsalProgress& progress) {
    std::map<std::uint64_t, AimedRun> runs;
    std::mutex mutex;
    for_each_seed(rehearsal, progress,
                  [&](unsigned /*thread*/, std::uint64_t seed, const std::function<bool()>& cancelled) {
                      if (AimedRun run = play_for_aims(rehearsal, seed, cancelled); !cancelled()) {
                          const std::scoped_lock lock(mutex);
                          runs[seed] = std::move(run);
                      }
                  });
    AimTally tally;
    tally.runs = runs.size();
    for (const AimId id : rehearsal.world->aims.ids()) {
        tally.rates.push_back(rate_of(*rehearsal.world, id, runs));
    }
    std::set<std::uint64_t> plots;
    const AimedRun* before = nullptr;
    for (const AimedRun& run : std::views::values(runs)) {
        plots.insert(run.plot);
        if (const AimedRun* neighbour = std::exchange(before, &run)) {
            tally.likeness += share_in_common(neighbour->deeds, run.deeds) / static_cast<double>(runs.size() - 1);
        }
    }
    tally.different = plots.size();
    return tally;
}

} // namespace dramaturg
