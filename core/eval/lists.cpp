#include "core/eval/evaluator.h"
#include "core/state/groups.h"
#include "core/world/hash.h"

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

} // namespace

Items Evaluator::eval_list(const Node& node) {
    if (halted_) {
        return {};
    }
    switch (node.op) {
    case Op::history:
        return world_.has_claims ? Items(state_.knowledge.events()) : Items::between(1, state_.history.size());
    case Op::inscriptions: {
        const ThingId prop = eval_as(node.operands[0], {Sort::prop}).thing();
        return halted_ ? Items() : Items(read(state_.facts.inscriptions_of(prop)));
    }
    case Op::statuses: return eval_statuses(node);
    case Op::choice: return eval_list(node.operands[eval_flag(node.operands[0]) ? 1 : 2]);
    case Op::select: return eval_selection(node);
    case Op::sort: return eval_sorted(node);
    case Op::lineage: return eval_lineage(node);
    case Op::recent: {
        const Minute minutes = to_minutes(eval_number(node.operands[0]));
        return eval_since(state_.history.first_page_from(state_.now - minutes + 1));
    }
    case Op::list: {
        if (node.constant.is(Kind::list)) {
            budget_.spend(node.operands.size());
            return Items::viewing(node.constant);
        }
        std::vector<Value> values;
        values.reserve(node.operands.size());
        for (const Node& operand : node.operands) {
            values.push_back(eval(operand));
        }
        budget_.spend(values.size());
        return Items(std::move(values));
    }
    case Op::memories: {
        const ThingId actor = eval_as(node.operands[0], {Sort::actor}).thing();
        const VerbId verb = node.operands.size() > 1 ? eval_as(node.operands[1], {Sort::verb}).verb() : VerbId();
        return halted_ ? Items() : Items(state_.knowledge.memories(state_.history, actor, verb), actor);
    }
    case Op::events: {
        const VerbId verb = eval_as(node.operands[0], {Sort::verb}).verb();
        return halted_ ? Items() : Items(state_.knowledge.events(verb));
    }
    case Op::rule:
        if (const Node& body = world_.scripts[world_.rules[{node.index}].value].root;
            node.operands.empty() && body.constant.is(Kind::list)) {
            return eval_list(body);
        }
        [[fallthrough]];
    case Op::local:
    case Op::socket:
    case Op::chosen:
    case Op::member: {
        Value list = eval(node);
        return list.is(Kind::list) ? Items(std::move(list)) : Items();
    }
    default: {
        Things things = eval_things(node);
        constexpr std::size_t things_a_step = 8;
        budget_.spend(things.size() / things_a_step);
        return Items(std::move(things));
    }
    }
}

Items Evaluator::eval_lineage(const Node& node) {
    Page page = eval_as(node.operands[0], {Sort::event}).page();
    const VerbId verb = node.operands.size() > 1 ? eval_as(node.operands[1], {Sort::verb}).verb() : VerbId();
    std::vector<Value> line;
    while (!halted_ && (page = state_.history.first_cause(page)) != 0) {
        budget_.spend(1);
        if (!verb || state_.history[page].verb == verb) {
            line.push_back(Value::of_event(page));
        }
    }
    std::ranges::reverse(line);
    return line.empty() ? Items() : Items(std::move(line));
}

/// The events that happened, from a page on.
Items Evaluator::eval_since(Page first) {
    if (!world_.has_claims) {
        return Items::between(first, state_.history.size());
    }
    std::vector<Value> events;
    for (Page page = first; page <= state_.history.size(); ++page) {
        budget_.spend(1);
        if (!state_.history.claimant(page)) {
            events.push_back(Value::of_event(page));
        }
    }
    return Items(std::move(events));
}

Value Evaluator::eval_band(const Node& node) {
    const double share = (std::clamp(eval_number(node.operands[0]), -1.0, 1.0) + 1) / 2;
    const Items list = eval_list(node.operands[1]);
    const double band = std::ceil(share * static_cast<double>(list.size()));
    return list.size() == 0 ? Value() : list[static_cast<std::size_t>(std::max(band, 1.0)) - 1];
}

Things Evaluator::eval_things(const Node& node) {
    const Facts& facts = state_.facts;
    const auto is_active = [&](ThingId actor) { return facts.is(field::active, actor); };
    switch (node.op) {
    case Op::actors: return things_where(world_.actors().ids(), is_active);
    case Op::props:
        return things_where(world_.all(Sort::prop).ids(), [&](ThingId prop) { return facts.is(field::in_play, prop); });
    case Op::stages: return things_where(world_.stages().ids(), always);
    case Op::route: return eval_route(node);
    case Op::involved: return actors_in(world_, scope_->cast);
    case Op::witnesses: return things_where(state_.history.witnesses(scope_->event), always);
    case Op::here: {
        const ThingId stage = scope_->event != 0 ? state_.history[scope_->event].stage
                                                 : stage_for(facts, world_.verbs[scope_->verb], scope_->cast);
        return stage == world_.nowhere() ? Things() : things_where(facts.actors_on(stage), is_active);
    }
    default: {
        const ThingId group = eval_as(node.operands[0], {Sort::group}).thing();
        Things members = halted_ ? Things() : members_of(world_, facts, group);
        if (world_.groups_change) {
            budget_.spend(world_.things.size());
            std::ranges::for_each(members, [&](ThingId thing) { read(FactId::of({world_.membership, thing, group})); });
        }
        return members;
    }
    }
}

