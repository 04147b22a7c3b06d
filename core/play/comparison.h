#pragma once

#include "core/engine/story.h"

namespace dramaturg {

/// Two stories side by side, from a little before they part.
struct Comparison {
    struct Side {
        /// 0 if this story has nothing in the row.
        Page page = 0;
        std::string text;
    };
    struct Row {
        Minute minute = 0;
        std::array<Side, 2> sides;
        [[nodiscard]] bool is_same() const {
            return sides[0].page != 0 && sides[1].page != 0 && sides[0].text == sides[1].text;
        }
    };
    /// The most events of each story that are set out.
    static constexpr Page most_pages = 1000;

    /// The first page on which they differ, or 0 if there is none.
    Page parting = 0;
    std::vector<Row> rows;
    /// How far each goes: "The end: shamed."
    std::array<std::string, 2> closings;
};

/// Plays both for up to `minutes`. Gives nothing if it is cancelled.
std::optional<Comparison> compare_stories(Story left, Story right, Minute minutes,
                                          const std::function<bool()>& cancelled = nullptr);

} // namespace dramaturg
