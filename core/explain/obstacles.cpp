#include "core/explain/obstacles.h"

#include "core/engine/pastimes.h"
#include "core/explain/scheme_status.h"
#include "core/explain/workings.h"
#include "core/play/scene.h"
#include "core/prose/words.h"
#include "core/reasons/conditions.h"
#include "core/reasons/verdicts.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

bool has_plan_for(const Node& node, VerbId verb) {
    return ((node.op == Op::queue || node.op == Op::perform) && node.index == verb.index) ||
           std::ranges::any_of(node.operands, [&](const Node& part) { return has_plan_for(part, verb); });
}

std::string score_text(const World& world, double score) { return brief(world, Value::of_number(score)); }

} // namespace

bool plans_verb(const World& world, ScriptId script, VerbId verb) {
    return script && has_plan_for(world.scripts[script].root, verb);
}

bool leads_to(const World& world, const Role& role, VerbId verb) {
    return plans_verb(world, role.effects, verb) || std::ranges::any_of(role.options, [&](const Option& option) {
               return option.verb == verb || plans_verb(world, option.effects, verb);
           });
}

bool leads_to(const World& world, const Verb& source, VerbId verb) {
    return plans_verb(world, source.effects, verb) ||
           std::ranges::any_of(source.roles, [&](const Role& role) { return leads_to(world, role, verb); }) ||
           std::ranges::any_of(source.steps, [&](const SchemeStep& step) { return step.plan.verb == verb; });
}

ObstacleWatch::ObstacleWatch(const Story& story, const Inquiry& inquiry)
    : view_(story.view()), world_(story.world()), inquiry_(inquiry), verb_(world_.verbs[inquiry.verb]) {
    for (const Verb& verb : world_.verbs) {
        for (const Role& role : verb.roles) {
            if (leads_to(world_, role, inquiry.verb) && (!inquiry.actor || role.fate == (inquiry.actor == fate))) {
                roles_.insert(&role);
            }
        }
    }
}

void ObstacleWatch::note_in(Minute minute, Obstacle obstacle) {
    constexpr int most_of_a_kind = 5;
    obstacle.first = obstacle.last = minute;
    if (const auto known = std::ranges::find(obstacles, obstacle.text, &Obstacle::text); known != obstacles.end()) {
        known->last = obstacle.last;
        ++known->times;
        return;
    }
    if (std::ranges::count(obstacles, obstacle.kind, &Obstacle::kind) == most_of_a_kind) {
        // Of a whole run the first are kept, and of a minute the latest, unless others came nearer.
        const auto least = std::ranges::min_element(obstacles, {}, [&](const Obstacle& other) {
            return std::tuple(other.kind != obstacle.kind, inquiry_.whole_run ? 0 : other.last, other.clauses_met);
        });
        if (inquiry_.whole_run && least->clauses_met >= obstacle.clauses_met) {
            return;
        }
        obstacles.erase(least);
    }
    obstacles.push_back(std::move(obstacle));
}

std::string ObstacleWatch::plan_of(const Plan& plan) const {
    return verb_.is_scheme
               ? scheme_label(world_, plan.verb, plan.subject())
               : fmt::format("{}’s plan to {}", name(plan.subject()), plan_label(world_, plan.verb, plan.cast));
}

Obstacle ObstacleWatch::not_due(const Plan& plan) const {
    return {Obstacle::Kind::not_due, fmt::format("{} was made, and is due from minute {}.", plan_of(plan), plan.due),
            "", "", plan.causes.empty() ? 0 : plan.causes[0].page};
}

void ObstacleWatch::part_begins(Part part) {
    if (part == Part::closing && verb_.occurs && concerns(fate) && !chance_.tried) {
        note({Obstacle::Kind::no_urge,
              view_.state.spent.contains(inquiry_.verb)
                  ? "It occurs only once."
                  : fmt::format("Its chance of {}% did not come up.", show_number(verb_.occurs->chance)),
              "", verb_.pointer / "occurs"});
    }
    chance_ = {};
    planned_ = false;
}

void ObstacleWatch::turn_begins(ThingId actor) {
    chance_ = {};
    if (concerns(actor)) {
        chance_.actor = actor;
        chance_.skipped = why_skipped(view_.state, actor);
    }
}

