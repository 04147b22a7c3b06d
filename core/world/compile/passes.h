#pragma once

#include "core/world/compile/draft.h"

// The passes of `compile`, in the order in which they run.
namespace dramaturg {

/// Gives every definition its id and type, so that the later passes can refer to any of them.
void declare_names(Draft& draft);
/// The world's own words for the narrator's and the player's.
void compile_stock_phrases(Draft& draft);
/// Fills in what is true before the story starts.
void set_starting_state(Draft& draft);
/// Puts the names, the stock phrases and the starting texts into the language in which the world is told.
void translate_names(Draft& draft);
/// Gives scripts the names in each pattern. Its conditions, and its problems, wait for `compile_patterns`.
void declare_patterns(Draft& draft);
void compile_rules(Draft& draft);
void compile_phrases(Draft& draft);
void compile_verbs(Draft& draft);
void compile_routes(Draft& draft);
/// The parser, the vocabulary, synonyms and each verb's commands.
void compile_commands(Draft& draft);
void translate_commands(Draft& draft);
void compile_schemes(Draft& draft);
/// The trees of verbs, and what is derived from them.
void compile_behaviours(Draft& draft);
void compile_backstory(Draft& draft);
void compile_patterns(Draft& draft);
/// Goals too.
void compile_storyboards(Draft& draft);
/// The director's moves too.
void compile_aims(Draft& draft);
/// Refuses a translation to a world whose plot could hang on how an event is worded.
void guard_plot_from_language(Draft& draft);
/// Takes a saved game's things out of the story, and points scripts to its pages of the backstory.
void make_room_for_past(Draft& draft);
/// Finds the uses in the scripts that could not be compiled, so that a rename reaches those too.
void guess_uses_in_broken_scripts(Draft& draft);

} // namespace dramaturg
