#include "core/explain/inspection.h"

#include "core/explain/scheme_status.h"
#include "core/explain/trips.h"
#include "core/prose/words.h"
#include "core/reasons/conditions.h"
#include "core/reasons/verdicts.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// No list of an inspection grows past this.
constexpr std::size_t most_listed = 200;

} // namespace

void Inspector::part_begins(Part /*part*/) { performing_ = false; }

void Inspector::turn_begins(ThingId /*actor*/) { performing_ = false; }

void Inspector::impulses_weighed(std::span<const Impulse> impulses, Origin origin) {
    performing_ = false;
    if (!is_next()) {
        return;
    }
    impulses_.clear();
    weighed_.clear();
    for (const Impulse& impulse : impulses) {
        impulses_.push_back(impulse.verb);
        const ScriptId urge =
            impulse.verb && origin == Origin::urge ? story_.world().verbs[impulse.verb].urge : ScriptId();
        weighed_.push_back(
            {capitalised(plan_label(story_.world(), impulse.verb, {})), impulse.weight, false, "", workings_[urge]});
    }
}

void Inspector::plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    performing_ = is_next() && verdict.passes();
    if (is_next() && plan.id == 0 && (plan.origin == Origin::urge || plan.origin == Origin::lexicon)) {
        Inspection::Choice& choice =
            weighed_[static_cast<std::size_t>(std::ranges::find(impulses_, plan.verb) - impulses_.begin())];
        choice.chosen = verdict.passes();
        choice.obstacle = verdict.passes() ? "" : explain_verdict(story_.view(), plan, cast, verdict).reason;
        if (verdict.passes()) {
            found.choices = std::move(weighed_);
            found.choices.resize(std::min(found.choices.size(), most_listed));
        }
    }
}

void Inspector::scoring(ScriptId script, const Scope& scope) {
    if (scope.actor() == subject_) {
        workings_[script] = open_expression(story_.view(), script, scope);
    }
}

void Inspector::role_tested(const Role& role, const Scope& scope, bool fits) {
    if (scope.reactor == subject_ && story_.world().scripts[role.when].root.op != Op::constant) {
        role_reasons_.push_back(fmt::format("{} {}: {}.", fits ? "As" : "Not as", role.label(),
                                            explain_condition(story_.view(), role.when, scope)));
    }
}

void Inspector::reacted(const Reaction& /*reaction*/) { role_reasons_.clear(); }

void Inspector::options_weighed(const Reaction& reaction) {
    if (reaction.plan != plan_) {
        return;
    }
    found.role = reaction.role->label();
    found.role_reasons = role_reasons_;
    found.by_player = reaction.by_player;
    found.choices.clear();
    for (const Reaction::Weighing& weighing : reaction.options) {
        const bool weighed = weighing.result == Reaction::Weighing::Result::weighed;
        found.choices.push_back({capitalised(plan_label(story_.world(), weighing.option->verb, weighing.cast)),
                                 weighed ? std::optional(weighing.inclination) : std::nullopt,
                                 reaction.chosen == found.choices.size(),
                                 explain_dropped_option(story_.view(), reaction, weighing),
                                 workings_[weighed ? weighing.option->inclination : ScriptId()]});
    }
    std::ranges::stable_sort(found.choices, std::greater<>(), &Inspection::Choice::score);
}

void Inspector::hopped(const Hop& hop) {
    if (hop.page == found.page && found.way.size() < most_listed) {
        const HopWords words = describe_hop(story_.world(), story_.history(), story_.history().mark().hops);
        found.way.push_back({words.title, std::vector(words.detail.empty() ? 0 : 1, words.detail)});
    }
}

void Inspector::route_tested(ScriptId script, const Node& condition, const Scope& scope) {
    if (scope.event == found.page && found.way.size() < most_listed && found.way.back().details.size() < most_listed) {
        found.way.back().details.push_back(capitalised(explain_condition(story_.view(), script, scope, &condition)) +
                                           ".");
    }
}

void Inspector::facts_changed(std::span<const Change> changes, Page owner) {
    if (owner != found.page) {
        return;
    }
    const World& world = story_.world();
    for (Change change : changes) {
        if (change.fact.relation && change.fact.relation == world.borne) {
            change.after = story_.state().facts.get(change.fact).value;
            change.before.value = change.after;
            for (const Change& step : std::views::reverse(changes)) {
                if (step.fact == change.fact) {
                    step.undo_in(change.before.value.edit_list());
                }
            }
        }
        const auto place =
            static_cast<std::size_t>(std::ranges::find(changed_, change.fact, &Change::fact) - changed_.begin());
        if (place == changed_.size() && place < most_listed) {
            changed_.push_back(change);
            found.changes.push_back({capitalised(fact_label(world, change.fact)), "", ""});
        }
        if (place < changed_.size()) {
            std::tie(found.changes[place].before, found.changes[place].after) =
                brief_change(world, changed_[place].before.value, change.after);
        }
    }
}

void Inspector::plan_queued(const Plan& plan) {
    newest_plan_ = plan.id;
    if (performing_ && found.plans.size() < most_listed) {
        const World& world = story_.world();
        found.plans.push_back(
            fmt::format("{} plans to {}", world.things[plan.subject()].name, plan_label(world, plan.verb, plan.cast)));
    }
}

void Inspector::set_out_for(const Plan& errand) {
    if (newest_plan_ == plan_) {
        found.errand = plan_label(story_.world(), errand.verb, errand.cast);
    }
}

void Inspector::script_failed(const Failure& failure) {
    if (performing_ && found.failures.size() < most_listed) {
        found.failures.push_back(failure.message);
    }
}

} // namespace dramaturg
