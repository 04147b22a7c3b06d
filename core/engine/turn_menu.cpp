#include "core/engine/turn_menu.h"

#include "core/engine/commands.h"
#include "core/engine/pursuit.h"

#include <numeric>

namespace dramaturg {

bool is_imagined(const Engine& engine) {
    return engine.luck.imagines_player() && engine.state.choices >= engine.direction->choices.size();
}

TurnMenu::TurnMenu(Engine& engine) : engine_(engine) {
    const bool has_menu = engine.world.player.has_menus;
    const bool has_commands = !engine.world.phrasebook.commands.empty();
    if (has_menu && !has_commands && is_imagined(engine)) {
        find_one_group();
        return;
    }
    if (has_menu) {
        for (std::uint32_t place = 0; place < engine.world.playable.size(); ++place) {
            find_deeds(place);
        }
        find_walks();
    }
    if (has_commands && engine.direction->at_random) {
        find_commands();
    }
    if (has_menu && (!groups_.empty() || has_commands || !verbs_.empty())) {
        groups_.push_back({Group::Kind::waits});
    }
}

void TurnMenu::find_deeds(std::uint32_t place) {
    if (const std::shared_ptr<const FirstLook>& look = PlayableVerb::look_at(engine_, place)) {
        if (const std::span<const Offer> offers = verbs_.emplace_back(engine_, place, look).offers(); !offers.empty()) {
            groups_.push_back({Group::Kind::deeds, offers});
        }
    }
}

void TurnMenu::find_walks() {
    legs_ = engine_.world.player.walks ? ways_out(engine_, engine_.player) : std::vector<Leg>();
    if (legs_.empty()) {
        return;
    }
    groups_.push_back({Group::Kind::walks});
    if (!engine_.direction->brisk) {
        far_goals_.emplace();
        return;
    }
    note_what_is_met(engine_);
    // An exit's condition may fail, which has to be reported when it would be in any other story.
    if (engine_.world.has_exit_conditions) {
        far_goals_ = far_goals(engine_, legs_);
    }
}

void TurnMenu::find_commands() {
    const auto first =
        static_cast<std::uint32_t>(engine_.world.player.has_menus ? engine_.world.playable.size() : 0) + 3;
    commands_ = workable_commands(engine_, Question::most_casts);
    std::ranges::for_each(commands_, [&](Offer& command) { command.group += first; });
    for (auto start = commands_.begin(); start != commands_.end();) {
        const auto end =
            std::find_if(start, commands_.end(), [&](const Offer& one) { return one.group != start->group; });
        groups_.push_back({Group::Kind::deeds, {std::exchange(start, end), end}});
    }
}

/// Of the groups that have any offers, each is as likely as any other.
void TurnMenu::find_one_group() {
    const auto walks = static_cast<std::uint32_t>(engine_.world.playable.size());
    Few<std::uint32_t, 32> groups(walks + 2);
    std::iota(groups.begin(), groups.end(), 0);
    for (; groups_.empty(); groups.pop_back()) {
        std::swap(groups[below(groups.size(), engine_.luck.draw_for_player(engine_.player))], groups.back());
        if (const std::uint32_t group = groups.back(); group < walks) {
            find_deeds(group);
        } else {
            group == walks ? find_walks() : groups_.push_back({Group::Kind::waits});
        }
    }
}

/// The two ways to wait are one choice to a player who chooses at random.
void TurnMenu::add_group(std::size_t place, std::vector<Offer>& offers) {
    const Group& group = groups_[place];
    const auto walks = static_cast<std::uint32_t>(engine_.world.playable.size());
    const Value player(engine_.player);
    if (group.kind == Group::Kind::deeds) {
        offers.insert(offers.end(), group.deeds.begin(), group.deeds.end());
    } else if (group.kind == Group::Kind::waits) {
        offers.push_back({{}, {}, walks + 1});
        offers.push_back({{}, {}, walks + (engine_.direction->at_random ? 1 : 2), true});
    } else {
        const Things goals = far_goals_ ? *far_goals_ : far_goals(engine_, legs_);
        offers.reserve(offers.size() + legs_.size() + goals.size() + 2);
        for (const Leg& leg : legs_) {
            offers.push_back({depart_for, {player, Value(leg.to)}, walks});
        }
        for (const ThingId goal : goals) {
            offers.push_back({.verb = depart_for, .cast = {player, Value(goal)}, .group = walks, .is_far = true});
        }
    }
}

std::vector<Offer> TurnMenu::offers() {
    std::vector<Offer> all;
    for (std::size_t place = 0; place < groups_.size(); ++place) {
        add_group(place, all);
    }
    return all;
}

} // namespace dramaturg
