#pragma once

#include "core/world/type.h"
#include "core/world/value.h"

#include <array>
#include <cmath>
#include <vector>

// Bytecode is a part of a script as a flat run of instructions, with its rules written out in place. It knows only the
// case in which all goes well. At anything else, be it a text, a none or a division by zero, it gives up, and the part
// is worked out from its tree instead. So the tree alone says what a script means, and why it fails.
namespace dramaturg {

/// A number, or else a plain value in the bits of a NaN. Arithmetic on the latter gives NaN, which is noticed.
struct Packed {
    static constexpr std::uint64_t no_number = 0x7ff8ULL << 48U;

    double number = 0;

    static constexpr Packed of(Value::Kind kind, std::uint32_t index) {
        return {std::bit_cast<double>(no_number | (std::uint64_t{static_cast<std::uint8_t>(kind)} << 32U) | index)};
    }
    /// For a number or a plain value.
    static Packed of(const Value& value) {
        static constexpr auto marks = [] {
            std::array<std::uint64_t, static_cast<std::size_t>(Value::Kind::instance) + 1> all{};
            for (std::uint64_t kind = 0; kind < static_cast<std::uint64_t>(Value::Kind::number); ++kind) {
                all.at(kind) = no_number | (kind << 32U);
            }
            return all;
        }();
        return {std::bit_cast<double>(value.bits() | marks[static_cast<std::size_t>(value.kind())])};
    }
    static bool can_hold(const Value& value) { return value.kind() <= Value::Kind::number; }

    [[nodiscard]] std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(number); }
    /// Its index if it is of that kind, and otherwise a number too high to be one.
    [[nodiscard]] std::uint64_t index_as(Value::Kind kind) const { return bits() ^ of(kind, 0).bits(); }
    [[nodiscard]] bool is(Value::Kind kind) const { return index_as(kind) >> 32U == 0; }
    [[nodiscard]] std::uint32_t index() const { return static_cast<std::uint32_t>(bits()); }
    [[nodiscard]] bool is_number() const { return !std::isnan(number); }
    [[nodiscard]] Value value() const {
        return std::isnan(number) ? Value(static_cast<Value::Kind>(bits() >> 32U), index()) : Value::of_number(number);
    }
};

/// The bytecode's working values. The constants of the whole world's follow them.
using Register = std::uint16_t;
inline constexpr Register working_registers = 256;
inline constexpr Register most_open_lists = 4;

/// Unless its comment says otherwise, a step puts in `to` what it makes of `a`, `b` and `c`. One that may jump goes `x`
/// steps on.
struct Instruction {
    enum class Code : std::uint8_t {
        finish, ///< with `a` as the result
        move,
        // Names; `x` is the index.
        local,
        socket,
        chosen,
        candidate,
        reactor,
        this_event,
        hearsay,
        now,
        /// `now` again, for a comparison that `lasts` stands before.
        bare_now,
        pages,    ///< how many there are
        involves, ///< whether `a` is an actor of the cast
        // Facts.
        trait,       ///< `x` of `a`
        fixed_trait, ///< the same of one that is fixed
        bare_trait,  ///< the same of a trait that fades, for a comparison that `lasts` stands before
        event_field, ///< the member `x` of `a`
        word_value,
        beliefs,  ///< the relation for beliefs about the trait `a`, or with `x` for confidence
        relation, ///< `c`, from `a` to `b`
        knows,
        tagged, ///< with the bit `x` of `Verb::asked_tags`
        // Each of these writes `to`.
        set_trait,
        set_relation,
        add_to_trait, ///< or with `c` takes it away
        check,        ///< that `a` fits the type `x` of `Bytecode::types`, or with `b` is none
        // Numbers.
        add,
        subtract,
        multiply,
        divide,
        negative,
        min,
        max,
        abs,
        floor,
        bsum,
        bdiff,
        bproduct,
        squeeze,
        stretch,
        blend,
        /// Ends the footprint before `a` can pass `b`. It fades as the trait `x` does or, if that is 0, rises with the
        /// time, or with `c` falls.
        lasts,
        // Jumps, if the test comes out as `c`.
        jump,
        if_flag,
        if_same, ///< for values of which one at least is no number
        if_equal,
        if_less,
        // Each of these opens a list, as the `x`th of those that are open. With `c` it gives up at a long one.
        open_events,   ///< of the verb `a`
        open_memories, ///< of the actor `a`, and of the verb `b` or the tag bit `to`, if there is one
        open_members,
        open_here,
        size_of_open,
        last_of_open,
        // Each of these moves `to` on to the next item of a list, or jumps at its end.
        next_actor,
        next_prop,
        next_page,
        next_event, ///< of the open list `a`
        next_thing, ///< the same; with `b`, only the active
        next_cause,
        page_before, ///< the last page before the `a` most recent minutes
    };

    Code code = Code::finish;
    Register to = 0;
    Register a = 0;
    Register b = 0;
    Register c = 0;
    std::int32_t x = 0;
};

struct Bytecode {
    /// A node's `bytecode` is the place of its first step, so none starts at 0.
    std::vector<Instruction> steps = std::vector<Instruction>(1);
    std::vector<Packed> registers = std::vector<Packed>(working_registers);
    std::vector<Type> types;
};

} // namespace dramaturg
