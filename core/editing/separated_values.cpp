#include "core/editing/separated_values.h"

#include <absl/strings/str_replace.h>
#include <csv.h>

namespace dramaturg {

CellTexts read_separated(std::string_view text, char separator) {
    const std::string lines = absl::StrReplaceAll(std::string(text), {{"\r\n", "\n"}});
    const auto add_cell = [](void* cell, std::size_t size, void* rows) {
        static_cast<CellTexts*>(rows)->back().emplace_back(size > 0 ? static_cast<const char*>(cell) : "", size);
    };
    const auto end_row = [](int /*by*/, void* rows) { static_cast<CellTexts*>(rows)->emplace_back(); };
    CellTexts rows(1);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_parse(&parser, lines.data(), lines.size(), add_cell, end_row, &rows);
    csv_fini(&parser, add_cell, end_row, &rows);
    csv_free(&parser);
    return rows;
}

std::string quoted_cell(std::string_view text) {
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

} // namespace dramaturg
