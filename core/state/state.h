#pragma once

#include "core/state/decks.h"
#include "core/state/facts.h"
#include "core/state/knowledge.h"
#include "core/state/scheming.h"

#include <map>

namespace dramaturg {

/// A script that went wrong while the story ran.
struct Failure {
    ScriptId script;
    Span span;
    Minute minute = 0;
    std::string message;
    /// What the script's names stood for.
    std::vector<std::pair<std::string, Value>> values;
    /// How often this script has failed; the rest describes the first time.
    std::uint64_t count = 1;
};

/// How far one cue of a storyboard has come.
struct CueProgress {
    enum class Status : std::uint8_t { waiting, ready, queued, done, broken };

    Status status = Status::waiting;
    /// Its last event, if it has one.
    Page page = 0;
    /// When it became ready or, once it is done, when those after it may begin.
    Minute minute = 0;
};

/// Everything about a story that can change, apart from its history.
struct Situation {
    explicit Situation(const World& world) : facts(world), plans(world) {}

    Minute now = 0;
    Facts facts;
    Planlist plans;
    std::map<PlanId, Scheming> schemes;
    /// The behaviour that holds an actor.
    std::map<ThingId, PlanId> held;
    /// For an actor who has passed the time with a cosmetic verb: the `occupied_until` that it gave them.
    std::map<ThingId, Minute> pastimes;
    std::vector<CueProgress> cues;
    /// The minute at whose end each memory may be forgotten, and how much of the history has been entered there.
    std::set<std::tuple<Minute, ThingId, Page>> fading;
    Historybook::Mark entered;
    /// The instances of statuses that will lapse, by their `turn`, which may be empty, and then their `until`. One that
    /// has been removed stays here until then.
    std::multimap<std::pair<ThingId, Minute>, Value> lapsing;
    /// The occurrences with `once` that have had their turn.
    std::set<VerbId> spent;
    Decks decks;
    /// Whether `end_story` has run, and the first ending named.
    bool ending = false;
    std::string ending_name;
    std::map<ScriptId, Failure> failures;
    /// How many questions the player has answered.
    std::uint32_t choices = 0;
    /// What `#roll` has fixed every chance roll at.
    std::optional<int> roll;
    /// While the player waits for something to happen: when they give up, and the last page that was no news.
    Minute waits_until = 0;
    Page waits_after = 0;

    [[nodiscard]] std::size_t situation_bytes() const {
        constexpr std::size_t bytes_a_scheme = 1500;
        constexpr std::size_t bytes_a_memory = 64;
        return facts.bytes() + plans.bytes() + (schemes.size() * bytes_a_scheme) +
               ((fading.size() + lapsing.size() + decks.size()) * bytes_a_memory);
    }
};

struct State : Situation {
    explicit State(const World& world) : Situation(world), knowledge(world) {}

    Historybook history;
    Knowledge knowledge;

    [[nodiscard]] std::size_t bytes() const { return situation_bytes() + history.bytes() + knowledge.bytes(); }
};

} // namespace dramaturg
