#include "core/formats/pddl/task_world.h"

#include "core/formats/pddl/axioms.h"
#include "core/formats/pddl/script_writer.h"
#include "core/syntax/names.h"
#include "core/world/compile/compile.h"
#include "core/world/file/world_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace dramaturg::pddl {
namespace {

/// What a function is where the problem gives it no value. No cost is below 0.
constexpr int undefined = -1;

Json cost_json(double cost) {
    constexpr double largest_exact = 0x1p53;
    return cost == std::floor(cost) && cost < largest_exact ? Json(static_cast<std::int64_t>(cost)) : Json(cost);
}

/// Without an exponent, which an author may not know how to read.
std::string cost_script(double cost) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), cost, std::chars_format::fixed).ptr};
}

/// A prop or a verb keeps any name that is not its id, so that a plan can be read in the domain's own words.
Json named_exactly(const std::string& id, const std::string& name) {
    return id == name ? Json{{"id", id}} : Json{{"id", id}, {"name", name}};
}

/// A trait or a relation keeps its name only if the id differs by more than its dashes.
Json named_loosely(const std::string& id, const std::string& name) {
    std::string undashed = name;
    std::ranges::replace(undashed, '-', '_');
    return named_exactly(id, undashed == id ? id : name);
}

Json cost_of(const Action& action, const ScriptWriter& writer) {
    if (action.cost_functions.empty()) {
        return cost_json(action.cost);
    }
    Lines parts;
    std::ranges::transform(action.cost_functions, std::back_inserter(parts),
                           [&](const Atom& function) { return writer.amount(function); });
    if (action.cost > 0) {
        parts.push_back(cost_script(action.cost));
    }
    return chained(std::move(parts), "+");
}

std::string text_of(const Action& action, const Lines& sockets) {
    std::string words = "{subject} does “" + to_words(to_id(action.name)) + "”";
    for (std::size_t place = 0; place < sockets.size(); ++place) {
        const std::string_view between = place + 1 == sockets.size() ? " and " : ", ";
        words += fmt::format("{}{{{}}}", place == 0 ? " with " : between, sockets[place]);
    }
    return words + ".";
}

Json as_props(const Lines& ids) {
    Json list = Json::array();
    for (const std::string& id : ids) {
        list.push_back({{"id", id}, {"type", "prop"}});
    }
    return list;
}

class WorldMaker {
public:
    explicit WorldMaker(const Task& task) : task_(task), tuples_(task), ids_(choose_ids(task, tuples_)) {}

    Json make() {
        check_trait_values();
        world_ = {{"format", world_format},
                  {"version", world_version},
                  {"title", task_.problem},
                  {"notes", fmt::format("Imported from PDDL: the problem “{}” of the domain “{}”.", task_.problem,
                                        task_.domain)}};
        world_["stages"].push_back({{"id", ids_.stage}, {"name", "the scene"}});
        world_["actors"].push_back({{"id", ids_.actor}, {"name", "Planner"}, {"stage", ids_.stage}});
        add_objects();
        add_tuples();
        for (std::size_t place = equality + 1; place < task_.predicates.size(); ++place) {
            if (!task_.predicates[place].is_derived) {
                add_symbol(task_.predicates[place], ids_.predicates[place], true);
            }
        }
        for (std::size_t place = 0; place < task_.functions.size(); ++place) {
            if (task_.functions[place].is_cost) {
                add_symbol(task_.functions[place], ids_.functions[place], false);
            }
        }
        add_rules();
        add_verbs();
        add_axioms();
        world_["goals"].push_back({{"id", "goal"}, {"when", writer_for(task_.goal).condition()}});
        return std::move(world_);
    }

private:
    void check_trait_values() const {
        const auto is_unary = [](const Symbol& symbol) { return symbol.arity == 1; };
        const std::size_t traits = field::count + task_.types.size() +
                                   std::ranges::count_if(task_.predicates, is_unary) +
                                   std::ranges::count_if(task_.functions, is_unary);
        if ((ids_.props.size() + things_besides_props) * traits + task_.predicates.size() + task_.functions.size() >
            max_trait_values) {
            refuse(task_.place, fmt::format("Each of {} props would have {} traits and fields, and the limit is {} "
                                            "values in all.",
                                            ids_.props.size(), traits, max_trait_values));
        }
    }

    Json& prop(Index index) { return world_["props"][index]; }

    void add_objects() {
        for (std::size_t type = object_type + 1; type < task_.types.size(); ++type) {
            Json trait = named_loosely(ids_.types[type], task_.types[type].name);
            trait.update({{"of", "prop"}, {"type", "flag"}, {"fixed", true}});
            world_["traits"].push_back(std::move(trait));
        }
        for (Index object = 0; object < task_.objects.size(); ++object) {
            Json& made = prop(object) = named_exactly(ids_.props[object], task_.objects[object].name);
            made["stage"] = ids_.stage;
            for (const Index type : std::span(task_.objects[object].types).subspan(1)) {
                made["traits"][ids_.types[type]] = true;
            }
        }
    }

