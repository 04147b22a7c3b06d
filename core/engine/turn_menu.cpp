#include "core/engine/turn_menu.h"

#include "core/engine/commands.h"
#include "core/engine/eligibility.h"
#include "core/engine/pursuit.h"

#include <numeric>

namespace dramaturg {
namespace {

void add_deeds(Engine& engine, TurnMenu& menu, std::uint32_t group) {
    const VerbId verb = engine.world.playable[group];
    if (!engine.explains && !screen(engine, verb, engine.player).passes()) {
        pass_over(engine, verb, engine.player);
        return;
    }
    const Plan plan = open_plan(engine, verb, engine.player, Origin::player);
    if (std::vector<Casting> ways = all_ways_to_perform(engine, plan, PlayableVerb::most_first_ways); !ways.empty()) {
        std::ranges::move(menu.verbs.emplace_back(engine, plan, group, std::move(ways)).offers(),
                          std::back_inserter(menu.offers));
    }
}

void add_walks(Engine& engine, TurnMenu& menu, std::uint32_t group) {
    menu.legs = engine.world.player.walks ? ways_out(engine, engine.player) : std::vector<Leg>();
    for (const Leg& leg : menu.legs) {
        menu.offers.push_back({depart_for, {Value(engine.player), Value(leg.to)}, group});
    }
    for (const ThingId goal : engine.direction->brisk && !menu.legs.empty() ? far_goals(engine, menu.legs) : Things()) {
        menu.offers.push_back(
            {.verb = depart_for, .cast = {Value(engine.player), Value(goal)}, .group = group, .is_far = true});
    }
}

/// The two ways to wait are one choice to a player who chooses at random.
void add_waits(const Engine& engine, TurnMenu& menu, std::uint32_t group) {
    menu.offers.push_back({{}, {}, group});
    menu.offers.push_back({{}, {}, group + (engine.direction->at_random ? 0 : 1), true});
}

/// Of the groups that have any offers, each is as likely as any other.
void add_one_group(Engine& engine, TurnMenu& menu) {
    const auto walks = static_cast<std::uint32_t>(engine.world.playable.size());
    Few<std::uint32_t, 32> groups(walks + 2);
    std::iota(groups.begin(), groups.end(), 0);
    for (; menu.offers.empty(); groups.pop_back()) {
        std::swap(groups[below(groups.size(), engine.luck.draw_for_player(engine.player))], groups.back());
        if (const std::uint32_t group = groups.back(); group < walks) {
            add_deeds(engine, menu, group);
        } else {
            group == walks ? add_walks(engine, menu, group) : add_waits(engine, menu, group);
        }
    }
}

} // namespace

bool is_imagined(const Engine& engine) {
    return engine.luck.imagines_player() && engine.state.choices >= engine.direction->choices.size();
}

TurnMenu draw_up_menu(Engine& engine) {
    constexpr std::size_t usually = 32;
    TurnMenu menu;
    const bool has_menu = engine.world.player.has_menus;
    const bool has_commands = !engine.world.phrasebook.commands.empty();
    if (has_menu && !has_commands && is_imagined(engine)) {
        add_one_group(engine, menu);
        return menu;
    }
    menu.offers.reserve(usually);
    std::uint32_t group = 0;
    if (has_menu) {
        for (; group < engine.world.playable.size(); ++group) {
            add_deeds(engine, menu, group);
        }
        add_walks(engine, menu, group);
    }
    const std::vector<Offer> commands =
        engine.direction->at_random ? workable_commands(engine, Question::most_casts) : std::vector<Offer>();
    for (const Offer& command : commands) {
        menu.offers.emplace_back(command).group += group + 3;
    }
    if (has_menu && (!menu.offers.empty() || has_commands || !menu.verbs.empty())) {
        add_waits(engine, menu, group + 1);
    }
    return menu;
}

} // namespace dramaturg
