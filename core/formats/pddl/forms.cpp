#include "core/formats/pddl/forms.h"

#include "core/syntax/names.h"
#include "core/syntax/span.h"

#include <fmt/core.h>

#include <algorithm>

namespace dramaturg::pddl {
namespace {

constexpr std::size_t longest_word = 1000;

/// Goes through the brackets and words of a text.
class Scanner {
public:
    Scanner(std::string_view text, bool in_problem) : rest_(text), place_{in_problem, 1, 1} {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        rest_.remove_prefix(rest_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        advance();
        // The oldest files start by naming a Lisp package.
        if (Scanner ahead = *this; ahead.accept("(") && ahead.accept("in-package")) {
            ahead.advance();
            if (ahead.accept(")")) {
                *this = ahead;
            }
        }
    }

    /// Empty at the end of the text.
    [[nodiscard]] std::string_view token() const { return rest_.substr(0, length_); }
    [[nodiscard]] Place place() const { return place_; }

    void advance() {
        pass(length_);
        pass(rest_.find_first_not_of(spaces));
        for (std::size_t comment = comment_length(); comment > 0; comment = comment_length()) {
            pass(comment);
            pass(rest_.find_first_not_of(spaces));
        }
        const bool is_bracket = rest_.starts_with('(') || rest_.starts_with(')');
        length_ = std::min(is_bracket ? 1 : rest_.find_first_of(word_ends, 1), rest_.size());
    }

    bool accept(std::string_view spelling) {
        const bool found = length_ == spelling.size() && in_small_letters(token()) == spelling;
        if (found) {
            advance();
        }
        return found;
    }

private:
    static constexpr std::string_view spaces = " \t\r\n\f\v";
    static constexpr std::string_view word_ends = " \t\r\n\f\v();?";

    /// Of the one that starts here, if any. The oldest files have Lisp's “#| |#”, and DOS's Ctrl-Z at their end.
    [[nodiscard]] std::size_t comment_length() const {
        if (rest_.starts_with("#|")) {
            return std::min(rest_.find("|#", 2), rest_.size()) + 2;
        }
        return rest_.starts_with(';') || rest_.starts_with('\x1A') ? rest_.find_first_of("\r\n") : 0;
    }

    void pass(std::size_t bytes) {
        const std::string_view passed = rest_.substr(0, bytes);
        for (std::size_t at = 0; at < passed.size(); ++at) {
            if (const char byte = passed[at]; byte == '\n' || (byte == '\r' && !rest_.substr(at).starts_with("\r\n"))) {
                ++place_.line;
                place_.column = 1;
            } else if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
                ++place_.column;
            }
        }
        rest_.remove_prefix(passed.size());
    }

    std::string_view rest_;
    std::size_t length_ = 0;
    Place place_;
};

/// A space of Unicode's, or a character of no width. It would join two names, or make a second of one.
bool is_unseen(std::string_view character) {
    const auto within = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    return within("\u2000", "\u200B") || within("\u2028", "\u2029") || character == "\u202F" ||
           within("\u205F", "\u2060") || character == "\u00A0" || character == "\u3000" || character == "\uFEFF";
}

void check_word(std::string_view word, Place place) {
    if (word.size() > longest_word) {
        refuse(place, fmt::format("This name is longer than {} bytes, which is the limit.", longest_word));
    }
    for (; !word.empty(); ++place.column) {
        const std::size_t length = first_character(word).size();
        const auto byte = static_cast<unsigned char>(word[0]);
        if (length == 1 && (byte < 0x20U || byte >= 0x7FU)) {
            refuse(place, fmt::format("The byte 0x{:02X} cannot be in a name: it is {}.", byte,
                                      byte > 0x7FU ? "not UTF-8" : "a control character"));
        }
        if (is_unseen(word.substr(0, length))) {
            refuse(place,
                   "There is an invisible character here, such as a no-break space. Put a plain space in its place.");
        }
        word.remove_prefix(length);
    }
}

Form scan_form(Scanner& scanner, int depth) {
    Form form{scanner.place(), {}, {}};
    if (!scanner.accept("(")) {
        check_word(scanner.token(), form.place);
        form.word = in_small_letters(scanner.token());
        scanner.advance();
        return form;
    }
    if (depth > max_nesting) {
        refuse(form.place, fmt::format("This nests more than {} deep, which is the limit.", max_nesting));
    }
    while (!scanner.accept(")")) {
        if (scanner.token().empty()) {
            // A section that lacks its bracket takes in the later ones, and the end of the file closes it instead.
            const auto is_section = [](const Form& item) { return item.head().starts_with(':'); };
            const auto open = std::ranges::find_if(form.items, [&](const Form& item) {
                return is_section(item) && std::ranges::any_of(item.items, is_section);
            });
            refuse(open == form.items.end() ? form.place : open->place, "This “(” is never closed: it needs a “)”.");
        }
        form.items.push_back(scan_form(scanner, depth + 1));
    }
    return form;
}

} // namespace

void refuse(Place place, std::string cause) {
    throw Refused{{place.in_problem, {std::move(cause), place.line, place.column}}};
}

void refuse_instead_of(const Form& found, std::string_view wanted) {
    refuse(found.place, fmt::format("Found “{}{}” where {} should come.", found.is_list() ? "(" : "",
                                    found.is_list() ? found.head() : found.word, wanted));
}

Opening read_opening(std::string_view text, bool in_problem) {
    Scanner scanner(text, in_problem);
    Opening opening{PddlKind::none, scanner.token().empty(), scanner.place()};
    if (scanner.accept("(") && scanner.accept("define") && scanner.accept("(")) {
        if (scanner.accept("domain")) {
            opening.kind = PddlKind::domain;
        } else if (scanner.accept("problem")) {
            opening.kind = PddlKind::problem;
        }
    }
    return opening;
}

Form read_form(std::string_view text, bool in_problem) {
    Scanner scanner(text, in_problem);
    Form form = scan_form(scanner, 1);
    if (!scanner.token().empty()) {
        refuse(scanner.place(), scanner.token() == ")"
                                    ? "This “)” closes nothing."
                                    : "This comes after the end of the “define”. Is there a “)” too many before it?");
    }
    return form;
}

} // namespace dramaturg::pddl
