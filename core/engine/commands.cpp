#include "core/engine/commands.h"

#include "core/engine/eligibility.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// Whether casting could have put a named thing or word in its socket.
bool is_candidate(Engine& engine, const Plan& plan, std::uint32_t place) {
    const Verb& verb = engine.world.verbs[plan.verb];
    const Value& word = plan.cast[place];
    const ThingId thing = word.thing();
    if (verb.distinct && thing && std::ranges::count(plan.cast, word) > 1) {
        return false;
    }
    if (const ScriptId from = verb.sockets[place].search.from) {
        const std::optional<Items> items = engine.eval.items(from, {.verb = plan.verb, .cast = plan.cast});
        return items && std::ranges::any_of(std::views::iota(std::size_t{0}, items->size()),
                                            [&](std::size_t at) { return (*items)[at] == word; });
    }
    const TraitId presence = engine.world.is_actor(thing) ? field::active : field::in_play;
    return !engine.world.traits[presence].things.contains(thing) || engine.state.facts.is(presence, thing);
}

/// Whether the words named so far, of which that at `place` is the last, fail whatever the others are.
bool is_hopeless(Engine& engine, const Plan& plan, std::uint32_t place) {
    const Verb& verb = engine.world.verbs[plan.verb];
    CastMask open = 0;
    for (std::size_t other = 1; other < plan.cast.size(); ++other) {
        open |= plan.cast[other].is_none() ? cast_bit(other) : 0;
    }
    const auto is_ready = [&](ScriptId id) {
        return !id || ((engine.world.scripts[id].sockets_read & open) == 0 && !engine.world.scripts[id].draws);
    };
    const auto quiet = engine.eval.quietly();
    return (!plan.cast[place].is(Value::Kind::text) && is_ready(verb.sockets[place].search.from) &&
            !is_candidate(engine, plan, place)) ||
           std::ranges::any_of(verb.requirements, [&](ScriptId requirement) {
               return is_ready(requirement) && !engine.eval.holds(requirement, {.verb = plan.verb, .cast = plan.cast});
           });
}

/// Whether a verb ends the story whenever it is typed, as QUIT does.
bool only_gives_up(const World& world, VerbId id) {
    const Verb& verb = world.verbs[id];
    if (!verb.requirements.empty() || !verb.effects) {
        return false;
    }
    const Node& root = world.scripts[verb.effects].root;
    return root.op == Op::end_story || std::ranges::count(root.operands, Op::end_story, &Node::op) > 0;
}

} // namespace

Verdict test_meaning(Engine& engine, const Plan& plan, Casting& casting) {
    for (std::uint32_t place = 1; place < plan.cast.size(); ++place) {
        if (!plan.cast[place].is_none() && !plan.cast[place].is(Value::Kind::text) &&
            !is_candidate(engine, plan, place)) {
            const Verdict verdict{Verdict::Reason::no_candidate, {}, place};
            casting.cast = plan.cast;
            engine.tell(&Observer::plan_tested, plan, std::span<const Value>(plan.cast), verdict);
            return verdict;
        }
    }
    return test_plan(engine, plan, casting);
}

tl::expected<Deed, NoDeed> find_deed(Engine& engine, const Plan& order, const Understanding& command,
                                     const OnTrial& on_trial) {
    // The first meanings are all tested, so that each can be explained. After those, dead ends are left early.
    constexpr std::size_t tested_in_full = 10'000;
    constexpr std::size_t most_tries = 2'000'000;
    std::size_t tries = 0;
    std::size_t tested = 0;
    Deed deed{order, {}};
    const auto cast_as = [&](const Cast& cast) {
        deed.plan.cast = cast;
        deed.plan.cast[0] = order.cast[0];
    };
    const auto admits = [&](const Cast& cast, std::uint32_t named) {
        cast_as(cast);
        return ++tries <= most_tries && (tested < tested_in_full || !is_hopeless(engine, deed.plan, named));
    };
    const auto passes = [&](const Cast& cast) {
        ++tested;
        cast_as(cast);
        deed.casting = {deed.plan.cast, {}};
        const Verdict verdict = test_meaning(engine, deed.plan, deed.casting);
        if (on_trial) {
            on_trial(deed.plan, deed.casting.cast, verdict);
        }
        return verdict.passes();
    };
    for (const Command* fitted : command.commands) {
        if (fitted->last_resort && order.origin == Origin::at_once) {
            break;
        }
        deed.plan.verb = fitted->verb;
        if (find_meaning(engine.world, command, *fitted, admits, passes)) {
            return deed;
        }
        if (tries > most_tries) {
            return tl::unexpected(NoDeed::too_many_meanings);
        }
    }
    return tl::unexpected(NoDeed::none_passes);
}

std::string word_refusal(const World& world, const Understanding& command, NoDeed why) {
    if (!command.unknown_verb.empty()) {
        return world.stock.word(Stock::unknown_word, {command_as_read(world, command.unknown_verb)});
    }
    if (why == NoDeed::too_many_meanings || !command.commands.empty()) {
        return world.stock.word(why == NoDeed::too_many_meanings ? Stock::too_many_meanings : Stock::not_now);
    }
    return command.unknown_noun.empty()
               ? world.stock.word(Stock::not_understood)
               : world.stock.word(Stock::unknown_word, {command_as_read(world, command.unknown_noun)});
}

std::vector<Offer> workable_commands(Engine& engine, std::size_t most) {
    std::vector<Offer> offers;
    VerbId previous;
    for (const Command& command : engine.world.phrasebook.commands) {
        if (std::ranges::count(command.parts, Command::Part::Kind::any_noun, &Command::Part::kind) > 0 ||
            std::exchange(previous, command.verb) == command.verb || only_gives_up(engine.world, command.verb)) {
            continue;
        }
        Plan plan = open_plan(engine, command.verb, engine.player, Origin::player);
        for (const Command::Part& part : command.parts) {
            if (engine.world.verbs[command.verb].sockets[part.socket].type.is(Sort::text)) {
                plan.cast[part.socket] = Value::of_text("");
            }
        }
        for (const Casting& way : all_ways_to_perform(engine, plan, most)) {
            if (std::string typed = spell_out(engine.world, command, way.cast); !typed.empty()) {
                offers.push_back({command.verb, way.cast, command.verb.index, false, std::move(typed)});
            }
        }
    }
    return offers;
}

} // namespace dramaturg
