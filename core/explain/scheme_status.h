#pragma once

#include "core/engine/observer.h"
#include "core/engine/view.h"

namespace dramaturg {

/// "Ida’s scheme “revenge”"
std::string scheme_label(const World& world, VerbId scheme, ThingId subject);

/// The launch of the scheme that another, given by the number of its launch, is inside at any depth; or its own.
const SchemeNote& outermost_scheme(const Historybook& history, std::uint32_t launch);

/// "launched", "failed at “Poison victim”".
std::string describe_note(const World& world, const SchemeNote& note);

/// A scheme that waits or runs.
struct SchemeStatus {
    SharedPlan plan;
    bool is_running = false;
    /// The places of the steps that are going on, each before those inside it.
    std::vector<std::uint32_t> steps;
    /// "is at “Wait until bo.asleep” (Bo is not asleep)", or that it has not launched.
    std::string doing;
};

std::vector<SchemeStatus> list_schemes(const StoryView& view);
std::string describe_progress(const StoryView& view, const Scheming& scheme);

/// Each scheme that has waited for `minutes` or more with no time set to end the wait, and a sentence on it. It is for
/// a story that will be played no further.
std::vector<std::pair<VerbId, std::string>> find_stuck_schemes(const StoryView& view, Minute minutes);

/// The life of one scheme.
struct SchemeSpan {
    /// Its latest note.
    SchemeNote note;
    Minute launched = never;
    /// How many schemes it is inside.
    int depth = 0;

    [[nodiscard]] bool is_over() const { return note.what > SchemeNote::What::launched; }
};

/// In the order queued, by the first `notes` of the history's notes.
std::vector<SchemeSpan> list_scheme_spans(const Historybook& history, std::uint32_t notes);

} // namespace dramaturg
