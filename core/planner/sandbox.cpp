#include "core/planner/sandbox.h"

#include "core/engine/cues.h"
#include "core/engine/eligibility.h"
#include "core/engine/minute.h"
#include "core/engine/performing.h"
#include "core/engine/travel.h"

namespace dramaturg {
namespace {

// The work of one of each, beside that which grows with the world.
constexpr std::uint64_t work_of_a_copy = 6000;
constexpr std::uint64_t work_of_an_event = 6000;
constexpr std::uint64_t work_of_a_minute = 500;
constexpr std::uint64_t work_of_a_turn = 200;

/// Whether a word of one story stands for a word of another: it is the same, or an event of the same verb and cast.
bool stands_for(const World& world, const Historybook& history, const Value& word, const Historybook& other_history,
                const Value& other) {
    if (word.is(Value::Kind::list) && other.is(Value::Kind::list)) {
        return std::ranges::is_permutation(word.list(), other.list(), [&](const Value& one, const Value& another) {
            return one.page() != 0 || one == another;
        });
    }
    if (word.page() == 0 || other.page() == 0) {
        return word == other;
    }
    const VerbId verb = history[word.page()].verb;
    const std::size_t count = world.verbs[verb].sockets.size();
    return verb == other_history[other.page()].verb &&
           std::ranges::equal(history.words(word.page(), count), other_history.words(other.page(), count),
                              [&](const Value& one, const Value& another) {
                                  return stands_for(world, history, one, other_history, another);
                              });
}

} // namespace

const Cast* find_counterpart(const World& world, const Historybook& history, std::span<const Cast> casts,
                             const Historybook& other_history, const Cast& other) {
    const auto is_alike = [&](const Value& one, const Value& another) {
        return stands_for(world, history, one, other_history, another);
    };
    for (const Cast& cast : std::views::reverse(casts)) {
        if (std::ranges::equal(cast, other, is_alike)) {
            return &cast;
        }
    }
    return nullptr;
}

Cast without_events(const Verb& verb, Cast cast) {
    for (std::size_t place = 0; place < cast.size(); ++place) {
        cast[place] = verb.sockets[place].type.sort == Sort::event ? Value() : cast[place];
    }
    return cast;
}

std::vector<Cast> ways_to_cast(Engine& engine, VerbId verb, const Cast& cast) {
    Plan plan = open_plan(engine, verb, cast[0].thing(), Origin::storyboard);
    plan.cast = cast;
    std::vector<Cast> casts;
    if (plan.subject() != fate && !engine.state.facts.is_awake(plan.subject())) {
        return casts;
    }
    if (std::ranges::any_of(cast, &Value::is_none)) {
        std::ranges::transform(all_ways_to_perform(engine, plan, Question::most_casts), std::back_inserter(casts),
                               &Casting::cast);
    } else if (Casting casting; test_plan(engine, plan, casting).passes()) {
        casts.push_back(cast);
    }
    return casts;
}

Sandbox::Sandbox(const Engine& start, Effort& effort)
    : engine_(start, std::make_shared<Direction>(), std::make_shared<GameAnswers>(*start.answers)), effort_(effort) {
    engine_.player = {};
    engine_.forced.clear();
    engine_.cued.clear();
    std::ranges::fill(engine_.state.cues, CueProgress{CueProgress::Status::done});
    engine_.state.calls = engine_.state.choices = 0;
    engine_.in_the_wings.clear();
    for (const ThingId actor : engine_.world.all(Sort::actor).ids()) {
        engine_.in_the_wings.push_back(actor);
        for (const SharedPlan& plan : Planlist::Agenda(engine_.state.plans.of(actor))) {
            if (plan->cue != 0) {
                engine_.state.plans.remove(plan);
            }
        }
    }
}

Sandbox::Sandbox(const Sandbox& other) : engine_(other.engine_), effort_(other.effort_), free_from_(other.free_from_) {
    effort_.spend(work_of_a_copy + engine_.state.bytes());
}

void Sandbox::pass_minute() {
    State& state = engine_.state;
    const Page before = state.history.size();
    state.pause = Pause{.rest = Pause::Rest::fates_turn};
    play_minute(engine_);
    ++state.now;
    if (!state.ending) {
        begin_minute(engine_);
    }
    effort_.spend(work_of_a_minute + ((engine_.world.actors().size() + state.plans.size()) * work_of_a_turn) +
                  ((state.history.size() - before) * work_of_an_event));
}

/// A story that ends, or comes to a limit, waits for nothing.
template <class Test> bool Sandbox::wait_for(std::int64_t patience, Test test) {
    try {
        const auto quiet = engine_.eval.quietly();
        for (engine_.budget.start_minute(); !test(); --patience) {
            if (patience <= 0 || engine_.state.ending) {
                return false;
            }
            pass_minute();
        }
        return true;
    } catch (const Curtain&) {
        return false;
    } catch (const Halt&) {
        return false;
    }
}

bool Sandbox::is_from_its_lists(VerbId verb, const Cast& cast, std::span<const Value> given) {
    Cast so_far(cast.size());
    for (std::size_t place = 0; place < cast.size(); ++place) {
        const ScriptId from = engine_.world.verbs[verb].sockets[place].search.from;
        if (from && !cast[place].is(Value::Kind::list) && (given.empty() || given[place].is_none())) {
            const std::optional<Items> items = engine_.eval.items(from, {.verb = verb, .cast = so_far});
            if (!items || std::ranges::count(items->all(), cast[place]) == 0) {
                return false;
            }
        }
        so_far[place] = cast[place];
    }
    return true;
}

std::vector<Cast> Sandbox::await_event(VerbId verb, const Cast& cast, std::span<const Value> given) {
    const Verb& definition = engine_.world.verbs[verb];
    const Minute start = std::max({engine_.state.now, free_from_, engine_.state.facts.free_from(cast[0].thing())});
    const std::int64_t patience = std::int64_t{start} - engine_.state.now + cue_patience + definition.cooldown +
                                  (definition.phases ? engine_.world.day_length() : 0);
    std::vector<Cast> casts;
    const bool has_come = wait_for(patience, [&] {
        const State& state = engine_.state;
        if (state.now >= std::max(start, state.facts.free_from(cast[0].thing())) && !state.ending) {
            casts = ways_to_cast(engine_, verb, cast);
            effort_.spend(work_of_a_minute * (casts.size() + 1));
            std::erase_if(casts, [&](const Cast& one) { return !is_from_its_lists(verb, one, given); });
        }
        return !casts.empty();
    });
    return has_come ? casts : std::vector<Cast>();
}

bool Sandbox::await_goal(ScriptId condition) {
    return wait_for(std::max(free_from_ - engine_.state.now, 0) + cue_patience,
                    [&] { return engine_.eval.holds(condition, {}); });
}

bool Sandbox::has_happened(VerbId verb, ThingId subject, Page after) const {
    const Historybook& history = engine_.state.history;
    return std::ranges::any_of(std::views::iota(after + 1, history.size() + 1), [&](Page page) {
        return history[page].verb == verb && history[page].subject == subject && !history[page].failed;
    });
}

/// A journey and a behaviour take some minutes to come about.
bool Sandbox::perform(VerbId verb, const Cast& cast) {
    constexpr Minute longest = 10'000;
    effort_.spend(work_of_an_event);
    Plan plan = open_plan(engine_, verb, cast[0].thing(), Origin::storyboard);
    plan.cast = cast;
    const Page before = engine_.state.history.size();
    const VerbId last = verb == depart_for ? arrive_at : verb;
    wait_for(0, [&] {
        const std::vector<Leg> legs = verb == depart_for ? ways_out(engine_, plan.subject()) : std::vector<Leg>();
        const auto leg = std::ranges::find(legs, cast.back().thing(), &Leg::to);
        if (Casting casting{cast, {}}; verb != depart_for || leg != legs.end()) {
            plan.journey = verb == depart_for ? std::optional(leg->minutes) : std::nullopt;
            dramaturg::perform(engine_, plan, casting);
        }
        return true;
    });
    const State& state = engine_.state;
    const auto is_over = [&] {
        return has_happened(last, plan.subject(), before) ||
               (!state.held.contains(plan.subject()) &&
                std::ranges::count(state.plans.of(plan.subject()), arrive_at, &Plan::verb) == 0);
    };
    const bool takes_time = !is_over();
    wait_for(longest, is_over);
    const Verb& definition = engine_.world.verbs[last];
    free_from_ = state.now + (definition.instant ? 1 : std::max(definition.duration, 1)) - (takes_time ? 1 : 0);
    return has_happened(last, plan.subject(), before);
}

} // namespace dramaturg
