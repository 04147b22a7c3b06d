#pragma once

#include "core/state/event.h"
#include "core/world/world.h"

#include <set>

namespace dramaturg {

/// A plan's `unless`, with its names bound as they were when the plan was queued.
struct Proviso {
    ScriptId script;
    const Node* condition = nullptr;
    VerbId verb;
    Page event = 0;
    Page telling = 0;
    ThingId reactor;
    std::vector<Value> cast;
    std::vector<Value> chosen;
    std::vector<Value> locals;
};

using Causes = Few<Cause, 4>;

struct Plan {
    PlanId id = 0;
    VerbId verb;
    Cast cast;
    Minute due = 0;
    /// The last minute in which it may be performed.
    Minute expiry = never;
    double priority = 0;
    std::int32_t repeats = 0;
    bool urgent = false;
    Origin origin = Origin::script;
    Causes causes;
    std::shared_ptr<const Proviso> unless;
    /// For `depart_for`: how long the way takes, if the Travel Cycle chose it.
    std::optional<Minute> journey;
    /// For `arrive_at`: the spies who left with the subject.
    std::vector<ThingId> followers;
    /// If it is a step of a scheme: that scheme's id.
    PlanId scheme = 0;
    /// If it is a storyboard's: the number of its cue, from 1.
    std::uint32_t cue = 0;
    /// Whether it is a step of a behaviour, at any depth, and so has no `requires` and no effects.
    bool is_mimed = false;
    /// Whether it is a behaviour with which somebody passes the time, or a step of one.
    bool is_pastime = false;

    [[nodiscard]] ThingId subject() const { return cast.data()->thing(); }
    [[nodiscard]] std::size_t bytes() const;
};

using SharedPlan = std::shared_ptr<const Plan>;

/// The plans that wait. A plan never changes once queued, so copies of the list share them.
class Planlist {
public:
    /// Travel first, then urgent plans, then by priority, then the oldest.
    struct TurnOrder {
        bool operator()(const SharedPlan& a, const SharedPlan& b) const;
    };
    using Agenda = std::set<SharedPlan, TurnOrder>;

    explicit Planlist(const World& world) : agendas_(world.all(Sort::actor).last) {}

    [[nodiscard]] const Agenda& of(ThingId actor) const { return agendas_[actor.index]; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool has_urgent() const { return urgent_ > 0; }
    [[nodiscard]] bool is_departing(ThingId actor) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    PlanId take_id() { return next_id_++; }
    [[nodiscard]] PlanId next_id() const { return next_id_; }
    /// Gives the plan the next id.
    const SharedPlan& add(Plan&& plan) {
        plan.id = take_id();
        return restore(std::move(plan));
    }
    // These two take what a saved game holds.
    const SharedPlan& restore(Plan&& plan);
    void restore_next_id(PlanId id) { next_id_ = id; }
    SharedPlan remove(const SharedPlan& plan);
    /// Takes out the plans whose last minute is before `now`, and returns them.
    std::vector<SharedPlan> remove_expired(Minute now);

private:
    std::vector<Agenda> agendas_;
    PlanId next_id_ = 1;
    std::size_t size_ = 0;
    std::size_t urgent_ = 0;
    std::size_t bytes_ = 0;
    /// No plan expires before this.
    Minute earliest_expiry_ = never;
};

} // namespace dramaturg
