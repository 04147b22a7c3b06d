#include "core/explain/breakpoints.h"

#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {

Breakpoints::Breakpoints(const std::shared_ptr<const World>& world, std::vector<Breakpoint> all)
    : points(std::move(all)) {
    std::vector<std::string> texts;
    for (const Breakpoint& point : points) {
        if (point.kind == Breakpoint::Kind::condition) {
            texts.push_back(point.what);
        }
    }
    conditions = compile_snippets(world, texts, Snippets::Kind::condition);
}

Sentry::Sentry(const Story& story, const Breakpoints& breakpoints)
    : Outliner(story), breakpoints_(breakpoints), held_(breakpoints.conditions.entries.size()) {
    if (held_.empty()) {
        return;
    }
    probe_.emplace(story.view(), *breakpoints.conditions.world);
    // As the last minute left them, so that a condition on the time can turn true too.
    if (outline().minute > 0) {
        test_conditions(outline().minute - 1);
    }
}

void Sentry::performed(Page page) {
    Outliner::performed(page);
    const World& world = story().world();
    const Event& event = story().history()[page];
    const Verb& verb = world.verbs[event.verb];
    const Thing& subject = world.things[event.subject];
    for (const Breakpoint& point : breakpoints_.points) {
        if ((point.kind == Breakpoint::Kind::verb && point.what == verb.id) ||
            (point.kind == Breakpoint::Kind::actor && point.what == subject.id)) {
            break_here(fmt::format("{} performs “{}” on p. {}.", subject.name, verb.label(), page));
        }
    }
}

void Sentry::script_failed(const Failure& failure) {
    if (std::ranges::count(breakpoints_.points, Breakpoint::Kind::failure, &Breakpoint::kind) > 0) {
        break_here("A script failed. " + failure.message);
    }
}

void Sentry::step_is_shown(std::uint32_t /*step*/) {
    if (const std::string turned = test_conditions(outline().minute); !turned.empty()) {
        break_here(fmt::format("“{}” has become true.", turned));
    }
}

std::string Sentry::test_conditions(Minute now) {
    std::string turned;
    for (std::size_t place = 0; probe_ && place < held_.size(); ++place) {
        const ScriptId script = breakpoints_.conditions.entries[place].script;
        const bool holds = script && probe_->value(script, now).value_or(Value()).flag();
        if (holds && !held_[place]) {
            turned = breakpoints_.conditions.world->scripts[script].source.text;
        }
        held_[place] = holds;
    }
    return turned;
}

} // namespace dramaturg
