#include "app/story/eventFilter.h"

#include "app/theme/naming.h"
#include "core/explain/trips.h"

using namespace dramaturg;

EventFilter::EventFilter(const World& world, const QString& words) {
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        const auto holdsWord = [&](const std::string& text) { return qt(text).contains(word, Qt::CaseInsensitive); };
        Term& term = terms_.emplace_back();
        for (const Verb& verb : world.verbs) {
            term.verbs.push_back(holdsWord(verb.id) || holdsWord(verb.name) ||
                                 std::ranges::any_of(verb.tags, holdsWord));
        }
        std::ranges::transform(world.outcomes, std::back_inserter(term.outcomes), holdsWord);
        term.isAstray = word.compare(QObject::tr("astray"), Qt::CaseInsensitive) == 0;
        for (const Thing& thing : world.things) {
            term.things.push_back(holdsWord(thing.id) || holdsWord(thing.name));
        }
    }
}

bool EventFilter::admits(const World& world, const Historybook& history, Page page) const {
    const Event& event = history[page];
    return std::ranges::all_of(terms_, [&](const Term& term) {
        return (event.failed && term.outcomes[event.failure]) || (term.isAstray && went_astray(history, page)) ||
               fits(term, event.verb, history.words(page, world.verbs[event.verb].sockets.size()), event.stage);
    });
}

bool EventFilter::admits(VerbId verb, std::span<const Value> cast, ThingId stage) const {
    return std::ranges::all_of(terms_, [&](const Term& term) { return fits(term, verb, cast, stage); });
}

bool EventFilter::fits(const Term& term, VerbId verb, std::span<const Value> cast, ThingId stage) {
    const auto isNamed = [&](ThingId thing) { return thing && term.things[thing.index]; };
    return term.verbs[verb.index] || isNamed(stage) || std::ranges::any_of(cast, isNamed, &Value::thing);
}
