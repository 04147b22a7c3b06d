#pragma once

#include "core/editing/edit.h"

#include <tl/expected.hpp>

namespace dramaturg {

/// What a sheet of actors, props and stages would do to a world.
struct CastSheet {
    static constexpr std::size_t most_rows = 1000;
    static constexpr std::size_t most_columns = 100;
    static constexpr std::size_t most_bytes = 4'000'000;

    Edit edit;
    /// "New actor Ada: stage kitchen, temper 0.5".
    std::vector<std::string> preview;
};

/// Reads cells with tabs, commas, semicolons or bars between them. A row that does not say what it is goes in `list`.
/// The error names the row, the column and the cause.
tl::expected<CastSheet, std::string> read_cast_sheet(const Json& document, std::string_view text, const Pointer& list);

} // namespace dramaturg
