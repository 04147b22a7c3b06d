#include "core/eval/shortlist.h"

#include "core/world/narrowing.h"

namespace dramaturg {
namespace {

Few<SocketWord, Narrowing::most_names> plain_words(Evaluation& eval, const Narrowing& narrowing) {
    Few<SocketWord, Narrowing::most_names> words;
    for (const auto& [socket, name] : narrowing.names) {
        if (const Value* word = eval.peek_name(*name); word != nullptr && word->is_plain()) {
            words.push_back({socket, *word});
        }
    }
    return words;
}

/// Leaves out of a list of events on a topic those that lack the words that the question names.
void go_by_index(Evaluation& eval, const Narrowing& narrowing, Topic topic, Shortlist& list) {
    const State& state = eval.state;
    const ThingId knower = list.items.knower();
    const auto words = plain_words(eval, narrowing);
    const bool covers_all = narrowing && narrowing.is_all && words.size() == narrowing.names.size();
    const bool wants_sources = covers_all && knower && eval.sources != nullptr;
    list.is_exact = covers_all && words.empty() && !wants_sources;
    // Where people forget, their memories stay short.
    if (knower && list.items.size() >= Narrowing::shortest_list && eval.world.memory_half_life == 0 &&
        (!words.empty() || (wants_sources && narrowing.window == nullptr))) {
        const WordIndex::Entry& known = state.knowledge.known_with_words(state.history, knower, topic, words);
        list.items = Items(known.pages, knower);
        list.is_exact = covers_all && !wants_sources;
        list.sources = wants_sources && narrowing.window == nullptr ? &known.sources : nullptr;
    } else if (!words.empty()) {
        if (const PageList& pages = state.knowledge.with_words(state.history, topic.verb, words);
            pages.size() <= list.items.size()) {
            list.items = Items(pages, knower);
            list.has_strays = knower || eval.world.has_claims;
            list.is_exact = covers_all && !list.has_strays;
        }
    }
}

} // namespace

/// An event keeps only its newest sources, but for those that are its causes in another way too.
void note_sources(Evaluation& eval, const Shortlist& list, std::size_t count) {
    if (list.sources == nullptr) {
        note_sources(eval, list.items, count);
        return;
    }
    const PageList& all = *list.sources;
    for (std::size_t place = all.size() - std::min(all.size(), 2 * Cause::most_learned); place < all.size(); ++place) {
        eval.sources->push_back(all[place]);
    }
}

Shortlist eval_shortlist(Evaluation& eval, const Node& question) {
    const Node& source = question.operands[0];
    const bool is_of_any_verb = source.op == Op::history || (source.op == Op::memories && source.operands.size() == 1);
    Narrowing narrowing = is_of_any_verb ? narrowing_of(eval.world, question) : Narrowing();
    // In a log an event has tags of its own.
    const bool is_tagged = narrowing.tag != 0 && !eval.tags_of;
    Shortlist list{is_tagged ? eval_known(eval, source, cast_bit(narrowing.tag)) : eval_list(eval, source)};
    const bool is_short = list.items.size() < Narrowing::shortest_list;
    if (!list.items.is_pages() || eval.halted ||
        (is_short && (!is_tagged || !narrowing.names.empty() || narrowing.window != nullptr))) {
        return list;
    }
    narrowing = is_of_any_verb ? narrowing : narrowing_of(eval.world, question);
    narrowing.is_all = narrowing.is_all && (is_tagged || narrowing.tag == 0);
    const bool is_of_one_verb = !is_short && (source.op == Op::events || source.operands.size() > 1);
    go_by_index(eval, narrowing,
                {is_of_one_verb ? eval.state.history[list.items[0].page()].verb : VerbId(),
                 is_tagged ? cast_bit(narrowing.tag) : 0},
                list);
    if (narrowing.window != nullptr) {
        const auto places = std::views::iota(std::size_t{0}, list.items.size());
        const auto is_too_early = [&](std::size_t place) {
            eval.slot(question.index) = list.items[place];
            return !eval.flag(*narrowing.window);
        };
        list.first = static_cast<std::size_t>(std::ranges::partition_point(places, is_too_early) - places.begin());
    }
    return list;
}

} // namespace dramaturg
