#pragma once

#include "core/book/paragraphs.h"
#include "core/engine/story.h"

namespace dramaturg::book {

/// What really happened, for the player of a story that is over.
struct Hindsight {
    static constexpr std::size_t most_missed_passages = 150;
    static constexpr std::size_t most_lies = 50;
    /// A longer chain loses its middle.
    static constexpr std::size_t most_links = 12;

    struct Lie {
        std::string claim;
        /// Who passed it on to the player, or what they read it in; it may be empty.
        ThingId source;
        ThingId liar;
    };
    struct Link {
        std::string text;
        bool is_own = false;
        bool was_known = true;
        /// How many are left out before it.
        std::size_t skipped = 0;
    };
    struct Thread {
        std::vector<Link> links;
        bool reaches_end = false;
    };

    std::vector<Paragraph> missed;
    std::vector<Lie> lies;
    std::vector<Thread> threads;
};

/// `last` is the event in which the story ended, or 0.
Hindsight look_back(const Story& story, Page last);

} // namespace dramaturg::book
