#pragma once

#include "core/embed/choosing.h"
#include "core/embed/news.h"
#include "core/embed/watching.h"

namespace dramaturg::embed {

/// A story, with all that a game has asked to be kept beside it. A call that cannot be answered throws `Refused`.
class Game {
public:
    /// `limits` is null, or an object of those that are to be otherwise.
    static std::unique_ptr<Game> begin(const std::shared_ptr<const World>& world, std::uint64_t seed, std::int32_t mode,
                                       const Json& limits);
    static std::unique_ptr<Game> load(const std::shared_ptr<const World>& world, std::string file, const Json& limits);

    Game(Story played, Bookmarks read) : story(std::move(played)), news(story, std::move(read)) {}
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() = default;

    Story story;
    Choosing choosing;
    News news;
    FactHandles facts{story};
    PatternWatch patterns{story};

    /// One of `DRAMATURG_RUNNING` and the rest.
    [[nodiscard]] std::int32_t state() const;
    [[nodiscard]] Json status() const;
    [[nodiscard]] Json misfits() const;
    [[nodiscard]] std::string scenario() const;

    /// Its handles, its watches and how far each reader has read stay as they are.
    void set_language(const std::string& translation);
    void choose(std::string_view id);
    void type(const std::string& command);
    /// Call it after whatever may have moved the story on.
    void take_note();

private:
    void answer(Decision decision);
};

} // namespace dramaturg::embed
