#pragma once

#include "core/engine/verdict.h"
#include "core/world/world.h"

#include <map>
#include <variant>

namespace dramaturg {

/// One thing that the player may do.
struct Offer {
    /// Empty for waiting, or for doing nothing.
    VerbId verb;
    Cast cast;
    /// Offers that differ only in their words are neighbours and share this. In a reaction it is the option's place.
    std::uint32_t group = 0;
    /// For waiting: whether it goes on until something happens.
    bool until_news = false;
    /// If it is a command: its text.
    std::string typed = {};
    /// Whether it has too many casts to list, so that its later words are asked for next.
    bool is_partial = false;
    /// What the player would read if it happened now. Empty if that cannot be said yet.
    std::string sentence = {};
    /// The places of the words that are, or hold, events which the player may not be shown.
    CastMask unseen = 0;
    /// For `depart_for`: whether its word is a person, or a stage that is more than one way off.
    bool is_far = false;
};

/// What the player is asked.
struct Question {
    /// An option or a verb with more casts than this has its words asked for one at a time.
    static constexpr std::size_t most_casts = 500;
    /// The most minutes that waiting for something to happen lasts.
    static constexpr Minute longest_wait = 30;

    /// How many were answered before it.
    std::uint32_t number = 0;
    Minute minute = 0;
    /// What is being reacted to; 0 on the player's own turn.
    Page event = 0;
    /// If the answer is drawn at random, it may not have them all.
    std::vector<Offer> offers = {};
    /// Whether a command may be typed instead.
    bool takes_command = false;
    /// What the parser's `view` gives.
    std::string view = {};
    /// Whether it asks for more words of the option or verb that was just taken.
    bool goes_on = false;
    /// On the player's own turn: whether there is anything to do but walk and wait.
    bool has_deeds = false;
    /// Why each of the player's first few plans waits, by its id.
    std::map<std::uint64_t, Verdict> waits = {};
};

/// An answer, kept by ids so that it outlasts an edit of the world.
struct Decision {
    /// An id or a text, a number or a page, or a flag.
    using Word = std::variant<std::string, double, bool>;

    Minute minute = 0;
    bool reacting = false;
    std::string verb;
    std::map<std::string, Word> sockets;
    bool until_news = false;
    /// A command, or `#roll N`. Such a decision has no verb.
    std::string typed = {};

    static Decision of_command(Minute minute, std::string typed) {
        return {minute, false, "", {}, false, std::move(typed)};
    }

    /// The minute makes no difference.
    friend bool operator==(const Decision& a, const Decision& b) {
        return std::tie(a.reacting, a.verb, a.sockets, a.until_news, a.typed) ==
               std::tie(b.reacting, b.verb, b.sockets, b.until_news, b.typed);
    }
};

Decision to_decision(const World& world, const Question& question, const Offer& offer);

/// Statements that the author forces on the story as a minute starts.
struct Intervention {
    Minute minute = 0;
    std::string script;

    friend bool operator==(const Intervention&, const Intervention&) = default;
};

/// One event of a completed storyboard, or a goal that must hold before it goes on. It is kept by ids.
struct Cue {
    std::string verb;
    /// The subject is among them.
    std::map<std::string, Decision::Word> cast = {};
    std::string goal = {};
    /// The places of the earlier cues that it waits for.
    std::vector<std::uint32_t> after = {};
    /// If the author placed it, where: "storyboards/heist/2/0", by the list, the first id, the beat and the place
    /// there.
    std::string part = {};

    friend bool operator==(const Cue&, const Cue&) = default;
};

Cue to_cue(const World& world, VerbId verb, std::span<const Value> cast);

/// What the director decided as a minute began, or just after a choice of the player's.
struct Nudge {
    Minute minute = 0;
    /// How many choices the player had made since minute 0.
    std::uint32_t choices = 0;
    /// The salt of the luck from here on.
    std::uint32_t luck = 0;
    /// The first id of the aim for which it changed anything; empty if it changed nothing.
    std::string aim = {};
    /// The first id of a verb for Fate to perform in this minute, or nothing.
    std::string move = {};
    /// The first minute in which it looks again, which if it is this one is after the next choice, and how much work it
    /// has in hand.
    Minute next = never;
    std::uint32_t savings = 0;

    friend bool operator==(const Nudge&, const Nudge&) = default;
};

/// What took the place of a storyboard's broken cues, in Fate's turn.
struct Recovery {
    Minute minute = 0;
    std::uint32_t choices = 0;
    /// The place of the one that broke, among the first cues and then those of each recovery.
    std::uint32_t broken = 0;
    /// Empty if there was no way left.
    std::vector<Cue> cues = {};

