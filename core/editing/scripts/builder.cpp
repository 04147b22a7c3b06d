#include "core/editing/scripts/pieces.h"

#include "core/editing/typed_numbers.h"
#include "core/syntax/lexer.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

namespace dramaturg {
namespace {

Term number_term(double number) { return {show_number(number), show_number(number), {Sort::number}}; }

bool is_literal(const Term& term) {
    return term.script.find_first_of(term.type.is(Sort::number) ? "0123456789.-" : "'\"") == 0;
}

Piece term_picker(const SharedVocabulary& vocabulary, const std::string& label, Type type, const Rewrite& rewrite,
                  const std::string& blank) {
    return {type.is(Sort::actor) ? Piece::Kind::who : Piece::Kind::pick, label, [=] {
                std::vector<Choice> choices;
                if (!blank.empty()) {
                    choices.push_back({blank, rewrite({})});
                }
                if (type.is(Sort::number) || type.is(Sort::text)) {
                    choices.push_back({vocabulary->world().describe(type), rewrite(likely_term(*vocabulary, type))});
                }
                if (type.is(Sort::event) && !blank.empty() && vocabulary->takes_lie()) {
                    choices.push_back({"a lie…", new_lie(*vocabulary), "made up at this step"});
                }
                for (const Term& term : vocabulary->terms(type)) {
                    choices.push_back({term.label, rewrite(term), term.script == term.label ? "" : term.script});
                }
                return choices;
            }};
}

std::vector<Piece> value_pieces(const SharedVocabulary& vocabulary, std::string_view row) {
    const Type type = vocabulary->wanted();
    const Rewrite itself = &Term::script;
    const std::string blank = type.is(Sort::number) ? "" : vocabulary->unfilled();
    if (const Parsed parsed = parse_expression(row); parsed && parsed->form == Form::claim) {
        std::vector<Piece> pieces = knowledge_pieces(vocabulary, *parsed, row);
        if (!pieces.empty()) {
            pieces[0] = term_picker(vocabulary, "a lie", type, itself, blank);
        }
        return pieces;
    }
    const std::optional<Term> term =
        row.empty() && !blank.empty() ? Term{"", blank, {}} : vocabulary->read(row.empty() ? "0" : row);
    if (!term || !may_be(term->type, type)) {
        return {};
    }
    if (is_literal(*term)) {
        return {term_picker(vocabulary, vocabulary->world().describe(type), type, itself, blank),
                term_piece(vocabulary, *term, type, itself)};
    }
    return {term_picker(vocabulary, term->label, type, itself, blank)};
}

/// `say`, `end_story` and `fail`.
std::vector<Piece> utterance_pieces(const Syntax& syntax, std::string_view row) {
    Lexer lexer(row);
    const std::string word = lexer.next().text;
    const Token text = lexer.next();
    if ((text.kind != Token::Kind::text && text.kind != Token::Kind::end) || lexer.next().kind != Token::Kind::end) {
        return {};
    }
    const bool says = syntax.form == Form::say;
    const char* const other = syntax.form == Form::fail ? "Fail, with the outcome" : "End the story, as";
    return {{Piece::Kind::words, says ? "Say" : other},
            {Piece::Kind::text, text.text, nullptr,
             [=](std::string_view typed) { return typed.empty() && !says ? word : word + " " + quoted_text(typed); }}};
}

std::vector<Piece> statement_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view row) {
    if (syntax.form == Form::branch) {
        return conditional_pieces(vocabulary, syntax, row);
    }
    if (syntax.form == Form::say || syntax.form == Form::end_story || syntax.form == Form::fail) {
        return syntax.span.end == row.size() ? utterance_pieces(syntax, row) : std::vector<Piece>();
    }
    if (syntax.form == Form::give ||
        (syntax.form == Form::call && syntax.word != "learn" && syntax.word != "inscribe")) {
        return status_pieces(vocabulary, syntax, row);
    }
    if (syntax.form == Form::let || syntax.form == Form::call) {
        return knowledge_pieces(vocabulary, syntax, row);
    }
    if (syntax.form == Form::stop || syntax.form == Form::obey || syntax.form == Form::attempt ||
        syntax.form == Form::claim) {
        return {};
    }
    return syntax.form == Form::queue || syntax.form == Form::perform || syntax.form == Form::include
               ? plan_pieces(vocabulary, syntax, row)
               : fact_pieces(vocabulary, syntax, row);
}

} // namespace

Term likely_term(const Vocabulary& vocabulary, Type type, const std::string& avoided) {
    if (type.is(Sort::number) || type.is(Sort::text)) {
        return type.is(Sort::number) ? number_term(0) : Term{"''", "", type};
    }
    const std::vector<Term> terms = vocabulary.terms(type);
    const auto found = std::ranges::find_if(terms, [&](const Term& term) { return term.script != avoided; });
    return found == terms.end() ? Term{"none", "none", {Sort::none}} : *found;
}

