#include "core/planner/gauges.h"

namespace dramaturg {
namespace {

std::optional<Value> work_out(const Gauge& gauge, const Node& part, Engine& engine) {
    const Bindings& names = gauge.bindings;
    return engine.eval.value(gauge.script, part, {.verb = names.verb, .cast = names.cast, .locals = names.locals});
}

bool can_lapse(const Node& node) {
    const auto is_given = [&](GiftPart part) { return node.operands[static_cast<std::size_t>(part)].op != Op::absent; };
    return node.op == Op::give ? is_given(GiftPart::minutes) || is_given(GiftPart::until) || is_given(GiftPart::turn)
                               : std::ranges::any_of(node.operands, can_lapse);
}

} // namespace

bool Gauge::holds(Engine& engine) const {
    if (node == nullptr) {
        return engine.state.knowledge.memories(engine.state.history, bindings.cast[0].thing(), bindings.verb).size() >
               0;
    }
    const Value value = is_blind ? Value() : work_out(*this, *node, engine).value_or(Value());
    if (!item || !value.is(Value::Kind::list)) {
        return value.flag();
    }
    return item->is_none() ? !value.list().empty() : std::ranges::count(value.list(), *item) > 0;
}

double Gauge::gap(Engine& engine) const {
    if (node == nullptr || is_blind || !is_of_kind(node->op, OpKind::comparison)) {
        return 0;
    }
    const auto side = [&](std::size_t place) {
        return work_out(*this, node->operands[place], engine).value_or(Value()).number();
    };
    return std::abs(side(0) - side(1));
}

Gauges::Gauges(Engine& engine, Task& task, Effort& effort)
    : engine_(engine), world_(engine.world), rested_(engine), task_(task), effort_(effort) {
    for (const TraitId id : world_.fading) {
        for (const ThingId thing : world_.traits[id].things.ids()) {
            rested_.state.facts.keep(id, thing, world_.traits[id].initial);
        }
    }
    for (const auto& [when, instance] : rested_.state.lapsing) {
        rested_.state.facts.remove(instance, 0);
    }
    may_lapse_ = std::ranges::any_of(world_.scripts, can_lapse, &Script::root);
}

Formula Gauges::add(Gauge gauge) {
    constexpr std::uint64_t work_of_an_influence_on_it = 1500;
    effort_.spend((gauge.influences.size() + 1) * work_of_an_influence_on_it);
    gauge.is_free = gauge.is_blind;
    bool settles = false;
    for (const auto& [quantity, trend] : gauge.influences) {
        gauge.is_free = gauge.is_free || quantity.kind == Quantity::Kind::time;
        settles = settles || (quantity.fact.trait && world_.traits[quantity.fact.trait].fades > 0) ||
                  (may_lapse_ && quantity.fact.relation == world_.borne);
    }
    if (settles) {
        const auto quiet = rested_.eval.quietly();
        rested_.budget.start_minute();
        gauge.at_rest = gauge.holds(rested_);
    }
    const bool holds = gauge.holds(engine_);
    atoms_.push_back({static_cast<std::uint32_t>(task_.variables.size()), holds ? 0U : 1U});
    task_.variables.push_back({{},
                               {Value::of_flag(holds), Value::of_flag(!holds)},
                               Fluent::Role::gauge,
                               static_cast<std::uint32_t>(gauges_.size())});
    gauges_.push_back(std::move(gauge));
    return task_.atom(atoms_.back());
}

Formula Gauges::ask(const Few<std::uint64_t, 4>& key, const std::function<Gauge()>& make) {
    const auto [entry, is_new] = asked_.try_emplace(key);
    if (is_new) {
        entry->second = add(make());
    }
    return entry->second;
}

std::uint32_t Gauges::keep(std::vector<Stir> stirs) {
    stirs_.push_back(std::move(stirs));
    return static_cast<std::uint32_t>(stirs_.size() - 1);
}

Atom Gauges::add_stir_flag() {
    task_.variables.push_back({{}, {Value::of_flag(false), Value::of_flag(true)}, Fluent::Role::stir});
    return {static_cast<std::uint32_t>(task_.variables.size() - 1), 1};
}

/// Who knows of the verbs that gauges ask about, since they may tell of them.
void Gauges::add_awareness() {
    std::set<VerbId> verbs;
    for (const Gauge& gauge : gauges_) {
        for (const auto& [quantity, trend] : gauge.influences) {
            if (quantity.kind == Quantity::Kind::knowledge && quantity.verb) {
                verbs.insert(quantity.verb);
            }
        }
    }
    for (const VerbId verb : verbs) {
        for (const ThingId actor : world_.actors().ids()) {
            Gauge gauge{{}, nullptr, {verb, {Value(actor)}}};
            gauge.influences = {{{Quantity::Kind::knowledge, {{}, {}, actor, {}}, verb}, Trend::up}};
            awareness_[{actor, verb}] = add(std::move(gauge));
        }
    }
}

/// A free gauge has the turns of any other too, which show what it depends on.
void Gauges::add_turns(std::uint32_t gauge) {
    for (const bool holds : {true, false}) {
        const Atom turned{atoms_[gauge].variable, atoms_[gauge].value ^ (holds ? 0U : 1U)};
        Few<Formula> causes;
        for (const auto& [quantity, trend] : gauges_[gauge].influences) {
            const auto [entry, is_new] = awaited_.try_emplace({quantity, holds ? trend : -trend});
            entry->second = is_new ? add_stir_flag() : entry->second;
            causes.push_back(task_.atom(entry->second));
        }
        turns_.push_back({{}, {}, 0, task_.formulas.any(causes), {{certain, turned}}});
        if (gauges_[gauge].is_free || gauges_[gauge].at_rest == holds) {
            turns_.push_back({{}, {}, 0, certain, {{certain, turned}}});
        }
    }
}

/// A vague stir goes through a flag of its own, which makes it seem further off than an exact one.
const std::vector<Atom>& Gauges::flags_for(const Stir& stir) {
    const auto [entry, is_new] = flags_.try_emplace({stir.influence, stir.is_loose});
    std::vector<Atom>& flags = entry->second;
    if (!is_new) {
        return flags;
    }
    constexpr std::uint64_t work_of_a_match = 15;
    effort_.spend((awaited_.size() + (stir.is_loose ? task_.variables.size() : 0)) * work_of_a_match);
    for (const auto& [influence, flag] : awaited_) {
        if (influence.overlaps(stir.influence)) {
            flags.push_back(flag);
        }
    }
    for (std::uint32_t variable = 0; stir.is_loose && variable < task_.variables.size(); ++variable) {
        const Fluent& fluent = task_.variables[variable];
        const bool is_meant =
            fluent.fact.thing && stir.influence.quantity.overlaps({Quantity::Kind::fact, fluent.fact});
        for (std::uint32_t value = 0; is_meant && value < fluent.values.size(); ++value) {
            flags.push_back({variable, value});
        }
    }
    if (!flags.empty() && (stir.is_loose || stir.influence.quantity.is_vague())) {
        const Atom own = add_stir_flag();
        Action& turn = turns_.emplace_back(Action{{}, {}, 0, task_.atom(own)});
        std::ranges::transform(flags, std::back_inserter(turn.effects),
                               [](Atom flag) { return Effect{certain, flag}; });
        flags = {own};
    }
    return flags;
}

void Gauges::add_telling(Action& action, const Stir& stir) {
    for (const auto& [influence, flag] : knowledge_) {
        if (influence.overlaps(stir.influence)) {
            const auto aware = awareness_.find({stir.teller, influence.quantity.verb});
            action.effects.push_back(
                {task_.formulas.both(stir.when, aware == awareness_.end() ? certain : aware->second), flag});
        }
    }
}

void Gauges::add_stirs(Action& action) {
    std::vector<Stir> stirs = stirs_[action.stirs];
    for (const auto& [when, sets] : action.effects) {
        if (const FactId& fact = task_.variables[sets.variable].fact; fact.thing) {
            stirs.push_back({when, {{Quantity::Kind::fact, fact}}});
        }
    }
    for (const Stir& stir : stirs) {
        effort_.tick();
        effort_.spend(task_.formulas.take_work() + (stir.teller ? knowledge_.size() : 0));
        if (stir.teller) {
            add_telling(action, stir);
            continue;
        }
        for (const Atom flag : flags_for(stir)) {
            action.effects.push_back({stir.when, flag});
        }
    }
}

std::vector<Gauge> Gauges::finish() {
    add_awareness();
    for (std::uint32_t gauge = 0; gauge < gauges_.size(); ++gauge) {
        add_turns(gauge);
    }
    std::ranges::copy_if(awaited_, std::back_inserter(knowledge_),
                         [](const auto& entry) { return entry.first.quantity.kind == Quantity::Kind::knowledge; });
    std::ranges::for_each(task_.actions, [this](Action& action) { add_stirs(action); });
    std::ranges::move(turns_, std::back_inserter(task_.actions));
    return std::move(gauges_);
}

} // namespace dramaturg
