#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// Whether a thing is among `actors`, `props` or `stages` now, or is a group.
inline bool is_in_story(const Engine& engine, ThingId thing) {
    if (engine.world.is_actor(thing)) {
        return thing != fate && (engine.state.facts.is_awake(thing) || engine.state.facts.is(field::active, thing));
    }
    return engine.world.all(Sort::prop).contains(thing)
               ? engine.state.facts.is(field::in_play, thing)
               : thing != engine.world.nowhere() && !engine.world.things[thing].is_retired;
}

/// Whether a thing is one of some words, or in one that is a list.
bool is_among(std::span<const Value> words, ThingId thing);

/// The words that could fill one socket. They are offered first, and then handed out by falling `prefer`, or without
/// it in the random order that `shuffle` decides, or without that as they were offered.
class Candidates {
public:
    /// The things in `taken` are passed over. That and the scope must outlast this.
    Candidates(Engine& engine, Type type, ScriptId prefer, const Scope& scope, std::span<const Value> taken,
               std::optional<std::uint64_t> shuffle)
        : engine_(engine), type_(type), prefer_(prefer), scope_(scope), taken_(taken), shuffle_(shuffle) {}

    /// Those of a script's list that are of the type, each once.
    void offer_from(ScriptId list);
    /// Those that are in the story.
    void offer(std::span<const ThingId> things);
    /// All that a socket without a `from` may take.
    void offer_all(ThingId subject);

    /// The next, or none when there are no more.
    Value next();
    /// The next so many, or all that are left.
    std::vector<Value> take(std::size_t most);
    /// Hands them out again, in the same order.
    void start_again();
    /// Instead of those: all that were offered, in that order, except that memories come newest first.
    [[nodiscard]] Few<Value, 16> as_offered() const;

private:
    struct Ranked {
        double score = 0;
        /// Its place among those offered, and what finds it again: its place in `listed_`, or else its id.
        std::uint32_t place = 0;
        std::uint32_t key = 0;

        friend bool operator<(Ranked a, Ranked b) {
            return a.score > b.score || (a.score == b.score && a.place < b.place);
        }
    };

    void take_listed();
    void rank_listed();
    template <class Range> void rank_things(const Range& things);
    /// `scoring` is a copy of the scope, made when it is first wanted.
    void rank(const Value& word, std::uint32_t key, std::optional<Scope>& scoring);
    /// Events without `prefer` are dealt by a shuffle that stores only the positions it has moved.
    [[nodiscard]] bool deals_positions() const { return type_.is(Sort::event) && !prefer_; }
    Value next_position();

    Engine& engine_;
    Type type_;
    ScriptId prefer_;
    const Scope& scope_;
    std::span<const Value> taken_;
    std::optional<std::uint64_t> shuffle_;
    bool is_warm_ = false;

    std::optional<Items> listed_;
    /// The best of `listed_`, whose rest are ranked only if none of these fits.
    std::vector<Favourites::Favourite> favourites_;
    Few<Ranked, 16> ranked_;
    /// How many of those are in their places.
    std::size_t ordered_ = 0;
    std::size_t dealt_ = 0;
    std::size_t last_position_ = 0;
    std::optional<HashMap<std::size_t, std::size_t>> moved_;
};

} // namespace dramaturg
