#pragma once

#include "core/eval/bytecode_runner.h"
#include "core/eval/context.h"
#include "core/eval/dependencies.h"
#include "core/eval/scope.h"

namespace dramaturg {

struct Execution;
class Tabling;

using Dealt = std::vector<std::pair<std::uint64_t, Deck>>;

/// A script while it is worked out: its names, its locals and whether it has failed. The operations are the free
/// functions in this folder; `Evaluator`, `Executor` and `TextWriter` are the ways in.
///
/// A failure sets `halted`, after which nothing is drawn, changed or repeated, so the tree unwinds without exceptions.
struct Evaluation : ScriptContext {
    struct Fault {
        ScriptId script;
        Span span;
        std::string message;
        /// Set by `fail`, which is no mistake.
        std::optional<std::uint16_t> outcome = std::nullopt;
    };
    /// How high the rules being worked out, and the effects taken in by `do`, may pile on the machine's stack.
    static constexpr int max_height = 5000;

    explicit Evaluation(const ScriptContext& context) : ScriptContext(context), bytecode(context) {}

    /// Has `work` go through a script. Nothing if it fails, which is then recorded.
    template <class Work> auto enter(ScriptId id, const Scope& names, Work work) -> std::optional<decltype(work())>;
    void begin(ScriptId id, const Scope& names);
    void record_fault();
    void clear_fault() {
        if (fault) [[unlikely]] {
            drop_fault();
        }
    }
    void drop_fault();

    Value value(const Node& node);
    Value as(const Node& node, Type type);
    Value none_or(const Node& node, Type type);
    bool flag(const Node& node);
    double number(const Node& node);
    /// The value of a name, a constant or a name's plain trait, where it lies; null for any other node. Scripts are
    /// mostly made of these, and it spares them a copy and the general dispatch.
    const Value* peek(const Node& node);
    const Value* peek_name(const Node& node);
    const Value* peek_member(const Node& node);
    /// `held` is where the value goes if it has to be worked out. The next evaluation may move a local's.
    const Value& in_place(const Node& node, Value& held);
    /// Null if it gave up, or the facts that it reads have to be noted.
    const Packed* run_bytecode(const Node& node);

    Value fail(const Node& node, std::string message);
    Value fail_kind(const Node& node, const Value& found, Type wanted);
    double fail_number(const Node& node, std::string_view cause);
    double finite(const Node& node, double result) {
        return std::isfinite(result) ? result : fail_number(node, "gives a number too large to be finite");
    }
    [[nodiscard]] std::string_view quote(const Node& node) const {
        return node.span.in(world.scripts[script].source.text);
    }

    [[nodiscard]] Value read(const FactId& fact) const;
    void note_read(const FactId& fact, Page changed_by) const;
    void note_source(ThingId knower, Page page) const;
    /// The reader, if texts can be turned round to call them "you".
    [[nodiscard]] ThingId addressed() const { return world.language.has_english_grammar ? reader : ThingId(); }
    [[nodiscard]] std::uint64_t draw() const {
        footprint().spoil();
        return luck.draw(scope->actor(), luck_key);
    }
    [[nodiscard]] Footprint& footprint() const { return bytecode.footprint; }
    /// Spoils the footprint, unless the operation is known to add to it all that it reads.
    void note_operation(Op op) const;

    Value& slot(std::uint32_t index) { return slots[frame + index]; }
    /// Those of the script being run.
    [[nodiscard]] std::span<const Value> own_slots() const {
        return std::span(slots).subspan(frame, world.scripts[script].slots);
    }
    void open_frame(std::size_t start, const Script& called) {
        while (slots.size() < start + called.slots) {
            slots.emplace_back();
        }
    }
    void close_frame(std::size_t start) {
        while (slots.size() > start) {
            slots.pop_back();
        }
    }

    BytecodeRunner bytecode;
    /// Set if the scripts may change the story, as one does that makes up a lie.
    Execution* execution = nullptr;

    // What `Evaluator` has been asked to note, or not to.
    bool quiet = false;
    Few<Page>* reads = nullptr;
    Few<Page>* sources = nullptr;
    Dependencies* dependencies = nullptr;

    const Scope* scope = nullptr;
    /// That of the scope, as a value that can be looked at where it lies.
    Value reactor;
    Value nothing;
    ScriptId script;
    std::uint64_t luck_key = 0;
    /// Set while a text is being worded for the player.
    ThingId reader;
    /// The event whose words are being kept, and so cannot be read yet.
    Page being_worded = 0;
    /// The decks that a text has been dealt from, as they now are.
    Dealt dealt;
    std::vector<Value> slots;
    std::size_t frame = 0;
    /// The summed heights of the rules and effects that are open.
    int height = 0;
    Tabling* tabling = nullptr;
    bool halted = false;
    std::optional<Fault> fault;
};

template <class Work>
auto Evaluation::enter(ScriptId id, const Scope& names, Work work) -> std::optional<decltype(work())> {
    const Budget::Task task(budget, id, {});
    begin(id, names);
    auto result = work();
    if (fault) {
        record_fault();
        return std::nullopt;
    }
    return result;
}

} // namespace dramaturg
