#include "core/engine/game_calls.h"

#include "core/engine/commands.h"
#include "core/engine/eligibility.h"
#include "core/engine/foretelling.h"
#include "core/engine/lasting_words.h"
#include "core/engine/performing.h"
#include "core/engine/queueing.h"
#include "core/engine/travel.h"
#include "core/state/setting.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// Why a call comes to nothing; empty if it does not, or if a plan's tests say why.
using Refusal = std::string;

std::optional<Value> word_of_call(const Engine& engine, const GameCall& call, const std::string& key, Type type) {
    const auto found = call.words.find(key);
    return found == call.words.end()
               ? Value()
               : from_lasting_word(engine.world, engine.state.history.size(), found->second, type);
}

std::optional<FactId> fact_of_call(const Engine& engine, const GameCall& call) {
    const World& world = engine.world;
    const ThingId of = call.words.contains("of")
                           ? word_of_call(engine, call, "of", {Sort::thing}).value_or(Value()).thing()
                           : world.itself();
    if (!call.words.contains("to")) {
        const TraitId trait =
            find_lasting(world.traits, call.what, [&](const Trait& own) { return own.things.contains(of); });
        return trait ? std::optional(FactId::of(trait, of)) : std::nullopt;
    }
    const ThingId to = word_of_call(engine, call, "to", {Sort::thing}).value_or(Value()).thing();
    const RelationId relation = find_lasting(world.relations, call.what, [&](const Relation& own) {
        return own.kind == Relation::Kind::named && world.joins(own, of, to);
    });
    return relation ? std::optional(FactId::of(world.pairing(relation, of, to))) : std::nullopt;
}

Refusal set_for_game(Engine& engine, const GameCall& call) {
    const World& world = engine.world;
    const std::optional<FactId> fact = fact_of_call(engine, call);
    const std::optional<Value> value = fact ? word_of_call(engine, call, "value", type_of(world, *fact)) : std::nullopt;
    if (!value || !may_hold(world, *fact, *value)) {
        return fmt::format("The world has no “{}” that can be given this value.", call.what);
    }
    if (!fact->trait && fact->relation == world.membership && !world.groups_change) {
        return "The groups of this world are fixed, since none of its scripts sets “member”.";
    }
    const std::optional<std::string> refusal = set_fact(world, engine.state.facts, *fact, *value, 0);
    commit_changes(engine, 0);
    return refusal.value_or("");
}

tl::expected<Plan, Refusal> plan_of_call(const Engine& engine, const GameCall& call) {
    const VerbId id = find_lasting(engine.world.verbs, call.what);
    if (!id) {
        return tl::unexpected(fmt::format("The world has no verb “{}”.", call.what));
    }
    QueueRequest request{id, {}, call.after};
    for (const Socket& socket : engine.world.verbs[id].sockets) {
        const std::optional<Value> word = word_of_call(engine, call, socket.first_id(), socket.type);
        if (!word || (word->is_none() && request.cast.empty()) ||
            (socket.type.list && !word->is_none() &&
             (word->list().size() < socket.least || word->list().size() > socket.most))) {
            return tl::unexpected(fmt::format("What was given cannot be the {} of “{}”.", socket.label(), call.what));
        }
        request.cast.push_back(*word);
    }
    const bool has_cause = call.cause != 0 && call.cause <= engine.state.history.size();
    return make_plan(engine, std::move(request), Causes(has_cause ? 1 : 0, {call.cause}), Origin::game);
}

Refusal perform_for_game(Engine& engine, Plan plan) {
    const World& world = engine.world;
    plan.due = engine.state.now;
    if (world.verbs[plan.verb].is_scheme) {
        return fmt::format("“{}” is a scheme, which can only be planned.", world.verbs[plan.verb].id);
    }
    if (plan.subject() != fate && !engine.state.facts.is_awake(plan.subject())) {
        engine.tell(&Observer::plan_tested, plan, std::span<const Value>(plan.cast),
                    Verdict{Verdict::Reason::not_awake});
        return "";
    }
    if (plan.verb == depart_for) {
        const std::vector<Leg> legs = ways_out(engine, plan.subject());
        const auto leg = std::ranges::find(legs, plan.cast[1].thing(), &Leg::to);
        if (leg == legs.end()) {
            return fmt::format("No way leads there from where {} is.", world.things[plan.subject()].name);
        }
        plan.journey = leg->minutes;
    }
    if (Casting casting; test_meaning(engine, plan, casting).passes()) {
        perform(engine, plan, casting);
    }
    return "";
}

Refusal carry_out_call(Engine& engine, const GameCall& call, bool may_perform) {
    if (call.kind == GameCall::Kind::set) {
        return set_for_game(engine, call);
    }
    tl::expected<Plan, Refusal> plan = plan_of_call(engine, call);
    if (!plan) {
        return plan.error();
    }
    if (call.kind == GameCall::Kind::plan) {
        queue(engine, std::move(*plan));
        return "";
    }
    return may_perform ? perform_for_game(engine, std::move(*plan))
                       : "The player is in the middle of a reaction or a choice, and must answer first.";
}

} // namespace

const GameCall* due_call(const Engine& engine) {
    const State& state = engine.state;
    const std::vector<GameCall>& calls = engine.direction->calls;
    const GameCall* next = state.calls < calls.size() ? &calls[state.calls] : nullptr;
    return next != nullptr && std::pair(next->minute, next->moment) <= std::pair(state.now, state.moment) ? next
                                                                                                          : nullptr;
}

void take_call(Engine& engine, bool may_perform) {
    const GameCall& call = engine.direction->calls[engine.state.calls++];
    ++engine.state.moment;
    engine.tell(&Observer::call_begins, call);
    if (const Refusal refusal = carry_out_call(engine, call, may_perform); !refusal.empty()) {
        engine.tell(&Observer::call_refused, std::string_view(refusal));
    }
}

bool take_calls_at_question(Engine& engine, bool may_perform) {
    const std::uint32_t taken = engine.state.calls;
    for (++engine.state.moment; due_call(engine) != nullptr;) {
        take_call(engine, may_perform);
    }
    return engine.state.calls != taken;
}

std::vector<Offer> possible_deeds(Engine& engine) {
    const ThingId actor = engine.player;
    if (actor != fate && !engine.state.facts.is_awake(actor)) {
        return {};
    }
    std::vector<Offer> offers;
    for (const VerbId id : engine.world.own_verbs()) {
        const std::vector<Socket>& sockets = engine.world.verbs[id].sockets;
        const auto may_show = [&](const Cast& cast) {
            return std::ranges::equal(sockets, cast, [&](const Socket& socket, const Value& word) {
                return may_offer(engine, socket.search, word);
            });
        };
        const Plan plan = open_plan(engine, id, actor, Origin::game);
        for (Casting& way : all_ways_to_perform(engine, plan, Question::most_casts, may_show)) {
            offers.push_back({id, std::move(way.cast), id.index});
        }
    }
    for (const Leg& leg : ways_out(engine, actor)) {
        offers.push_back({depart_for, {Value(actor), Value(leg.to)}});
    }
    foretell(engine, offers);
    return offers;
}

} // namespace dramaturg
