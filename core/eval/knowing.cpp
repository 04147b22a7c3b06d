#include "core/eval/expressions.h"

// What scripts ask of what actors know.
namespace dramaturg {

void note_sources(Evaluation& eval, const Items& list, std::size_t count) {
    if (eval.sources != nullptr && list.knower()) {
        for (std::size_t place = list.size() - std::min({count, list.size(), Cause::most_learned}); place < list.size();
             ++place) {
            eval.note_source(list.knower(), list[place].page());
        }
    }
}

bool knows(Evaluation& eval, ThingId actor, Page page) {
    eval.footprint().add(eval.state.history[page].verb);
    const std::optional<Page> source = eval.state.knowledge.source(eval.state.history, actor, page);
    if (source && eval.sources != nullptr) {
        eval.sources->push_back(*source);
    }
    return source.has_value();
}

Value eval_memory(Evaluation& eval, const Node& node) {
    const ThingId actor = eval.as(node.operands[0], {Sort::actor}).thing();
    const Page page = eval.as(node.operands[1], {Sort::event}).page();
    if (eval.halted) {
        return {};
    }
    eval.note_source(actor, page);
    return node.op == Op::source
               ? Value::of_event(eval.state.knowledge.source(eval.state.history, actor, page).value_or(0))
               : Value::of_number(
                     eval.finite(node, eval.state.knowledge.salience(eval.state.history, actor, page, eval.now)));
}

Value eval_matches(Evaluation& eval, const Node& node) {
    const Node& whose = node.operands[0];
    const ThingId knower = whose.op == Op::absent ? ThingId() : eval.as(whose, {Sort::actor}).thing();
    Few<Noticing::Binding, 4> bindings;
    for (const Node& fill : node.operands | std::views::drop(1)) {
        bindings.emplace_back(fill.index, eval.value(fill.operands[0]));
    }
    if (eval.halted || eval.noticing == nullptr) {
        return eval.fail(node, "“matches” cannot be used while a pattern is being sifted for.");
    }
    const Noticing::Notice notice = eval.noticing->find({node.index}, knower, bindings);
    if (notice.is_limit) {
        eval.budget.halt("sifting", notice.trouble);
    }
    eval.budget.spend(notice.steps);
    if (!notice.trouble.empty()) {
        return eval.fail(node, notice.trouble);
    }
    std::ranges::for_each(notice.pages, [&](Page page) { eval.note_source(knower, page); });
    return Value::of_flag(!notice.pages.empty());
}

} // namespace dramaturg
