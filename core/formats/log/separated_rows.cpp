#include "core/formats/log/rows.h"
#include "core/formats/log/times.h"
#include "core/formats/tables/separated_values.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <array>
#include <map>

namespace dramaturg::logs {
namespace {

std::string_view trimmed(std::string_view text, std::string_view also = "") {
    const auto is_kept = [&](char letter) {
        return !absl::ascii_isspace(letter) && std::ranges::count(also, letter) == 0;
    };
    text.remove_prefix(std::ranges::find_if(text, is_kept) - text.begin());
    while (!text.empty() && !is_kept(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::size_t count_filled(std::span<const std::string> cells) {
    return std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

/// What R, pandas, databases and spreadsheets write for a value that is missing.
bool marks_a_gap(std::string_view text) {
    constexpr auto marks =
        std::to_array<std::string_view>({"", "NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "\\N"});
    return std::ranges::find(marks, text) != marks.end();
}

/// Such as "[4, 9]", but not "[Ann] waves [twice]".
bool is_bracketed_list(std::string_view text) {
    return text.starts_with('[') && text.find_first_of("[]{", 1) == text.size() - 1 && text.ends_with(']');
}

bool is_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, absl::ascii_isdigit); }

/// Such as "1.200" or "-12.000,5", if the decimal sign is a comma.
bool has_thousands(std::string_view text) {
    constexpr std::size_t group = std::string_view(".000").size();
    std::string_view whole = text.substr(0, text.find(','));
    whole.remove_prefix(whole.starts_with('-') ? 1 : 0);
    const std::size_t size = whole.size();
    while (whole.size() > group && whole[whole.size() - group] == '.' &&
           is_digits(whole.substr(whole.size() - group + 1))) {
        whole.remove_suffix(group);
    }
    return whole.size() < std::min(size, group) && is_digits(whole) && whole[0] != '0';
}

/// Whether some cell is a number such as "0,5".
bool shows_decimal_commas(std::string_view text, char separator) {
    bool does = false;
    each_separated_row(text, separator, [&](const SeparatedRow& row) {
        does = std::ranges::any_of(row.cells, [](std::string_view cell) {
            const std::size_t comma = cell.find(',');
            return comma != std::string_view::npos && is_digits(cell.substr(comma + 1)) &&
                   (number_in_text(cell, true) || has_thousands(cell));
        });
        return !does;
    });
    return does;
}

/// How a text reads with one separator.
struct Layout {
    bool has_verb = false;
    /// Of most of its rows.
    std::size_t width = 0;
    char separator = ',';
    std::size_t offset = 0;
    std::vector<std::string> headings = {};
};

Layout layout_with(std::string_view text, char separator, const std::string& verb_key) {
    constexpr std::size_t rows_tried = 50;
    std::vector<Layout> rows;
    std::map<std::size_t, std::size_t, std::greater<>> widths;
    std::size_t fullest = 0;
    each_separated_row(text, separator, [&](const SeparatedRow& row) {
        if (const std::size_t filled = count_filled(row.cells); filled > 0) {
            fullest = std::max(fullest, filled);
            ++widths[row.cells.size()];
            rows.push_back({std::ranges::count(row.cells, verb_key, plain_key) > 0,
                            row.cells.size(),
                            separator,
                            row.offset,
                            {row.cells.begin(), row.cells.end()}});
        }
        return rows.size() < rows_tried;
    });
    if (rows.empty()) {
        return {};
    }
    const std::size_t width = std::ranges::max_element(widths, {}, [](const auto& one) { return one.second; })->first;
    auto found = std::ranges::find(rows, true, &Layout::has_verb);
    if (found == rows.end()) {
        // A first column of row numbers may have no heading.
        found = std::ranges::find_if(rows, [&](const Layout& row) {
            return row.width >= width && count_filled(row.headings) + (row.headings[0].empty() ? 1 : 0) >= fullest;
        });
    }
    Layout layout = found != rows.end() ? *found : rows[0];
    layout.width = std::min(width, layout.width);
    return layout;
}

class SeparatedRows final : public RowSource {
public:
    SeparatedRows(std::string_view text, const std::string& verb_key, const std::string& text_key) : text_(text) {
        constexpr std::size_t bytes_tried = 1U << 20U;
        for (const char separator : {',', '\t', ';', '|'}) {
            if (Layout other = layout_with(text.substr(0, bytes_tried), separator, verb_key);
                std::pair(other.has_verb, other.width) > std::pair(layout_.has_verb, layout_.width)) {
                layout_ = std::move(other);
            }
        }
        for (std::size_t column = 0; column < layout_.headings.size(); ++column) {
            const std::string_view heading = trimmed(layout_.headings[column]);
            keys_.push_back(heading.empty() ? fmt::format("column {}", column + 1) : std::string(heading));
        }
        groups_thousands_ = layout_.separator == ';' && shows_decimal_commas(text.substr(0, bytes_tried), ';');
        text_column_ = std::ranges::find(keys_, text_key, plain_key) - keys_.begin();
    }

    [[nodiscard]] bool has_decimal_commas() const override { return layout_.separator == ';'; }

    void each_row(const std::string& /*list*/, const Visit& visit) override {
        each_separated_row(text_.substr(layout_.offset), layout_.separator, [&](const SeparatedRow& given) {
            if (count_filled(given.cells) == 0 || std::ranges::equal(given.cells, layout_.headings)) {
                return true;
            }
            fill_row(given);
            return visit(row_);
        });
    }

private:
    void fill_row(const SeparatedRow& given) {
        row_.start(layout_.offset + given.offset);
        if (given.is_unclosed) {
            throw Refusal{"A quotation mark in this row is never closed.", row_.offset};
        }
        if (given.cells.size() > keys_.size() && count_filled(given.cells.subspan(keys_.size())) > 0) {
            throw Refusal{fmt::format("This row has more cells than there are headings, which is {}. A cell that holds "
                                      "the separator needs quotation marks.",
                                      keys_.size()),
                          row_.offset};
        }
        for (std::size_t column = 0; column < std::min(given.cells.size(), keys_.size()); ++column) {
            const std::string_view text = trimmed(given.cells[column]);
            if (column == text_column_) {
                row_.add(keys_[column], Cell::Kind::text, text);
            } else if (is_bracketed_list(text)) {
                add_list(keys_[column], text.substr(1, text.size() - 2));
            } else if (groups_thousands_ && has_thousands(text)) {
                std::erase(row_.add(keys_[column], Cell::Kind::untyped, text).text, '.');
            } else if (!marks_a_gap(text)) {
                row_.add(keys_[column], Cell::Kind::untyped, text);
            }
        }
    }

    void add_list(const std::string& key, std::string_view items) {
        std::uint32_t place = 0;
        for (const absl::string_view piece : absl::StrSplit(absl::string_view(items.data(), items.size()), ',')) {
            const std::string_view item = trimmed({piece.data(), piece.size()}, "\"'");
            row_.add(key, item.empty() ? Cell::Kind::nothing : Cell::Kind::untyped, item, ++place);
        }
    }

    std::string_view text_;
    Layout layout_;
    std::vector<std::string> keys_;
    std::size_t text_column_ = 0;
    bool groups_thousands_ = false;
    Row row_;
};

} // namespace

std::unique_ptr<RowSource> separated_rows(std::string_view text, const std::string& verb_key,
                                          const std::string& text_key) {
    return std::make_unique<SeparatedRows>(text, verb_key, text_key);
}

} // namespace dramaturg::logs
