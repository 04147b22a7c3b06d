#pragma once

#include "core/state/state.h"

#include <functional>
#include <memory>

namespace dramaturg::narration {

/// A place where a passage names a thing, or has a pronoun for it.
struct Mention {
    ThingId thing;
    bool is_pronoun = false;
    /// In bytes of the passage's text.
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

/// A sentence or a few, which tell one thing.
struct ToldPassage {
    /// Both count from 1, through the whole story.
    std::uint32_t scene = 0;
    std::uint32_t paragraph = 0;
    /// Empty if it happens nowhere.
    ThingId stage;
    std::string text;
    /// The events that it tells; none for the narrator's own words, or for a line that belongs to no event.
    std::vector<Page> pages;
    std::vector<Mention> mentions;
    /// For the echo of a typed command: the number, from 1, of that choice.
    std::uint32_t choice = 0;
    /// The ids of the author's lines that it is made of, in order.
    std::vector<std::string> lines = {};
    /// For a line of dialogue.
    ThingId speaker = {};
};

struct Viewpoint {
    /// Without one it is the author's.
    ThingId actor;
    /// Whether the actor is "you".
    bool is_addressed = false;
};

/// Turns a history into prose. It changes nothing in it, and tells only what it holds.
///
/// A story can be told as it grows. What has been told is never reworded, so threads are untangled only within each
/// stretch, and the same story reads best when it is told in one.
class Narrator {
public:
    /// The world must outlive it. With `is_wanted`, no other event is told.
    Narrator(const World& world, Viewpoint viewpoint, std::function<bool(Page)> is_wanted = nullptr);
    Narrator(const Narrator& other);
    Narrator(Narrator&& other) noexcept;
    Narrator& operator=(const Narrator&) = delete;
    Narrator& operator=(Narrator&& other) noexcept;
    ~Narrator();

    /// Leaves out all that comes before a page. Call it first, if at all.
    void skip_to(Page page);
    void skip_to(const Historybook& history, const Historybook::Mark& end);
    /// Tells what has happened since the last call, up to `end`. With `is_open`, more may follow.
    std::vector<ToldPassage> go_on(const Historybook& history, const Historybook::Mark& end, bool is_open);
    /// An event as the actor of the viewpoint would hear of it.
    ToldPassage retell(const Historybook& history, Page page);
    /// Says that the story has ended, or else that it has been cut short by a limit, or only breaks off.
    ToldPassage close(const Situation& situation, bool was_stopped);

    struct Progress;

private:
    std::unique_ptr<Progress> progress_;
};

} // namespace dramaturg::narration
