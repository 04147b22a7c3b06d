#pragma once

#include "core/scenario/scenario.h"

#include <QString>

namespace dramaturg::testing {

/// What came of one game.
struct PlayedGame {
    /// What went wrong; empty if nothing did.
    QString trouble;
    std::optional<std::string> ending;
    std::size_t answers = 0;
    /// The scenario, as it was last saved.
    std::string saved;
};

/// Gets each text that the player is shown, with the story as it then stands.
using OnShown = std::function<void(const Story&, const std::string&)>;

/// Plays the protagonist at random, the way that a person does: it reads the story and the surroundings, goes down
/// through the menus with their previews, types commands and nonsense, goes back, and saves and goes on from what it
/// saved. Each save must replay. It stops at the story's end, or after `minutes` or `mostAnswers`.
PlayedGame playAtRandom(const Json& document, const std::shared_ptr<const World>& world, std::uint64_t seed,
                        Minute minutes, std::size_t mostAnswers, const OnShown& onShown = {});

std::string scenarioText(const Json& document, const Story& story, std::span<const Branch> branches = {});
Scenario scenarioIn(const std::string& text);
/// Plays a scenario in a world, perhaps not its own, and gives the first difference on one line; nothing if none.
QString replayDifference(const std::string& text, const Json& world);

} // namespace dramaturg::testing
