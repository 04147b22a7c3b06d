#include "core/editing/reaction_map.h"

#include "core/world/kinds/catalogue.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

std::optional<std::size_t> verb_holding(const Json& document, const Pointer& pointer) {
    const std::vector<std::string> keys = pointer.outer(2).keys();
    const auto place =
        keys.size() == 2 && (keys[0] == "verbs" || keys[0] == "schemes") ? as_index(keys[1]) : std::nullopt;
    return place && keys[0] == "schemes" ? *place + list_in(document, "verbs").size() : place;
}

template <class T> void add_once(std::vector<T>& list, const T& item) {
    if (std::ranges::find(list, item) == list.end()) {
        list.push_back(item);
    }
}

bool is_shared(const Pointer& pointer) { return pointer.is_inside("/roles") || pointer.is_inside("/routes"); }

/// For each shared role and route, by its pointer: the verbs that use it.
using Sharers = std::multimap<Pointer, std::size_t>;

void link_verbs(ReactionMap& map, const Json& document, const Sharers& sharers, const Use& use) {
    const std::optional<std::size_t> target = verb_holding(document, use.target);
    if (!target || use.target.depth() != 2) {
        return;
    }
    const bool plans = use.way == Use::Way::queues || use.written == Use::Written::value;
    const auto link = [&](std::size_t source) {
        add_once(map.verbs[source].leads_to, *target);
        add_once(map.verbs[*target].comes_from, source);
    };
    if (const std::optional<std::size_t> source = verb_holding(document, use.pointer); source && plans) {
        link(*source);
    } else if (is_shared(use.pointer) && plans) {
        const auto [first, last] = sharers.equal_range(use.pointer.outer(2));
        std::for_each(first, last, [&](const auto& sharer) { link(sharer.second); });
    } else if (use.pointer.is_inside("/backstory") && plans) {
        add_once(map.verbs[*target].starts, std::string("the backstory"));
    } else if (use.pointer.is_inside("/storyboards") && use.pointer.passes("beats")) {
        add_once(map.verbs[*target].starts, "the storyboard " + label_of(value_at(document, use.pointer.outer(2))));
    } else if (use.pointer.is_inside("/moves")) {
        add_once(map.verbs[*target].starts, std::string("the director"));
    } else if (use.pointer.is_inside("/lexicons") || use.way == Use::Way::queues) {
        const std::string name = label_of(value_at(document, use.pointer.outer(2)));
        const std::string kind = use.pointer.is_within("/phases") ? "the phase " : "the lexicon ";
        add_once(map.verbs[*target].starts, use.pointer.is_within("/opening") ? "the opening" : kind + name);
    }
}

/// Breadth first from the verbs that start by themselves, so that each column follows the order of the one before.
void lay_out(ReactionMap& map) {
    std::vector<bool> placed(map.verbs.size());
    std::vector<int> heights;
    const auto spread = [&](std::vector<std::size_t> frontier, bool reached) {
        std::ranges::for_each(frontier, [&](std::size_t verb) { placed[verb] = true; });
        for (std::size_t next = 0; next < frontier.size(); ++next) {
            ReactionMap::Node& node = map.verbs[frontier[next]];
            heights.resize(std::max<std::size_t>(heights.size(), node.column + 1));
            node.row = std::max(node.row, heights[node.column]);
            heights[node.column] = node.row + 1;
            node.reached = reached;
            for (const std::size_t later : node.leads_to) {
                if (!placed[later]) {
                    placed[later] = true;
                    map.verbs[later].column = node.column + 1;
                    map.verbs[later].row = node.row;
                    frontier.push_back(later);
                }
            }
        }
    };
    std::vector<std::size_t> starters;
    const auto all = std::views::iota(std::size_t{0}, map.verbs.size());
    std::ranges::copy_if(all, std::back_inserter(starters),
                         [&](std::size_t verb) { return !map.verbs[verb].starts.empty(); });
    std::ranges::stable_partition(starters, [&](std::size_t verb) { return !map.verbs[verb].is_dead_end(); });
    spread(starters, true);
    for (const std::size_t verb : all) {
        if (!placed[verb]) {
            spread({verb}, false);
        }
    }
}

} // namespace

ReactionMap map_reactions(const Json& document, const Survey& surveyed) {
    ReactionMap map;
    const auto takes_any_verb = [](const Json& aim) { return !aim.contains("lexicon"); };
    const bool is_all_planned = std::ranges::any_of(list_in(document, "goals"), takes_any_verb) ||
                                std::ranges::any_of(list_in(document, "storyboards"), takes_any_verb);
    for (const Json& verb : list_in(document, "verbs")) {
        std::vector<std::string>& starts = map.verbs.emplace_back().starts;
        map.verbs.back().pointer = Pointer("/verbs") / (map.verbs.size() - 1);
        if (const std::string id = text_in(verb, "id"); is_travel(id)) {
            starts.emplace_back("travel");
        }
        if (verb.contains("urge")) {
            starts.emplace_back("an urge");
        }
        if (value_at(verb, "/playable") == true || !list_in(verb, "commands").empty()) {
            starts.emplace_back("the player");
        }
        if (is_all_planned && verb.contains("effects") && !verb.contains("route")) {
            starts.emplace_back("the planner");
        }
        if (verb.contains("occurs")) {
            starts.emplace_back("Fate");
        }
    }
    for (std::size_t place = 0; place < list_in(document, "schemes").size(); ++place) {
        map.verbs.emplace_back().pointer = Pointer("/schemes") / place;
    }
    Sharers sharers;
    for (const Use& use : surveyed.uses) {
        if (const auto verb = is_shared(use.target) ? verb_holding(document, use.pointer) : std::nullopt) {
            sharers.emplace(use.target, *verb);
        }
    }
    for (const Use& use : surveyed.uses) {
        link_verbs(map, document, sharers, use);
    }
    lay_out(map);
    return map;
}

} // namespace dramaturg
