#include "core/reasons/verdicts.h"

#include "core/engine/eligibility.h"
#include "core/play/scene.h"
#include "core/prose/words.h"
#include "core/reasons/conditions.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

using Reason = Verdict::Reason;

Grounds by_script(const StoryView& view, ScriptId script, const Scope& scope, std::string_view key = "",
                  const Node* part = nullptr) {
    const Script& compiled = view.world.scripts[script];
    const Span span = part != nullptr ? part->span : compiled.root.span;
    return {explain_condition(view, script, scope, part), fmt::format("{}{}", key, span.in(compiled.source.text)),
            true};
}

Grounds no_candidate(const StoryView& view, const Scope& scope, std::uint32_t place) {
    const World& world = view.world;
    const Verb& verb = world.verbs[scope.verb];
    const Socket& socket = verb.sockets[place];
    const std::string& subject = world.things[scope.cast[0].thing()].name;
    const char* const nothing = socket.type.is(Sort::actor) ? "nobody" : "nothing";
    Grounds grounds{fmt::format("there is {} to be the {}", nothing, socket.label())};
    if (socket.least > 1) {
        grounds.reason = fmt::format("there are fewer than {} to be the {}", socket.least, socket.label());
    }
    if (socket.search.from) {
        grounds.test = "from " + world.scripts[socket.search.from].source.text;
        grounds.test_is_script = true;
    } else if (socket.type.is(Sort::actor) && (verb.audience.surely_present & cast_bit(place)) != 0) {
        grounds.reason = fmt::format("there is nobody with {} to be the {}", subject, socket.label());
    } else if (socket.type.is(Sort::event)) {
        grounds.reason = fmt::format("{} knows of nothing to be the {}", subject, socket.label());
    } else {
        for (const ScriptId requirement : verb.requirements) {
            if (const Script& script = world.scripts[requirement];
                script.unchanging && script.sockets_read == cast_bit(place)) {
                grounds.test += (std::exchange(grounds.test_is_script, true) ? " and " : "") + script.source.text;
            }
        }
    }
    return grounds;
}

Grounds by_audience(const StoryView& view, const Scope& scope, Verdict verdict) {
    const World& world = view.world;
    const Verb& verb = world.verbs[scope.verb];
    const std::string& subject = world.things[scope.cast[0].thing()].name;
    const std::string who = verdict.who ? world.things[verdict.who].name : "";
    switch (verdict.reason) {
    case Reason::not_present:
        return {fmt::format("{} is not with {}", who, subject), "Must be there", false, verdict.who,
                describe_whereabouts(world, view.state, verdict.who)};
    case Reason::not_conscious:
        return {fmt::format("{} is unconscious", who), "Must be conscious", false, verdict.who, "unconscious"};
    case Reason::not_absent:
        return {fmt::format("{} would overhear", who), "Must be away", false, verdict.who, who + " is here"};
    case Reason::not_alone: {
        const bool has_partner = verb.object != 0 && (verb.audience.surely_present & cast_bit(verb.object)) != 0 &&
                                 scope.cast[verb.object].thing();
        return {fmt::format("{} is not alone{}", subject,
                            has_partner ? " with " + world.show(scope.cast[verb.object]) : ""),
                "No one else", false, verdict.who, who + " is here"};
    }
    case Reason::no_company: return {"there is nobody else to see it", "Somebody must witness it"};
    case Reason::audience_when: return by_script(view, verb.audience.when, scope);
    default: return {fmt::format("a script of the audience “{}” failed", verb.audience.label())};
    }
}

std::string phase_names(const World& world, const Verb& verb) {
    std::vector<std::string> names;
    for (const PhaseId phase : verb.phases.value_or(std::vector<PhaseId>())) {
        names.push_back(world.phases[phase].label());
    }
    return names.empty() ? "no phase" : fmt::format("{}", fmt::join(names, " or "));
}

} // namespace

Grounds explain_verdict(const StoryView& view, const Plan& plan, std::span<const Value> cast, Verdict verdict) {
    const World& world = view.world;
    const Verb& verb = world.verbs[plan.verb];
    const Scope scope{.verb = plan.verb, .cast = cast};
    switch (verdict.reason) {
    case Reason::passes: return {"every test passes"};
    case Reason::expired: return {fmt::format("it expired after minute {}", plan.expiry)};
    case Reason::unless:
        return by_script(view, plan.unless->script, scope_of(*plan.unless), "unless ", plan.unless->condition);
    case Reason::abandoned: return by_script(view, verb.abandon_if, scope, "abandon if ");
    case Reason::not_due: return {fmt::format("not due until minute {}", plan.due)};
    case Reason::wrong_phase: return {fmt::format("it can happen only in {}", phase_names(world, verb))};
    case Reason::in_nowhere:
        return {fmt::format("{} is {}", world.show(cast[0]), describe_whereabouts(world, view.state, plan.subject()))};
    case Reason::no_candidate: return no_candidate(view, scope, verdict.place);
    case Reason::requirement: return by_script(view, verb.requirements[verdict.place], scope);
    case Reason::cooling:
        return {fmt::format("the same cast performed it on p. {}, and may not again until minute {}", verdict.place,
                            view.state.history[verdict.place].minute + verb.cooldown),
                "Cooldown"};
    case Reason::held: return {fmt::format("{} is in the middle of something else", world.things[verdict.who].name)};
    case Reason::closed: return {fmt::format("{} is closed", world.show(cast[1]))};
    case Reason::elsewhere:
        return {verdict.who ? fmt::format("{} is not at {}", world.show(cast[0]), world.things[verdict.who].name)
                            : "there is no stage for it to happen on",
                "at " + world.scripts[verb.at].source.text, true};
    case Reason::not_awake:
        return {fmt::format("{} is {}", world.show(cast[0]), why_skipped(view.state, plan.subject()))};
    default: return by_audience(view, scope, verdict);
    }
}

std::string explain_wait(const StoryView& view, const Plan& plan) {
    if (plan.subject() != fate && !view.state.facts.is_awake(plan.subject())) {
        return explain_verdict(view, plan, plan.cast, {Reason::not_awake}).reason;
    }
    Engine engine = view.scratch_engine();
    engine.explains = true;
    try {
        Casting casting{plan.cast, {}};
        const Verdict verdict = test_plan(engine, plan, casting);
        return verdict.passes() || verdict.drops() ? "" : explain_verdict(view, plan, casting.cast, verdict).reason;
    } catch (const Halt&) {
        return "it takes too many steps to test";
    }
}

std::string explain_dropped_option(const StoryView& view, const Reaction& reaction,
                                   const Reaction::Weighing& weighing) {
    using Result = Reaction::Weighing::Result;
    const World& world = view.world;
    switch (weighing.result) {
    case Result::weighed: return reaction.chosen ? "" : "a game was acting for them";
    case Result::failed: return "its inclination’s script failed";
    case Result::no_word:
        return fmt::format("there was nothing to be the {}",
                           world.verbs[weighing.option->verb].sockets[weighing.place].label());
    case Result::not_offered: break;
    }
    const VerbId verb = view.state.history[reaction.event].verb;
    const Cast cast = view.state.history.words(reaction.event, world.verbs[verb].sockets.size());
    return explain_condition(view, weighing.option->when,
                             {verb, cast, reaction.event, reaction.telling, reaction.reactor, weighing.cast});
}

} // namespace dramaturg
