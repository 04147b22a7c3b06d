#include "core/sift/ranking.h"

#include "core/sift/step_index.h"
#include "core/syntax/hash.h"

#include <numeric>

namespace dramaturg {
namespace {

/// Two numbers are hardly ever equal, so a bounded one counts as low, middling or high.
std::uint64_t band_of(const Value& value, Type type) {
    return type.bounded ? static_cast<std::uint64_t>((value.number() + 1) * 1.5) : hash_value(value);
}

void add_people(std::vector<std::uint64_t>& properties, const World& world, const Match& match, std::uint32_t name) {
    const ThingId thing = match.names[name].thing();
    const auto add = [&](std::uint64_t kind, std::uint64_t which, std::uint64_t value) {
        properties.push_back(fold(fold(fold(kind, name), which), value));
    };
    for (const TraitId id : ids_between<Trait>(field::count, world.traits.size())) {
        if (const Trait& trait = world.traits[id]; trait.things.contains(thing)) {
            add(1, id.index,
                band_of((trait.fixed ? world.fixed_values : world.starting_values)[trait.cell(thing)], trait.type));
        }
    }
    for (std::uint32_t other = 0; other < match.names.size(); ++other) {
        const ThingId partner = other == name ? ThingId() : match.names[other].thing();
        if (partner && other > name) {
            add(2, other, static_cast<std::uint64_t>(partner == thing));
        }
        for (const RelationId id : ids_between<Relation>(1, partner ? world.relations.size() : 1)) {
            if (world.relations[id].kind != Relation::Kind::named || id == world.membership) {
                continue;
            }
            const auto given = world.starting_relations.find(world.pairing(id, thing, partner));
            add(3, fold(other, id.index),
                band_of(given != world.starting_relations.end() ? given->second : world.relations[id].initial,
                        world.relations[id].type));
        }
    }
}

std::vector<std::uint64_t> properties_of(const Chronicle& chronicle, const Match& match) {
    std::vector<std::uint64_t> properties;
    for (const auto& [page, step] : match.events()) {
        properties.push_back(fold(fold(4, step), chronicle.history()[page].verb.index));
        for (const std::string& tag : chronicle.tags_of(page)) {
            properties.push_back(fold(fold(5, step), hash_name(tag)));
        }
    }
    for (std::uint32_t name = 0; name < match.names.size(); ++name) {
        if (match.names[name].thing()) {
            add_people(properties, chronicle.world, match, name);
        }
    }
    std::ranges::sort(properties);
    properties.erase(std::ranges::unique(properties).begin(), properties.end());
    return properties;
}

} // namespace

std::vector<double> rarities(const Chronicle& chronicle, std::span<const Match> matches) {
    HashMap<std::uint64_t, std::uint32_t> counts;
    for (const Match& match : matches) {
        std::ranges::for_each(properties_of(chronicle, match), [&](std::uint64_t property) { ++counts[property]; });
    }
    std::vector<double> all;
    for (const Match& match : matches) {
        const std::vector<std::uint64_t> properties = properties_of(chronicle, match);
        double total = 0;
        std::ranges::for_each(properties, [&](std::uint64_t property) { total += counts[property]; });
        all.push_back(1 - (total / static_cast<double>(properties.size() * matches.size())));
    }
    return all;
}

std::vector<std::uint32_t> rank(const Historybook& history, std::span<const Match> matches,
                                std::span<const double> rarity, Ranking ranking) {
    std::vector<std::uint32_t> order(matches.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::pair<double, Minute>> merits(matches.size());
    for (const std::uint32_t place : order) {
        if (ranking == Ranking::length) {
            const auto events = matches[place].events();
            merits[place] = {events.size(), history[events.back().first].minute - history[events.front().first].minute};
        } else if (ranking == Ranking::rarity) {
            merits[place].first = rarity[place];
        }
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t place) { return merits[place]; });
    return order;
}

} // namespace dramaturg
