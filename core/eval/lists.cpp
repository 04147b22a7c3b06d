#include "core/eval/each.h"
#include "core/state/groups.h"
#include "core/syntax/hash.h"

namespace dramaturg {
namespace {

template <class Range, class Keep> Things things_where(const Range& things, Keep keep) {
    Things kept;
    kept.reserve(std::ranges::size(things));
    std::ranges::copy_if(things, std::back_inserter(kept), keep);
    return kept;
}

bool always(ThingId /*thing*/) { return true; }

Things actors_in(const World& world, std::span<const Value> cast) {
    Things actors;
    for (const Value& word : cast | std::views::transform(words_in) | std::views::join) {
        if (world.is_actor(word.thing()) && std::ranges::find(actors, word.thing()) == actors.end()) {
            actors.push_back(word.thing());
        }
    }
    return actors;
}

Items eval_lineage(Evaluation& eval, const Node& node) {
    Page page = eval.as(node.operands[0], {Sort::event}).page();
    const VerbId verb = node.operands.size() > 1 ? eval.as(node.operands[1], {Sort::verb}).verb() : VerbId();
    std::vector<Value> line;
    while (!eval.halted && (page = eval.state.history.first_cause(page)) != 0) {
        eval.budget.spend(1);
        if (!verb || eval.state.history[page].verb == verb) {
            line.push_back(Value::of_event(page));
        }
    }
    std::ranges::reverse(line);
    return line.empty() ? Items() : Items(std::move(line));
}

/// The events that happened, from a page on.
Items eval_since(Evaluation& eval, Page first) {
    if (!eval.world.has_claims) {
        return Items::between(first, eval.state.history.size());
    }
    std::vector<Value> events;
    for (Page page = first; page <= eval.state.history.size(); ++page) {
        eval.budget.spend(1);
        if (!eval.state.history.claimant(page)) {
            events.push_back(Value::of_event(page));
        }
    }
    return Items(std::move(events));
}

Things eval_things(Evaluation& eval, const Node& node) {
    const Facts& facts = eval.state.facts;
    const auto is_active = [&](ThingId actor) { return facts.is(field::active, actor); };
    switch (node.op) {
    case Op::actors: eval.footprint().add_presence(); return things_where(eval.world.actors().ids(), is_active);
    case Op::props:
        eval.footprint().add_presence();
        return things_where(eval.world.all(Sort::prop).ids(),
                            [&](ThingId prop) { return facts.is(field::in_play, prop); });
    case Op::stages:
        return things_where(eval.world.stages().ids(),
                            [&](ThingId stage) { return !eval.world.things[stage].is_retired; });
    case Op::route: return eval_route(eval, node);
    case Op::involved: return actors_in(eval.world, eval.scope->cast);
    case Op::witnesses: return things_where(eval.state.history.witnesses(eval.scope->event), always);
    case Op::here: {
        const ThingId stage = eval.scope->event != 0
                                  ? eval.state.history[eval.scope->event].stage
                                  : stage_for(facts, eval.world.verbs[eval.scope->verb], eval.scope->cast);
        note_here(eval.footprint(), *eval.scope, stage);
        return stage == eval.world.nowhere() ? Things() : things_where(facts.actors_on(stage), is_active);
    }
    default: {
        const ThingId group = eval.as(node.operands[0], {Sort::group}).thing();
        Things members = eval.halted ? Things() : members_of(eval.world, facts, group);
        if (eval.world.groups_change) {
            eval.footprint().spoil();
            eval.budget.spend(eval.world.things.size());
            std::ranges::for_each(members, [&](ThingId thing) {
                static_cast<void>(eval.read(FactId::of({eval.world.membership, thing, group})));
            });
        }
        return members;
    }
    }
}

/// What `by` gives for the current item, or the item itself without a `by`.
Value eval_key(Evaluation& eval, const Node& node, Value item) {
    const Node& by = node.operands[2];
    Value key = by.op == Op::absent ? std::move(item) : eval.value(by);
    const bool fits =
        node.op == Op::select || key.is(Value::Kind::number) || (node.op == Op::sort && key.is(Value::Kind::text));
    return fits ? key : eval.fail_kind(by.op == Op::absent ? node.operands[0] : by, key, {Sort::number});
}

double eval_score(Evaluation& eval, const Node& node, const Value& item) {
    return node.operands[2].op == Op::absent ? eval_key(eval, node, item).number() : eval.number(node.operands[2]);
}

Value eval_contains(Evaluation& eval, const Node& node) {
    const Items list = eval_list(eval, node.operands[0]);
    const Value wanted = eval.value(node.operands[1]);
    eval.budget.spend(list.is_pages() ? 1 : list.size());
    const bool is_there =
        list.is_pages()
            ? wanted.is(Value::Kind::event) && std::ranges::binary_search(list.all(), wanted.page(), {}, &Value::page)
            : std::ranges::any_of(list.all(), [&](const Value& item) { return item == wanted; });
    eval.note_source(is_there ? list.knower() : ThingId(), wanted.page());
    return Value::of_flag(is_there);
}

Value eval_best(Evaluation& eval, const Node& node) {
    Value best;
    double highest = -std::numeric_limits<double>::infinity();
    each(eval, node, [&](const Value& item) {
        if (const double score = eval_score(eval, node, item); score > highest) {
            highest = score;
            best = item;
        }
        return true;
    });
    return best;
}

Items eval_selection(Evaluation& eval, const Node& node) {
    if (const Op source = node.operands[0].op;
        (source == Op::actors || source == Op::props || source == Op::stages) && node.operands[2].op == Op::absent) {
        Things things;
        each(eval, node, [&](const Value& item) {
            things.push_back(item.thing());
            return true;
        });
        return Items(std::move(things));
    }
    std::vector<Value> selected;
    const auto take = [&](const Value& item) {
        selected.reserve(Things().capacity());
        selected.push_back(node.op == Op::select ? eval_key(eval, node, item) : item);
        return true;
    };
    if (!node.operands[0].type.item().is(Sort::event)) {
        each(eval, node, take);
    } else if (Shortlist list = eval_shortlist(eval, node);
               list.is_exact && list.first == 0 && node.operands[2].op == Op::absent) {
        list.items.mark_as_selection();
        return std::move(list.items);
    } else {
        each_listed(eval, node, list, take);
    }
    return selected.empty() ? Items() : Items(std::move(selected));
}

Value eval_pick(Evaluation& eval, const Node& node) {
    if (node.operands[2].op == Op::absent) {
        const Items list =
            node.operands[1].op == Op::absent ? eval_list(eval, node.operands[0]) : eval_selection(eval, node);
        Value picked = eval.halted || list.size() == 0 ? Value() : list[below(list.size(), eval.draw())];
        eval.note_source(list.knower(), picked.page());
        return picked;
    }
    const std::uint64_t race = eval.draw();
    Value winner;
    double quickest = std::numeric_limits<double>::infinity();
    std::uint64_t lane = 0;
    each(eval, node, [&](const Value& item) {
        const double weight = eval_score(eval, node, item);
        const double time = weight > 0 ? race_time(weight, fold(race, lane)) : quickest;
        ++lane;
        if (time < quickest) {
            quickest = time;
            winner = item;
        }
        return true;
    });
    return winner;
}

Items eval_sorted(Evaluation& eval, const Node& node) {
    std::vector<std::pair<Value, Value>> keyed;
    each(eval, node, [&](const Value& item) {
        keyed.emplace_back(eval_key(eval, node, item), item);
        return true;
    });
    std::ranges::stable_sort(keyed, [](const auto& a, const auto& b) {
        if (a.first.kind() != b.first.kind()) {
            return a.first.kind() < b.first.kind();
        }
        return a.first.is(Value::Kind::text) ? a.first.text() < b.first.text() : a.first.number() < b.first.number();
    });
    const auto sorted = std::views::values(keyed);
    return Items(std::vector<Value>(sorted.begin(), sorted.end()));
}

} // namespace

Items eval_known(Evaluation& eval, const Node& node, std::uint64_t tag) {
    if (node.op == Op::history && tag == 0) {
        eval.footprint().add(VerbId());
        return eval.world.has_claims ? Items(eval.state.knowledge.events())
                                     : Items::between(1, eval.state.history.size());
    }
    const ThingId actor = node.op == Op::history ? ThingId() : eval.as(node.operands[0], {Sort::actor}).thing();
    const VerbId verb = node.operands.size() > 1 ? eval.as(node.operands[1], {Sort::verb}).verb() : VerbId();
    if (eval.halted) {
        return {};
    }
    const Knowledge::Shelf& shelf = eval.state.knowledge.shelf(eval.state.history, actor, {verb, tag});
    eval.footprint().verbs |= shelf.verbs;
    return Items(shelf.pages, actor);
}

Items eval_list(Evaluation& eval, const Node& node) {
    if (eval.halted) {
        return {};
    }
    eval.note_operation(node.op);
    switch (node.op) {
    case Op::history:
    case Op::memories: return eval_known(eval, node, 0);
    case Op::inscriptions: {
        const ThingId prop = eval.as(node.operands[0], {Sort::prop}).thing();
        return eval.halted ? Items() : Items(eval.read(eval.state.facts.inscriptions_of(prop)));
    }
    case Op::statuses: return eval_statuses(eval, node);
    case Op::choice: return eval_list(eval, node.operands[eval.flag(node.operands[0]) ? 1 : 2]);
    case Op::select: return eval_selection(eval, node);
    case Op::sort: return eval_sorted(eval, node);
    case Op::lineage: return eval_lineage(eval, node);
    case Op::recent: {
        const Minute minutes = to_minutes(eval.number(node.operands[0]));
        return eval_since(eval, eval.state.history.first_page_from(eval.now - minutes + 1));
    }
    case Op::list: {
        if (node.constant.is(Value::Kind::list)) {
            eval.budget.spend(node.operands.size());
            return Items::viewing(node.constant);
        }
        std::vector<Value> values;
        values.reserve(node.operands.size());
        for (const Node& operand : node.operands) {
            values.push_back(eval.value(operand));
        }
        eval.budget.spend(values.size());
        return Items(std::move(values));
    }
    case Op::events: {
        const VerbId verb = eval.as(node.operands[0], {Sort::verb}).verb();
        eval.footprint().add(verb);
        return eval.halted ? Items() : Items(eval.state.knowledge.events(verb));
    }
    case Op::rule:
        if (const Node& body = eval.world.scripts[eval.world.rules[{node.index}].value].root;
            node.operands.empty() && body.constant.is(Value::Kind::list)) {
            return eval_list(eval, body);
        }
        [[fallthrough]];
    case Op::local:
    case Op::socket:
    case Op::chosen:
    case Op::member: {
        Value list = eval.value(node);
        return list.is(Value::Kind::list) ? Items(std::move(list)) : Items();
    }
    default: {
        Things things = eval_things(eval, node);
        constexpr std::size_t things_a_step = 8;
        eval.budget.spend(things.size() / things_a_step);
        return Items(std::move(things));
    }
    }
}

Things eval_actors(Evaluation& eval, const Node& node) {
    if (node.op == Op::here || node.op == Op::involved || node.op == Op::actors) {
        return eval_things(eval, node);
    }
    Things actors;
    const auto take = [&](const Value& item) {
        if (eval.world.is_actor(item.thing())) {
            actors.push_back(item.thing());
        }
    };
    if (node.op == Op::list) {
        std::ranges::for_each(node.operands, [&](const Node& item) { take(eval.value(item)); });
    } else if (const Items items = eval_list(eval, node); !items.is_pages()) {
        std::ranges::for_each(items.all(), take);
    }
    return actors;
}

Value eval_band(Evaluation& eval, const Node& node) {
    const double share = (std::clamp(eval.number(node.operands[0]), -1.0, 1.0) + 1) / 2;
    const Items list = eval_list(eval, node.operands[1]);
    const double band = std::ceil(share * static_cast<double>(list.size()));
    return list.size() == 0 ? Value() : list[static_cast<std::size_t>(std::max(band, 1.0)) - 1];
}

Value to_value(Evaluation& eval, const Items& items) {
    note_sources(eval, items, items.size());
    eval.budget.spend(items.size());
    std::vector<Value> values;
    values.reserve(items.size());
    std::ranges::copy(items.all(), std::back_inserter(values));
    return Value::of_list(std::move(values));
}

Value eval_question(Evaluation& eval, const Node& node) {
    if (node.op == Op::contains) {
        return eval_contains(eval, node);
    }
    if (node.op == Op::best || node.op == Op::pick) {
        return node.op == Op::best ? eval_best(eval, node) : eval_pick(eval, node);
    }
    Value found;
    std::size_t count = 0;
    double sum = 0;
    const auto take = [&](const Value& item) {
        found = item;
        ++count;
        sum += node.op == Op::sum ? eval_score(eval, node, item) : 0;
        return node.op != Op::any && node.op != Op::first;
    };
    const bool has_where = node.operands[1].op != Op::absent;
    if (node.operands[0].op == Op::statuses && !has_where && (node.op == Op::count || node.op == Op::any)) {
        count = count_statuses(eval, node.operands[0]);
    } else if ((node.op != Op::count && node.op != Op::last) ||
               (has_where && !node.operands[0].type.item().is(Sort::event))) {
        each(eval, node, take);
    } else if (const Shortlist list = eval_shortlist(eval, node); has_where && !list.can_be_counted()) {
        each_listed(eval, node, list, take);
    } else {
        count = list.items.size() - list.first;
        found = count > 0 ? list.items[list.items.size() - 1] : Value();
        note_sources(eval, list, node.op == Op::last ? 1 : count);
    }
    switch (node.op) {
    case Op::any: return Value::of_flag(count > 0);
    case Op::count: return Value::of_number(static_cast<double>(count));
    case Op::sum: return eval.halted ? Value() : Value::of_number(eval.finite(node, sum));
    default: return found;
    }
}

} // namespace dramaturg
