#include "core/editing/scripts/pieces.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string moving(const Term& who, std::string_view field, const Term& stage) {
    return fmt::format("{}.{} = {}", who.script, field, stage.script);
}

std::string handing_over(const Term& prop, const Term& actor) {
    return fmt::format("{0}.owner = {1}; {0}.carried = true", prop.script, actor.script);
}

std::string leaving(const Term& who) { return who.script + ".active = false"; }

/// Whoever the script is about.
Term doer_in(const Vocabulary& vocabulary) { return likely_term(vocabulary, {Sort::actor}); }

/// A deed is never done by, or to, nobody.
Piece party_piece(const SharedVocabulary& vocabulary, const Term& term, Type type, const Rewrite& rewrite) {
    Piece piece = term_piece(vocabulary, term, type, rewrite);
    piece.choices = [all = piece.choices, nobody = rewrite({"none", "", type})] {
        std::vector<Choice> choices = all();
        std::erase_if(choices, [&](const Choice& choice) { return choice.script == nobody; });
        return choices;
    };
    return piece;
}

std::vector<Piece> handing_pieces(const SharedVocabulary& vocabulary, const Term& prop, const Term& actor) {
    const Piece what =
        party_piece(vocabulary, prop, {Sort::prop}, [=](const Term& term) { return handing_over(term, actor); });
    const Piece whom =
        party_piece(vocabulary, actor, {Sort::actor}, [=](const Term& term) { return handing_over(prop, term); });
    return actor.script == doer_in(*vocabulary).script
               ? std::vector<Piece>{whom, {Piece::Kind::words, "takes"}, what}
               : std::vector<Piece>{{Piece::Kind::words, "Give"}, what, {Piece::Kind::words, "to"}, whom};
}

std::vector<Piece> moving_pieces(const SharedVocabulary& vocabulary, const Term& who, const std::string& field,
                                 const Term& stage) {
    return {party_piece(vocabulary, who, {Sort::actor}, [=](const Term& term) { return moving(term, field, stage); }),
            {Piece::Kind::pick, field == "stage" ? "moves to" : "sets out for",
             [=] {
                 return std::vector<Choice>{{"moves to", moving(who, "stage", stage), "at once"},
                                            {"sets out for", moving(who, "target_stage", stage), "on foot"}};
             }},
            party_piece(vocabulary, stage, {Sort::stage}, [=](const Term& term) { return moving(who, field, term); })};
}

} // namespace

std::vector<Piece> deed_pieces(const SharedVocabulary& vocabulary, const Syntax& block, std::string_view source) {
    const Syntax& first = block.parts[0];
    if (first.form != Form::assign || first.word != "=" || first.parts[0].form != Form::field) {
        return {};
    }
    const std::string& field = first.parts[0].word;
    const std::optional<Term> owner = vocabulary->read(first.parts[0].parts[0], source);
    const std::optional<Term> value = vocabulary->read(first.parts[1], source);
    if (!owner || !value) {
        return {};
    }
    if (block.parts.size() > 1) {
        const bool hands_over = block.parts.size() == 2 && is_handing_over(source, first, block.parts[1]);
        return hands_over ? handing_pieces(vocabulary, *owner, *value) : std::vector<Piece>();
    }
    if (owner->type.is(Sort::actor) && (field == "stage" || field == "target_stage") && value->type.is(Sort::stage)) {
        return moving_pieces(vocabulary, *owner, field, *value);
    }
    if (owner->type.is(Sort::actor) && field == "active" && value->script == "false") {
        return {party_piece(vocabulary, *owner, {Sort::actor}, leaving), {Piece::Kind::words, "leaves the story"}};
    }
    return {};
}

std::vector<Choice> new_deed_rows(const Vocabulary& vocabulary) {
    const Term doer = doer_in(vocabulary);
    if (doer.script == "none") {
        return {};
    }
    std::vector<Choice> choices{{"Somebody moves to…", moving(doer, "stage", likely_term(vocabulary, {Sort::stage}))}};
    if (const Term prop = likely_term(vocabulary, {Sort::prop}); prop.script != "none") {
        choices.push_back(
            {"Somebody gives something", handing_over(prop, likely_term(vocabulary, {Sort::actor}, doer.script))});
        choices.push_back({"Somebody takes something", handing_over(prop, doer)});
    }
    choices.push_back({"Somebody leaves the story", leaving(doer)});
    return choices;
}

} // namespace dramaturg
