#pragma once

#include "core/engine/engine.h"
#include "core/planner/influences.h"
#include "core/planner/task.h"

// A hopeful task allows all that can happen, and more. It guides a search in the engine, which alone says what does.
namespace dramaturg {

/// A condition that formulas cannot express, such as “@ida.anger > 0.5”. It is a flag of the hopeful task. The engine
/// gives its value in each state, and the task hopes that it turns whenever something that it reads moves the right
/// way.
struct Gauge {
    ScriptId script;
    /// Without one, it is whether the subject of `bindings` knows of any event of their verb.
    const Node* node = nullptr;
    Bindings bindings;
    /// For a list: whether it has this, or with none anything.
    std::optional<Value> item = std::nullopt;
    /// Whether it cannot be worked out before its event has been cast, or has begun.
    bool is_blind = false;

    Influences influences = {};
    /// Whether time or luck may turn it either way.
    bool is_free = false;
    /// If it reads something that fades or lapses: what it comes to when all has.
    std::optional<bool> at_rest = std::nullopt;

    [[nodiscard]] bool holds(Engine& engine) const;
    /// For a comparison of numbers, how far apart they are; otherwise 0.
    [[nodiscard]] double gap(Engine& engine) const;
};

/// What an action may do, beside its effects on the task's facts.
struct Stir {
    Formula when;
    Influence influence;
    /// If it is a telling, which passes on only what somebody knows: who.
    ThingId teller = {};
    /// Whether it may give a fact of the task any value.
    bool is_loose = false;
};

/// Makes the gauges of a hopeful task, and joins them to its actions.
class Gauges {
public:
    /// The engine stands at the start.
    Gauges(Engine& engine, Task& task, Effort& effort);

    /// Where a gauge holds. Equal keys stand for the same gauge, so `make` is called once for each.
    Formula ask(const Few<std::uint64_t, 4>& key, const std::function<Gauge()>& make);
    /// Returns what an action's `stirs` is to be.
    std::uint32_t keep(std::vector<Stir> stirs);
    /// Once the task has all its actions. It adds flags for what has been stirred, and actions with no verb and no cost
    /// that turn the gauges. The result is indexed by `Fluent::gauge`.
    std::vector<Gauge> finish();

private:
    Formula add(Gauge gauge);
    Atom add_stir_flag();
    void add_awareness();
    void add_turns(std::uint32_t gauge);
    const std::vector<Atom>& flags_for(const Stir& stir);
    void add_telling(Action& action, const Stir& stir);
    void add_stirs(Action& action);

    Engine& engine_;
    const World& world_;
    /// The same, with everything faded and lapsed.
    Engine rested_;
    bool may_lapse_ = false;
    Task& task_;
    Effort& effort_;
    std::vector<Gauge> gauges_;
    /// For each gauge: that it holds.
    std::vector<Atom> atoms_;
    absl::flat_hash_map<Few<std::uint64_t, 4>, Formula> asked_;
    std::vector<std::vector<Stir>> stirs_{1};
    std::map<std::pair<ThingId, VerbId>, Formula> awareness_;
    /// For each influence on a gauge: the flag that says that it has come about.
    std::map<Influence, Atom> awaited_;
    /// Those of them that are of knowledge.
    std::vector<std::pair<Influence, Atom>> knowledge_;
    std::map<std::pair<Influence, bool>, std::vector<Atom>> flags_;
    std::vector<Action> turns_;
};

} // namespace dramaturg
