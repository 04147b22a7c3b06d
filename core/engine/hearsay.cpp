#include "core/engine/hearsay.h"

#include "core/engine/memory.h"
#include "core/engine/reactions.h"

namespace dramaturg {
namespace {

void pass_on(Engine& engine, Page told, Page telling, std::span<const ThingId> listeners, Hearing::How how) {
    Things hearers;
    for (const ThingId listener : listeners) {
        if (let_know(engine, listener, told, telling, how)) {
            hearers.push_back(listener);
        }
    }
    if (hearers.empty()) {
        return;
    }
    engine.tell(&Observer::heard, told, std::span<const ThingId>(hearers));
    const Historybook& history = engine.state.history;
    if (const Event event = history[told]; !event.failed) {
        const Cast cast = history.words(told, engine.world.verbs[event.verb].sockets.size());
        react(engine, {.verb = event.verb, .cast = cast, .event = told, .telling = telling}, hearers);
    }
}

} // namespace

void spread_hearsay(Engine& engine, const Scope& scope, std::span<const ThingId> witnesses) {
    const std::vector<Socket>& sockets = engine.world.verbs[scope.verb].sockets;
    const Facts& facts = engine.state.facts;
    for (std::size_t place = 1; place < scope.cast.size(); ++place) {
        for (const Value& word : words_in(scope.cast[place])) {
            if (word.page() != 0 && sockets[place].tells) {
                pass_on(engine, word.page(), scope.event, witnesses, Hearing::How::heard);
            } else if (sockets[place].reads && word.thing()) {
                const Value inscribed = facts.get(facts.inscriptions_of(word.thing())).value;
                for (const Value& event : inscribed.list()) {
                    pass_on(engine, event.page(), scope.event, std::array{scope.cast[0].thing()}, Hearing::How::read);
                }
            }
        }
    }
}

} // namespace dramaturg
