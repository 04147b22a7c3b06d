#pragma once

#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "app/files/storyFiles.h"
#include "core/syntax/names.h"
#include "core/world/compile/compile.h"

// Each of these has reported whatever is wrong by the time it returns.

namespace dramaturg::cli {

template <class T> using OrStatus = tl::expected<T, Status>;

template <class T> OrStatus<T> orComplain(const std::string& file, Read<T> read) {
    if (!read) {
        complain(file, read.error().message());
        return tl::unexpected(Status::badCall);
    }
    return std::move(*read);
}

struct OpenWorld {
    std::shared_ptr<const Json> document;
    Compiled compiled;
    WorldPlace place;
};

OpenWorld compileAndReport(const std::shared_ptr<const Json>& document, const WorldPlace& place);
OrStatus<OpenWorld> openWorld(const std::string& file);
Status statusOf(const OrStatus<OpenWorld>& open);

/// The same world with the call's aim, if it has one.
OrStatus<OpenWorld> directed(const Call& call, OrStatus<OpenWorld> open);
/// The same world, told in the call's translation if it has one.
OrStatus<OpenWorld> translated(const Call& call, OpenWorld open);

/// Refuses a call that has any of these flags, which would have no effect `where`: "on a log". A flag that ends in a
/// hyphen stands for all that start so.
Status refuseFlags(const Call& call, std::initializer_list<std::string_view> flags, std::string_view where);

struct LoadedGame {
    SavedGame saved;
    Story story;
};

/// The saved game that the call has to load. What no longer fits the world is reported as warnings.
OrStatus<LoadedGame> loadGame(const Call& call, const Input& input, const OpenWorld& open, Played played);

/// A world that has no errors, and how it is to be played.
struct OpenStory {
    OpenWorld world;
    Scenario scenario;
    /// Whether it comes from a scenario.
    bool isRecorded = false;
    /// Whether it goes on from one of Dramaturg's saved games.
    bool isLoaded = false;

    /// Makes it the story of a saved game.
    void take(const Story& loaded, Direction direction, Minute minutes);
    [[nodiscard]] Story start() const {
        return {world.compiled.world, scenario.seed, scenario.limits, scenario.direction};
    }
};

/// The call's file: a scenario that still replays, or a world with the call's saved game or its seed and minutes.
OrStatus<OpenStory> openStory(const Call& call, const Input& input);
OrStatus<OpenStory> openStory(const Call& call);

/// The place in a table of the definition with an id.
template <class Of>
OrStatus<Id<Of>> findById(const Call& call, const Table<Of>& table, const std::string& id, std::string_view noun) {
    const Id<Of> found = table.find(id);
    if (!found) {
        const auto meant = nearest(id, table | std::views::transform(&Named::id));
        complain(call.file, std::string("There is no ").append(noun) + " called “" + id + "”." +
                                (meant ? " Did you mean “" + *meant + "”?" : ""));
        return tl::unexpected(Status::badCall);
    }
    return found;
}

} // namespace dramaturg::cli
