#pragma once

#include "core/prose/reading.h"
#include "core/state/viewer.h"

namespace dramaturg::narration {

class Recital;

/// One thing that there is to tell.
struct Beat {
    enum class Kind : std::uint8_t { deed, arrival, departure, hearsay, line };

    Kind kind = Kind::deed;
    /// Whether it is passed over. It still holds back whatever follows from it.
    bool is_silent = false;
    /// Whether it is seen from everywhere, or happens nowhere, so that it sets no scene.
    bool is_public = false;
    /// Of a journey: whether the traveller is part of the next thing that happens there.
    bool leads_on = false;
    Hearing::How how = Hearing::How::heard;
    Minute minute = 0;
    ThingId stage = {};
    ThingId subject = {};
    /// Several if like events are merged. For hearsay, the event that is heard of.
    Few<Page, 2> pages = {};
    /// If they are merged: the part of their text in which they differ, if they do.
    std::optional<std::uint32_t> varied = std::nullopt;
    /// Places among the Historybook's lines.
    Few<std::uint32_t, 2> lines = {};

    [[nodiscard]] bool is_travel() const { return kind == Kind::arrival || kind == Kind::departure; }
};

/// Events further apart than this are not in one scene.
inline constexpr Minute longest_pause = 10;

/// What somebody comes to know in a stretch of the story, in the order in which they do. Lies that are made up, and
/// the backstory, are left for whatever first needs them. With `is_wanted`, all other events are silent.
std::vector<Beat> gather_beats(const Viewer& viewer, std::span<const Passage> read,
                               const std::function<bool(Page)>& is_wanted);

/// The actors in an event's cast.
Things actors_in(const World& world, const Historybook& history, Page page);

/// Makes one beat of each set of like events that come together.
void merge_like_events(const Viewer& viewer, const Recital& recital, std::vector<Beat>& beats);

/// Silences each end of a journey that the scenes show by themselves. With `is_open`, more is to come, so that what
/// comes last cannot be left to the next scene.
void drop_journeys(const Viewer& viewer, std::vector<Beat>& beats, bool is_open);

/// Silences the pastimes that would make a scene of their own, or that have been seen before.
void drop_pastimes(const Viewer& viewer, std::vector<Beat>& beats);

/// The places of the beats that are not silent, so ordered that each thread goes on for as long as it can. Nothing
/// comes before its causes, or before what its people and its stage have seen earlier.
std::vector<std::uint32_t> untangle(const Viewer& viewer, std::span<const Beat> beats);

} // namespace dramaturg::narration
