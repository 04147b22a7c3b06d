#pragma once

#include "core/engine/observer.h"
#include "core/engine/story.h"

// What brought a story to its end, which the Historybook does not record.
namespace dramaturg::book {

/// Sees in which event `end_story` is run, by its effects or by a reaction to it.
class EndingWatch final : public Observer {
public:
    explicit EndingWatch(const Story& story) : story_(story) {}

    /// 0 if the story has not ended, or a script of no event has ended it.
    [[nodiscard]] Page page() const { return story_.state().ending ? page_ : 0; }

private:
    [[nodiscard]] bool wants_near_misses() const override { return false; }
    void part_begins(Part /*part*/) override { move_to(0); }
    void turn_ends() override { move_to(0); }
    void plan_tested(const Plan& /*plan*/, std::span<const Value> /*cast*/, Verdict /*verdict*/) override {
        move_to(0);
    }
    void role_tested(const Role& /*role*/, const Scope& scope, bool /*fits*/) override { move_to(scope.event); }
    void performed(Page page) override;
    void move_to(Page page);

    const Story& story_;
    Page page_ = 0;
    bool is_found_ = false;
};

/// The events that last changed whatever the script tested to choose the ending. `last` is what the watch found.
std::vector<Page> grounds_of_ending(const Story& story, Page last);

} // namespace dramaturg::book
