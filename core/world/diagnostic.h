#pragma once

#include "core/syntax/span.h"
#include "core/world/pointer.h"

#include <algorithm>
#include <vector>

namespace dramaturg {

enum class Severity : std::uint8_t { error, warning };

/// A problem in a world.
struct Diagnostic {
    Severity severity = Severity::error;
    /// Into the world file.
    Pointer pointer;
    std::string message;
    /// The bytes at fault, when the pointer leads to a script.
    std::optional<Span> span = std::nullopt;
    /// What to write instead: of the span if there is one, otherwise of the value or key at the pointer.
    std::optional<std::string> suggestion = std::nullopt;
    /// Whether the key at the pointer is at fault, not its value.
    bool of_key = false;
    /// If moving what is at the pointer mends it: the pointer of the neighbour that it should go before.
    Pointer belongs_before = {};

    /// The message, and then the suggestion as a question.
    [[nodiscard]] std::string full_message() const {
        return suggestion && !suggestion->empty() ? message + " Did you mean “" + *suggestion + "”?" : message;
    }
};

inline bool has_errors(const std::vector<Diagnostic>& problems) {
    return std::ranges::any_of(problems, [](const Diagnostic& problem) { return problem.severity == Severity::error; });
}

} // namespace dramaturg
