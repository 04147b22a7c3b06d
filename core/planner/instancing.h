#pragma once

#include "core/planner/foresight.h"

namespace dramaturg {

/// One of the tests that a plan takes, for all the casts that come as far as it.
struct Hurdle {
    /// "“@door.open”", "its audience"
    std::string label;
    /// For each cast: where it passes this test and those before, and where it passes this one.
    std::vector<Formula> passes = {};
    std::vector<Formula> passes_alone = {};
};

/// Whether a socket holds what no cue can: an event, or several things. A hopeful task leaves it open.
inline bool is_beyond_cues(const Socket& socket) { return socket.type.list || socket.type.is(Sort::event); }

/// What a verb without a `cost` costs.
double usual_cost(const World& world, VerbId verb);

/// Every way to fill a sketch's open sockets that steady facts allow, as an action. If `hurdles` is given it receives
/// the verb's tests, in the order in which they are taken.
std::vector<Action> make_actions(const World& world, Foresight& foresight, Formulas& formulas, const Sketch& sketch,
                                 std::vector<Hurdle>* hurdles = nullptr);

} // namespace dramaturg
