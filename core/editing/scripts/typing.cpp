#include "core/editing/scripts/typing.h"

#include "core/syntax/lexer.h"
#include "core/syntax/parser.h"

namespace dramaturg {
namespace {

std::vector<Token> tokens_in(std::string_view text, std::size_t start) {
    std::vector<Token> tokens;
    Lexer lexer(text, start);
    for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
        tokens.push_back(std::move(token));
    }
    return tokens;
}

void tint_comment(std::vector<Tint>& tints, std::string_view text, std::size_t from, std::size_t to) {
    if (const std::size_t start = text.find('#', from); start < to) {
        tints.push_back({{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(to)}, Tint::Kind::comment});
    }
}

/// The type of the chain of fields that ends with the token before `end`, if it can be told.
std::optional<Type> type_before(const Vocabulary& vocabulary, std::string_view text, const std::vector<Token>& tokens,
                                std::size_t end) {
    std::size_t first = end - 1;
    while (first >= 2 && tokens[first - 1].is(".")) {
        first -= 2;
    }
    const auto term = vocabulary.read(Span{tokens[first].span.start, tokens[end - 1].span.end}.in(text));
    return term ? std::optional(term->type) : std::nullopt;
}

std::vector<Term> fields_of(const Vocabulary& vocabulary, std::optional<Type> owner) {
    const World& world = vocabulary.world();
    std::vector<Term> terms;
    for (const Aspect& aspect : vocabulary.aspects_of(owner.value_or(Type{Sort::thing}))) {
        if (!aspect.is_call) {
            terms.push_back({aspect.id, world.describe(aspect.type), aspect.type});
        }
    }
    for (const Member& member : world.members) {
        const bool of_event =
            (!owner || owner->is(Sort::event)) && (member.is_socket || member.of_event != Member::OfEvent::socket);
        const bool of_actor =
            (!owner || owner->is(Sort::actor)) && member.traits[0] && member.traits[0].index < field::count;
        if ((of_event || of_actor || (member.id == "name" && (!owner || !owner->is(Sort::event)))) &&
            std::ranges::find(terms, member.id, &Term::script) == terms.end()) {
            terms.push_back({member.id, of_event ? "of an event" : "built in", {}});
        }
    }
    return terms;
}

std::vector<Term> bare_words(const Vocabulary& vocabulary) {
    const World& world = vocabulary.world();
    std::vector<Term> terms;
    for (const Variable& name : vocabulary.names()) {
        terms.push_back({name.name, world.describe(name.type), name.type});
    }
    for (const Relation& relation :
         world.relations | std::views::filter([](const Relation& one) { return !one.id.empty(); })) {
        terms.push_back({relation.id + "(", "relation", relation.type});
    }
    for (const Rule& rule : world.rules) {
        terms.push_back({rule.id + "(", "rule", rule.type});
    }
    for (const OpInfo& function : built_in_functions()) {
        if (!world.rules.find(function.name) && !world.relations.find(function.name)) {
            terms.push_back({std::string(function.name) + "(", std::string(function.help), function.gives});
        }
    }
    return terms;
}

/// Of alternatives, only the braces and bars are coloured.
void tint_braces(std::vector<Tint>& tints, std::string_view text, const Syntax& prose) {
    for (const Syntax& part : prose.parts) {
        if (part.form == Form::alternatives) {
            for (const Syntax& one : part.parts) {
                const auto mark = static_cast<std::uint32_t>(text.find_last_of("{|", one.span.start - 1));
                tints.push_back({{mark, mark + 1}, Tint::Kind::keyword});
                tint_braces(tints, text, one);
            }
            tints.push_back({{part.span.end, part.span.end + 1}, Tint::Kind::keyword});
        } else if (part.form != Form::text) {
            tints.push_back({{static_cast<std::uint32_t>(text.rfind('{', part.span.start)),
                              static_cast<std::uint32_t>(text.find('}', part.span.end) + 1)},
                             Tint::Kind::name});
        }
    }
}

std::vector<Term> definitions_by_type(const Vocabulary& vocabulary, bool only_verbs) {
    std::vector<Term> terms = vocabulary.definitions(only_verbs ? Type{Sort::verb} : Type());
    for (Term& term : terms) {
        term.label = vocabulary.world().describe(term.type);
    }
    return terms;
}

std::vector<Term> words_and_phrases(const Vocabulary& vocabulary, bool is_template) {
    std::vector<Term> terms = bare_words(vocabulary);
    for (const NamedPhrase& phrase : vocabulary.world().phrases | std::views::take(is_template ? never : 0)) {
        terms.push_back({phrase.id + (phrase.parameters.empty() ? "" : "("), "phrase", {Sort::text}});
    }
    return terms;
}

} // namespace

