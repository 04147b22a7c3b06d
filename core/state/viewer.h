#pragma once

#include "core/state/historybook.h"
#include "core/world/world.h"

#include <functional>

namespace dramaturg {

/// What somebody may be shown of a story. Whatever shows a story as an actor has it asks here: the prose, the menus,
/// the surroundings and sifting.
class Viewer {
public:
    /// Without an actor it is the author, from whom nothing is kept.
    Viewer(const World& world, const Historybook& history, ThingId actor = {})
        : world_(world), history_(history), actor_(actor) {}

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Historybook& history() const { return history_; }
    [[nodiscard]] ThingId actor() const { return actor_; }

    /// Whether the events and plans of a verb are kept from them, even their own.
    [[nodiscard]] bool is_hidden(VerbId verb) const { return actor_ && world_.verbs[verb].audience.hidden; }
    [[nodiscard]] bool is_hidden(Page page) const { return is_hidden(history_[page].verb); }
    /// Whether they notice an actor on their stage, who spies on `quarry` or on nobody.
    [[nodiscard]] bool notices(ThingId other, ThingId quarry) const { return !actor_ || other == actor_ || !quarry; }
    /// The witnesses of an event whom they saw there.
    [[nodiscard]] Things fellow_witnesses(Page page) const;
    /// Whether they read of an event as it happens.
    [[nodiscard]] bool sees(Page page) const {
        return !actor_ || (!is_hidden(page) && history_.witnessed(actor_, page));
    }
    /// Whether they read of one through a hearing.
    [[nodiscard]] bool hears(const Hearing& hearing) const {
        return hearing.actor == actor_ && hearing.is_news() && !is_hidden(hearing.page);
    }
    /// Whether they have seen an event, or hear of it through `telling`.
    [[nodiscard]] bool follows_telling(Page told, Page telling) const;
    /// Who made an event up, if they know that somebody did.
    [[nodiscard]] ThingId known_liar(Page page) const;
    /// For each page, whether they have it in mind at the end of the history. It outlasts this viewer.
    [[nodiscard]] std::function<bool(Page)> known_pages() const;
    /// The same for all that they have ever known, forgotten or not.
    [[nodiscard]] std::function<bool(Page)> pages_ever_known() const;

private:
    const World& world_;
    const Historybook& history_;
    ThingId actor_;
};

/// Whether an event only passes the time: it comes of a cosmetic lexicon.
bool is_pastime(const World& world, const Historybook& history, const Event& event);

} // namespace dramaturg
