#include "core/eval/shortlist.h"

#include "core/world/narrowing.h"

namespace dramaturg {

Shortlist eval_shortlist(Evaluation& eval, const Node& question) {
    const Node& source = question.operands[0];
    Shortlist list{eval_list(eval, source)};
    if (list.items.size() < Narrowing::shortest_list || !list.items.is_pages() || eval.halted) {
        return list;
    }
    const Narrowing narrowing = narrowing_of(eval.world, question);
    const Historybook& history = eval.state.history;
    const ThingId knower = list.items.knower();
    list.is_exact = narrowing && narrowing.is_all && narrowing.name == nullptr && (!knower || eval.sources == nullptr);
    if (const Value* word = narrowing.name != nullptr ? eval.peek_name(*narrowing.name) : nullptr;
        word != nullptr && word->is_plain()) {
        const bool is_of_one_verb = source.op == Op::events || source.operands.size() > 1;
        const PageList& pages = eval.state.knowledge.with_word(
            history, is_of_one_verb ? history[list.items[0].page()].verb : VerbId(), narrowing.socket, *word);
        if (pages.size() <= list.items.size()) {
            list.items = Items(pages, knower);
            list.has_strays = knower || eval.world.has_claims;
            list.is_exact = narrowing.is_all && !list.has_strays;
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
