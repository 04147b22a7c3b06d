#pragma once

#include "core/planner/gauges.h"
#include "core/planner/mutability.h"

#include <absl/container/btree_map.h>
#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace dramaturg {

/// A value that something has where a formula holds.
struct Possibility {
    Formula when;
    Value value;
};

/// Of an expression: each value that it can have, no two of which hold together. Of a list: its items, in order.
using Possibilities = Few<Possibility, 2>;

/// Unwinds from a script that the planner cannot model.
struct Unmodelled {
    /// "“chance(50)” depends on luck"
    std::string reason;
    Pointer pointer;
};

/// For each fact: the values, other than its first, that some action has been found to give it.
using Reached = absl::flat_hash_map<std::array<std::uint32_t, 4>, Few<Value, 1>>;

/// Unwinds from a grounding that has come to the work that it was given.
struct TooWide {};

/// Works scripts out for every state at once, as the evaluator does for one: a condition comes out as a formula, and
/// statements as conditional effects. Whatever reads only steady facts is left to the engine's own evaluator.
///
/// Its parts are in foresight.cpp (entries and facts), foresight_expressions.cpp, foresight_statements.cpp and
/// foresight_gauges.cpp.
class Foresight {
public:
    /// The engine stands at the start of the story. The task receives the variables and formulas.
    Foresight(Engine& engine, Mutability& mutability, Task& task, Effort& effort)
        : engine_(engine), world_(engine.world), mutability_(mutability), task_(task), formulas_(task.formulas),
          effort_(effort) {}

    // Each of these three is called before anything else, if at all.

    /// Makes the task a hopeful one. A condition that cannot be modelled is then a gauge, and such a statement is
    /// loose.
    void hope_with(Gauges& gauges) { gauges_ = &gauges; }
    /// A fact can have only the values that have been reached.
    void keep_to(Reached& reached) { reached_ = &reached; }
    /// `begin` throws `TooWide` once the effort has come to so much work.
    void give_way_at(std::uint64_t work) { most_work_ = work; }

    [[nodiscard]] bool is_hopeful() const { return gauges_ != nullptr; }
    [[nodiscard]] bool keeps_to_reached() const { return reached_ != nullptr; }
    /// Adds what an action sets to what has been reached, and tells whether any of it is new.
    bool note_reached(const Action& action);

    /// Begins on a verb and its cast, which must outlast the calls that follow. Nothing has been written.
    void begin(VerbId verb, std::span<const Value> cast);

    /// Until the next `begin`, the event is on this stage, wherever its subject set out from.
    void arrive_on(ThingId stage) { arrival_ = stage; }

    /// Where a condition holds and does not fail.
    Formula holds(ScriptId script, const Node* part = nullptr);
    Possibilities value(ScriptId script);
    /// The items of a list, and where working it out does not fail.
    std::pair<Possibilities, Formula> items(ScriptId script);
    /// Takes statements as written after what has been so far. Returns where they do not fail.
    Formula run(ScriptId script);
    /// Of all that has been written since `begin`.
    [[nodiscard]] std::vector<Effect> effects() const;

    /// In a hopeful task: where a list that cannot be modelled has a word, or with none any.
    Formula offers(ScriptId list, const Value& word);
    /// In a hopeful task: what the event may do beside its `effects`, as an action's `stirs`. It begins anew.
    std::uint32_t stirs();

    Possibilities read(const FactId& fact);
    Formula is(const FactId& fact, const Value& value) { return among(read(fact), value); }
    Formula is(TraitId flag, ThingId thing) { return is(FactId::of(flag, thing), Value::of_flag(true)); }
    void write(const FactId& fact, Formula when, const Value& value);
    Formula among(const Possibilities& possibilities, const Value& value);
    Formula are_equal(const Possibilities& one, const Possibilities& other);
    Formula is_awake(ThingId actor) { return formulas_.both(is(field::active, actor), is(field::conscious, actor)); }
    /// Whether an actor is on a stage, other than nowhere, that is one of `stages`.
    Formula is_on(ThingId actor, const Possibilities& stages);
    Formula can_take(ThingId stage, const Exit& exit);

    /// A flag of the planner's own, which starts out false.
    Atom add_flag();
    /// Where the story has not ended.
    Formula goes_on() { return ended_ ? !task_.atom(*ended_) : certain; }
    void keep_track_of_ending() { ended_ = add_flag(); }

private:
    struct Local {
        Possibilities possibilities;
        /// Whether they are the items of a list.
        bool is_list = false;
        /// Set if it holds what cannot be modelled, which matters only if it is read.
        std::optional<Unmodelled> flaw = std::nullopt;
    };
    struct Frame {
        ScriptId script;
        std::vector<Local> locals;
    };
    /// A rule and its arguments.
    using Query = Few<std::uint64_t, 4>;
    struct Circle {
        RuleId id;
        std::vector<std::tuple<Formula, RuleId, std::vector<Value>>> undefined;
    };

    // foresight.cpp
    [[nodiscard]] std::uint64_t code_of(const Value& value) const;
    template <class Work> auto enter(ScriptId script, Work work);
    [[noreturn]] void refuse(const Node* node, std::string_view why) const;
    void fail_if(Formula condition);
    std::uint32_t variable_for(const FactId& fact);
    void include(Possibilities& possibilities, Formula when, const Value& value);
    Possibilities of_truth(Formula formula);
    Possibilities read_trait(TraitId trait, ThingId thing);
    Possibilities stage_of_event();

