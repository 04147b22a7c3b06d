#pragma once

#include "core/engine/direction.h"
#include "core/engine/verdict.h"
#include "core/eval/scope.h"

namespace dramaturg {

/// The parts of a minute, in order.
enum class Part : std::uint8_t {
    game,
    opening,
    what_if,
    phase_start,
    fates_turn,
    turns,
    urgent_round,
    travel,
    occurrences,
    closing
};

/// A verb that an actor with no plan might start.
struct Impulse {
    /// Empty for doing nothing.
    VerbId verb;
    /// Among those that the actor has.
    std::uint32_t place = 0;
    double weight = 0;
    /// What its draw is folded with, and its time, in the race that orders them.
    std::uint64_t lane = 0;
    double time = 0;
};

/// How one reactor answered an event.
struct Reaction {
    struct Weighing {
        enum class Result : std::uint8_t { weighed, not_offered, no_word, failed };

        const Option* option = nullptr;
        Result result = Result::weighed;
        /// The reactor and the sockets filled; for `no_word`, `place` is the one that could not be.
        Cast cast;
        std::uint32_t place = 0;
        double inclination = 0;
    };

    ThingId reactor;
    Page event = 0;
    Page telling = 0;
    /// Null if none fits.
    const Role* role = nullptr;
    bool hijacked = false;
    Few<Weighing, 4> options;
    std::optional<std::size_t> chosen;
    bool by_player = false;
    PlanId plan = 0;
};

/// Told what the engine does, as it does it. The state can be read in each call; watching never changes the story.
class Observer {
public:
    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    /// If not, it may be told nothing of urges being scored or turned down, of reactors who take no role, or of the
    /// cast that came nearest.
    [[nodiscard]] virtual bool wants_near_misses() const { return true; }

    virtual void part_begins(Part /*part*/) {}
    virtual void call_begins(const GameCall& /*call*/) {}
    /// For any cause but a verb's tests, of which `plan_tested` is told.
    virtual void call_refused(std::string_view /*why*/) {}
    virtual void order_is_set(std::span<const ThingId> /*order*/) {}
    /// A turn in the Action Cycle, whether or not the actor can take it.
    virtual void turn_begins(ThingId /*actor*/) {}
    virtual void turn_ends() {}
    /// `cast` is the whole cast if the plan passes, and otherwise the one that came nearest.
    virtual void plan_tested(const Plan& /*plan*/, std::span<const Value> /*cast*/, Verdict /*verdict*/) {}
    /// In the order in which they will be tried.
    virtual void impulses_weighed(std::span<const Impulse> /*impulses*/, Origin /*origin*/) {}
    /// The newest of the Historybook's hops.
    virtual void hopped(const Hop& /*hop*/) {}
    /// An `if` in a route's script. Only an observer that wants near misses is told.
    virtual void route_tested(ScriptId /*script*/, const Node& /*condition*/, const Scope& /*scope*/) {}
    virtual void status_noted(const StatusNote& /*note*/) {}
    /// After the event's effects, before any reaction.
    virtual void performed(Page /*page*/) {}
    /// Just before an urge or an inclination is worked out.
    virtual void scoring(ScriptId /*script*/, const Scope& /*scope*/) {}
    virtual void role_tested(const Role& /*role*/, const Scope& /*scope*/, bool /*fits*/) {}
    /// Once an option has been chosen and queued, before its effects.
    virtual void options_weighed(const Reaction& /*reaction*/) {}
    virtual void answered(const Question& /*question*/, const Offer& /*taken*/) {}
    virtual void reacted(const Reaction& /*reaction*/) {}
    virtual void heard(Page /*told*/, std::span<const ThingId> /*hearers*/) {}
    virtual void facts_changed(std::span<const Change> /*changes*/, Page /*owner*/) {}
    virtual void plan_queued(const Plan& /*plan*/) {}
    /// The plan just queued is a departure, made for the sake of `errand`.
    virtual void set_out_for(const Plan& /*errand*/) {}
    virtual void plan_expired(const Plan& /*plan*/) {}
    /// By the scheme whose step it was.
    virtual void plan_withdrawn(const Plan& /*plan*/) {}
    /// As `plan_tested`, for a scheme that waits to launch. `plan_queued` is told of schemes too.
    virtual void scheme_tested(const Plan& /*plan*/, std::span<const Value> /*cast*/, Verdict /*verdict*/) {}
    /// Just before the note takes effect.
    virtual void scheme_noted(const SchemeNote& /*note*/, const Scheming& /*scheme*/) {}
    virtual void phrase_used(const Wording& /*wording*/, const std::string& /*words*/) {}
    virtual void forgot(ThingId /*actor*/, Page /*page*/) {}
    virtual void script_failed(const Failure& /*failure*/) {}
};

} // namespace dramaturg
