#include "core/engine/futures.h"

#include "core/engine/aim_watch.h"
#include "core/engine/minute.h"
#include "core/syntax/hash.h"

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

Futures::Futures(const Engine& engine, std::int64_t most_work)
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
    direction_->played = direction_->at_random = own.played;
    direction_->brisk = own.brisk;
    direction_->driven_until = engine.is_driven() ? never : 0;
    std::ranges::copy_if(own.answers, std::back_inserter(direction_->answers), [&](const GameAnswer& one) {
        return std::pair(one.minute, one.moment) <= std::pair(now, engine.state.moment);
    });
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

std::optional<Futures::Worth> Futures::play(const Nudge& nudge, std::uint32_t player, Minute minutes) {
    constexpr std::int64_t turns_for_an_event = 4;
    constexpr std::int64_t turns_for_a_fork = 24;
    const World& world = engine_.world;
    const Minute now = engine_.state.now;
    const Page present = engine_.state.history.size();
    direction_->steering.nudges = {{.minute = now, .luck = nudge.luck, .move = nudge.move}};
    Engine future(engine_, direction_, answers_);
    future.forced.clear();
    future.luck.imagine_player(fold(static_cast<std::uint64_t>(now), player) | 1U);
    std::vector<AimWatch> watches;
    watches.reserve(open_.size());
    for (const AimId id : open_) {
        watches.emplace_back(world, future.state, world.aims[id], engine_.budget.limits(), present);
    }
    const std::int64_t turns = turns_in_a_minute(world);
    const std::int64_t limit = work_ + most_work_;
    work_ += turns_for_a_fork + world.all(Sort::actor).size() + (std::ssize(open_) * cost_of_sifting());
    const auto is_settled = [](const AimWatch& watch) { return watch.happened().has_value(); };
    const Historybook& history = future.state.history;
    for (bool goes_on = true; goes_on; ++future.state.now) {
        const Page before = history.size();
        goes_on = play_imagined_minute(future);
        work_ += turns + (turns_for_an_event * (history.size() - before));
        const auto is_move = [&](Page page) { return history[page].origin == Origin::director; };
        if (future.state.now == now && !nudge.move.empty() &&
            std::ranges::none_of(std::views::iota(before + 1, history.size() + 1), is_move)) {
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
