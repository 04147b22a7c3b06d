#pragma once

#include "core/explain/breakpoints.h"
#include "core/explain/commentary.h"
#include "core/explain/inspection.h"
#include "core/explain/scheme_status.h"
#include "core/play/recording.h"
#include "core/play/scene.h"

namespace dramaturg {

/// All that there is to show of one step of a run. It shares nothing that changes, so any thread can read it.
struct Snapshot {
    /// A waiting plan, and the earliest that it can be performed.
    struct Pending {
        SharedPlan plan;
        Minute earliest = 0;
    };

    std::shared_ptr<const World> world;
    std::shared_ptr<const Outline> outline;
    std::uint32_t step = 0;
    /// The account of the current turn so far.
    std::vector<Note> notes;
    Scene scene;
    /// The first few of each actor's waiting plans, and how many there are in all.
    std::vector<Pending> plans;
    std::size_t plan_count = 0;
    /// The first few of those that wait or run.
    std::vector<SchemeStatus> schemes;
    /// The value of each watch, or what is wrong with it.
    struct Watched {
        std::string value;
        std::string error;
    };
    std::vector<Watched> watched;
    /// How much of `history` has happened at this step.
    Historybook::Mark happened;

    // The rest describes the whole recording, which may reach beyond this step.
    Historybook history;
    Minute first_minute = 0;
    Minute minutes = 0;
    bool is_over = false;
    std::optional<Stop> stop;
    std::shared_ptr<const Question> question;
    /// The protagonist, if they are being played.
    ThingId player;
    std::vector<std::string> intervention_errors;
    std::string ending_name;
    std::vector<Failure> failures;
    std::vector<Absence> absences;
    Steering steering;

    [[nodiscard]] Minute minute() const { return outline->minute; }
    [[nodiscard]] const Turn& turn() const { return outline->turns[outline->steps[step].turn]; }
    [[nodiscard]] bool is_first() const { return minute() == first_minute && step == 0; }
    [[nodiscard]] bool is_last() const {
        return is_over && minute() + 1 == minutes && step + 1 == outline->steps.size();
    }
};

/// Moves about in a run, forwards and back. A move past either end goes to that end; one that is cancelled does
/// nothing.
class Stepper {
public:
    Stepper(std::shared_ptr<const World> world, std::uint64_t seed, const Limits& limits, Direction direction = {})
        : recording_(std::move(world), seed, limits, std::move(direction)) {}

    [[nodiscard]] Recording& recording() { return recording_; }

    void step_back();
    void step();
    /// To the end of this turn, or of the next if it is there already.
    void finish_turn();
    /// To the end of this minute, or of the next if it is there already.
    void finish_minute();
    /// To the end of the reactions to the next event. Idle minutes are passed over only while `keep_going`.
    void next_event(const std::function<bool()>& keep_going);
    /// To the end of `minute`, or of an earlier one if `keep_going` turns false on the way.
    void go_to_minute(Minute minute, const std::function<bool()>& keep_going);
    /// To the end of the reactions to a recorded event.
    void go_to_page(Page page);
    /// To a step of the current minute.
    void go_to_step(std::uint32_t step);
    /// To the end of the turn, in the current minute, of the actor with an id, if they have one.
    void go_to_turn(std::string_view actor);

    /// How far one move goes.
    enum class Pace : std::uint8_t { step, turn, event, minute, flat_out };
    /// Goes on, no further than minute `last`. Like the moves to a turn, a minute or an event, it stops at a
    /// breakpoint.
    void advance(Pace pace, const std::function<bool()>& keep_going, Minute last = never);
    /// Answers the question at the end of the run, and goes to the step at which it was asked.
    void answer(Decision choice);

    void set_watches(std::span<const std::string> watches);
    void set_breakpoints(std::vector<Breakpoint> breakpoints);

    /// These give nothing if they are cancelled.
    std::optional<Snapshot> snapshot();
    std::optional<Inspection> inspect(Page page);

private:
    /// Goes to the first step of a minute, and tells whether it could.
    bool enter(Minute minute);
    bool enter_end_of(Minute minute);
    [[nodiscard]] bool is_placed() { return outline_ || enter(recording_.first_minute()); }
    [[nodiscard]] std::uint32_t last_step() const { return static_cast<std::uint32_t>(outline_->steps.size() - 1); }
    void settle_on(Page page);
    [[nodiscard]] bool has_arrived(Pace pace, Page pages) const;

    Recording recording_;
    std::shared_ptr<const Outline> outline_;
    std::uint32_t step_ = 0;
    Snippets watches_;
    Breakpoints breakpoints_;
};

} // namespace dramaturg
