#pragma once

#include "core/engine/engine.h"

namespace dramaturg {

/// The words that could fill one socket. They are offered first, and then handed out by falling `prefer`, or without
/// it in the random order that `shuffle` decides.
class Candidates {
public:
    /// The things in `taken` are passed over.
    Candidates(Engine& engine, Type type, ScriptId prefer, Scope scope, std::span<const Value> taken,
               std::uint64_t shuffle)
        : engine_(engine), type_(type), prefer_(prefer), scope_(std::move(scope)), taken_(taken), shuffle_(shuffle) {}

    /// Those of a script's list that are of the type, each once.
    void offer_from(ScriptId list);
    /// Those that are among `actors`, `props` or `stages` now, or are groups. The list must outlast this.
    void offer(std::span<const ThingId> things);
    /// All that a socket without a `from` may take.
    void offer_all(ThingId subject);

    /// The next, or none when there are no more.
    Value next();
    /// The next so many, or all that are left.
    std::vector<Value> take(std::size_t most);
    /// Instead of those: all that were offered, in that order, except that memories come newest first.
    [[nodiscard]] Few<Value, 16> as_offered() const;

private:
    struct Ranked {
        double score = 0;
        /// Its place among those offered, and what finds it again: its place in `listed_`, or else its id.
        std::uint32_t place = 0;
        std::uint32_t key = 0;

        friend bool operator<(Ranked a, Ranked b) {
            return a.score < b.score || (a.score == b.score && a.place > b.place);
        }
    };

    void offer(Items words);
    void rank_listed();
    void offer(ThingId thing);
    [[nodiscard]] bool is_taken(ThingId thing) const;
    void rank(const Value& word, std::uint64_t identity, std::uint32_t key);
    std::optional<double> preference(const Value& word);
    /// Events without `prefer` are dealt by a shuffle that stores only the positions it has moved.
    [[nodiscard]] bool deals_positions() const { return type_.is(Sort::event) && !prefer_; }
    Value next_at_random();
    [[nodiscard]] Value luckiest_unranked() const;

    Engine& engine_;
    Type type_;
    ScriptId prefer_;
    Scope scope_;
    std::span<const Value> taken_;
    std::uint64_t shuffle_;
    bool is_warm_ = false;

    std::optional<Items> listed_;
    /// The best of `listed_`, whose rest are ranked only if none of these fits.
    std::vector<Favourites::Favourite> favourites_;
    /// Things that are ranked only if `first_` does not fit.
    std::span<const ThingId> unranked_;
    Value first_;
    Few<Ranked, 16> ranked_;
    std::size_t dealt_ = 0;
    std::size_t last_position_ = 0;
    HashMap<std::size_t, std::size_t> moved_;
};

} // namespace dramaturg
