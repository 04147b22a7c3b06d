#include "core/planner/foresight.h"
#include "core/state/groups.h"

namespace dramaturg {

/// Whether it reads a local that has more than one value or, in a hopeful task, a socket that is left to the engine.
bool Foresight::reads_the_unknown(const Node& node) const {
    if (node.op == Op::local) {
        const Local& local = frame_.locals[node.index];
        return local.flaw || local.is_list || local.possibilities.size() > 1;
    }
    if (node.op == Op::socket) {
        return is_hopeful() && scope_.cast[node.index].is_none();
    }
    return std::ranges::any_of(node.operands, [this](const Node& part) { return reads_the_unknown(part); });
}

/// Whether the evaluator can be left to it.
bool Foresight::is_settled(const Node& node) { return mutability_.is_steady(node) && !reads_the_unknown(node); }

Possibilities Foresight::evaluate_now(const Node& node) {
    Few<Value> locals;
    for (const Local& local : frame_.locals) {
        locals.push_back(local.possibilities.empty() ? Value() : local.possibilities[0].value);
    }
    Scope scope = scope_;
    scope.locals = locals;
    const std::optional<Value> result = engine_.eval.value(frame_.script, node, scope);
    fail_if(result ? impossible : certain);
    return result ? Possibilities{{certain, *result}} : Possibilities();
}

Possibilities Foresight::choose(const Node& node) {
    Possibilities all;
    const Formula first = truth(node.operands[0]);
    for (const Formula way : {first, !first}) {
        path_.push_back(way);
        for (const auto& [when, value] :
             way == impossible ? Possibilities() : evaluate(node.operands[way == first ? 1 : 2])) {
            include(all, formulas_.both(way, when), value);
        }
        path_.pop_back();
    }
    return all;
}

Possibilities Foresight::evaluate(const Node& node) {
    if (node.op == Op::fill) {
        return evaluate(node.operands[0]);
    }
    if (node.op == Op::socket && reads_the_unknown(node)) {
        refuse(&node, "is not cast yet");
    }
    if (node.op == Op::constant || node.op == Op::socket) {
        return {{certain, node.op == Op::constant ? node.constant : scope_.cast[node.index]}};
    }
    if (is_settled(node)) {
        return evaluate_now(node);
    }
    if (node.op == Op::local && frame_.locals[node.index].flaw) {
        throw frame_.locals[node.index].flaw.value_or(Unmodelled());
    }
    if (const std::string_view what = unforeseeable(node.op); !what.empty()) {
        refuse(&node, std::string("depends on ").append(what));
    }
    if (node.type.list || node.op == Op::sum || node.op == Op::best) {
        refuse(&node, "is too much for the planner, which only searches and counts a list that changes");
    }
    Possibilities all;
    if (node.op == Op::local) {
        all = frame_.locals[node.index].possibilities;
    } else if (node.op == Op::choice) {
        all = choose(node);
    } else if (is_of_kind(node.op, OpKind::logic) || node.op == Op::equal || node.op == Op::unequal ||
               node.op == Op::any || node.op == Op::contains) {
        all = of_truth(truth(node));
    } else if (node.op == Op::count || node.op == Op::select || node.op == Op::first || node.op == Op::last) {
        all = question(node);
    } else {
        each_combination(node, [&](std::span<const Value> operands, Formula way) {
            for (const auto& [when, value] : operate(node, operands, way)) {
                include(all, formulas_.both(way, when), value);
            }
        });
    }
    return all;
}

Formula Foresight::truth(const Node& node) {
    if (!is_hopeful() || is_of_kind(node.op, OpKind::logic)) {
        return exact_truth(node);
    }
    Formula exact;
    if (!gauged_.contains(&node) && !attempt([&] { exact = exact_truth(node); })) {
        return exact;
    }
    gauged_.insert(&node);
    return gauge(node);
}

Formula Foresight::exact_truth(const Node& node) {
    switch (is_settled(node) ? Op::constant : node.op) {
    case Op::either:
    case Op::both: return junction(node);
    case Op::negation: return !truth(node.operands[0]);
    case Op::equal:
    case Op::unequal: {
        const Possibilities left = evaluate(node.operands[0]);
        return are_equal(left, evaluate(node.operands[1])).negated_if(node.op == Op::unequal);
    }
    case Op::contains: {
        const Possibilities items = list(node.operands[0]);
        return are_equal(items, evaluate(node.operands[1]));
    }
    case Op::any: {
        Few<Formula> ways;
        std::ranges::transform(selection(node), std::back_inserter(ways), &Possibility::when);
        return formulas_.any(ways);
    }
    default: return among(evaluate(node), Value::of_flag(true));
    }
}

/// `and` and `or` stop early, so a later operand can fail only where the earlier ones let it be come to.
Formula Foresight::junction(const Node& node) {
    const bool is_either = node.op == Op::either;
    const std::size_t outer = path_.size();
    for (const Node& operand : node.operands) {
        if (path_.emplace_back(truth(operand).negated_if(is_either)) == impossible) {
            break;
        }
    }
    const Formula goes_through = formulas_.all(std::span(path_).subspan(outer));
    path_.resize(outer);
    return goes_through.negated_if(is_either);
}

/// The fact that a trait, field or relation stands for; nothing if the script would fail.
std::optional<FactId> Foresight::place(const Node& node, std::span<const Value> operands) const {
    const ThingId thing = operands[0].thing();
    if (node.op == Op::relation) {
        const Relation& relation = world_.relations[{node.index}];
        const auto joins = [&](const Value& from, const Value& to) {
            return world_.fits(from, {relation.from}) && world_.fits(to, {relation.to});
        };
        const bool fits = joins(operands[0], operands[1]) || (relation.mutual && joins(operands[1], operands[0]));
        return fits ? std::optional(FactId::of(world_.pairing({node.index}, thing, operands[1].thing())))
                    : std::nullopt;
    }
    if (!thing) {
        return std::nullopt;
    }
    const TraitId trait = node.op == Op::trait ? operands[1].trait() : world_.trait_of({node.index}, thing);
    return trait && world_.traits[trait].things.contains(thing) ? std::optional(FactId::of(trait, thing))
                                                                : std::nullopt;
}

/// One operation on operands that are known. `when` is where they are.
Possibilities Foresight::operate(const Node& node, std::span<const Value> operands, Formula when) {
    if (node.op == Op::group || node.op == Op::route) {
        refuse(&node, "depends on how the groups and ways have changed");
    }
    path_.push_back(when);
    Possibilities all;
    const bool is_fact = node.op == Op::member || node.op == Op::relation || node.op == Op::trait;
    if (const std::optional<FactId> fact = is_fact ? place(node, operands) : std::nullopt) {
        all = fact->trait ? read_trait(fact->trait, fact->thing) : read(*fact);
    } else if (node.op == Op::rule) {
        all = call({node.index}, operands);
    } else if (node.op == Op::exit && world_.all(Sort::stage).contains(operands[0].thing())) {
        Formula none_yet = certain;
        for (const Exit& exit : world_.things[operands[0].thing()].exits) {
            const Formula leads =
                Value::of_text(exit.name) == operands[1] ? can_take(operands[0].thing(), exit) : impossible;
            include(all, formulas_.both(none_yet, leads), Value(exit.to));
            none_yet = formulas_.both(none_yet, !leads);
        }
        include(all, none_yet, {});
    } else {
        Node known{node.op, node.type, node.index, node.span, {}, {}};
        for (const Value& operand : operands) {
            known.operands.emplace_back().constant = operand;
        }
        all = evaluate_now(known);
    }
    path_.pop_back();
    return all;
}

Possibilities Foresight::call(RuleId id, std::span<const Value> arguments) {
    constexpr int most_height = 1000;
    const Rule& rule = world_.rules[id];
    const Script& script = world_.scripts[rule.value];
    Query query{id.index};
    std::ranges::transform(arguments, std::back_inserter(query), [this](const Value& one) { return code_of(one); });
    Answers& answers = this->answers();
    if (const auto known = answers.find(query); known != answers.end()) {
        fail_if(known->second.second);
        return known->second.first;
    }
    if (rule.circle) {
        return of_truth(ask_circle(id, arguments, query));
    }
    if (height_ += script.height + 1; height_ > most_height) {
        refuse(nullptr, "its rules call one another too deeply");
    }
    Frame outer = std::exchange(frame_, {rule.value, std::vector<Local>(script.slots)});
    std::vector<Formula> path = std::exchange(path_, {});
    const auto [fails, stopped] = std::pair(std::exchange(fails_, impossible), std::exchange(stopped_, impossible));
    std::ranges::transform(arguments, frame_.locals.begin(),
                           [](const Value& value) { return Local{{{certain, value}}}; });
    Possibilities result = evaluate(script.root);
    const Formula own_failure = std::exchange(fails_, fails);
    frame_ = std::move(outer);
    path_ = std::move(path);
    stopped_ = stopped;
    height_ -= script.height + 1;
    fail_if(own_failure);
    answers[query] = {result, own_failure};
    return result;
}

/// Each question of a circle of rules becomes a rule of the task. The outermost gives them all their bodies, one after
/// another, so any depth works.
Formula Foresight::ask_circle(RuleId id, std::span<const Value> arguments, const Query& query) {
    Answers& answers = this->answers();
    const Formula answer = formulas_.rule();
    answers[query] = {of_truth(answer), impossible};
    if (circle_ != nullptr && circle_->id == world_.rules[id].circle) {
        circle_->undefined.emplace_back(answer, id, std::vector(arguments.begin(), arguments.end()));
        return answer;
    }
    Circle circle{world_.rules[id].circle, {{answer, id, {arguments.begin(), arguments.end()}}}};
    Circle* const outer_circle = std::exchange(circle_, &circle);
    Frame outer = std::move(frame_);
    const Formula fails = fails_;
    std::vector<Formula> bodies;
    try {
        while (bodies.size() < circle.undefined.size()) {
            effort_.tick();
            const auto [rule, asked, given] = circle.undefined[bodies.size()];
            const ScriptId script = world_.rules[asked].value;
            frame_ = {script, std::vector<Local>(world_.scripts[script].slots)};
            std::ranges::transform(given, frame_.locals.begin(),
                                   [](const Value& value) { return Local{{{certain, value}}}; });
            bodies.push_back(truth(world_.scripts[script].root));
        }
    } catch (const Unmodelled&) {
        answers.clear();
        throw;
    }
    ++strata_;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        formulas_.define(std::get<Formula>(circle.undefined[place]), bodies[place], strata_);
    }
    fails_ = fails;
    frame_ = std::move(outer);
    circle_ = outer_circle;
    return answer;
}

