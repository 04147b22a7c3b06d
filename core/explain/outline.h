#pragma once

#include "core/engine/observer.h"
#include "core/engine/story.h"

namespace dramaturg {

/// One row of a minute: an actor's turn, or a part of the minute in which something happened.
struct Turn {
    Part part = Part::turns;
    /// Empty for the opening, a what-if, a phase's start, the Travel Cycle and the close of the minute.
    ThingId actor;
    std::uint32_t first_step = 0;
    std::uint32_t last_step = 0;
    bool skipped = false;
    /// The first event performed in it, if any.
    Page page = 0;
    /// What came of it: "scold Tobin", "busy until 44".
    std::string summary;
};

/// A minute as a row of steps at which the author can stop.
struct Outline {
    struct Step {
        std::uint32_t turn = 0;
        /// The length of the history once it is over.
        Page pages = 0;
        /// Whether it goes on with the newest event: along its route, or to a reaction or a hearing.
        bool is_reaction = false;
    };

    Minute minute = 0;
    std::vector<Turn> turns;
    /// Never empty.
    std::vector<Step> steps;
    /// The steps at which a breakpoint stops the story, each with the reason.
    std::map<std::uint32_t, std::string> breaks = {};
};

/// Watches a minute and cuts it into turns and steps.
///
/// A step begins with each turn, plan tested, weighing of urges, hop of a route, event, reaction in a role, hearing and
/// departure planned. What else happens joins the step before it. Past a number of tests or reactions only events begin
/// steps, so that a crowd does not bury them.
class Outliner : public Observer {
public:
    explicit Outliner(const Story& story) : story_(story) { outline_.minute = story.state().now; }

    /// Call it once the minute has been played.
    Outline finish();

    void part_begins(Part part) override;
    void turn_begins(ThingId actor) override;
    void plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override;
    void impulses_weighed(std::span<const Impulse> impulses, Origin origin) override;
    void hopped(const Hop& hop) override;
    void performed(Page page) override;
    void reacted(const Reaction& reaction) override;
    void heard(Page told, std::span<const ThingId> hearers) override;
    void plan_queued(const Plan& plan) override;

protected:
    /// Called as each step begins, when the state is as that step shows it. The steps of the opening, a phase's start
    /// and the close are shown as they end instead, and are announced then.
    virtual void step_is_shown(std::uint32_t /*step*/) {}

    [[nodiscard]] const Story& story() const { return story_; }
    /// The last step is shown once the story's clock has moved on.
    [[nodiscard]] StoryView view() const { return story_.view().as_of(outline_.minute); }
    [[nodiscard]] const Outline& outline() const { return outline_; }
    [[nodiscard]] Part part() const { return part_; }
    void break_here(const std::string& reason) { outline_.breaks.try_emplace(outline_.steps.size() - 1, reason); }

private:
    void begin_turn(ThingId actor);
    void begin_step(bool is_reaction = false);
    void begin_minor_step(bool is_reaction = false);
    void show_step();
    void summarise();

    const Story& story_;
    Outline outline_;
    Part part_ = Part::opening;
    /// Whether the newest turn belongs to the current part.
    bool in_turn_ = false;
    bool shown_at_end_ = false;
    std::uint32_t minor_steps_ = 0;
    std::uint32_t events_ = 0;
    std::uint32_t plans_queued_ = 0;
};

} // namespace dramaturg
