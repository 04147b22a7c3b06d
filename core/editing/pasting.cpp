#include "core/editing/pasting.h"

#include "core/editing/tabbed_text.h"
#include "core/syntax/names.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <numeric>

namespace dramaturg {
namespace {

/// The place of the row or column that a heading names, or one past the last. Of several with one name it is the first
/// that is not `taken`.
std::size_t find_heading(const std::vector<Listed>& all, const std::string& heading,
                         const std::vector<std::size_t>& taken = {}) {
    const auto find = [&](const auto& is_named) {
        std::size_t found = all.size();
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (is_named(all[place])) {
                found = place;
                if (std::ranges::find(taken, place) == taken.end()) {
                    break;
                }
            }
        }
        return found;
    };
    const std::size_t exact = find([&](const Listed& one) { return one.label == heading; });
    if (exact < all.size() || heading.empty()) {
        return exact;
    }
    return find([id = to_id(heading)](const Listed& one) { return one.id == id || to_id(one.label) == id; });
}

/// Some programs quote every cell.
std::string unquoted(const std::string& cell) {
    return cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"') ? cell.substr(1, cell.size() - 2) : cell;
}

std::optional<double> number_for(const Blank& blank, const std::string& cell, DecimalMark mark) {
    return blank.is_number() ? read_number(unquoted(cell), mark, blank.control == Blank::Control::bounded)
                             : std::nullopt;
}

/// A block on its way into a table.
class Pasting {
public:
    Pasting(const Json& document, const Sheet& sheet, Sheet::Cell first, CellTexts block, const Notation& notation)
        : document_(document), sheet_(sheet), first_(first), block_(std::move(block)), notation_(notation) {}

    [[nodiscard]] Pasted read() const {
        const std::optional<std::size_t> headings = notation_.has_headings == false ? std::nullopt : find_headings();
        if (!headings) {
            return read_as_values();
        }
        Pasted headed = read_as_headed(*headings);
        if (notation_.has_headings) {
            return headed;
        }
        Pasted values = read_as_values();
        const bool has_corner = is_value(block_[*headings][0]);
        if (!works(values)) {
            return has_corner && std::ranges::any_of(block_[*headings] | std::views::drop(1),
                                                     [&](const std::string& cell) { return is_value(cell); })
                       ? values
                       : headed;
        }
        if (has_corner || !works(headed)) {
            return values;
        }
        return refuse(doubt_of_headings(*headings));
    }

private:
    struct Placed {
        Sheet::Cell cell;
        Blank blank;
        std::string text;
    };

    static bool works(const Pasted& pasted) { return pasted || pasted.error().doubt; }

    static Pasted refuse(const Doubt& doubt) { return tl::unexpected(PasteRefusal{doubt.question, doubt}); }

    /// The first line that names a column and has a line under it that names a row. What is above it is a title.
    [[nodiscard]] std::optional<std::size_t> find_headings() const {
        const auto starts_row = [&](const std::vector<std::string>& line) {
            return line.size() > 1 && find_heading(sheet_.rows, line[0]) < sheet_.rows.size();
        };
        const auto names_column = [&](const std::string& cell) {
            return find_heading(sheet_.columns, cell) < sheet_.columns.size();
        };
        for (auto line = block_.begin(); line != block_.end(); ++line) {
            if (std::any_of(line->begin() + 1, line->end(), names_column)) {
                return std::any_of(line + 1, block_.end(), starts_row)
                           ? std::optional(static_cast<std::size_t>(line - block_.begin()))
                           : std::nullopt;
            }
            if (starts_row(*line) && !std::all_of(line->begin() + 1, line->end(), std::ranges::empty)) {
                break;
            }
        }
        return std::nullopt;
    }

    /// Of the selected cell. That anything fits a text shows nothing.
    [[nodiscard]] bool is_value(const std::string& cell) const {
        const Blank blank = blank_at(document_, sheet_.pointer(first_));
        const auto value = read_cell({first_, blank, cell}, DecimalMark::point);
        return blank.control != Blank::Control::text && value && !value->is_null();
    }

    [[nodiscard]] Pasted read_as_values() const {
        std::vector<std::size_t> rows(block_.size());
        std::vector<std::size_t> columns(sheet_.columns.size() - first_.column);
        std::iota(rows.begin(), rows.end(), first_.row);
        std::iota(columns.begin(), columns.end(), first_.column);
        return read_into(rows, columns, {});
    }

    [[nodiscard]] Pasted read_as_headed(std::size_t headings) const {
        std::vector<std::size_t> rows;
        std::vector<std::size_t> columns;
        for (const std::vector<std::string>& line : block_ | std::views::drop(headings + 1)) {
            rows.push_back(find_heading(sheet_.rows, line[0], rows));
        }
        for (const std::string& heading : block_[headings] | std::views::drop(1)) {
            columns.push_back(find_heading(sheet_.columns, heading, columns));
        }
        return read_into(rows, columns, {headings + 1, 1});
    }

    /// `rows` and `columns` say where those of the block go, from its cell `start` on.
    [[nodiscard]] Pasted read_into(const std::vector<std::size_t>& rows, const std::vector<std::size_t>& columns,
                                   Sheet::Cell start) const {
        std::vector<Placed> placed;
        for (std::size_t line = start.row; line < block_.size(); ++line) {
            for (std::size_t place = start.column; place < block_[line].size(); ++place) {
                const std::string& text = block_[line][place];
                const std::size_t across = place - start.column;
                const Sheet::Cell cell{rows[line - start.row],
                                       across < columns.size() ? columns[across] : sheet_.columns.size()};
                if (cell.row < sheet_.rows.size() && cell.column < sheet_.columns.size()) {
                    placed.push_back({cell, blank_at(document_, sheet_.pointer(cell)), text});
                } else if (!text.empty()) {
                    return tl::unexpected(PasteRefusal{
                        fmt::format("The table has no place for “{}”, in row {} and column {} of what was copied.",
                                    text, line + 1, place + 1)});
                }
            }
        }
        return read_placed(placed);
    }

