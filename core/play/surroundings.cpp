#include "core/play/surroundings.h"

#include "core/prose/words.h"

#include <fmt/format.h>

namespace dramaturg {

std::string describe_intentions(const Viewer& viewer, std::span<const SharedPlan> plans) {
    const World& world = viewer.world();
    constexpr std::size_t most_named = 5;
    std::vector<std::string> labels;
    for (const SharedPlan& plan : plans) {
        if (is_travel(plan->verb) || viewer.is_hidden(plan->verb) || labels.size() == most_named) {
            continue;
        }
        if (std::string label = plan_label(world, plan->verb, plan->cast); std::ranges::count(labels, label) == 0) {
            labels.push_back(std::move(label));
        }
    }
    return labels.empty() ? "" : fmt::format("You mean to {}.", fmt::join(labels, ", and to "));
}

Surroundings look_around(const Viewer& viewer, const Scene& scene) {
    const World& world = viewer.world();
    const ThingId actor = viewer.actor();
    const Figure& own = scene.figures[actor.index];
    Surroundings seen{"", {}, {}, own.carrying};
    if (!own.active || !own.conscious) {
        seen.place = own.active ? "You are unconscious." : "You are not in the story.";
    } else if (own.stage == world.nowhere()) {
        seen.place = own.journey ? fmt::format("You are on the way to {}.", world.things[own.journey->to].name)
                                 : "You are nowhere.";
    } else {
        const Scene::Place& place = scene.places[own.stage.index - world.nowhere().index];
        seen.place = fmt::format("You are at {}.", world.things[own.stage].name);
        seen.props = place.props;
        std::ranges::copy_if(place.actors, std::back_inserter(seen.company), [&](ThingId other) {
            return other != actor && viewer.notices(other, scene.figures[other.index].spying_on);
        });
    }
    return seen;
}

} // namespace dramaturg
