#include "core/eval/execution.h"
#include "core/eval/expressions.h"
#include "core/eval/text_writer.h"

#include <fmt/core.h>

// The statements that add to what actors know.
namespace dramaturg {

Value eval_claim(Execution& eval, const Node& node) {
    const QueueRequest lie = eval_queue(eval, node);
    Historybook& history = eval.history;
    if (eval.halted) {
        return {};
    }
    if (history.size() >= eval.budget.limits().events) {
        eval.budget.halt("events", fmt::format("the run has {} events", history.size()));
    }
    eval.before_lies.push_back(history.mark());
    const ThingId liar = eval.scope->actor();
    Causes causes =
        with_abouts(eval.scope->inherited != nullptr ? *eval.scope->inherited : causes_in(*eval.scope), lie.cast);
    std::ranges::stable_sort(causes, {},
                             [](const Cause& cause) { return std::ranges::find(Cause::kinds, cause.kind); });
    const ThingId stage = stage_for(eval.facts, eval.world.verbs[lie.verb], lie.cast);
    const Page page =
        history.append({eval.plans.take_id(), eval.now, lie.verb, lie.cast[0].thing(), stage, Origin::claim},
                       std::span(lie.cast).subspan(1), causes, std::span(&liar, liar == fate ? 0 : 1));
    eval.texts.keep_text(history, eval.decks, {.verb = lie.verb, .cast = lie.cast, .event = page});
    return Value::of_event(page);
}

void retract(Execution& eval, Page pages) {
    const auto first = std::ranges::lower_bound(eval.before_lies, pages, {}, &Historybook::Mark::pages);
    if (first != eval.before_lies.end()) {
        eval.history.truncate(*first);
        eval.before_lies.erase(first, eval.before_lies.end());
    }
}

void teach(Execution& eval, const Node& node, Requests& requests) {
    const ThingId thing = eval.as(node.operands[0], {node.op == Op::learn ? Sort::actor : Sort::prop}).thing();
    const Page page = eval.as(node.operands[1], {Sort::event}).page();
    if (eval.halted) {
        return;
    }
    if (node.op == Op::learn) {
        requests.lessons.emplace_back(thing, page);
    } else {
        eval.budget.spend(eval.facts.get(eval.facts.inscriptions_of(thing)).value.list().size());
        eval.facts.inscribe(thing, page, eval.owner);
    }
}

} // namespace dramaturg