    [[nodiscard]] Pasted read_placed(const std::vector<Placed>& placed) const {
        const std::optional<DecimalMark> mark = notation_.mark ? notation_.mark : mark_shown_by(placed);
        std::vector<PastedValue> values;
        std::vector<const Placed*> unclear;
        for (const Placed& one : placed) {
            auto value = read_cell(one, mark.value_or(DecimalMark::point));
            if (!value) {
                return tl::unexpected(
                    PasteRefusal{fmt::format("{}: “{}” is not {}.", name_of(one.cell), one.text, value.error())});
            }
            if (!mark && has_two_readings(one)) {
                unclear.push_back(&one);
            }
            values.push_back({sheet_.pointer(one.cell), one.blank, std::move(*value)});
        }
        return unclear.empty() ? Pasted(std::move(values)) : refuse(doubt_of_mark(unclear));
    }

    /// `mark` counts only where the cell could be read with either.
    [[nodiscard]] tl::expected<Json, std::string> read_cell(const Placed& one, DecimalMark mark) const {
        if (const auto number = number_for(one.blank, one.text, mark); number && has_two_readings(one)) {
            return read_typed(document_, one.blank, show_number(*number));
        }
        const auto value = read_typed(document_, one.blank, one.text);
        return value ? value : read_typed(document_, one.blank, unquoted(one.text));
    }

    [[nodiscard]] bool has_two_readings(const Placed& one) const {
        const auto by_point = number_for(one.blank, one.text, DecimalMark::point);
        const auto by_comma = number_for(one.blank, one.text, DecimalMark::comma);
        const bool is_our_notation =
            notation_.source != Notation::Source::elsewhere && one.text.find(',') == std::string::npos;
        return by_point && by_comma && *by_point != *by_comma && !is_our_notation;
    }

    /// That of the cells that can be read with only one, if they agree.
    static std::optional<DecimalMark> mark_shown_by(const std::vector<Placed>& placed) {
        const auto needs = [&](DecimalMark mark, DecimalMark other) {
            return std::ranges::any_of(placed, [&](const Placed& one) {
                return number_for(one.blank, one.text, mark) && !number_for(one.blank, one.text, other);
            });
        };
        const bool needs_point = needs(DecimalMark::point, DecimalMark::comma);
        if (needs_point == needs(DecimalMark::comma, DecimalMark::point)) {
            return std::nullopt;
        }
        return needs_point ? DecimalMark::point : DecimalMark::comma;
    }

    [[nodiscard]] std::string name_of(Sheet::Cell cell) const {
        return fmt::format("{}, {}", sheet_.rows[cell.row].label, sheet_.columns[cell.column].label);
    }

    [[nodiscard]] Doubt doubt_of_mark(const std::vector<const Placed*>& unclear) const {
        const Placed& one = *unclear[0];
        const auto answer = [&](DecimalMark mark) {
            return Doubt::Answer{show_number(number_for(one.blank, one.text, mark).value_or(0)),
                                 {notation_.source, notation_.has_headings, mark}};
        };
        const std::array answers{answer(DecimalMark::point), answer(DecimalMark::comma)};
        const bool has_comma = one.text.find(',') != std::string::npos;
        return {fmt::format("Does “{}” mean {} or {}?", unquoted(one.text), answers[0].label, answers[1].label),
                fmt::format("{}: the {} may set off thousands or decimals.{}", name_of(one.cell),
                            has_comma ? "comma" : "point",
                            unclear.size() > 1 ? " Your answer goes for every number like it." : ""),
                answers};
    }

    [[nodiscard]] Doubt doubt_of_headings(std::size_t headings) const {
        constexpr std::size_t most_shown = 3;
        std::vector<std::string> shown;
        for (const std::string& heading : block_[headings] | std::views::drop(1)) {
            if (!heading.empty() && shown.size() < most_shown) {
                shown.push_back(fmt::format("“{}”", heading));
            }
        }
        return {"Does what was copied have headings?",
                fmt::format("Its top row ({}) and its first column may say where the other cells go. Or they may be "
                            "values too, and all of it goes in from the selected cell ({}).",
                            fmt::join(shown, ", "), name_of(first_)),
                {{{"Headings", {notation_.source, true, notation_.mark}},
                  {"Values", {notation_.source, false, notation_.mark}}}}};
    }

    const Json& document_;
    const Sheet& sheet_;
    Sheet::Cell first_;
    CellTexts block_;
    Notation notation_;
};

} // namespace

Pasted read_pasted(const Json& document, const Sheet& sheet, Sheet::Cell first, Sheet::Cell last, std::string_view text,
                   const Notation& notation) {
    CellTexts block = notation.source == Notation::Source::keyboard
                          ? CellTexts(1, std::vector(1, std::string(text)))
                          : read_cells(text, notation.source == Notation::Source::sheet);
    Notation known = notation;
    if (block.size() == 1 && block[0].size() == 1) {
        block = CellTexts(last.row - first.row + 1, std::vector(last.column - first.column + 1, block[0][0]));
        known.has_headings = false;
    }
    return Pasting(document, sheet, first, std::move(block), known).read();
}

} // namespace dramaturg
