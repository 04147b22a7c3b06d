#pragma once

#include "core/embed/values.h"
#include "core/engine/story.h"
#include "core/sift/sifter.h"

// What a game keeps an eye on. The story must outlive each of these.
namespace dramaturg::embed {

/// The facts that a game has asked for, each under a number from 1.
class FactHandles {
public:
    explicit FactHandles(const Story& story) : story_(story) {}

    /// Without `to` it is a trait, and without either one of the world's.
    std::uint32_t find(std::string_view name, std::optional<std::string_view> of, std::optional<std::string_view> to);
    [[nodiscard]] const FactId& operator[](std::uint32_t handle) const;
    /// As a script would: a prop that is carried is where its owner is.
    [[nodiscard]] Value read(std::uint32_t handle) const;

    void watch(std::uint32_t handle, bool is_watched);
    void note_changes();
    Json take_changes() { return std::exchange(changes_, Json::array()); }

private:
    const Story& story_;
    std::vector<FactId> facts_;
    std::map<FactId, std::uint32_t> handles_;
    /// With the value last seen.
    std::map<std::uint32_t, Value> watched_;
    Json changes_ = Json::array();
};

/// Sifts a story as it grows.
class PatternWatch {
public:
    explicit PatternWatch(const Story& story) : story_(story) {}

    void watch(PatternId pattern);
    /// For a story that has been loaded anew, just as it stood.
    void begin_again();
    void note_matches();
    Json take_matches();

private:
    struct Watched {
        std::unique_ptr<Sifter> sifter;
        std::size_t told = 0;
    };

    const Story& story_;
    std::map<PatternId, Watched> watched_;
    Json matches_ = Json::array();
};

/// All of a pattern's matches, for which the story is played again.
Json sift_for_game(const Story& story, PatternId pattern);

} // namespace dramaturg::embed
