#pragma once

#include "core/eval/shortlist.h"

// Going through the list of a question or a loop.
namespace dramaturg {

/// For a question about `actors` or `props`. Only statements could change who is in the story on the way, so it needs
/// no list of them.
template <class Visit> void each_in_story(Evaluation& eval, const Node& node, Visit visit) {
    const Node& where = node.operands[1];
    const bool of_actors = node.operands[0].op == Op::actors;
    const ThingRange things = of_actors ? eval.world.actors() : eval.world.all(Sort::prop);
    const TraitId is_in = of_actors ? field::active : field::in_play;
    eval.footprint().add_presence();
    for (ThingId thing{things.first}; thing.index < things.last && !eval.halted; ++thing.index) {
        eval.budget.spend(1);
        if (eval.state.facts.is(is_in, thing)) {
            const Value item(Value::Kind::thing, thing.index);
            eval.slot(node.index) = item;
            if ((where.op == Op::absent || eval.flag(where)) && !visit(item)) {
                return;
            }
        }
    }
}

template <class Visit> void each_listed(Evaluation& eval, const Node& node, const Shortlist& list, Visit visit) {
    const Node& where = node.operands[1];
    for (std::size_t place = list.first; place < list.items.size() && !eval.halted; ++place) {
        eval.budget.spend(1);
        const Value item = list.items[place];
        if (list.has_strays && is_stray(eval, list, item.page())) {
            continue;
        }
        eval.slot(node.index) = item;
        if (where.op == Op::absent || eval.flag(where)) {
            if (eval.sources != nullptr && list.items.knower()) {
                eval.note_source(list.items.knower(), item.page());
            }
            if (!visit(item)) {
                return;
            }
        }
    }
}

/// Visits each item of a question's list that its `where` lets through, until `visit` returns false.
template <class Visit> void each(Evaluation& eval, const Node& node, Visit visit) {
    if (const Op source = node.operands[0].op; (source == Op::actors || source == Op::props) && node.op != Op::loop) {
        each_in_story(eval, node, visit);
    } else {
        each_listed(eval, node, eval_shortlist(eval, node), visit);
    }
}

} // namespace dramaturg
