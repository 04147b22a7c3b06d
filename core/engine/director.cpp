#include "core/engine/director.h"

#include "core/engine/audition.h"
#include "core/engine/crossroads.h"
#include "core/engine/player.h"
#include "core/engine/pursuit.h"

namespace dramaturg {
namespace {

/// The most work that the director can have in hand, which bounds a player's wait.
constexpr std::uint32_t most_savings = 90'000;
constexpr std::int64_t most_for_a_future = 5000;
/// So that a step of an aim does not find it spent on crossroads that lead nowhere.
constexpr std::int64_t kept_for_a_step = most_savings / 4;
constexpr std::int64_t least_to_look = 1000;
/// How many lucks are tried for another turn of events, as a rule and where something may well hang on one.
constexpr std::uint32_t few_tries = 3;
constexpr std::uint32_t many_tries = 120;

bool asks_player(const Engine& engine) { return engine.player && !engine.is_driven(); }

/// Where the player is asked, nearly all its work is earned with their choices, so that a long wait is not a slow one.
/// Otherwise it earns less the longer it has found nothing to change.
std::int64_t wage_of_a_minute(const Engine& engine) {
    constexpr std::int64_t while_waiting = 550;
    constexpr std::int64_t unplayed = 14'000;
    constexpr std::int64_t patience = 100;
    if (asks_player(engine)) {
        return while_waiting;
    }
    const auto latest = std::views::reverse(engine.direction->steering.nudges);
    const auto changed = std::ranges::find_if(latest, [](const Nudge& one) { return !one.aim.empty(); });
    const Minute fruitless = engine.state.now - (changed == latest.end() ? 0 : changed->minute);
    return std::max<std::int64_t>(unplayed * patience / (patience + fruitless), 1);
}

/// Early on there is more, since most is open then.
std::int64_t wage_of_a_choice(std::uint32_t choices) {
    constexpr std::int64_t least = 42'000;
    constexpr std::int64_t less_with_each = 600;
    return std::max(least, most_savings - (less_with_each * choices));
}

/// What the director starts from: the last luck that was to last, and the work that it has in hand.
Nudge next_look(const Engine& engine, std::uint32_t choices) {
    const std::vector<Nudge>& nudges = engine.direction->steering.nudges;
    Nudge look{.minute = engine.state.now, .choices = choices, .savings = most_savings};
    if (!nudges.empty()) {
        const Nudge& last = nudges.back();
        const auto latest = std::views::reverse(nudges);
        const auto lasting =
            std::ranges::find_if(latest, [](const Nudge& one) { return one.luck % 2 == 1 || one.luck == 0; });
        look.luck = lasting == latest.end() ? 0 : lasting->luck;
        const std::int64_t earned =
            ((look.minute - last.minute) * wage_of_a_minute(engine)) +
            (std::max<std::int64_t>(std::int64_t{choices} - last.choices, 0) * wage_of_a_choice(choices));
        look.savings = static_cast<std::uint32_t>(std::min<std::int64_t>(most_savings, last.savings + earned));
    }
    return look;
}

/// With no aim open it looks seldom, but in time for one whose span is to come.
Minute rest_without_aims(const Engine& engine) {
    constexpr Minute least = 60;
    Minute rest = std::max(least, engine.state.now / 2);
    for (const Aim& aim : engine.world.aims) {
        const Minute opens = aim.from - Futures::horizon + 1 - engine.state.now;
        rest = aim.is_active && opens > 0 ? std::min(rest, opens) : rest;
    }
    return rest;
}

/// `brief` is for this minute alone. `rest` is how many minutes it would like to wait.
void record_look(Engine& engine, Nudge look, std::optional<Nudge> brief, std::int64_t work, std::int64_t rest) {
    const std::int64_t savings = look.savings - work;
    if (!asks_player(engine)) {
        const std::int64_t wage = wage_of_a_minute(engine);
        rest = brief ? 1 : std::max({rest, std::int64_t{1}, (least_to_look - savings + wage - 1) / wage});
    }
    look.savings = static_cast<std::uint32_t>(std::max<std::int64_t>(savings, 0));
    look.next = static_cast<Minute>(std::min<std::int64_t>(look.minute + rest, never));
    std::vector<Nudge>& nudges = engine.direction->steering.nudges;
    if (!brief || !look.aim.empty()) {
        nudges.push_back(look);
    }
    if (brief) {
        brief->savings = look.savings;
        brief->next = look.next;
        nudges.push_back(std::move(*brief));
    }
}

void look_after_answer(Engine& engine, const Question& question, const Offer& taken) {
    const Nudge look = next_look(engine, engine.choices_made() + 1);
    Futures futures(engine, most_for_a_future, to_decision(engine.world, question, taken));
    const std::uint32_t tries = is_deed(taken) || !taken.typed.empty() ? many_tries : few_tries;
    const std::int64_t budget = std::min<std::int64_t>(look.savings * 3 / 4, look.savings - (kept_for_a_step / 2));
    std::optional<Nudge> brief =
        futures.open_aims().empty() ? std::nullopt : choose_at_crossroads(futures, look, tries, budget);
    record_look(engine, look, std::move(brief), futures.work(), 0);
}

} // namespace

void direct(Engine& engine) {
    const std::vector<Nudge>& nudges = engine.direction->steering.nudges;
    if (!engine.world.is_directed ||
        (!nudges.empty() && engine.state.now < std::max(nudges.back().next, nudges.back().minute + 1))) {
        return;
    }
    const Nudge look = next_look(engine, engine.choices_made());
    const std::int64_t savings = look.savings;
    if (savings < least_to_look) {
        record_look(engine, look, std::nullopt, 0, 0);
        return;
    }
    Futures futures(engine, most_for_a_future);
    if (futures.open_aims().empty()) {
        record_look(engine, look, std::nullopt, futures.work(), rest_without_aims(engine));
        return;
    }
    // Most is kept in hand for the crossroads to come.
    const Allowance allowance{savings * 2 / 5,
                              look.savings < most_savings * 9 / 10 ? 0 : savings - (most_savings * 3 / 5)};
    const auto [nudge, is_assured, is_urgent] = audition(engine.world, futures, look, allowance);
    const std::int64_t spare = savings - futures.work() - (is_urgent ? 0 : kept_for_a_step);
    const std::int64_t budget = futures.work() + (spare * 3 / 4);
    std::optional<Nudge> brief = is_assured || !nudge.move.empty() || spare <= 0
                                     ? std::nullopt
                                     : choose_at_crossroads(futures, nudge, is_urgent ? many_tries : few_tries, budget);
    constexpr Minute rest_when_assured = 4;
    record_look(engine, nudge, std::move(brief), futures.work(), is_assured ? rest_when_assured : 0);
}

void take_answer(Engine& engine, const Question& question, const Offer& taken) {
    const Steering& steering = engine.direction->steering;
    const std::uint32_t made = engine.choices_made() + 1;
    // A future can take up a minute only at a first question.
    if (engine.world.is_directed && !steering.nudges.empty() && !question.goes_on && !taken.is_partial &&
        std::max(steering.nudges.back().next, steering.nudges.back().minute) <= engine.state.now &&
        steering.nudges.back().choices < made) {
        look_after_answer(engine, question, taken);
    }
    ++engine.state.choices;
    ++engine.state.moment;
    if (!steering.nudges.empty()) {
        engine.luck.salt(steering.luck_at(engine.state.now, made));
    }
    engine.tell(&Observer::answered, question, taken);
}

} // namespace dramaturg
