#pragma once

#include "core/saving/misfit.h"
#include "core/state/state.h"
#include "core/world/file/json_reader.h"

// The state and the history in a saved game, which docs/saved-games.md describes.
namespace dramaturg {

struct SavedStop {
    std::string limit;
    std::string message;
    Pointer pointer;
    /// A hash of the world and the limits under which it came about.
    std::uint64_t conditions = 0;
};

/// `points` has how things stand or, at a question, how they stood at the start of its minute and then how they stand.
std::string write_state(const World& world, const Historybook& history, const std::vector<Checkpoint>& points,
                        const std::optional<SavedStop>& stop = std::nullopt);

/// The history from a mark on, and how things then stand. It is for comparing, and cannot be read.
std::string write_stretch(const World& world, const Historybook& history, const Historybook::Mark& from,
                          const Checkpoint& to);

/// The same for the events and the facts alone, without any of their words.
std::string write_plot(const World& world, const State& state);

struct Restoring {
    std::shared_ptr<const World> world;
    std::uint64_t memory_mb = 0;
    /// Whether a game saved at a question is wanted as it stood there, and not at the start of that minute.
    bool is_from_pause = false;
    std::size_t cues = 0;
    /// Gives the world that the story will run in, which may be a copy with more scripts. That must outlive the result.
    std::function<std::shared_ptr<const World>(const std::shared_ptr<const World>&)> with_scripts;
};

struct Restored {
    /// The one given, or a copy with room for what it has lost or changed since.
    std::shared_ptr<const World> world;
    Historybook history;
    Checkpoint start;
    std::vector<Misfit> misfits;
    /// If a question came after `start`: `write_stretch` from there to it. Empty if the world could not tell that
    /// again.
    std::optional<std::string> pause = std::nullopt;
    std::optional<SavedStop> stop = std::nullopt;
};

Read<Restored> read_state(std::string_view bytes, const Restoring& restoring);

} // namespace dramaturg
