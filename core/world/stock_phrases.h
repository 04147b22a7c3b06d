#pragma once

#include "core/syntax/span.h"
#include "core/world/fields.h"
#include "core/world/plurals.h"

#include <array>
#include <map>
#include <vector>

namespace dramaturg {

/// The words that a reader or a player meets, and that no author has written.
enum class Stock : std::uint8_t {
    // The narrator: time and place.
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
    in_place,
    at_place,
    on_place,
    the,
    comes_in,
    arrives,
    lead_in,
    // The narrator: joining and counting.
    conjunction,
    list_last,
    many_do,
    many_others,
    twice,
    times,
    again,
    once_more,
    units,
    tens,
    tens_and_units,
    // The narrator: attempts, witnesses, speech and hearsay.
    tries_to,
    in_vain,
    comes_to_nothing,
    sees_this,
    see_this,
    spies_this,
    hears_this,
    hear_this,
    speech,
    says,
    asks,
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
    // Pronouns, in the order of `Case`.
    she,
    he,
    they,
    it,
    you,
    // The player's questions and menus.
    what_do_you_do,
    how_do_you_react,
    and_then,
    in_minute,
    which,
    which_of,
    wait,
    wait_for_news,
    do_nothing,
    go_to,
    unknown_event,
    somebody,
    somewhere,
    something,
    that,
    yes,
    no,
    // What the player is told.
    you_are,
    on_the_way,
    nowhere,
    unconscious,
    out_of_story,
    with_you,
    you_see,
    you_carry,
    you_mean_to,
    and_to,
    in_minutes,
    once_with,
    once_there,
    once_alone,
    given_the_chance,
    you_hear,
    you_hear_that,
    you_know,
    you_make_up,
    a_lie,
    lie_by,
    outcome,
    speaks,
    spoken,
    unknown_word,
    too_many_meanings,
    not_now,
    which_do_you_mean,
    one_or_another,
    nothing_for_that,
    too_long,
    not_on_offer,
    way_back,
    time_is_up,
    typed_back,
    typed_quit,
    // The engine reads commands by these, in the author's own language.
    typed_it,
    typed_all,
    typed_again,
    typed_then,
    typed_articles,
    not_understood,
    // Those of the published page come after these, and have no names here.
};

inline constexpr std::size_t stock_count = static_cast<std::size_t>(Stock::not_understood) + 1;

enum class Case : std::uint8_t { subject, object, possessive, reflexive };
inline constexpr std::array all_cases{Case::subject, Case::object, Case::possessive, Case::reflexive};

/// A key for each `Stock`, in order, with its English as the default.
extern const Shape stock_phrases_shape;

std::string_view key_of(Stock phrase);
inline bool is_typed_word(Stock phrase) { return phrase >= Stock::typed_it && phrase <= Stock::typed_articles; }
/// Whether only the rules of English have a use for it.
bool needs_english(Stock phrase);

/// One world's stock phrases. Each has one or more wordings, which a file writes with “|” between them.
class StockPhrases {
public:
    /// Some words, and perhaps a blank after them.
    struct Piece {
        std::string words;
        /// Its place among the blanks of the phrase's English.
        std::optional<std::size_t> blank = std::nullopt;
    };
    using Pieces = std::vector<Piece>;

    /// Nothing is changed if the text has a mistake.
    std::optional<Mistake> reword(Stock phrase, std::string_view text);

    /// Its wordings are taken in turn.
    [[nodiscard]] const Pieces& pieces(Stock phrase, std::size_t turn = 0) const;
    [[nodiscard]] const std::vector<Pieces>& wordings(Stock phrase) const;
    /// The first wording, with its blanks filled in. With a `count`, that which is the plural form for it.
    [[nodiscard]] std::string word(Stock phrase, std::initializer_list<std::string_view> fillings = {},
                                   std::optional<std::size_t> count = std::nullopt) const;
    /// The turn of the wording that goes with a number. There is none in English, whose wordings are not plural forms.
    [[nodiscard]] std::optional<std::size_t> turn_for(Stock phrase, std::size_t count) const;
    void count_by(const Plurals& plurals) { plurals_ = plurals; }
    [[nodiscard]] const std::string& pronoun(Stock person, Case form) const {
        return pieces(person, static_cast<std::size_t>(form))[0].words;
    }
    /// "The end: rescued."
    [[nodiscard]] std::string ending(const std::string& name) const {
        return word(name.empty() ? Stock::the_end : Stock::named_end, {name});
    }
    /// "nine", "forty-two". From a hundred on it is in digits.
    [[nodiscard]] std::string number(std::size_t count) const;

private:
    std::map<Stock, std::vector<Pieces>> own_;
    std::optional<Plurals> plurals_;
};

} // namespace dramaturg
