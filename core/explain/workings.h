#pragma once

#include "core/engine/observer.h"
#include "core/engine/view.h"

namespace dramaturg {

/// One part of an expression, with its value. Its own parts follow it, one level deeper.
struct Working {
    int depth = 0;
    /// "Tobin’s temper" for a fact, and otherwise the script's own words.
    std::string label;
    std::string value;
    bool is_fact = false;
    /// For a fact: the last event that changed it, or 0.
    Page changed_by = 0;
    /// For a term of the whole expression's sum, which is one of its reasons: what it adds.
    std::optional<double> adds = std::nullopt;
};

/// Opens an expression that the engine is about to work out, down to each fact that it reads. It draws the luck that
/// the engine will. A plain number has no workings.
std::vector<Working> open_expression(const StoryView& view, ScriptId script, const Scope& scope);

/// "−0.30 for Bo’s nerve; +0.50 for a start". It is empty unless the expression is a sum.
std::string list_reasons(const World& world, std::span<const Working> workings);
/// "+0.30".
std::string signed_figure(const World& world, double number);

} // namespace dramaturg
