#pragma once

#include "core/engine/story.h"
#include "core/world/file/json_reader.h"

// A game as it stands, to go on from in this or a later version of its world. docs/saved-games.md has the format.
namespace dramaturg {

inline constexpr std::string_view saved_game_format = "dramaturg-saved-game";
inline constexpr int saved_game_version = 1;
inline constexpr std::uint64_t max_saved_game_bytes = std::uint64_t{2} << 30U;

/// How far each of a game's readers has read.
using Bookmarks = std::map<std::string, Historybook::Mark>;

/// Without bookmarks it keeps those of the story's outset.
std::string write_saved_game(const Story& story, const Bookmarks& bookmarks = {});

/// All of a saved game that can be read without its world.
struct SavedGame {
    /// Those of its world; either may be empty.
    std::string identity;
    std::string title;
    /// The id of the translation in which it was told, if any.
    std::string language;
    /// The first ids of its first few things.
    std::vector<std::string> sample;
    std::uint64_t seed = 1;
    Limits limits;
    Minute minutes = 0;
    /// All that was done since minute 0, by first ids.
    Direction direction;
    /// How many of the choices and calls came before the minute in which a question waits; without one, all.
    std::uint32_t earlier_choices = 0;
    std::uint32_t earlier_calls = 0;
    Bookmarks bookmarks;
    std::string file;
    std::size_t state_at = 0;

    [[nodiscard]] Outset outset(bool is_from_pause) const;
};

Read<SavedGame> read_saved_game(std::string file);

/// Puts the heading, with its length and checksum, before the body of a saved game.
std::string seal_saved_game(std::string_view body);

/// By its identity, if both have one, and otherwise by the title and how many things they have in common.
bool is_of_another_world(const SavedGame& saved, const World& world);

/// Who answers the protagonist's questions from here on. One whom a game drives is asked none, and stays so for
/// `by_nobody`.
enum class Played : std::uint8_t { as_before, by_player, by_nobody };

/// The story as it stood, with its question if one was waiting. One that was saved in another language is played again
/// and so told anew, unless it is very long or the world has been edited so that it would go otherwise.
Read<Story> resume(const SavedGame& saved, const std::shared_ptr<const World>& world, const Limits& limits,
                   Played played = Played::as_before);

/// Playing a longer game again would keep its player waiting.
bool is_quick_to_replay(const SavedGame& saved, const Story& resumed);

/// What tells the same story from minute 0, so that all of it can be explained. Nothing if the world no longer does.
/// `resumed` is the game as `resume` gave it. A game that acted for the protagonist does so only until it was saved.
std::optional<Direction> direction_from_start(const SavedGame& saved, const Story& resumed,
                                              const std::function<bool()>& cancelled = nullptr);

} // namespace dramaturg
