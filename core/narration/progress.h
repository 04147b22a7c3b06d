#pragma once

#include "core/narration/narrator.h"
#include "core/narration/phrases.h"
#include "core/narration/references.h"
#include "core/prose/reading.h"

#include <deque>

namespace dramaturg::narration {

/// What a narrator keeps in mind from one passage to the next.
struct Narrator::Progress {
    Progress(const World& told, Viewpoint from, std::function<bool(Page)> wanted)
        : world(told), viewpoint(from), is_wanted(std::move(wanted)), names(std::make_shared<const NameIndex>(told)),
          phraser(told, *names), references(told, *names, from.is_addressed ? from.actor : ThingId()),
          whereabouts(told.actors().last), named_in(whereabouts.size()) {}

    const World& world;
    Viewpoint viewpoint;
    std::function<bool(Page)> is_wanted;
    std::shared_ptr<const NameIndex> names;
    Phraser phraser;
    References references;
    Bookmark bookmark;

    std::uint32_t scene = 0;
    std::uint32_t paragraph = 0;
    std::uint32_t in_paragraph = 0;
    /// Whether the next passage has to start a paragraph.
    bool must_break = true;
    bool ends_in_speech = false;
    /// Whether the last stage that the latest passage names is not the reader's.
    bool names_elsewhere = false;
    /// Who has had a line of dialogue in this paragraph.
    ThingId speaker;
    /// In a world with dialogue: whom a speech would be taken for, if it came next.
    ThingId acting;
    bool has_dialogue = std::ranges::any_of(world.verbs, [](const Verb& verb) { return !verb.dialogue.empty(); });

    /// Where and when the reader is, and the people of the latest event.
    ThingId stage;
    std::optional<Minute> minute;
    Things company;
    /// The stage that the latest event has pointed to.
    ThingId expected;
    Page page = 0;
    /// The latest minute that any thread has been told to.
    Minute furthest = 0;
    /// How many passages there have been; and how many there had when the reader was last taken to another stage, and
    /// when last back in time.
    std::uint32_t passages = 0;
    std::uint32_t moved_in = 0;
    std::optional<std::uint32_t> cut_in;
    /// For each actor: where the reader last saw them, and the number of the last passage to mention them.
    std::vector<ThingId> whereabouts;
    std::vector<std::uint32_t> named_in;

    /// The backstory, the lies and the hearsay that have been told.
    HashSet<Page> retold;
    /// The hashes of the latest events' texts.
    std::deque<std::size_t> recent;
};

/// Writes some words out as the next passage, and keeps them in mind.
ToldPassage make_passage(Narrator::Progress& progress, const Tokens& tokens);
void start_paragraph(Narrator::Progress& progress, bool starts_scene);

} // namespace dramaturg::narration
