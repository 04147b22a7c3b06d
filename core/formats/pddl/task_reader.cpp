#include "core/formats/pddl/task_reader.h"

#include "core/formats/pddl/axioms.h"
#include "core/formats/pddl/formulas.h"
#include "core/world/compile/compile.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace dramaturg::pddl {
namespace {

const std::string& defined_name(const Form& definition) {
    const Form& heading = definition.items[1];
    if (heading.items.size() != 2) {
        refuse(heading.place, fmt::format("“{}” takes one name.", heading.head()));
    }
    return plain_name(heading.items[1]);
}

auto sections(const Form& definition, std::string_view key) {
    return definition.items | std::views::filter([key](const Form& section) { return section.head() == key; });
}

/// Null if there is none.
const Form* sole_section(const Form& definition, std::string_view key) {
    const Form* found = nullptr;
    for (const Form& section : sections(definition, key)) {
        if (found != nullptr) {
            refuse(section.place, fmt::format("This is a second “{}”, and there may be only one.", key));
        }
        found = &section;
    }
    return found;
}

void check_sections(const Form& definition, std::initializer_list<std::string_view> known) {
    static const std::map<std::string_view, std::string_view> kinds{{":durative-action", "a temporal action"},
                                                                    {":constraints", "a constraint on whole plans"},
                                                                    {":process", "a continuous change"},
                                                                    {":event", "a change that no action makes"}};
    for (const Form& section : definition.rest().subspan(1)) {
        if (!section.head().starts_with(':')) {
            refuse_instead_of(section, "a section that starts with “(:”");
        }
        if (const auto kind = kinds.find(section.head()); kind != kinds.end()) {
            refuse_construct(section.place, section.head(), kind->second);
        }
        if (std::ranges::find(known, section.head()) == known.end()) {
            refuse(section.place, fmt::format("“{}” is not a section of a {} that can be imported.", section.head(),
                                              definition.items[1].head()));
        }
    }
}

/// The lists that follow the keys of an action or an axiom.
class Keyed {
public:
    /// `wanted` names the usual keys, for a refusal.
    Keyed(std::span<const Form> forms, std::initializer_list<std::string_view> keys, std::string_view wanted) {
        for (; !forms.empty(); forms = forms.subspan(2)) {
            if (std::ranges::find(keys, forms[0].word) == keys.end()) {
                refuse_instead_of(forms[0], wanted);
            }
            if (forms.size() < 2 || !forms[1].is_list() || !lists_.try_emplace(forms[0].word, &forms[1]).second) {
                refuse(forms[0].place,
                       fmt::format("“{}” must come once, with a list in brackets after it.", forms[0].word));
            }
        }
    }

    /// One that is left out is empty.
    const Form& operator[](std::string_view key) const {
        const auto found = lists_.find(key);
        return found == lists_.end() ? empty_ : *found->second;
    }

private:
    std::map<std::string_view, const Form*> lists_;
    Form empty_;
};

bool uses(const Action& action, Index variable) {
    const auto has_it = [&](const Atom& atom) { return std::ranges::count(atom.terms, Term{true, variable}) > 0; };
    return action.condition.mentions(variable) || std::ranges::any_of(action.cost_functions, has_it) ||
           std::ranges::any_of(action.effects, [&](const Effect& effect) {
               return effect.when.mentions(variable) || std::ranges::any_of(effect.literals, has_it);
           });
}

/// A narrative planner's parameter of the type “expression” or “fact” stands for what is intended. No object can fill
/// it, so it goes with the intentions, or else the action could never take place.
void drop_expressions(const Task& task, Action& action) {
    std::erase_if(action.parameters, [&](Index parameter) {
        const Indexes& types = action.variables[parameter].types;
        const auto is_of_intentions = [&](Index type) {
            return task.types[type].name == "expression" || task.types[type].name == "fact";
        };
        return std::ranges::all_of(types, is_of_intentions) && !uses(action, parameter) &&
               task.objects_of(types).empty();
    });
}

class TaskReader {
public:
    void read_domain(const Form& domain) {
        task_.domain = defined_name(domain);
        check_sections(domain, {":requirements", ":types", ":constants", ":predicates", ":functions", ":action",
                                ":derived", ":axiom", ":timeless", ":intendable", ":delegatable"});
        for (const Form& section : sections(domain, ":requirements")) {
            task_.has_intentions |= std::ranges::count(section.items, ":intentionality", &Form::word) > 0;
        }
        read_each(domain, ":types", declared_, &Declarations::read_types);
        read_each(domain, ":constants", declared_, &Declarations::read_objects);
        read_each(domain, ":predicates", declared_, &Declarations::read_predicates);
        read_each(domain, ":functions", declared_, &Declarations::read_functions);
        read_each(domain, ":derived", *this, &TaskReader::read_derivation);
        read_each(domain, ":action", *this, &TaskReader::read_action);
        read_each(domain, ":axiom", *this, &TaskReader::read_axiom);
        read_each(domain, ":timeless", *this, &TaskReader::read_start);
    }

