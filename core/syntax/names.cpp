#include "core/syntax/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <vector>

namespace dramaturg {
namespace {

struct Character {
    utf8proc_int32_t code = -1;
    std::size_t length = 1;
};

Character decode(std::string_view text) {
    Character character;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &character.code);
    character.length = length > 0 ? static_cast<std::size_t>(length) : 1;
    return character;
}

std::string encode(utf8proc_int32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data())};
}

bool starts_word(utf8proc_int32_t code) {
    const auto category = utf8proc_category(code);
    return code == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO);
}

bool continues_word(utf8proc_int32_t code) {
    const auto category = utf8proc_category(code);
    return starts_word(code) || (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ND);
}

bool is_punctuation(utf8proc_int32_t code) {
    const auto category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_PD && category <= UTF8PROC_CATEGORY_PO;
}

/// Edits needed to turn one word into the other, where swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> old(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(old.begin(), old.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        std::swap(older, old);
        std::swap(old, row);
    }
    return old.back();
}

} // namespace

std::size_t word_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const Character next = decode(text.substr(length));
        if (!(length == 0 ? starts_word(next.code) : continues_word(next.code))) {
            break;
        }
        length += next.length;
    }
    return length;
}

std::string_view first_character(std::string_view text) { return text.substr(0, decode(text).length); }

bool is_id(std::string_view text) {
    return !text.empty() && word_length(text) == text.size() &&
           std::ranges::none_of(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

bool is_reserved(std::string_view word) {
    static constexpr auto reserved =
        std::to_array<std::string_view>({"if", "then", "else", "and", "or", "not", "mod", "in", "where", "by", "for",
                                         "let", "say", "queue", "end_story", "true", "false", "none"});
    return std::ranges::find(reserved, word) != reserved.end();
}

bool is_statement_word(std::string_view word) {
    static constexpr auto words =
        std::to_array<std::string_view>({"learn", "inscribe", "remove", "detour", "block", "intercept"});
    return std::ranges::find(words, word) != words.end();
}

std::string to_id(std::string_view name) {
    std::string id;
    while (!name.empty()) {
        const Character next = decode(name);
        name.remove_prefix(next.length);
        if (continues_word(next.code)) {
            id += encode(utf8proc_tolower(next.code));
        } else if (!id.empty() && !id.ends_with('_') && !name.empty()) {
            id += '_';
        }
    }
    return is_id(id) ? id : "_" + id;
}

std::string to_words(std::string_view id) {
    std::string words(id);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string capitalised(std::string_view text) {
    const Character first = decode(text);
    return first.code < 0 ? std::string(text) : encode(utf8proc_totitle(first.code)).append(text.substr(first.length));
}

std::string as_sentence(std::string_view text) {
    std::size_t start = 0;
    while (start < text.size() && is_punctuation(decode(text.substr(start)).code)) {
        start += decode(text.substr(start)).length;
    }
    return std::string(text.substr(0, start)) + capitalised(text.substr(start));
}

std::string loosely(std::string_view text) {
    const std::string given(text);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(given.c_str())), &std::free);
    constexpr std::u32string_view apostrophes = U"‘’ʼ`";
    std::string loose;
    std::size_t end = 0;
    for (text = folded ? reinterpret_cast<const char*>(folded.get()) : ""; !text.empty();) {
        auto [code, length] = decode(text);
        text.remove_prefix(length);
        if (apostrophes.find(static_cast<char32_t>(code)) != std::u32string_view::npos) {
            code = '\'';
        } else if (utf8proc_category(code) == UTF8PROC_CATEGORY_PD) {
            code = '-';
        }
        loose += is_punctuation(code) && loose.empty() ? "" : encode(code);
        end = is_punctuation(code) ? end : loose.size();
    }
    return end == 0 ? given : loose.substr(0, end);
}

std::string in_small_letters(std::string_view text) {
    std::string small;
    while (!text.empty()) {
        const Character next = decode(text);
        small += next.code < 0 ? std::string(text.substr(0, 1)) : encode(utf8proc_tolower(next.code));
        text.remove_prefix(next.length);
    }
    return small;
}

Speller::Speller(std::string_view word) : word_(to_id(word)), tolerance_(word.size() > 4 ? 3 : 2) {}

void Speller::consider(std::string_view name) {
    constexpr std::size_t longest_worth_comparing = 64;
    const std::size_t longer = std::max(name.size(), word_.size());
    if (longer > longest_worth_comparing || longer - std::min(name.size(), word_.size()) >= tolerance_) {
        return;
    }
    const std::size_t distance = edit_distance(word_, name);
    if (distance < tolerance_ && distance < longer) {
        tolerance_ = distance;
        nearest_ = name;
    }
}

} // namespace dramaturg