std::vector<Tint> tint_script(std::string_view text, bool is_template) {
    std::vector<Tint> tints;
    if (const Parsed parsed = is_template ? parse_template(text) : Parsed(); is_template && parsed) {
        tint_braces(tints, text, *parsed);
        return tints;
    }
    if (is_template) {
        for (std::size_t open = text.find('{'); open < text.size();) {
            const bool is_letter = text.substr(open).starts_with("{{");
            const std::size_t end = is_letter ? open + 2 : std::min(text.find('}', open), text.size() - 1) + 1;
            if (!is_letter) {
                tints.push_back(
                    {{static_cast<std::uint32_t>(open), static_cast<std::uint32_t>(end)}, Tint::Kind::name});
            }
            open = text.find('{', end);
        }
        return tints;
    }
    const std::vector<Token> tokens = tokens_in(text, 0);
    std::size_t end = 0;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        tint_comment(tints, text, std::exchange(end, token.span.end), token.span.start);
        const bool is_called = place + 1 < tokens.size() && tokens[place + 1].is("(");
        if (token.kind == Token::Kind::reference) {
            tints.push_back({token.span, Tint::Kind::reference});
        } else if (token.kind == Token::Kind::number || token.kind == Token::Kind::text) {
            tints.push_back({token.span, Tint::Kind::literal});
        } else if (token.kind == Token::Kind::word && (place == 0 || !tokens[place - 1].is(".")) &&
                   (is_reserved(token.text) || !is_called)) {
            tints.push_back({token.span, is_reserved(token.text) ? Tint::Kind::keyword : Tint::Kind::name});
        }
    }
    tint_comment(tints, text, end, text.size());
    return tints;
}

Completion complete(const Vocabulary& vocabulary, std::string_view text, std::size_t cursor, bool is_template) {
    text = text.substr(0, cursor);
    const std::size_t open = text.rfind('{');
    const bool is_verb = open != std::string_view::npos && text.substr(open).starts_with("{~") &&
                         text.find(':', open) == std::string_view::npos;
    if (is_template &&
        (open == std::string_view::npos || is_verb || text.find_first_of("|}", open) != std::string_view::npos)) {
        return {};
    }
    std::vector<Token> tokens = tokens_in(text, is_template ? open : 0);
    if (tokens.empty() || tokens.back().span.end != text.size()) {
        return {};
    }
    const Token& last = tokens.back();
    const bool is_word = last.kind == Token::Kind::word;
    const std::size_t dot = tokens.size() - (is_word ? 2 : 1);
    Completion completion{
        is_word || last.span.in(text).starts_with('@') ? last.span : Span{last.span.end, last.span.end}, {}};
    if (last.span.in(text).starts_with('@')) {
        const bool is_queued =
            tokens.size() > 1 && (tokens[tokens.size() - 2].is("queue") || tokens[tokens.size() - 2].is("claim"));
        completion.terms = definitions_by_type(vocabulary, is_queued);
    } else if (dot > 0 && dot < tokens.size() && tokens[dot].is(".") && tokens[dot - 1].is("chosen")) {
        completion.span.start = tokens[dot - 1].span.start;
        completion.terms = bare_words(vocabulary);
    } else if (dot > 0 && dot < tokens.size() && tokens[dot].is(".") && tokens[dot - 1].kind != Token::Kind::number) {
        completion.terms = fields_of(vocabulary, type_before(vocabulary, text, tokens, dot));
    } else if ((is_word && !is_reserved(last.text)) || (is_template && last.is("{"))) {
        completion.terms = words_and_phrases(vocabulary, is_template);
    }
    const std::string_view typed = completion.span.in(text);
    std::erase_if(completion.terms, [&](const Term& term) { return !term.script.starts_with(typed); });
    // A word that is whole needs no help, and the next key should not take a longer one.
    if (std::ranges::find(completion.terms, typed, &Term::script) != completion.terms.end()) {
        completion.terms.clear();
    }
    return completion;
}

} // namespace dramaturg
