#include "core/engine/futures.h"

#include "core/engine/aim_watch.h"
#include "core/engine/minute.h"
#include "core/sift/step_index.h"
#include "core/syntax/hash.h"

#include <numeric>

namespace dramaturg {
namespace {

/// Tells whether the story goes on. One that is cancelled is so for the story itself too.
bool play_imagined_minute(Engine& engine) {
    try {
        play_minute(engine);
    } catch (const Curtain&) {
        return false;
    } catch (const Question&) {
        return false;
    } catch (const Halt& halt) {
        if (halt.stop.limit.empty()) {
            throw;
        }
        engine.state.facts.roll_back();
        return false;
    }
    engine.state.moment = 0;
    return !engine.state.ending;
}

/// Most of an idle actor's turn goes on weighing what they might start.
std::int64_t turns_in_a_minute(const World& world) {
    constexpr std::int64_t urges_of_a_whole_turn = 10;
    const std::int64_t starts = std::ssize(world.urges) + (world.lexicons.empty() ? 1 : urges_of_a_whole_turn / 2);
    return 1 + (world.actors().size() * std::min(starts, urges_of_a_whole_turn) / urges_of_a_whole_turn);
}

/// Of the changes to facts, but for where people are, and for fractions, which hardly ever come out the same.
struct ChangeHasher final : Observer {
    std::uint64_t hash = 0;

