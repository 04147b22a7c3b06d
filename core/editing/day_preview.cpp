#include "core/editing/day_preview.h"

#include "core/engine/minute.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr std::size_t most_turns = 100;
constexpr Minute most_minutes = 200;

void list_turns(Engine& engine, std::int64_t start, PhaseOrder& order) {
    const Phase& phase = engine.world.phases[order.phase];
    engine.phase = order.phase;
    Things previous;
    for (Minute minute = 0; minute < std::min(phase.order ? phase.minutes : 1, most_minutes) && order.trouble.empty();
         ++minute) {
        engine.state.now = static_cast<Minute>(std::min<std::int64_t>(start + minute, never));
        engine.luck.start_minute(engine.state.now);
        const Things turns = turn_order(engine);
        order.trouble = phase.order && !phase.seam ? engine.eval.fault() : "";
        order.is_steady = order.is_steady && (minute == 0 || turns == previous);
        if (std::exchange(previous, turns) != turns) {
            order.turns.insert(order.turns.end(), turns.begin(), turns.end());
        }
        if (order.turns.size() > most_turns) {
            order.turns.resize(most_turns);
            order.trouble = fmt::format("These are the first {} turns.", most_turns);
        }
    }
}

} // namespace

std::vector<PhaseOrder> preview_day(const std::shared_ptr<const World>& world, std::int64_t day) {
    // It is worked out as the author types.
    constexpr std::uint64_t most_steps = 2'000'000;
    Engine engine(*world, 1, {.script_steps = most_steps, .minute_steps = most_steps});
    std::vector<PhaseOrder> orders;
    std::ranges::for_each(world->phases.ids(), [&](PhaseId phase) { orders.push_back({phase, {}}); });
    try {
        begin_minute(engine);
        for (PhaseOrder& order : orders) {
            list_turns(
                engine,
                world->start_of(order.phase, std::clamp<std::int64_t>(day, 1, (never / world->day_length()) + 1)),
                order);
        }
    } catch (const Halt& halt) {
        std::ranges::for_each(
            orders, [&](PhaseOrder& order) { order.trouble = "The preview stopped because " + halt.stop.message; });
    } catch (const Curtain&) {
        std::ranges::for_each(orders, [](PhaseOrder& order) { order.trouble = "The story ends as it opens."; });
    }
    return orders;
}

} // namespace dramaturg