void ObstacleWatch::turn_ends() {
    if (!chance_.actor || chance_.tried) {
        return;
    }
    const Planlist::Agenda& plans = view_.state.plans.of(chance_.actor);
    const auto waiting = std::ranges::find(plans, inquiry_.verb, &Plan::verb);
    if (waiting == plans.end()) {
        note_turn_without_plan();
    } else if (!chance_.skipped.empty()) {
        waits_[(*waiting)->id] = fmt::format("{} was {}", name(chance_.actor), chance_.skipped);
        note({Obstacle::Kind::put_off, fmt::format("{} had no turn: {}.", plan_of(**waiting), waits_[(*waiting)->id])});
    } else if (const Page page = chance_.first_event; page != 0) {
        waits_[(*waiting)->id] = "other plans went first";
        note({Obstacle::Kind::put_off,
              fmt::format("{} had to wait while they did something else first.", plan_of(**waiting)), "", "", page});
    }
}

void ObstacleWatch::note_turn_without_plan() {
    const ThingId actor = chance_.actor;
    const LexiconId lexicon = lexicon_of(view_.world, view_.state.facts, actor);
    if (!verb_.urge && (!lexicon || !world_.lexicons[lexicon].has(inquiry_.verb)) &&
        (actor != view_.player() || !verb_.playable)) {
        return;
    }
    const auto own = std::ranges::find(chance_.impulses, inquiry_.verb, &Impulse::verb);
    if (actor == view_.player() && !verb_.playable && !verb_.is_typed) {
        note({Obstacle::Kind::no_urge,
              fmt::format("{} is being played, and so follows no urges. The verb is not playable.", name(actor)), "",
              verb_.pointer / "playable"});
    } else if (!chance_.skipped.empty()) {
        note({Obstacle::Kind::no_turn, fmt::format("{} had no turn, being {}.", name(actor), chance_.skipped)});
    } else if (own != chance_.impulses.end()) {
        const VerbId done = chance_.first_event != 0 ? view_.state.history[chance_.first_event].verb : VerbId();
        const auto winner = std::ranges::find(chance_.impulses, done, &Impulse::verb);
        const Impulse& drawn = winner < own ? *winner : chance_.impulses[0];
        note({Obstacle::Kind::lost,
              fmt::format("{} drew “{}” first, with a weight of {} against {}.", name(actor),
                          plan_label(world_, drawn.verb, {}), score_text(world_, drawn.weight),
                          score_text(world_, own->weight)),
              "", verb_.pointer / "urge", chance_.first_event});
    } else if (!chance_.urge.empty()) {
        note({Obstacle::Kind::no_urge, fmt::format("{} had no urge to: it came to {}.", name(actor), chance_.urge),
              world_.scripts[verb_.urge].source.text, verb_.pointer / "urge"});
    } else if (chance_.first_event != 0) {
        note({Obstacle::Kind::no_turn, fmt::format("{} had something else to do first.", name(actor)), "", "",
              chance_.first_event});
    }
}

void ObstacleWatch::plan_tested(const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    planned_ = false;
    if (!concerns(plan)) {
        return;
    }
    chance_.tried = true;
    if (verdict.passes()) {
        waits_.erase(plan.id);
        return;
    }
    if (verdict.reason == Verdict::Reason::expired) {
        plan_expired(plan);
        return;
    }
    Grounds grounds = explain_verdict(view_, plan, cast, verdict);
    if (verdict.reason == Verdict::Reason::not_present) {
        grounds.reason =
            fmt::format("{0} is not there. {0} is {1}, and {2} is {3}", name(verdict.who), grounds.about_who,
                        name(plan.subject()), describe_whereabouts(world_, view_.state, plan.subject()));
    }
    Obstacle obstacle{Obstacle::Kind::waiting, "", grounds.test_is_script ? grounds.test : "", verb_.pointer,
                      plan.causes.empty() ? 0 : plan.causes[0].page};
    if (verdict.reason == Verdict::Reason::requirement) {
        obstacle.pointer = world_.scripts[verb_.requirements[verdict.place]].source.pointer;
    }
    if (verdict.reason == Verdict::Reason::not_due) {

        waits_[plan.id] = std::move(grounds.reason);
        note(not_due(plan));
        return;
    }
    if (plan.id == 0) {
        obstacle.kind = Obstacle::Kind::cannot;
        obstacle.text = fmt::format("{} could not {}: {}.", name(plan.subject()), verb_.label(), grounds.reason);
    } else if (verdict.drops()) {
        obstacle.kind = Obstacle::Kind::dropped;
        obstacle.text = fmt::format("{} was dropped: {}.", plan_of(plan), grounds.reason);
    } else {

        obstacle.text = fmt::format("{} waits: {}.", plan_of(plan), grounds.reason);
        waits_[plan.id] = std::move(grounds.reason);
    }
    note(std::move(obstacle));
}

