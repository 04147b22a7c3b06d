#pragma once

#include "core/play/branches.h"
#include "core/world/file/json_reader.h"

#include <QString>

namespace dramaturg {

/// What is about to be written in a file's place.
struct Replacement {
    /// All of it, if that is at hand. Writing what is there already loses nothing.
    std::string_view text = {};
    /// Whether it is a Scott Adams game, which cannot be told from an earlier export of one.
    bool isGame = false;

    /// For a scenario: its world, the story that it tells and all the ways that were tried.
    const Json* world = nullptr;
    Branch story = {};
    std::vector<Branch> branches = {};
    /// Whether the player has gone back, and so means to leave choices behind in a branch.
    bool hasGoneBack = false;
};

/// The work that replacing a file would lose, as in "This is …": a world, a translation, or a game with choices. It is
/// empty for an earlier export and for anything else.
QString lossIn(const QString& path, const Replacement& replacement = {});

} // namespace dramaturg
