#include "core/editing/scheme_advice.h"

#include <fmt/core.h>

#include <set>

namespace dramaturg {
namespace {

/// The steps that queue something and are come to whenever those before them succeed, with no test on the way.
std::vector<const SchemeStep*> sure_steps(const Verb& scheme) {
    std::vector<const SchemeStep*> sure;
    const bool is_guarded = scheme.abandon_if || !scheme.requirements.empty();
    std::vector<std::uint32_t> open(is_guarded || scheme.steps.empty() ? 0 : 1, 0);
    while (!open.empty()) {
        const SchemeStep& step = scheme.steps[open.back()];
        open.pop_back();
        if (step.kind == SchemeStep::Kind::check) {
            break;
        }
        if (step.kind == SchemeStep::Kind::sequence || step.kind == SchemeStep::Kind::all) {
            open.insert(open.end(), step.parts.rbegin(), step.parts.rend());
        } else if (step.plan.verb && !step.plan.unless) {
            sure.push_back(&step);
        }
    }
    return sure;
}

bool surely_starts(const World& world, VerbId first, VerbId wanted) {
    std::set<VerbId> seen{first};
    for (std::vector<VerbId> open{first}; !open.empty() && !seen.contains(wanted);) {
        const Verb& scheme = world.verbs[open.back()];
        open.pop_back();
        for (const SchemeStep* step : sure_steps(scheme)) {
            if (seen.insert(step->plan.verb).second) {
                open.push_back(step->plan.verb);
            }
        }
    }
    return seen.contains(wanted);
}

void advise_on_waits(const World& world, const Verb& scheme, const SchemeStep& step,
                     std::vector<Diagnostic>& problems) {
    if (step.kind == SchemeStep::Kind::wait && step.condition && !step.plan.within &&
        world.scripts[step.condition].root.constant == Value::of_flag(false)) {
        problems.push_back(
            {Severity::warning, step.pointer / "until",
             fmt::format("The scheme “{}” waits forever here: this condition is always false.", scheme.id)});
    }
    if (step.kind != SchemeStep::Kind::any) {
        std::ranges::for_each(
            step.parts, [&](std::uint32_t part) { advise_on_waits(world, scheme, scheme.steps[part], problems); });
    }
}

} // namespace

void advise_on_schemes(const World& world, std::vector<Diagnostic>& problems) {
    for (const VerbId id : ids_between<Verb>(world.first_scheme, world.verbs.size())) {
        const Verb& scheme = world.verbs[id];
        for (const SchemeStep* step : sure_steps(scheme)) {
            if (surely_starts(world, step->plan.verb, id)) {
                problems.push_back({Severity::warning, step->pointer / "verb",
                                    fmt::format("The scheme “{}” starts itself without end, until a limit stops the "
                                                "story. Put this step in an “if”, or use a “repeat”.",
                                                scheme.id)});
            }
        }
        if (!scheme.steps.empty() && !scheme.abandon_if) {
            advise_on_waits(world, scheme, scheme.steps[0], problems);
        }
    }
}

} // namespace dramaturg
