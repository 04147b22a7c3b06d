#pragma once

#include "core/engine/observer.h"
#include "core/engine/view.h"

namespace dramaturg {

/// A verdict in the story's words.
struct Grounds {
    /// "Wren is not alone with Ida"
    std::string reason;
    /// The test that failed: its name, or its script.
    std::string test = {};
    bool test_is_script = false;
    /// Somebody who is in the way or is missing, and what of them: "Tobin is here".
    ThingId who = {};
    std::string about_who = {};
};

/// These are for an observer's call, while the state is still as the engine saw it.
Grounds explain_verdict(const StoryView& view, const Plan& plan, std::span<const Value> cast, Verdict verdict);
/// Why an option was not weighed; empty if it was.
std::string explain_dropped_option(const StoryView& view, const Reaction& reaction, const Reaction::Weighing& weighing);

/// Why a plan would wait if it were tried now; empty if it would not. It is for a story that will be played no further.
std::string explain_wait(const StoryView& view, const Plan& plan);

} // namespace dramaturg
