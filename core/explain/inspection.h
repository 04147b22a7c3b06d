#pragma once

#include "core/engine/observer.h"
#include "core/engine/story.h"
#include "core/explain/workings.h"

namespace dramaturg {

/// Why one event happened, and what it did. The Historybook holds none of this; it comes from playing its minute again.
struct Inspection {
    /// One of the options or urges among which the event's verb won.
    struct Choice {
        std::string label;
        /// Its inclination or weight, unless it was dropped before being weighed.
        std::optional<double> score;
        bool chosen = false;
        /// Why it was dropped, or could not be performed.
        std::string obstacle;
        /// How its score came about.
        std::vector<Working> workings = {};
    };
    struct Alteration {
        std::string label;
        std::string before;
        std::string after;
    };

    Page page = 0;
    /// Whether it is in the past of a saved game, which cannot be played again. Then nothing else is set.
    bool is_before_outset = false;
    /// The role in which the subject chose it, if an option queued it.
    std::string role;
    /// Why the roles before it did not fit, and why it did, a sentence each.
    std::vector<std::string> role_reasons;
    /// For a journey that a plan called for: "scold Tobin".
    std::string errand;
    bool by_player = false;
    /// What the director had to do with it, if anything.
    std::string direction;
    std::vector<Choice> choices;
    /// Its route: each hop, and under it what the route's scripts found there.
    struct Leg {
        std::string title;
        std::vector<std::string> details;
    };
    std::vector<Leg> way;
    std::vector<Alteration> changes;
    /// The plans that it gave rise to: "Mara plans to brood".
    std::vector<std::string> plans;
    std::vector<std::string> failures;
};

/// Watches the minute of an event, and the minute in which its plan was made, for what concerns it.
class Inspector final : public Observer {
public:
    /// For a scheme's step, `event` has the id and subject of the outermost scheme.
    Inspector(const Story& story, Page page, const Event& event)
        : story_(story), plan_(event.id), subject_(event.subject) {
        found.page = page;
    }

    Inspection found;

    void part_begins(Part part) override;
    void turn_begins(ThingId actor) override;
    void plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override;
    void impulses_weighed(std::span<const Impulse> impulses, Origin origin) override;
    void scoring(ScriptId script, const Scope& scope) override;
    void role_tested(const Role& role, const Scope& scope, bool fits) override;
    void options_weighed(const Reaction& reaction) override;
    void reacted(const Reaction& reaction) override;
    void hopped(const Hop& hop) override;
    void route_tested(ScriptId script, const Node& condition, const Scope& scope) override;
    void facts_changed(std::span<const Change> changes, Page owner) override;
    void plan_queued(const Plan& plan) override;
    void set_out_for(const Plan& errand) override;
    void script_failed(const Failure& failure) override;

private:
    /// Whether the next event to happen is the one inspected.
    [[nodiscard]] bool is_next() const { return story_.history().size() + 1 == found.page; }

    const Story& story_;
    PlanId plan_;
    PlanId newest_plan_ = 0;
    ThingId subject_;
    /// Of the subject's latest urges, inclinations and roles.
    std::map<ScriptId, std::vector<Working>> workings_;
    std::vector<std::string> role_reasons_;
    bool performing_ = false;
    std::vector<VerbId> impulses_;
    std::vector<Inspection::Choice> weighed_;
    /// The first change of each fact.
    std::vector<Change> changed_;
};

} // namespace dramaturg
