#pragma once

#include "core/state/decks.h"
#include "core/state/facts.h"
#include "core/state/fading.h"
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

/// A verb with its words, that the player could do or might have meant.
using VerbCast = std::pair<VerbId, std::vector<Value>>;

/// What the played protagonist has asked for that takes more than one turn, and where they could ask to go.
struct Pursuit {
    /// While they wait or travel: when they give up, and the last page that was no news.
    Minute until = 0;
    Page quiet_until = 0;
    /// The stage or person that they are making for.
    ThingId goal;
    /// What was on offer when they began to wait.
    std::vector<VerbCast> passed_up;
    /// The stages and people that they have come across, up to a page.
    std::set<ThingId> met;
    Page met_until = 0;
};

/// What later typing can refer to.
struct Typing {
    std::string last_command;
    /// The words that “it” stands for.
    std::string last_named;
    /// The rest of a line of several commands, with the next one last.
    std::vector<std::string> ahead;
    /// The meanings between which the player has been asked to choose.
    std::vector<VerbCast> meanings;
};

/// Where a minute stands while it is played. From here a saved game can go on under an edited world, in which the
/// start of that minute would go otherwise.
struct Pause {
    /// The first part of the minute that is still to be played.
    enum class Rest : std::uint8_t {
        opening,
        phase_start,
        fates_turn,
        turns,
        urgent_round,
        closing,
        statuses,
        nothing
    };

    Rest rest = Rest::opening;
    /// In the Action Cycle: whose turn it is.
    ThingId turn = {};
    /// If the player is asked how to react: to what, through which telling, and the hash of their role.
    Page event = 0;
    Page telling = 0;
    std::uint64_t role = 0;
    /// What `perform` has asked for, with the next one last.
    std::vector<Plan> at_once = {};
};

/// Everything about a story that can change, apart from its history.
struct Situation {
    explicit Situation(const World& world) : facts(world), plans(world) {}

    Minute now = 0;
    /// Within that minute: it moves on with each call of a game's, each question and each answer.
    std::uint32_t moment = 0;
    /// Whether the backstory has been entered and the opening run.
    bool has_opened = false;
    /// Set if the minute has been begun, in a saved game.
    std::optional<Pause> pause;
    Facts facts;
    Planlist plans;
    std::map<PlanId, Scheming> schemes;
    /// The behaviour that holds an actor.
    std::map<ThingId, PlanId> held;
    /// For an actor who has passed the time with a cosmetic verb: the `occupied_until` that it gave them.
    std::map<ThingId, Minute> pastimes;
    std::vector<CueProgress> cues;
    Fading fading;
    /// How much of the history has been entered there.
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
    /// The same in the language of the story.
    std::string ending_shown;
    std::map<ScriptId, Failure> failures;
    /// How many questions the player has answered.
    std::uint32_t choices = 0;
    /// How many of a game's calls have been carried out.
    std::uint32_t calls = 0;
    /// What `#roll` has fixed every chance roll at.
    std::optional<int> roll;
    Pursuit pursuit;
    Typing typing;

    [[nodiscard]] std::size_t situation_bytes() const {
        constexpr std::size_t bytes_a_scheme = 1500;
        constexpr std::size_t bytes_an_entry = 64;
        return facts.bytes() + plans.bytes() + (schemes.size() * bytes_a_scheme) +
               (fading.size() * sizeof(Fading::Memory)) + ((lapsing.size() + decks.size()) * bytes_an_entry);
    }
};

/// All that is needed, beside the Historybook, to go on from the start of a minute.
struct Checkpoint {
    Situation situation;
    Historybook::Mark mark;
};

struct State : Situation {
    explicit State(const World& world) : Situation(world), knowledge(world) {}

    Historybook history;
    Knowledge knowledge;

    [[nodiscard]] std::size_t bytes() const { return situation_bytes() + history.bytes() + knowledge.bytes(); }

    /// For something that has just been worked out.
    [[nodiscard]] Memo memo_of(const Footprint& footprint) const {
        return {footprint, facts.clock().now(), knowledge.clock()};
    }
    /// Whether working it out again is sure to give the same. If so, the memo is brought up to date.
    [[gnu::always_inline]] bool still_holds(Memo& memo) const {
        const Footprint& footprint = memo.footprint;
        if (now >= footprint.until || facts.clock().has_touched(footprint, memo.facts_clock) ||
            (footprint.verbs != 0 && knowledge.has_touched(footprint, memo.knowledge_clock))) {
            return false;
        }
        memo.facts_clock = facts.clock().now();
        return true;
    }
};

} // namespace dramaturg
