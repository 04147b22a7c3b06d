#include "core/planner/foresight.h"

#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr std::size_t most_formulas = 20'000'000;

std::vector<Value> values_of_type(const World& world, Type type) {
    if (type.is(Sort::flag)) {
        return {Value::of_flag(false), Value::of_flag(true)};
    }
    std::vector<Value> values(1);
    const auto add = [&](auto ids) { std::ranges::for_each(ids, [&](auto id) { values.emplace_back(id); }); };
    if (type.is_thing()) {
        add(world.all(type.sort).ids());
    } else if (type.is(Sort::word)) {
        add(std::span(world.word_lists[type.words].words));
    } else {
        type.is(Sort::verb) ? add(world.verbs.ids()) : add(world.traits.ids());
    }
    return values;
}

std::array<std::uint32_t, 4> key_of(const FactId& fact) {
    return {fact.trait.index, fact.relation.index, fact.thing.index, fact.other.index};
}

} // namespace

void Foresight::begin(VerbId verb, std::span<const Value> cast) {
    scope_ = {.verb = verb, .cast = cast};
    arrival_ = {};
    written_.clear();
    loose_.clear();
    is_under_way_ = has_stirred_ = false;
    circle_ = nullptr;
    height_ = 0;
    engine_.budget.start_minute();
    effort_.spend(formulas_.take_work());
    if (effort_.work() > most_work_) {
        throw TooWide();
    }
    if (formulas_.size() > most_formulas) {
        throw GaveUp{fmt::format("the verbs’ conditions have more than {} parts, which is the limit", most_formulas)};
    }
}

Formula Foresight::holds(ScriptId script, const Node* part) {
    return enter(script, [&] {
        const Formula result = truth(part != nullptr ? *part : world_.scripts[script].root);
        return formulas_.both(result, !fails_);
    });
}

Possibilities Foresight::value(ScriptId script) {
    return enter(script, [&] {
        Possibilities sound;
        for (const auto& [when, value] : evaluate(world_.scripts[script].root)) {
            include(sound, formulas_.both(when, !fails_), value);
        }
        return sound;
    });
}

std::pair<Possibilities, Formula> Foresight::items(ScriptId script) {
    if (!script) {
        return {{}, certain};
    }
    return enter(script, [&] {
        Possibilities all = list(world_.scripts[script].root);
        return std::pair(std::move(all), !fails_);
    });
}

Formula Foresight::run(ScriptId script) {
    if (!script) {
        return certain;
    }
    if (is_hopeful()) {
        is_under_way_ = true;
        later_answers_.clear();
    }
    return enter(script, [&] {
        execute(world_.scripts[script].root);
        return !fails_;
    });
}

std::vector<Effect> Foresight::effects() const {
    std::vector<Effect> all;
    for (const auto& [variable, possibilities] : written_) {
        const std::vector<Value>& values = task_.variables[variable].values;
        for (const auto& [when, value] : possibilities) {
            all.push_back(
                {when, {variable, static_cast<std::uint32_t>(std::ranges::find(values, value) - values.begin())}});
        }
    }
    return all;
}

bool Foresight::note_reached(const Action& action) {
    bool is_new = false;
    for (const Effect& effect : reached_ != nullptr ? action.effects : std::span<const Effect>()) {
        const Fluent& variable = task_.variables[effect.sets.variable];
        if (effect.sets.value == 0 || variable.role != Fluent::Role::fact) {
            continue;
        }
        Few<Value, 1>& values = (*reached_)[key_of(variable.fact)];
        if (const Value& value = variable.values[effect.sets.value]; std::ranges::count(values, value) == 0) {
            values.push_back(value);
            is_new = true;
        }
    }
    return is_new;
}

std::uint64_t Foresight::code_of(const Value& value) const {
    return value.is_plain() ? (std::uint64_t{value.index()} << 8U) | static_cast<std::uint8_t>(value.kind())
                            : std::hash<std::string>()(world_.show(value));
}

void Foresight::refuse(const Node* node, std::string_view why) const {
    const Source& source = world_.scripts[frame_.script].source;
    throw Unmodelled{node != nullptr ? fmt::format("“{}” {}", node->span.in(source.text), why) : std::string(why),
                     source.locate(node != nullptr ? node->span : Span()).first};
}

void Foresight::fail_if(Formula condition) {
    if (condition != impossible) {
        fails_ = formulas_.either(fails_, formulas_.both(reached(), condition));
    }
}

Atom Foresight::add_flag() {
    task_.variables.push_back({{}, values_of_type(world_, {Sort::flag}), Fluent::Role::mark});
    return {static_cast<std::uint32_t>(task_.variables.size() - 1), 1};
}

std::uint32_t Foresight::variable_for(const FactId& fact) {
    const auto [entry, is_new] = variables_.try_emplace(key_of(fact), task_.variables.size());
    if (is_new) {
        std::vector<Value> values =
            values_of_type(world_, fact.trait ? world_.traits[fact.trait].type : world_.relations[fact.relation].type);
        values.erase(values.begin(), values.begin() + (fact.trait == field::stage ? 1 : 0));
        const auto first = std::ranges::find(values, engine_.state.facts.get(fact).value);
        std::rotate(values.begin(), first, first + 1);
        task_.variables.push_back({fact, std::move(values)});
    }
    return entry->second;
}

void Foresight::include(Possibilities& possibilities, Formula when, const Value& value) {
    if (when == impossible) {
        return;
    }
    if (const auto known = std::ranges::find(possibilities, value, &Possibility::value); known != possibilities.end()) {
        known->when = formulas_.either(known->when, when);
    } else {
        possibilities.push_back({when, value});
    }
}

