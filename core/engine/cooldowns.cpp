#include "core/engine/cooldowns.h"

#include "core/world/narrowing.h"

namespace dramaturg {
namespace {

/// A verb's events or, if many of them are cooling, only those and the lies that have the first words of a cast.
const PageList& events_like(const Engine& engine, VerbId id, std::span<const Value> cast) {
    const Verb& verb = engine.world.verbs[id];
    const State& state = engine.state;
    const PageList& all = state.knowledge.events(id);
    if (all.size() < Narrowing::shortest_list ||
        state.history[all[all.size() - Narrowing::shortest_list]].minute + verb.cooldown <= state.now) {
        return all;
    }
    Few<SocketWord, Narrowing::most_names> words;
    for (std::size_t place = 0; place < std::min(cast.size(), Narrowing::most_names); ++place) {
        if (verb.sockets[place].member && cast[place].is_plain() && !verb.sockets[place].type.list) {
            words.push_back({verb.sockets[place].member, cast[place]});
        }
    }
    return words.empty() ? all : state.knowledge.with_words(state.history, id, words);
}

} // namespace

Verdict test_cooldown(Engine& engine, VerbId verb, std::span<const Value> cast) {
    engine.eval.footprint().add(verb);
    const Historybook& history = engine.state.history;
    const PageList& pages = events_like(engine, verb, cast);
    const auto is_same = [](const Value& a, const Value& b) {
        return a.is_plain() && b.is_plain() ? a == b : std::ranges::is_permutation(words_in(a), words_in(b));
    };
    for (std::size_t place = pages.size(); place-- > 0;) {
        const Page page = pages[place];
        const Event& event = history[page];
        if (event.is_claim()) {
            continue;
        }
        if (!event.was_performed() || event.minute + engine.world.verbs[verb].cooldown <= engine.state.now) {
            break;
        }
        engine.budget.spend(1);
        if (std::ranges::all_of(std::views::iota(0U, static_cast<std::uint32_t>(cast.size())) | std::views::reverse,
                                [&](std::uint32_t word) { return is_same(history.word(page, word), cast[word]); })) {
            engine.eval.footprint().end_by(event.minute + engine.world.verbs[verb].cooldown);
            return {Verdict::Reason::cooling, {}, page};
        }
    }
    return {};
}

} // namespace dramaturg