Things Evaluator::eval_actors(const Node& node) {
    if (node.op == Op::here || node.op == Op::involved || node.op == Op::actors) {
        return eval_things(node);
    }
    Things actors;
    const auto take = [&](const Value& item) {
        if (world_.is_actor(item.thing())) {
            actors.push_back(item.thing());
        }
    };
    if (node.op == Op::list) {
        std::ranges::for_each(node.operands, [&](const Node& item) { take(eval(item)); });
    } else if (const Items items = eval_list(node); !items.is_pages()) {
        std::ranges::for_each(items.all(), take);
    }
    return actors;
}

Value Evaluator::to_value(const Items& items) {
    note_sources(items, items.size());
    budget_.spend(items.size());
    std::vector<Value> values;
    values.reserve(items.size());
    std::ranges::copy(items.all(), std::back_inserter(values));
    return Value::of_list(std::move(values));
}

/// What `by` gives for the current item, or the item itself without a `by`.
Value Evaluator::eval_key(const Node& node, Value item) {
    const Node& by = node.operands[2];
    Value key = by.op == Op::absent ? std::move(item) : eval(by);
    const bool fits = node.op == Op::select || key.is(Kind::number) || (node.op == Op::sort && key.is(Kind::text));
    return fits ? key : fail_kind(by.op == Op::absent ? node.operands[0] : by, key, {Sort::number});
}

double Evaluator::eval_score(const Node& node, const Value& item) {
    return node.operands[2].op == Op::absent ? eval_key(node, item).number() : eval_number(node.operands[2]);
}

Value Evaluator::eval_contains(const Node& node) {
    const Items list = eval_list(node.operands[0]);
    const Value wanted = eval(node.operands[1]);
    budget_.spend(list.is_pages() ? 1 : list.size());
    const bool is_there =
        list.is_pages()
            ? wanted.is(Kind::event) && std::ranges::binary_search(list.all(), wanted.page(), {}, &Value::page)
            : std::ranges::any_of(list.all(), [&](const Value& item) { return item == wanted; });
    note_source(is_there ? list.knower() : ThingId(), wanted.page());
    return Value::of_flag(is_there);
}

Value Evaluator::eval_question(const Node& node) {
    if (node.op == Op::contains) {
        return eval_contains(node);
    }
    if (node.op == Op::best || node.op == Op::pick) {
        return node.op == Op::best ? eval_best(node) : eval_pick(node);
    }
    Value found;
    std::size_t count = 0;
    double sum = 0;
    if (node.operands[1].op == Op::absent && (node.op == Op::count || node.op == Op::last)) {
        const Items list = eval_list(node.operands[0]);
        count = list.size();
        found = count > 0 ? list[count - 1] : Value();
        note_sources(list, node.op == Op::last ? 1 : count);
    } else {
        each(node, [&](const Value& item) {
            found = item;
            ++count;
            sum += node.op == Op::sum ? eval_score(node, item) : 0;
            return node.op != Op::any && node.op != Op::first;
        });
    }
    switch (node.op) {
    case Op::any: return Value::of_flag(count > 0);
    case Op::count: return Value::of_number(static_cast<double>(count));
    case Op::sum: return halted_ ? Value() : Value::of_number(finite(node, sum));
    default: return found;
    }
}

Value Evaluator::eval_best(const Node& node) {
    Value best;
    double highest = -std::numeric_limits<double>::infinity();
    each(node, [&](const Value& item) {
        if (const double score = eval_score(node, item); score > highest) {
            highest = score;
            best = item;
        }
        return true;
    });
    return best;
}

Value Evaluator::eval_pick(const Node& node) {
    if (node.operands[2].op == Op::absent) {
        const Items list = node.operands[1].op == Op::absent ? eval_list(node.operands[0]) : eval_selection(node);
        Value picked = halted_ || list.size() == 0 ? Value() : list[below(list.size(), draw())];
        note_source(list.knower(), picked.page());
        return picked;
    }
    const std::uint64_t race = draw();
    Value winner;
    double quickest = std::numeric_limits<double>::infinity();
    std::uint64_t lane = 0;
    each(node, [&](const Value& item) {
        const double weight = eval_score(node, item);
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

Items Evaluator::eval_selection(const Node& node) {
    if (const Op source = node.operands[0].op;
        source >= Op::actors && source <= Op::stages && node.operands[2].op == Op::absent) {
        Things things;
        each(node, [&](const Value& item) {
            things.push_back(item.thing());
            return true;
        });
        return Items(std::move(things));
    }
    std::vector<Value> selected;
    selected.reserve(Things().capacity());
    each(node, [&](const Value& item) {
        selected.push_back(node.op == Op::select ? eval_key(node, item) : item);
        return true;
    });
    return Items(std::move(selected));
}

Items Evaluator::eval_sorted(const Node& node) {
    std::vector<std::pair<Value, Value>> keyed;
    each(node, [&](const Value& item) {
        keyed.emplace_back(eval_key(node, item), item);
        return true;
    });
    std::ranges::stable_sort(keyed, [](const auto& a, const auto& b) {
        if (a.first.kind() != b.first.kind()) {
            return a.first.kind() < b.first.kind();
        }
        return a.first.is(Kind::text) ? a.first.text() < b.first.text() : a.first.number() < b.first.number();
    });
    const auto sorted = std::views::values(keyed);
    return Items(std::vector<Value>(sorted.begin(), sorted.end()));
}

} // namespace dramaturg