Piece term_piece(const SharedVocabulary& vocabulary, const Term& term, Type type, const Rewrite& rewrite,
                 const std::string& blank) {
    if (!is_literal(term)) {
        return term_picker(vocabulary, term.script.empty() ? blank : term.label, type, rewrite, blank);
    }
    if (term.type.is(Sort::text)) {
        return {Piece::Kind::text, term.label, nullptr,
                [=](std::string_view typed) { return rewrite({quoted_text(typed), "", type}); }};
    }
    return {type.bounded ? Piece::Kind::bounded : Piece::Kind::number, term.label, nullptr,
            [=](std::string_view typed) {
                const std::vector<double> readings = read_typed_number(typed, type.bounded);
                return readings.size() == 1 ? std::optional(rewrite(number_term(readings[0]))) : std::nullopt;
            }};
}

std::vector<Piece> pieces_of(const SharedVocabulary& vocabulary, RowKind kind, std::string_view row) {
    if (row.find('#') != std::string_view::npos && !row.starts_with("say")) {
        return {};
    }
    if (kind == RowKind::value || kind == RowKind::filter) {
        return kind == RowKind::value ? value_pieces(vocabulary, row) : source_pieces(vocabulary, row);
    }
    const Parsed parsed = kind == RowKind::statement ? parse_statements(row) : parse_expression(row);
    if (!parsed) {
        return {};
    }
    if (kind == RowKind::statement) {
        std::vector<Piece> deed = parsed->parts.empty() ? std::vector<Piece>() : deed_pieces(vocabulary, *parsed, row);
        return deed.empty() && parsed->parts.size() == 1 ? statement_pieces(vocabulary, parsed->parts[0], row) : deed;
    }
    if (kind == RowKind::reason) {
        return reason_pieces(vocabulary, *parsed, row);
    }
    for (const auto read : {item_pieces, question_pieces, fact_pieces}) {
        if (std::vector<Piece> pieces = read(vocabulary, *parsed, row); !pieces.empty()) {
            return pieces;
        }
    }
    return {};
}

std::vector<Choice> new_rows(const SharedVocabulary& vocabulary, RowKind kind) {
    const bool are_statements = kind == RowKind::statement;
    std::vector<Choice> choices;
    if (kind == RowKind::reason || kind == RowKind::filter) {
        choices = kind == RowKind::reason ? new_reason_rows(*vocabulary) : new_item_rows(*vocabulary);
        choices.push_back({"Write it as text", ""});
        return choices;
    }
    if (const auto row = new_fact_row(*vocabulary, are_statements)) {
        choices.push_back({are_statements ? "Change a value" : "Test a value", *row});
    }
    if (!are_statements) {
        std::ranges::move(new_question_rows(*vocabulary), std::back_inserter(choices));
        choices.push_back({"Leave it to chance", "chance(50)"});
    } else {
        std::ranges::move(new_deed_rows(*vocabulary), std::back_inserter(choices));
        if (const auto row = new_plan_row(*vocabulary)) {
            choices.push_back({"Plan a verb", *row});
        }
        if (const auto row = new_plan_row(*vocabulary, true)) {
            choices.push_back({"Start a scheme", *row});
        }
        if (const auto row = new_do_row(*vocabulary)) {
            choices.push_back({"Do what another verb does", *row});
        }
        std::ranges::move(new_status_rows(*vocabulary), std::back_inserter(choices));
        choices.push_back({"Say a line", "say ''"});
        std::ranges::move(new_knowledge_rows(*vocabulary), std::back_inserter(choices));
        choices.push_back({"Do something only if…",
                           conditional_row(new_fact_row(*vocabulary, false).value_or("chance(50)"), "say ''")});
        choices.push_back({"End the story", "end_story"});
        choices.push_back({"Fail, and undo it all", "fail 'fizzled'"});
    }
    choices.push_back({"Write it as text", ""});
    return choices;
}

std::string in_words(const SharedVocabulary& vocabulary, RowKind kind, std::string_view script) {
    const ScriptRows rows(script, kind);
    std::vector<std::string> said;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::vector<std::string> labels;
        const std::vector<Piece> pieces = pieces_of(vocabulary, kind, rows[row]);
        for (const Piece& piece : pieces) {
            if (!piece.label.empty() && !piece.label.ends_with("…")) {
                labels.push_back(piece.label);
            }
        }
        // Owner, aspect, sign and value: "subject’s temper is above 0".
        if (pieces.size() > 3 && pieces[0].label != "If" && pieces[0].label != "Give" &&
            pieces[0].kind == Piece::Kind::who && pieces[1].kind == Piece::Kind::pick &&
            !labels.back().starts_with("is ")) {
            labels[0] += "’s";
        }
        if (labels.empty() || kind == RowKind::value || (rows.size() == 1 && labels[0] == "to start with")) {
            said.push_back(labels.empty() ? rows[row] : labels.back());
        } else {
            said.push_back(fmt::format("{}", fmt::join(labels, " ")));
        }
    }
    return fmt::format("{}", fmt::join(said, kind == RowKind::condition ? ", and " : "; "));
}

} // namespace dramaturg
