#include "core/explain/scheme_status.h"

#include "core/reasons/conditions.h"
#include "core/reasons/verdicts.h"

#include <fmt/format.h>

namespace dramaturg {
namespace {

/// Calls `visit` for each step that is going on, with the items of the loops around it after a place for `previous`.
void visit_running(const Verb& scheme, const Headway& at, std::vector<Value> locals,
                   const std::function<void(const Headway&, std::vector<Value>&)>& visit) {
    if (at.status != Headway::Status::running) {
        return;
    }
    visit(at, locals);
    if (scheme.steps[at.step].kind == SchemeStep::Kind::for_each && at.begun > 0) {
        locals.push_back(at.items[at.begun - 1]);
    }
    std::ranges::for_each(at.parts, [&](const Headway& part) { visit_running(scheme, part, locals, visit); });
}

const Plan* awaited_plan(const Situation& situation, const Headway& at) {
    if (at.awaited == 0) {
        return nullptr;
    }
    const Planlist::Agenda& agenda = situation.plans.of(at.performer);
    const auto found = std::ranges::find(agenda, at.awaited, &Plan::id);
    return found == agenda.end() ? nullptr : found->get();
}

/// The minute since which a step has waited with no time set to end the wait, or `never`.
Minute stuck_since(const Situation& situation, const Verb& scheme, const Headway& at) {
    const SchemeStep& step = scheme.steps[at.step];
    if (step.kind == SchemeStep::Kind::wait) {
        return step.condition && at.expiry == never ? at.due : never;
    }
    if (const Plan* plan = awaited_plan(situation, at)) {
        return plan->expiry == never ? plan->due : never;
    }
    std::vector<Minute> times;
    for (const Headway& part : at.parts) {
        if (part.status == Headway::Status::running) {
            times.push_back(stuck_since(situation, scheme, part));
        }
    }
    if (times.empty()) {
        return never;
    }
    return step.kind == SchemeStep::Kind::any ? std::ranges::max(times) : std::ranges::min(times);
}

std::string describe_upset(const World& world, const SchemeNote& note) {
    const Verb& verb = world.verbs[note.scheme];
    const std::string who = note.who ? world.things[note.who].name : "";
    switch (note.upset) {
    case SchemeNote::Upset::not_awake: return who + " was no longer awake";
    case SchemeNote::Upset::called_away: return who + " had something urgent to do";
    case SchemeNote::Upset::audience: return note.who ? who + " upset its audience" : "its audience was no longer met";
    default: break;
    }
    return note.requirement < verb.requirements.size()
               ? fmt::format("“{}” no longer held", world.scripts[verb.requirements[note.requirement]].source.text)
               : "a requirement no longer held";
}

} // namespace

std::string scheme_label(const World& world, VerbId scheme, ThingId subject) {
    return fmt::format("{}’s {} “{}”", world.things[subject].name,
                       world.verbs[scheme].is_scheme ? "scheme" : "behaviour", world.verbs[scheme].label());
}

const SchemeNote& outermost_scheme(const Historybook& history, std::uint32_t launch) {
    const SchemeNote* note = &history.scheme_note(launch);
    while (note->parent != 0) {
        note = &history.scheme_note(note->parent);
    }
    return *note;
}

std::string describe_note(const World& world, const SchemeNote& note) {
    if (note.what == SchemeNote::What::interrupted) {
        return "was interrupted, as " + describe_upset(world, note);
    }
    static constexpr auto words = std::to_array<std::string_view>(
        {"was queued", "launched", "succeeded", "failed", "was abandoned", "expired", "was withdrawn"});
    const std::vector<SchemeStep>& steps = world.verbs[note.scheme].steps;
    const std::string step = note.step < steps.size() ? steps[note.step].label : "";
    return fmt::format("{}{}", words.at(static_cast<std::size_t>(note.what)),
                       note.what == SchemeNote::What::failed && !step.empty() ? fmt::format(" at “{}”", step) : "");
}

std::string describe_progress(const StoryView& view, const Scheming& scheme) {
    if (scheme.launch == 0) {
        return "waits to launch";
    }
    const Verb& verb = view.world.verbs[scheme.plan->verb];
    std::vector<std::string> parts;
    visit_running(verb, scheme.root, {Value()}, [&](const Headway& at, std::vector<Value>& locals) {
        const SchemeStep& step = verb.steps[at.step];
        if (!step.parts.empty() || step.label.empty()) {
            return;
        }
        std::string& part = parts.emplace_back(fmt::format("“{}”", step.label));
        if (step.condition && view.now() >= at.due) {
            locals[0] = Value::of_event(at.trail.empty() ? 0 : std::ranges::max(at.trail));
            part += fmt::format(" ({})",
                                explain_condition(view, step.condition,
                                                  {.verb = scheme.plan->verb, .cast = scheme.cast, .locals = locals}));
        }
    });
    return parts.empty() ? "takes its next step as the minute closes"
                         : fmt::format("is at {}", fmt::join(parts, " and "));
}

std::vector<SchemeStatus> list_schemes(const StoryView& view) {
    constexpr std::size_t most = 200;
    std::vector<SchemeStatus> all;
    for (const Scheming& scheme : std::views::values(view.state.schemes) | std::views::take(most)) {
        SchemeStatus& status =
            all.emplace_back(SchemeStatus{scheme.plan, scheme.launch != 0, {}, describe_progress(view, scheme)});
        visit_running(view.world.verbs[scheme.plan->verb], scheme.root, {},
                      [&](const Headway& at, std::vector<Value>&) { status.steps.push_back(at.step); });
    }
    return all;
}

std::vector<std::pair<VerbId, std::string>> find_stuck_schemes(const StoryView& view, Minute minutes) {
    std::vector<std::pair<VerbId, std::string>> stuck;
    for (const Scheming& scheme : std::views::values(view.state.schemes)) {
        const Plan& plan = *scheme.plan;
        const Minute unlaunched = plan.expiry == never ? plan.due : never;
        const Minute since =
            scheme.launch == 0 ? unlaunched : stuck_since(view.state, view.world.verbs[plan.verb], scheme.root);
        if (view.now() - since < minutes ||
            std::ranges::count(stuck, plan.verb, [](const auto& one) { return one.first; }) > 0) {
            continue;
        }
        const std::string reason = scheme.launch == 0 ? explain_wait(view, plan) : "";
        stuck.emplace_back(plan.verb, fmt::format("{} has waited since minute {}. It {}{}{}.",
                                                  scheme_label(view.world, plan.verb, plan.subject()), since,
                                                  describe_progress(view, scheme), reason.empty() ? "" : ": ", reason));
    }
    return stuck;
}

std::vector<SchemeSpan> list_scheme_spans(const Historybook& history, std::uint32_t notes) {
    std::vector<SchemeSpan> spans;
    HashMap<PlanId, std::size_t> places;
    for (const SchemeNote& note : history.scheme_notes() | std::views::take(notes)) {
        if (places.try_emplace(note.id, spans.size()).second) {
            spans.push_back(
                {note, never, note.parent == 0 ? 0 : spans[places.at(history.scheme_note(note.parent).id)].depth + 1});
        }
        SchemeSpan& span = spans[places.at(note.id)];
        span.note = note;
        span.launched = note.what == SchemeNote::What::launched ? note.minute : span.launched;
    }
    return spans;
}

} // namespace dramaturg
