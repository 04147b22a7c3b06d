#include "core/editing/scripts/pieces.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// `let name = claim @verb(...)` or, without a name, the claim alone.
struct LieRow {
    std::string name;
    VerbId verb;
    std::map<std::string, Term> fills;

    /// Any socket that has no fitting term is given a likely one.
    [[nodiscard]] std::string script(const Vocabulary& vocabulary) const {
        const Verb& claimed = vocabulary.world().verbs[verb];
        std::string text = fmt::format("{}claim @{}(", name.empty() ? "" : "let " + name + " = ", claimed.id);
        std::string last;
        for (const Socket& socket : claimed.sockets) {
            const auto fill = fills.find(socket.id);
            last = fill != fills.end() && may_be(fill->second.type, socket.type)
                       ? fill->second.script
                       : likely_term(vocabulary, socket.type, last).script;
            text += fmt::format("{}{} = {}", text.ends_with('(') ? "" : ", ", socket.id, last);
        }
        return text + ")";
    }
};

Piece lie_verb_piece(const SharedVocabulary& vocabulary, const LieRow& row) {
    return {Piece::Kind::pick, vocabulary->world().verbs[row.verb].label(), [=] {
                std::vector<Choice> choices;
                LieRow next = row;
                for (const VerbId verb : vocabulary->world().own_verbs()) {
                    next.verb = verb;
                    choices.push_back({vocabulary->world().verbs[verb].label(), next.script(*vocabulary)});
                }
                return choices;
            }};
}

std::vector<Piece> lie_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    const Syntax& claim = syntax.form == Form::let ? syntax.parts[0] : syntax;
    LieRow row{syntax.form == Form::let ? syntax.word : "", vocabulary->find_verb(claim.word), {}};
    for (const Syntax& part : claim.parts) {
        const std::optional<Term> term = vocabulary->read(part.parts[0], source);
        if (!term) {
            return {};
        }
        row.fills[part.word] = *term;
    }
    if (!row.verb || row.fills.size() != vocabulary->world().verbs[row.verb].sockets.size()) {
        return {};
    }
    std::vector<Piece> pieces{{Piece::Kind::words, fmt::format("Make up “{}”:", row.name)}};
    for (const Socket& socket : vocabulary->world().verbs[row.verb].sockets) {
        if (socket.id != "subject" && socket.id != "object") {
            pieces.push_back({Piece::Kind::words, socket.label() + ":"});
        }
        pieces.push_back(term_piece(vocabulary, row.fills[socket.id], socket.type, [=](const Term& term) {
            LieRow next = row;
            next.fills[socket.id] = term;
            return next.script(*vocabulary);
        }));
        if (socket.id == "subject") {
            pieces.push_back(lie_verb_piece(vocabulary, row));
        }
    }
    return pieces;
}

std::string teaching(std::string_view word, const Term& thing, const Term& event) {
    return fmt::format("{}({}, {})", word, thing.script, event.script);
}

} // namespace

std::vector<Piece> knowledge_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source) {
    if (syntax.form == Form::claim) {
        return lie_pieces(vocabulary, syntax, source);
    }
    if (syntax.form == Form::let) {
        return syntax.parts[0].form == Form::claim ? lie_pieces(vocabulary, syntax, source) : std::vector<Piece>();
    }
    const std::optional<Term> thing =
        syntax.parts.size() == 2 ? vocabulary->read(syntax.parts[0], source) : std::nullopt;
    const std::optional<Term> event = thing ? vocabulary->read(syntax.parts[1], source) : std::nullopt;
    if (!thing || !event) {
        return {};
    }
    const bool learns = syntax.word == "learn";
    return {term_piece(vocabulary, *thing, {learns ? Sort::actor : Sort::prop},
                       [word = syntax.word, told = *event](const Term& term) { return teaching(word, term, told); }),
            {Piece::Kind::words, learns ? "is told of" : "is inscribed with"},
            term_piece(vocabulary, *event, {Sort::event},
                       [word = syntax.word, own = *thing](const Term& term) { return teaching(word, own, term); })};
}

std::string new_lie(const Vocabulary& vocabulary) {
    return LieRow{
        "", {vocabulary.world().first_scheme > arrive_at.index + 1 ? arrive_at.index + 1 : arrive_at.index}, {}}
        .script(vocabulary);
}

std::vector<Choice> new_knowledge_rows(const Vocabulary& vocabulary) {
    std::vector<Choice> choices;
    if (vocabulary.world().first_scheme > arrive_at.index + 1) {
        std::string name = "lie";
        for (int number = 2; vocabulary.read(name); ++number) {
            name = fmt::format("lie_{}", number);
        }
        choices.push_back({"Make up a lie", fmt::format("let {} = {}", name, new_lie(vocabulary))});
    }
    if (const Term event = likely_term(vocabulary, {Sort::event}); event.script != "none") {
        choices.push_back(
            {"Somebody is told of an event", teaching("learn", likely_term(vocabulary, {Sort::actor}), event)});
        if (const Term prop = likely_term(vocabulary, {Sort::prop}); prop.script != "none") {
            choices.push_back({"Inscribe an event on a prop", teaching("inscribe", prop, event)});
        }
    }
    return choices;
}

} // namespace dramaturg
