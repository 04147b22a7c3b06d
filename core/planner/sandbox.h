#pragma once

#include "core/engine/engine.h"
#include "core/planner/effort.h"

namespace dramaturg {

/// A copy of a story in which the planner has events happen, one after another. It stands at the start of a minute.
///
/// The engine's own rules play it, so traits fade, statuses lapse and witnesses react. Everybody is in the wings, and
/// follows no urge, since it is not yet known who will have a part.
class Sandbox {
public:
    Sandbox(const Engine& start, Effort& effort);
    Sandbox(const Sandbox& other);
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    Engine& engine() { return engine_; }

    /// Waits for as long as a cue would, until the event can happen, and gives the ways to fill its open sockets.
    /// Those that `given` leaves open must have a word from their `from`.
    std::vector<Cast> await_event(VerbId verb, const Cast& cast, std::span<const Value> given);
    /// The same for a condition.
    bool await_goal(ScriptId condition);
    /// For a cast that `await_event` has given. It tells whether the event happened, and did not fail.
    bool perform(VerbId verb, const Cast& cast);

private:
    template <class Test> bool wait_for(std::int64_t patience, Test test);
    void pass_minute();
    bool is_from_its_lists(VerbId verb, const Cast& cast, std::span<const Value> given);
    [[nodiscard]] bool has_happened(VerbId verb, ThingId subject, Page after) const;

    Engine engine_;
    Effort& effort_;
    /// When the last event is over.
    Minute free_from_ = 0;
};

/// The last of some casts in one story that stands for a cast in another; null if none does.
const Cast* find_counterpart(const World& world, const Historybook& history, std::span<const Cast> casts,
                             const Historybook& other_history, const Cast& other);

/// A cast without the words that differ from one story to another.
Cast without_events(const Verb& verb, Cast cast);

/// The ways in which an event would pass its tests now.
std::vector<Cast> ways_to_cast(Engine& engine, VerbId verb, const Cast& cast);

} // namespace dramaturg
