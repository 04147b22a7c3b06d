#pragma once

#include "core/embed/values.h"
#include "core/narration/narrator.h"
#include "core/prose/reading.h"
#include "core/scenario/saved_game.h"

namespace dramaturg::embed {

/// Gives each reader of a story what they have not yet read. An empty viewer is the author.
class News {
public:
    /// The story must outlive it.
    News(const Story& story, Bookmarks read);

    Json passages(ThingId viewer);
    Json lines();
    /// For a story that is about to be told in other words.
    void forget_wording() {
        narrators_.clear();
        log_.reset();
    }
    [[nodiscard]] const Bookmarks& bookmarks() const { return read_; }

private:
    const Story& story_;
    Bookmarks read_;
    std::map<ThingId, narration::Narrator> narrators_;
    std::optional<Bookmark> log_;
};

/// Null if the viewer does not know of it.
Json event_for_game(const Story& story, Page page, ThingId viewer);

} // namespace dramaturg::embed
