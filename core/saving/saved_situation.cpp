#include "core/saving/saved_situation.h"

#include "core/saving/saved_facts.h"
#include "core/saving/saved_plans.h"
#include "core/syntax/hash.h"

namespace dramaturg::saving {
namespace {

void write_clock(Encoder& out, const Situation& situation) {
    out.whole(static_cast<std::uint64_t>(situation.now));
    out.whole(situation.moment);
    out.flag(situation.has_opened);
    out.flag(situation.ending);
    out.text(situation.ending_name);
    out.whole(situation.roll ? static_cast<std::uint64_t>(*situation.roll) + 1 : 0);
    out.flag(situation.pause.has_value());
    if (const std::optional<Pause>& pause = situation.pause) {
        out.choice(pause->rest);
        out.id(pause->turn);
        out.whole(pause->event);
        out.whole(pause->event != 0 ? pause->telling : 0);
        out.whole(pause->event != 0 ? pause->role : 0);
    }
    out.list(situation.cues, [&](const CueProgress& cue) {
        out.choice(cue.status);
        out.whole(cue.page);
        out.integer(cue.minute);
    });
}

void read_clock(Decoder& in, Situation& situation, const Historybook& history, std::size_t cues) {
    constexpr int rolls = 100;
    in.turn_to("clock");
    situation.now = static_cast<Minute>(in.up_to(never));
    situation.moment = in.up_to(never);
    situation.has_opened = in.flag();
    in.require(history.size() == 0 || (history[history.size()].minute <= situation.now && situation.has_opened),
               "the history lies in the future");
    situation.ending = in.flag();
    situation.ending_name = in.text();
    situation.ending_shown = in.world().language.text(situation.ending_name).shown_text();
    if (const std::uint32_t roll = in.up_to(rolls); roll != 0) {
        situation.roll = static_cast<int>(roll) - 1;
    }
    if (in.flag()) {
        situation.pause = {in.choice(Pause::Rest::nothing), in.optional_thing(Sort::actor), in.page(), in.page(),
                           in.whole()};
    }
    in.require(!situation.ending || situation.pause, "the story has ended between two minutes");
    in.list([&] { situation.cues.push_back({in.choice(CueProgress::Status::broken), in.page(), in.minute()}); });
    situation.cues.resize(std::min(situation.cues.size(), cues));
}

void write_timers(Encoder& out, const Situation& situation) {
    out.list(situation.pastimes, [&](const auto& pastime) {
        out.id(pastime.first);
        out.integer(pastime.second);
    });
    out.list(situation.fading.all(), [&](const auto& entry) {
        out.integer(entry.first);
        out.id(entry.second.first);
        out.whole(entry.second.second);
    });
    out.whole(situation.entered.pages);
    out.whole(situation.entered.hearings);
    out.list(situation.lapsing, [&](const auto& entry) { out.value(entry.second); });
    out.list(situation.spent, [&](VerbId verb) { out.id(verb); });
    out.list(std::map<std::uint64_t, Deck>(situation.decks.begin(), situation.decks.end()), [&](const auto& deck) {
        out.whole(deck.first);
        out.list(deck.second, [&](std::uint32_t place) { out.whole(place); });
    });
}

void read_timers(Decoder& in, Situation& situation, const Historybook& history) {
    in.turn_to("timers");
    in.list([&] {
        const ThingId actor = in.thing(Sort::actor);
        situation.pastimes[actor] = in.minute();
    });
    in.list([&] {
        const Minute due = in.minute();
        const ThingId actor = in.thing(Sort::actor);
        situation.fading.add(due, actor, in.event());
    });
    situation.entered.pages = in.page();
    situation.entered.hearings = in.up_to(history.hearings().size());
    in.list([&] {
        const Value instance = in.value();
        in.require(instance.is(Value::Kind::instance), "a status is missing");
        if (const StatusInstance own = StatusInstance::of(instance); is_still_borne(in.world(), instance)) {
            situation.lapsing.emplace(std::pair(own.turn, own.until), instance);
        }
    });
    in.list([&] { situation.spent.insert(in.verb().verb); });
    in.list([&] {
        Deck& deck = situation.decks[in.whole()];
        in.list([&] { deck.push_back(in.up_to(never)); });
    });
}

void write_deeds(Encoder& out, std::span<const VerbCast> deeds) {
    out.list(deeds, [&](const VerbCast& deed) {
        out.id(deed.first);
        out.values(deed.second);
    });
}

std::vector<VerbCast> read_deeds(Decoder& in) {
    std::vector<VerbCast> deeds;
    in.list([&] {
        const Recasting& recasting = in.verb();
        if (const std::optional<Cast> cast = in.cast(recasting); cast && (*cast)[0].thing()) {
            deeds.emplace_back(recasting.verb, std::vector(cast->begin(), cast->end()));
        }
    });
    return deeds;
}

void write_player(Encoder& out, const Pursuit& pursuit, const Typing& typing) {
    out.integer(pursuit.until);
    out.whole(pursuit.quiet_until);
    out.id(pursuit.goal);
    write_deeds(out, pursuit.passed_up);
    out.list(pursuit.met, [&](ThingId thing) { out.id(thing); });
    out.whole(pursuit.met_until);
    out.text(typing.last_command);
    out.text(typing.last_named);
    out.list(typing.ahead, [&](const std::string& command) { out.text(command); });
    write_deeds(out, typing.meanings);
}

void read_player(Decoder& in, Pursuit& pursuit, Typing& typing) {
    in.turn_to("player");
    const auto read_goal = [&] {
        const ThingId goal = in.optional_thing();
        in.require(!goal || in.world().is_actor(goal) || in.world().all(Sort::stage).contains(goal),
                   "a goal is no place");
        return goal;
    };
    pursuit = {in.minute(), in.page(), read_goal(), read_deeds(in), {}, 0};
    in.list([&] { pursuit.met.insert(read_goal()); });
    pursuit.met.erase(ThingId());
    pursuit.met_until = in.page();
    typing.last_command = in.text();
    typing.last_named = in.text();
    in.list([&] { typing.ahead.push_back(in.text()); });
    typing.meanings = read_deeds(in);
}

void write_failures(Encoder& out, const Situation& situation) {
    out.list(std::views::values(situation.failures), [&](const Failure& failure) {
        const Script& script = out.world.scripts[failure.script];
        out.text(script.source.pointer.text());
        out.id(script.verb);
        out.whole(hash_name(script.source.text));
        out.whole(failure.span.start);
        out.whole(failure.span.end);
        out.integer(failure.minute);
        out.text(failure.message);
        out.list(failure.values, [&](const auto& named) {
            out.text(named.first);
            out.value(named.second);
        });
        out.whole(failure.count);
    });
}

/// That of a script which has been changed or moved is forgotten.
void read_failures(Decoder& in, Situation& situation) {
    in.turn_to("failures");
    // A script that fails takes its lies back, so its names may stand for pages that never came to be.
    in.pages = never;
    in.list([&] {
        const std::string& pointer = in.text();
        const Recasting* owner = in.optional_verb();
        const std::uint64_t hash = in.whole();
        const ScriptId script = in.world().scripts.find_if([&](const Script& one) {
            return one.source.pointer.text() == pointer && one.verb == (owner != nullptr ? owner->verb : VerbId()) &&
                   hash_name(one.source.text) == hash;
        });
        Failure failure{script, {in.up_to(never), in.up_to(never)}, in.minute(), in.text(), {}};
        in.list([&] {
            const std::string& name = in.text();
            failure.values.emplace_back(name, in.value());
        });
        failure.count = in.whole();
        if (script && failure.span.start <= failure.span.end &&
            failure.span.end <= in.world().scripts[script].source.text.size()) {
            situation.failures[script] = std::move(failure);
        }
    });
}

} // namespace

void write_situation(Encoder& out, const Situation& situation) {
    write_clock(out, situation);
    write_facts(out, situation.facts);
    write_plans(out, situation);
    write_timers(out, situation);
    write_player(out, situation.pursuit, situation.typing);
    write_failures(out, situation);
}

Situation read_situation(Decoder& in, const Historybook& history, std::size_t cues) {
    Situation situation(in.world());
    read_clock(in, situation, history, cues);
    read_facts(in, situation.facts);
    read_plans(in, situation, history.scheme_notes().size());
    read_timers(in, situation, history);
    read_player(in, situation.pursuit, situation.typing);
    read_failures(in, situation);
    return situation;
}

} // namespace dramaturg::saving