    /// Scripts name the relation even where a predicate of many arguments has no tuples.
    void add_tuples() {
        const auto is_folded = [](const Symbol& symbol) { return symbol.arity > 2 && !symbol.is_derived; };
        const auto is_folded_cost = [&](const Symbol& symbol) { return symbol.is_cost && is_folded(symbol); };
        if (std::ranges::none_of(task_.predicates, is_folded) &&
            std::ranges::none_of(task_.functions, is_folded_cost)) {
            return;
        }
        world_["relations"].push_back(
            {{"id", ids_.pair},
             {"notes", "The prop that stands for two others, so that a relation can join three things or more."},
             {"from", "prop"},
             {"to", "prop"},
             {"type", "prop"},
             {"fixed", true}});
        auto tuple = static_cast<Index>(task_.objects.size());
        for (const auto [first, second] : tuples_.pairs()) {
            prop(tuple) = {{"id", ids_.props[tuple]}, {"in_play", false}};
            prop(first)["relations"][ids_.pair][ids_.props[second]] = ids_.props[tuple++];
        }
    }

    void add_symbol(const Symbol& symbol, const std::string& id, bool is_flag) {
        Json made = named_loosely(id, symbol.name);
        made["type"] = is_flag ? "flag" : "number";
        if (!symbol.changes) {
            made["fixed"] = true;
        }
        if (!is_flag) {
            made["default"] = undefined;
            made["notes"] =
                "It is -1 where the problem gives no value, and an action that would cost it is not possible.";
        }
        if (symbol.arity < 2) {
            made["of"] = symbol.arity == 0 ? "world" : "prop";
        } else {
            made["from"] = made["to"] = "prop";
        }
        for (const auto& [objects, number] : symbol.values) {
            const Json value = is_flag ? Json(true) : cost_json(number);
            switch (symbol.arity) {
            case 0: made["default"] = value; break;
            case 1: prop(objects[0])["traits"][id] = value; break;
            default: prop(tuples_.leading(objects))["relations"][id][ids_.props[objects.back()]] = value; break;
            }
        }
        world_[symbol.arity < 2 ? "traits" : "relations"].push_back(std::move(made));
    }

    ScriptWriter writer_for(const Schema& schema, std::span<const std::string> parameters = {}) {
        return {task_, ids_, schema, spelled_out_, parameters};
    }

    /// A derived predicate holds if any of its derivations does. The first names the parameters.
    void add_rules() {
        std::map<Index, std::pair<Lines, Lines>> rules;
        for (const Derivation& derivation : task_.derivations) {
            auto& [parameters, ways] = rules[derivation.predicate];
            ScriptWriter writer = writer_for(derivation, parameters);
            parameters = writer.parameters();
            ways.push_back(writer.condition());
        }
        for (const auto& [predicate, rule] : rules) {
            Json made = named_loosely(ids_.predicates[predicate], task_.predicates[predicate].name);
            made.update({{"parameters", as_props(rule.first)}, {"value", chained(rule.second, "or")}});
            world_["rules"].push_back(std::move(made));
        }
    }

    Json verb(const Action& action, const std::string& id) {
        ScriptWriter writer = writer_for(action);
        const Lines sockets = writer.parameters();
        Json made = named_exactly(id, action.name);
        made.update({{"text", text_of(action, sockets)}, {"distinct", false}, {"cost", cost_of(action, writer)}});
        if (!sockets.empty()) {
            made["sockets"] = as_props(sockets);
        }
        Lines requirements = writer.requirements();
        Lines defined;
        std::ranges::transform(action.cost_functions, std::back_inserter(defined),
                               [&](const Atom& function) { return writer.definedness(function); });
        if (!defined.empty()) {
            requirements.push_back(chained(std::move(defined), "and"));
        }
        Lines effects = writer.effects();
        if (concerns_axioms(task_, action)) {
            effects.insert(effects.end(), passes_, fmt::format("do @{}()", ids_.axioms));
        }
        for (const auto& [key, lines] : {std::pair("requires", &requirements), std::pair("effects", &effects)}) {
            if (!lines->empty()) {
                made[key] = *lines;
            }
        }
        return made;
    }

    void add_verbs() {
        Json weights = Json::object();
        for (std::size_t place = 0; place < task_.actions.size(); ++place) {
            world_["verbs"].push_back(verb(task_.actions[place], ids_.verbs[place]));
            weights[ids_.verbs[place]] = 1;
        }
        world_["lexicons"].push_back({{"id", "actions"}, {"verbs", std::move(weights)}});
    }

    /// The opening cannot `do` a verb, so it has the statements itself.
    void add_axioms() {
        if (task_.axioms.empty()) {
            return;
        }
        if (task_.actions.size() == max_verbs) {
            refuse(task_.axioms[0].place,
                   fmt::format("With one for the axioms, the world has more than {} verbs, which is the limit.",
                               max_verbs));
        }
        Lines lines;
        for (const Schema& axiom : task_.axioms) {
            std::ranges::move(writer_for(axiom).effects_in_turn(), std::back_inserter(lines));
        }
        for (std::size_t pass = 0; pass < passes_; ++pass) {
            std::ranges::copy(lines, std::back_inserter(world_["opening"]));
        }
        world_["verbs"].push_back({{"id", ids_.axioms},
                                   {"notes", "The domain’s axioms. It never happens by itself: other verbs do it."},
                                   {"requires", "false"},
                                   {"effects", lines}});
    }

    const Task& task_;
    Tuples tuples_;
    TaskIds ids_;
    std::size_t passes_ = passes_of_axioms(task_);
    std::size_t spelled_out_ = 0;
    Json world_;
};

} // namespace

Json make_world(const Task& task) { return WorldMaker(task).make(); }

} // namespace dramaturg::pddl