Possibilities Foresight::list(const Node& node) {
    Possibilities items;
    if (is_settled(node)) {
        for (const Possibility& whole : evaluate_now(node)) {
            for (const Value& item :
                 whole.value.is(Value::Kind::list) ? words_in(whole.value) : std::span<const Value>()) {
                items.push_back({certain, item});
            }
        }
    } else if (node.op == Op::local && !frame_.locals[node.index].flaw) {
        items = frame_.locals[node.index].possibilities;
    } else if (node.op == Op::list) {
        for (const Node& operand : node.operands) {
            std::ranges::copy(evaluate(operand), std::back_inserter(items));
        }
    } else if (node.op == Op::select) {
        items = selection(node);
    } else if (node.op == Op::actors || node.op == Op::props || node.op == Op::here || node.op == Op::members) {
        items = things(node);
    } else {
        evaluate(node); // It refuses, with the reason.
    }
    return items;
}

Possibilities Foresight::things(const Node& node) {
    Possibilities items;
    const auto add = [&](Formula when, ThingId thing) {
        if (when != impossible) {
            items.push_back({when, Value(thing)});
        }
    };
    if (node.op == Op::members) {
        each_combination(node, [&](std::span<const Value> operands, Formula way) {
            const ThingId group = operands[0].thing();
            fail_if(world_.all(Sort::group).contains(group) ? impossible : way);
            if (!world_.all(Sort::group).contains(group)) {
                return;
            }
            Things order(world_.things[group].members.begin(), world_.things[group].members.end());
            std::ranges::copy_if(world_.all(Sort::thing).ids(), std::back_inserter(order), [&](ThingId thing) {
                return world_.groups_change && !world_.starting_relations.contains({world_.membership, thing, group});
            });
            for (const ThingId thing : order) {
                const FactId fact = FactId::of({world_.membership, thing, group});
                add(formulas_.both(way, world_.membership ? is(fact, Value::of_flag(true)) : certain), thing);
            }
        });
        return items;
    }
    const Possibilities stages = node.op == Op::here ? stage_of_event() : Possibilities();
    for (const ThingId thing : (node.op == Op::props ? world_.all(Sort::prop) : world_.actors()).ids()) {
        add(formulas_.both(is(node.op == Op::props ? field::in_play : field::active, thing),
                           node.op == Op::here ? is_on(thing, stages) : certain),
            thing);
    }
    return items;
}

