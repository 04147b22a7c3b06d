#include "core/eval/evaluator.h"
#include "core/state/telling.h"

#include <fmt/core.h>

// What scripts ask of, and add to, what actors know.
namespace dramaturg {

void Evaluator::note_source(ThingId knower, Page page) {
    if (sources != nullptr && knower && page != 0) {
        sources->push_back(state_.knowledge.source(state_.history, knower, page).value_or(0));
    }
}

/// For the newest `count` of somebody's memories. An event keeps only so many such causes.
void Evaluator::note_sources(const Items& list, std::size_t count) {
    if (sources != nullptr && list.knower()) {
        for (std::size_t place = list.size() - std::min({count, list.size(), Cause::most_learned}); place < list.size();
             ++place) {
            note_source(list.knower(), list[place].page());
        }
    }
}

bool Evaluator::knows(ThingId actor, Page page) {
    const std::optional<Page> source = state_.knowledge.source(state_.history, actor, page);
    if (source && sources != nullptr) {
        sources->push_back(*source);
    }
    return source.has_value();
}

Value Evaluator::eval_memory(const Node& node) {
    const ThingId actor = eval_as(node.operands[0], {Sort::actor}).thing();
    const Page page = eval_as(node.operands[1], {Sort::event}).page();
    if (halted_) {
        return {};
    }
    note_source(actor, page);
    return node.op == Op::source
               ? Value::of_event(state_.knowledge.source(state_.history, actor, page).value_or(0))
               : Value::of_number(finite(node, state_.knowledge.salience(state_.history, actor, page, state_.now)));
}

Value Evaluator::eval_matches(const Node& node) {
    const Node& whose = node.operands[0];
    const ThingId knower = whose.op == Op::absent ? ThingId() : eval_as(whose, {Sort::actor}).thing();
    Few<Noticing::Binding, 4> bindings;
    for (const Node& fill : node.operands | std::views::drop(1)) {
        bindings.emplace_back(fill.index, eval(fill.operands[0]));
    }
    if (halted_ || noticing == nullptr) {
        return fail(node, "“matches” cannot be used while a pattern is being sifted for.");
    }
    const Noticing::Notice notice = noticing->find({node.index}, knower, bindings);
    if (notice.is_limit) {
        budget_.halt("sifting", notice.trouble);
    }
    budget_.spend(notice.steps);
    if (!notice.trouble.empty()) {
        return fail(node, notice.trouble);
    }
    std::ranges::for_each(notice.pages, [&](Page page) { note_source(knower, page); });
    return Value::of_flag(!notice.pages.empty());
}

/// A lie has its page at once, so that the rest of the script can read it. It is indexed when the script is over.
Value Evaluator::eval_claim(const Node& node) {
    const QueueRequest lie = eval_queue(node);
    Historybook& history = state_.history;
    if (halted_) {
        return {};
    }
    if (history.size() >= budget_.limits().events) {
        budget_.halt("events", fmt::format("the run has {} events", history.size()));
    }
    before_lies_.push_back(history.mark());
    const ThingId liar = scope_->actor();
    Causes causes = with_abouts(scope_->inherited != nullptr ? *scope_->inherited : causes_in(*scope_), lie.cast);
    std::ranges::stable_sort(causes, {},
                             [](const Cause& cause) { return std::ranges::find(Cause::kinds, cause.kind); });
    const ThingId stage = stage_for(state_.facts, world_.verbs[lie.verb], lie.cast);
    const Page page =
        history.append({state_.plans.take_id(), state_.now, lie.verb, lie.cast[0].thing(), stage, Origin::claim},
                       std::span(lie.cast).subspan(1), causes, std::span(&liar, liar == fate ? 0 : 1));
    Evaluator teller(world_, state_, luck_, budget_);
    teller.player = player;
    teller.noticing = noticing;
    teller.on_failure = on_failure;
    teller.keep_text({.verb = lie.verb, .cast = lie.cast, .event = page});
    return Value::of_event(page);
}

/// Takes back the lies that the statements have made up since the history had so many pages.
void Evaluator::retract(Page pages) {
    const auto first = std::ranges::lower_bound(before_lies_, pages, {}, &Historybook::Mark::pages);
    if (first != before_lies_.end()) {
        state_.history.truncate(*first);
        before_lies_.erase(first, before_lies_.end());
    }
}

void Evaluator::teach(const Node& node, Requests& requests) {
    const ThingId thing = eval_as(node.operands[0], {node.op == Op::learn ? Sort::actor : Sort::prop}).thing();
    const Page page = eval_as(node.operands[1], {Sort::event}).page();
    if (halted_) {
        return;
    }
    if (node.op == Op::learn) {
        requests.lessons.emplace_back(thing, page);
    } else {
        budget_.spend(state_.facts.get(state_.facts.inscriptions_of(thing)).value.list().size());
        state_.facts.inscribe(thing, page, owner_);
    }
}

Value Evaluator::read_text(Page page) {
    const Verb& verb = world_.verbs[state_.history[page].verb];
    if (page == scope_->event && (script_ == verb.text || std::ranges::count(verb.variants, script_) > 0)) {
        return fail(world_.scripts[script_].root, "An event’s text cannot be part of itself.");
    }
    std::string text;
    for (const Value& part : parts_of_text(world_, state_.history, page, static_cast<bool>(reader_))) {
        text += world_.in_prose(part);
    }
    budget_.spend(text.size());
    return Value::of_text(std::move(text));
}

} // namespace dramaturg
