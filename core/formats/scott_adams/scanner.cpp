#include "core/formats/scott_adams/scanner.h"

#include "core/syntax/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace dramaturg::scott {
namespace {

constexpr std::string_view blanks = " \t\r\n\f\v";
/// CP/M and DOS end a text file with Ctrl-Z, and may leave anything after it.
constexpr char end_mark = '\x1A';

std::string shortened(std::string_view word) {
    constexpr int most_letters = 20;
    std::string start;
    for (int count = 0; count < most_letters && start.size() < word.size(); ++count) {
        const std::string_view letter = first_character(word.substr(start.size()));
        start += letter[0] >= 0 && letter[0] < ' ' ? "?" : letter;
    }
    return start + (start.size() < word.size() ? "…" : "");
}

} // namespace

bool Scanner::is_at_end() {
    std::size_t start = std::min(text_.find_first_not_of(blanks), text_.size());
    start = text_.substr(start).starts_with(end_mark) ? text_.size() : start;
    line_ += start < text_.size() ? std::ranges::count(text_.substr(0, start), '\n') : 0;
    text_.remove_prefix(start);
    return text_.empty();
}

void Scanner::refuse(std::string_view why) const { throw Unreadable{fmt::format("In {}, {}.", entry_, why), line_}; }

std::string_view Scanner::next(std::string_view what) {
    if (is_at_end()) {
        refuse(fmt::format("the file ends where {} should be", what));
    }
    const std::string_view word = text_.substr(0, text_.find_first_of(blanks));
    return word.substr(0, word.find(end_mark));
}

std::int64_t Scanner::number(std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string_view word = next(what);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc::invalid_argument || (end != word.data() + word.size() && *end != '"')) {
        refuse(fmt::format("{} should be a whole number, not “{}”", what, shortened(word)));
    }
    if (error != std::errc() || number < least || number > most) {
        refuse(fmt::format("{} is {}, and must lie between {} and {}", what, shortened(word), least, most));
    }
    text_.remove_prefix(end - word.data());
    return number;
}

std::string Scanner::text(std::string_view what) {
    if (const std::string_view word = next(what); word[0] != '"') {
        refuse(fmt::format("{} should be a text in quotes, not “{}”", what, shortened(word)));
    }
    std::string read;
    for (std::size_t place = 1; place < text_.size(); ++place) {
        const char letter = text_[place];
        if (letter == '"' && !text_.substr(place).starts_with(R"("")")) {
            line_ += std::ranges::count(read, '\n');
            text_.remove_prefix(place + 1);
            return read;
        }
        place += letter == '"' ? 1 : 0;
        read += letter == '`' ? '"' : letter;
    }
    refuse(fmt::format("the file ends inside {}, whose quotes are never closed", what));
}

} // namespace dramaturg::scott
