#include "core/world/language.h"

#include "core/syntax/names.h"
#include "core/syntax/script_texts.h"

#include <algorithm>

namespace dramaturg {

void Language::set_tag(std::string_view given) {
    tag = language_tag(given);
    has_english_grammar = is_english(tag);
    plurals = Plurals::of(tag);
}

Value Language::text(std::string words) const {
    const auto found = texts.empty() ? texts.end() : texts.find(id_of_text(words));
    return found == texts.end() ? Value::of_text(std::move(words))
                                : Value::of_text(words, with_margins_of(words, found->second));
}

const std::string* Language::form(const std::string& name, std::string_view which) const {
    const auto own = forms.find(name);
    if (own == forms.end()) {
        return nullptr;
    }
    const auto found = own->second.find(which);
    return found == own->second.end() ? nullptr : &found->second;
}

std::string language_tag(std::string_view given) {
    std::string tag = in_small_letters(given);
    std::ranges::replace(tag, '_', '-');
    return tag;
}

bool is_english(std::string_view tag) { return tag == "en" || tag.starts_with("en-"); }

std::string with_margins_of(std::string_view own, std::string words) {
    constexpr std::string_view white_space = " \t\r\n";
    const std::size_t start = own.find_first_not_of(white_space);
    if (start != std::string_view::npos && words.find_last_not_of(white_space) + 1 == words.size()) {
        words += own.substr(own.find_last_not_of(white_space) + 1);
    }
    if (start != std::string_view::npos && words.find_first_not_of(white_space) == 0) {
        words.insert(0, own.substr(0, start));
    }
    return words;
}

} // namespace dramaturg
