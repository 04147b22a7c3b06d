#include "core/engine/memory.h"

#include "core/engine/options.h"
#include "core/engine/queueing.h"

namespace dramaturg {
namespace {

/// A filling that fails leaves its socket empty, and the subject Fate: the pages after it must keep their numbers.
Cast cast_past_event(Engine& engine, const Option& deed) {
    const Verb& verb = engine.world.verbs[deed.verb];
    Cast cast(verb.sockets.size());
    for (const Option::Filling& filling : deed.with) {
        cast[filling.place] = choose_word(engine, verb, filling, {.chosen = cast});
    }
    cast[0] = cast[0].is_none() ? Value(fate) : cast[0];
    return cast;
}

void enter_past_event(Engine& engine, const PastEvent& past) {
    State& state = engine.state;
    const Cast cast = cast_past_event(engine, past.deed);
    std::set<ThingId> told(past.known_by.begin(), past.known_by.end());
    std::set<ThingId> witnesses = past.claimed_by ? std::set<ThingId>() : std::exchange(told, {});
    witnesses.insert(past.claimed_by ? past.claimed_by : cast[0].thing());
    witnesses.erase(fate);
    const Page page = state.history.append(
        {state.plans.take_id(), before_story, past.deed.verb, cast[0].thing(),
         past.stage ? past.stage : engine.world.nowhere(), past.claimed_by ? Origin::claim : Origin::backstory},
        std::span(cast).subspan(1), with_abouts({}, cast), Things(witnesses.begin(), witnesses.end()));
    for (const ThingId dupe : told) {
        if (dupe != past.claimed_by && dupe != fate) {
            state.history.add(Hearing{dupe, page, 0, Hearing::How::taught, before_story});
        }
    }
    state.knowledge.catch_up(state.history);
    engine.texts.keep_text(state.history, state.decks, {.verb = past.deed.verb, .cast = cast, .event = page});
    std::ranges::for_each(past.inscribed_on, [&](ThingId prop) { state.facts.inscribe(prop, page, page); });
    commit_changes(engine, page);
}

/// Rounding may put the minute one too early, which does no harm, and must not put it late.
std::int64_t minutes_to_fade(const World& world, double salience) {
    const std::int64_t halvings = std::ilogb(std::min(salience, 1e300) / faintest_memory);
    const auto minutes =
        std::views::iota(halvings * world.memory_half_life, ((halvings + 1) * world.memory_half_life) + 1);
    return *std::ranges::partition_point(minutes, [&](std::int64_t later) {
        return salience * share_remembered(world, later) > faintest_memory * (1 + 1e-9);
    });
}

/// Notes when a memory will have faded, and tells whether it has already.
bool has_faded(Engine& engine, ThingId actor, Page page, double salience) {
    if (salience <= faintest_memory) {
        return true;
    }
    if (salience != engine.last_fading.first) {
        engine.last_fading = {salience, std::max<std::int64_t>(minutes_to_fade(engine.world, salience), 1)};
    }
    engine.state.fading.add(
        static_cast<Minute>(std::min<std::int64_t>(engine.state.now + engine.last_fading.second, never)), actor, page);
    return false;
}

void enter_memory(Engine& engine, ThingId actor, Page page) {
    State& state = engine.state;
    if (has_faded(engine, actor, page, state.knowledge.salience(state.history, actor, page, state.now))) {
        state.fading.add(state.now, actor, page);
    }
}

void review_memory(Engine& engine, ThingId actor, Page page) {
    State& state = engine.state;
    const double salience = state.knowledge.salience(state.history, actor, page, state.now);
    if (has_faded(engine, actor, page, salience) &&
        (salience > 0 || state.knowledge.knows(state.history, actor, page))) {
        state.history.add(Hearing{actor, page, 0, Hearing::How::forgot, state.now});
        state.knowledge.catch_up(state.history);
        engine.tell(&Observer::forgot, actor, page);
    }
}

} // namespace

void enter_backstory(Engine& engine) {
    for (const PastEvent& past : engine.world.backstory) {
        enter_past_event(engine, past);
    }
    for (const ThingId actor : engine.world.actors().ids()) {
        if (!engine.state.facts.get(field::spying_on, actor).is_none()) {
            engine.state.history.note_spying(actor, true);
        }
    }
    // What is known from the start is never forgotten.
    engine.state.entered = engine.state.history.mark();
}

bool let_know(Engine& engine, ThingId actor, Page page, Page telling, Hearing::How how) {
    State& state = engine.state;
    const bool is_news = actor != fate && !state.knowledge.knows(state.history, actor, page);
    if (is_news || (actor != fate && engine.world.keeps_salience)) {
        state.history.add(Hearing{actor, page, telling, is_news ? how : Hearing::How::reminded, state.now});
        state.knowledge.catch_up(state.history);
    }
    return is_news;
}

void fade_memories(Engine& engine) {
    State& state = engine.state;
    if (engine.world.memory_half_life == 0) {
        return;
    }
    for (Page page = state.entered.pages + 1; page <= state.history.size(); ++page) {
        for (const ThingId witness : state.history.witnesses(page)) {
            enter_memory(engine, witness, page);
        }
    }
    for (std::uint32_t place = state.entered.hearings; place < state.history.hearings().size(); ++place) {
        if (const Hearing& hearing = state.history.hearings()[place]; hearing.is_news()) {
            enter_memory(engine, hearing.actor, hearing.page);
        }
    }
    while (state.fading.has_due(state.now)) {
        for (const auto& [actor, page] : state.fading.take_earliest()) {
            review_memory(engine, actor, page);
        }
    }
    state.entered = state.history.mark();
}

} // namespace dramaturg
