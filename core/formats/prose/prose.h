#pragma once

#include "core/state/state.h"

namespace dramaturg {

/// A stretch of an event's text. If it is the name of a thing, `thing` is that thing.
struct Phrase {
    std::string text;
    ThingId thing;
};

std::vector<Phrase> event_phrases(const World& world, const Historybook& history, Page page);
std::string event_text(const World& world, const Historybook& history, Page page);

/// The same as the player reads them, addressed as "you". In a story that nobody plays they are no different.
std::vector<Phrase> event_phrases_for_player(const World& world, const Historybook& history, Page page);
std::string event_text_for_player(const World& world, const Historybook& history, Page page);

/// A failure's cause, with its minute and what its names stood for.
std::string describe_failure(const World& world, const Failure& failure);

} // namespace dramaturg
