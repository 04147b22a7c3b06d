#pragma once

#include "core/eval/evaluation.h"

namespace dramaturg {

/// Deals the wordings of events, and fills in their templates.
class TextWriter {
public:
    /// `player` is the actor, if any, for whom each text is also worded as its reader.
    TextWriter(const ScriptContext& context, ThingId player) : eval_(context), player_(player) {}

    [[nodiscard]] ThingId player() const { return player_; }
    /// Keeps with the newest event, whose scope this is, the words from which `kept_text` puts it together.
    void keep_text(Historybook& history, Decks& decks, const Scope& scope) {
        if (player_ || !eval_.world.verbs[scope.verb].has_fixed_text) {
            keep_words(history, decks, scope);
        }
    }
    /// Adds the lines of its dialogue.
    void keep_dialogue(Historybook& history, Decks& decks, const Scope& scope);
    /// An event that has not happened, as the player would read it in the first wording that fits. It is empty if a
    /// part fails, as one does that asks about the event itself.
    std::string foretell(const Scope& scope);

private:
    /// A template, with the alternative that was dealt in place of each set.
    struct Chosen {
        ScriptId script;
        Few<const Node*> parts = {};
    };

    void keep_words(Historybook& history, Decks& decks, const Scope& scope);
    bool holds(ScriptId when, const Scope& scope);
    std::size_t deal(const Wordings& wordings, const Scope& scope);
    /// These tell whether any part failed. `chosen` gets the parts only if there is a player.
    bool keep_wording(Historybook& history, const Wordings& wordings, const Scope& scope, Chosen& chosen);
    bool keep_parts(Historybook& history, const Node& prose, const Scope& scope, Chosen& chosen);
    /// Tells whether the part's bytecode gave its value.
    bool keep_plain_part(Historybook& history, ScriptId script, const Node& part, const Scope& scope);
    void choose_parts(const Node& prose, Chosen& chosen);
    /// The value of each part but plain words, with the player as the reader.
    std::vector<Value> values_for_player(const Chosen& chosen, const Scope& scope);

    Evaluation eval_;
    ThingId player_;
};

} // namespace dramaturg
