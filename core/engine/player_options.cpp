#include "core/engine/player_options.h"

#include "core/engine/director.h"
#include "core/engine/foretelling.h"
#include "core/engine/game_calls.h"
#include "core/engine/options.h"
#include "core/engine/player.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

/// The ways to fill a role's options. There may be millions, so they are listed only for a question that has no
/// answer yet. Looking at them uses up no luck, so the story is the same however the answer was come by.
class OptionCasts {
public:
    OptionCasts(Engine& engine, const Role& role, const Scope& scope)
        : engine_(engine), role_(role), scope_(scope), luck_(engine.luck.counts(scope.reactor)) {}

    [[nodiscard]] Offer blank(std::uint32_t place) const {
        const VerbId verb = role_.options[place].verb;
        Offer offer{verb, Cast(verb ? engine_.world.verbs[verb].sockets.size() : 1), place};
        offer.cast[0] = Value(scope_.reactor);
        return offer;
    }

    /// Fills the rest of an offer at random, if it can be filled.
    bool complete(Offer& offer, std::uint64_t draw) {
        const Option::Filling* filling = next_of(offer);
        if (filling == nullptr) {
            return true;
        }
        for (Few<Value, 16> words = words_on_offer(offer, *filling); !words.empty(); words.pop_back()) {
            draw = fold(draw, words.size());
            std::swap(words[below(words.size(), draw)], words.back());
            offer.cast[filling->place] = words.back();
            if (complete(offer, draw)) {
                return true;
            }
        }
        offer.cast[filling->place] = {};
        return false;
    }

    /// The offer with the words of a decision, if they are on offer and go beyond those that it has.
    std::optional<Offer> follow(Offer offer, const Decision& choice) {
        const Cast before = offer.cast;
        while (const Option::Filling* filling = next_of(offer)) {
            const auto given = choice.sockets.find(engine_.world.verbs[offer.verb].sockets[filling->place].id);
            if (given == choice.sockets.end()) {
                break;
            }
            const Few<Value, 16> words = words_for(offer, *filling);
            const auto* const word =
                std::ranges::find(words, given->second, [&](const Value& one) { return to_word(engine_.world, one); });
            if (word == words.end()) {
                return std::nullopt;
            }
            offer.cast[filling->place] = *word;
        }
        offer.is_partial = next_of(offer) != nullptr;
        const bool is_meant = to_decision(engine_.world, {.event = scope_.event, .offers = {}}, offer) == choice;
        return is_meant && (!offer.is_partial || (offer.cast != before && can_complete(offer))) ? std::optional(offer)
                                                                                                : std::nullopt;
    }

    /// Every way to fill the rest of an offer or, if there are too many, every word for its next real choice.
    std::vector<Offer> list(Offer offer) {
        std::vector<Offer> offers;
        offer.is_partial = false;
        list_whole(offer, offers, Question::most_casts);
        if (offers.size() <= Question::most_casts) {
            return offers;
        }
        for (offers = {offer}; offers.size() == 1;) {
            offer = std::exchange(offers, {})[0];
            const Option::Filling& filling = *next_of(offer);
            for (const Value& word : words_on_offer(offer, filling)) {
                offer.cast[filling.place] = word;
                offer.is_partial = next_of(offer) != nullptr;
                if (can_complete(offer)) {
                    offers.push_back(offer);
                }
            }
        }
        return offers;
    }

    /// The one way to fill any of some offers, if there is just one.
    std::optional<Offer> only_way(std::span<const Offer> starts) {
        std::vector<Offer> offers;
        std::ranges::for_each(starts, [&](const Offer& start) { list_whole(start, offers, 1); });
        return offers.size() == 1 ? std::optional(offers[0]) : std::nullopt;
    }

private:
    [[nodiscard]] const Option::Filling* next_of(const Offer& offer) const {
        const std::vector<Option::Filling>& with = role_.options[offer.group].with;
        const auto next =
            std::ranges::find_if(with, [&](const Option::Filling& one) { return offer.cast[one.place].is_none(); });
        return next == with.end() ? nullptr : &*next;
    }

    Few<Value, 16> words_for(const Offer& offer, const Option::Filling& filling) {
        Scope scope = scope_;
        scope.chosen = offer.cast;
        const Verb& verb = engine_.world.verbs[offer.verb];
        const Type type = verb.sockets[filling.place].type;
        engine_.budget.spend(1);
        Few<Value, 16> words;
        if (filling.value || type.list) {
            if (Value word = choose_word(engine_, verb, filling, scope); !word.is_none()) {
                words.push_back(std::move(word));
            }
        } else {
            words = candidates_for(engine_, verb, filling, scope, {}, std::nullopt).as_offered();
        }
        engine_.luck.counts(scope.reactor) = luck_;
        return words;
    }

