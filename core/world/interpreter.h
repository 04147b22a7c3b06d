#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dramaturg {

/// Puts typed commands from a translation's words into the author's, and back. The engine reads only the author's, so
/// that a list of choices tells the same story in every language.
class Interpreter {
public:
    enum class Side : std::uint8_t { source, translation };
    enum class Kind : std::uint8_t {
        command,
        verb,
        noun,
        /// Any of its words will do for it.
        name,
        /// A whole line.
        shortcut,
        /// It stands between two commands.
        joiner,
    };
    using Words = std::vector<std::string>;

    /// Call it before `add`. One that ends in an apostrophe runs on into its noun.
    void set_articles(Side side, std::string_view articles);
    /// The spellings of one thing on each side, the usual one first.
    void add(Kind kind, std::span<const std::string> source, std::span<const std::string> translation);

    /// Words that it does not know stay as they are.
    [[nodiscard]] std::string put_into(Side side, std::string_view line) const;

private:
    struct Entry {
        Kind kind = Kind::noun;
        std::array<std::vector<Words>, 2> spellings;
    };
    class Passage;

    [[nodiscard]] Words words_of(Side side, std::string_view text) const;

    std::vector<Entry> entries_;
    std::array<Words, 2> articles_;
};

} // namespace dramaturg
