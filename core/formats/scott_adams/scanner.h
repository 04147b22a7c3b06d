#pragma once

#include "core/world/file/json_reader.h"

namespace dramaturg::scott {

/// Reads the whole numbers and quoted texts of a game or a saved game. It throws an `Unreadable` that names the line,
/// and the entry that is being read.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    /// What is read from now on: "the header", "action 12".
    void enter(std::string entry) { entry_ = std::move(entry); }
    std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most);
    std::string text(std::string_view what);
    [[nodiscard]] bool is_at_end();
    [[noreturn]] void refuse(std::string_view why) const;

private:
    /// What stands next, up to a space. It refuses the end of the file.
    std::string_view next(std::string_view what);

    std::string_view text_;
    std::uint64_t line_ = 1;
    std::string entry_;
};

} // namespace dramaturg::scott
