#pragma once

#include "core/engine/direction.h"
#include "core/state/historybook.h"

// What the player is shown.

namespace dramaturg {

struct MenuEntry {
    std::string label;
    /// Its other words or, for a word, what it would be.
    std::string detail;
    /// Places among the question's offers. With more than one, picking it leads to another menu.
    std::vector<std::size_t> offers;
    /// If it is one offer: what the player would read.
    std::string sentence = {};
    /// For a word: how the verb's text puts it, if that is not the label.
    std::string wording = {};
};

/// With `among` empty: one entry for each option, verb or way. Otherwise: one for each word of the first socket in
/// which those offers differ.
std::vector<MenuEntry> menu_of(const World& world, const Historybook& history, const Question& question,
                               std::span<const std::size_t> among = {});

/// "What do you do?"
std::string prompt_of(const World& world, const Question& question);

/// "Insult Tobin, a cheat". It makes do with ids that the world no longer has.
std::string describe_decision(const World& world, const Decision& choice, const Historybook& history = {});

} // namespace dramaturg
