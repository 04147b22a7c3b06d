#pragma once

#include "core/world/script.h"

namespace dramaturg {

struct World;

/// How a search goes through the open sockets of a verb, in their listed order.
///
/// Each test is taken as soon as the last open socket that it reads is filled, so a dead end is left early. That can
/// put a requirement ahead of an earlier one that guards it.
struct CastingOrder {
    struct Test {
        ScriptId script;
        std::uint32_t requirement = 0;
        /// Whether an earlier requirement is still to be tested.
        bool is_out_of_turn = false;
        /// Whether running it again could give another answer, or ask a game again.
        bool runs_once = false;
        /// Whether it is just a fixed `chance`, and the only requirement that draws.
        bool is_sole_roll = false;
    };

    /// The filling of one socket, and the tests that can be taken then.
    struct Step {
        /// The socket's `from`; those on the subject's stage; the things that its requirements on fixed traits let
        /// through; or all of its type.
        enum class Source : std::uint8_t { listed, company, shortlist, all };

        std::uint32_t place = 0;
        Source source = Source::all;
        /// Whether the socket takes one thing, at random, of the company or the shortlist.
        bool draws_lots = false;
        /// Whether, moreover, it is of the company, whose presence is all that the audience asks, in a cast without
        /// lists and an order that leaves no findings. `rivals` are then the filled places whose words it must not
        /// repeat.
        bool is_plain_company = false;
        CastMask rivals = 0;
        /// Whether it has the same candidates whatever fills the open sockets before it, and they are worth keeping.
        bool is_same_every_time = false;
        bool tests_audience = false;
        /// If not: the places whose actors must be there.
        CastMask present = 0;
        std::vector<Test> tests = {};
    };

    /// The first fills nothing.
    std::vector<Step> steps;
    /// Whether any test leaves something behind, which has to be taken back with its word.
    bool leaves_findings = false;
};

/// `open` has the places that are to be filled.
CastingOrder casting_order(const World& world, VerbId id, CastMask open, bool is_by_fate);

/// Whether a requirement reads only fixed facts of the word in one place.
inline bool is_fixed_test_of(const Script& requirement, std::uint32_t place) {
    return requirement.unchanging && requirement.sockets_read == cast_bit(place);
}

} // namespace dramaturg
