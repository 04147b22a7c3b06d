#include "core/engine/statuses.h"

namespace dramaturg {
namespace {

/// Ends the instances that wait for `turn` and are due, apart from those that are to be spared.
template <class Spare> void lapse_due(Engine& engine, ThingId turn, Spare spare) {
    State& state = engine.state;
    const auto last = state.lapsing.upper_bound({turn, state.now});
    for (auto next = state.lapsing.lower_bound({turn, 0}); next != last;) {
        engine.budget.spend(1);
        if (spare(next->second)) {
            ++next;
            continue;
        }
        state.facts.remove(next->second, 0);
        next = state.lapsing.erase(next);
        for (const Change& change : state.facts.journal()) {
            note_status(engine, change, StatusNote::What::lapsed);
        }
        engine.tell(&Observer::facts_changed, state.facts.journal(), Page{0});
        state.facts.commit();
    }
}

} // namespace

void note_status(Engine& engine, const Change& change, StatusNote::What taken) {
    const bool is_given = !change.after.is_none();
    const StatusNote note{is_given ? change.after : change.before.value, is_given ? StatusNote::What::given : taken,
                          engine.state.now};
    if (const StatusInstance applied = StatusInstance::of(note.instance); is_given && applied.until != never) {
        engine.state.lapsing.emplace(std::pair(applied.turn, applied.until), note.instance);
    }
    engine.state.history.add(note);
    engine.tell(&Observer::status_noted, note);
}

void end_statuses_of_turn(Engine& engine, ThingId actor, ThingId stage, std::uint32_t notes) {
    const auto spare = [&](const Value& instance) {
        const PhaseId phase = StatusInstance::of(instance).phase;
        return (phase && phase != engine.phase) ||
               std::ranges::any_of(engine.state.history.status_notes() | std::views::drop(notes),
                                   [&](const StatusNote& note) {
                                       return note.what == StatusNote::What::given && note.instance == instance;
                                   });
    };
    lapse_due(engine, actor, spare);
    lapse_due(engine, stage, spare);
}

void end_statuses_of_minute(Engine& engine) {
    if (!engine.state.lapsing.empty()) {
        lapse_due(engine, {}, [](const Value& /*instance*/) { return false; });
    }
}

} // namespace dramaturg