void ObstacleWatch::impulses_weighed(std::span<const Impulse> impulses, Origin /*origin*/) {
    if (chance_.actor && std::ranges::count(impulses, inquiry_.verb, &Impulse::verb) > 0) {
        chance_.impulses.assign(impulses.begin(), impulses.end());
    }
}

void ObstacleWatch::performed(Page page) {
    const Historybook& history = view_.state.history;
    const Event& event = history[page];
    const Verb& verb = world_.verbs[event.verb];
    if (chance_.first_event == 0 && event.subject == chance_.actor) {
        chance_.first_event = page;
    }
    if (event.verb == inquiry_.verb && concerns(event.subject)) {
        happened.push_back(page);
        obstacles.resize(inquiry_.whole_run ? obstacles.size() : 0);
    }
    const bool offers_it = std::ranges::any_of(verb.roles, [this](const Role& role) { return roles_.contains(&role); });
    const bool plans_it = plans_verb(world_, verb.effects, inquiry_.verb);
    const ThingId actor = inquiry_.actor;
    if (event.failed && (offers_it || plans_it)) {
        note({Obstacle::Kind::not_planned,
              fmt::format("“{}” could have led to it, but its effects failed.", verb.label()), "",
              verb.pointer / "effects", page});
    } else if (plans_it && !planned_ && std::ranges::count(view_.at_once(), inquiry_.verb, &Plan::verb) == 0) {
        note({Obstacle::Kind::not_planned,
              fmt::format("The effects of “{}” can plan it, but did not{}.", verb.label(),
                          actor ? " for " + name(actor) : ""),
              "", verb.pointer / "effects", page});
    } else if (offers_it && actor && actor != fate && !history.witnessed(actor, page)) {
        const std::string state = view_.state.facts.is_awake(actor) ? describe_whereabouts(world_, view_.state, actor)
                                                                    : why_skipped(view_.state, actor);
        note({Obstacle::Kind::unaware,
              fmt::format("A reaction to “{2}” can lead to it, but {0} did not witness p. {1}: {0} was {3}.",
                          name(actor), page, verb.label(), state),
              "", verb.pointer / "audience", page});
    }
}

void ObstacleWatch::scoring(ScriptId script, const Scope& scope) {
    if (script && scope.reactor && concerns(scope.reactor) && !scope.chosen.empty()) {
        reasons_[script] = list_reasons(world_, open_expression(view_, script, scope));
    }
    if (script != verb_.urge || !chance_.actor) {
        return;
    }
    const std::vector<Working> workings = open_expression(view_, script, scope);
    chance_.urge = workings.empty() ? world_.scripts[script].source.text : workings[0].value;
    if (const std::string reasons = list_reasons(world_, workings); !reasons.empty()) {
        chance_.urge += " (" + reasons + ")";
        return;
    }
    for (const Working& working : workings | std::views::filter(&Working::is_fact) | std::views::take(2)) {
        chance_.urge += fmt::format(" ({} is {})", working.label, working.value);
    }
}

void ObstacleWatch::role_tested(const Role& role, const Scope& scope, bool fits) {
    planned_ = false;
    if (!fits && concerns(scope.reactor) && roles_.contains(&role)) {
        Obstacle obstacle{Obstacle::Kind::role_not_taken,
                          fmt::format("{} did not react to p. {} as {}: {}.", name(scope.reactor), scope.event,
                                      role.label(), explain_condition(view_, role.when, scope)),
                          world_.scripts[role.when].source.text, role.pointer / "when", scope.event};
        obstacle.clauses_met = count_clauses_met(view_, role.when, scope);
        note(std::move(obstacle));
    }
}

