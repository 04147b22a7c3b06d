#include "core/explain/commentary.h"

#include "core/explain/scheme_status.h"
#include "core/explain/trips.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/reasons/conditions.h"
#include "core/reasons/status_words.h"
#include "core/syntax/names.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

using Kind = Note::Kind;
using Mark = Note::Mark;

Mark mark_of(const Plan& plan, Verdict verdict) {
    if (verdict.passes()) {
        return Mark::done;
    }
    if (plan.id == 0) {
        return Mark::ruled_out;
    }
    return verdict.drops() ? Mark::dropped : Mark::waits;
}

std::string describe_choice(const World& world, const Reaction& reaction) {
    if (reaction.hijacked) {
        return "makes no plan: somebody else got in first";
    }
    if (!reaction.chosen) {
        return reaction.options.empty() ? "the role has no options" : "no option was open";
    }
    const Reaction::Weighing& chosen = reaction.options[*reaction.chosen];
    const auto weighed =
        std::ranges::count(reaction.options, Reaction::Weighing::Result::weighed, &Reaction::Weighing::result);
    return fmt::format("{} to {}{}", chosen.option->verb ? "plans" : "chooses",
                       plan_label(world, chosen.option->verb, chosen.cast),
                       weighed > 1 ? fmt::format(", of {} options", weighed) : "");
}

} // namespace

void Commentator::step_is_shown(std::uint32_t step) {
    if (step == step_) {
        state = story().checkpoint();
        state->situation.now = outline().minute;
        if (at_step) {
            at_step(view());
        }
    }
}

bool Commentator::wants_note() {
    constexpr std::uint32_t steps_shown = 60;
    constexpr std::uint32_t notes_a_step = 40;
    const std::size_t step = outline().steps.size() - 1;
    if (outline().turns.size() - 1 != turn_ || outline().turns.back().part != part() || step > step_ ||
        step + steps_shown < step_) {
        return false;
    }
    if (std::exchange(counted_step_, step) != step) {
        notes_in_step_ = 0;
    }
    if (notes.empty() && step > outline().turns.back().first_step + 1) {
        notes.push_back({Kind::remark, "The start of this long turn is left out."});
    }
    if (++notes_in_step_ == notes_a_step) {
        notes.push_back({Kind::remark, "More of the same is left out."});
    }
    return notes_in_step_ < notes_a_step;
}

void Commentator::call_refused(std::string_view why) {
    if (wants_note()) {
        notes.push_back({Kind::failure, fmt::format("A call of the game’s came to nothing. {}", why)});
    }
}

void Commentator::turn_begins(ThingId actor) {
    Outliner::turn_begins(actor);
    if (!wants_note()) {
        return;
    }
    if (const Turn& turn = outline().turns.back(); turn.skipped) {
        notes.push_back({Kind::heading, story().state().facts.is_awake(actor) ? "Awake, but not free" : "Not awake",
                         turn.summary, Mark::ruled_out});
        return;
    }
    notes.push_back({Kind::heading, "Awake and free", "", Mark::done});
    if (story().state().plans.of(actor).empty()) {
        notes.push_back({Kind::heading, "No plans to try", "", Mark::done});
    }
}

void Commentator::plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    Outliner::plan_tested(plan, cast, verdict);
    if (!wants_note()) {
        return;
    }
    if (plan.id != 0 && !std::exchange(trying_plans_, true)) {
        const bool urgent = part() == Part::urgent_round;
        notes.push_back({Kind::heading, urgent ? "Try each urgent plan" : "Try each plan in order",
                         urgent ? "" : counted(story().state().plans.of(plan.subject()).size(), "plan"), Mark::done});
    }
    notes.push_back({Kind::plan, capitalised(plan_label(story().world(), plan.verb, cast)), "", mark_of(plan, verdict),
                     explain_verdict(view(), plan, cast, verdict)});
}

void Commentator::impulses_weighed(std::span<const Impulse> impulses, Origin origin) {
    Outliner::impulses_weighed(impulses, origin);
    if (wants_note()) {
        notes.push_back({Kind::heading, origin == Origin::urge ? "Try an urge" : "Try the group’s lexicon",
                         counted(impulses.size(), origin == Origin::urge ? "urge" : "verb"), Mark::done});
    }
}

void Commentator::answered(const Question& question, const Offer& taken) {
    if (question.event == 0 && wants_note()) {
        const std::string answer = taken.typed.empty() ? "who waits" : "who types “" + taken.typed + "”";
        notes.push_back({Kind::heading, "Ask the player", taken.verb ? "" : answer, Mark::done});
    }
}

void Commentator::hopped(const Hop& hop) {
    Outliner::hopped(hop);
    if (!wants_note()) {
        return;
    }
    const Historybook& history = story().history();
    if (hop.what == Hop::What::sets_out) {
        notes.push_back({Kind::heading, "Follow the route", "", Mark::done});
    }
    HopWords words = describe_hop(story().world(), history, history.mark().hops);
    const bool is_lost = hop.what >= Hop::What::has_no_way;
    notes.push_back({is_lost ? Kind::failure : Kind::event,
                     std::move(words.title),
                     "",
                     Mark::none,
                     {std::move(words.detail)},
                     {},
                     hop.page});
}

