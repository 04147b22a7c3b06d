#include "core/world/stock_phrases.h"

#include "core/syntax/names.h"
#include "core/world/page_rows.h"
#include "core/world/stock_rows.h"

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <algorithm>
#include <array>

namespace dramaturg {
namespace {

constexpr auto stock_rows = [] {
    std::array<StockRow, story_rows.size() + page_rows.size()> rows{};
    std::ranges::transform(page_rows, std::ranges::copy(story_rows, rows.begin()).out,
                           [](const PageRow& row) { return StockRow{{}, row.key, row.fallback, row.help}; });
    return rows;
}();

constexpr auto stock_fields = [] {
    std::array<Field, stock_rows.size()> fields{};
    std::ranges::transform(stock_rows, fields.begin(),
                           [](const StockRow& row) { return Field{row.key, Holds::text, row.fallback, row.help}; });
    return fields;
}();

/// With their braces.
std::vector<std::string_view> blanks_in(std::string_view text) {
    std::vector<std::string_view> blanks;
    text = text.substr(text.rfind('|') + 1);
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        blanks.push_back(text.substr(open, text.find('}', open) + 1 - open));
    }
    return blanks;
}

Span span_within(std::string_view whole, std::string_view part) {
    const auto start = static_cast<std::uint32_t>(part.data() - whole.data());
    return {start, start + static_cast<std::uint32_t>(part.size())};
}

/// `rest` is one wording of `whole`.
tl::expected<StockPhrases::Pieces, Mistake> read_pieces(const StockRow& row, std::string_view whole,
                                                        std::string_view rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    rest = rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
    if (rest.empty()) {
        return tl::unexpected(Mistake{span_within(whole, rest), "Each wording of a stock phrase needs some words."});
    }
    const std::vector<std::string_view> blanks = blanks_in(row.english());
    StockPhrases::Pieces pieces;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::string_view blank = rest.substr(open, std::min(rest.find('}', open), rest.size()) + 1 - open);
        const auto found = std::ranges::find(blanks, blank);
        if (found == blanks.end()) {
            return tl::unexpected(Mistake{span_within(whole, blank),
                                          blanks.empty()
                                              ? fmt::format("“{}” takes nothing in braces.", row.key)
                                              : fmt::format("“{}” takes only {}.", row.key, fmt::join(blanks, " and ")),
                                          nearest(blank, blanks)});
        }
        pieces.push_back({std::string(rest.substr(0, open)), static_cast<std::size_t>(found - blanks.begin())});
        rest.remove_prefix(open + blank.size());
    }
    pieces.push_back({std::string(rest)});
    return pieces;
}

tl::expected<std::vector<StockPhrases::Pieces>, Mistake> read_stock(const StockRow& row, std::string_view text) {
    if (const auto bars = std::ranges::count(row.english(), '|');
        row.is_list && std::ranges::count(text, '|') != bars) {
        return tl::unexpected(
            Mistake{span_within(text, text), fmt::format("“{}” needs {} forms with “|” between them, as in “{}”.",
                                                         row.key, bars + 1, row.english())});
    }
    std::vector<StockPhrases::Pieces> wordings;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('|', start), text.size());
        auto pieces = read_pieces(row, text, text.substr(start, end - start));
        if (!pieces) {
            return tl::unexpected(std::move(pieces.error()));
        }
        wordings.push_back(std::move(*pieces));
        start = end + 1;
    }
    return wordings;
}

const std::vector<StockPhrases::Pieces>& in_english(Stock phrase) {
    static const auto all = [] {
        std::array<std::vector<StockPhrases::Pieces>, stock_rows.size()> read;
        std::ranges::transform(stock_rows, read.begin(),
                               [](const StockRow& row) { return read_stock(row, row.english()).value(); });
        return read;
    }();
    return all[static_cast<std::size_t>(phrase)];
}

} // namespace

constinit const Shape stock_phrases_shape{"stock_phrases", stock_fields};

std::string_view key_of(Stock phrase) { return stock_rows[static_cast<std::size_t>(phrase)].key; }

bool needs_english(Stock phrase) {
    using enum Stock;
    static constexpr std::array phrases{as_it_happens, at_place, on_place, the,   comes_in,  arrives,  conjunction,
                                        many_do,       twice,    times,    again, once_more, tries_to, in_vain};
    return std::ranges::count(phrases, phrase) > 0;
}

std::optional<Mistake> StockPhrases::reword(Stock phrase, std::string_view text) {
    auto wordings = read_stock(stock_rows[static_cast<std::size_t>(phrase)], text);
    if (!wordings) {
        return std::move(wordings.error());
    }
    own_[phrase] = std::move(*wordings);
    return std::nullopt;
}

const std::vector<StockPhrases::Pieces>& StockPhrases::wordings(Stock phrase) const {
    const auto own = own_.find(phrase);
    return own != own_.end() ? own->second : in_english(phrase);
}

const StockPhrases::Pieces& StockPhrases::pieces(Stock phrase, std::size_t turn) const {
    const std::vector<Pieces>& all = wordings(phrase);
    return all[turn % all.size()];
}

std::optional<std::size_t> StockPhrases::turn_for(Stock phrase, std::size_t count) const {
    return plurals_ ? std::optional(plurals_->form_for(static_cast<double>(count), wordings(phrase).size()))
                    : std::nullopt;
}

std::string StockPhrases::word(Stock phrase, std::initializer_list<std::string_view> fillings,
                               std::optional<std::size_t> count) const {
    std::string text;
    for (const Piece& piece : pieces(phrase, count ? turn_for(phrase, *count).value_or(0) : 0)) {
        text.append(piece.words).append(piece.blank ? std::data(fillings)[*piece.blank] : "");
    }
    return text;
}

std::string StockPhrases::number(std::size_t count) const {
    constexpr std::size_t ten = 10;
    if (count < 2 * ten || count >= ten * ten) {
        return count < 2 * ten ? pieces(Stock::units, count)[0].words : std::to_string(count);
    }
    const std::string& tens = pieces(Stock::tens, (count / ten) - 2)[0].words;
    return count % ten == 0 ? tens : word(Stock::tens_and_units, {tens, number(count % ten)});
}

} // namespace dramaturg
