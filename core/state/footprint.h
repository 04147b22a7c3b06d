#pragma once

#include "core/world/world.h"

#include <bit>

namespace dramaturg {

/// What working something out has read, roughly. Traits, relations, things and verbs each share 64 bits, so it may take
/// in more than was read, but never less.
struct Footprint {
    // The bits of `facts` that are nobody's own: those of two fields that never change.
    /// Whether anybody is active, conscious or spying, and whether anything is in play or open.
    static constexpr unsigned presence = field::name.index;
    static constexpr unsigned time = field::x.index;

    static constexpr unsigned bit_of(TraitId trait) { return trait.index % 64; }
    static constexpr unsigned bit_of(RelationId relation) { return 63 - (relation.index % 64); }
    /// For the writes to a trait that fades, without the fading itself.
    static constexpr unsigned unfaded_bit_of(TraitId trait) { return (trait.index + 24) % 64; }
    /// The bit of the first verb also stands for all of them, as does an empty id.
    static constexpr unsigned bit_of(VerbId verb) { return verb ? verb.index % 64 : 0; }

    /// It has read any of these facts of any of these things.
    std::uint64_t facts = 0;
    std::uint64_t things = 0;
    /// It has read which events of these there are, or who knows of them.
    std::uint64_t verbs = 0;
    /// From this minute on the outcome may be another, even if nothing changes.
    Minute until = never;

    void add(unsigned fact, ThingId thing) {
        facts |= std::uint64_t{1} << fact;
        things |= std::uint64_t{1} << (thing.index % 64);
    }
    void add(TraitId trait, ThingId thing) { add(bit_of(trait), thing); }
    void add(Pairing pairing) { add(bit_of(pairing.relation), pairing.from); }
    void add(VerbId verb) { verbs |= std::uint64_t{1} << bit_of(verb); }
    void add_presence() { facts |= std::uint64_t{1} << presence; }
    /// Who is with an actor, who is on that stage.
    void add_company(ThingId actor, ThingId stage) {
        add_presence();
        add(field::stage, actor);
        add(field::stage, stage);
    }
    void add(const Footprint& more) {
        facts |= more.facts;
        things |= more.things;
        verbs |= more.verbs;
        until = std::min(until, more.until);
    }
    void end_by(Minute minute) {
        facts |= std::uint64_t{1} << time;
        until = std::min(until, minute);
    }
    /// For a draw, a failure, or a read that it has no bit for.
    void spoil() { until = 0; }

    [[nodiscard]] bool is_empty() const { return (facts | verbs) == 0 && until == never; }
};

/// For each of a footprint's bits: when something that it stands for last changed, by its owner's clock.
template <class Clock> class Stamps {
public:
    void stamp(unsigned bit, Clock now) { stamps_[bit] = now; }
    void stamp_all(Clock now) { stamps_.fill(now); }

    [[nodiscard]] bool has_any_after(std::uint64_t bits, Clock then) const {
        for (; bits != 0; bits &= bits - 1) {
            if (stamps_[std::countr_zero(bits)] > then) {
                return true;
            }
        }
        return false;
    }

private:
    std::array<Clock, 64> stamps_{};
};

/// A footprint, and when it was last known to be untouched. An empty one never holds.
struct Memo {
    Footprint footprint{.until = 0};
    std::uint64_t facts_clock = 0;
    std::uint32_t knowledge_clock = 0;
};

} // namespace dramaturg