    void facts_changed(std::span<const Change> changes, Page /*owner*/) override {
        for (const Change& change : changes) {
            if (const Value& value = change.after;
                change.fact.trait != field::stage &&
                (value.is_plain() || (value.is(Value::Kind::number) && value.number() == std::floor(value.number())))) {
                hash += fold(fold(change.fact.trait.index, change.fact.thing.index), hash_value(value));
            }
        }
    }
};

/// Two delays that are about as long make the same turn of events.
std::uint64_t roughly(Minute delay) {
    constexpr Minute minutes_alike = 12;
    return static_cast<std::uint64_t>(std::max(delay, 0) / minutes_alike);
}

/// Of the steps of a scheme that began in a minute.
std::uint64_t hash_of_waits(const Headway& step, Minute now) {
    std::uint64_t hash = step.since == now ? fold(step.step, roughly(step.due - now)) : 0;
    for (const Headway& part : step.parts) {
        hash += hash_of_waits(part, now);
    }
    return hash;
}

/// From 0 to 1. What is to be avoided had better come late, and a start early, since that leaves time to look again.
double share_of_aim(const AimWatch& watch, const Aim& aim, const Engine& future, const Engine& present) {
    constexpr double most_for_a_part = 0.5;
    constexpr double most_for_time = 0.02;
    const auto lateness = [&](Minute minute) {
        return static_cast<double>(std::max(minute - present.state.now, 0)) / Futures::horizon;
    };
    if (watch.is_met()) {
        return 1;
    }
    if (const std::optional<Minute> happened = watch.happened()) {
        return most_for_a_part * lateness(*happened);
    }
    const Reach reach = aim.pattern ? watch.sifter()->furthest(present.state.history.size()) : Reach();
    if (reach.steps == 0) {
        return 0;
    }
    const auto steps = std::ranges::count(future.world.patterns[aim.pattern].steps, false, &PatternStep::is_loose);
    // A whole match before the aim's span is worth no more than its start.
    const auto taken = static_cast<double>(
        std::min<std::int64_t>(static_cast<std::int64_t>(reach.steps), std::max<std::int64_t>(steps - 1, 1)));
    return most_for_a_part * (taken - (most_for_time * lateness(future.state.history[reach.page].minute))) /
           static_cast<double>(steps);
}

} // namespace

double sum_of(const Futures::Worth& worth) { return std::accumulate(worth.begin(), worth.end(), 0.0); }

void add_to(Futures::Worth& sums, const Futures::Worth& worth) {
    sums.resize(worth.size());
    std::ranges::transform(worth, sums, sums.begin(), std::plus());
}

std::uint32_t new_luck(const Nudge& look, std::uint32_t number, bool lasts) {
    const std::uint64_t draw = fold(fold(static_cast<std::uint64_t>(look.minute), look.choices), number);
    return (2 * static_cast<std::uint32_t>(draw % ((never / 2) - 1))) + (lasts ? 1 : 2);
}

Futures::Futures(const Engine& engine, std::int64_t most_work, std::optional<Decision> answer)
    : engine_(engine), most_work_(most_work), direction_(std::make_shared<Direction>()) {
    const Minute now = engine.state.now;
    for (const AimId id : engine.world.aims.ids()) {
        const Aim& aim = engine.world.aims[id];
        if (!aim.is_active || now > aim.until || aim.from - now >= horizon) {
            continue;
        }
        if (aim.pattern && !aim.avoids) {
            AimWatch so_far(engine.world, engine.state, aim, engine.budget.limits());
            so_far.look(now);
            work_ += cost_of_sifting();
            if (so_far.is_met()) {
                continue;
            }
        }
        open_.push_back(id);
        constexpr std::int64_t paces_ahead = 2;
        const std::int64_t ahead = aim.pace > 0 ? std::max(aim.from - now, 0) + (paces_ahead * aim.pace) + 1 : horizon;
        last_minute_ = std::max(last_minute_,
                                std::min(aim.until, now + static_cast<Minute>(std::min<std::int64_t>(ahead, horizon))));
    }
    const Direction& own = *engine.direction;
    direction_->played = own.played;
    if (answer) {
        direction_->choices.push_back(std::move(*answer));
    }
    direction_->brisk = own.brisk;
    direction_->driven_until = engine.is_driven() ? never : 0;
    std::ranges::copy_if(own.answers, std::back_inserter(direction_->answers), [&](const GameAnswer& one) {
        return std::pair(one.minute, one.moment) <= std::pair(now, engine.state.moment);
    });
}

double Futures::all_at_stake() const {
    return std::accumulate(open_.begin(), open_.end(), 0.0,
                           [this](double sum, AimId id) { return sum + engine_.world.aims[id].weight; });
}

Minute Futures::few_minutes() const {
    constexpr std::int64_t little_work = 80;
    constexpr std::int64_t least = 8;
    constexpr std::int64_t most = 40;
    return static_cast<Minute>(std::clamp(little_work / turns_in_a_minute(engine_.world), least, most));
}

std::int64_t Futures::cost_of_sifting() const {
    constexpr Page pages_for_a_turn = 16;
    return engine_.state.history.size() / pages_for_a_turn;
}

const Aim& Futures::aim_that_gains(const Worth& from, const Worth& to) const {
    const auto gain = [&](std::size_t place) { return to[place] - from[place]; };
    return engine_.world.aims[open_[std::ranges::max(std::views::iota(std::size_t{0}, to.size()), {}, gain)]];
}

void Futures::set_out(Engine& future, const Nudge& nudge, std::uint32_t first_luck) {
    constexpr std::int64_t turns_for_a_fork = 40;
    const Minute now = engine_.state.now;
    direction_->steering.nudges = {
        {.minute = now, .luck = first_luck != 0 ? first_luck : nudge.luck, .move = nudge.move},
        {.minute = now + 1, .luck = nudge.luck}};
    future.forced.clear();
    future.state.choices = 0;
    if (!direction_->choices.empty()) {
        future.state.pause = engine_.progress;
    }
    work_ += turns_for_a_fork + engine_.world.all(Sort::actor).size();
}

bool Futures::play_next_minute(Engine& future) {
    constexpr std::int64_t turns_for_an_event = 6;
    const Page before = future.state.history.size();
    const bool goes_on = play_imagined_minute(future);
    work_ += turns_in_a_minute(engine_.world) + (turns_for_an_event * (future.state.history.size() - before));
    return goes_on;
}

std::uint64_t Futures::turn_of_events(const Nudge& nudge, std::uint32_t first_luck) {
    direction_->at_random = false;
    Engine future(engine_, direction_, answers_);
    ChangeHasher changes;
    future.observer = &changes;
    set_out(future, nudge, first_luck);
    play_next_minute(future);
    std::uint64_t hash = fold(changes.hash, future.state.ending ? hash_name(future.state.ending_name) : 0);
    const auto note = [&](VerbId verb, Origin origin, std::span<const Value> cast) {
        if (!is_travel(verb) && origin != Origin::lexicon) {
            hash = fold(hash, verb.index);
            std::ranges::for_each(cast,
                                  [&](const Value& word) { hash = fold(hash, word.is_plain() ? word.index() : 0); });
        }
    };
    const Historybook& history = future.state.history;
    for (const Page page : std::views::iota(engine_.state.history.size() + 1, history.size() + 1)) {
        const Event& event = history[page];
        note(event.verb, event.origin, history.words(page, engine_.world.verbs[event.verb].sockets.size()));
    }
    for (const ThingId actor : engine_.world.all(Sort::actor).ids()) {
        for (const SharedPlan& plan : future.state.plans.of(actor)) {
            if (plan->id >= engine_.state.plans.next_id()) {
                note(plan->verb, plan->origin, plan->cast);
                hash += is_travel(plan->verb) ? 0 : roughly(plan->due - future.state.now);
            }
        }
    }
    for (const auto& [id, scheme] : future.state.schemes) {
        hash += hash_of_waits(scheme.root, future.state.now);
        if (id >= engine_.state.plans.next_id()) {
            note(scheme.plan->verb, scheme.plan->origin, scheme.cast);
        }
    }
    return hash;
}

std::optional<Futures::Worth> Futures::play(const Nudge& nudge, std::uint32_t player, Minute minutes,
                                            std::uint32_t first_luck) {
    const World& world = engine_.world;
    const Minute now = engine_.state.now;
    const Page present = engine_.state.history.size();
    direction_->at_random = direction_->played;
    Engine future(engine_, direction_, answers_);
    const std::int64_t limit = work_ + most_work_;
    set_out(future, nudge, first_luck);
    future.luck.imagine_player(fold(fold(static_cast<std::uint64_t>(now), engine_.choices_made()), player) | 1U);
    std::vector<AimWatch> watches;
    watches.reserve(open_.size());
    for (const AimId id : open_) {
        watches.emplace_back(world, future.state, world.aims[id], engine_.budget.limits(), present);
    }
    work_ += std::ssize(open_) * cost_of_sifting();
    const auto is_settled = [](const AimWatch& watch) { return watch.happened().has_value(); };
    const Historybook& history = future.state.history;
    for (bool goes_on = true; goes_on; ++future.state.now) {
        goes_on = play_next_minute(future);
        const auto is_move = [&](Page page) { return history[page].origin == Origin::director; };
        if (future.state.now == now && !nudge.move.empty() &&
            std::ranges::none_of(std::views::iota(present + 1, history.size() + 1), is_move)) {
            return std::nullopt;
        }
        std::ranges::for_each(watches, [&](AimWatch& watch) { watch.look(future.state.now); });
        goes_on = goes_on && future.state.now < std::min(last_minute_, now + minutes) && work_ < limit &&
                  !std::ranges::all_of(watches, is_settled);
    }
    Worth worth;
    for (std::size_t place = 0; place < open_.size(); ++place) {
        const Aim& aim = world.aims[open_[place]];
        worth.push_back(aim.weight * share_of_aim(watches[place], aim, future, engine_));
    }
    return worth;
}

} // namespace dramaturg
