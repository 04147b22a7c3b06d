#include "core/formats/pddl/declarations.h"

#include "core/world/compile/compile.h"

#include <fmt/core.h>

#include <algorithm>

namespace dramaturg::pddl {
namespace {

/// A deep hierarchy lets a small file ask for more flags than a world file can hold.
constexpr std::size_t most_type_flags = 5'000'000;

/// A name in a list such as “a b - t c”, with the names of its types.
struct Listed {
    const Form* name;
    std::shared_ptr<const std::vector<Form>> types;
};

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

/// An action's or a predicate's.
std::vector<Listed> listed_parameters(std::span<const Form> forms) {
    std::vector<Listed> list = typed_list(forms);
    if (list.size() > max_sockets) {
        refuse(list[max_sockets].name->place,
               fmt::format("This makes more than {} parameters, which is the limit of a verb’s sockets.", max_sockets));
    }
    return list;
}

} // namespace

std::pair<Index, bool> Names::declare(const std::string& name) {
    const auto [entry, is_new] = places_.try_emplace(name, static_cast<Index>(places_.size()));
    return {entry->second, is_new};
}

Index Names::find(const Form& name) const {
    if (name.is_list()) {
        refuse_instead_of(name, "a name");
    }
    const auto found = places_.find(name.word);
    if (found == places_.end()) {
        refuse(name.place, fmt::format("No {} called “{}” is declared.", noun_, name.word));
    }
    return found->second;
}

const std::string& plain_name(const Form& form) {
    if (form.is_list() || form.word.starts_with('?') || form.word.starts_with(':')) {
        refuse_instead_of(form, "a name");
    }
    return form.word;
}

Declarations::Declarations(Task& task) : task_(task) {
    types_.declare("object");
    predicates.declare("=");
}

void Declarations::warn(Place place, const std::string& text) {
    if (warned_.insert(text).second) {
        task_.warnings.push_back(
            fmt::format("In line {} of the {}, {}", place.line, is_at_problem_ ? "problem" : "domain", text));
    }
}

Index Declarations::declare_type(const Form& name) {
    const auto [type, is_new] = types_.declare(plain_name(name));
    if (is_new) {
        task_.types.push_back({name.word, name.place, {}});
    }
    return type;
}

void Declarations::read_types(const Form& section) {
    for (const Listed& listed : typed_list(section.rest())) {
        const Index type = declare_type(*listed.name);
        for (const Form& name : *listed.types) {
            const Index parent = declare_type(name);
            task_.types[type].types.push_back(parent);
        }
    }
}

Indexes Declarations::types_of(std::span<const Form> names) {
    Indexes types;
    types.reserve(names.size());
    for (const Form& name : names) {
        if (!types_.has(plain_name(name))) {
            warn(name.place,
                 fmt::format("the type “{}” is not declared, and is taken as a kind of object.", name.word));
        }
        types.push_back(declare_type(name));
    }
    return types;
}

Index Declarations::declare_object(const Form& name) {
    const auto [place, is_new] = objects.declare(plain_name(name));
    if (is_new) {
        task_.objects.push_back({name.word, name.place, {}});
    }
    if (task_.objects.size() + things_besides_props > max_things) {
        refuse(name.place,
               fmt::format("With this object, an actor and a stage, the world has more than {} things, which "
                           "is the limit.",
                           max_things));
    }
    return place;
}

Index Declarations::object(const Form& name) {
    if (!objects.has(plain_name(name))) {
        warn(name.place,
             fmt::format(fmt::runtime(is_at_problem_ ? "“{}” is not declared, and is taken as an object of no type."
                                                     : "“{}” is not declared as a constant, and is taken as one."),
                         name.word));
    }
    return declare_object(name);
}

/// An object that is declared again has the types of both declarations.
void Declarations::read_objects(const Form& section) {
    for (const Listed& listed : typed_list(section.rest())) {
        const Index place = declare_object(*listed.name);
        std::ranges::copy(types_of(*listed.types), std::back_inserter(task_.objects[place].types));
    }
}

void Declarations::use_type_as_predicate(const std::string& name) {
    if (types_.has(name) && predicates.declare(name).second) {
        task_.predicates.push_back({.name = name, .arity = 1, .type = types_.declare(name).first});
    }
}

void Declarations::inherit_types() {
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
    for (Symbol& predicate : task_.predicates) {
        for (const Index object : predicate.type ? task_.objects_of({*predicate.type}) : Indexes()) {
            predicate.values[{object}] = 1;
        }
    }
}

std::vector<Typed> Declarations::variables(std::span<const Form> forms) {
    std::vector<Typed> made;
    for (const Listed& listed : listed_parameters(forms)) {
        if (!listed.name->word.starts_with('?') || listed.name->word == "?") {
            refuse_instead_of(*listed.name, "a variable, such as “?x”,");
        }
        made.push_back({listed.name->word, listed.name->place, types_of(*listed.types)});
    }
    return made;
}

/// Only the number of its parameters counts. Narrative domains put constants among them: “(open ark)”.
void Declarations::declare_symbol(const Form& form, Names& names, std::vector<Symbol>& symbols) {
    if (form.items.empty()) {
        refuse_instead_of(form, "a name and its parameters, in brackets,");
    }
    const std::string& name = plain_name(form.items[0]);
    const std::vector<Listed> parameters = listed_parameters(form.rest());
    for (const Listed& listed : parameters) {
        if (!listed.name->word.starts_with('?') && !objects.has(listed.name->word)) {
            refuse_instead_of(*listed.name, "a variable, such as “?x”,");
        }
        types_of(*listed.types);
    }
    if (const auto [symbol, is_new] = names.declare(name); is_new) {
        symbols.push_back({name, parameters.size()});
    } else if (symbols[symbol].arity != parameters.size()) {
        refuse(form.place, fmt::format("“{}” is already declared, with another number of parameters.", name));
    }
}

void Declarations::read_predicates(const Form& section) {
    for (const Form& form : section.rest()) {
        declare_symbol(form, predicates, task_.predicates);
    }
}

/// What type a function has does not matter, since it can only be given numbers.
void Declarations::read_functions(const Form& section) {
    for (const Listed& listed : typed_list(section.rest())) {
        declare_symbol(*listed.name, functions, task_.functions);
    }
}

} // namespace dramaturg::pddl
