#pragma once

#include "core/engine/casting.h"

namespace dramaturg {

/// The ways in which the played protagonist can cast one playable verb now. There may be millions, so past
/// `Question::most_casts` they are gone through a word at a time. Only the first look uses up luck, so the story is
/// the same however the answer was come by.
class PlayableVerb {
public:
    /// `first_ways` is what that look found, of `most_first_ways` at most.
    PlayableVerb(Engine& engine, const Plan& plan, std::uint32_t group, std::vector<Casting> first_ways);

    /// One more than a question may have.
    static constexpr std::size_t most_first_ways = Question::most_casts + 1;

    [[nodiscard]] VerbId id() const { return blank_.verb; }
    /// For the menu of the turn: every way or, if there are too many, the verb with no words yet.
    std::vector<Offer> offers();
    /// Every way to fill the rest of a partial offer or, if there are too many, every word for its next socket.
    std::vector<Offer> go_on(const Offer& partial);
    /// `start` with the words of a decision, if they can be cast. Without it, the verb with no words.
    std::optional<Offer> follow(const Decision& choice, const Offer* start);
    /// What a whole offer is performed with.
    std::optional<Casting> casting_of(const Offer& offer);

private:
    [[nodiscard]] bool has_too_many() const { return first_ways_.size() > Question::most_casts; }
    [[nodiscard]] bool may_show(const Cast& cast) const;
    [[nodiscard]] Offer offer_of(const Cast& cast) const;
    [[nodiscard]] std::vector<Offer> offers_of(std::span<const Casting> ways) const;
    std::vector<Casting> ways_from(const Cast& start, std::size_t most, bool only_shown = true);
    Few<Value, 16> candidates_at(const Cast& start, std::uint32_t place);
    std::vector<Offer> lists_at(Cast start, std::uint32_t place);
    Value word_meant(const Cast& start, std::uint32_t place, const Decision::Word& given);

    Engine& engine_;
    const Verb& verb_;
    Offer blank_;
    Luck::Counts luck_;
    std::vector<Casting> first_ways_;
};

} // namespace dramaturg
