#pragma once

#include "core/formats/scott_adams/numbering.h"
#include "core/world/diagnostic.h"

namespace dramaturg::scott {

struct Export {
    /// Without whatever is among the misfits.
    Game game;
    /// Of the world that was given, which must outlast it.
    std::shared_ptr<const Numbering> numbering;
    /// For each verb that has lines of its own: those lines.
    std::map<VerbId, std::vector<Action>> lines;
    /// What the format cannot hold. Each message names its definition.
    std::vector<Diagnostic> misfits;
    /// The place among those of each verb's.
    std::map<VerbId, std::size_t> refused;
};

/// A game made from a world's own definitions. The error says why there can be none at all.
tl::expected<Export, std::string> export_game(const World& world);

} // namespace dramaturg::scott
