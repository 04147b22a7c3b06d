#pragma once

#include "core/state/hearing_index.h"
#include "core/state/historybook.h"
#include "core/world/world.h"

namespace dramaturg {

/// An index over a Historybook's hearings: how an actor came to know of an event, and how much it is on their mind.
/// Neither takes longer for an event that is often retold.
class Recall {
public:
    explicit Recall(const World& world) : world_(&world) {}

    /// Takes in the next hearing, whose number, from 1, is given.
    void take_in(const Historybook& book, const Hearing& hearing, std::uint32_t number);
    /// Lets go of the last.
    void take_back(const Historybook& book, const Hearing& hearing, std::uint32_t number);

    /// The event through which an actor came to know of another: itself if they witnessed it, and 0 if it came through
    /// none. Nothing if they do not know of it.
    [[nodiscard]] std::optional<Page> source(const Historybook& book, ThingId actor, Page page) const;
    /// Its verb's importance for learning of it and for each retelling since, each faded by its age. It is 0 if they do
    /// not know of it.
    [[nodiscard]] double salience(const Historybook& book, ThingId actor, Page page, Minute now) const;

private:
    /// One of an actor's hearings of an event.
    struct Link {
        std::uint32_t hearing = 0;
        /// The number, from 1, of the link before it; 0 if there is none.
        std::uint32_t earlier = 0;
        /// The latest hearing, up to this one, that was no reminder; 0 if there is none.
        std::uint32_t origin = 0;
        /// What the reminders since then come to, if nothing fades.
        double reminders = 0;
    };
    /// Where `lapsed_` has one witness of an event.
    struct Seat {
        ThingId row;
        std::uint32_t bit = 0;
    };

    /// Empty if they have had no hearing of it.
    [[nodiscard]] Link latest(const Historybook& book, ThingId actor, Page page) const;
    static std::optional<Seat> seat_of(const Historybook& book, ThingId actor, Page page);
    /// For somebody with no hearing of it but reminders.
    [[nodiscard]] bool still_recalls(const Historybook& book, ThingId actor, Page page) const;
    [[nodiscard]] double share_after(std::int64_t minutes) const;

    const World* world_;
    /// The number of the latest link. Links are kept only where salience is, since nobody can otherwise hear of an
    /// event twice; there it is that of the hearing.
    HearingIndex heard_;
    ChunkedLog<Link> links_;
    /// For each 32 witnesses of an event: those who forgot it without ever hearing of it. Most hearings are such in a
    /// world that forgets, and they have no link.
    HearingIndex lapsed_;
    /// An age and its share, since memories are mostly gone through by age.
    mutable std::pair<std::int64_t, double> last_share_{0, 1};
};

/// The share of a memory's salience that is left after some minutes. Every platform gives the same.
double share_remembered(const World& world, std::int64_t minutes);

} // namespace dramaturg