/// The items that a question's `where` lets through, or for `select` what its `by` gives for them.
Possibilities Foresight::selection(const Node& node) {
    const Node& where = node.operands[1];
    const bool stops_early = node.op == Op::any || node.op == Op::first;
    const std::size_t outer = path_.size();
    Possibilities selected;
    for (const auto& [listed, item] : list(node.operands[0])) {
        frame_.locals[node.index] = {{{certain, item}}};
        path_.push_back(listed);
        const Formula passes = formulas_.both(listed, where.op == Op::absent ? certain : truth(where));
        path_.back() = passes;
        if (passes != impossible) {
            const bool maps = node.op == Op::select && node.operands[2].op != Op::absent;
            for (const auto& [when, value] : maps ? evaluate(node.operands[2]) : Possibilities{{certain, item}}) {
                selected.push_back({formulas_.both(passes, when), value});
            }
        }
        path_.back() = !passes;
        path_.resize(stops_early ? path_.size() : outer);
        if (stops_early && passes == certain) {
            break;
        }
    }
    path_.resize(outer);
    frame_.locals[node.index] = {};
    return selected;
}

/// `count`, `first` and `last`.
Possibilities Foresight::question(const Node& node) {
    Possibilities items = selection(node);
    if (node.op == Op::first) {
        std::ranges::reverse(items);
    }
    Possibilities all{{certain, node.op == Op::count ? Value::of_number(0) : Value()}};
    for (const auto& [is_there, item] : items) {
        effort_.tick();
        Possibilities next;
        for (const auto& [when, so_far] : all) {
            include(next, formulas_.both(when, !is_there), so_far);
            if (node.op == Op::count) {
                include(next, formulas_.both(when, is_there), Value::of_number(so_far.number() + 1));
            }
        }
        include(next, node.op == Op::count ? impossible : is_there, item);
        all = std::move(next);
    }
    return all;
}

} // namespace dramaturg