    // foresight_expressions.cpp
    Possibilities evaluate(const Node& node);
    [[nodiscard]] bool reads_the_unknown(const Node& node) const;
    bool is_settled(const Node& node);
    Possibilities evaluate_now(const Node& node);
    Possibilities choose(const Node& node);
    Formula truth(const Node& node);
    Formula exact_truth(const Node& node);
    Formula junction(const Node& node);
    template <class Visit> void each_combination(const Node& node, Visit visit);
    Possibilities operate(const Node& node, std::span<const Value> operands, Formula when);
    [[nodiscard]] std::optional<FactId> place(const Node& node, std::span<const Value> operands) const;
    Possibilities call(RuleId id, std::span<const Value> arguments);
    Formula ask_circle(RuleId id, std::span<const Value> arguments, const Query& query);
    Possibilities list(const Node& node);
    Possibilities things(const Node& node);
    Possibilities selection(const Node& node);
    Possibilities question(const Node& node);

    // foresight_statements.cpp
    template <class Work> std::optional<Unmodelled> attempt(Work work);
    void execute(const Node& node);
    void follow(const Node& node);
    void require_things(const Node& node);
    void take_in(const Node& node);
    Formula is_inside(ThingId inner, ThingId outer);
    void execute_if(Formula condition, const Node& node);
    void assign_local(const Node& node);
    void assign(const Node& node);
    void write_as_scripts_do(const FactId& fact, Formula when, const Value& value);
    Formula reached() { return formulas_.both(formulas_.all(path_), !stopped_); }

    // foresight_gauges.cpp
    [[nodiscard]] Bindings bindings() const;
    void add_names(const Node& node, Query& key) const;
    Formula gauge(const Node& node, const std::optional<Value>& item = std::nullopt);
    void let_loose(const Node& statement);
    void add_changes(ScriptId script, bool are_loose, std::vector<Stir>& stirs);
    void add_lessons(std::vector<Stir>& stirs);

    Engine& engine_;
    const World& world_;
    Mutability& mutability_;
    Task& task_;
    Formulas& formulas_;
    Effort& effort_;
    absl::flat_hash_map<std::array<std::uint32_t, 4>, std::uint32_t> variables_;
    std::optional<Atom> ended_;
    Reached* reached_ = nullptr;
    std::uint64_t most_work_ = std::numeric_limits<std::uint64_t>::max();
    Gauges* gauges_ = nullptr;
    /// The conditions that have turned out to need a gauge.
    absl::flat_hash_set<const Node*> gauged_;
    /// Since `begin`: whether effects have begun to run, whether they have changed what is not followed, and what
    /// their loose statements may do.
    bool is_under_way_ = false;
    bool has_stirred_ = false;
    std::vector<Stir> loose_;

    Scope scope_;
    ThingId arrival_;
    Frame frame_;
    /// What must hold for the script to come to where it is now.
    std::vector<Formula> path_;
    Formula fails_ = impossible;
    Formula stopped_ = impossible;
    /// For each variable: its new values, no two of which hold together.
    absl::btree_map<std::uint32_t, Possibilities> written_;
    /// The rules' answers, with where each fails: before anything was written, and since the last write.
    using Answers = absl::flat_hash_map<Query, std::pair<Possibilities, Formula>>;
    Answers first_answers_;
    Answers later_answers_;
    Answers& answers() { return written_.empty() && !is_under_way_ ? first_answers_ : later_answers_; }
    Circle* circle_ = nullptr;
    std::uint32_t strata_ = 0;
    int height_ = 0;
};

template <class Work> auto Foresight::enter(ScriptId script, Work work) {
    effort_.tick();
    frame_ = {script, std::vector<Local>(world_.scripts[script].slots)};
    path_.clear();
    fails_ = stopped_ = impossible;
    return work();
}

/// If the work cannot be modelled it leaves no trace, and the reason is returned.
template <class Work> std::optional<Unmodelled> Foresight::attempt(Work work) {
    auto before = std::tuple(frame_, path_, circle_, height_, fails_, stopped_);
    try {
        work();
    } catch (Unmodelled& flaw) {
        constexpr std::uint64_t work_of_unwinding = 5000;
        effort_.spend(work_of_unwinding);
        std::tie(frame_, path_, circle_, height_, fails_, stopped_) = std::move(before);
        return std::move(flaw);
    }
    return std::nullopt;
}

/// Calls `visit` with each way in which a node's operands can come out, and where they do.
template <class Visit> void Foresight::each_combination(const Node& node, Visit visit) {
    Few<Possibilities, 2> operands;
    for (const Node& operand : node.operands) {
        operands.push_back(evaluate(operand));
    }
    Few<Value, 4> values(operands.size());
    const auto fill = [&](const auto& self, std::size_t place, Formula when) -> void {
        if (place == operands.size()) {
            visit(std::span<const Value>(values), when);
            return;
        }
        for (const Possibility& possibility : operands[place]) {
            if (const Formula both = formulas_.both(when, possibility.when); both != impossible) {
                values[place] = possibility.value;
                self(self, place + 1, both);
            }
        }
        effort_.tick();
    };
    fill(fill, 0, certain);
}

} // namespace dramaturg
