#include "core/explain/outline.h"

#include "core/engine/observer.h"
#include "core/engine/view.h"
#include "core/play/scene.h"
#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

bool is_scripted(Part part) {
    return part == Part::game || part == Part::opening || part == Part::what_if || part == Part::phase_start ||
           part == Part::closing;
}

} // namespace

Outline Outliner::finish() {
    if (story_.question() && in_turn_ && events_ == 0) {
        outline_.turns.back().summary = "waits for the player";
    }
    if ((story_.stop() || story_.question()) && !shown_at_end_) {
        begin_step();
    }
    part_begins(Part::turns);
    return std::move(outline_);
}

void Outliner::part_begins(Part part) {
    if (std::exchange(shown_at_end_, false)) {
        show_step();
    }
    summarise();
    part_ = part;
    in_turn_ = false;
    if (is_scripted(part) || part == Part::fates_turn) {
        begin_turn(part == Part::fates_turn ? fate : ThingId());
        shown_at_end_ = is_scripted(part);
        begin_step();
    }
}

void Outliner::turn_begins(ThingId actor) {
    begin_turn(actor);
    Turn& turn = outline_.turns.back();
    turn.summary = why_skipped(story_.state(), actor);
    turn.skipped = !turn.summary.empty();
    begin_step();
}

void Outliner::plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    if (plan.origin == Origin::at_once) {
        begin_minor_step();
        return;
    }
    if (!in_turn_ || outline_.turns.back().actor != plan.subject()) {
        if (part_ == Part::occurrences && !verdict.passes()) {
            return;
        }
        begin_turn(plan.subject());
        begin_step();
    } else if (plan.id != 0) {
        begin_minor_step();
    }
    const World& world = story_.world();
    Turn& turn = outline_.turns.back();
    if (events_ == 0 && verdict.passes()) {
        turn.summary = plan_label(world, plan.verb, cast);
    } else if (turn.summary.empty() && plan.id != 0 && !verdict.drops()) {
        const bool on_the_way = plan.verb == arrive_at && verdict.reason == Verdict::Reason::not_due;
        turn.summary = on_the_way ? describe_whereabouts(world, story_.state(), plan.subject())
                                  : "waits to " + plan_label(world, plan.verb, plan.cast);
    }
}

void Outliner::impulses_weighed(std::span<const Impulse> /*impulses*/, Origin /*origin*/) { begin_minor_step(); }

void Outliner::hopped(const Hop& hop) {
    if (hop.what == Hop::What::sets_out) {
        outline_.turns.back().page = events_ == 0 ? hop.page : outline_.turns.back().page;
        minor_steps_ = 0;
    }
    begin_minor_step(hop.what != Hop::What::sets_out);
}

void Outliner::performed(Page page) {
    if (events_++ == 0) {
        outline_.turns.back().page = page;
    }
    minor_steps_ = 0;
    begin_step(!story_.history().hops(page).empty());
}

void Outliner::reacted(const Reaction& reaction) {
    if (reaction.role != nullptr) {
        begin_minor_step(true);
    }
}

void Outliner::heard(Page /*told*/, std::span<const ThingId> /*hearers*/) { begin_minor_step(true); }

void Outliner::plan_queued(const Plan& plan) {
    if (events_ == 0 && (plan.origin == Origin::urge || plan.origin == Origin::lexicon)) {
        outline_.turns.back().summary = "sets out to " + plan_label(story_.world(), plan.verb, plan.cast);
    }
    if (part_ == Part::travel) {
        if (!in_turn_) {
            begin_turn({});
        }
        begin_minor_step();
    }
    ++plans_queued_;
}

void Outliner::begin_turn(ThingId actor) {
    summarise();
    const auto step = static_cast<std::uint32_t>(outline_.steps.size());
    outline_.turns.push_back({.part = part_, .actor = actor, .first_step = step, .last_step = step, .summary = {}});
    in_turn_ = true;
    minor_steps_ = events_ = plans_queued_ = 0;
}

void Outliner::begin_step(bool is_reaction) {
    outline_.turns.back().last_step = static_cast<std::uint32_t>(outline_.steps.size());
    outline_.steps.push_back(
        {static_cast<std::uint32_t>(outline_.turns.size() - 1), story_.history().size(), is_reaction});
    if (!shown_at_end_) {
        show_step();
    }
}

void Outliner::begin_minor_step(bool is_reaction) {
    constexpr std::uint32_t most_between_events = 40;
    if (++minor_steps_ <= most_between_events) {
        begin_step(is_reaction);
    }
}

void Outliner::show_step() { step_is_shown(static_cast<std::uint32_t>(outline_.steps.size() - 1)); }

/// Finishes the summary of the newest turn.
void Outliner::summarise() {
    if (!std::exchange(in_turn_, false)) {
        return;
    }
    Turn& turn = outline_.turns.back();
    if (turn.part == Part::travel) {
        turn.summary = fmt::format("{} to set out", plans_queued_);
    } else if (!turn.actor) {
        turn.summary = plans_queued_ > 0 ? counted(plans_queued_, "plan") + " made" : "";
    } else if (events_ > 1) {
        turn.summary += fmt::format(", and {} more", events_ - 1);
    } else if (turn.summary.empty()) {
        turn.summary = turn.actor == fate ? "had nothing due" : "had nothing to do";
    }
}

} // namespace dramaturg
