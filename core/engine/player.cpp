#include "core/engine/player.h"

#include "core/engine/commands.h"
#include "core/engine/director.h"
#include "core/engine/eligibility.h"
#include "core/engine/foretelling.h"
#include "core/engine/game_calls.h"
#include "core/engine/performing.h"
#include "core/engine/pursuit.h"
#include "core/engine/shorthand.h"
#include "core/engine/turn_menu.h"
#include "core/engine/view.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

/// Each group is as likely as any other, however many words it offers. A question that does not go on with an offer is
/// given only the group that is drawn.
const Offer& draw_offer(Engine& engine, TurnMenu& menu, Question& question) {
    const std::uint64_t draw = engine.luck.draw_for_player(engine.player);
    if (!question.goes_on) {
        menu.add_group(below(menu.group_count(), draw), question.offers);
    }
    return question.offers[below(question.offers.size(), fold(draw, 0))];
}

bool is_worth_asking(const Engine& engine, const TurnMenu& menu) {
    return !menu.is_empty() || (!engine.world.phrasebook.commands.empty() && !engine.direction->at_random);
}

/// `start` is the offer whose words are being asked for, if any.
std::optional<Offer> answer_to(Engine& engine, TurnMenu& menu, Question& question, const Offer* start) {
    const bool is_known = question.number < engine.direction->choices.size();
    if (!is_known && engine.direction->at_random && !menu.is_empty()) {
        return draw_offer(engine, menu, question);
    }
    if (start == nullptr) {
        question.offers = menu.offers();
    }
    if (!is_known) {
        return std::nullopt;
    }
    const Decision& choice = engine.direction->choices[question.number];
    if (!choice.typed.empty()) {
        return question.takes_command ? std::optional(Offer{.verb = {}, .cast = {}, .typed = choice.typed})
                                      : std::nullopt;
    }
    const auto is_chosen = [&](VerbId verb) { return !verb || engine.world.verbs[verb].id == choice.verb; };
    const auto found = std::ranges::find_if(question.offers, [&](const Offer& offer) {
        return is_chosen(offer.verb) && to_decision(engine.world, question, offer) == choice;
    });
    if (found != question.offers.end()) {
        return *found;
    }
    // A choice holds for as long as it can be cast, whether or not it would be listed in just that form.
    const std::span<PlayableVerb> verbs = menu.verbs();
    const auto verb = std::ranges::find_if(verbs, is_chosen, &PlayableVerb::id);
    return verb == verbs.end() || (start != nullptr && start->verb != verb->id()) ? std::nullopt
                                                                                  : verb->follow(choice, start);
}

Offer ask_once_in_turn(Engine& engine, TurnMenu& menu, std::vector<Offer> offers, const Offer* start = nullptr) {
    take_rolls(engine, never);
    if (start != nullptr) {
        take_calls_at_question(engine, false);
    }
    Question question{.number = engine.state.choices,
                      .minute = engine.state.now,
                      .offers = std::move(offers),
                      .takes_command = start == nullptr && !engine.world.phrasebook.commands.empty(),
                      .goes_on = start != nullptr,
                      .has_deeds = std::ranges::any_of(menu.deeds(), is_deed)};
    std::optional<Offer> taken = answer_to(engine, menu, question, start);
    if (!taken) {
        pose(engine, std::move(question));
    }
    take_answer(engine, question, *taken);
    return std::move(*taken);
}

Offer ask_player(Engine& engine, TurnMenu& menu) {
    Offer taken = ask_once_in_turn(engine, menu, {});
    while (taken.is_partial) {
        std::vector<Offer> offers = menu.verb_of(taken).go_on(taken);
        if (offers.size() > 1) {
            taken = ask_once_in_turn(engine, menu, std::move(offers), &taken);
        } else {
            taken = offers.empty() ? Offer() : offers[0];
        }
    }
    return taken;
}

VerbId carry_out(Engine& engine, Plan plan, Casting casting) {
    plan.cast = casting.cast;
    engine.tell(&Observer::plan_tested, plan, std::span<const Value>(casting.cast), Verdict());
    perform(engine, plan, casting);
    return plan.verb;
}

VerbId set_out(Engine& engine, const std::optional<Leg>& leg) {
    if (!leg) {
        return {};
    }
    Plan plan = open_plan(engine, depart_for, engine.player, Origin::player);
    plan.journey = leg->minutes;
    return carry_out(engine, std::move(plan), {{Value(engine.player), Value(leg->to)}, {}});
}

