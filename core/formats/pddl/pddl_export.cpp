#include "core/formats/pddl/pddl_export.h"

#include "core/planner/flattening.h"
#include "core/planner/narrowing.h"
#include "core/syntax/names.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

namespace dramaturg {
namespace {

/// Gives each of some keys a name of its own that PDDL can hold.
template <class Key> class PddlNames {
public:
    const std::string& operator()(const Key& key, std::string name) {
        if (const auto known = names_.find(key); known != names_.end()) {
            return known->second;
        }
        std::ranges::replace_if(name, [](char letter) { return !absl::ascii_isalnum(letter) && letter != '_'; }, '-');
        name.insert(0, name.empty() || !absl::ascii_isalpha(name[0]) ? "x" : "");
        for (const std::string stem = name; !taken_.insert(name).second;) {
            name = fmt::format("{}-{}", stem, ++counts_[stem] + 1);
        }
        return names_[key] = name;
    }

    [[nodiscard]] auto all() const { return std::views::values(names_); }

private:
    std::map<Key, std::string> names_;
    std::map<std::string, int> counts_;
    std::set<std::string> taken_{"and",    "or",     "not",        "when",     "imply",     "exists",
                                 "forall", "either", "object",     "increase", "decrease",  "assign",
                                 "at",     "over",   "preference", "number",   "total-cost"};
};

/// The least power of ten that makes every cost whole.
Cost scale_of_costs(const Task& task) {
    Cost scale = 1;
    for (const Action& action : task.actions) {
        while (action.cost * scale % cost_unit != 0) {
            scale *= 10;
        }
    }
    return scale;
}

class PddlWriter {
public:
    PddlWriter(const World& world, const Task& task) : world_(world), task_(task) {}

    PddlExport write() {
        const std::string title = PddlNames<int>()(0, to_id(world_.title.empty() ? "story" : world_.title));
        std::string body;
        for (const Formula rule : task_.formulas.rules()) {
            requirements_.insert(":derived-predicates");
            body += fmt::format("  (:derived {} {})\n", condition(rule), condition(task_.formulas[rule].parts[0]));
        }
        std::ranges::for_each(task_.actions, [&](const Action& action) { body += write_action(action); });
        std::string start;
        for (std::uint32_t variable = 0; variable < task_.variables.size(); ++variable) {
            const Value& value = task_.variables[variable].values[0];
            start += value == Value::of_flag(false) ? "" : "\n    " + literal({variable, 0}, false);
        }
        const std::string goal = condition(task_.goal);
        return {fmt::format(
                    "{}(define (domain {})\n  (:requirements {})\n  (:constants {})\n  (:predicates\n    {})\n"
                    "  (:functions (total-cost) - number)\n{})\n",
                    scale_ == 1 ? "" : fmt::format("; Each cost is {} times the world's, to make it whole.\n", scale_),
                    title, fmt::join(requirements_, " "), fmt::join(constants_.all(), " "),
                    fmt::join(declarations_, "\n    "), body),
                fmt::format(
                    "(define (problem {0}-goal)\n  (:domain {0})\n  (:init\n    (= (total-cost) 0){1})\n  (:goal {2})\n"
                    "  (:metric minimize (total-cost)))\n",
                    title, start, goal),
                {},
                scale_};
    }

private:
    std::string constant(const Value& value) {
        const Named* named = world_.definition(value);
        return constants_({value.kind(), value.index()}, named != nullptr ? named->id : "none");
    }

    /// A flag is a predicate of its owner, and a reference one of its owner and its value.
    std::string literal(Atom atom, bool is_negated) {
        const FactId& fact = task_.variables[atom.variable].fact;
        const std::vector<Value>& values = task_.variables[atom.variable].values;
        const Value& value = values[atom.value];
        std::vector<std::string> words;
        if (fact.trait) {
            words.push_back(predicates_({0, fact.trait.index}, world_.traits[fact.trait].id));
        } else if (fact.relation) {
            words.push_back(predicates_({1, fact.relation.index}, world_.relations[fact.relation].id));
        } else {
            words.push_back(predicates_({2, atom.variable}, "reached"));
        }
        for (const ThingId thing : {fact.thing, fact.other}) {
            if (thing) {
                words.push_back(constant(Value(thing)));
            }
        }
        if (!value.is(Value::Kind::flag)) {
            words.push_back(constant(value));
        }
        declarations_.insert(
            fmt::format("({}{})", words[0], std::string_view(" ?a ?b ?c").substr(0, (words.size() - 1) * 3)));
        return negation_of(fmt::format("({})", fmt::join(words, " ")), is_negated != (value == Value::of_flag(false)));
    }

