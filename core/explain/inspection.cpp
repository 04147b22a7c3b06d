#include "core/explain/inspection.h"

#include "core/explain/conditions.h"
#include "core/explain/scheme_status.h"
#include "core/explain/trips.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// No list of an inspection grows past this.
constexpr std::size_t most_listed = 200;

bool has_read(const Historybook& history, ThingId actor, Page telling) {
    return std::ranges::any_of(history.hearings(), [&](const Hearing& hearing) {
        return hearing.telling == telling && hearing.actor == actor && hearing.how == Hearing::How::read;
    });
}

std::string describe_step(const World& world, const Historybook& history, const Event& event) {
    const SchemeNote& own = history.scheme_note(event.scheme);
    const SchemeNote& outer = outermost_scheme(history, event.scheme);
    const auto name = [&](const SchemeNote& note) { return scheme_label(world, note.scheme, note.subject); };
    return fmt::format("It is a step of {}{}, which launched in minute {}.", name(own),
                       own.parent != 0 ? ", within " + name(outer) : "", outer.minute);
}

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
        choice.obstacle = verdict.passes() ? "" : explain_verdict(story_.engine(), plan, cast, verdict).reason;
        if (verdict.passes()) {
            found.choices = std::move(weighed_);
            found.choices.resize(std::min(found.choices.size(), most_listed));
        }
    }
    if (performing_) {
        std::ranges::copy_if(story_.world().actors().ids(), std::back_inserter(found.spies), [&](ThingId actor) {
            return !story_.state().facts.get(field::spying_on, actor).is_none();
        });
    }
}

void Inspector::scoring(ScriptId script, const Scope& scope) {
    if (scope.actor() == subject_) {
        workings_[script] = open_expression(story_.engine(), script, scope);
    }
}

void Inspector::role_tested(const Role& role, const Scope& scope, bool fits) {
    if (scope.reactor == subject_ && story_.world().scripts[role.when].root.op != Op::constant) {
        role_reasons_.push_back(fmt::format("{} {}: {}.", fits ? "As" : "Not as", role.label(),
                                            explain_condition(story_.engine(), role.when, scope)));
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
                                 explain_dropped_option(story_.engine(), reaction, weighing),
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
        found.way.back().details.push_back(capitalised(explain_condition(story_.engine(), script, scope, &condition)) +
                                           ".");
    }
}

void Inspector::facts_changed(std::span<const Change> changes, Page owner) {
    if (owner != found.page) {
        return;
    }
    const World& world = story_.world();
    for (const Change& change : changes) {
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
    if (performing_ && found.plans.size() < most_listed) {
        const World& world = story_.world();
        found.plans.push_back(
            fmt::format("{} plans to {}", world.things[plan.subject()].name, plan_label(world, plan.verb, plan.cast)));
    }
}

void Inspector::script_failed(const Failure& failure) {
    if (performing_ && found.failures.size() < most_listed) {
        found.failures.push_back(failure.message);
    }
}

std::vector<Knower> find_knowers(const Historybook& history, const Inspection& inspection, std::uint32_t hearings) {
    return std::move(find_knowers(history, std::array{inspection.page}, hearings)[0]);
}

std::string describe_origin(const World& world, const Historybook& history, Page page) {
    const Event& event = history[page];
    const std::string& subject = world.things[event.subject].name;
    const auto causes = history.causes(page);
    const bool is_reaction = !causes.empty() && causes[0].kind == Cause::Kind::reaction;
    if (event.scheme != 0) {
        return describe_step(world, history, event);
    }
    switch (event.origin) {
    case Origin::option: return fmt::format("{} chose this as a reaction.", subject);
    case Origin::repeat: return "It repeats an earlier plan.";
    case Origin::urge: return fmt::format("{} had no plan ready, and followed an urge.", subject);
    case Origin::lexicon:
        return world.groups_change
                   ? fmt::format("{} had no plan or urge, and took this from their group’s lexicon.", subject)
                   : fmt::format("{} had no plan or urge, and took this from the lexicon “{}”.", subject,
                                 world.lexicons[world.things[event.subject].lexicon].label());
    case Origin::storyboard: return "The storyboard called for it.";
    case Origin::occurrence: return "Its chance came up at the end of the minute.";
    case Origin::travel:
        if (event.verb == arrive_at) {
            return "It is the end of a journey.";
        }
        return is_reaction ? fmt::format("{} set out to find somebody whom a plan needs.", subject)
                           : fmt::format("{} had somewhere to be.", subject);
    case Origin::at_once:
        return is_reaction ? fmt::format("P. {} had it performed at once.", causes[0].page)
                           : "A script had it performed at once.";
    case Origin::player: return "The player chose it.";
    case Origin::forced: return "A what-if forced it.";
    case Origin::claim:
        return fmt::format("It never happened. {} made it up{}.", world.things[history.claimant(page)].name,
                           event.minute == before_story ? " before the story began" : "");
    case Origin::backstory: return "It is part of the backstory.";
    case Origin::scheme:
    case Origin::script: break;
    }
    if (is_reaction) {
        return fmt::format("The effects of p. {} planned it.", causes[0].page);
    }
    return world.phases.empty() ? "The opening planned it." : "The opening, or a phase’s script, planned it.";
}

std::string describe_origin(const World& world, const Historybook& history, const Inspection& inspection) {
    if (inspection.role.empty()) {
        return describe_origin(world, history, inspection.page);
    }
    const auto causes = history.causes(inspection.page);
    const auto name = [&](Page page) { return world.things[history[page].subject].name; };
    const bool heard = causes.size() > 1 && causes[1].kind == Cause::Kind::heard;
    const std::uint32_t scheme = history[inspection.page].scheme;
    const ThingId reactor = scheme != 0 ? outermost_scheme(history, scheme).subject : history[inspection.page].subject;
    return fmt::format("{}{} reacted to p. {}{} in the role of {}{}.",
                       scheme != 0 ? describe_origin(world, history, inspection.page) + " " : "",
                       world.things[reactor].name, causes[0].page,
                       heard ? fmt::format(", having {} on p. {},",
                                           has_read(history, reactor, causes[1].page)
                                               ? "read of it"
                                               : "heard of it from " + name(causes[1].page),
                                           causes[1].page)
                             : "",
                       inspection.role, inspection.by_player ? ", and the player chose how" : "");
}

} // namespace dramaturg
