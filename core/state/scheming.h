#pragma once

#include "core/state/footprint.h"
#include "core/state/planlist.h"

#include <map>

namespace dramaturg {

/// The events that a scheme's next step follows: several after steps that ran side by side.
using Pages = Few<Page, 2>;

/// How far one step of a running scheme has come.
struct Headway {
    enum class Status : std::uint8_t { fresh, running, succeeded, failed };

    /// Its place among the scheme's steps.
    std::uint32_t step = 0;
    /// What it follows, and once it is over what the next step does.
    Pages trail = {};
    Status status = Status::fresh;
    /// When it began.
    Minute since = 0;
    /// For a wait: when its minutes are up, and when it fails. For a repeat: when its next pass may begin.
    Minute due = 0;
    Minute expiry = never;
    /// For a step that queued a plan: its id and subject.
    PlanId awaited = 0;
    ThingId performer = {};
    /// How many of its parts or passes have begun, and for a repeat how many may.
    std::uint32_t begun = 0;
    double most = 0;
    /// The items of a `for_each`, or the places of a random selector's parts in the order drawn.
    std::vector<Value> items = {};
    /// The part that is going on or, side by side, all of them.
    std::vector<Headway> parts = {};

    [[nodiscard]] bool is_over() const { return status >= Status::succeeded; }
};

/// A scheme that has been queued and is not yet over.
struct Scheming {
    /// What became of a plan that one of its steps queued.
    struct Outcome {
        bool succeeded = false;
        Pages trail = {};
        /// The id of its repeat, if one is still to come.
        PlanId again = 0;
    };

    /// As it was queued.
    SharedPlan plan;
    Minute queued = 0;
    /// The heights of the trees of the schemes that it is inside, together.
    std::uint32_t depth = 0;
    /// The number of the note of its launch; 0 while it waits.
    std::uint32_t launch = 0;
    Cast cast = {};
    /// What every event that it leads to has among its causes.
    Causes causes = {};
    Headway root = {};
    std::map<PlanId, Outcome> outcomes = {};
    std::uint32_t failed_step = 0;
    bool is_advancing = false;
    /// While it holds, going through the tree would change nothing. It is not saved.
    Memo rest = {};
};

} // namespace dramaturg
