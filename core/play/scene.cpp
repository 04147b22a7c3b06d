#include "core/play/scene.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// The `arrive_at` plan that will bring an actor out of nowhere: their own, or that of the one they follow.
const Plan* find_arrival(const World& world, const Situation& situation, ThingId actor) {
    if (situation.facts.stage_of(actor) != world.nowhere()) {
        return nullptr;
    }
    for (const ThingId leader : {actor, situation.facts.get(field::spying_on, actor).thing()}) {
        if (!leader) {
            continue;
        }
        for (const SharedPlan& plan : situation.plans.of(leader)) {
            if (!is_travel(plan->verb)) {
                break;
            }
            if (plan->verb == arrive_at && plan->cast[1].thing() &&
                (leader == actor || std::ranges::count(plan->followers, actor) > 0)) {
                return plan.get();
            }
        }
    }
    return nullptr;
}

Figure make_figure(const World& world, const Situation& situation, const Historybook& history, ThingId actor) {
    const Facts& facts = situation.facts;
    Figure figure;
    figure.actor = actor;
    figure.stage = facts.stage_of(actor);
    figure.active = facts.is(field::active, actor);
    figure.conscious = facts.is(field::conscious, actor);
    figure.spying_on = facts.get(field::spying_on, actor).thing();
    if (const Plan* arrival = find_arrival(world, situation, actor)) {
        const Event* departure = arrival->causes.empty() ? nullptr : &history[arrival->causes[0].page];
        if (departure != nullptr && departure->verb == depart_for && departure->stage != world.nowhere() &&
            arrival->cast[1].thing() != world.nowhere()) {
            figure.journey = {departure->stage, arrival->cast[1].thing(), departure->minute, arrival->due};
        }
    }
    const bool is_away = !figure.active || figure.stage == world.nowhere() || (figure.spying_on && figure.conscious);
    if (actor != fate) {
        figure.status = is_away ? describe_whereabouts(world, situation, actor) : why_skipped(situation, actor);
    }
    return figure;
}

void find_doings(const World& world, Scene& scene, const Situation& situation, const Historybook& history, Page pages) {
    // Whoever is still busy with something older than this shows as busy, without the verb.
    constexpr Page furthest_back = 100'000;
    for (Page page = pages; page > 0 && pages - page < furthest_back; --page) {
        const Event& event = history[page];
        const Verb& verb = world.verbs[event.verb];
        VerbId& doing = scene.figures[event.subject.index].doing;
        if (!doing && event.was_performed() && !verb.instant && event.minute + verb.duration > situation.now) {
            doing = event.verb;
        }
    }
}

} // namespace

Scene set_scene(const World& world, const Situation& situation, const Historybook& history, Page pages) {
    const Facts& facts = situation.facts;
    Scene scene;
    for (const ThingId stage : world.all(Sort::stage).ids()) {
        scene.places.push_back({stage, facts.is(field::open, stage), {}, {}});
    }
    const auto place = [&](ThingId stage) -> Scene::Place& {
        return scene.places[stage.index - world.nowhere().index];
    };
    for (const ThingId actor : world.all(Sort::actor).ids()) {
        const Figure& figure = scene.figures.emplace_back(make_figure(world, situation, history, actor));
        if (actor != fate && !figure.journey) {
            place(figure.active ? figure.stage : world.nowhere()).actors.push_back(actor);
        }
    }
    for (const ThingId prop : world.all(Sort::prop).ids()) {
        if (facts.is(field::in_play, prop)) {
            const ThingId carrier = facts.carrier(prop);
            (carrier ? scene.figures[carrier.index].carrying : place(facts.stage_of(prop)).props).push_back(prop);
        }
    }
    for (const ThingId thing : (world.statuses ? world.all(Sort::thing) : ThingRange()).ids()) {
        const Value borne = facts.get(facts.statuses_of(thing)).value;
        std::ranges::for_each(borne.list(), [&](const Value& instance) {
            scene.statuses[thing].push_back(StatusInstance::of(instance));
        });
    }
    find_doings(world, scene, situation, history, pages);
    return scene;
}

std::string describe_whereabouts(const World& world, const Situation& situation, ThingId actor) {
    const Facts& facts = situation.facts;
    if (!facts.is(field::active, actor)) {
        return "not in the story";
    }
    if (const Plan* arrival = find_arrival(world, situation, actor)) {
        return "on the way to " + world.show(arrival->cast[1]);
    }
    if (facts.stage_of(actor) == world.nowhere()) {
        return "on no stage";
    }
    const ThingId quarry = facts.get(field::spying_on, actor).thing();
    return quarry ? "spying on " + world.things[quarry].name : "at " + world.things[facts.stage_of(actor)].name;
}

std::string why_skipped(const Situation& situation, ThingId actor) {
    const Facts& facts = situation.facts;
    if (!facts.is_awake(actor)) {
        return facts.is(field::active, actor) ? "unconscious" : "not in the story";
    }
    const auto pastime = situation.pastimes.find(actor);
    const bool gives_way = pastime != situation.pastimes.end() && pastime->second == facts.free_from(actor) &&
                           !situation.plans.of(actor).empty();
    return facts.free_from(actor) > situation.now && !gives_way ? fmt::format("busy until {}", facts.free_from(actor))
                                                                : "";
}

} // namespace dramaturg
