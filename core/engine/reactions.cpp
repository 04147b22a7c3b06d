#include "core/engine/reactions.h"

#include "core/engine/candidates.h"
#include "core/engine/options.h"
#include "core/engine/player.h"
#include "core/engine/queueing.h"

namespace dramaturg {
namespace {

using Weighing = Reaction::Weighing;

const Role* take_role(Engine& engine, const Scope& scope) {
    for (const Role& role : engine.world.verbs[scope.verb].roles) {
        if (role.fate == (scope.reactor == fate)) {
            const bool fits = engine.eval.holds(role.when, scope);
            engine.tell(&Observer::role_tested, role, scope, fits);
            if (fits) {
                return &role;
            }
        }
    }
    return nullptr;
}

Weighing weigh(Engine& engine, const Option& option, Scope scope) {
    Weighing weighing;
    weighing.option = &option;
    weighing.cast.resize(option.verb ? engine.world.verbs[option.verb].sockets.size() : 1);
    weighing.cast[0] = Value(scope.reactor);
    scope.chosen = weighing.cast;
    if (!engine.eval.holds(option.when, scope)) {
        weighing.result = Weighing::Result::not_offered;
        return weighing;
    }
    for (const Option::Filling& filling : option.with) {
        weighing.cast[filling.place] = choose_word(engine, engine.world.verbs[option.verb], filling, scope);
        if (weighing.cast[filling.place].is_none()) {
            weighing.result = Weighing::Result::no_word;
            weighing.place = filling.place;
            return weighing;
        }
    }
    engine.tell(&Observer::scoring, option.inclination, scope);
    const std::optional<double> inclination = engine.eval.number(option.inclination, scope);
    weighing.result = inclination ? Weighing::Result::weighed : Weighing::Result::failed;
    weighing.inclination = inclination.value_or(0);
    return weighing;
}

/// Returns the plan's id, or 0 if one of the option's timing scripts fails.
PlanId queue_option(Engine& engine, const Weighing& chosen, Scope scope) {
    scope.chosen = chosen.cast;
    std::optional<QueueRequest> request = request_for(engine, *chosen.option, scope);
    return request ? queue(engine, std::move(*request), scope, Origin::option) : 0;
}

/// Adds an offer for each way to fill the option's sockets from the one at `next` on. `offer` has those before it.
void offer_words(Engine& engine, const Option& option, std::size_t next, Offer& offer, Scope scope,
                 std::vector<Offer>& offers) {
    if (next == option.with.size()) {
        offers.push_back(offer);
        return;
    }
    scope.chosen = offer.cast;
    const Option::Filling& filling = option.with[next];
    const Verb& verb = engine.world.verbs[option.verb];
    const Budget::Task task(engine.budget, {}, scope.verb);
    Candidates candidates(engine, verb.sockets[filling.place].type, filling.search.prefer, scope, {}, 0);
    const bool is_given = filling.value || verb.sockets[filling.place].type.list;
    if (!is_given) {
        filling.search.from ? candidates.offer_from(filling.search.from) : candidates.offer_all(scope.reactor);
    }
    Value& word = offer.cast[filling.place];
    for (word = is_given ? choose_word(engine, verb, filling, scope) : candidates.next();
         !word.is_none() && offers.size() < Question::most_casts; word = candidates.next()) {
        engine.budget.spend(1);
        offer_words(engine, option, next + 1, offer, scope, offers);
        word = {};
    }
}

void ask_for_option(Engine& engine, Reaction& reaction, const Scope& scope) {
    std::vector<Offer> offers;
    for (std::uint32_t place = 0; place < reaction.options.size(); ++place) {
        const Weighing& weighing = reaction.options[place];
        if (weighing.result == Weighing::Result::weighed || weighing.result == Weighing::Result::no_word) {
            Offer offer{weighing.option->verb, Cast(weighing.cast.size()), place};
            offer.cast[0] = weighing.cast[0];
            std::vector<Offer> words;
            offer_words(engine, *weighing.option, 0, offer, scope, words);
            std::ranges::move(words, std::back_inserter(offers));
        }
    }
    reaction.chosen.reset();
    if (!offers.empty()) {
        Offer taken = ask_player(engine, scope.event, std::move(offers));
        reaction.chosen = taken.group;
        reaction.by_player = true;
        reaction.options[taken.group].result = Weighing::Result::weighed;
        reaction.options[taken.group].cast = std::move(taken.cast);
    }
}

void choose_option(Engine& engine, Reaction& reaction, Scope scope) {
    for (const Option& option : reaction.role->options) {
        const Weighing& weighing = reaction.options.emplace_back(weigh(engine, option, scope));
        if (weighing.result == Weighing::Result::weighed &&
            (!reaction.chosen || weighing.inclination > reaction.options[*reaction.chosen].inclination)) {
            reaction.chosen = reaction.options.size() - 1;
        }
    }
    if (scope.reactor == engine.player) {
        ask_for_option(engine, reaction, scope);
    }
    const Weighing* chosen = reaction.chosen ? &reaction.options[*reaction.chosen] : nullptr;
    if (chosen != nullptr && chosen->option->verb) {
        reaction.plan = queue_option(engine, *chosen, scope);
    }
    engine.tell(&Observer::options_weighed, reaction);
    if (chosen != nullptr) {
        scope.chosen = chosen->cast;
        run_statements(engine, chosen->option->effects, scope);
    }
}

/// Tells whether the reactor made a plan.
bool take_turn_to_react(Engine& engine, const Scope& scope, bool hijacked) {
    const Role* role = take_role(engine, scope);
    if (role == nullptr && !engine.explains) {
        return false;
    }
    Reaction reaction;
    reaction.reactor = scope.reactor;
    reaction.event = scope.event;
    reaction.telling = scope.telling;
    reaction.hijacked = hijacked;
    reaction.role = role;
    if (reaction.role != nullptr) {
        run_statements(engine, reaction.role->effects, scope);
        if (!hijacked && !engine.ends_now) {
            choose_option(engine, reaction, scope);
        }
    }
    engine.tell(&Observer::reacted, reaction);
    engine.heed_ending();
    return reaction.plan != 0;
}

} // namespace

void react(Engine& engine, Scope scope, std::span<const ThingId> knowers) {
    const Verb& verb = engine.world.verbs[scope.verb];
    if (verb.roles.empty()) {
        return;
    }
    bool hijacked = false;
    const auto give_turn = [&](ThingId reactor) {
        if (reactor == fate || engine.state.facts.is_awake(reactor)) {
            scope.reactor = reactor;
            hijacked = (take_turn_to_react(engine, scope, hijacked) && verb.hijackable) || hijacked;
        }
    };
    const ThingId subject = scope.cast[0].thing();
    const ThingId object = scope.cast[verb.object].thing();
    if (scope.telling == 0) {
        give_turn(fate);
    }
    for (const ThingId other : knowers) {
        if (other != subject && other != object) {
            give_turn(other);
        }
    }
    if (object != subject && std::ranges::binary_search(knowers, object)) {
        give_turn(object);
    }
    if (std::ranges::binary_search(knowers, subject)) {
        give_turn(subject);
    }
}

} // namespace dramaturg
