#pragma once

#include "core/editing/sheet.h"

// Where in a table each cell of a pasted block goes, and what it means there.
namespace dramaturg {

struct PastedValue {
    Pointer pointer;
    Blank blank;
    Json value;
};

struct PasteRefusal {
    std::string message;
    /// If all that is missing is the author's answer.
    std::optional<Doubt> doubt = {};
};

using Pasted = tl::expected<std::vector<PastedValue>, PasteRefusal>;

/// For `Sheet::paste`.
Pasted read_pasted(const Json& document, const Sheet& sheet, Sheet::Cell first, Sheet::Cell last, std::string_view text,
                   const Notation& notation);

} // namespace dramaturg
