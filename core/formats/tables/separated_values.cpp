#include "core/formats/tables/separated_values.h"

#include <absl/cleanup/cleanup.h>
#include <csv.h>

#include <algorithm>
#include <utility>

namespace dramaturg {
namespace {

/// What the parser's callbacks fill in. The cells' memory is used again from row to row.
struct RowSoFar {
    std::vector<std::string> cells;
    std::size_t count = 0;
    bool is_whole = false;

    static void add_cell(void* cell, std::size_t size, void* own) {
        RowSoFar& row = *static_cast<RowSoFar*>(own);
        row.cells.resize(std::max(row.cells.size(), row.count + 1));
        row.cells[row.count++].assign(size > 0 ? static_cast<const char*>(cell) : "", size);
    }
    static void end(int /*by*/, void* own) { static_cast<RowSoFar*>(own)->is_whole = true; }

    std::span<const std::string> take() {
        is_whole = false;
        return std::span(cells).first(std::exchange(count, 0));
    }
};

} // namespace

void each_separated_row(std::string_view text, char separator, const std::function<bool(const SeparatedRow&)>& visit) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const absl::Cleanup freeing = [&] { csv_free(&parser); };
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    RowSoFar row;
    std::size_t start = 0;
    for (std::size_t next = 0; next < text.size();) {
        const auto rest = text.substr(next);
        const auto line = rest.substr(
            0, std::ranges::find_if(rest, [](char one) { return one == '\n' || one == '\r'; }) - rest.begin());
        next += line.size() + (rest.substr(line.size()).starts_with("\r\n") ? 2 : 1);
        csv_parse(&parser, line.data(), line.size(), RowSoFar::add_cell, RowSoFar::end, &row);
        csv_parse(&parser, "\n", 1, RowSoFar::add_cell, RowSoFar::end, &row);
        if (row.is_whole && !visit({row.take(), std::exchange(start, next)})) {
            return;
        }
    }
    csv_fini(&parser, RowSoFar::add_cell, RowSoFar::end, &row);
    if (row.is_whole) {
        visit({row.take(), start, true});
    }
}

std::vector<std::vector<std::string>> read_separated(std::string_view text, char separator) {
    std::vector<std::vector<std::string>> rows;
    each_separated_row(text, separator, [&](const SeparatedRow& row) {
        rows.emplace_back(row.cells.begin(), row.cells.end());
        return true;
    });
    rows.emplace_back();
    return rows;
}

std::string quoted_cell(std::string_view text) {
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

} // namespace dramaturg
