#pragma once

#include "core/engine/player_verbs.h"
#include "core/engine/travel.h"

namespace dramaturg {

/// What the player can do in their turn. Its offers come in groups, which are spelt out only when they are wanted: a
/// player who waits or chooses at random has no use for most.
class TurnMenu {
public:
    explicit TurnMenu(Engine& engine);

    [[nodiscard]] bool is_empty() const { return groups_.empty(); }
    [[nodiscard]] std::size_t group_count() const { return groups_.size(); }
    void add_group(std::size_t place, std::vector<Offer>& offers);
    std::vector<Offer> offers();
    /// Without walking and waiting.
    [[nodiscard]] auto deeds() const { return groups_ | std::views::transform(&Group::deeds) | std::views::join; }

    /// Those that can be cast.
    std::span<PlayableVerb> verbs() { return verbs_; }
    PlayableVerb& verb_of(const Offer& offer) { return *std::ranges::find(verbs_, offer.verb, &PlayableVerb::id); }
    [[nodiscard]] std::span<const Leg> legs() const { return legs_; }

private:
    struct Group {
        enum class Kind : std::uint8_t { deeds, walks, waits };

        Kind kind = Kind::deeds;
        std::span<const Offer> deeds = {};
    };

    void find_deeds(std::uint32_t place);
    void find_walks();
    void find_commands();
    void find_one_group();

    Engine& engine_;
    Few<Group, 16> groups_;
    Few<PlayableVerb> verbs_;
    std::vector<Leg> legs_;
    std::optional<Things> far_goals_;
    std::vector<Offer> commands_;
};

/// Whether the choice is to be made by a player whom the director imagines. They choose as a random player does, but
/// are spared most of the menu, and a wait of theirs ends when they see anything at all.
bool is_imagined(const Engine& engine);

} // namespace dramaturg
