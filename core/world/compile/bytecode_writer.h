#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// Writes the bytecode of one world. Once it has met something that no step can do, the rest of its work on that
/// node is wasted but harmless.
class BytecodeWriter {
public:
    BytecodeWriter(const World& world, Bytecode& bytecode) : world_(world), bytecode_(bytecode) {}

    void write_whole(Script& script);
    /// The place of the first step; 0 if the node can have no bytecode, or is too small for one that is not entered by
    /// itself.
    std::uint32_t write_part(const Node& node, bool is_entered);

private:
    using Code = Instruction::Code;
    /// The steps that jump to a place that is still to come.
    using Jumps = Few<std::size_t>;
    /// What the names of a script stand for. Those of the outermost are fetched when first wanted.
    struct Names {
        HashMap<std::uint32_t, Register> locals;
        std::vector<Register> cast;
        bool is_outermost = false;
    };

    // bytecode_writer.cpp
    void start();
    std::uint32_t finish(Register result);
    void work_out_ahead(const Node& node);
    Register refuse();
    Register fresh();
    Register constant(Packed packed);
    [[nodiscard]] std::optional<Packed> known(Register where) const;
    Register emit(Code code, Register a = 0, Register b = 0, Register c = 0, std::uint32_t x = 0);
    void copy(Register from, Register to);
    void jump(Jumps& jumps, Instruction step);
    void land(const Jumps& jumps);
    Register fetch(Code code, std::uint32_t index = 0);
    Register name(const Node& node);
    Register value(const Node& node);
    Register calculation(const Node& node);
    Register member(const Node& node);
    Register trait(TraitId id, Register thing);
    Register relation_of(const Node& node);
    Register choice(const Node& node);
    Register fallback(const Node& node);
    Register flag(const Node& node);
    Register checked(const Node& node, Type type, bool may_be_none);
    Register rule(const Node& node);
    /// Jumps if the condition comes out as `when`, and otherwise goes on.
    void test(const Node& node, bool when, Jumps& jumps);
    void test_comparison(const Node& node, bool when, Jumps& jumps);
    [[nodiscard]] bool drifts(const Node& side) const;
    /// The step is a `lasts` for the side, whose value is in its `a`.
    Instruction drifting(const Node& side);
    std::pair<Register, Register> compared(const Node& comparison);

    // bytecode_loops.cpp
    Register question(const Node& node);
    Register size_or_last(const Node& node);
    Register any_lately(const Node& question);
    Instruction open_list(const Node& question, Register item);
    void open_pages(const Node& question, bool goes_through = true);
    void statement(const Node& node);
    void assignment(const Node& node);
    void include(const Node& node);

    const World& world_;
    Bytecode& bytecode_;
    HashMap<std::uint64_t, Register> constants_;

    /// The names are fetched before the other steps.
    std::vector<Instruction> fetches_;
    std::vector<Instruction> steps_;
    Names names_;
    /// The parts of a score that are the same for every candidate.
    HashMap<const Node*, Register> ahead_;
    Register used_ = 0;
    Register open_lists_ = 0;
    int nodes_ = 0;
    bool is_refused_ = false;
};

} // namespace dramaturg
