#include "core/formats/pddl/task_reader.h"

#include "core/formats/pddl/formulas.h"
#include "core/world/compile/compile.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace dramaturg::pddl {
namespace {

/// A deep hierarchy lets a small file ask for more flags than a world file can hold.
constexpr std::size_t most_type_flags = 5'000'000;

/// A name in a list such as “a b - t c”, with the names of its types.
struct Listed {
    const Form* name;
    std::shared_ptr<const std::vector<Form>> types;
};

const std::string& plain_name(const Form& form) {
    if (form.is_list() || form.word.starts_with('?') || form.word.starts_with(':')) {
        refuse_instead_of(form, "a name");
    }
    return form.word;
}

std::vector<Form> type_names(const Form& form) {
    if (!form.is_list()) {
        return {form};
    }
    if (form.head() != "either" || form.rest().empty()) {
        refuse_instead_of(form, "a type, or “either” with some types,");
    }
    return {form.rest().begin(), form.rest().end()};
}

std::vector<Listed> typed_list(std::span<const Form> forms) {
    const auto untyped = std::make_shared<const std::vector<Form>>(1, Form{{}, "object", {}});
    std::vector<Listed> list;
    std::size_t typed = 0;
    for (auto form = forms.begin(); form != forms.end(); ++form) {
        if (!form->word.starts_with('-')) {
            list.push_back({&*form, untyped});
            continue;
        }
        if (form->word == "-" && form + 1 == forms.end()) {
            refuse(form->place, "A type should come after this “-”.");
        }
        // Some files leave out the space after the dash.
        const auto types = std::make_shared<const std::vector<Form>>(
            type_names(form->word == "-" ? *++form : Form{form->place, form->word.substr(1), {}}));
        for (; typed < list.size(); ++typed) {
            list[typed].types = types;
        }
    }
    return list;
}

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
    static const std::map<std::string_view, std::string_view> kinds{
        {":derived", "a derived predicate"},       {":axiom", "a derived predicate"},
        {":durative-action", "a temporal action"}, {":constraints", "a constraint on whole plans"},
        {":process", "a continuous change"},       {":event", "a change that no action makes"}};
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

/// The values of an action's keys; null for those left out.
struct ActionParts {
    const Form* parameters = nullptr;
    const Form* precondition = nullptr;
    const Form* effect = nullptr;

    explicit ActionParts(std::span<const Form> forms) {
        for (; !forms.empty(); forms = forms.subspan(2)) {
            const Form*& part = of(forms[0]);
            if (part != nullptr || forms.size() < 2 || !forms[1].is_list()) {
                refuse(forms[0].place,
                       fmt::format("“{}” must come once, with a list in brackets after it.", forms[0].word));
            }
            part = &forms[1];
        }
    }

    const Form*& of(const Form& key) {
        if (key.word == ":parameters") {
            return parameters;
        }
        if (key.word == ":precondition") {
            return precondition;
        }
        if (key.word != ":effect") {
            refuse_instead_of(key, "“:parameters”, “:precondition” or “:effect”");
        }
        return effect;
    }
};

class TaskReader {
public:
    TaskReader() { types_.declare("object"); }

    void read_domain(const Form& domain) {
        task_.domain = defined_name(domain);
        check_sections(domain, {":requirements", ":types", ":constants", ":predicates", ":functions", ":action"});
        read_each(domain, ":types", &TaskReader::read_types);
        read_each(domain, ":constants", &TaskReader::read_objects);
        read_each(domain, ":predicates", &TaskReader::read_predicates);
        read_each(domain, ":functions", &TaskReader::read_functions);
        read_each(domain, ":action", &TaskReader::read_action);
    }

