#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "app/files/pddlFiles.h"
#include "core/planner/playthrough.h"
#include "core/prose/words.h"
#include "core/scenario/event_json.h"

#include <fmt/core.h>

#include "core/planner/sketch_words.h"
#include <chrono>
#include <iostream>
#include <unistd.h>

namespace dramaturg::cli {
namespace {

/// Tells how planning is going: on a terminal in one line, which it takes away again, and otherwise now and then.
class ProgressReport {
public:
    explicit ProgressReport(const Call& call) : call_(call) {}

    PlanProgress listener() {
        return [this](std::uint64_t states, double share) {
            tell(states, share);
            return true;
        };
    }

    void clear() {
        if (std::exchange(isShown_, false)) {
            std::cerr << "\r\033[K" << std::flush;
        }
    }

private:
    void tell(std::uint64_t states, double share) {
        using namespace std::chrono_literals;
        const auto now = std::chrono::steady_clock::now();
        if (now - last_ < (isTerminal_ ? 250ms : 5000ms)) {
            return;
        }
        last_ = now;
        if (isTerminal_) {
            std::cerr << fmt::format("\rPlanning: {}, {:.0f}% of the limit\033[K", counted(states, "state"),
                                     share * 100)
                      << std::flush;
            isShown_ = true;
        } else {
            complain(call_.file, fmt::format("Still planning, after {}.", counted(states, "state")));
        }
    }

