#pragma once

#include "core/eval/evaluation.h"
#include "core/eval/requests.h"

namespace dramaturg {

class TextWriter;

/// Told of each `if` among statements just after it has been tested.
using OnTest = std::function<void(const Node& condition, const Scope&)>;

/// Statements while they run, with the parts of the state that they may change.
struct Execution : Evaluation {
    Execution(const ScriptContext& context, State& changed, TextWriter& writer)
        : Evaluation(context), facts(changed.facts), history(changed.history), plans(changed.plans),
          decks(changed.decks), texts(writer) {
        execution = this;
    }

    Facts& facts;
    /// For lies, which have their pages and ids at once.
    Historybook& history;
    Planlist& plans;
    Decks& decks;
    TextWriter& texts;

    /// The event to which the writes belong.
    Page owner = 0;
    /// The Historybook as it was before each lie.
    std::vector<Historybook::Mark> before_lies;
    const OnTest* on_test = nullptr;
};

// statements.cpp
void execute(Execution& eval, const Node& node, Requests& requests);
QueueRequest eval_queue(Execution& eval, const Node& node);

// wording.cpp
/// Its draws are kept apart from the story's, and are the same for the author and for the player.
Line eval_say(Execution& eval, const Node& node);

// giving.cpp
void give(Execution& eval, const Node& node);
void remove(Execution& eval, const Node& node);

// teaching.cpp
void teach(Execution& eval, const Node& node, Requests& requests);
/// A lie has its page at once, so that the rest of the script can read it. It is indexed when the script is over.
Value eval_claim(Execution& eval, const Node& node);
/// Takes back the lies that the statements have made up since the history had so many pages.
void retract(Execution& eval, Page pages);

} // namespace dramaturg
