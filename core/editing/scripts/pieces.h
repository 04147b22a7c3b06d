#pragma once

#include "core/editing/scripts/builder.h"
#include "core/syntax/rewriting.h"

// What the builder's kinds of row share.
namespace dramaturg {

/// Makes a row's text from one of its terms.
using Rewrite = std::function<std::string(const Term&)>;

/// Makes a whole row of the text of one part.
using Wrap = std::function<std::string(const std::string&)>;

/// Adds the pieces of a part to those of its row.
void add_wrapped(std::vector<Piece>& whole, const std::vector<Piece>& part, const Wrap& wrap);

/// A picker or a field for a term that must be of `type`. With `blank`, leaving it out is a choice of that name.
Piece term_piece(const SharedVocabulary& vocabulary, const Term& term, Type type, const Rewrite& rewrite,
                 const std::string& blank = "");

/// The term of a type that is most likely wanted, other than `avoided`.
Term likely_term(const Vocabulary& vocabulary, Type type, const std::string& avoided = "");

/// A test, or a change, of one fact.
std::vector<Piece> fact_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::optional<std::string> new_fact_row(const Vocabulary& vocabulary, bool changes);

std::vector<Piece> plan_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::optional<std::string> new_plan_row(const Vocabulary& vocabulary, bool of_scheme = false);

/// `claim`, `let`, `learn` and `inscribe`.
std::vector<Piece> knowledge_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::vector<Choice> new_knowledge_rows(const Vocabulary& vocabulary);
std::string new_lie(const Vocabulary& vocabulary);
/// Only in a world that has a use for `do` already.
std::optional<std::string> new_do_row(const Vocabulary& vocabulary);

/// `give`, `detour`, `block` and `intercept`.
std::vector<Piece> status_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::vector<Choice> new_status_rows(const Vocabulary& vocabulary);

/// One term of an inclination, an urge or a `prefer`.
std::vector<Piece> reason_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::vector<Choice> new_reason_rows(const Vocabulary& vocabulary);

/// The list that a filter picks from.
std::vector<Piece> source_pieces(const SharedVocabulary& vocabulary, std::string_view row);
/// The conditions on a filter's item that have words of their own: "except", "who knows of".
std::vector<Piece> item_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::vector<Choice> new_item_rows(const Vocabulary& vocabulary);
/// `any` and `count`.
std::vector<Piece> question_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax, std::string_view source);
std::vector<Choice> new_question_rows(const Vocabulary& vocabulary);

/// Moving, handing over and leaving the story. `block` has one statement, or the two of a handing over.
std::vector<Piece> deed_pieces(const SharedVocabulary& vocabulary, const Syntax& block, std::string_view source);
std::vector<Choice> new_deed_rows(const Vocabulary& vocabulary);

/// An `if` of one condition and one statement.
std::vector<Piece> conditional_pieces(const SharedVocabulary& vocabulary, const Syntax& syntax,
                                      std::string_view source);
std::string conditional_row(std::string_view condition, std::string_view statement);

} // namespace dramaturg
