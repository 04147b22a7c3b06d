#include "core/editing/leanings.h"

#include "core/editing/imagining.h"
#include "core/engine/minute.h"
#include "core/engine/queueing.h"
#include "core/engine/reactions.h"
#include "core/prose/words.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr std::size_t most_actors_tried = 8;

std::string figure(const World& world, double number) { return brief(world, Value::of_number(number)); }

/// `ranked` has the best first.
std::string describe_lead(const World& world, std::span<const std::pair<double, std::string>> ranked) {
    if (ranked.size() == 1) {
        return fmt::format("{}, at {}: there is no other", ranked[0].second, figure(world, ranked[0].first));
    }
    const double margin = ranked[0].first - ranked[1].first;
    return fmt::format("{}, at {}: {} “{}”", ranked[0].second, figure(world, ranked[0].first),
                       margin == 0 ? "level with" : figure(world, margin) + " ahead of", ranked[1].second);
}

void rank_by_score(std::vector<std::pair<double, std::string>>& scored) {
    std::ranges::stable_sort(scored, std::greater(), &std::pair<double, std::string>::first);
}

/// Keeps the first time that each actor weighs a role's options.
class RoleWatch final : public Observer {
public:
    RoleWatch(const World& world, Pointer role) : world_(world), role_(std::move(role)) {}

    std::map<ThingId, std::string> choices;

    void options_weighed(const Reaction& reaction) override {
        if (reaction.role->pointer != role_) {
            return;
        }
        std::vector<std::pair<double, std::string>> scored;
        for (const Reaction::Weighing& weighing : reaction.options) {
            if (weighing.result == Reaction::Weighing::Result::weighed) {
                scored.emplace_back(weighing.inclination, plan_label(world_, weighing.option->verb, weighing.cast));
            }
        }
        rank_by_score(scored);
        if (std::string& kept = choices[reaction.reactor]; kept.empty() && !scored.empty()) {
            kept = describe_lead(world_, scored);
        }
    }

private:
    const World& world_;
    Pointer role_;
};

/// So that there is something to be told of, every verb that has no event in it is imagined once for each first actor.
void imagine_a_past(Engine& engine, const Verb& told_in) {
    constexpr std::size_t most_verbs = 20;
    const auto tells = [](const Verb& verb) {
        return std::ranges::any_of(verb.sockets, [](const Socket& socket) { return socket.type.sort == Sort::event; });
    };
    const World& world = engine.world;
    for (const VerbId id : world.own_verbs() | std::views::take(tells(told_in) ? most_verbs : 0)) {
        for (std::uint32_t turn = 0; turn < 3 && !tells(world.verbs[id]); ++turn) {
            if (const Cast cast = imagine_cast(world, engine.state.history, world.verbs[id].sockets, turn);
                cast.size() == world.verbs[id].sockets.size()) {
                imagine_event(engine, id, cast, engine.state.facts.stage_of(cast[0].thing()));
            }
        }
    }
}

/// The role may be for those who see it, or for those who hear of it.
std::vector<Leaning> try_role(Engine& start, VerbId id, const Pointer& role, const Things& actors) {
    constexpr std::uint32_t most_casts = 24;
    const World& world = start.world;
    const Verb& verb = world.verbs[id];
    imagine_a_past(start, verb);
    RoleWatch watch(world, role);
    const auto has_chosen = [&](ThingId actor) {
        return watch.choices.contains(actor) && !watch.choices[actor].empty();
    };
    for (std::uint32_t turn = 0; turn < 2 * most_casts && !std::ranges::all_of(actors, has_chosen); ++turn) {
        const Cast cast = imagine_cast(world, start.state.history, verb.sockets, turn);
        if (cast.size() < verb.sockets.size()) {
            break;
        }
        Engine engine(start);
        engine.budget.start_minute();
        const Page page = imagine_event(engine, id, cast, engine.state.facts.stage_of(cast[0].thing()));
        Scope scope{.verb = id, .cast = cast, .event = page};
        run_statements(engine, verb.effects, scope);
        scope.telling = turn < most_casts ? 0 : page;
        engine.ends_now = false;
        engine.observer = &watch;
        react(engine, scope, actors);
    }
    std::vector<Leaning> leanings;
    leanings.reserve(watch.choices.size());
    for (const auto& [actor, choice] : watch.choices) {
        leanings.push_back({world.things[actor].name, choice.empty() ? "has no option open" : choice});
    }
    return leanings;
}

