#pragma once

#include "core/state/historybook.h"
#include "core/world/world.h"

namespace dramaturg {

/// One piece of a story as it is read.
struct Passage {
    enum class Kind : std::uint8_t { event, line, hearsay };

    Kind kind = Kind::event;
    /// The newest page when it is read.
    Page at = 0;
    /// A page, or for a line its place among the Historybook's lines.
    std::uint32_t what = 0;

    friend auto operator<=>(const Passage&, const Passage&) = default;
};

/// The story from page `first` to `end`, in the order in which a reader comes to know it. An empty `reader` is the
/// author, who reads everything. An actor reads what they witness or hear of, unless it is hidden, and the lines that
/// belong to no event. A protagonist who reads no events reads every line instead.
std::vector<Passage> read_story(const World& world, const Historybook& history, ThingId reader, Page first,
                                const Historybook::Mark& end);

/// Gives each passage once, as a story grows.
class Bookmark {
public:
    Bookmark() = default;
    explicit Bookmark(Page first) : page_(first) {}
    /// For a reader who has read up to `end`.
    Bookmark(const World& world, const Historybook& history, ThingId reader, const Historybook::Mark& end)
        : page_(history.deed_at(end.pages)), given_(read_story(world, history, reader, page_, end)) {}

    std::vector<Passage> read_on(const World& world, const Historybook& history, ThingId reader) {
        return read_on(world, history, reader, history.mark());
    }
    std::vector<Passage> read_on(const World& world, const Historybook& history, ThingId reader,
                                 const Historybook::Mark& end);

private:
    /// What comes after the newest deed can still be added to, and not only at its end.
    Page page_ = 0;
    std::vector<Passage> given_;
};

/// What the player reads before an event that they do not see happen: "You hear of this: ".
std::string lead_in(const World& world, const Historybook& history, const Passage& passage);

/// A passage as the player reads it.
std::string passage_for_player(const World& world, const Historybook& history, const Passage& passage);

} // namespace dramaturg