VerbId take_offer(Engine& engine, TurnMenu& menu, const Offer& taken) {
    if (taken.until_news || taken.is_far) {
        begin_pursuit(engine, taken.is_far ? taken.cast[1].thing() : ThingId(), menu);
        return taken.is_far ? set_out(engine, next_leg(engine)) : VerbId();
    }
    if (taken.verb == depart_for) {
        return set_out(engine, *std::ranges::find(menu.legs(), taken.cast[1].thing(), &Leg::to));
    }
    if (!taken.verb) {
        return {};
    }
    Plan plan = open_plan(engine, taken.verb, engine.player, Origin::player);
    return carry_out(engine, std::move(plan), menu.verb_of(taken).casting_of(taken).value_or(Casting{taken.cast, {}}));
}

void note_waits(const Engine& engine, Question& question) {
    constexpr std::size_t most_plans = 20;
    if (engine.state.plans.of(engine.player).empty()) {
        return;
    }
    Engine scratch = StoryView(engine).scratch_engine();
    try {
        for (const SharedPlan& plan : engine.state.plans.of(engine.player)) {
            if (Casting casting; question.waits.size() < most_plans) {
                question.waits[plan->id] = test_plan(scratch, *plan, casting);
            }
        }
    } catch (const Halt&) {
        return;
    }
}

} // namespace

Decision::Word to_word(const World& world, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::flag: return value.flag();
    case Value::Kind::number: return value.number();
    case Value::Kind::event: return static_cast<double>(value.page());
    case Value::Kind::text: return value.text();
    case Value::Kind::list: {
        std::string ids;
        for (const Value& item : value.list()) {
            ids.append(ids.empty() ? "" : ", ")
                .append(world.definition(item) != nullptr ? world.definition(item)->id : world.show(item));
        }
        return ids;
    }
    default: return world.definition(value)->id;
    }
}

Decision to_decision(const World& world, const Question& question, const Offer& offer) {
    if (!offer.typed.empty()) {
        return Decision::of_command(question.minute, offer.typed);
    }
    Decision choice{
        question.minute, question.event != 0, offer.verb ? world.verbs[offer.verb].id : "", {}, offer.until_news};
    for (std::size_t place = 1; place < offer.cast.size(); ++place) {
        if (!offer.cast[place].is_none()) {
            choice.sockets[world.verbs[offer.verb].sockets[place].id] = to_word(world, offer.cast[place]);
        }
    }
    return choice;
}

Cue to_cue(const World& world, VerbId verb, std::span<const Value> cast) {
    Cue cue{world.verbs[verb].id};
    for (std::size_t place = 0; place < cast.size(); ++place) {
        cue.cast[world.verbs[verb].sockets[place].id] = to_word(world, cast[place]);
    }
    return cue;
}

void take_rolls(Engine& engine, Minute latest) {
    for (const Decision& choice : engine.direction->choices | std::views::drop(engine.state.choices)) {
        const std::optional<int> roll = roll_in(choice.typed);
        if (!roll || choice.minute > latest) {
            return;
        }
        engine.state.roll = roll;
        ++engine.state.choices;
    }
}

void pose(Engine& engine, Question question) {
    if (const ScriptId view = engine.world.phrasebook.view) {
        const auto quiet = engine.eval.quietly();
        const Value seen = engine.eval.value(view, {}, {Sort::text}).value_or(Value());
        question.view = seen.is_none() ? "" : seen.shown_text();
    }
    foretell(engine, question.offers);
    note_waits(engine, question);
    throw std::move(question);
}

VerbId let_player_act(Engine& engine) {
    const bool is_occupied = is_pursuing(engine);
    if (is_occupied && (engine.state.pursuit.goal || !engine.direction->brisk || is_imagined(engine))) {
        return engine.state.pursuit.goal ? set_out(engine, next_leg(engine)) : VerbId();
    }
    if (const std::optional<VerbId> done = obey_rest_of_line(engine)) {
        return *done;
    }
    while (true) {
        std::optional<TurnMenu> menu(std::in_place, engine);
        if (engine.state.pursuit.until != 0 && !has_new_deed(engine, *menu)) {
            break;
        }
        engine.state.pursuit.until = 0;
        if (!is_worth_asking(engine, *menu)) {
            break;
        }
        if (take_calls_at_question(engine, true)) {
            if (menu.emplace(engine); !engine.state.facts.is_awake(engine.player) || !is_worth_asking(engine, *menu)) {
                break;
            }
        }
        const Offer taken = ask_player(engine, *menu);
        if (taken.typed.empty()) {
            return take_offer(engine, *menu, taken);
        }
        // A player who chooses at random does not try again.
        if (const std::optional<VerbId> done = obey_line(engine, taken.typed); done || engine.direction->at_random) {
            return done.value_or(VerbId());
        }
    }
    return {};
}

} // namespace dramaturg
