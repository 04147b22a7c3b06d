#include "core/editing/sheet.h"

#include "core/syntax/names.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

using Block = std::vector<std::vector<std::string>>;

/// A spreadsheet would run a text that starts with one of these as a formula, unless an apostrophe comes first.
bool needs_apostrophe(std::string_view text) { return text.find_first_of("=+-@'") == 0; }

std::string as_cell(std::string text, bool is_text) {
    text.insert(0, is_text && needs_apostrophe(text) ? "'" : "");
    return text.find_first_of("\t\r\n\"") == std::string::npos
               ? text
               : '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

Block read_block(std::string_view text) {
    Block block{{""}};
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string& cell = block.back().back();
        if (quoted && text.substr(at).starts_with("\"\"")) {
            cell += text[++at];
        } else if (text[at] == '"' && (quoted || cell.empty())) {
            quoted = !quoted;
        } else if (quoted || (text[at] != '\t' && text[at] != '\n' && text[at] != '\r')) {
            cell += text[at];
        } else if (text[at] == '\t') {
            block.back().emplace_back();
        } else if (text[at] == '\n' && at + 1 < text.size()) {
            block.push_back({""});
        }
    }
    for (std::string& cell : block | std::views::join) {
        cell.erase(0, cell.starts_with('\'') && needs_apostrophe(cell.substr(1)) ? 1 : 0);
    }
    return block;
}

/// The place of the row or column that a heading names, or one past the last.
std::size_t find_heading(const std::vector<Listed>& all, const std::string& heading) {
    const std::string id = to_id(heading);
    auto found = std::ranges::find(all, heading, &Listed::label);
    if (found == all.end()) {
        found = std::ranges::find_if(all, [&](const Listed& one) { return one.id == id || to_id(one.label) == id; });
    }
    return static_cast<std::size_t>(found - all.begin());
}

using Placed = std::vector<std::pair<Sheet::Cell, std::string>>;

tl::expected<Placed, std::string> place_block(const Sheet& sheet, const Block& block, Sheet::Cell first) {
    const bool has_headings = block.size() > 1 && block[0].size() > 1 &&
                              find_heading(sheet.columns, block[0][1]) < sheet.columns.size() &&
                              find_heading(sheet.rows, block[1][0]) < sheet.rows.size();
    std::vector<std::size_t> columns;
    for (const std::string& heading : block[0]) {
        columns.push_back(has_headings ? find_heading(sheet.columns, heading) : first.column + columns.size());
    }
    Placed placed;
    const std::size_t skip = has_headings ? 1 : 0;
    for (std::size_t line = skip; line < block.size(); ++line) {
        const std::size_t row = has_headings ? find_heading(sheet.rows, block[line][0]) : first.row + line;
        for (std::size_t place = skip; place < block[line].size(); ++place) {
            if (row < sheet.rows.size() && place < columns.size() && columns[place] < sheet.columns.size()) {
                placed.emplace_back(Sheet::Cell{row, columns[place]}, block[line][place]);
            } else if (!block[line][place].empty()) {
                return tl::unexpected(
                    fmt::format("The table has no place for “{}”, in row {} and column {} of what was copied.",
                                block[line][place], line + 1, place + 1));
            }
        }
    }
    return placed;
}

} // namespace

Sheet::Sheet(const Json& document, const std::string& pointer) {
    const auto kind = [](const Json& definition, std::string_view key) {
        const std::string given = text_in(definition, key);
        return given.empty() ? "actor" : given;
    };
    if (pointer == "/actors") {
        rows = list_definitions(document, "actor");
        columns = list_definitions(document, "trait");
        std::erase_if(columns, [&](const Listed& trait) {
            const std::string of = kind(value_at(document, trait.pointer), "of");
            return of != "actor" && of != "thing";
        });
        path_ = "/traits";
    } else if (pointer.starts_with("/traits/")) {
        const Json& trait = value_at(document, parent_of(pointer));
        rows = list_definitions(document, "actor");
        columns = list_definitions(document, kind(trait, "of"));
        path_ = pointer_to(pointer.substr(pointer.rfind('/')), text_in(trait, "id"));
    } else {
        const Json& relation = value_at(document, pointer);
        rows = list_definitions(document, kind(relation, "from"));
        columns = list_definitions(document, kind(relation, "to"));
        path_ = pointer_to("/relations", text_in(relation, "id"));
    }
    for (std::vector<Listed>* side : {&rows, &columns}) {
        std::erase_if(*side, [](const Listed& one) { return one.pointer.empty() || one.id.empty(); });
    }
}

std::string Sheet::pointer(Cell cell) const {
    return pointer_to(rows[cell.row].pointer + path_, columns[cell.column].id);
}

std::string Sheet::copy(const Json& document, Cell first, Cell last, bool with_headings) const {
    std::string text;
    for (std::size_t column = first.column; with_headings && column <= last.column; ++column) {
        text += '\t' + as_cell(columns[column].label, true) + (column == last.column ? "\n" : "");
    }
    for (std::size_t row = first.row; row <= last.row; ++row) {
        text += with_headings ? as_cell(rows[row].label, true) + '\t' : "";
        for (std::size_t column = first.column; column <= last.column; ++column) {
            const std::string at = pointer({row, column});
            const Blank blank = blank_at(document, at);
            text += as_cell(text_at(document, at, blank), blank.control == Blank::Control::text) +
                    (column == last.column ? '\n' : '\t');
        }
    }
    return text;
}

tl::expected<Edit, std::string> Sheet::paste(const Json& document, Cell first, Cell last, std::string_view text) const {
    Block block = read_block(text);
    if (block.size() == 1 && block[0].size() == 1) {
        block = Block(last.row - first.row + 1, std::vector(last.column - first.column + 1, block[0][0]));
    }
    const auto placed = place_block(*this, block, first);
    if (!placed) {
        return tl::unexpected(placed.error());
    }
    // Each cell's edit is worked out after the one before, since two may share a parent or be a mutual pair.
    Json scratch = document;
    Edit edit;
    for (const auto& [cell, typed] : *placed) {
        const std::string at = pointer(cell);
        const Blank blank = blank_at(document, at);
        const auto value = read_typed(document, blank, typed);
        if (!value) {
            return tl::unexpected(fmt::format("{}, {}: “{}” is not {}.", rows[cell.row].label,
                                              columns[cell.column].label, typed, value.error()));
        }
        const Json& old = given_at(document, at, blank);
        if (*value != (old.is_null() ? blank.fallback : old)) {
            const Edit part = write_at(scratch, at, blank, *value);
            apply_edit(scratch, part);
            edit.insert(edit.end(), part.begin(), part.end());
        }
    }
    return edit;
}

} // namespace dramaturg
