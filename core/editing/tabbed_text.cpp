#include "core/editing/tabbed_text.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <optional>
#include <ranges>

namespace dramaturg {
namespace {

/// A spreadsheet would run a text that starts with one of these as a formula, unless an apostrophe comes first.
bool needs_apostrophe(std::string_view text) { return text.find_first_of("=+-@'") == 0; }

bool needs_quotes(std::string_view text) { return text.find_first_of("\t\r\n\"") != std::string_view::npos; }

/// What is between the quotes of the cell that `text` starts with, if it is well formed and had to be quoted.
std::optional<std::string_view> inside_quotes(std::string_view text) {
    if (!text.starts_with('"')) {
        return std::nullopt;
    }
    std::size_t close = text.find('"', 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) {
        close = text.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view inside = text.substr(1, close - 1);
    const bool ends_cell = close + 1 == text.size() || text[close + 1] == '\t' || text[close + 1] == '\n';
    return ends_cell && needs_quotes(inside) ? std::optional(inside) : std::nullopt;
}

/// Without `quotes_join`, every tab and line end is between two cells.
CellTexts split_cells(std::string_view text, bool quotes_join) {
    CellTexts cells(1);
    while (true) {
        const std::string_view plain = text.substr(0, text.find_first_of("\t\n"));
        const std::optional<std::string_view> inside = inside_quotes(quotes_join ? text : plain);
        std::string cell = inside ? absl::StrReplaceAll(std::string(*inside), {{"\"\"", "\""}}) : std::string(plain);
        cell.erase(0, cell.starts_with('\'') && needs_apostrophe(cell.substr(1)) ? 1 : 0);
        cells.back().push_back(std::move(cell));
        text.remove_prefix(inside ? inside->size() + 2 : plain.size());
        if (text.empty() || text == "\n") {
            return cells;
        }
        if (text.starts_with('\n')) {
            cells.emplace_back();
        }
        text.remove_prefix(1);
    }
}

std::ptrdiff_t count_short_rows(const CellTexts& cells) {
    const std::size_t widest = std::ranges::max(cells | std::views::transform(std::ranges::size));
    return std::ranges::count_if(cells, [&](const auto& row) { return row.size() < widest; });
}

/// As what lies between two stray quotes in different rows would.
bool looks_like_rows(const std::string& cell) {
    return cell.find('\t') != std::string::npos && cell.find('\n') != std::string::npos &&
           cell.find('"') == std::string::npos;
}

} // namespace

std::string as_cell(std::string text, bool is_text) {
    text.insert(0, is_text && needs_apostrophe(text) ? "'" : "");
    return needs_quotes(text) ? '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"' : text;
}

CellTexts read_cells(std::string_view text, bool is_own) {
    if (is_own) {
        return split_cells(text, true);
    }
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::string lines = absl::StrReplaceAll(std::string(text), {{"\r\n", "\n"}, {"\r", "\n"}});
    CellTexts joined = split_cells(lines, true);
    CellTexts apart = split_cells(lines, false);
    const std::ptrdiff_t gain = count_short_rows(joined) - count_short_rows(apart);
    const bool are_stray = gain > 0 || (gain == 0 && std::ranges::any_of(joined | std::views::join, looks_like_rows));
    return are_stray ? std::move(apart) : std::move(joined);
}

} // namespace dramaturg