    void read_problem(const Form& problem) {
        declared_.begin_problem();
        task_.problem = defined_name(problem);
        task_.place = task_.goal.place = problem.place;
        check_domain(sole_section(problem, ":domain"));
        // “:length” is only a hint to planners.
        check_sections(problem, {":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":length"});
        read_each(problem, ":objects", declared_, &Declarations::read_objects);
        read_metric(sole_section(problem, ":metric"));
        if (const Form* start = sole_section(problem, ":init")) {
            read_start(*start);
        }
        const Form* goal = sole_section(problem, ":goal");
        if (goal == nullptr) {
            refuse(problem.place, "The problem has no “:goal”.");
        }
        for (const Form& condition : goal->rest()) {
            Formulas(task_, declared_, task_.goal).read_condition(condition);
        }
    }

    Task finish() {
        declared_.inherit_types();
        const bool is_narrative = task_.has_intentions || has_agents_;
        if (is_narrative) {
            std::ranges::for_each(task_.actions, [this](Action& action) { drop_expressions(task_, action); });
        }
        settle_axioms(task_, is_narrative);
        return std::move(task_);
    }

private:
    template <class Reader>
    static void read_each(const Form& definition, std::string_view key, Reader& reader,
                          void (Reader::*read)(const Form&)) {
        for (const Form& section : sections(definition, key)) {
            (reader.*read)(section);
        }
    }

    void read_start(const Form& section) {
        Schema none;
        Formulas(task_, declared_, none).read_start(section.rest());
    }

    void read_action(const Form& section) {
        if (task_.actions.size() == max_verbs) {
            refuse(section.place,
                   fmt::format("With this action the world has more than {} verbs, which is the limit.", max_verbs));
        }
        if (section.rest().empty()) {
            refuse(section.place, "This action has no name.");
        }
        Action& action = task_.actions.emplace_back();
        action.place = section.place;
        action.name = plain_name(section.items[1]);
        const Keyed parts(
            section.rest().subspan(1),
            {":parameters", ":vars", ":precondition", ":effect", ":agents", ":actors", ":consent", ":consenting"},
            "“:parameters”, “:precondition” or “:effect”");
        Formulas formulas(task_, declared_, action);
        formulas.read_parameters(parts[":parameters"].items);
        formulas.read_parameters(parts[":vars"].items);
        if (action.parameters.size() > max_sockets) {
            refuse(section.place,
                   fmt::format("This action has more than {} parameters, which is the limit.", max_sockets));
        }
        formulas.read_condition(parts[":precondition"]);
        formulas.read_effect(parts[":effect"], &action);
        for (const std::string_view key : {":agents", ":actors", ":consent", ":consenting"}) {
            if (const Form& agents = parts[key]; !agents.items.empty()) {
                formulas.pass_over_intentions(agents.place);
                has_agents_ = true;
            }
        }
    }

    void read_derivation(const Form& section) {
        if (section.items.size() != 3 || section.items[1].head().empty()) {
            refuse(section.place, "“:derived” takes a predicate with its parameters, and then a condition.");
        }
        const Form& head = section.items[1];
        Derivation& derivation = task_.derivations.emplace_back();
        derivation.place = section.place;
        derivation.predicate = declared_.predicates.find(head.items[0]);
        Formulas formulas(task_, declared_, derivation);
        formulas.read_parameters(head.rest());
        Symbol& predicate = task_.predicates[derivation.predicate];
        if (derivation.predicate == equality || derivation.parameters.size() != predicate.arity) {
            refuse(head.place,
                   fmt::format("No predicate is declared as “{}” with so many parameters.", predicate.name));
        }
        predicate.is_derived = true;
        formulas.read_condition(section.items[2]);
    }

    void read_axiom(const Form& section) {
        const Keyed parts(section.rest(), {":vars", ":context", ":implies"}, "“:vars”, “:context” or “:implies”");
        Schema& axiom = task_.axioms.emplace_back();
        axiom.place = section.place;
        Formulas formulas(task_, declared_, axiom);
        formulas.read_parameters(parts[":vars"].items);
        formulas.read_condition(parts[":context"]);
        formulas.read_effect(parts[":implies"], nullptr);
    }

    void check_domain(const Form* section) const {
        if (section == nullptr) {
            return;
        }
        if (section->items.size() != 2) {
            refuse(section->place, "“:domain” takes one name.");
        }
        if (const std::string& name = plain_name(section->items[1]); name != task_.domain) {
            refuse(
                section->items[1].place,
                fmt::format("This problem is for the domain “{}”, and the domain given is “{}”.", name, task_.domain));
        }
    }

    void read_metric(const Form* section) {
        // Where actions take no time, a plan's is the number of its steps.
        if (section != nullptr && section->items.size() == 3 && section->items[1].word == "minimize" &&
            (section->items[2].head() == "total-time" || section->items[2].word == "total-time")) {
            section = nullptr;
        }
        if (section != nullptr &&
            (section->items.size() != 3 || section->items[1].word != "minimize" || !is_total_cost(section->items[2]))) {
            refuse(section->place,
                   "This “:metric” cannot be imported. The only one that can is “(:metric minimize (total-cost))”.");
        }
        for (Action& action : task_.actions) {
            if (section == nullptr) {
                action.cost = 1;
                action.cost_functions.clear();
            }
            for (const Atom& cost : action.cost_functions) {
                task_.functions[cost.symbol].is_cost = true;
            }
        }
    }

    Task task_;
    Declarations declared_{task_};
    bool has_agents_ = false;
};

} // namespace

Task read_task(const Form& domain, const Form& problem) {
    TaskReader reader;
    reader.read_domain(domain);
    reader.read_problem(problem);
    return reader.finish();
}

} // namespace dramaturg::pddl
