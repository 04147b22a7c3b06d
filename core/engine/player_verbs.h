#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// What the first look at a playable verb found.
struct FirstLook {
    /// One more than a question may have.
    static constexpr std::size_t most_ways = Question::most_casts + 1;

    std::vector<Casting> ways;
    /// For the menu of the turn: every way or, if there are too many, the verb with no words yet.
    std::vector<Offer> offers;
    /// The player's, after it.
    Luck::Counts luck;
};

/// The ways in which the played protagonist can cast one playable verb now. There may be millions, so past
/// `Question::most_casts` they are gone through a word at a time. Only the first look uses up luck, so the story is
/// the same however the answer was come by.
class PlayableVerb {
public:
    /// By its place among the playable verbs. Null if it cannot be cast.
    static const std::shared_ptr<const FirstLook>& look_at(Engine& engine, std::uint32_t group);

    PlayableVerb(Engine& engine, std::uint32_t group, std::shared_ptr<const FirstLook> look)
        : engine_(engine), verb_(engine.world.verbs[engine.world.playable[group]]), group_(group),
          look_(std::move(look)) {}

    [[nodiscard]] VerbId id() const { return engine_.world.playable[group_]; }
    [[nodiscard]] std::span<const Offer> offers() const { return look_->offers; }
    /// Every way to fill the rest of a partial offer or, if there are too many, every word for its next socket.
    std::vector<Offer> go_on(const Offer& partial);
    /// `start` with the words of a decision, if they can be cast. Without it, the verb with no words.
    std::optional<Offer> follow(const Decision& choice, const Offer* start);
    /// What a whole offer is performed with.
    std::optional<Casting> casting_of(const Offer& offer);

private:
    static void look_again(Engine& engine, std::uint32_t group, MenuMemo& known);
    static std::shared_ptr<const FirstLook> take_first_look(Engine& engine, std::uint32_t group);
    std::vector<Offer> first_offers();
    [[nodiscard]] Cast blank() const;
    [[nodiscard]] bool has_too_many() const { return look_->ways.size() > Question::most_casts; }
    [[nodiscard]] bool may_show(const Cast& cast) const;
    [[nodiscard]] Offer offer_of(const Cast& cast) const;
    [[nodiscard]] std::vector<Offer> offers_of(std::span<const Casting> ways) const;
    std::vector<Casting> ways_from(const Cast& start, std::size_t most, bool only_shown = true);
    Few<Value, 16> candidates_at(const Cast& start, std::uint32_t place);
    std::vector<Offer> lists_at(Cast start, std::uint32_t place);
    Value word_meant(const Cast& start, std::uint32_t place, const Decision::Word& given);

    Engine& engine_;
    const Verb& verb_;
    std::uint32_t group_;
    std::shared_ptr<const FirstLook> look_;
};

} // namespace dramaturg
