#pragma once

#include "core/engine/story.h"
#include "core/sift/sifter.h"

namespace dramaturg {

/// Plays a story and sifts it as it goes, so that a `where` reads each trait as it stood at the end of the minute in
/// which the match was completed.
class StorySifter {
public:
    StorySifter(Story story, const SiftLimits& limits = {}, PatternId only = {},
                std::function<bool(Page)> admits = nullptr);

    /// Plays until `minutes` have been played, and sifts no further than `last`.
    void advance(Minute minutes, Page last = std::numeric_limits<Page>::max(),
                 const std::function<bool()>& cancelled = nullptr);

    [[nodiscard]] const Story& story() const { return story_; }
    Sifter& sifter() { return sifter_; }

private:
    Story story_;
    Sifter sifter_;
};

} // namespace dramaturg
