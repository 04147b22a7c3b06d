#include "core/engine/player_verbs.h"

#include "core/engine/candidates.h"
#include "core/engine/eligibility.h"
#include "core/engine/foretelling.h"
#include "core/engine/player.h"
#include "core/engine/screening.h"
#include "core/engine/several.h"

#include <absl/strings/str_split.h>

namespace dramaturg {
namespace {

std::uint32_t first_open_place(const Cast& cast) {
    return static_cast<std::uint32_t>(std::ranges::find_if(cast, &Value::is_none) - cast.begin());
}

/// Whether the word in a place can make any difference to the verb's tests.
bool is_tested(const World& world, const Verb& verb, std::uint32_t place) {
    const auto reads = [&](ScriptId id) { return id && (world.scripts[id].sockets_read & cast_bit(place)) != 0; };
    const Audience& audience = verb.audience;
    return verb.cooldown > 0 || verb.has_behaviour || std::ranges::any_of(verb.requirements, reads) ||
           std::ranges::any_of(std::array{verb.at, verb.abandon_if, audience.present, audience.absent, audience.when},
                               reads);
}

/// Whether no other shuffle would have found other ways, or listed them otherwise.
bool is_in_one_order(const FirstLook& look) {
    return look.ways.size() < FirstLook::most_ways &&
           std::ranges::all_of(
               look.ways, [](const Casting& way) { return std::ranges::all_of(way.cast, &Value::is_plain); });
}

} // namespace

const std::shared_ptr<const FirstLook>& PlayableVerb::look_at(Engine& engine, std::uint32_t group) {
    MenuMemo& known = engine.menu_memos[group];
    if (engine.explains || engine.state.facts.stage_of(engine.player) == engine.world.nowhere() ||
        !engine.state.still_holds(known.memo)) {
        look_again(engine, group, known);
    } else {
        engine.luck.counts(engine.player).add(known.draws);
    }
    return known.look;
}

[[gnu::noinline]] void PlayableVerb::look_again(Engine& engine, std::uint32_t group, MenuMemo& known) {
    const Luck::Counts& drawn = engine.luck.counts(engine.player);
    const std::size_t before = drawn.total();
    known.memo = {};
    known.look = take_first_look(engine, group);
    if (const auto draws = drawn.after(before); draws && !engine.explains &&
                                                engine.state.facts.stage_of(engine.player) != engine.world.nowhere() &&
                                                (!known.look || is_in_one_order(*known.look))) {
        known.memo = engine.state.memo_of(engine.eval.footprint());
        known.draws.assign(draws->begin(), draws->end());
    }
}

std::shared_ptr<const FirstLook> PlayableVerb::take_first_look(Engine& engine, std::uint32_t group) {
    const VerbId id = engine.world.playable[group];
    const auto [verdict, proven] = engine.explains ? Screening() : screen(engine, id, engine.player);
    if (!verdict.passes()) {
        if (const Verb& verb = engine.world.verbs[id]; verb.sockets.size() > 1) {
            engine.luck.pass(engine.player, verb.shuffle_key);
        }
        return nullptr;
    }
    std::vector<Casting> ways = all_ways_to_perform(engine, open_plan(engine, id, engine.player, Origin::player),
                                                    FirstLook::most_ways, {}, proven);
    if (ways.empty()) {
        return nullptr;
    }
    const auto look = std::make_shared<FirstLook>(FirstLook{std::move(ways), {}, engine.luck.counts(engine.player)});
    look->offers = PlayableVerb(engine, group, look).first_offers();
    return look;
}

std::vector<Offer> PlayableVerb::first_offers() {
    if (!has_too_many()) {
        return offers_of(look_->ways);
    }
    const bool has_any = std::ranges::any_of(look_->ways, [this](const Casting& way) { return may_show(way.cast); });
    return has_any || !ways_from(blank(), 1).empty() ? std::vector{offer_of(blank())} : std::vector<Offer>();
}

Cast PlayableVerb::blank() const {
    Cast cast(verb_.sockets.size());
    cast[0] = Value(engine_.player);
    return cast;
}

std::vector<Offer> PlayableVerb::go_on(const Offer& partial) {
    if (const std::vector<Casting> ways = ways_from(partial.cast, FirstLook::most_ways);
        ways.size() <= Question::most_casts) {
        return offers_of(ways);
    }
    Cast cast = partial.cast;
    const std::uint32_t place = first_open_place(cast);
    if (verb_.sockets[place].type.list) {
        return lists_at(cast, place);
    }
    std::vector<Offer> offers;
    const bool takes_any = place + 1 == cast.size() && !is_tested(engine_.world, verb_, place);
    for (const Value& word : candidates_at(partial.cast, place)) {
        if (cast[place] = word; takes_any && !offers.empty() ? may_show(cast) : !ways_from(cast, 1).empty()) {
            offers.push_back(offer_of(cast));
        }
    }
    return offers;
}

std::optional<Offer> PlayableVerb::follow(const Decision& choice, const Offer* start) {
    const auto is_meant = [&](const Offer& offer) { return to_decision(engine_.world, {}, offer) == choice; };
    for (const Casting& way : std::span(look_->ways).first(start == nullptr ? look_->ways.size() : 0)) {
        if (Offer offer = offer_of(way.cast); is_meant(offer)) {
            return offer;
        }
    }
    Cast cast = start != nullptr ? start->cast : blank();
    for (std::uint32_t place = first_open_place(cast);
         place < cast.size() && choice.sockets.contains(verb_.sockets[place].id); ++place) {
        if (cast[place] = word_meant(cast, place, choice.sockets.at(verb_.sockets[place].id)); cast[place].is_none()) {
            return std::nullopt;
        }
    }
    const Offer offer = offer_of(cast);
    const bool is_new = start != nullptr ? cast != start->cast : offer.is_partial || has_too_many();
    return is_new && is_meant(offer) && !ways_from(cast, 1, false).empty() ? std::optional(offer) : std::nullopt;
}

std::optional<Casting> PlayableVerb::casting_of(const Offer& offer) {
    if (const auto known = std::ranges::find(look_->ways, offer.cast, &Casting::cast); known != look_->ways.end()) {
        return *known;
    }
    std::vector<Casting> ways = ways_from(offer.cast, 1, false);
    return ways.empty() ? std::nullopt : std::optional(std::move(ways[0]));
}

bool PlayableVerb::may_show(const Cast& cast) const {
    return std::ranges::all_of(std::views::iota(std::size_t{1}, cast.size()), [&](std::size_t place) {
        return may_offer(engine_, verb_.sockets[place].search, cast[place]);
    });
}

Offer PlayableVerb::offer_of(const Cast& cast) const {
    return {.verb = id(), .cast = cast, .group = group_, .is_partial = first_open_place(cast) < cast.size()};
}

std::vector<Offer> PlayableVerb::offers_of(std::span<const Casting> ways) const {
    std::vector<Offer> offers;
    offers.reserve(ways.size());
    for (const Casting& way : ways) {
        if (may_show(way.cast)) {
            offers.push_back(offer_of(way.cast));
        }
    }
    return offers;
}

std::vector<Casting> PlayableVerb::ways_from(const Cast& start, std::size_t most, bool only_shown) {
    Plan plan = open_plan(engine_, id(), engine_.player, Origin::player);
    plan.cast = start;
    const Luck::Counts drawn = std::exchange(engine_.luck.counts(engine_.player), look_->luck);
    std::vector<Casting> ways =
        all_ways_to_perform(engine_, plan, most, [&](const Cast& cast) { return !only_shown || may_show(cast); });
    engine_.luck.counts(engine_.player) = drawn;
    return ways;
}

Few<Value, 16> PlayableVerb::candidates_at(const Cast& start, std::uint32_t place) {
    const Budget::Task task(engine_.budget, {}, id());
    const Socket& socket = verb_.sockets[place];
    const Luck::Counts drawn = std::exchange(engine_.luck.counts(engine_.player), look_->luck);
    const Scope scope{.verb = id(), .cast = start};
    Candidates candidates(engine_, socket.type.item(), socket.search.prefer, scope,
                          std::span(start).first(verb_.distinct ? start.size() : 0), std::nullopt);
    socket.search.from ? candidates.offer_from(socket.search.from) : candidates.offer_all(engine_.player);
    engine_.luck.counts(engine_.player) = drawn;
    return candidates.as_offered();
}

/// There is no end of lists to choose from. Past the first few hundred, each candidate who is in none gets one.
std::vector<Offer> PlayableVerb::lists_at(Cast start, std::uint32_t place) {
    const Few<Value, 16> found = candidates_at(start, place);
    std::vector<Value> candidates(found.begin(), found.end());
    std::vector<Offer> offers;
    const auto fits = [&](const std::vector<Value>& words) {
        start[place] = Value::of_list(words);
        return !ways_from(start, 1).empty();
    };
    const auto list_up_to = [&](std::size_t most) {
        choose_several(verb_.sockets[place], candidates, fits, [&] {
            if (std::ranges::count(offers, start, &Offer::cast) == 0) {
                offers.push_back(offer_of(start));
            }
            return offers.size() >= most;
        });
    };
    list_up_to(Question::most_casts);
    for (Value& candidate : candidates) {
        const auto holds_it = [&](const Offer& offer) {
            return std::ranges::count(offer.cast[place].list(), candidate) > 0;
        };
        if (offers.size() >= Question::most_casts && std::ranges::none_of(offers, holds_it)) {
            std::swap(candidates[0], candidate);
            list_up_to(0);
        }
    }
    return offers;
}

Value PlayableVerb::word_meant(const Cast& start, std::uint32_t place, const Decision::Word& given) {
    const Few<Value, 16> candidates = candidates_at(start, place);
    const auto find = [&](const Decision::Word& word, bool in_list) {
        const auto* const found = std::ranges::find(candidates, word, [&](const Value& one) {
            return to_word(engine_.world, in_list ? Value::of_list({one}) : one);
        });
        return found == candidates.end() ? Value() : *found;
    };
    const Socket& socket = verb_.sockets[place];
    const auto* const ids = std::get_if<std::string>(&given);
    if (!socket.type.list || ids == nullptr) {
        return socket.type.list ? Value() : find(given, false);
    }
    std::vector<Value> words;
    for (const absl::string_view id : absl::StrSplit(*ids, ", ", absl::SkipEmpty())) {
        words.push_back(find(std::string(id), true));
    }
    const bool fits =
        words.size() >= socket.least && words.size() <= socket.most && std::ranges::none_of(words, &Value::is_none);
    return fits ? Value::of_list(std::move(words)) : Value();
}

} // namespace dramaturg
