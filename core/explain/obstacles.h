#pragma once

#include "core/engine/observer.h"
#include "core/engine/view.h"
#include "core/explain/why_not.h"

#include <set>

namespace dramaturg {

/// Whether a script queues or performs a verb.
bool plans_verb(const World& world, ScriptId script, VerbId verb);
/// Whether taking a role can lead straight to a verb.
bool leads_to(const World& world, const Role& role, VerbId verb);

/// Whether a verb or scheme can lead straight to another: by its effects, its roles or its steps.
bool leads_to(const World& world, const Verb& source, VerbId verb);

/// Watches a story for all that keeps one verb from one actor.
class ObstacleWatch final : public Observer {
public:
    ObstacleWatch(const Story& story, const Inquiry& inquiry);

    /// A few of each kind: the first ones for a whole run, and otherwise the latest since the verb last happened.
    std::vector<Obstacle> obstacles;
    /// The events in which it did happen.
    std::vector<Page> happened;
    /// For a scheme: the minutes in which it launched.
    std::vector<Minute> launches;

    /// Call it once the last minute has been played.
    void note_unfinished_schemes();

    void part_begins(Part part) override;
    void turn_begins(ThingId actor) override;
    void turn_ends() override;
    void plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override;
    void impulses_weighed(std::span<const Impulse> impulses, Origin origin) override;
    void performed(Page page) override;
    void scoring(ScriptId script, const Scope& scope) override;
    void role_tested(const Role& role, const Scope& scope, bool fits) override;
    void options_weighed(const Reaction& reaction) override;
    void answered(const Question& question, const Offer& taken) override;
    void reacted(const Reaction& reaction) override;
    void plan_queued(const Plan& plan) override;
    void plan_expired(const Plan& plan) override;
    void plan_withdrawn(const Plan& plan) override;
    void scheme_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override;
    void scheme_noted(const SchemeNote& turn, const Scheming& scheme) override;

private:
    /// What has been seen of the verb in the turn, or the part of the minute, that is going on.
    struct Chance {
        ThingId actor;
        std::string skipped;
        Page first_event = 0;
        bool tried = false;
        /// The verb's urge and what it came to, if it was worked out.
        std::string urge;
        std::vector<Impulse> impulses;
    };

    [[nodiscard]] bool concerns(ThingId actor) const { return !inquiry_.actor || actor == inquiry_.actor; }
    [[nodiscard]] bool concerns(const Plan& plan) const {
        return plan.verb == inquiry_.verb && concerns(plan.subject());
    }
    [[nodiscard]] const std::string& name(ThingId actor) const { return world_.things[actor].name; }
    [[nodiscard]] std::string plan_of(const Plan& plan) const;
    [[nodiscard]] Obstacle not_due(const Plan& plan) const;
    void note(Obstacle obstacle) { note_in(view_.now(), std::move(obstacle)); }
    void note_in(Minute minute, Obstacle obstacle);
    void note_turn_without_plan();
    void note_lost_option(const Reaction& reaction, const Reaction::Weighing& weighing);

    StoryView view_;
    const World& world_;
    Inquiry inquiry_;
    const Verb& verb_;
    std::set<const Role*> roles_;
    Chance chance_;
    /// Whether the verb has been planned since the last event or reaction began.
    bool planned_ = false;
    /// What each reason of an inclination last came to.
    std::map<ScriptId, std::string> reasons_;
    /// Why each plan last waited.
    std::map<PlanId, std::string> waits_;
    /// The running schemes that have the verb as a step, and have not come to it.
    std::set<PlanId> on_the_way_;
};

} // namespace dramaturg
