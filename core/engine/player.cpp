#include "core/engine/player.h"

#include "core/engine/eligibility.h"
#include "core/engine/performing.h"
#include "core/engine/travel.h"
#include "core/world/hash.h"

namespace dramaturg {
namespace {

Decision::Word to_word(const World& world, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::flag: return value.flag();
    case Value::Kind::number: return value.number();
    case Value::Kind::event: return static_cast<double>(value.page());
    case Value::Kind::text: return value.text();
    case Value::Kind::list: {
        std::string ids;
        for (const Value& item : value.list()) {
            ids.append(ids.empty() ? "" : ", ")
                .append(world.definition(item) != nullptr ? world.definition(item)->id : world.show(item));
        }
        return ids;
    }
    default: return world.definition(value)->id;
    }
}

/// Each group is as likely as any other, however many words it offers.
const Offer& draw_offer(Engine& engine, const std::vector<Offer>& offers) {
    Few<std::size_t> starts;
    for (std::size_t place = 0; place < offers.size(); ++place) {
        if (place == 0 || offers[place].group != offers[place - 1].group) {
            starts.push_back(place);
        }
    }
    // Waiting for news comes last, and is only a shorthand.
    if (!offers.back().until_news) {
        starts.push_back(offers.size());
    }
    const std::uint64_t draw = engine.luck.draw(engine.player, luck_key(hash_name(""), "player"));
    const std::size_t group = below(starts.size() - 1, draw);
    return offers[starts[group] + below(starts[group + 1] - starts[group], fold(draw, 0))];
}

bool is_waiting_for_news(Engine& engine) {
    State& state = engine.state;
    while (state.now < state.waits_until && state.waits_after < state.history.size()) {
        const Page page = ++state.waits_after;
        if (state.history.witnessed(engine.player, page) &&
            !engine.world.verbs[state.history[page].verb].audience.hidden) {
            state.waits_until = 0;
        }
    }
    return state.now < state.waits_until;
}

} // namespace

Decision to_decision(const World& world, const Question& question, const Offer& offer) {
    Decision choice{
        question.minute, question.event != 0, offer.verb ? world.verbs[offer.verb].id : "", {}, offer.until_news};
    for (std::size_t place = 1; place < offer.cast.size(); ++place) {
        if (!offer.cast[place].is_none()) {
            choice.sockets[world.verbs[offer.verb].sockets[place].id] = to_word(world, offer.cast[place]);
        }
    }
    return choice;
}

Cue to_cue(const World& world, VerbId verb, std::span<const Value> cast) {
    Cue cue{world.verbs[verb].id};
    for (std::size_t place = 0; place < cast.size(); ++place) {
        cue.cast[world.verbs[verb].sockets[place].id] = to_word(world, cast[place]);
    }
    return cue;
}

Offer ask_player(Engine& engine, Page event, std::vector<Offer> offers) {
    Question question{engine.state.choices, engine.state.now, event, std::move(offers)};
    const std::vector<Decision>& choices = engine.direction.choices;
    const Offer* taken = nullptr;
    if (question.number < choices.size()) {
        const Decision& choice = choices[question.number];
        const auto found = std::ranges::find_if(question.offers, [&](const Offer& offer) {
            return (!offer.verb || engine.world.verbs[offer.verb].id == choice.verb) &&
                   to_decision(engine.world, question, offer) == choice;
        });
        taken = found == question.offers.end() ? nullptr : &*found;
    } else if (engine.direction.at_random) {
        taken = &draw_offer(engine, question.offers);
    }
    if (taken == nullptr) {
        throw std::move(question);
    }
    ++engine.state.choices;
    engine.tell(&Observer::answered, question, *taken);
    return *taken;
}

VerbId let_player_act(Engine& engine) {
    if (is_waiting_for_news(engine)) {
        return {};
    }
    std::vector<Offer> offers;
    std::vector<Casting> castings;
    std::uint32_t group = 0;
    for (const VerbId verb : engine.world.playable) {
        for (Casting& casting : all_ways_to_perform(engine, open_plan(engine, verb, engine.player, Origin::player))) {
            offers.push_back({verb, casting.cast, group});
            castings.push_back(std::move(casting));
        }
        ++group;
    }
    const std::vector<Leg> legs = ways_out(engine, engine.player);
    for (const Leg& leg : legs) {
        offers.push_back({depart_for, {Value(engine.player), Value(leg.to)}, group});
    }
    if (offers.empty()) {
        return {};
    }
    offers.push_back({{}, {}, group + 1});
    offers.push_back({{}, {}, group + 2, true});

    const Offer taken = ask_player(engine, 0, offers);
    if (!taken.verb) {
        engine.state.waits_until = taken.until_news ? engine.state.now + Question::longest_wait : 0;
        engine.state.waits_after = engine.state.history.size();
        return {};
    }
    Plan plan = open_plan(engine, taken.verb, engine.player, Origin::player);
    plan.cast = taken.cast;
    Casting casting{taken.cast, {}};
    if (taken.verb == depart_for) {
        plan.journey = std::ranges::find(legs, taken.cast[1].thing(), &Leg::to)->minutes;
    } else {
        const auto is_taken = [&](const Offer& offer) { return offer.verb == taken.verb && offer.cast == taken.cast; };
        casting = std::move(castings[std::ranges::find_if(offers, is_taken) - offers.begin()]);
    }
    engine.tell(&Observer::plan_tested, plan, std::span<const Value>(casting.cast), Verdict());
    perform(engine, plan, casting);
    return taken.verb;
}

} // namespace dramaturg
