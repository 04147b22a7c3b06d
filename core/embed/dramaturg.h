#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// All that a game needs to play a storyworld. Texts are UTF-8.
namespace dramaturg::game {

/// A world that cannot be played, or a name that it lacks. The message gives the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// It never changes, so any number of stories and threads can share it.
class World {
public:
    /// Reads a world file. Throws `Error`.
    explicit World(std::istream& json);

    [[nodiscard]] std::string title() const;
    /// The ids of its patterns.
    [[nodiscard]] std::vector<std::string> patterns() const;

private:
    friend class Story;
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

/// Things, verbs and words are given by their ids.
struct Event {
    /// From 1.
    std::uint32_t page = 0;
    int minute = 0;
    std::string verb;
    std::string subject;
    std::string stage;
    /// An event is given by its page, and anything else without an id as a sentence would show it.
    std::map<std::string, std::string> sockets;
    /// "done", or how it failed.
    std::string outcome;
    /// Whether somebody only claimed that it happened.
    bool is_lie = false;
    /// The pages of its direct causes.
    std::vector<std::uint32_t> causes;
    std::vector<std::string> witnesses;
    /// As the author reads it.
    std::string text;
};

struct Question {
    struct Choice {
        std::string label;
        std::string detail;
        /// What the player would read, if that can be said yet.
        std::string sentence;
    };

    std::string prompt;
    std::vector<Choice> choices;
    /// Whether `Story::type` can answer it.
    bool takes_command = false;
};

/// The pages of a match's events, in order.
using Match = std::vector<std::uint32_t>;

/// One run of a world, for one thread at a time. The same world, seed and answers always give the same story.
class Story {
public:
    enum class Mode : std::uint8_t { watched, played };

    /// In a story that is played the protagonist is asked what to do. Throws `Error` if there is none, or if the seed
    /// is 2⁵³ or more.
    Story(const World& world, std::uint64_t seed, Mode mode = Mode::watched);
    Story(Story&& other) noexcept;
    Story& operator=(Story&& other) noexcept;
    ~Story();

    /// Plays a minute, or as much of it as comes before a question. False if the story is over, or a question waits.
    bool step();
    /// How many have been begun.
    [[nodiscard]] int minutes() const;
    /// Once the story has ended: its ending's name, which may be empty.
    [[nodiscard]] std::optional<std::string> ending() const;
    /// If a limit has stopped the story: why.
    [[nodiscard]] std::optional<std::string> trouble() const;

    [[nodiscard]] std::optional<Question> question() const;
    /// Takes one of the question's choices, counting from 0, and finishes the minute. Another question may follow at
    /// once, such as for a further word. Throws `Error` if there is no such choice.
    void choose(std::size_t choice);
    /// Answers with a command, such as "get lamp". Throws `Error` if none is wanted, or if it is empty or has more
    /// than 500 letters.
    void type(const std::string& command);
    /// What the protagonist has come to know since the last call, as they read it. In a story that is watched: all that
    /// has happened or been said.
    std::vector<std::string> news();

    [[nodiscard]] std::uint32_t pages() const;
    /// Throws `Error` if there is no such page.
    [[nodiscard]] Event event(std::uint32_t page) const;
    /// Finds a pattern's matches so far, which takes as long as playing the story again. Throws `Error` if there is no
    /// such pattern, or if the search reaches a limit.
    [[nodiscard]] std::vector<Match> sift(const std::string& pattern) const;

    /// Writes the story as a scenario, which the editor opens. False if the stream fails.
    bool save(std::ostream& scenario) const;

private:
    struct Run;
    std::unique_ptr<Run> run_;
};

} // namespace dramaturg::game
