#include "core/planner/planner.h"

#include "core/engine/minute.h"
#include "core/engine/story.h"
#include "core/planner/impasse.h"
#include "core/planner/narrowing.h"
#include "core/planner/ordering.h"
#include "core/planner/recovery.h"
#include "core/planner/search.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::optional<Course> search(const Task& task, bool optimal, Effort& effort) {
    return optimal ? search_optimally(task, effort) : search_quickly(task, effort);
}

/// What tells one completion from another: its events, in no order.
std::multiset<std::string> signature(const World& world, const Plotline& completion) {
    std::multiset<std::string> events;
    for (const PlanStep& step : completion.steps) {
        if (step.verb && step.verb != depart_for) {
            events.insert(world.verbs[step.verb].id + world.show(Value::of_list({step.cast.begin(), step.cast.end()})));
        }
    }
    return events;
}

/// Plans again without one thing that the first plan has: first each verb that the planner added, then each cast.
void add_alternatives(const World& world, const Task& task, const Course& first, const PlanRequest& request,
                      Effort& effort, std::vector<Plotline>& completions) {
    constexpr std::size_t most_tries = 24;
    constexpr std::uint64_t states_a_try = 3000;
    std::vector<Sketch> bans;
    for (const bool whole_verb : {true, false}) {
        for (const Action& action :
             first | std::views::transform([&](std::uint32_t place) -> const Action& { return task.actions[place]; })) {
            if (action.verb && action.verb != depart_for && !(whole_verb && action.placed)) {
                bans.push_back({action.verb, whole_verb ? Cast(action.cast.size()) : action.cast});
            }
        }
    }
    std::set<std::multiset<std::string>> seen{signature(world, completions[0])};
    Task without = task;
    for (const Sketch& ban : bans | std::views::take(most_tries)) {
        if (completions.size() > request.alternatives) {
            return;
        }
        without.actions = task.actions;
        std::erase_if(without.actions, [&](const Action& action) {
            return ban.covers(action.verb, action.cast) && !(action.placed && ban.cast[0].is_none());
        });
        effort.allow(states_a_try);
        try {
            if (const std::optional<Course> course = search_quickly(without, effort)) {
                Plotline other = put_in_order(request.board, without, *course);
                if (seen.insert(signature(world, other)).second) {
                    completions.push_back(other);
                }
            }
        } catch (const GaveUp& stop) {
            if (stop.why.empty()) {
                throw;
            }
        }
    }
}

/// The course that has just a storyboard's kept events, if that still leads through it.
std::optional<Course> kept_course(const Task& task, std::span<const Sketch> kept) {
    Standing standing(task);
    Course course;
    const auto take = [&](const auto& fits) {
        for (const bool is_placed : {true, false}) {
            for (std::uint32_t place = 0; place < task.actions.size(); ++place) {
                if (const Action& action = task.actions[place];
                    action.placed.has_value() == is_placed && fits(action) && standing.take(action)) {
                    course.push_back(place);
                    return true;
                }
            }
        }
        return false;
    };
    const auto reach_goals = [&] {
        for (std::size_t most = task.actions.size(); most > 0 && take([](const Action& one) { return !one.verb; });) {
            --most;
        }
    };
    for (const Sketch& sketch : kept) {
        reach_goals();
        if (!sketch.verb || !take([&](const Action& one) { return sketch.covers(one.verb, one.cast); })) {
            return std::nullopt;
        }
    }
    reach_goals();
    return standing.holds(task.goal) ? std::optional(course) : std::nullopt;
}

