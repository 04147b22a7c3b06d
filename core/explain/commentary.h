#pragma once

#include "core/explain/outline.h"
#include "core/reasons/verdicts.h"

namespace dramaturg {

/// One line in the account of a turn.
struct Note {
    enum class Kind : std::uint8_t {
        heading, ///< a step of the rules
        plan,    ///< a plan or urge, with its verdict
        event,
        reaction,
        remark,
        failure,
    };
    enum class Mark : std::uint8_t { none, done, waits, dropped, ruled_out };

    Kind kind = Kind::remark;
    std::string title;
    /// Goes at the end of the title's line.
    std::string aside = {};
    Mark mark = Mark::none;
    Grounds grounds = {};
    ThingId actor = {};
    Page page = 0;
};

/// Watches a minute whose outline is known, tells one turn of it up to one step, and keeps the state at that step.
class Commentator final : public Outliner {
public:
    Commentator(const Story& story, std::uint32_t turn, std::uint32_t step)
        : Outliner(story), turn_(turn), step_(step) {}

    std::vector<Note> notes;
    std::optional<Checkpoint> state;
    /// If set, it is called while the story is as that step shows it.
    std::function<void(const StoryView&)> at_step;

    void call_refused(std::string_view why) override;
    void turn_begins(ThingId actor) override;
    void plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override;
    void impulses_weighed(std::span<const Impulse> impulses, Origin origin) override;
    void answered(const Question& question, const Offer& taken) override;
    void hopped(const Hop& hop) override;
    void route_tested(ScriptId script, const Node& condition, const Scope& scope) override;
    void status_noted(const StatusNote& note) override;
    void performed(Page page) override;
    void reacted(const Reaction& reaction) override;
    void heard(Page told, std::span<const ThingId> hearers) override;
    void facts_changed(std::span<const Change> changes, Page owner) override;
    void plan_queued(const Plan& plan) override;
    void plan_expired(const Plan& plan) override;
    void plan_withdrawn(const Plan& plan) override;
    void scheme_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) override;
    void scheme_noted(const SchemeNote& note, const Scheming& scheme) override;
    void forgot(ThingId actor, Page page) override;
    void script_failed(const Failure& failure) override;

private:
    void step_is_shown(std::uint32_t step) override;
    /// Whether a note made now is wanted. If so it is counted, since each step shows only so many.
    bool wants_note();

    std::uint32_t turn_;
    std::uint32_t step_;
    std::size_t counted_step_ = 0;
    std::uint32_t notes_in_step_ = 0;
    bool trying_plans_ = false;
};

} // namespace dramaturg
