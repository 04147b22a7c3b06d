#pragma once

#include "core/editing/catalogue.h"
#include "core/editing/values.h"

namespace dramaturg {

/// Starting values as a table: the actors by their traits, one relation from each thing to each, or what each
/// actor makes of one trait of each thing.
class Sheet {
public:
    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;
    };

    Sheet() = default;
    /// `pointer` is "/actors" that of a relation, or that of a trait with "/beliefs" or "/confidence" after it.
    Sheet(const Json& document, const std::string& pointer);

    std::vector<Listed> rows;
    std::vector<Listed> columns;

    [[nodiscard]] std::string pointer(Cell cell) const;

    /// The cells from `first` to `last`, with tabs between, as spreadsheet programs take them.
    [[nodiscard]] std::string copy(const Json& document, Cell first, Cell last, bool with_headings) const;
    /// Pastes a block at `first`, or one value into every cell up to `last`. A block with headings goes where those
    /// say. If any cell does not fit, the error names it and nothing is pasted.
    [[nodiscard]] tl::expected<Edit, std::string> paste(const Json& document, Cell first, Cell last,
                                                        std::string_view text) const;

private:
    /// Between a row's pointer and a column's id.
    std::string path_;
};

} // namespace dramaturg
