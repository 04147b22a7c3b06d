#include "core/planner/staging.h"

#include "core/engine/minute.h"
#include "core/engine/story.h"
#include "core/planner/playthrough.h"
#include "core/planner/recovery.h"
#include "core/planner/sandbox.h"
#include "core/planner/sketch_words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

Cue cue_to_be_on(const World& world, ThingId actor, const PlanStep& step, ThingId stage) {
    Cue cue = to_cue(world, depart_for, std::array{Value(actor), Value(stage)});
    cue.after = step.after;
    return cue;
}

/// One playing of a completion, whose staged steps happen only as far as they have been given their minutes.
class RunThrough {
public:
    RunThrough(const std::shared_ptr<const World>& world, const PlanRequest& request, const Plotline& completion,
               Effort& effort)
        : story_(world, request.seed, {}, direction_for(*world, request, completion)), effort_(effort) {
        constexpr std::uint64_t work_of_a_script = 2000;
        effort.spend(story_.direction().interventions.empty() ? 0 : world->scripts.size() * work_of_a_script);
    }

    /// Tells whether the cue was done.
    bool play_to_cue(std::size_t place) {
        const std::vector<CueProgress>& cues = story_.state().cues;
        const auto is_at = [&](Status status) { return place < cues.size() && cues[place].status == status; };
        while (!is_at(Status::done) && !story_.is_over() && story_.minutes() < longest_play &&
               std::ranges::count(cues, Status::broken, &CueProgress::status) == 0) {
            play_minute();
        }
        return is_at(Status::done);
    }

    void play_to_minute(Minute minute) {
        while (story_.minutes() < minute && !story_.is_over()) {
            play_minute();
        }
    }

    [[nodiscard]] const Story& story() const { return story_; }

private:
    using Status = CueProgress::Status;

    static Direction direction_for(const World& world, const PlanRequest& request, const Plotline& completion) {
        Direction direction = to_direction(world, request.board, completion);
        direction.replanner = {};
        return direction;
    }

    void play_minute() {
        constexpr std::uint64_t work_for_an_actor = 2000;
        effort_.spend(story_.world().all(Sort::actor).size() * work_for_an_actor);
        story_.play_minute();
    }

    Story story_;
    Effort& effort_;
};

/// Its cast in a story that stands just before its minute; nothing if it would not pass its tests.
std::optional<Cast> cast_in(const Story& story, const PlanStep& step, const Historybook& imagined) {
    Engine engine = story.view().scratch_engine();
    try {
        begin_minute(engine);
        const std::vector<Cast> casts =
            ways_to_cast(engine, step.verb, without_events(engine.world.verbs[step.verb], step.cast));
        const Cast* cast = find_counterpart(engine.world, engine.state.history, casts, imagined, step.cast);
        return cast != nullptr ? std::optional(*cast) : std::nullopt;
    } catch (const Curtain&) {
        return std::nullopt;
    } catch (const Halt&) {
        return std::nullopt;
    }
}

bool was_staged(const Historybook& history, const PlanStep& step, Minute minute) {
    return std::ranges::any_of(std::views::iota(history.first_page_from(minute), history.first_page_from(minute + 1)),
                               [&](Page page) {
                                   return history[page].verb == step.verb && !history[page].failed &&
                                          history.words(page, step.cast.size()) == step.cast;
                               });
}

} // namespace

std::optional<std::size_t> run_through(const std::shared_ptr<const World>& world, const PlanRequest& request,
                                       const Historybook& imagined, Plotline& completion, Effort& effort) {
    for (std::optional<RunThrough> run(std::in_place, world, request, completion, effort);
         const std::size_t place : std::views::iota(std::size_t{0}, completion.steps.size())) {
        PlanStep& step = completion.steps[place];
        if (!run->play_to_cue(place)) {
            return place;
        }
        if (!step.staging) {
            continue;
        }
        const Minute minute = run->story().state().cues[place].minute;
        run.emplace(world, request, completion, effort).play_to_minute(minute);
        const std::optional<Cast> cast = cast_in(run->story(), step, imagined);
        if (!cast) {
            return place;
        }
        step.cast = *cast;
        step.staging->minute = minute;
        run.emplace(world, request, completion, effort).play_to_minute(minute + 1);
        if (!was_staged(run->story().history(), step, minute)) {
            return place;
        }
    }
    // The others of a staged step have cues of their own, which come last.
    RunThrough whole(world, request, completion, effort);
    for (std::size_t place = completion.steps.size(); place < whole.story().direction().cues.size(); ++place) {
        if (!whole.play_to_cue(place)) {
            return completion.steps.size() - 1;
        }
    }
    return std::nullopt;
}

Cue to_cue(const World& world, const Storyboard& board, const PlanStep& step) {
    if (step.staging) {
        return cue_to_be_on(world, step.cast[0].thing(), step, step.staging->stage);
    }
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
    for (const PlanStep& step : completion.steps) {
        const PlanStep::Staging staging = step.staging.value_or(PlanStep::Staging());
        for (const ThingId actor : staging.others) {
            direction.cues.push_back(cue_to_be_on(world, actor, step, staging.stage));
        }
        if (staging.minute != never) {
            direction.interventions.push_back(
                {staging.minute, fmt::format("# by a storyboard, {}\n{}", world.verbs[step.verb].label(),
                                             performing_script(world, {step.verb, step.cast}))});
        }
    }
    return direction;
}

} // namespace dramaturg