Possibilities Foresight::of_truth(Formula formula) {
    Possibilities both;
    include(both, formula, Value::of_flag(true));
    include(both, !formula, Value::of_flag(false));
    return both;
}

Formula Foresight::among(const Possibilities& possibilities, const Value& value) {
    Formula found = impossible;
    for (const Possibility& possibility : possibilities) {
        found = possibility.value == value ? formulas_.either(found, possibility.when) : found;
    }
    return found;
}

Formula Foresight::are_equal(const Possibilities& one, const Possibilities& other) {
    Few<Formula> ways;
    for (const auto& [when, value] : one) {
        ways.push_back(formulas_.both(when, among(other, value)));
    }
    return formulas_.any(ways);
}

Possibilities Foresight::read(const FactId& fact) {
    const Mutability::Kind kind = mutability_.of(fact);
    if (kind == Mutability::Kind::steady) {
        return {{certain, engine_.state.facts.get(fact).value}};
    }
    if (kind == Mutability::Kind::lost) {
        const Type type = fact.trait ? world_.traits[fact.trait].type : world_.relations[fact.relation].type;
        const bool is_plain = type.is(Sort::number) || type.is(Sort::text) || type.is(Sort::event);
        refuse(nullptr, fmt::format("it reads {}, {} that changes{}", fact_label(world_, fact), world_.describe(type),
                                    is_plain ? ", and the planner follows only flags and references" : " by itself"));
    }
    const auto reached = reached_ != nullptr ? reached_->find(key_of(fact)) : Reached::iterator();
    const bool is_stuck = reached_ != nullptr && reached == reached_->end();
    if (is_stuck && written_.empty()) {
        return {{certain, engine_.state.facts.get(fact).value}};
    }
    const std::uint32_t variable = variable_for(fact);
    const auto written = written_.find(variable);
    const Possibilities changes = written != written_.end() ? written->second : Possibilities();
    Formula untouched = certain;
    for (const Possibility& change : changes) {
        untouched = formulas_.both(untouched, !change.when);
    }
    Possibilities all;
    const std::vector<Value>& values = task_.variables[variable].values;
    for (std::uint32_t value = 0; value < values.size() && untouched != impossible; ++value) {
        if (value == 0 || reached_ == nullptr ||
            (!is_stuck && std::ranges::count(reached->second, values[value]) > 0)) {
            all.push_back(
                {formulas_.both(untouched, is_stuck ? certain : task_.atom({variable, value})), values[value]});
        }
    }
    std::ranges::for_each(changes, [&](const Possibility& change) { include(all, change.when, change.value); });
    return all;
}

void Foresight::write(const FactId& fact, Formula when, const Value& value) {
    if (when == impossible || mutability_.of(fact) != Mutability::Kind::followed) {
        return;
    }
    Possibilities& changes = written_[variable_for(fact)];
    Possibilities kept;
    for (const Possibility& earlier : changes) {
        include(kept, formulas_.both(earlier.when, !when), earlier.value);
    }
    include(kept, when, value);
    changes = std::move(kept);
    later_answers_.clear();
}

/// A carried prop is where its owner is.
Possibilities Foresight::read_trait(TraitId trait, ThingId thing) {
    if (trait != field::stage || world_.is_actor(thing)) {
        return read(FactId::of(trait, thing));
    }
    const Formula carried = is(field::carried, thing);
    const Possibilities owners = read(FactId::of(field::owner, thing));
    const Formula lies = formulas_.either(!carried, among(owners, {}));
    Possibilities stages;
    for (const auto& [when, stage] : read(FactId::of(field::stage, thing))) {
        include(stages, formulas_.both(lies, when), stage);
    }
    for (const auto& [owned, owner] : owners) {
        const Formula has = owner.is_none() ? impossible : formulas_.both(carried, owned);
        for (const auto& [when, stage] : has == impossible ? Possibilities() : read_trait(trait, owner.thing())) {
            include(stages, formulas_.both(has, when), stage);
        }
    }
    return stages;
}

/// The event's stage is settled before its effects run.
Possibilities Foresight::stage_of_event() {
    if (arrival_) {
        return {{certain, Value(arrival_)}};
    }
    const std::uint32_t object = world_.verbs[scope_.verb].object;
    const ThingId thing = scope_.cast[scope_.cast[0].thing() == fate ? object : 0].thing();
    if (thing == fate || !world_.traits[field::stage].things.contains(thing)) {
        return {{certain, Value(world_.all(Sort::stage).contains(thing) ? thing : world_.nowhere())}};
    }
    auto written = std::exchange(written_, {});
    Possibilities stages = read_trait(field::stage, thing);
    written_ = std::move(written);
    return stages;
}

Formula Foresight::is_on(ThingId actor, const Possibilities& stages) {
    Possibilities own = read(FactId::of(field::stage, actor));
    own.erase(std::ranges::remove(own, Value(world_.nowhere()), &Possibility::value).begin(), own.end());
    return are_equal(own, stages);
}

Formula Foresight::can_take(ThingId stage, const Exit& exit) {
    const Formula is_open = exit.to == world_.nowhere()
                                ? impossible
                                : formulas_.both(is(field::open, exit.to),
                                                 is(FactId::of({passable, stage, exit.to}), Value::of_flag(true)));
    if (!exit.when) {
        return is_open;
    }
    Frame outer = std::exchange(frame_, {exit.when, std::vector<Local>(world_.scripts[exit.when].slots)});
    const Formula fails = std::exchange(fails_, impossible);
    const Formula allows = truth(world_.scripts[exit.when].root);
    frame_ = std::move(outer);
    return formulas_.all(std::array{is_open, allows, !std::exchange(fails_, fails)});
}

} // namespace dramaturg