    friend bool operator==(const Recovery&, const Recovery&) = default;
};

/// What has been searched for while a story played. It is kept, so that the story replays whatever a later search
/// finds.
struct Steering {
    /// Each is in the order of its minutes.
    std::vector<Nudge> nudges = {};
    std::vector<Recovery> recoveries = {};

    /// The salt in a minute, once so many choices have been made since minute 0.
    [[nodiscard]] std::uint32_t luck_at(Minute minute, std::uint32_t choices) const;
    /// Lets go of what was decided after more choices than these, or after a minute.
    void cut(std::int64_t choices, Minute minute = never);
    /// Adds what a longer record of the same story has, as far as it was decided after no more choices than these.
    void follow(const Steering& record, std::uint32_t choices);

    friend bool operator==(const Steering&, const Steering&) = default;
};

struct Engine;

/// The planner, for a program that has one. It is no part of a story.
struct Replanner {
    /// Gives the cues that go on from where a story stands; none if there is no way.
    std::vector<Cue> (*plan)(const Engine&) = nullptr;

    friend bool operator==(const Replanner& /*a*/, const Replanner& /*b*/) { return true; }
};

/// Something that a game has had done. It is kept by first ids.
struct GameCall {
    enum class Kind : std::uint8_t { set, perform, plan };

    Kind kind = Kind::set;
    /// The trait, relation or verb.
    std::string what;
    /// For a fact: `of`, perhaps `to`, and `value`. For a verb: `subject`, and the sockets that are not left open.
    std::map<std::string, Decision::Word> words = {};
    /// The event that a verb is a reaction to, or 0.
    Page cause = 0;
    /// In how many minutes a plan is due, if not after the verb's `prepare`.
    std::optional<Minute> after = std::nullopt;
    Minute minute = 0;
    std::uint32_t moment = 0;

    friend bool operator==(const GameCall&, const GameCall&) = default;
};

/// What a game gave for a rule. It holds until the next with the same arguments. It is kept by first ids.
struct GameAnswer {
    Minute minute = 0;
    std::uint32_t moment = 0;
    std::string rule;
    std::vector<Decision::Word> arguments;
    Decision::Word value;

    friend bool operator==(const GameAnswer&, const GameAnswer&) = default;
};

/// The saved game from which a story goes on.
class Outset {
public:
    struct Contents {
        std::string file;
        /// Where its state starts in the file.
        std::size_t state_at = 0;
        /// Whether the story goes on from the middle of the minute in which it was saved, and not from its start.
        bool is_from_pause = false;
        /// What came before that, by first ids.
        std::vector<Decision> choices = {};
        std::vector<GameCall> calls = {};
    };

    Outset() = default;
    explicit Outset(Contents contents) : contents_(std::make_shared<const Contents>(std::move(contents))) {}

    explicit operator bool() const { return contents_ != nullptr; }
    const Contents* operator->() const { return contents_.get(); }

    friend bool operator==(const Outset& a, const Outset& b) {
        return a.contents_ == b.contents_ || (a && b && a->is_from_pause == b->is_from_pause && a->file == b->file);
    }

private:
    std::shared_ptr<const Contents> contents_;
};

/// All that decides a story beside its world and its seed.
struct Direction {
    /// Whether the protagonist is asked what to do.
    bool played = false;
    /// Whether luck answers once `choices` have run out.
    bool at_random = false;
    std::vector<Decision> choices = {};
    std::vector<Intervention> interventions = {};
    std::vector<Cue> cues = {};
    /// Whether the player is spared what is no choice: a reaction with one way to go, being roused by comings and
    /// goings, each leg of a journey, and spelling out every command.
    bool brisk = false;
    /// Before this minute a game acts for the played protagonist, who is asked nothing.
    Minute driven_until = 0;
    std::vector<GameCall> calls = {};
    std::vector<GameAnswer> answers = {};
    /// Without one the story starts at minute 0.
    Outset outset = {};
    Steering steering = {};
    Replanner replanner = {};

    /// How many choices come before its own.
    [[nodiscard]] std::uint32_t earlier_choices() const {
        return outset ? static_cast<std::uint32_t>(outset->choices.size()) : 0;
    }
    /// Lets go of its later choices, and of what was decided after them.
    void keep_choices(std::size_t count);

    /// That of a story which is begun now.
    static Direction anew(bool played) { return {.played = played, .brisk = played}; }

    friend bool operator==(const Direction&, const Direction&) = default;
};

} // namespace dramaturg
