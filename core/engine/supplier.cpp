#include "core/engine/supplier.h"

#include "core/engine/engine.h"
#include "core/engine/lasting_words.h"

namespace dramaturg {

std::optional<Value> Supplier::answer(RuleId id, std::span<const Value> arguments) {
    GameAnswers& answers = *engine_.answers;
    std::vector<GameAnswer>& recorded = engine_.direction->answers;
    if (!answers.ask && recorded.empty()) {
        return std::nullopt;
    }
    if (std::optional<Value> fresh = asks_afresh_ && answers.ask ? answers.ask(id, arguments) : std::nullopt) {
        return fresh;
    }
    for (; answers.indexed < recorded.size(); ++answers.indexed) {
        const GameAnswer& one = recorded[answers.indexed];
        answers.series[{one.rule, one.arguments}].given[{one.minute, one.moment}] = one.value;
    }
    const World& world = engine_.world;
    const Rule& rule = world.rules[id];
    std::vector<Decision::Word> words;
    std::ranges::transform(arguments, std::back_inserter(words),
                           [&](const Value& argument) { return to_lasting_word(world, argument); });
    GameAnswers::Series& series = answers.series[{rule.first_id(), words}];
    const GameAnswers::Time now(engine_.state.now, engine_.state.moment);
    if (answers.ask && !asks_afresh_ && now > std::max(series.asked, answers.settled)) {
        series.asked = now;
        const std::optional<Value> given = answers.ask(id, arguments);
        if (Decision::Word word = to_lasting_word(world, given.value_or(Value()));
            given && (series.given.empty() || series.given.rbegin()->second != word)) {
            series.given[now] = word;
            recorded.push_back({now.first, now.second, rule.first_id(), std::move(words), std::move(word)});
        }
    }
    const auto later = series.given.upper_bound(now);
    return later == series.given.begin()
               ? std::nullopt
               : from_lasting_word(world, engine_.state.history.size(), std::prev(later)->second, rule.type);
}

} // namespace dramaturg
