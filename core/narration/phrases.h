#pragma once

#include "core/narration/tokens.h"

namespace dramaturg::narration {

/// "in the kitchen".
std::string place_in_words(const World& world, ThingId stage);
/// The same for a stage's name, in plain English.
std::string place_in_words(const std::string& name, const std::string& preposition);

/// Words the narrator's phrases. Where one has several wordings, they are taken in turn.
class Phraser {
public:
    Phraser(const World& world, const NameIndex& names) : world_(&world), names_(&names) {}

    /// `fillings` go in the places that the wording has in braces, in the order in which its English has them.
    Tokens word(Stock phrase, std::initializer_list<Tokens> fillings = {});
    /// For one that may have a number in it.
    Tokens counted(Stock phrase, std::size_t count);
    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] Tokens name(ThingId thing) const;
    [[nodiscard]] Tokens text(std::string_view words) const;
    [[nodiscard]] Tokens number(std::size_t count) const { return text(world_->stock.number(count)); }
    /// "Ann, Bo and Cy".
    Tokens list(std::span<const ThingId> things);
    /// "in the kitchen".
    Tokens place(ThingId stage);

private:
    const World* world_;
    const NameIndex* names_;
    std::array<std::uint32_t, stock_count> turns_{};
};

} // namespace dramaturg::narration
