#include "core/engine/reactions.h"

#include "core/engine/options.h"
#include "core/engine/player_options.h"
#include "core/engine/queueing.h"

namespace dramaturg {
namespace {

using Weighing = Reaction::Weighing;

bool passes_gate(const Role::Gate& gate, const Scope& scope) {
    return (!gate.hearsay || *gate.hearsay == (scope.telling != 0)) && (!gate.actor || gate.actor == scope.reactor) &&
           (!gate.place || scope.cast[*gate.place].thing() == scope.reactor);
}

/// The first of `roles` that fits.
[[gnu::always_inline]] inline const Role* take_role(Engine& engine, std::span<const Role> roles, const Scope& scope) {
    for (const Role& role : roles) {
        if (role.fate == (scope.reactor == fate)) {
            const bool fits = (passes_gate(role.gate, scope) || engine.explains) && engine.eval.holds(role.when, scope);
            engine.tell(&Observer::role_tested, role, scope, fits);
            if (fits) {
                return &role;
            }
        }
    }
    return nullptr;
}

bool is_on_offer(Engine& engine, Weighing& weighing, const Option& option, Scope scope) {
    weighing.option = &option;
    weighing.cast.resize(option.verb ? engine.world.verbs[option.verb].sockets.size() : 1);
    weighing.cast[0] = Value(scope.reactor);
    scope.chosen = weighing.cast;
    const bool holds = engine.eval.holds(option.when, scope);
    weighing.result = holds ? Weighing::Result::weighed : Weighing::Result::not_offered;
    return holds;
}

/// Fills an option's sockets and works out its inclination. Tells whether both could be done.
bool weigh(Engine& engine, Weighing& weighing, Scope scope) {
    const Option& option = *weighing.option;
    scope.chosen = weighing.cast;
    for (const Option::Filling& filling : option.with) {
        weighing.cast[filling.place] = choose_word(engine, engine.world.verbs[option.verb], filling, scope);
        if (weighing.cast[filling.place].is_none()) {
            weighing.result = Weighing::Result::no_word;
            weighing.place = filling.place;
            return false;
        }
    }
    engine.tell(&Observer::scoring, option.inclination, scope);
    const std::optional<double> inclination = engine.eval.number(option.inclination, scope);
    weighing.result = inclination ? Weighing::Result::weighed : Weighing::Result::failed;
    weighing.inclination = inclination.value_or(0);
    return inclination.has_value();
}

/// Returns the plan's id, or 0 if one of the option's timing scripts fails.
PlanId queue_option(Engine& engine, const Weighing& chosen, Scope scope) {
    scope.chosen = chosen.cast;
    std::optional<QueueRequest> request = request_for(engine, *chosen.option, scope);
    return request ? queue(engine, std::move(*request), scope, Origin::option) : 0;
}

/// The player's inclinations decide nothing. They are worked out only for an observer to show, and leave no trace.
void let_player_choose(Engine& engine, Reaction& reaction, const Scope& scope) {
    Few<std::uint32_t, 16> open;
    for (const Option& option : reaction.role->options) {
        if (is_on_offer(engine, reaction.options.emplace_back(), option, scope)) {
            open.push_back(static_cast<std::uint32_t>(reaction.options.size() - 1));
        }
    }
    if (engine.explains) {
        const Luck::Counts drawn = engine.luck.counts(scope.reactor);
        const auto quiet = engine.eval.quietly();
        std::ranges::for_each(open, [&](std::uint32_t place) { weigh(engine, reaction.options[place], scope); });
        engine.luck.counts(scope.reactor) = drawn;
    }
    Pause& progress = engine.progress;
    std::tie(progress.event, progress.telling, progress.role) =
        std::tie(scope.event, scope.telling, reaction.role->hash);
    std::optional<Offer> taken =
        open.empty() || engine.is_driven() ? std::nullopt : ask_for_option(engine, *reaction.role, open, scope);
    progress.event = 0;
    if (taken) {
        reaction.chosen = taken->group;
        reaction.by_player = true;
        reaction.options[taken->group].result = Weighing::Result::weighed;
        reaction.options[taken->group].cast = std::move(taken->cast);
    }
}

void weigh_options(Engine& engine, Reaction& reaction, const Scope& scope) {
    for (const Option& option : reaction.role->options) {
        Weighing& weighing = reaction.options.emplace_back();
        if (is_on_offer(engine, weighing, option, scope) && weigh(engine, weighing, scope) &&
            (!reaction.chosen || weighing.inclination > reaction.options[*reaction.chosen].inclination)) {
            reaction.chosen = reaction.options.size() - 1;
        }
    }
}

void choose_option(Engine& engine, Reaction& reaction, Scope scope) {
    scope.reactor == engine.player ? let_player_choose(engine, reaction, scope)
                                   : weigh_options(engine, reaction, scope);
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

/// Tells whether the reactor made a plan. `is_begun` is for a role whose effects have been run.
[[gnu::noinline]] bool play_role(Engine& engine, const Role* role, const Scope& scope, bool hijacked,
                                 bool is_begun = false) {
    Reaction reaction;
    reaction.reactor = scope.reactor;
    reaction.event = scope.event;
    reaction.telling = scope.telling;
    reaction.hijacked = hijacked;
    reaction.role = role;
    if (reaction.role != nullptr) {
        run_statements(engine, is_begun ? ScriptId() : reaction.role->effects, scope);
        if (!hijacked && !engine.ends_now) {
            choose_option(engine, reaction, scope);
        }
    }
    engine.tell(&Observer::reacted, reaction);
    engine.heed_ending();
    return reaction.plan != 0;
}

/// Plays a role, and those that fit after it for as long as they continue.
[[gnu::noinline]] void play_roles(Engine& engine, const Role* role, const Scope& scope, bool& hijacked,
                                  bool is_begun = false) {
    const Verb& verb = engine.world.verbs[scope.verb];
    while (role != nullptr) {
        hijacked =
            (play_role(engine, role, scope, hijacked, std::exchange(is_begun, false)) && verb.hijackable) || hijacked;
        role = role->continues ? take_role(engine, {role + 1, &verb.roles.back() + 1}, scope) : nullptr;
    }
}

[[gnu::always_inline]] inline void give_turn_to_react(Engine& engine, const Verb& verb, const Scope& scope,
                                                      bool& hijacked) {
    if (scope.reactor != fate && !engine.state.facts.is_awake(scope.reactor)) {
        return;
    }
    if (const Role* role = take_role(engine, verb.roles, scope)) {
        play_roles(engine, role, scope, hijacked);
    } else if (engine.explains) {
        play_role(engine, nullptr, scope, hijacked);
    }
}

/// Makes each the reactor of the scope in turn or, unless it is `for_all`, only the object and the subject.
template <class Turn>
void in_order_of_reacting(const Verb& verb, Scope& scope, std::span<const ThingId> knowers, bool for_all, Turn turn) {
    const auto give_turn = [&](ThingId reactor) {
        scope.reactor = reactor;
        turn();
    };
    const ThingId subject = scope.cast[0].thing();
    const ThingId object = scope.cast[verb.object].thing();
    if (for_all && scope.telling == 0) {
        give_turn(fate);
    }
    bool subject_knows = false;
    bool object_knows = false;
    for (const ThingId knower : knowers) {
        if (knower == subject) {
            subject_knows = true;
        } else if (knower == object) {
            object_knows = true;
        } else if (for_all) {
            give_turn(knower);
        }
    }
    if (object_knows) {
        give_turn(object);
    }
    if (subject_knows) {
        give_turn(subject);
    }
}

} // namespace

void react(Engine& engine, Scope scope, std::span<const ThingId> knowers) {
    const Verb& verb = engine.world.verbs[scope.verb];
    bool hijacked = false;
    if (!verb.roles.empty()) {
        in_order_of_reacting(verb, scope, knowers,
                             engine.explains || verb.has_roles_for_others[scope.telling != 0 ? 1 : 0],
                             [&] { give_turn_to_react(engine, verb, scope, hijacked); });
    }
}

void react_from_pause(Engine& engine, Scope scope, std::span<const ThingId> knowers, std::uint64_t role) {
    const Verb& verb = engine.world.verbs[scope.verb];
    const auto begun = std::ranges::find(verb.roles, role, &Role::hash);
    bool hijacked = false;
    bool is_past_pause = false;
    in_order_of_reacting(verb, scope, knowers, true, [&] {
        if (is_past_pause) {
            give_turn_to_react(engine, verb, scope, hijacked);
        } else if (scope.reactor == engine.world.protagonist) {
            is_past_pause = true;
            play_roles(engine, begun != verb.roles.end() ? &*begun : nullptr, scope, hijacked, true);
        }
    });
}

} // namespace dramaturg
