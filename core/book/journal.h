#pragma once

#include "core/state/viewer.h"

namespace dramaturg::book {

/// What an actor has from one source.
struct JournalSection {
    enum class Source : std::uint8_t { start, told, read, learned, made_up, seen, done };

    Source source = Source::start;
    /// The teller, or what was read. It is empty if the actor did not see which.
    ThingId from = {};
    /// Each once, the oldest first.
    std::vector<std::string> entries = {};
};

/// So many of the newest are kept in each section.
inline constexpr std::size_t most_journal_entries = 100;

/// What the viewer has in mind, but for journeys and pastimes. A lie stands there like anything else.
std::vector<JournalSection> journal_of(const Viewer& viewer);

/// An event's text for the player, with its dialogue.
std::string as_witnessed(const World& world, const Historybook& history, Page page);
/// The same in brief, as the viewer would recall it. Only a witness has its dialogue.
std::string recalled(const Viewer& viewer, Page page);

/// Who told the viewer of an event, or what they read it in.
ThingId source_of(const Viewer& viewer, const Hearing& hearing);

} // namespace dramaturg::book
