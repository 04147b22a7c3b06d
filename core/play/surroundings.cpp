#include "core/play/surroundings.h"

#include "core/narration/phrases.h"
#include "core/prose/words.h"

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
    std::string all;
    for (const std::string& label : labels) {
        all = all.empty() ? label : world.stock.word(Stock::and_to, {all, label});
    }
    return labels.empty() ? "" : world.stock.word(Stock::you_mean_to, {all});
}

std::string list_for_player(const World& world, std::span<const ThingId> things) {
    constexpr std::size_t most_named = 8;
    const std::size_t before_last = std::min(things.size(), most_named) - (things.empty() ? 0 : 1);
    const auto name = [&](ThingId id) {
        const Thing& thing = world.things[id];
        return thing.introduction.empty() ? thing.name : thing.name + " (" + thing.introduction + ")";
    };
    std::string others;
    for (const ThingId thing : things.first(before_last)) {
        others.append(others.empty() ? "" : ", ").append(name(thing));
    }
    const std::string last = things.size() > most_named
                                 ? world.stock.word(Stock::many_others, {std::to_string(things.size() - before_last)})
                             : things.empty() ? ""
                                              : name(things.back());
    return before_last == 0 ? last : world.stock.word(Stock::list_last, {others, last});
}

Surroundings look_around(const Viewer& viewer, const Scene& scene) {
    const World& world = viewer.world();
    const ThingId actor = viewer.actor();
    const Figure& own = scene.figures[actor.index];
    Surroundings seen{"", "", {}, {}, own.carrying};
    if (!own.active || !own.conscious) {
        seen.place_in_prose = world.stock.word(own.active ? Stock::unconscious : Stock::out_of_story);
    } else if (own.stage == world.nowhere()) {
        seen.place_in_prose = own.journey ? world.stock.word(Stock::on_the_way, {world.things[own.journey->to].name})
                                          : world.stock.word(Stock::nowhere);
    } else {
        const Scene::Place& place = scene.places[own.stage.index - world.nowhere().index];
        seen.place_in_prose = world.stock.word(Stock::you_are, {narration::place_in_words(world, own.stage)});
        if (const Thing& stage = world.things[own.stage]; stage.preposition.empty()) {
            seen.place = world.stock.word(Stock::you_are, {world.stock.word(Stock::at_place, {stage.name})});
        }
        seen.props = place.props;
        std::ranges::copy_if(place.actors, std::back_inserter(seen.company), [&](ThingId other) {
            return other != actor && viewer.notices(other, scene.figures[other.index].spying_on);
        });
    }
    seen.place = seen.place.empty() ? seen.place_in_prose : seen.place;
    return seen;
}

} // namespace dramaturg