void ObstacleWatch::note_lost_option(const Reaction& reaction, const Reaction::Weighing& weighing) {
    const Pointer pointer =
        reaction.role->pointer / "options" / static_cast<std::size_t>(weighing.option - reaction.role->options.data());
    const std::string start =
        fmt::format("{}, reacting to p. {} as {},", name(reaction.reactor), reaction.event, reaction.role->label());
    if (weighing.result != Reaction::Weighing::Result::weighed || !reaction.chosen) {
        const bool by_when = weighing.result == Reaction::Weighing::Result::not_offered;
        note({Obstacle::Kind::option_closed,
              fmt::format("{} did not have that option: {}.", start, explain_dropped_option(view_, reaction, weighing)),
              by_when ? world_.scripts[weighing.option->when].source.text : "", pointer, reaction.event});
        return;
    }
    const Reaction::Weighing& chosen = reaction.options[*reaction.chosen];
    const double margin = chosen.inclination - weighing.inclination;
    const std::string& reasons = reasons_[weighing.option->inclination];
    const std::string how =
        margin == 0 ? "a tie, which the earlier option wins" : "it lost by " + score_text(world_, margin);
    note({Obstacle::Kind::lost,
          fmt::format("{} chose to {} instead: {}.{}", start, plan_label(world_, chosen.option->verb, chosen.cast),
                      reaction.by_player ? "that was the player’s choice"
                                         : fmt::format("{} against {}, so {}", score_text(world_, chosen.inclination),
                                                       score_text(world_, weighing.inclination), how),
                      reasons.empty() ? "" : " Its reasons: " + reasons + "."),
          world_.scripts[weighing.option->inclination].source.text, pointer / "inclination", reaction.event});
}

void ObstacleWatch::options_weighed(const Reaction& reaction) {
    if (!concerns(reaction.reactor) ||
        (reaction.chosen && reaction.options[*reaction.chosen].option->verb == inquiry_.verb)) {
        return;
    }
    for (const Reaction::Weighing& weighing : reaction.options) {
        if (weighing.option->verb == inquiry_.verb) {
            note_lost_option(reaction, weighing);
        }
    }
}

void ObstacleWatch::answered(const Question& question, const Offer& taken) {
    if (question.event == 0 && chance_.actor && taken.verb != inquiry_.verb &&
        std::ranges::count(question.offers, inquiry_.verb, &Offer::verb) > 0) {
        chance_.tried = true;
        note({Obstacle::Kind::lost, fmt::format("The player chose to {} instead.",
                                                taken.verb ? plan_label(world_, taken.verb, taken.cast) : "wait")});
    } else if (chance_.actor && verb_.is_typed && !taken.typed.empty() &&
               std::ranges::count(understand(world_, taken.typed).commands, inquiry_.verb, &Command::verb) == 0) {
        note({Obstacle::Kind::no_urge,
              fmt::format("The player typed “{}”, which is none of its commands.", taken.typed), "",
              verb_.pointer / "commands"});
    }
}

void ObstacleWatch::reacted(const Reaction& reaction) {
    if (reaction.role == nullptr || !concerns(reaction.reactor) || planned_) {
        return;
    }
    const Role& taken = *reaction.role;
    const std::string start =
        fmt::format("{} reacted to p. {} as {}", name(reaction.reactor), reaction.event, taken.label());
    if (!roles_.contains(&taken) && taken.continues) {
        return;
    }
    if (!roles_.contains(&taken)) {
        const std::vector<Role>& roles = world_.verbs[view_.state.history[reaction.event].verb].roles;
        for (const Role& later : std::span(roles).subspan(static_cast<std::size_t>(&taken - roles.data()))) {
            if (roles_.contains(&later) && later.fate == taken.fate) {
                note({Obstacle::Kind::role_not_taken,
                      fmt::format("{}, which comes before the role “{}” that leads to it.", start, later.label()), "",
                      later.pointer, reaction.event});
            }
        }
    } else if (reaction.hijacked) {
        note({Obstacle::Kind::lost, start + ", but somebody else got in first.", "", taken.pointer, reaction.event});
    } else if (std::ranges::count(taken.options, inquiry_.verb, &Option::verb) == 0 ||
               (reaction.chosen && reaction.options[*reaction.chosen].option->verb == inquiry_.verb)) {
        note({Obstacle::Kind::not_planned, start + ", but its scripts made no such plan.", "", taken.pointer,
              reaction.event});
    }
}

void ObstacleWatch::plan_queued(const Plan& plan) {
    if (concerns(plan)) {
        on_the_way_.erase(plan.scheme);
        planned_ = true;
        chance_.tried = chance_.tried || plan.subject() == chance_.actor;
        if (!verb_.is_scheme || plan.due > view_.state.now) {
            note(not_due(plan));
        }
    }
}

void ObstacleWatch::plan_expired(const Plan& plan) {
    if (concerns(plan)) {
        const auto waited = waits_.extract(plan.id);
        note({Obstacle::Kind::expired,
              fmt::format("{} expired after minute {}{}.", plan_of(plan), plan.expiry,
                          waited ? ". To the last, " + waited.mapped() : ""),
              "", verb_.pointer, plan.causes.empty() ? 0 : plan.causes[0].page});
    }
}

} // namespace dramaturg
