#include "core/formats/pddl/task_ids.h"

#include "core/syntax/names.h"
#include "core/world/compile/checker.h"

#include <fmt/core.h>

#include "core/world/world.h"
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace dramaturg::pddl {
namespace {

enum class IdFor : std::uint8_t { thing, verb, trait, relation, socket };

bool is_among(std::string_view id, std::initializer_list<std::string_view> ids) {
    return std::ranges::find(ids, id) != ids.end();
}

bool is_barred(std::string_view id, IdFor use) {
    if (is_reserved(id)) {
        return true;
    }
    if (use == IdFor::socket) {
        return is_built_in_name(id) ||
               is_among(id, {"object", "page", "minute", "verb", "stage", "outcome", "text", "cause", "claimed_by"});
    }
    if (use == IdFor::relation) {
        // A relation or a rule would hide a function that the scripts use.
        return is_among(id, {"passable", "any", "select"});
    }
    return is_among(id, {"fate", "nowhere", "depart_for", "arrive_at"}) ||
           (use == IdFor::trait && std::ranges::count(field::ids, id) > 0);
}

/// Gives out ids. A claim whose own id is taken waits for `settle`, so that its second choice takes nobody's first.
class Claims {
public:
    /// `id` must stay where it is until `settle`. `prefix` goes before a second choice.
    void claim(std::string& id, std::string_view name, IdFor use, std::string_view prefix) {
        id = to_id(name);
        if (is_barred(id, use) || !taken_.insert(id).second) {
            waiting_.push_back({&id, use, prefix});
        }
    }

    void settle() {
        for (const auto& [id, use, prefix] : std::exchange(waiting_, {})) {
            const std::string stem = std::string(prefix) + *id;
            *id = stem;
            while (is_barred(*id, use) || !taken_.insert(*id).second) {
                *id = fmt::format("{}_{}", stem, ++repeats_[stem] + 1);
            }
        }
    }

private:
    struct Waiting {
        std::string* id;
        IdFor use;
        std::string_view prefix;
    };

    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> repeats_;
    std::vector<Waiting> waiting_;
};

void claim_symbols(Claims& claims, std::vector<std::string>& ids, const std::vector<Symbol>& symbols, std::size_t first,
                   std::string_view prefix) {
    ids.resize(symbols.size());
    for (std::size_t place = first; place < symbols.size(); ++place) {
        claims.claim(ids[place], symbols[place].name,
                     symbols[place].arity < 2 && !symbols[place].is_derived ? IdFor::trait : IdFor::relation, prefix);
    }
}

} // namespace

TaskIds choose_ids(const Task& task, const Tuples& tuples) {
    TaskIds ids;
    Claims claims;
    ids.props.resize(task.objects.size() + tuples.pairs().size());
    for (std::size_t place = 0; place < task.objects.size(); ++place) {
        claims.claim(ids.props[place], task.objects[place].name, IdFor::thing, "");
    }
    ids.verbs.resize(task.actions.size());
    for (std::size_t place = 0; place < task.actions.size(); ++place) {
        claims.claim(ids.verbs[place], task.actions[place].name, IdFor::verb, "do_");
    }
    claim_symbols(claims, ids.predicates, task.predicates, equality + 1, "is_");
    claim_symbols(claims, ids.functions, task.functions, 0, "the_");
    ids.types.resize(task.types.size());
    for (std::size_t place = object_type + 1; place < task.types.size(); ++place) {
        claims.claim(ids.types[place], task.types[place].name, IdFor::trait, "is_");
    }
    claims.claim(ids.actor, "planner", IdFor::thing, "the_");
    claims.claim(ids.stage, "scene", IdFor::thing, "the_");
    claims.claim(ids.axioms, "apply_axioms", IdFor::verb, "do_");
    claims.claim(ids.pair, "pair", IdFor::relation, "the_");
    claims.settle();

    std::size_t prop = task.objects.size();
    for (const auto [first, second] : tuples.pairs()) {
        // Long names and many arguments would otherwise multiply.
        constexpr std::size_t longest = 100;
        const std::string joined = ids.props[first] + "_" + ids.props[second];
        claims.claim(ids.props[prop++], joined.size() > longest ? "tuple" : joined, IdFor::thing, "");
        claims.settle();
    }
    return ids;
}

std::vector<std::string> choose_variable_ids(const Schema& schema, std::span<const std::string> parameters) {
    std::vector<std::string> ids(schema.variables.size());
    Claims claims;
    for (std::size_t place = 0; place < schema.parameters.size(); ++place) {
        const Index variable = schema.parameters[place];
        claims.claim(ids[variable], parameters.empty() ? schema.variables[variable].name : parameters[place],
                     IdFor::socket, "the_");
    }
    claims.settle();
    for (std::size_t variable = 0; variable < ids.size(); ++variable) {
        if (ids[variable].empty()) {
            claims.claim(ids[variable], schema.variables[variable].name, IdFor::socket, "the_");
        }
    }
    claims.settle();
    return ids;
}

} // namespace dramaturg::pddl
