#include "core/syntax/script_texts.h"

#include "core/syntax/hash.h"
#include "core/syntax/lexer.h"
#include "core/syntax/names.h"
#include "core/syntax/parser.h"
#include "core/syntax/rewriting.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace dramaturg {
namespace {

std::string id_by_words(std::string_view start, std::string_view words) {
    return fmt::format("{}/{:08x}", start, static_cast<std::uint32_t>(fold(0, hash_name(words))));
}

void gather_terms(const Syntax& sum, std::vector<const Syntax*>& terms) {
    if (sum.form == Form::binary && sum.word == "+") {
        std::ranges::for_each(sum.parts, [&](const Syntax& part) { gather_terms(part, terms); });
    } else {
        terms.push_back(&sum);
    }
}

bool takes_keys(const Syntax& syntax) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"==", "!=", "<", "<=", ">", ">=", "tagged", "has", "statuses", "exit", "contains", "until", "form"});
    return (syntax.form == Form::binary || syntax.form == Form::call || syntax.form == Form::socket) &&
           std::ranges::count(words, syntax.word) > 0;
}

void gather_texts(std::string_view source, const Syntax& syntax, bool is_ending, std::vector<ScriptText>& texts) {
    if (syntax.form == Form::say) {
        texts.push_back(said_in(source, syntax));
    } else if (std::optional<ScriptText> joined = joined_in(source, syntax)) {
        texts.emplace_back(std::move(*joined)).is_ending = is_ending;
    } else if (syntax.form == Form::text && has_letter(syntax.word)) {
        texts.push_back({ScriptText::Kind::plain, id_of_text(syntax.word), syntax.word, syntax.span, is_ending});
    } else if (syntax.form != Form::obey && !takes_keys(syntax)) {
        for (const Syntax& part : syntax.parts) {
            gather_texts(source, part, is_ending || syntax.form == Form::end_story, texts);
        }
    }
}

} // namespace

std::vector<ScriptText> texts_in(std::string_view source, const Syntax& script) {
    std::vector<ScriptText> texts;
    gather_texts(source, script, false, texts);
    return texts;
}

/// A line that is given no name goes by its words, so it keeps its id wherever it is moved.
ScriptText said_in(std::string_view source, const Syntax& say) {
    Lexer lexer(source, say.span.start);
    lexer.next();
    Token text = lexer.next();
    return {ScriptText::Kind::said,
            say.word.empty() ? id_by_words("say", say.parts[0].span.in(source)) : "say/" + say.word,
            std::move(text.text), text.span};
}

std::optional<ScriptText> joined_in(std::string_view source, const Syntax& sum) {
    std::vector<const Syntax*> terms;
    gather_terms(sum, terms);
    const auto is_worded = [](const Syntax* term) { return term->form == Form::text && has_letter(term->word); };
    if (terms.size() < 2 || std::ranges::none_of(terms, is_worded)) {
        return std::nullopt;
    }
    std::string words;
    for (const Syntax* term : terms) {
        words += term->form == Form::text ? absl::StrReplaceAll(term->word, {{"{", "{{"}, {"}", "}}"}})
                                          : fmt::format("{{{}}}", term->span.in(source));
    }
    return ScriptText{ScriptText::Kind::joined, id_by_words("joined", words), words, sum.span};
}

std::string id_of_text(std::string_view words) { return id_by_words("text", words); }

std::string as_script(ScriptText::Kind kind, std::string_view words) {
    const Parsed prose = parse_template(kind == ScriptText::Kind::joined ? words : "");
    if (!prose || prose->parts.empty()) {
        return neatly_quoted(words);
    }
    std::string sum;
    for (const Syntax& part : prose->parts) {
        sum.append(sum.empty() ? "" : " + ")
            .append(part.form == Form::text ? neatly_quoted(part.word) : bracketed(std::string(part.span.in(words))));
    }
    return sum;
}

bool has_letter(std::string_view text) {
    while (!text.empty() && word_length(text) == 0) {
        text.remove_prefix(first_character(text).size());
    }
    return !text.empty();
}

} // namespace dramaturg
