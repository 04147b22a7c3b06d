#pragma once

#include "core/eval/evaluation.h"

namespace dramaturg {

/// Fills in the templates of events.
class TextWriter {
public:
    /// `player` is the actor, if any, for whom each text is also worded as its reader.
    TextWriter(const ScriptContext& context, ThingId player) : eval_(context), player_(player) {}

    [[nodiscard]] ThingId player() const { return player_; }
    /// Keeps with the newest event, whose scope this is, the values that its text shows.
    void keep_text(Historybook& history, const Scope& scope);
    /// The value of each part of a template but its plain words, with the player as the reader.
    std::vector<Value> parts_for_player(ScriptId text, const Scope& scope);

private:
    Evaluation eval_;
    ThingId player_;
};

} // namespace dramaturg
