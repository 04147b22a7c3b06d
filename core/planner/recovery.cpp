#include "core/planner/recovery.h"

#include "core/engine/engine.h"
#include "core/planner/planner.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// What is left of a storyboard, and the part that each event or goal of each beat was in the whole.
struct Remainder {
    Storyboard board;
    std::vector<std::vector<std::string>> parts;
};

Remainder remainder_of(const World& world, const Storyboard& whole, const std::set<std::string>& to_come) {
    Remainder rest{{{}, whole.lexicon, {}, whole.banned}, {}};
    for (std::size_t number = 0; number < whole.beats.size(); ++number) {
        const Beat& beat = whole.beats[number];
        Beat left{beat.pointer, {}, {}};
        std::vector<std::string> parts;
        for (std::size_t place = 0; place <= beat.events.size(); ++place) {
            if (std::string part = part_of(world, whole, number, place); to_come.contains(part)) {
                place < beat.events.size() ? left.events.push_back(beat.events[place]) : void(left.goal = beat.goal);
                parts.push_back(std::move(part));
            }
        }
        if (!parts.empty()) {
            rest.board.beats.push_back(std::move(left));
            rest.parts.push_back(std::move(parts));
        }
    }
    return rest;
}

/// It has no beats if the world no longer has the storyboard or goal.
Remainder remainder_of(const Engine& engine) {
    std::set<std::string> to_come;
    for (std::size_t place = 0; place < engine.state.cues.size(); ++place) {
        if (engine.state.cues[place].status != CueProgress::Status::done) {
            to_come.insert(engine.cues[place].part);
        }
    }
    std::vector<Storyboard> boards(engine.world.storyboards.begin(), engine.world.storyboards.end());
    for (const GoalId goal : engine.world.goals.ids()) {
        boards.push_back(board_for(engine.world, goal));
    }
    for (const Storyboard& board : boards) {
        if (Remainder rest = remainder_of(engine.world, board, to_come); !rest.parts.empty()) {
            return rest;
        }
    }
    return {};
}

void ban_what_broke_twice(const Engine& engine, Storyboard& board) {
    const std::vector<CueProgress>& progress = engine.state.cues;
    std::vector<std::size_t> places{static_cast<std::size_t>(
        std::ranges::find(progress, CueProgress::Status::broken, &CueProgress::status) - progress.begin())};
    std::ranges::transform(engine.direction->steering.recoveries, std::back_inserter(places), &Recovery::broken);
    std::vector<Sketch> broken;
    for (const std::size_t place : places) {
        const Sketch sketch = place < engine.cued.size() ? engine.cued[place] : Sketch();
        const auto is_same = [&](const Sketch& other) { return other.covers(sketch.verb, sketch.cast); };
        if (sketch.verb) {
            (std::ranges::any_of(broken, is_same) ? board.banned : broken).push_back(sketch);
        }
    }
}

/// The planner knows nothing of being between two stages.
void finish_journeys(Engine& engine) {
    for (const ThingId actor : engine.world.actors().ids()) {
        for (const SharedPlan& plan : engine.state.plans.of(actor)) {
            if (plan->verb == arrive_at) {
                engine.state.facts.keep(field::stage, actor, plan->cast[1]);
            }
        }
    }
}

} // namespace

std::string part_of(const World& world, const Storyboard& board, std::size_t beat, std::size_t place) {
    if (!board.id.empty()) {
        return fmt::format("storyboards/{}/{}/{}", board.first_id(), beat, place);
    }
    const bool is_one_goal = board.beats.size() == 1 && board.beats[0].events.empty() && board.beats[0].goal;
    return is_one_goal ? "goals/" + world.goals[board.beats[0].goal].first_id() : "";
}

std::vector<Cue> plan_again(const Engine& engine) {
    constexpr std::uint64_t most_states = 200'000;
    constexpr std::uint64_t most_work = PlanRequest::usual_work / 10;
    Remainder rest = remainder_of(engine);
    if (rest.parts.empty() || engine.direction->steering.recoveries.size() >= most_recoveries) {
        return {};
    }
    ban_what_broke_twice(engine, rest.board);
    Engine scratch(engine);
    scratch.supplier.ask_afresh();
    finish_journeys(scratch);
    const Solution solution = solve_from(
        scratch, {.board = rest.board, .most_states = most_states, .most_work = most_work, .only_cues = true});
    if (solution.completions.empty()) {
        return {};
    }
    std::vector<Cue> cues;
    for (const PlanStep& step : solution.completions[0].steps) {
        cues.push_back(to_cue(engine.world, rest.board, step));
        cues.back().part = step.placed ? rest.parts[step.beat][*step.placed] : "";
    }
    return cues;
}

} // namespace dramaturg
