#include "core/editing/prose_spans.h"

#include "core/syntax/lexer.h"
#include "core/syntax/names.h"
#include "core/syntax/parser.h"
#include "core/syntax/script_texts.h"
#include "core/world/file/pointers.h"

#include <absl/strings/str_split.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

void gather_prose(std::string_view words, const Syntax& part, std::vector<Span>& spans) {
    if (part.form == Form::text) {
        spans.push_back(part.span);
    } else if (part.form == Form::prose || part.form == Form::alternatives || part.form == Form::agreement) {
        std::ranges::for_each(part.parts, [&](const Syntax& inner) { gather_prose(words, inner, spans); });
    } else {
        for (const ScriptText& text : texts_in(words, part)) {
            const bool is_plain = text.kind == ScriptText::Kind::plain;
            for (const Span span : is_plain ? std::vector{Span{1, text.span.end - text.span.start - 1}}
                                            : prose_in_script(text.span.in(words))) {
                spans.push_back({text.span.start + span.start, text.span.start + span.end});
            }
        }
    }
}

void add_own_words(std::string_view text, HashSet<std::string>& words) {
    while (!text.empty()) {
        const std::size_t length = std::min(word_length(text), text.find('_'));
        words.insert(in_small_letters(text.substr(0, length)));
        text.remove_prefix(length > 0 ? length : first_character(text).size());
    }
}

} // namespace

std::vector<Span> prose_in(std::string_view words) {
    std::vector<Span> spans;
    if (const Parsed parsed = parse_template(words)) {
        gather_prose(words, *parsed, spans);
        return spans;
    }
    // As in a stock phrase, whose blanks need not be expressions.
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find('{', start), words.size());
        spans.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end)});
        start = std::min(words.find('}', end), words.size()) + 1;
    }
    return spans;
}

/// A text of one small word is more likely a tag or an id.
std::vector<Span> prose_in_script(std::string_view script) {
    std::vector<Span> spans;
    Lexer lexer(script);
    for (Token token = lexer.next(); token.kind != Token::Kind::end && token.kind != Token::Kind::mistake;
         token = lexer.next()) {
        for (const Span span :
             token.kind == Token::Kind::text && !is_id(token.text) ? prose_in(token.text) : std::vector<Span>()) {
            spans.push_back({token.places[span.start], token.places[span.end]});
        }
    }
    return spans;
}

std::size_t count_words(std::string_view words) {
    std::size_t count = 0;
    for (const Span span : prose_in(words)) {
        const std::vector<std::string> pieces = absl::StrSplit(std::string(span.in(words)), absl::ByAnyChar(" \n|"));
        count += static_cast<std::size_t>(std::ranges::count_if(pieces, has_letter));
    }
    return count;
}

HashSet<std::string> own_words_of(const Json& document) {
    HashSet<std::string> words;
    const auto add_names = [&](const Json& named) {
        add_own_words(text_in(named, named.contains("name") ? "name" : "id"), words);
        add_own_words(text_in(named, "short_name"), words);
    };
    for (const char* const key : {"actors", "props", "stages", "groups"}) {
        std::ranges::for_each(list_in(document, key), add_names);
    }
    for (const Json& word : list_in(document, "spellings")) {
        words.insert(word.is_string() ? in_small_letters(word.get_ref<const std::string&>()) : "");
    }
    return words;
}

} // namespace dramaturg