void find_completions(const World& world, const PlanRequest& request, const Grounded& grounded, Effort& effort,
                      Solution& solution) {
    const Task task = narrow(grounded.task, grounded.task.goal);
    std::optional<Course> course =
        request.board.kept.empty() || request.optimal ? std::nullopt : kept_course(task, request.board.kept);
    solution.is_kept = course.has_value();
    if (!course) {
        course = search(task, request.optimal, effort);
    }
    if (!course) {
        const Impasse impasse = find_impasse(world, grounded, effort);
        solution.result = Solution::Result::no_plan;
        solution.message = fmt::format("There is no plan. {}{}", impasse.text,
                                       grounded.left_out.empty() ? "" : " The verbs that are left out were not tried.");
        solution.pointer = impasse.pointer;
        return;
    }
    solution.completions.push_back(put_in_order(request.board, task, *course));
    add_alternatives(world, task, *course, request, effort, solution.completions);
    std::ranges::stable_sort(solution.completions | std::views::drop(solution.is_kept ? 1 : 0), {}, &Plotline::cost);
}

Grounded ground_from(Engine& engine, bool has_begun, const PlanRequest& request, Effort& effort) {
    try {
        try {
            if (!has_begun) {
                begin_minute(engine);
            }
        } catch (const Curtain&) {
            throw GaveUp{"the opening ends the story"};
        }
        const auto quiet = engine.eval.quietly();
        return ground(engine, request.board, effort);
    } catch (const Halt& halt) {
        throw GaveUp{halt.stop.message.substr(0, halt.stop.message.find_last_not_of('.') + 1)};
    }
}

Solution with_grounded_from(Engine& engine, bool has_begun, const PlanRequest& request,
                            const std::function<void(const Grounded&, Effort&, Solution&)>& work) {
    Effort effort(request.most_states, request.progress);
    Solution solution;
    try {
        const Grounded grounded = ground_from(engine, has_begun, request, effort);
        solution.left_out = grounded.left_out;
        work(grounded, effort, solution);
    } catch (const Unmodelled& flaw) {
        solution = {
            Solution::Result::unmodelled, {}, fmt::format("The planner cannot model {}.", flaw.reason), flaw.pointer};
    } catch (const GaveUp& stop) {
        if (solution.completions.empty()) {
            solution.result = stop.why.empty() ? Solution::Result::stopped : Solution::Result::out_of_budget;
            solution.message =
                stop.why.empty() ? "The planner was stopped."
                                 : fmt::format("The planner stopped because {}. There may still be a plan.", stop.why);
        }
    }
    solution.states = effort.states();
    return solution;
}

} // namespace

Storyboard board_for(const World& world, GoalId goal) {
    return {{}, world.goals[goal].lexicon, {{world.goals[goal].pointer, {}, goal}}, {}};
}

Solution solve(const std::shared_ptr<const World>& world, const PlanRequest& request) {
    return with_grounded(world, request, [&](const Grounded& grounded, Effort& effort, Solution& solution) {
        find_completions(*world, request, grounded, effort, solution);
    });
}

Solution solve_from(Engine& engine, const PlanRequest& request) {
    return with_grounded_from(engine, true, request, [&](const Grounded& grounded, Effort& effort, Solution& solution) {
        find_completions(engine.world, request, grounded, effort, solution);
    });
}

Solution with_grounded(const std::shared_ptr<const World>& world, const PlanRequest& request,
                       const std::function<void(const Grounded&, Effort&, Solution&)>& work) {
    Engine engine(*world, request.seed, {});
    return with_grounded_from(engine, false, request, work);
}

Cue to_cue(const World& world, const Storyboard& board, const PlanStep& step) {
    Cue cue =
        step.verb ? to_cue(world, step.verb, step.cast) : Cue{"", {}, world.goals[board.beats[step.beat].goal].id};
    cue.after = step.after;
    return cue;
}

Direction to_direction(const World& world, const Storyboard& board, const Plotline& completion) {
    Direction direction = with_replanner({});
    for (const PlanStep& step : completion.steps) {
        direction.cues.push_back(to_cue(world, board, step));
        direction.cues.back().part = step.placed ? part_of(world, board, step.beat, *step.placed) : "";
    }
    return direction;
}

std::string describe(const World& world, const LeftOut& verb) {
    return fmt::format("“{}” is left out: {}.", world.verbs[verb.verb].id, verb.reason);
}

} // namespace dramaturg
