#include "core/planner/planner.h"

#include "core/engine/minute.h"
#include "core/engine/story.h"
#include "core/planner/impasse.h"
#include "core/planner/narrowing.h"
#include "core/planner/ordering.h"
#include "core/planner/search.h"
#include "core/planner/staging.h"
#include "core/planner/trial_search.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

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
void add_alternatives(const World& world, const Task& task, std::size_t wanted, Effort& effort,
                      const std::function<std::optional<Plotline>(const Task&)>& find,
                      std::vector<Plotline>& completions) {
    constexpr std::size_t most_tries = 24;
    constexpr Effort::Amount for_a_try{3000, PlanRequest::usual_work / 100};
    std::vector<Sketch> bans;
    for (const bool whole_verb : {true, false}) {
        for (const PlanStep& step : completions[0].steps) {
            if (step.verb && step.verb != depart_for && !(whole_verb && step.placed) && (whole_verb || !step.staging)) {
                bans.push_back({step.verb, whole_verb ? Cast(step.cast.size()) : step.cast});
            }
        }
    }
    std::set<std::multiset<std::string>> seen{signature(world, completions[0])};
    Task without = wanted > 0 ? task : Task();
    for (const Sketch& ban : bans | std::views::take(most_tries)) {
        if (completions.size() > wanted) {
            return;
        }
        without.actions = task.actions;
        std::erase_if(without.actions, [&](const Action& action) {
            return ban.covers(action.verb, action.cast) && !(action.placed && ban.cast[0].is_none());
        });
        effort.within(for_a_try, [&] {
            if (const std::optional<Plotline> other = find(without);
                other && seen.insert(signature(world, *other)).second) {
                completions.push_back(*other);
            }
        });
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

/// Plans with formulas, which is quick and proves the most. If they leave something out, it goes on in the engine.
class Completer {
public:
    /// `rehearsed_in` is as for a `Trial`.
    Completer(Engine& engine, std::shared_ptr<const World> rehearsed_in, const PlanRequest& request, Effort& effort,
              Solution& solution)
        : engine_(engine), rehearsed_in_(std::move(rehearsed_in)), request_(request), effort_(effort),
          solution_(solution) {}

    void run() {
        const bool is_whole = ground_exactly();
        if (!request_.board.kept.empty() && !request_.optimal) {
            follow_kept(is_whole);
        }
        if (!is_found() && is_whole) {
            search_exactly();
        } else if (!is_found() && exact_) {
            effort_.within({effort_.limit().states / 3, effort_.limit().work / 3}, [this] { search_exactly(); });
        }
        if (!is_whole && (!is_found() || request_.optimal)) {
            search_in_engine();
        } else if (!is_whole && !solution_.is_kept) {
            look_for_one_that_plays();
        }
        solution_.left_out = hopeful_ ? hopeful_->whole.left_out : std::vector<LeftOut>();
        is_found() ? find_others() : explain(hopeful_ ? hopeful_ : exact_);
    }

private:
    /// A task, and the part of it that makes a difference to its goal.
    struct Model {
        Model(Grounded grounded, Effort& effort)
            : whole(std::move(grounded)), task(narrow(whole.task, whole.task.goal, effort)) {}

        Grounded whole;
        Task task;
    };

    [[nodiscard]] bool is_found() const { return !solution_.completions.empty(); }

    /// Tells whether formulas leave nothing out.
    bool ground_exactly() {
        try {
            exact_ = std::make_unique<Model>(ground(engine_, request_.board, effort_), effort_);
        } catch (const Unmodelled&) {
            return false;
        }
        return exact_->whole.left_out.empty();
    }

    Trial trial() {
        if (!hopeful_) {
            hopeful_ = std::make_unique<Model>(ground_hopefully(engine_, request_.board, request_.only_cues, effort_),
                                               effort_);
        }
        return {engine_, request_, rehearsed_in_, hopeful_->whole.gauges};
    }

    void take(const std::optional<Course>& course) {
        if (course) {
            solution_.completions = {put_in_order(request_.board, exact_->task, *course)};
        }
    }

    void take(const Trial& wanted) {
        if (std::optional<Plotline> completion = search_by_trial(hopeful_->task, wanted, effort_)) {
            solution_.completions = {std::move(*completion)};
            is_by_trial_ = true;
        }
    }

    void follow_kept(bool is_whole) {
        take(exact_ ? kept_course(exact_->task, request_.board.kept) : std::nullopt);
        if (!is_found() && !is_whole) {
            Trial kept = trial();
            kept.kept = request_.board.kept;
            effort_.within({effort_.limit().states / 10, effort_.limit().work / 10}, [&] { take(kept); });
        }
        solution_.is_kept = is_found();
    }

    void search_exactly() {
        take(request_.optimal ? search_optimally(exact_->task, effort_) : search_quickly(exact_->task, effort_));
    }

    /// If it is stopped while it looks for a cheaper plan, the one that it has is cheapest without the verbs left out.
    void search_in_engine() {
        solution_.left_out = is_found() ? exact_->whole.left_out : std::vector<LeftOut>();
        Trial wanted = trial();
        wanted.is_optimal = request_.optimal;
        wanted.dearest = is_found() ? std::llround(solution_.completions[0].cost * cost_unit) : unreachable;
        take(wanted);
    }

    /// The verbs that formulas left out may make a plan that holds where theirs breaks.
    void look_for_one_that_plays() {
        effort_.within({effort_.limit().states / 4, effort_.limit().work / 4}, [this] {
            if (rehearsed_in_ && run_through(rehearsed_in_, request_, {}, solution_.completions[0], effort_)) {
                Trial wanted = trial();
                wanted.must_play = true;
                take(wanted);
            }
        });
    }

    void find_others() {
        const auto find = [this](const Task& task) -> std::optional<Plotline> {
            if (is_by_trial_) {
                return search_by_trial(task, trial(), effort_);
            }
            const std::optional<Course> course = search_quickly(task, effort_);
            return course ? std::optional(put_in_order(request_.board, task, *course)) : std::nullopt;
        };
        std::vector<Plotline>& completions = solution_.completions;
        add_alternatives(engine_.world, (is_by_trial_ ? hopeful_ : exact_)->task, request_.alternatives, effort_, find,
                         completions);
        std::ranges::stable_sort(completions | std::views::drop(solution_.is_kept ? 1 : 0), {}, &Plotline::cost);
    }

    void explain(const std::unique_ptr<Model>& model) {
        const Impasse impasse = find_impasse(engine_.world, model->whole, effort_);
        solution_.result = Solution::Result::no_plan;
        solution_.message =
            fmt::format("There is no plan. {}{}", impasse.text,
                        solution_.left_out.empty() ? "" : " The verbs that are left out were not tried.");
        solution_.pointer = impasse.pointer;
    }

    Engine& engine_;
    std::shared_ptr<const World> rehearsed_in_;
    const PlanRequest& request_;
    Effort& effort_;
    Solution& solution_;
    /// Null if formulas cannot express a goal, or an event that the author placed.
    std::unique_ptr<Model> exact_;
    /// Null until it is needed.
    std::unique_ptr<Model> hopeful_;
    bool is_by_trial_ = false;
};

Effort::Amount limit_of(const PlanRequest& request) {
    constexpr std::uint64_t most = std::uint64_t{1} << 50U;
    const std::uint64_t states = std::clamp(request.most_states, PlanRequest::usual_states, most);
    return {request.most_states, request.most_work / PlanRequest::usual_states * states};
}

void open_story(Engine& engine) {
    try {
        begin_minute(engine);
    } catch (const Curtain&) {
        throw GaveUp{"the opening ends the story"};
    }
}

/// What the work cannot model, and a limit that it comes to, is in the result.
Solution plan_with(Engine& engine, bool has_begun, const PlanRequest& request,
                   const std::function<void(Effort&, Solution&)>& work) {
    Effort effort(limit_of(request), request.progress);
    Solution solution;
    const auto give_up = [&](std::string_view why) {
        if (solution.completions.empty()) {
            solution.result = why.empty() ? Solution::Result::stopped : Solution::Result::out_of_budget;
            solution.message = why.empty()
                                   ? "The planner was stopped."
                                   : fmt::format("The planner stopped because {}. There may still be a plan.", why);
        }
    };
    try {
        if (!has_begun) {
            open_story(engine);
        }
        const auto quiet = engine.eval.quietly();
        work(effort, solution);
    } catch (const Unmodelled& flaw) {
        solution = {
            Solution::Result::unmodelled, {}, fmt::format("The planner cannot model {}.", flaw.reason), flaw.pointer};
    } catch (const GaveUp& stop) {
        give_up(stop.why);
    } catch (const Halt& halt) {
        give_up(halt.stop.message.substr(0, halt.stop.message.find_last_not_of('.') + 1));
    }
    solution.states = effort.states();
    return solution;
}

} // namespace

Storyboard board_for(const World& world, GoalId goal) {
    return {{}, world.goals[goal].lexicon, {{world.goals[goal].pointer, {}, goal}}, {}};
}

Solution solve(const std::shared_ptr<const World>& world, const PlanRequest& request) {
    Engine engine(*world, request.seed, {});
    return plan_with(engine, false, request, [&](Effort& effort, Solution& solution) {
        Completer(engine, world, request, effort, solution).run();
    });
}

Solution solve_from(Engine& engine, const PlanRequest& request) {
    return plan_with(engine, true, request, [&](Effort& effort, Solution& solution) {
        Completer(engine, nullptr, request, effort, solution).run();
    });
}

Solution with_grounded(const std::shared_ptr<const World>& world, const PlanRequest& request,
                       const std::function<void(const Grounded&, Effort&, Solution&)>& work) {
    Engine engine(*world, request.seed, {});
    return plan_with(engine, false, request, [&](Effort& effort, Solution& solution) {
        const Grounded grounded = ground(engine, request.board, effort);
        solution.left_out = grounded.left_out;
        work(grounded, effort, solution);
    });
}

std::string describe(const World& world, const LeftOut& verb) {
    return fmt::format("“{}” is left out: {}.", world.verbs[verb.verb].id, verb.reason);
}

} // namespace dramaturg