    static std::string negation_of(const std::string& text, bool is_negated) {
        return is_negated ? "(not " + text + ")" : text;
    }

    std::string condition(Formula formula) {
        const Formulas::Node& node = task_.formulas[formula];
        if (node.kind == Formulas::Kind::atom) {
            const bool has_other_side = formula.is_negated() && task_.variables[node.atom.variable].values.size() == 2;
            return literal({node.atom.variable, has_other_side ? 0 : node.atom.value},
                           formula.is_negated() && !has_other_side);
        }
        if (node.kind == Formulas::Kind::rule) {
            const std::string rule = "(" + predicates_({3, formula.node()}, "rule") + ")";
            declarations_.insert(rule);
            return negation_of(rule, formula.is_negated());
        }
        std::string text = formula.is_negated() ? "(or" : "(and";
        requirements_.insert(formula.is_negated() ? ":disjunctive-preconditions" : ":strips");
        std::ranges::for_each(node.parts,
                              [&](Formula part) { text += " " + condition(part.negated_if(formula.is_negated())); });
        return text + ")";
    }

    /// Setting a reference takes back the value that it has, or every other if that is not known.
    std::string write_effect(const Effect& effect, std::span<const Formula> needs) {
        const std::uint32_t variable = effect.sets.variable;
        const std::vector<Value>& values = task_.variables[variable].values;
        const auto known = std::ranges::find_if(needs, [&](Formula need) {
            const Formulas::Node& node = task_.formulas[need];
            return node.kind == Formulas::Kind::atom && !need.is_negated() && node.atom.variable == variable;
        });
        std::string text = literal(effect.sets, false);
        for (std::uint32_t value = 0; value < values.size() && !values[0].is(Value::Kind::flag); ++value) {
            if (value != effect.sets.value && (known == needs.end() || task_.formulas[*known].atom.value == value)) {
                text += " " + literal({variable, value}, true);
            }
        }
        requirements_.insert(effect.when == certain ? ":strips" : ":conditional-effects");
        return effect.when == certain ? text : fmt::format("(when {} (and {}))", condition(effect.when), text);
    }

    std::string write_action(const Action& action) {
        std::string name = action.verb ? world_.verbs[action.verb].id : "reach-the-goal";
        std::ranges::for_each(action.cast, [&](const Value& word) {
            name += "-" + (world_.definition(word) != nullptr ? world_.definition(word)->id : to_id(world_.show(word)));
        });
        std::string effects;
        for (const Effect& effect : action.effects) {
            effects += write_effect(effect, task_.formulas.conjuncts(action.needs)) + " ";
        }
        return fmt::format("  (:action {}\n    :parameters ()\n    :precondition {}\n    :effect (and {}(increase "
                           "(total-cost) {})))\n",
                           actions_(&action, name), condition(action.needs), effects, action.cost * scale_ / cost_unit);
    }

    const World& world_;
    const Task& task_;
    Cost scale_ = scale_of_costs(task_);
    PddlNames<std::pair<Value::Kind, std::uint32_t>> constants_;
    PddlNames<std::pair<int, std::uint32_t>> predicates_;
    PddlNames<const Action*> actions_;
    std::set<std::string> declarations_;
    std::set<std::string> requirements_{":strips", ":negative-preconditions", ":action-costs"};
};

} // namespace

tl::expected<PddlExport, Solution> export_pddl(const std::shared_ptr<const World>& world, const PlanRequest& request) {
    PddlExport written;
    Solution attempt =
        with_grounded(world, request, [&](const Grounded& grounded, Effort& effort, Solution& /*solution*/) {
            Task task = without_the_unreachable(grounded.task, grounded.task.goal, effort);
            flatten(task, effort);
            written = PddlWriter(*world, task).write();
        });
    if (attempt.result != Solution::Result::found) {
        return tl::unexpected(std::move(attempt));
    }
    written.left_out = std::move(attempt.left_out);
    return written;
}

bool is_exported_problem(std::string_view text) {
    constexpr std::string_view start = "(define (problem ";
    const std::string_view title =
        text.starts_with(start) ? text.substr(start.size(), text.find("-goal)\n") - start.size()) : "";
    return text.starts_with(
               fmt::format("{0}{1}-goal)\n  (:domain {1})\n  (:init\n    (= (total-cost) 0)", start, title)) &&
           text.ends_with("\n  (:metric minimize (total-cost)))\n") && text.find(';') == std::string_view::npos;
}

} // namespace dramaturg
