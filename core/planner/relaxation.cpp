#include "core/planner/relaxation.h"

namespace dramaturg {

Relaxation::Relaxation(const Task& task) : users(1), task_(task) {
    for (const Fluent& variable : task.variables) {
        firsts_.push_back(static_cast<std::uint32_t>(users.size()));
        users.resize(users.size() + variable.values.size());
    }
    goal = add_condition();
    add_way(task.goal, {goal}, nothing);
    for (std::uint32_t place = 0; place < task.actions.size(); ++place) {
        const Action& action = task.actions[place];
        const std::size_t plain = ways.size();
        add_way(action.needs, {}, place);
        absl::flat_hash_map<Formula, std::size_t> ways_by_condition{{certain, plain}};
        for (const Effect& effect : action.effects) {
            if (const auto [way, is_new] = ways_by_condition.try_emplace(effect.when, ways.size()); !is_new) {
                ways[way->second].gives.push_back(condition(effect.sets));
                continue;
            }
            add_way(effect.when, {condition(effect.sets)}, place);
            for (const std::uint32_t need : ways[plain].needs) {
                if (std::ranges::count(ways.back().needs, need) == 0) {
                    ways.back().needs.push_back(need);
                }
            }
        }
    }
    while (!unexplained_.empty()) {
        const Formula formula = unexplained_.back();
        unexplained_.pop_back();
        add_ways_to(formula);
    }
    for (std::uint32_t way = 0; way < ways.size(); ++way) {
        std::ranges::for_each(ways[way].needs, [&](std::uint32_t need) { users[need].push_back(way); });
    }
}

std::uint32_t Relaxation::add_condition() {
    users.emplace_back();
    return static_cast<std::uint32_t>(users.size() - 1);
}

std::uint32_t Relaxation::condition(Formula formula) const {
    const Formulas::Node& node = task_.formulas[formula];
    if (formula == certain || (node.kind == Formulas::Kind::rule && formula.is_negated())) {
        return start;
    }
    if (node.kind == Formulas::Kind::atom &&
        (!formula.is_negated() || task_.variables[node.atom.variable].values.size() == 2)) {
        return condition(Atom{node.atom.variable, formula.is_negated() ? 0 : node.atom.value});
    }
    const auto known = conditions_.find(formula);
    return known == conditions_.end() ? nothing : known->second;
}

std::uint32_t Relaxation::condition_for(Formula formula) {
    if (const std::uint32_t known = condition(formula); known != nothing) {
        return known;
    }
    unexplained_.push_back(formula);
    return conditions_[formula] = add_condition();
}

void Relaxation::add_way(Formula needs, Few<std::uint32_t, 4> gives, std::uint32_t action) {
    Way way{{}, std::move(gives), action};
    for (const Formula part : task_.formulas.conjuncts(needs)) {
        const std::uint32_t need = condition_for(part);
        if (need != start) {
            way.needs.push_back(need);
        }
    }
    way.needs.resize(std::max<std::size_t>(way.needs.size(), 1), start);
    ways.push_back(std::move(way));
}

void Relaxation::add_ways_to(Formula formula) {
    const Formulas::Node& node = task_.formulas[formula];
    const std::uint32_t own = condition(formula);
    if (node.kind != Formulas::Kind::atom) {
        for (const Formula part : node.parts) {
            add_way(part.negated_if(formula.is_negated()), {own}, nothing);
        }
        return;
    }
    for (std::uint32_t value = 0; value < task_.variables[node.atom.variable].values.size(); ++value) {
        if (value != node.atom.value) {
            ways.push_back({{condition(Atom{node.atom.variable, value})}, {own}});
        }
    }
}

std::vector<bool> Relaxation::reach() const {
    std::vector<bool> reached(users.size());
    std::vector<std::size_t> met(ways.size());
    std::vector<std::uint32_t> open = firsts_;
    for (open.push_back(start); !open.empty();) {
        const std::uint32_t next = open.back();
        open.pop_back();
        for (const std::uint32_t way : reached[next] ? std::span<const std::uint32_t>() : users[next]) {
            if (++met[way] == ways[way].needs.size()) {
                open.insert(open.end(), ways[way].gives.begin(), ways[way].gives.end());
            }
        }
        reached[next] = true;
    }
    return reached;
}

} // namespace dramaturg
