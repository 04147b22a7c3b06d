#include "core/explain/nudges.h"

#include "core/engine/aim_watch.h"
#include "core/engine/lasting_words.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

template <class Of> std::string label_by_first_id(const Table<Of>& table, const std::string& id) {
    const Id<Of> found = find_lasting(table, id);
    return found ? table[found].label() : to_words(id);
}

/// The id of the step of an aim's pattern that an event is, in the longest start of a match; empty if it is none.
std::string step_of_aim(const Story& story, const Aim& aim, Page page) {
    if (!aim.pattern || aim.avoids) {
        return {};
    }
    const AimWatch watch(story.world(), story.state(), aim, story.limits());
    watch.sifter()->advance(page);
    const Reach reach = watch.sifter()->furthest(page - 1);
    return reach.page == page ? story.world().patterns[aim.pattern].steps[reach.step].id : "";
}

} // namespace

std::string describe_nudge(const World& world, const Nudge& nudge) {
    return fmt::format("The director {}, for the aim “{}”.",
                       nudge.move.empty()
                           ? "chose other luck"
                           : fmt::format("made the move “{}”", label_by_first_id(world.verbs, nudge.move)),
                       label_by_first_id(world.aims, nudge.aim));
}

std::string describe_direction(const Story& story, Page page, bool is_by_player) {
    const World& world = story.world();
    const Event& event = story.history()[page];
    const bool is_chosen = is_by_player || event.origin == Origin::player || event.origin == Origin::game;
    const std::vector<Nudge>& nudges = story.direction().steering.nudges;
    std::set<std::string> tried;
    for (const Nudge& nudge : std::views::reverse(nudges)) {
        if (nudge.aim.empty() || nudge.minute > event.minute || !tried.insert(nudge.aim).second) {
            continue;
        }
        const AimId aim = find_lasting(world.aims, nudge.aim);
        if (event.origin == Origin::director) {
            return fmt::format("It was for the aim “{}”.", label_by_first_id(world.aims, nudge.aim));
        }
        if (const std::string step = aim ? step_of_aim(story, world.aims[aim], page) : ""; !step.empty()) {
            return fmt::format("{} made likelier, for the aim “{}”. It is the step “{}”, and the director last acted "
                               "in minute {}.",
                               is_chosen ? "The chance to do this was" : "This was", world.aims[aim].label(),
                               to_words(step), nudge.minute);
        }
    }
    const std::uint32_t luck = story.direction().steering.luck_at(event.minute, never);
    const auto chosen = std::ranges::find(nudges, luck, &Nudge::luck);
    return luck == 0 || is_chosen || chosen->aim.empty()
               ? ""
               : fmt::format("Its luck is that which the director chose in minute {}, for the aim “{}”.",
                             chosen->minute, label_by_first_id(world.aims, chosen->aim));
}

} // namespace dramaturg
