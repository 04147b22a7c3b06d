#include "core/engine/options.h"

#include "core/syntax/hash.h"

namespace dramaturg {

Candidates candidates_for(Engine& engine, const Verb& verb, const Option::Filling& filling, const Scope& scope,
                          ScriptId prefer, std::optional<std::uint64_t> shuffle) {
    const bool is_distinct = verb.distinct && !filling.search.from && filling.place != 0;
    Candidates candidates(engine, verb.sockets[filling.place].type.item(), prefer, scope,
                          is_distinct ? scope.chosen : std::span<const Value>(), shuffle);
    filling.search.from ? candidates.offer_from(filling.search.from) : candidates.offer_all(scope.actor());
    return candidates;
}

Value choose_word(Engine& engine, const Verb& verb, const Option::Filling& filling, const Scope& scope) {
    const Socket& socket = verb.sockets[filling.place];
    Value chosen;
    if (filling.value && scope.inherited != nullptr && engine.world.has_claims) {
        chosen = engine.executor.value(filling.value, scope, socket.type).value_or(Value());
    } else if (filling.value) {
        chosen = engine.eval.value(filling.value, scope, socket.type).value_or(Value());
    } else {
        const ScriptId prefer = filling.search.prefer;
        const Budget::Task task(engine.budget, {}, scope.verb);
        const std::uint64_t shuffle =
            prefer ? 0 : engine.luck.draw(scope.actor(), luck_key(fold(verb.hash, socket.hash), "with"));
        Candidates candidates = candidates_for(engine, verb, filling, scope, prefer, shuffle);
        chosen = socket.type.list ? Value::of_list(candidates.take(socket.most)) : candidates.next();
    }
    const std::size_t count = words_in(chosen).size();
    return count >= socket.least && count <= socket.most ? chosen : Value();
}

std::optional<QueueRequest> request_for(Engine& engine, const Option& option, const Scope& scope) {
    bool failed = false;
    const auto number = [&](ScriptId script) {
        const std::optional<double> value = script ? engine.eval.number(script, scope) : std::nullopt;
        failed = failed || (script && !value);
        return value;
    };
    QueueRequest request{option.verb,
                         Cast(scope.chosen.begin(), scope.chosen.end()),
                         number(option.after),
                         number(option.within),
                         number(option.priority).value_or(0),
                         number(option.repeat).value_or(0),
                         option.from_cause,
                         option.urgent};
    if (option.unless) {
        request.unless = make_proviso(option.unless, engine.world.scripts[option.unless].root, scope);
    }
    return failed ? std::nullopt : std::optional(std::move(request));
}

} // namespace dramaturg