    void read_problem(const Form& problem) {
        task_.problem = defined_name(problem);
        task_.place = problem.place;
        check_domain(sole_section(problem, ":domain"));
        // “:length” is only a hint to planners.
        check_sections(problem, {":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":length"});
        read_each(problem, ":objects", &TaskReader::read_objects);
        inherit_types();
        read_metric(sole_section(problem, ":metric"));
        if (const Form* start = sole_section(problem, ":init")) {
            formulas_.read_start(start->rest());
        }
        const Form* goal = sole_section(problem, ":goal");
        if (goal == nullptr) {
            refuse(problem.place, "The problem has no “:goal”.");
        }
        for (const Form& condition : goal->rest()) {
            formulas_.read_condition(condition, task_.goal);
        }
    }

    Task take() { return std::move(task_); }

private:
    void read_each(const Form& definition, std::string_view key, void (TaskReader::*read)(const Form&)) {
        for (const Form& section : sections(definition, key)) {
            (this->*read)(section);
        }
    }

    Index declare_type(const Form& name) {
        const auto [type, is_new] = types_.declare(plain_name(name));
        if (is_new) {
            task_.types.push_back({name.word, name.place, {}});
        }
        return type;
    }

    void read_types(const Form& section) {
        for (const Listed& listed : typed_list(section.rest())) {
            const Index type = declare_type(*listed.name);
            for (const Form& name : *listed.types) {
                const Index parent = declare_type(name);
                task_.types[type].types.push_back(parent);
            }
        }
    }

    [[nodiscard]] Indexes types_of(const Listed& listed) const {
        Indexes types;
        std::ranges::transform(*listed.types, std::back_inserter(types),
                               [this](const Form& name) { return types_.find(name); });
        return types;
    }

    /// An object that is declared again has the types of both declarations.
    void read_objects(const Form& section) {
        for (const Listed& listed : typed_list(section.rest())) {
            const auto [object, is_new] = formulas_.objects.declare(plain_name(*listed.name));
            if (is_new) {
                task_.objects.push_back({listed.name->word, listed.name->place, {}});
            }
            if (task_.objects.size() + things_besides_props > max_things) {
                refuse(listed.name->place,
                       fmt::format("With this object, an actor and a stage, the world has more than {} things, which "
                                   "is the limit.",
                                   max_things));
            }
            std::ranges::copy(types_of(listed), std::back_inserter(task_.objects[object].types));
        }
    }

    void inherit_types() {
        std::size_t flags = 0;
        for (Typed& object : task_.objects) {
            std::set<Index> all;
            Indexes waiting = object.types;
            waiting.push_back(object_type);
            while (!waiting.empty()) {
                const Index type = waiting.back();
                waiting.pop_back();
                if (all.insert(type).second) {
                    std::ranges::copy(task_.types[type].types, std::back_inserter(waiting));
                }
            }
            object.types.assign(all.begin(), all.end());
            flags += all.size();
            if (flags > most_type_flags) {
                refuse(object.place, fmt::format("The objects up to this one have more than {} types between them, "
                                                 "counting inherited ones, which is the limit.",
                                                 most_type_flags));
            }
        }
    }

    [[nodiscard]] std::vector<Typed> variables(std::span<const Form> forms) const {
        std::vector<Typed> made;
        for (const Listed& listed : typed_list(forms)) {
            if (!listed.name->word.starts_with('?') || listed.name->word == "?") {
                refuse_instead_of(*listed.name, "a variable, such as “?x”,");
            }
            if (made.size() == max_sockets) {
                refuse(listed.name->place,
                       fmt::format("This makes more than {} parameters, which is the limit of a verb’s sockets.",
                                   max_sockets));
            }
            made.push_back({listed.name->word, listed.name->place, types_of(listed)});
        }
        return made;
    }

    void declare_symbol(const Form& form, Names& names, std::vector<Symbol>& symbols) {
        if (form.items.empty()) {
            refuse_instead_of(form, "a name and its parameters, in brackets,");
        }
        const std::string& name = plain_name(form.items[0]);
        const std::size_t arity = variables(form.rest()).size();
        if (const auto [symbol, is_new] = names.declare(name); is_new) {
            symbols.push_back({name, arity});
        } else if (symbols[symbol].arity != arity) {
            refuse(form.place, fmt::format("“{}” is already declared, with another number of parameters.", name));
        }
    }

    void read_predicates(const Form& section) {
        for (const Form& form : section.rest()) {
            declare_symbol(form, formulas_.predicates, task_.predicates);
        }
    }

    /// What type a function has does not matter, since it can only be given numbers.
    void read_functions(const Form& section) {
        for (const Listed& listed : typed_list(section.rest())) {
            declare_symbol(*listed.name, formulas_.functions, task_.functions);
        }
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
        action.name = plain_name(section.items[1]);
        const ActionParts parts(section.rest().subspan(1));
        if (parts.parameters != nullptr) {
            action.parameters = variables(parts.parameters->items);
        }
        for (const Typed& parameter : action.parameters) {
            if (!formulas_.parameters.declare(parameter.name).second) {
                refuse(parameter.place, fmt::format("The action already has a parameter called “{}”.", parameter.name));
            }
        }
        if (parts.precondition != nullptr) {
            formulas_.read_condition(*parts.precondition, action.conditions);
        }
        if (parts.effect != nullptr) {
            formulas_.read_effect(*parts.effect, action);
        }
        formulas_.parameters = Names("parameter");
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
    Names types_{"type"};
    Formulas formulas_{task_};
};

} // namespace

Task read_task(const Form& domain, const Form& problem) {
    TaskReader reader;
    reader.read_domain(domain);
    reader.read_problem(problem);
    return reader.take();
}

} // namespace dramaturg::pddl