    Few<Value, 16> words_on_offer(const Offer& offer, const Option::Filling& filling) {
        Few<Value, 16> words = words_for(offer, filling);
        if (!filling.value && !engine_.world.verbs[offer.verb].sockets[filling.place].type.list) {
            const auto kept_back = [&](const Value& word) { return !may_offer(engine_, filling.search, word); };
            words.erase(std::ranges::remove_if(words, kept_back).begin(), words.end());
        }
        return words;
    }

    bool can_complete(Offer offer) { return complete(offer, 0); }

    /// Stops once there are more than `most`.
    void list_whole(Offer offer, std::vector<Offer>& offers, std::size_t most) {
        const Option::Filling* filling = next_of(offer);
        if (filling == nullptr) {
            offers.push_back(std::move(offer));
            return;
        }
        for (const Value& word : words_on_offer(offer, *filling)) {
            if (offers.size() <= most) {
                offer.cast[filling->place] = word;
                list_whole(offer, offers, most);
            }
        }
    }

    Engine& engine_;
    const Role& role_;
    const Scope& scope_;
    Luck::Counts luck_;
};

/// Each option that can be filled is as likely as any other.
std::optional<Offer> draw_cast(OptionCasts& casts, Few<Offer> starts, std::uint64_t draw) {
    for (; !starts.empty(); starts.pop_back()) {
        draw = fold(draw, starts.size());
        std::swap(starts[below(starts.size(), draw)], starts.back());
        if (starts.back().is_partial = false; casts.complete(starts.back(), fold(draw, 0))) {
            return starts.back();
        }
    }
    return std::nullopt;
}

/// One question: about the options, or with `goes_on` about more words of the one that was taken.
std::optional<Offer> ask_once(Engine& engine, const Role& role, const Scope& scope, const Few<Offer>& starts,
                              bool goes_on) {
    take_calls_at_question(engine, false);
    const Budget::Task task(engine.budget, {}, scope.verb);
    take_rolls(engine, never);
    Question question{.number = engine.state.choices,
                      .minute = engine.state.now,
                      .event = scope.event,
                      .offers = {},
                      .goes_on = goes_on};
    const bool is_known = question.number < engine.direction->choices.size();
    const bool is_drawn = !is_known && engine.direction->at_random;
    const std::uint64_t draw = is_drawn ? engine.luck.draw_for_player(engine.player) : 0;
    OptionCasts casts(engine, role, scope);
    std::optional<Offer> taken = is_drawn ? draw_cast(casts, starts, draw) : std::nullopt;
    for (const auto* start = starts.begin(); is_known && !taken && start != starts.end(); ++start) {
        const Decision& choice = engine.direction->choices[question.number];
        if (choice.verb == (start->verb ? engine.world.verbs[start->verb].id : "")) {
            taken = casts.follow(*start, choice);
        }
    }
    if (taken) {
        take_answer(engine, question, *taken);
        return taken;
    }
    for (const Offer& start : std::span(starts).first(is_drawn ? 0 : starts.size())) {
        std::ranges::move(casts.list(start), std::back_inserter(question.offers));
    }
    if (question.offers.size() > (goes_on ? 1 : 0)) {
        pose(engine, std::move(question));
    }
    return question.offers.empty() ? std::nullopt : std::optional(question.offers[0]);
}

} // namespace

std::optional<Offer> ask_for_option(Engine& engine, const Role& role, std::span<const std::uint32_t> open,
                                    const Scope& scope) {
    OptionCasts casts(engine, role, scope);
    Few<Offer> starts;
    std::ranges::transform(open, std::back_inserter(starts), [&](std::uint32_t place) { return casts.blank(place); });
    if (const Budget::Task task(engine.budget, {}, scope.verb); engine.direction->brisk) {
        if (std::optional<Offer> only = casts.only_way(starts)) {
            return only;
        }
    }
    std::optional<Offer> taken = ask_once(engine, role, scope, starts, false);
    while (taken && taken->is_partial) {
        taken = ask_once(engine, role, scope, {*taken}, true);
    }
    return taken;
}

} // namespace dramaturg