void Commentator::route_tested(ScriptId script, const Node& condition, const Scope& scope) {
    if (wants_note()) {
        notes.push_back({Kind::remark, capitalised(explain_condition(view(), script, scope, &condition)) + "."});
    }
}

void Commentator::status_noted(const StatusNote& note) {
    if (wants_note()) {
        notes.push_back({Kind::remark, describe_note(story().world(), note)});
    }
}

void Commentator::performed(Page page) {
    Outliner::performed(page);
    trying_plans_ = false;
    if (!wants_note()) {
        return;
    }
    const World& world = story().world();
    const Historybook& history = story().history();
    Things witnesses;
    std::ranges::remove_copy(history.witnesses(page), std::back_inserter(witnesses), history[page].subject);
    const bool failed = history[page].failed;
    notes.push_back({Kind::heading,
                     failed
                         ? fmt::format("Perform: its outcome is “{}”, so nobody reacts", history[page].outcome(world))
                         : "Perform, then witnesses react",
                     "", failed ? Mark::dropped : Mark::done});
    notes.push_back({Kind::event,
                     event_text(world, history, page),
                     "",
                     Mark::none,
                     {witnesses.empty() ? "Nobody else witnesses it" : "Witnessed by " + list_names(world, witnesses)},
                     {},
                     page});
}

void Commentator::reacted(const Reaction& reaction) {
    Outliner::reacted(reaction);
    if ((reaction.role == nullptr && reaction.reactor == fate) || !wants_note()) {
        return;
    }
    const World& world = story().world();
    const bool has_role = reaction.role != nullptr;
    notes.push_back({Kind::reaction,
                     world.things[reaction.reactor].name,
                     has_role ? "as " + reaction.role->label() : "no role fits",
                     has_role ? Mark::done : Mark::none,
                     {has_role ? describe_choice(world, reaction) : ""},
                     reaction.reactor});
}

void Commentator::heard(Page told, std::span<const ThingId> hearers) {
    Outliner::heard(told, hearers);
    if (wants_note()) {
        notes.push_back({Kind::heading, "Hearsay", "", Mark::done});
        notes.push_back({Kind::event,
                         event_text(story().world(), story().history(), told),
                         "",
                         Mark::none,
                         {"News to " + list_names(story().world(), hearers)},
                         {},
                         told});
    }
}

void Commentator::facts_changed(std::span<const Change> changes, Page owner) {
    for (const Change& change : changes) {
        const bool is_noted = change.fact.relation && change.fact.relation == story().world().borne;
        if (owner == 0 && !is_noted && wants_note()) {
            notes.push_back({Kind::remark, fmt::format("{}: {}", capitalised(fact_label(story().world(), change.fact)),
                                                       brief(story().world(), change.after))});
        }
    }
}

void Commentator::plan_queued(const Plan& plan) {
    Outliner::plan_queued(plan);
    if (!outline().turns.back().actor && !story().world().verbs[plan.verb].is_scheme && wants_note()) {
        const World& world = story().world();
        notes.push_back({Kind::reaction,
                         world.things[plan.subject()].name,
                         fmt::format("due at {}", plan.due),
                         Mark::done,
                         {"plans to " + plan_label(world, plan.verb, plan.cast)},
                         plan.subject()});
    }
}

void Commentator::plan_expired(const Plan& plan) {
    if (wants_note()) {
        const World& world = story().world();
        notes.push_back(
            {Kind::plan,
             fmt::format("{}: {}", world.things[plan.subject()].name, plan_label(world, plan.verb, plan.cast)), "",
             Mark::dropped, explain_verdict(view(), plan, plan.cast, {Verdict::Reason::expired})});
    }
}

void Commentator::plan_withdrawn(const Plan& plan) {
    if (wants_note()) {
        const World& world = story().world();
        notes.push_back(
            {Kind::plan,
             fmt::format("{}: {}", world.things[plan.subject()].name, plan_label(world, plan.verb, plan.cast)),
             "",
             Mark::dropped,
             {"its scheme no longer needs it"}});
    }
}

void Commentator::scheme_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    if (!verdict.passes() && wants_note()) {
        notes.push_back({Kind::plan, scheme_label(story().world(), plan.verb, plan.subject()), "",
                         mark_of(plan, verdict), explain_verdict(view(), plan, cast, verdict)});
    }
}

void Commentator::scheme_noted(const SchemeNote& note, const Scheming& /*scheme*/) {
    if (wants_note()) {
        const World& world = story().world();
        notes.push_back({Kind::remark, fmt::format("{} {}.", scheme_label(world, note.scheme, note.subject),
                                                   describe_note(world, note))});
    }
}

void Commentator::forgot(ThingId actor, Page page) {
    if (!is_travel(story().history()[page].verb) && wants_note()) {
        notes.push_back({Kind::remark, fmt::format("{} forgets p. {}.", story().world().things[actor].name, page)});
    }
}

void Commentator::script_failed(const Failure& failure) {
    if (wants_note()) {
        notes.push_back({Kind::failure, failure.message});
    }
}

} // namespace dramaturg
