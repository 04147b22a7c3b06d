#include "core/planner/instances.h"

#include "core/engine/eligibility.h"
#include "core/engine/minute.h"
#include "core/explain/words.h"
#include "core/syntax/names.h"
#include "core/world/hash.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

namespace dramaturg {
namespace {

std::vector<Plan> plans_for(const Engine& engine, const Sketch& sketch) {
    const World& world = engine.world;
    ThingRange subjects = world.verbs[sketch.verb].occurs ? ThingRange{0, 1} : world.actors();
    if (const ThingId given = sketch.cast[0].thing()) {
        subjects = {given.index, given.index + 1};
    }
    std::vector<Plan> plans;
    for (const ThingId subject : subjects.ids()) {
        const bool is_cast_twice = world.verbs[sketch.verb].distinct && sketch.cast[0].is_none() &&
                                   std::ranges::count(sketch.cast, Value(subject)) > 0;
        if (!is_cast_twice && (subject == fate || engine.state.facts.is_awake(subject))) {
            Plan& plan = plans.emplace_back(open_plan(engine, sketch.verb, subject, Origin::forced));
            std::ranges::copy(sketch.cast | std::views::drop(1), plan.cast.begin() + 1);
        }
    }
    const auto luck = [&](const Plan& plan) {
        return fold(world.verbs[sketch.verb].hash, world.things[plan.subject()].hash);
    };
    std::ranges::sort(plans, {}, luck);
    return plans;
}

/// Each casting draws an order of its own, so casting again and again gives a fair spread.
void add_sample(Engine& engine, std::span<const Plan> plans, std::size_t most, std::vector<Cast>& casts) {
    constexpr std::size_t tries_a_cast = 8;
    std::vector<Cast> spare = std::exchange(casts, {});
    const auto take = [&](const Cast& cast) {
        casts.insert(casts.end(), casts.size() < most && std::ranges::count(casts, cast) == 0 ? 1 : 0, cast);
    };
    for (std::size_t tries = 0; tries < most * tries_a_cast && casts.size() < most; ++tries) {
        engine.budget.start_minute();
        if (Casting casting; test_plan(engine, plans[tries % plans.size()], casting).passes()) {
            take(casting.cast);
        }
    }
    std::ranges::for_each(spare, take);
}

void add_instances(Engine& engine, const Sketch& sketch, std::size_t most, Instances& found) {
    const std::vector<Plan> plans = plans_for(engine, sketch);
    std::vector<Cast> casts;
    bool is_whole = true;
    try {
        for (auto plan = plans.begin(); plan != plans.end() && is_whole; ++plan) {
            engine.budget.start_minute();
            const std::vector<Casting> ways = all_ways_to_perform(engine, *plan);
            std::ranges::transform(ways, std::back_inserter(casts), &Casting::cast);
            is_whole = casts.size() <= most && ways.size() < Question::most_casts;
        }
        is_whole ? void() : add_sample(engine, plans, most, casts);
    } catch (const Halt& halt) {
        if (halt.stop.limit.empty()) {
            throw;
        }
        engine.eval.reads = engine.eval.sources = nullptr;
        is_whole = false;
    }
    found.sampled.insert(found.sampled.end(), is_whole ? 0 : 1, sketch.verb);
    std::ranges::stable_sort(casts, {}, [](const Cast& cast) { return cast[0].thing(); });
    for (Cast& cast : casts | std::views::take(most)) {
        found.events.push_back({sketch.verb, std::move(cast)});
    }
}

std::string script_for(const World& world, const Value& word) {
    if (const Named* named = world.definition(word)) {
        return "@" + named->id;
    }
    switch (word.kind()) {
    case Value::Kind::event: return fmt::format("first(e in history where e.page == {})", word.page());
    case Value::Kind::text: return "'" + absl::StrReplaceAll(word.text(), {{"\\", "\\\\"}, {"'", "\\'"}}) + "'";
    case Value::Kind::list: {
        std::vector<std::string> items;
        std::ranges::transform(word.list(), std::back_inserter(items),
                               [&](const Value& item) { return script_for(world, item); });
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    default: return world.show(word);
    }
}

std::string word_label(const World& world, const Socket& socket, const Value& word) {
    return word.is_none() ? "[" + socket.label() + "]" : brief(world, word);
}

/// What a part of a template shows, if that depends on nothing but the cast and fixed traits.
std::optional<Value> foretell(const World& world, const Verb& verb, std::span<const Value> cast, const Node& part) {
    if (part.op == Op::constant) {
        return part.constant;
    }
    if (part.op == Op::socket) {
        const Value& word = cast[part.index];
        return word.is_none() ? Value::of_text(word_label(world, verb.sockets[part.index], word)) : word;
    }
    const bool has_operand = part.op == Op::cap || part.op == Op::member;
    const std::optional<Value> inner = has_operand ? foretell(world, verb, cast, part.operands[0]) : std::nullopt;
    if (!inner || part.op == Op::cap) {
        return inner ? std::optional(Value::of_text(capitalised(world.show(*inner)))) : std::nullopt;
    }
    const ThingId thing = inner->thing();
    const TraitId trait = thing && part.op == Op::member
                              ? world.members[{part.index}].traits[static_cast<std::size_t>(world.things[thing].kind)]
                              : TraitId();
    return trait && world.traits[trait].fixed ? std::optional(world.fixed_value(trait, thing)) : std::nullopt;
}

} // namespace

Instances list_instances(Story story, Minute minute, std::span<const Sketch> wanted, std::size_t most) {
    Instances found;
    story.play_until(minute);
    if (story.state().ending || story.stop()) {
        return found;
    }
    try {
        story.question() ? void() : begin_minute(story.engine());
        for (const Sketch& sketch : wanted) {
            add_instances(story.engine(), sketch, most, found);
        }
    } catch (const Halt&) {
        return {};
    } catch (const Curtain&) {
        return {};
    } catch (const Question&) {
        return {};
    }
    return found;
}

std::vector<Sketch> open_sketches(const World& world, LexiconId lexicon) {
    std::vector<Sketch> sketches;
    for (const VerbId verb : ids_between<Verb>(arrive_at.index + 1, world.first_scheme)) {
        if (!lexicon || world.lexicons[lexicon].has(verb)) {
            sketches.push_back({verb, Cast(world.verbs[verb].sockets.size())});
        }
    }
    return sketches;
}

std::string staging_script(const World& world, const Sketch& event) {
    const Verb& verb = world.verbs[event.verb];
    std::vector<std::string> fillings;
    fillings.reserve(event.cast.size());
    for (std::size_t place = 0; place < event.cast.size(); ++place) {
        fillings.push_back(verb.sockets[place].id + " = " + script_for(world, event.cast[place]));
    }
    return fmt::format("queue @{}({}) after 0 priority 100", verb.id, fmt::join(fillings, ", "));
}

std::string sketch_label(const World& world, VerbId verb, std::span<const Value> cast) {
    const Verb& definition = world.verbs[verb];
    std::string label = word_label(world, definition.sockets[0], cast[0]) + ": " + definition.label();
    for (std::size_t place = 1; place < cast.size(); ++place) {
        label += (place == 1 ? " (" : ", ") + word_label(world, definition.sockets[place], cast[place]);
    }
    return label + (cast.size() > 1 ? ")" : "");
}

std::string sketch_text(const World& world, VerbId verb, std::span<const Value> cast) {
    if (verb == depart_for) {
        return capitalised(fmt::format("{} goes to {}.", word_label(world, world.verbs[verb].sockets[0], cast[0]),
                                       word_label(world, world.verbs[verb].sockets[1], cast[1])));
    }
    if (!world.verbs[verb].text) {
        return capitalised(sketch_label(world, verb, cast)); // Its text has a mistake.
    }
    std::string text;
    for (const Node& part : world.scripts[world.verbs[verb].text].root.operands) {
        const std::optional<Value> shown = foretell(world, world.verbs[verb], cast, part);
        if (!shown) {
            return capitalised(sketch_label(world, verb, cast));
        }
        text += world.show(*shown);
    }
    return capitalised(text);
}

} // namespace dramaturg
