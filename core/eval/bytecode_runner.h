#pragma once

#include "core/eval/budget.h"
#include "core/eval/scope.h"

namespace dramaturg {

/// Takes the steps of a world's bytecode.
class BytecodeRunner {
public:
    BytecodeRunner(const World& world, State& state, Budget& budget)
        : world_(world), state_(state), budget_(budget), registers_(world.bytecode.registers) {}

    /// Null if it gave up, and then what it has written is for the caller to undo. Writes belong to `owner`.
    const Packed* run(std::uint32_t bytecode, const Scope& scope, const Value* locals, Page owner);

private:
    using Kind = Value::Kind;

    // Each of these tells whether it went well, or whether there was a next.
    bool read_trait(TraitId id, Packed thing, Packed& to) const;
    bool read_event(MemberId id, Packed event, Packed& to) const;
    bool read_word(Packed word, Packed& to) const;
    bool involves(std::span<const Value> cast, Packed actor, Packed& to) const;
    bool find_beliefs(Packed trait, bool of_confidence, Packed& to) const;
    bool read_relation(Packed relation, Packed from, Packed to, Packed& found) const;
    bool write(const FactId& fact, Type type, Packed given, Page owner);
    bool write_trait(TraitId id, Packed thing, Packed given, Page owner);
    bool write_relation(Packed relation, Packed from, Packed to, Packed given, Page owner);
    [[nodiscard]] bool fits(Packed given, Type type, bool may_be_none) const;
    bool find_page_before(double minutes, Packed& to) const;
    bool next_thing(Sort kind, TraitId is_in, Packed& item) const;
    bool next_page(Packed& item) const;
    bool next_event(Packed verb, Packed& place, Packed& item) const;
    bool next_cause(Packed verb, Packed& item);

    const World& world_;
    State& state_;
    Budget& budget_;
    std::vector<Packed> registers_;
};

} // namespace dramaturg
