#include "core/planner/foresight.h"

#include <bit>

namespace dramaturg {
namespace {

bool has_operation(const Node& node, const std::function<bool(Op)>& fits) {
    return fits(node.op) ||
           std::ranges::any_of(node.operands, [&](const Node& part) { return has_operation(part, fits); });
}

} // namespace

Bindings Foresight::bindings() const {
    Bindings names{scope_.verb, {scope_.cast.begin(), scope_.cast.end()}};
    names.locals.reserve(frame_.locals.size());
    for (const Local& local : frame_.locals) {
        names.locals.push_back(local.possibilities.size() == 1 && !local.is_list ? local.possibilities[0].value
                                                                                 : Value());
    }
    return names;
}

/// Adds the values of the names that a script reads.
void Foresight::add_names(const Node& node, Query& key) const {
    if (node.op == Op::socket) {
        key.push_back(code_of(scope_.cast[node.index]));
    } else if (node.op == Op::local) {
        const Possibilities& values = frame_.locals[node.index].possibilities;
        key.push_back(values.size() == 1 ? code_of(values[0].value) : 0);
    } else if (node.op == Op::here || node.op == Op::involved || node.op == Op::group || node.op == Op::include) {
        std::ranges::transform(scope_.cast, std::back_inserter(key),
                               [this](const Value& word) { return code_of(word); });
    }
    std::ranges::for_each(node.operands, [&](const Node& part) { add_names(part, key); });
}

/// In effects, the event is in the history already, and may have changed what the gauge reads.
Formula Foresight::gauge(const Node& node, const std::optional<Value>& item) {
    const auto is_not_a_fact = [](Op op) {
        return info_of(op).reads > Reads::beliefs && info_of(op).reads != Reads::statuses;
    };
    const bool is_blind = reads_the_unknown(node) ||
                          (is_under_way_ && (has_stirred_ || !written_.empty() || has_operation(node, is_not_a_fact)));
    Query key{std::bit_cast<std::uintptr_t>(&node), is_blind ? 1U : 0U, code_of(item.value_or(Value()))};
    add_names(node, key);
    return gauges_->ask(key, [&] {
        Gauge made{frame_.script, &node, bindings(), item, is_blind};
        made.influences = is_of_kind(node.op, OpKind::statement) ? consequences_of(world_, node, made.bindings).reads
                                                                 : influences_on(world_, node, made.bindings);
        return made;
    });
}

Formula Foresight::offers(ScriptId list, const Value& word) {
    return enter(list, [&] { return gauge(world_.scripts[list].root, word); });
}

void Foresight::let_loose(const Node& statement) {
    has_stirred_ = true;
    later_answers_.clear();
    const Formula when = reached();
    for (const Influence& change : consequences_of(world_, statement, bindings()).changes) {
        loose_.push_back({when, change, {}, true});
    }
}

/// They hang on a blind gauge of all that the script reads, so that whatever changes that is seen to matter.
void Foresight::add_changes(ScriptId script, bool are_loose, std::vector<Stir>& stirs) {
    if (!script) {
        return;
    }
    enter(script, [&] {
        const Node& root = world_.scripts[script].root;
        const auto [changes, reads] = consequences_of(world_, root, bindings());
        constexpr std::uint64_t work_of_an_influence = 600;
        effort_.spend((changes.size() + reads.size()) * work_of_an_influence);
        is_under_way_ = has_stirred_ = true;
        const Formula when = reads.empty() || changes.empty() ? certain : gauge(root);
        for (const Influence& change : changes) {
            const Quantity& quantity = change.quantity;
            const bool is_followed =
                quantity.kind == Quantity::Kind::fact && mutability_.of(quantity.fact) == Mutability::Kind::followed;
            if (!is_followed || are_loose) {
                stirs.push_back({when, change, {}, are_loose});
            }
        }
    });
}

/// Its witnesses learn of the event, and of whatever it tells.
void Foresight::add_lessons(std::vector<Stir>& stirs) {
    const Verb& verb = world_.verbs[scope_.verb];
    const ThingId subject = scope_.cast[0].thing();
    const auto lesson = [](ThingId actor, VerbId of) {
        return Influence{{Quantity::Kind::knowledge, {{}, {}, actor, {}}, of}, Trend::up};
    };
    Possibilities witnesses;
    if (attempt([&] { witnesses = items(verb.audience.witnesses).first; })) {
        witnesses = {{certain, Value()}};
    }
    witnesses.push_back({certain, Value(subject)});
    for (const auto& [when, witness] : witnesses) {
        stirs.push_back({when, lesson(witness.thing(), scope_.verb)});
        if (scope_.verb == depart_for) {
            stirs.push_back({certain, lesson(witness.thing(), arrive_at)});
        }
        for (const Socket& socket : verb.sockets) {
            const ScriptId from = socket.search.from;
            const bool is_remembered =
                !from || has_operation(world_.scripts[from].root, [](Op op) { return op == Op::memories; });
            if (socket.type.sort == Sort::event && socket.tells && !(is_remembered && witness.thing() == subject)) {
                stirs.push_back({when, lesson(witness.thing(), {}), is_remembered ? subject : ThingId()});
            }
        }
    }
    if (std::ranges::any_of(verb.sockets, &Socket::reads)) {
        stirs.push_back({certain, lesson(subject, {})});
    }
}

std::uint32_t Foresight::stirs() {
    std::vector<Stir> all = std::move(loose_);
    begin(scope_.verb, scope_.cast);
    add_lessons(all);
    for (const VerbId id : scope_.verb == depart_for ? Few<VerbId>{depart_for, arrive_at} : Few<VerbId>{scope_.verb}) {
        const Verb& verb = world_.verbs[id];
        const FactId cast{
            {}, {}, scope_.cast[0].thing(), verb.object != 0 ? scope_.cast[verb.object].thing() : ThingId()};
        all.push_back({certain, {{Quantity::Kind::history, cast, id}, Trend::up}});
        add_changes(verb.effects, false, all);
        if (verb.route) {
            add_changes(verb.route->at_stop, true, all);
            add_changes(verb.route->on_landing, true, all);
        }
    }
    constexpr std::uint64_t work_of_a_stir = 1000;
    effort_.spend(all.size() * work_of_a_stir);
    return gauges_->keep(std::move(all));
}

} // namespace dramaturg