std::vector<Leaning> try_urge(Engine& engine, VerbId id, const Things& actors) {
    const World& world = engine.world;
    std::vector<Leaning> leanings;
    for (const ThingId actor : actors) {
        const Cast cast{Value(actor)};
        const std::optional<double> weight = engine.eval.number(world.verbs[id].urge, {.verb = id, .cast = cast});
        leanings.push_back({world.things[actor].name,
                            !weight ? "the script fails" : figure(world, *weight) + (*weight > 0 ? "" : ", so never")});
    }
    return leanings;
}

std::vector<Leaning> try_preference(Engine& engine, VerbId id, std::uint32_t place, const Things& actors) {
    constexpr std::size_t most_candidates = 200;
    const World& world = engine.world;
    const std::vector<Socket>& sockets = world.verbs[id].sockets;
    const Socket& socket = sockets[place];
    imagine_a_past(engine, world.verbs[id]);
    std::vector<Leaning> leanings;
    for (std::uint32_t turn = 0; turn < actors.size(); ++turn) {
        Cast cast = imagine_cast(world, engine.state.history, std::span(sockets).first(place), turn);
        cast.resize(sockets.size());
        Scope scope{.verb = id, .cast = cast};
        const Value given =
            socket.search.from
                ? engine.eval.value(socket.search.from, world.scripts[socket.search.from].root, scope).value_or(Value())
                : Value::of_list(values_of_type(world, engine.state.history, socket.type.item()));
        std::vector<std::pair<double, std::string>> scored;
        for (const Value& candidate : words_in(given) | std::views::take(most_candidates)) {
            scope.candidate = candidate;
            const bool is_taken =
                world.verbs[id].distinct && candidate.thing() && std::ranges::count(cast, candidate) > 0;
            if (const auto score = is_taken ? std::nullopt : engine.eval.number(socket.search.prefer, scope)) {
                scored.emplace_back(*score, brief(world, candidate));
            }
        }
        rank_by_score(scored);
        leanings.push_back({world.show(cast[0]), scored.empty() ? "has no candidate" : describe_lead(world, scored)});
    }
    return leanings;
}

std::vector<Leaning> try_at(Engine& engine, const Pointer& pointer) {
    const World& world = engine.world;
    Things actors;
    std::ranges::copy(world.actors().ids() | std::views::take(most_actors_tried), std::back_inserter(actors));
    for (const VerbId id : world.verbs.ids()) {
        const Verb& verb = world.verbs[id];
        const auto socket = std::ranges::find(verb.sockets, pointer.parent(), &Socket::pointer);
        if (std::ranges::count(verb.roles, pointer.parent(), &Role::pointer) > 0) {
            return try_role(engine, id, pointer.parent(), actors);
        }
        if (verb.urge && pointer == verb.pointer / "urge") {
            return try_urge(engine, id, actors);
        }
        if (socket != verb.sockets.end() && socket->search.prefer) {
            return try_preference(engine, id, static_cast<std::uint32_t>(socket - verb.sockets.begin()), actors);
        }
    }
    return {};
}

} // namespace

std::vector<Leaning> try_leanings(const std::shared_ptr<const World>& world, const Pointer& pointer) {
    Limits limits;
    limits.minute_steps = 1'000'000;
    try {
        Engine engine(*world, 1, limits);
        begin_minute(engine);
        return try_at(engine, pointer);
    } catch (const Halt&) {
        return {};
    } catch (const Curtain&) {
        return {};
    }
}

} // namespace dramaturg
