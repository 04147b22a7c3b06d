#include "core/engine/foretelling.h"

#include "core/engine/probe.h"
#include "core/state/viewer.h"

namespace dramaturg {
namespace {

CastMask unseen_words(const Engine& engine, const Viewer& player, const Cast& cast) {
    const auto is_unseen = [&](const Value& word) {
        return word.page() != 0 && (player.is_hidden(word.page()) ||
                                    !engine.state.knowledge.knows(engine.state.history, engine.player, word.page()));
    };
    CastMask unseen = 0;
    for (std::size_t place = 1; place < cast.size(); ++place) {
        unseen |= std::ranges::any_of(words_in(cast[place]), is_unseen) ? cast_bit(place) : 0;
    }
    return unseen;
}

/// A scheme has no text, and a verb with a socket left open has not all its words.
bool has_sentence(const Viewer& player, const Offer& offer) {
    return offer.verb && !offer.is_far && !player.world().verbs[offer.verb].is_scheme &&
           !player.is_hidden(offer.verb) && offer.unseen == 0 && std::ranges::none_of(offer.cast, &Value::is_none);
}

} // namespace

bool may_offer(const Engine& engine, const Search& search, const Value& word) {
    const Viewer player(engine.world, engine.state.history, engine.player);
    const bool looks_here = search.from && engine.world.scripts[search.from].reads_here;
    return std::ranges::all_of(words_in(word), [&](const Value& one) {
        if (looks_here && engine.world.is_actor(one.thing())) {
            return player.notices(one.thing(), engine.state.facts.get(field::spying_on, one.thing()).thing());
        }
        return one.page() == 0 || !player.is_hidden(one.page());
    });
}

void foretell(Engine& engine, std::span<Offer> offers) {
    const Viewer player(engine.world, engine.state.history, engine.player);
    for (Offer& offer : offers) {
        offer.unseen = unseen_words(engine, player, offer.cast);
    }
    Probe probe{StoryView(engine)};
    TextWriter texts(probe.context(), engine.player);
    try {
        for (Offer& offer : offers) {
            // With the same draws, two sentences differ only where their words do.
            probe.luck().counts(engine.player).clear();
            offer.sentence =
                has_sentence(player, offer) ? texts.foretell({.verb = offer.verb, .cast = offer.cast}) : "";
        }
    } catch (const Halt&) {
        return;
    }
}

} // namespace dramaturg
