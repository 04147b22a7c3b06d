#pragma once

#include "core/state/historybook.h"
#include "core/world/world.h"

#include <QString>

/// Picks out events by typed words. Each word must be found in the event's verb, a tag, its stage or its cast, or be
/// its outcome, or “astray”.
class EventFilter {
public:
    EventFilter() = default;
    EventFilter(const dramaturg::World& world, const QString& words);

    [[nodiscard]] bool admits(const dramaturg::World& world, const dramaturg::Historybook& history,
                              dramaturg::Page page) const;
    [[nodiscard]] bool admits(dramaturg::VerbId verb, std::span<const dramaturg::Value> cast,
                              dramaturg::ThingId stage = {}) const;
    [[nodiscard]] bool isEmpty() const { return terms_.empty(); }

private:
    /// Where one word is found, by id.
    struct Term {
        std::vector<bool> verbs;
        std::vector<bool> things;
        std::vector<bool> outcomes;
        bool isAstray = false;
    };

    static bool fits(const Term& term, dramaturg::VerbId verb, std::span<const dramaturg::Value> cast,
                     dramaturg::ThingId stage);

    std::vector<Term> terms_;
};
