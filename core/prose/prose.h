#pragma once

#include "core/state/state.h"
#include "core/state/viewer.h"

namespace dramaturg {

/// A stretch of an event's text. If it is the name of a thing, `thing` is that thing.
struct Phrase {
    std::string text;
    ThingId thing;
};

/// A lie is marked as one for a viewer who knows that it is.
std::vector<Phrase> event_phrases(const Viewer& viewer, Page page);
/// For the author.
std::vector<Phrase> event_phrases(const World& world, const Historybook& history, Page page);
std::string event_text(const World& world, const Historybook& history, Page page);

/// " (fizzled)", or nothing for an event that was done.
std::string outcome_remark(const World& world, const Event& event);
/// An event for wherever nothing else shows its outcome.
std::string event_with_outcome(const Viewer& viewer, Page page);

/// With no such mark.
std::string event_text_as_told(const World& world, const Historybook& history, Page page);

/// "minute 12", "before the story".
std::string when_it_was(Minute minute);

/// As the player reads them, addressed as "you" if the story is played, and with lies unmarked.
std::vector<Phrase> event_phrases_for_player(const World& world, const Historybook& history, Page page);
std::string event_text_for_player(const World& world, const Historybook& history, Page page);

/// Whether its verb has one for it. That of an event that failed would be untrue.
bool has_retold_form(const World& world, const Historybook& history, Page page);
/// With no capital and no full stop.
std::string retold_for_player(const World& world, const Historybook& history, Page page);

/// A failure's cause, with its minute and what its names stood for.
std::string describe_failure(const World& world, const Failure& failure);

} // namespace dramaturg