    const Call& call_;
    bool isTerminal_ = isatty(STDERR_FILENO) != 0;
    bool isShown_ = false;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

OrStatus<PlanRequest> requestFor(const Call& call, const World& world, const PlanProgress& progress) {
    const auto requestOf = [&](const Storyboard& board) {
        return PlanRequest{board, call.optimal, call.alternatives, call.mostStates, call.seed, progress};
    };
    if (!call.storyboard.empty()) {
        return findById(call, world.storyboards, call.storyboard, "storyboard").map([&](StoryboardId id) {
            return requestOf(world.storyboards[id]);
        });
    }
    if (world.goals.empty() && call.goal.empty()) {
        complain(call.file, world.storyboards.empty()
                                ? "The world has no goal to plan towards."
                                : "The world has no goal. Name one of its storyboards with --storyboard.");
        return tl::unexpected(Status::badCall);
    }
    return (call.goal.empty() ? GoalId{0} : findById(call, world.goals, call.goal, "goal")).map([&](GoalId id) {
        return requestOf(board_for(world, id));
    });
}

void reportLeftOut(const Call& call, const World& world, std::span<const LeftOut> verbs) {
    for (const LeftOut& verb : verbs) {
        report({call.file}, {{Severity::warning, verb.pointer, describe(world, verb)}});
    }
}

Status reportNoPlan(const Call& call, const Solution& solution) {
    complain(call.file,
             solution.pointer.empty() ? solution.message : solution.pointer.text() + ": " + solution.message);
    return solution.result == Solution::Result::out_of_budget ? Status::limit : Status::no;
}

/// Its keys, without the braces.
std::string completionJson(const World& world, const Plotline& completion, bool hasBeats) {
    const auto stepJson = [&](const PlanStep& step) {
        return fmt::format(R"({{"verb": {}, "subject": {}, "sockets": {}, "cost": {}{}}})",
                           json_text(world.verbs[step.verb].id), json_value(world, step.cast[0]),
                           json_sockets(world, world.verbs[step.verb], step.cast), show_number(step.cost),
                           hasBeats ? fmt::format(R"(, "beat": {}, "added": {})", step.beat + 1, !step.placed) : "");
    };
    auto events =
        completion.steps | std::views::filter([](const PlanStep& step) { return static_cast<bool>(step.verb); });
    return fmt::format(R"("cost": {}, "steps": {})", show_number(completion.cost), json_list(events, stepJson));
}

void printSolutionJson(const Call& call, const World& world, const Solution& solution, const std::string& broken) {
    static constexpr auto results = std::to_array({"found", "no_plan", "unmodelled", "out_of_budget", "stopped"});
    const bool hasBeats = !call.storyboard.empty();
    const auto otherJson = [&](const Plotline& other) { return "{" + completionJson(world, other, hasBeats) + "}"; };
    const auto leftOutJson = [&](const LeftOut& verb) {
        return fmt::format(R"({{"verb": {}, "reason": {}}})", json_text(world.verbs[verb.verb].id),
                           json_text(verb.reason));
    };
    const std::string plan = solution.completions.empty()
                                 ? R"("cost": null, "steps": [], "message": )" + json_text(solution.message)
                                 : fmt::format(R"({}, "alternatives": {}, "broken": {})",
                                               completionJson(world, solution.completions[0], hasBeats),
                                               json_list(std::span(solution.completions).subspan(1), otherJson),
                                               broken.empty() ? "null" : json_text(broken));
    std::cout << fmt::format(R"({{{}, "result": "{}", "states": {}, "left_out": {}}})", plan,
                             results.at(static_cast<std::size_t>(solution.result)), solution.states,
                             json_list(solution.left_out, leftOutJson))
              << '\n';
}

void printCompletion(const World& world, const Plotline& completion, bool hasBeats) {
    std::size_t count = 0;
    std::optional<std::uint32_t> beat;
    for (const PlanStep& step : completion.steps) {
        if (hasBeats && std::exchange(beat, step.beat) != step.beat) {
            printLine(fmt::format("Beat {}", step.beat + 1));
        }
        if (step.verb) {
            printLine(fmt::format("{:>4} {} {}", ++count, hasBeats && !step.placed ? '+' : ' ',
                                  sketch_text(world, step.verb, step.cast)));
        }
    }
    printLine(fmt::format("{} at a cost of {}.", counted(count, "event"), show_number(completion.cost)));
}

} // namespace

Status solve(const Call& call) {
    const QString output = QString::fromStdString(call.output);
    if (!mayWrite(call, call.output)) {
        return Status::badCall;
    }
    const OrStatus<OpenWorld> open = openWorld(call.file);
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    const World& world = *open->compiled.world;
    ProgressReport progress(call);
    const OrStatus<PlanRequest> request = requestFor(call, world, progress.listener());
    if (!request) {
        return request.error();
    }
    const Solution solution = dramaturg::solve(open->compiled.world, *request);
    progress.clear();
    reportLeftOut(call, world, solution.left_out);
    if (solution.completions.empty()) {
        if (call.json) {
            printSolutionJson(call, world, solution, "");
        }
        return reportNoPlan(call, solution);
    }
    Story story(open->compiled.world, call.seed, {}, to_direction(world, request->board, solution.completions[0]));
    const Playthrough played = play_through(story);
    const std::string& broken = played.reason;
    if (call.json) {
        printSolutionJson(call, world, solution, broken);
    }
    for (std::size_t place = 0; place < solution.completions.size() && !call.json; ++place) {
        if (place > 0) {
            printLine("\nOr else:");
        }
        printCompletion(world, solution.completions[place], !call.storyboard.empty());
    }
    if (!request->board.kept.empty() && !solution.is_kept && !call.optimal) {
        complain(call.file, "The completion that the storyboard keeps no longer works, so this is a new one.");
    }
    for (const std::string& recovery : played.recoveries) {
        complain(call.file, fmt::format("Played with seed {}: {}", call.seed, recovery));
    }
    if (!broken.empty()) {
        complain(call.file, fmt::format("Played with seed {}: {}", call.seed, broken));
    }
    std::cout.flush();
    return output.isEmpty() ? Status::success
                            : savedOrComplain(call.output, saveScenario(output, *open->document, story));
}

Status exportPddl(const Call& call) {
    const QString domain = QString::fromStdString(call.output);
    const QString beside = problemBeside(domain);
    const std::string problem = beside.toStdString();
    const std::string old = isStream(beside) ? "" : loadText(beside).value_or("");
    if (refuseFlags(call, {"--minutes", "--anyway", "--max-"}, "on PDDL") != Status::success ||
        !mayWrite(call, call.output) ||
        !mayLose(call, problem, old.empty() || is_exported_problem(old) ? "" : "a problem that no export has made")) {
        return Status::badCall;
    }
    const OrStatus<OpenWorld> open = openWorld(call.file);
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    ProgressReport progress(call);
    const OrStatus<PlanRequest> request = requestFor(call, *open->compiled.world, progress.listener());
    if (!request) {
        return request.error();
    }
    const tl::expected<PddlExport, Solution> task = export_pddl(open->compiled.world, *request);
    progress.clear();
    if (!task) {
        return reportNoPlan(call, task.error());
    }
    reportLeftOut(call, *open->compiled.world, task->left_out);
    if (task->cost_scale != 1) {
        complain(call.file,
                 fmt::format("Each cost is multiplied by {}, since planners take only whole ones.", task->cost_scale));
    }
    if (const auto saved = savePddl(domain, *task); !saved) {
        return savedOrComplain(saved.error().path.toStdString(), tl::unexpected(saved.error().message));
    }
    printReceipt(
        call, call.json ? fmt::format(R"({{"domain": {}, "problem": {}}})", json_text(call.output), json_text(problem))
                        : fmt::format("The domain is in {}, and the problem in {}.", call.output, problem));
    return Status::success;
}

} // namespace dramaturg::cli
