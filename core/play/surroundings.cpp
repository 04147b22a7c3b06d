#include "core/play/surroundings.h"

#include "core/narration/phrases.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

namespace dramaturg {
namespace {

std::string intention_label(const Viewer& viewer, const Plan& plan) {
    const World& world = viewer.world();
    const Verb& verb = world.verbs[plan.verb];
    const auto word = [&](std::uint32_t place) {
        const Value& given = plan.cast[place];
        if (const Page page = given.page(); page != 0) {
            const bool is_told = !viewer.is_hidden(page) && has_retold_form(world, viewer.history(), page);
            return is_told ? retold_for_player(world, viewer.history(), page) : "";
        }
        return given.is_none() || verb.sockets[place].type.sort == Sort::event ? "" : world.in_prose(given);
    };
    if (!verb.choice) {
        return plan_label(world, plan.verb, plan.cast);
    }
    const std::string label = choice_label(world, verb, word);
    const std::string_view first = first_character(label);
    return in_small_letters(first) + label.substr(first.size());
}

/// Nobody is named whom the player has no way to know of.
std::string with_its_wait(const Viewer& viewer, const Plan& plan, const Question& question, const Surroundings& seen) {
    using enum Verdict::Reason;
    const World& world = viewer.world();
    std::string label = intention_label(viewer, plan);
    const auto found = question.waits.find(plan.id);
    const Verdict verdict = found != question.waits.end() ? found->second : Verdict();
    if (verdict.passes() || verdict.drops() || (verdict.reason == not_due && plan.due <= question.minute + 1)) {
        return label;
    }
    if (verdict.reason == not_due) {
        const auto minutes = static_cast<std::size_t>(plan.due - question.minute);
        return world.stock.word(Stock::in_minutes, {label, world.stock.number(minutes)}, minutes);
    }
    if (verdict.reason == not_present && std::ranges::count(plan.cast, Value(verdict.who)) > 0) {
        return world.stock.word(Stock::once_with, {label, world.things[verdict.who].name});
    }
    if (verdict.reason == elsewhere && verdict.who) {
        return world.stock.word(Stock::once_there, {label, narration::place_in_words(world, verdict.who)});
    }
    if ((verdict.reason == not_alone || verdict.reason == not_absent) &&
        std::ranges::count(seen.company, verdict.who) > 0) {
        return world.stock.word(Stock::once_alone, {label, world.things[verdict.who].name});
    }
    return world.stock.word(Stock::given_the_chance, {label});
}

} // namespace

std::string describe_intentions(const Viewer& viewer, std::span<const SharedPlan> plans, const Question* question,
                                const Surroundings& seen) {
    const World& world = viewer.world();
    constexpr std::size_t most_named = 5;
    std::vector<std::string> labels;
    for (const SharedPlan& plan : plans) {
        if (is_travel(plan->verb) || viewer.is_hidden(plan->verb) || labels.size() == most_named) {
            continue;
        }
        if (std::string label =
                question != nullptr ? with_its_wait(viewer, *plan, *question, seen) : intention_label(viewer, *plan);
            std::ranges::count(labels, label) == 0) {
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
                                 ? world.stock.word(Stock::many_others, {std::to_string(things.size() - before_last)},
                                                    things.size() - before_last)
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
        if (const Thing& stage = world.things[own.stage];
            stage.preposition.empty() && world.language.has_english_grammar && stage.untranslated.empty()) {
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
