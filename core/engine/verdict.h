#pragma once

#include "core/world/ids.h"

namespace dramaturg {

/// The first test that a plan fails, with what an explanation needs to know about it.
///
/// Aligned thus, it is returned in two whole registers, and not pieced together in memory.
struct alignas(8) Verdict {
    enum class Reason : std::uint8_t {
        passes,
        // The plan is dropped.
        expired,
        unless,
        abandoned,
        // The plan waits.
        not_due,
        wrong_phase,
        in_nowhere,
        no_candidate,  ///< for the socket at `place`
        not_present,   ///< `who`
        not_conscious, ///< `who`
        not_absent,    ///< `who`
        not_alone,     ///< `who` is there too
        no_company,
        audience_when,
        audience_failed,
        requirement, ///< the one at `place`
        closed,
        elsewhere, ///< it must happen on the stage `who`, or on none
        not_awake, ///< for `perform`
        cooling,   ///< the same cast performed it on the page `place`
        held,      ///< `who` is in another behaviour, or is not idle for a pastime
    };

    Reason reason = Reason::passes;
    ThingId who = {};
    std::uint32_t place = 0;

    [[nodiscard]] bool passes() const { return reason == Reason::passes; }
    /// Whether the test that gives it tells the evaluator of every fact that it rests on.
    [[nodiscard]] bool names_its_facts() const {
        switch (reason) {
        case Reason::in_nowhere:
        case Reason::not_present:
        case Reason::not_conscious:
        case Reason::not_absent:
        case Reason::not_alone:
        case Reason::audience_when:
        case Reason::requirement: return true;
        default: return false;
        }
    }
    [[nodiscard]] bool drops() const { return reason >= Reason::expired && reason <= Reason::abandoned; }
};

} // namespace dramaturg
