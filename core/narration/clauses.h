#pragma once

#include "core/narration/tokens.h"

// Turning an author's sentence round. Each of these leaves alone a sentence that it is not sure of, and says so.
namespace dramaturg::narration {

/// The verbs of which one token is the subject: "takes the hat, bows and leaves".
struct Predicate {
    Few<std::size_t, 4> verbs;
    /// False if some word could be one more of them, or a noun.
    bool is_sure = true;
};

/// It has no verbs unless one follows the token.
Predicate predicate_of(const Tokens& tokens, std::size_t subject);

/// Makes the verbs agree with "you" or "they".
void make_plural(Tokens& tokens, const Predicate& predicate);

/// "Ann steals", "Ann has stolen" or "Ann is a thief", and "Ann stole".
enum class Tense : std::uint8_t { action, state, past };

/// That of the first sentence. It must open with a name.
std::optional<Tense> tense_of(const Tokens& tokens);

/// The first sentence, in the past and without its stop. It must open with a name.
std::optional<Tokens> as_past_clause(Tokens tokens);

/// The first sentence, with `trying` before its verbs, and without its stop. It must open with a name.
std::optional<Tokens> as_attempt(Tokens tokens, Tokens trying);

/// "Ann comes in." and "Ann waves." become "Ann comes in and waves."
bool join_predicates(Tokens& first, const Tokens& second, Tokens joint);

/// A few words, with no comma.
bool is_short_sentence(const Tokens& tokens);
/// Puts words before the stop of a text that is one sentence.
void add_at_end(Tokens& tokens, Tokens words);

/// Whether words can be put before it, in the same sentence.
bool can_be_led_in(const Tokens& tokens);
/// "Ann has never liked soup", which is true in no one place.
bool is_timeless(const Tokens& tokens);
void lead_in(Tokens& tokens, Tokens lead);

/// "Ann, alone in the hall, waits" becomes "Alone in the hall, Ann waits".
bool move_aside_forward(Tokens& tokens, std::size_t subject);

} // namespace dramaturg::narration
