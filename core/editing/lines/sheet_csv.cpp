#include "core/editing/lines/sheet_files.h"
#include "core/editing/tabbed_text.h"
#include "core/formats/tables/separated_values.h"
#include "core/syntax/names.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr std::string_view language_row = "language";

/// A spreadsheet would run it as a formula, or take it for a number, a date or a flag.
bool needs_guard(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    const std::string small = in_small_letters(text.substr(0, sizeof "false"));
    return !text.empty() && (text.find_first_of("=+-@\t\r") == 0 || small == "true" || small == "false" ||
                             (absl::ascii_isdigit(text[0]) && !has_letter(text)));
}

std::size_t column_called(const std::vector<std::string>& headings, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(headings, name, loosely) - headings.begin());
}

bool is_heading_row(const std::vector<std::string>& row) {
    return column_called(row, "id") < row.size() && column_called(row, "translation") < row.size();
}

Read<TranslationSheet> read_rows(const CellTexts& rows, std::size_t heading_row) {
    const std::vector<std::string>& headings = rows[heading_row];
    if (std::ranges::count(headings, "translation", loosely) > 1) {
        return tl::unexpected(Unreadable{fmt::format("Row {} has two columns called “translation”.", heading_row + 1)});
    }
    const std::array columns{column_called(headings, "id"), column_called(headings, "source"),
                             column_called(headings, "translation"), column_called(headings, "previous")};
    TranslationSheet sheet;
    for (std::size_t place = heading_row + 1; place < rows.size(); ++place) {
        const auto cell = [&](std::size_t which) {
            const std::size_t column = columns.at(which);
            const std::string text = column < std::min(rows[place].size(), headings.size()) ? rows[place][column] : "";
            return text.substr(text.starts_with('\'') && needs_guard(text) ? 1 : 0);
        };
        TranslationRow row{std::string(absl::StripAsciiWhitespace(cell(0))), cell(1), cell(2), cell(3)};
        row.number = place + 1;
        if (loosely(row.id) == language_row) {
            sheet.language = row.translation;
        } else if (row.id.empty() && !row.translation.empty()) {
            return tl::unexpected(Unreadable{fmt::format("Row {} has a translation, but no id.", row.number)});
        } else if (!row.id.empty() && !is_heading_row(rows[place])) {
            sheet.rows.push_back(std::move(row));
        }
    }
    return sheet;
}

} // namespace

/// The byte-order mark tells a spreadsheet that it is UTF-8.
std::string write_sheet_csv(const TranslationSheet& sheet) {
    std::string text = "\xEF\xBB\xBF"
                       "id,source,translation,context,speaker,previous,problem\r\n";
    const auto add = [&](const TranslationRow& row) {
        for (const std::string* cell :
             {&row.id, &row.source, &row.translation, &row.context, &row.speaker, &row.previous, &row.problem}) {
            text += quoted_cell((needs_guard(*cell) ? "'" : "") + *cell) + (cell == &row.problem ? "\r\n" : ",");
        }
    };
    add({std::string(language_row), "", sheet.language, "", "The code of your language, such as fr or pt-BR."});
    std::ranges::for_each(sheet.rows, add);
    return text;
}

Read<TranslationSheet> read_sheet_csv(std::string_view text) {
    for (const char separator : {',', ';', '\t', '|'}) {
        const CellTexts rows = read_separated(text, separator);
        if (const auto headings = std::ranges::find_if(rows, is_heading_row); headings != rows.end()) {
            return read_rows(rows, static_cast<std::size_t>(headings - rows.begin()));
        }
    }
    return tl::unexpected(Unreadable{"No row has the headings “id” and “translation”."});
}

} // namespace dramaturg
