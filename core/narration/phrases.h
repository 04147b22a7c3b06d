#pragma once

#include "core/narration/tokens.h"

namespace dramaturg::narration {

/// The narrator's own words.
enum class Phrase : std::uint8_t {
    meanwhile,
    elsewhere,
    soon_after,
    later,
    half_an_hour_later,
    an_hour_later,
    hours_later,
    next_day,
    days_later,
    earlier,
    as_it_happens,
    time_passes,
    is_there,
    comes_in,
    arrives,
    conjunction,
    list_last,
    many_do,
    many_others,
    twice,
    times,
    again,
    once_more,
    tries_to,
    in_vain,
    comes_to_nothing,
    sees_this,
    see_this,
    spies_this,
    hears_that,
    reads_that,
    learns_that,
    hears_of,
    reads_of,
    learns_of,
    what_happened,
    how,
    is_a_lie,
    the_end,
    named_end,
    unfinished,
    cut_short,
};

/// Words the narrator's phrases. Where one has several wordings, they are taken in turn.
class Phraser {
public:
    Phraser(const World& world, const NameIndex& names) : world_(&world), names_(&names) {}

    /// `fillings` go in the places that the wording has in braces, in the order in which it has them.
    Tokens word(Phrase phrase, std::initializer_list<Tokens> fillings = {});
    [[nodiscard]] Tokens name(ThingId thing) const;
    [[nodiscard]] Tokens text(std::string_view words) const;
    /// "Ann, Bo and Cy".
    Tokens list(std::span<const ThingId> things);
    /// "in the kitchen".
    [[nodiscard]] Tokens place(ThingId stage) const;

private:
    const World* world_;
    const NameIndex* names_;
    std::array<std::uint32_t, static_cast<std::size_t>(Phrase::cut_short) + 1> turns_{};
};

} // namespace dramaturg::narration
