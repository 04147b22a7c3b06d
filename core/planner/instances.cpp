#include "core/planner/instances.h"

#include "core/engine/eligibility.h"
#include "core/engine/minute.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

std::vector<Plan> plans_for(const Engine& engine, const Sketch& sketch) {
    const World& world = engine.world;
    ThingRange subjects = world.verbs[sketch.verb].occurs ? ThingRange{0, 1} : world.actors();
    if (const ThingId given = sketch.cast[0].thing()) {
        subjects = {given.index, given.index + 1};
    }
    std::vector<Plan> plans;
    for (const ThingId subject : subjects.ids()) {
        const bool is_cast_twice = world.verbs[sketch.verb].distinct && sketch.cast[0].is_none() &&
                                   std::ranges::count(sketch.cast, Value(subject)) > 0;
        if (!is_cast_twice && (subject == fate || engine.state.facts.is_awake(subject))) {
            Plan& plan = plans.emplace_back(open_plan(engine, sketch.verb, subject, Origin::forced));
            std::ranges::copy(sketch.cast | std::views::drop(1), plan.cast.begin() + 1);
        }
    }
    const auto luck = [&](const Plan& plan) {
        return fold(world.verbs[sketch.verb].hash, world.things[plan.subject()].hash);
    };
    std::ranges::sort(plans, {}, luck);
    return plans;
}

/// Each casting draws an order of its own, so casting again and again gives a fair spread.
void add_sample(Engine& engine, std::span<const Plan> plans, std::size_t most, std::vector<Cast>& casts) {
    constexpr std::size_t tries_a_cast = 8;
    std::vector<Cast> spare = std::exchange(casts, {});
    const auto take = [&](const Cast& cast) {
        if (casts.size() < most && std::ranges::count(casts, cast) == 0) {
            casts.push_back(cast);
        }
    };
    for (std::size_t tries = 0; tries < most * tries_a_cast && casts.size() < most; ++tries) {
        engine.budget.start_minute();
        if (Casting casting; test_plan(engine, plans[tries % plans.size()], casting).passes()) {
            take(casting.cast);
        }
    }
    std::ranges::for_each(spare, take);
}

void add_instances(Engine& engine, const Sketch& sketch, std::size_t most, Instances& found) {
    const std::vector<Plan> plans = plans_for(engine, sketch);
    std::vector<Cast> casts;
    bool is_whole = true;
    try {
        for (auto plan = plans.begin(); plan != plans.end() && is_whole; ++plan) {
            engine.budget.start_minute();
            const std::vector<Casting> ways = all_ways_to_perform(engine, *plan, Question::most_casts);
            std::ranges::transform(ways, std::back_inserter(casts), &Casting::cast);
            is_whole = casts.size() <= most && ways.size() < Question::most_casts;
        }
        if (!is_whole) {
            add_sample(engine, plans, most, casts);
        }
    } catch (const Halt& halt) {
        if (halt.stop.limit.empty()) {
            throw;
        }
        is_whole = false;
    }
    if (!is_whole) {
        found.sampled.push_back(sketch.verb);
    }
    std::ranges::stable_sort(casts, {}, [](const Cast& cast) { return cast[0].thing(); });
    for (Cast& cast : casts | std::views::take(most)) {
        found.events.push_back({sketch.verb, std::move(cast)});
    }
}

} // namespace

Instances list_instances(Story story, Minute minute, std::span<const Sketch> wanted, std::size_t most) {
    Instances found;
    story.play_until(minute);
    if (story.state().ending || story.stop()) {
        return found;
    }
    Engine engine = story.view().scratch_engine();
    try {
        if (!story.question()) {
            begin_minute(engine);
        }
        for (const Sketch& sketch : wanted) {
            add_instances(engine, sketch, most, found);
        }
    } catch (const Halt&) {
        return {};
    } catch (const Curtain&) {
        return {};
    } catch (const Question&) {
        return {};
    }
    return found;
}

std::vector<Sketch> open_sketches(const World& world, LexiconId lexicon) {
    std::vector<Sketch> sketches;
    for (const VerbId verb : world.own_verbs()) {
        if (!lexicon || world.lexicons[lexicon].has(verb)) {
            sketches.push_back({verb, Cast(world.verbs[verb].sockets.size())});
        }
    }
    return sketches;
}

} // namespace dramaturg
