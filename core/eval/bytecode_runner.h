#pragma once

#include "core/eval/context.h"
#include "core/eval/scope.h"

namespace dramaturg {

/// Takes the steps of a world's bytecode.
class BytecodeRunner {
public:
    explicit BytecodeRunner(const ScriptContext& context)
        : world_(context.world), state_(context.state), now_(context.now), budget_(context.budget),
          has_verbs_tags_(!context.tags_of), registers_(world_.bytecode.registers) {}

    /// Call it before running statements. `facts` are the state's, and the writes belong to `owner`.
    void write_to(Facts& facts, Page owner) {
        written_ = &facts;
        owner_ = owner;
    }
    /// Null if it gave up, and then what it has written is for the caller to undo.
    const Packed* run(std::uint32_t bytecode, const Scope& scope, const Value* locals);

    /// It only adds to this, as the tree does.
    mutable Footprint footprint;

private:
    using Kind = Value::Kind;
    /// A list that a loop goes through: of pages, or of things.
    struct Open {
        const PageList* pages = nullptr;
        std::span<const ThingId> things;
        std::size_t place = 0;
    };

    // Each of these tells whether it went well, or whether there was a next.
    bool read_trait(TraitId id, unsigned bit, Packed thing, Packed& to) const;
    bool read_fixed_trait(TraitId id, Packed thing, Packed& to) const;
    bool read_event(MemberId id, Packed event, Packed& to) const;
    bool read_word(Packed word, Packed& to) const;
    bool involves(std::span<const Value> cast, Packed actor, Packed& to) const;
    bool find_beliefs(Packed trait, bool of_confidence, Packed& to) const;
    bool read_relation(Packed relation, Packed from, Packed to, Packed& found) const;
    bool write(const FactId& fact, Type type, Packed given);
    bool write_trait(TraitId id, Packed thing, Packed given);
    bool add_to_trait(const Instruction& step, Packed thing, double given);
    bool write_relation(Packed relation, Packed from, Packed to, Packed given);
    [[nodiscard]] bool fits(Packed given, Type type, bool may_be_none) const;
    bool find_page_before(double minutes, Packed& to) const;
    bool next_thing(Sort kind, TraitId is_in, Packed& item) const;
    bool next_page(Packed& item) const;
    bool knows(Packed actor, Packed event, Packed& to) const;
    bool is_tagged(Packed event, std::uint32_t bit, Packed& to) const;
    static bool open(const PageList& pages, bool must_be_short, Open& list);
    bool open_memories(const Instruction& step, Open& list) const;
    bool open_here(const Scope& scope, Open& list) const;
    static bool next_event(Open& list, Packed& item);
    bool next_thing(Open& list, bool only_active, Packed& item) const;
    bool next_cause(Packed verb, Packed& item);

    void note_drift(const Instruction& step, double drifting, double other) const;

    const World& world_;
    const State& state_;
    const Minute& now_;
    Budget& budget_;
    bool has_verbs_tags_;
    std::vector<Packed> registers_;
    std::array<Open, most_open_lists> open_;
    Facts* written_ = nullptr;
    Page owner_ = 0;
};

} // namespace dramaturg
