#pragma once

#include "core/explain/stepper.h"

/// The events of a run sorted into the timeline's lanes, so that painting costs what is shown, not what has happened.
class Lanes {
public:
    struct Entry {
        dramaturg::Page page = 0;
        /// By actor: how many of the lane's events began in the same minute before it. By stage: its row in the lane.
        std::uint8_t slot = 0;
    };
    struct Lane {
        dramaturg::ThingId thing;
        std::vector<Entry> entries;
        /// By stage: the minute at which each row is free again.
        std::vector<dramaturg::Minute> rows;
        dramaturg::Minute longest = 1;
    };

    Lanes() = default;
    Lanes(const dramaturg::World& world, bool byStage);

    /// Takes in the history up to `last`.
    void extend(const dramaturg::World& world, const dramaturg::Historybook& history, dramaturg::Page last);

    [[nodiscard]] bool isByStage() const { return byStage_; }
    /// Fate's lane, or nowhere's, is left out until something happens in it.
    [[nodiscard]] std::span<const Lane> shown() const {
        return std::span(lanes_).subspan(lanes_.empty() || !lanes_[0].entries.empty() ? 0 : 1);
    }

    /// How long an event's block is. One that takes no time still needs room to be seen.
    static double length(const dramaturg::Verb& verb) {
        return verb.instant || verb.duration == 0 ? 0.25 : verb.duration;
    }
    static double length(const dramaturg::World& world, const dramaturg::Event& event) {
        return event.was_performed() ? length(world.verbs[event.verb]) : 1;
    }
    /// Whose lane an event is in. A lie is in the liar's.
    [[nodiscard]] dramaturg::ThingId thingOf(const dramaturg::Historybook& history, dramaturg::Page page) const;
    /// Visits a lane's entries that reach into a span of minutes. Where they crowd, it visits only a few in each
    /// `grain` minutes.
    static void visit(const Lane& lane, const dramaturg::Historybook& history, double from, double to, double grain,
                      const std::function<void(const Entry&)>& visitor);

private:
    std::vector<Lane> lanes_;
    bool byStage_ = false;
    dramaturg::Page pages_ = 0;
};
