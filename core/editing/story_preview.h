#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// The start of a story as lines of text.
struct StoryPreview {
    struct Row {
        enum class Change : std::uint8_t { same, added, gone };

        Minute minute = 0;
        std::string text;
        /// The pointer of its verb; empty for what is built in.
        Pointer verb;
        Change change = Change::same;
        /// In prose, rows with the same number run on.
        std::uint32_t paragraph = 0;

        friend bool operator==(const Row& a, const Row& b) { return a.minute == b.minute && a.text == b.text; }
    };

    static constexpr Minute most_minutes = 200;
    static constexpr std::uint64_t most_events = 300;

    /// The log, and the same story as prose.
    std::vector<Row> rows;
    std::vector<Row> passages;
    /// Why it goes no further.
    std::string closing;
    std::vector<Failure> failures;
};

/// Nothing if it is cancelled.
std::optional<StoryPreview> preview_story(std::shared_ptr<const World> world, std::uint64_t seed, Limits limits,
                                          Direction direction, const std::function<bool()>& cancelled);

/// The rows of `after`, with those that are new marked and those that are gone put back where they stood.
std::vector<StoryPreview::Row> mark_changes(const std::vector<StoryPreview::Row>& before,
                                            const std::vector<StoryPreview::Row>& after);

} // namespace dramaturg
