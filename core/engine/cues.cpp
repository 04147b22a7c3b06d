#include "core/engine/cues.h"

#include "core/engine/queueing.h"
#include "core/engine/travel.h"

namespace dramaturg {
namespace {

using CueStatus = CueProgress::Status;

Value from_word(const World& world, const Decision::Word& word, Type type) {
    const auto* id = std::get_if<std::string>(&word);
    if (id == nullptr) {
        const auto* number = std::get_if<double>(&word);
        return number != nullptr ? Value::of_number(*number) : Value::of_flag(std::get<bool>(word));
    }
    switch (type.sort) {
    case Sort::text: return Value::of_text(*id);
    case Sort::word: return Value(world.words.find(*id));
    case Sort::verb: return Value(world.verbs.find(*id));
    case Sort::trait: return Value(world.traits.find(*id));
    default: return Value(world.things.find(*id));
    }
}

/// The minute from which a cue may begin; `never` until those that it waits for are done.
Minute cue_time(const Engine& engine, std::size_t place) {
    Minute time = 0;
    for (const std::uint32_t earlier : engine.cues[place].after) {
        const CueProgress& progress = engine.state.cues[earlier];
        time = std::max(time, progress.status == CueStatus::done ? progress.minute : never);
    }
    return time;
}

void reach_goals(Engine& engine) {
    for (std::size_t place = 0; place < engine.state.cues.size(); ++place) {
        CueProgress& progress = engine.state.cues[place];
        const std::string& id = engine.cues[place].goal;
        const Minute time = id.empty() || progress.status > CueStatus::ready ? never : cue_time(engine, place);
        if (const GoalId goal = time < never ? engine.world.goals.find(id) : GoalId();
            goal && engine.eval.holds(engine.world.goals[goal].when, {})) {
            progress = {CueStatus::done, 0, time};
        }
    }
}

void close_cue(Engine& engine, std::size_t place, CueStatus status, Page page) {
    const Verb& verb = engine.world.verbs[engine.cued[place].verb];
    engine.state.cues[place] = {status, page,
                                std::min(engine.state.now + (verb.instant ? 0 : verb.duration), never - 1)};
    reach_goals(engine);
}

Minute last_chance(const Engine& engine, const Sketch& sketch) {
    const Verb& verb = engine.world.verbs[sketch.verb];
    std::int64_t minute = std::max(engine.state.now, engine.state.facts.free_from(sketch.cast[0].thing()));
    for (const Phase& phase : engine.world.phases) {
        minute += verb.phases ? phase.minutes : 0;
    }
    return static_cast<Minute>(std::min<std::int64_t>(minute + verb.cooldown + cue_patience, never));
}

/// A journey stays ready for as long as there is no way.
void queue_cue(Engine& engine, std::size_t place) {
    constexpr double before_all_others = 1e9;
    CueProgress& progress = engine.state.cues[place];
    const Sketch& sketch = engine.cued[place];
    Plan plan;
    plan.verb = sketch.verb;
    plan.cast = sketch.cast;
    plan.due = engine.state.now;
    plan.expiry = last_chance(engine, sketch);
    plan.priority = before_all_others;
    plan.origin = Origin::storyboard;
    plan.cue = static_cast<std::uint32_t>(place + 1);
    for (const std::uint32_t earlier : engine.cues[place].after) {
        const Page page = engine.state.cues[earlier].page;
        if (page != 0) {
            plan.causes.push_back({page, Cause::Kind::followed});
        }
    }
    if (plan.verb == depart_for) {
        const std::vector<Leg> legs = ways_out(engine, plan.subject());
        const auto leg = std::ranges::find(legs, plan.cast[1].thing(), &Leg::to);
        if (leg == legs.end()) {
            const bool is_there = engine.state.facts.stage_of(plan.subject()) == plan.cast[1].thing();
            progress.status = is_there ? CueStatus::done : CueStatus::ready;
            return;
        }
        plan.journey = leg->minutes;
    }
    progress.status = CueStatus::queued;
    queue(engine, std::move(plan));
}

bool is_storyboard_broken(const Engine& engine) {
    return std::ranges::count(engine.state.cues, CueStatus::broken, &CueProgress::status) > 0;
}

void gather_in_the_wings(Engine& engine) {
    std::set<ThingId> actors;
    for (std::size_t place = 0; place < engine.state.cues.size(); ++place) {
        if (engine.state.cues[place].status != CueStatus::done) {
            std::ranges::transform(engine.cued[place].cast, std::inserter(actors, actors.end()), &Value::thing);
        }
    }
    engine.in_the_wings.assign(actors.begin(), is_storyboard_broken(engine) ? actors.begin() : actors.end());
}

void withdraw_cues(Engine& engine) {
    for (const ThingId actor : engine.world.all(Sort::actor).ids()) {
        for (const SharedPlan& plan : Planlist::Agenda(engine.state.plans.of(actor))) {
            if (plan->cue != 0 && plan->verb != arrive_at) {
                engine.state.plans.remove(plan);
            }
        }
    }
    for (CueProgress& progress : engine.state.cues) {
        if (progress.status != CueStatus::done) {
            progress = {CueStatus::done, 0, engine.state.now};
        }
    }
}

/// Takes up the next recovery when its minute has come. If none is on record, the planner is asked for one.
void recover(Engine& engine) {
    Direction& direction = *engine.direction;
    std::vector<Recovery>& recoveries = direction.steering.recoveries;
    const std::vector<CueProgress>& progress = engine.state.cues;
    if (progress.size() == engine.cues.size() && may_recover(direction)) {
        const auto broken = std::ranges::find(progress, CueStatus::broken, &CueProgress::status);
        recoveries.push_back({engine.state.now, engine.choices_made(),
                              static_cast<std::uint32_t>(broken - progress.begin()), direction.replanner.plan(engine)});
        read_cues(engine);
    }
    std::size_t count = direction.cues.size();
    for (const Recovery& recovery : recoveries) {
        count += recovery.cues.size();
        if (count > progress.size() && recovery.minute <= engine.state.now) {
            withdraw_cues(engine);
            engine.state.cues.resize(count);
        }
    }
}

} // namespace

std::vector<Cue> all_cues(const Direction& direction) {
    std::vector<Cue> cues = direction.cues;
    for (const Recovery& recovery : direction.steering.recoveries) {
        const auto before = static_cast<std::uint32_t>(cues.size());
        for (const Cue& cue : recovery.cues) {
            std::ranges::for_each(cues.emplace_back(cue).after, [&](std::uint32_t& place) { place += before; });
        }
    }
    return cues;
}

bool may_recover(const Direction& direction) {
    const std::vector<Recovery>& recoveries = direction.steering.recoveries;
    return direction.replanner.plan != nullptr && (recoveries.empty() || !recoveries.back().cues.empty()) &&
           std::ranges::any_of(direction.cues, [](const Cue& cue) { return !cue.part.empty(); });
}

Sketch read_cue(const World& world, const Cue& cue) {
    Sketch sketch{world.verbs.find(cue.verb), {}};
    if (sketch.verb.index >= world.first_scheme) {
        return {};
    }
    for (const Socket& socket : world.verbs[sketch.verb].sockets) {
        const auto given = cue.cast.find(socket.id);
        const Value word = given == cue.cast.end() ? Value() : from_word(world, given->second, socket.type);
        sketch.cast.push_back(world.fits(word, socket.type) ? word : Value());
    }
    return sketch;
}

void read_cues(Engine& engine) {
    engine.cues = all_cues(*engine.direction);
    engine.cued.clear();
    for (const Cue& cue : engine.cues) {
        const Sketch sketch = read_cue(engine.world, cue);
        engine.cued.push_back(std::ranges::any_of(sketch.cast, &Value::is_none) ? Sketch() : sketch);
    }
    engine.state.cues.resize(std::min(engine.state.cues.size(), engine.cues.size()));
}

void give_cues(Engine& engine) {
    if (is_storyboard_broken(engine)) {
        recover(engine);
    }
    reach_goals(engine);
    const Minute now = engine.state.now;
    const bool was_broken = is_storyboard_broken(engine);
    for (std::size_t place = 0; place < engine.state.cues.size() && !was_broken; ++place) {
        CueProgress& progress = engine.state.cues[place];
        if (progress.status == CueStatus::waiting && cue_time(engine, place) <= now) {
            progress = {CueStatus::ready, 0, now};
        }
        if (progress.status == CueStatus::ready && now > progress.minute + cue_patience) {
            progress.status = CueStatus::broken;
        } else if (progress.status == CueStatus::ready && engine.cued[place].verb) {
            queue_cue(engine, place);
        }
    }
    gather_in_the_wings(engine);
}

void end_cue(Engine& engine, const Plan& plan, Page page) {
    const bool went_well = page != 0 && !engine.state.history[page].failed;
    if (went_well && plan.verb == depart_for) {
        return;
    }
    if (engine.state.cues[plan.cue - 1].status == CueStatus::queued) {
        close_cue(engine, plan.cue - 1, went_well ? CueStatus::done : CueStatus::broken, page);
    }
}

void forestall_cue(Engine& engine, const Sketch& event, Page page) {
    for (std::size_t place = 0; place < engine.state.cues.size() && !is_travel(event.verb); ++place) {
        if (engine.cued[place].verb == event.verb && engine.cued[place].cast == event.cast &&
            engine.state.cues[place].status < CueStatus::done && cue_time(engine, place) < never) {
            const Planlist::Agenda& plans = engine.state.plans.of(event.cast[0].thing());
            if (const auto own = std::ranges::find(plans, place + 1, &Plan::cue); own != plans.end()) {
                engine.state.plans.remove(*own);
            }
            close_cue(engine, place, CueStatus::done, page);
            return;
        }
    }
}

} // namespace dramaturg
