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

} // namespace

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
    const Historybook& history = eval.state.history;
    const ThingId knower = list.items.knower();
    list.is_exact = narrowing && narrowing.is_all && narrowing.names.empty() && (!knower || eval.sources == nullptr);
    if (const auto words = plain_words(eval, narrowing); !words.empty()) {
        const bool is_of_one_verb = source.op == Op::events || source.operands.size() > 1;
        const PageList& pages = eval.state.knowledge.with_words(
            history, is_of_one_verb ? history[list.items[0].page()].verb : VerbId(), words);
        if (pages.size() <= list.items.size()) {
            list.items = Items(pages, knower);
            list.has_strays = knower || eval.world.has_claims;
            list.is_exact = narrowing.is_all && words.size() == narrowing.names.size() && !list.has_strays;
        }
    }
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
