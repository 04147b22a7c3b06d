#include "core/formats/pddl/task_world.h"

#include "core/formats/pddl/task_ids.h"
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

using Lines = std::vector<std::string>;

Json cost_json(double cost) {
    constexpr double largest_exact = 0x1p53;
    return cost == std::floor(cost) && cost < largest_exact ? Json(static_cast<std::int64_t>(cost)) : Json(cost);
}

/// Without an exponent, which an author may not know how to read.
std::string cost_script(double cost) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), cost, std::chars_format::fixed).ptr};
}

std::string joined(const Lines& parts, std::string_view between) {
    return fmt::format("{}", fmt::join(parts, between));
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

/// Writes the scripts of one action, or with none those of the goal.
class ScriptWriter {
public:
    ScriptWriter(const Task& task, const TaskIds& ids, Lines sockets = {})
        : task_(task), ids_(ids), sockets_(std::move(sockets)) {}

    [[nodiscard]] std::string condition(const Literal& literal) const {
        if (literal.symbol == equality) {
            return fmt::format("{} {} {}", term(literal.terms[0]), literal.holds ? "==" : "!=", term(literal.terms[1]));
        }
        Lines parts = pair_tests(literal, task_.predicates[literal.symbol], literal.holds ? " != none" : " == none");
        parts.push_back((literal.holds ? "" : "not ") + value(literal, ids_.predicates));
        return joined(parts, literal.holds ? " and " : " or ");
    }

    /// What cannot change comes first: it prunes the most, and it guards the tuples of what can.
    [[nodiscard]] Lines requirements(const Action& action) const {
        Lines lines;
        for (std::size_t place = 0; place < sockets_.size(); ++place) {
            const Indexes& types = action.parameters[place].types;
            if (std::ranges::find(types, object_type) == types.end()) {
                Lines tests;
                std::ranges::transform(types, std::back_inserter(tests),
                                       [&](Index type) { return sockets_[place] + "." + ids_.types[type]; });
                lines.push_back(joined(tests, " or "));
            }
        }
        for (const bool changes : {false, true}) {
            for (const Literal& literal : action.conditions) {
                if (task_.predicates[literal.symbol].changes == changes) {
                    lines.push_back(condition(literal));
                }
            }
        }
        return lines;
    }

    /// Deletes come first, so a fact that is both deleted and added is true afterwards.
    [[nodiscard]] Lines effects(const Action& action) const {
        Lines lines;
        for (const bool holds : {false, true}) {
            for (const Literal& literal : action.effects) {
                if (literal.holds == holds) {
                    lines.push_back(fmt::format("{} = {}", value(literal, ids_.predicates), holds));
                }
            }
        }
        return lines;
    }

    [[nodiscard]] Json cost(const Action& action) const {
        if (action.cost_functions.empty()) {
            return cost_json(action.cost);
        }
        Lines parts;
        for (const Atom& atom : action.cost_functions) {
            const Lines tests = pair_tests(atom, task_.functions[atom.symbol], " == none");
            const std::string amount = value(atom, ids_.functions);
            parts.push_back(tests.empty() ? amount
                                          : fmt::format("(if {} then 0 else {})", joined(tests, " or "), amount));
        }
        if (action.cost > 0) {
            parts.push_back(cost_script(action.cost));
        }
        return joined(parts, " + ");
    }

    [[nodiscard]] std::string text(const Action& action) const {
        std::string words = "{subject} does “" + to_words(to_id(action.name)) + "”";
        for (std::size_t place = 0; place < sockets_.size(); ++place) {
            const std::string_view between = place + 1 == sockets_.size() ? " and " : ", ";
            words += fmt::format("{}{{{}}}", place == 0 ? " with " : between, sockets_[place]);
        }
        return words + ".";
    }

private:
    [[nodiscard]] std::string term(Term term) const {
        return term.is_parameter ? sockets_[term.index] : "@" + ids_.props[term.index];
    }

    /// The prop that stands for an atom's first `count` terms.
    [[nodiscard]] std::string folded(const Atom& atom, std::size_t count) const {
        return count == 1 ? term(atom.terms[0])
                          : fmt::format("{}({}, {})", ids_.pair, folded(atom, count - 1), term(atom.terms[count - 1]));
    }

    [[nodiscard]] Lines pair_tests(const Atom& atom, const Symbol& symbol, const char* comparison) const {
        Lines tests;
        for (std::size_t count = 2; count < atom.terms.size() && Tuples::may_lack_pair(atom, symbol); ++count) {
            tests.push_back(folded(atom, count) + comparison);
        }
        return tests;
    }

    [[nodiscard]] std::string value(const Atom& atom, const Lines& symbol_ids) const {
        const std::string& id = symbol_ids[atom.symbol];
        switch (atom.terms.size()) {
        case 0: return "world." + id;
        case 1: return term(atom.terms[0]) + "." + id;
        default: return fmt::format("{}({}, {})", id, folded(atom, atom.terms.size() - 1), term(atom.terms.back()));
        }
    }

    const Task& task_;
    const TaskIds& ids_;
    Lines sockets_;
};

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
            add_symbol(task_.predicates[place], ids_.predicates[place], true);
        }
        for (std::size_t place = 0; place < task_.functions.size(); ++place) {
            if (task_.functions[place].is_cost) {
                add_symbol(task_.functions[place], ids_.functions[place], false);
            }
        }
        add_verbs();
        add_goal();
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
        const auto is_folded = [](const Symbol& symbol) { return symbol.arity > 2; };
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

    [[nodiscard]] Json verb(const Action& action, const std::string& id) const {
        const Lines sockets = choose_socket_ids(action);
        const ScriptWriter writer(task_, ids_, sockets);
        Json made = named_exactly(id, action.name);
        made.update({{"text", writer.text(action)}, {"distinct", false}, {"cost", writer.cost(action)}});
        for (const std::string& socket : sockets) {
            made["sockets"].push_back({{"id", socket}, {"type", "prop"}});
        }
        for (std::string& line : writer.requirements(action)) {
            made["requires"].push_back(std::move(line));
        }
        for (std::string& line : writer.effects(action)) {
            made["effects"].push_back(std::move(line));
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

    void add_goal() {
        const ScriptWriter writer(task_, ids_);
        Lines parts;
        std::ranges::transform(task_.goal, std::back_inserter(parts),
                               [&](const Literal& literal) { return writer.condition(literal); });
        world_["goals"].push_back({{"id", "goal"}, {"when", parts.empty() ? "true" : joined(parts, " and ")}});
    }

    const Task& task_;
    Tuples tuples_;
    TaskIds ids_;
    Json world_;
};

} // namespace

Json make_world(const Task& task) { return WorldMaker(task).make(); }

} // namespace dramaturg::pddl
