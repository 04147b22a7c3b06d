#include "core/eval/expressions.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

/// Few scripts need it. Out of line, it leaves `begin` no registers to save.
[[gnu::noinline]] void lay_out_slots(std::vector<Value>& slots, std::span<const Value> locals, std::size_t count) {
    slots.assign(locals.begin(), locals.end());
    slots.resize(count);
}

} // namespace

void Evaluation::begin(ScriptId id, const Scope& names) {
    const Script& compiled = world.scripts[id];
    scope = &names;
    reactor = Value(names.reactor);
    script = id;
    luck_key = compiled.luck_key;
    frame = 0;
    height = 0;
    tabling = nullptr;
    reader = {};
    halted = false;
    clear_fault();
    // A slot is written before it is read, so what an earlier script left does no harm.
    if (!names.locals.empty() || slots.size() < compiled.slots) {
        lay_out_slots(slots, names.locals, compiled.slots);
    }
    budget.spend(1);
}

[[gnu::noinline]] void Evaluation::drop_fault() { fault.reset(); }

[[gnu::noinline]] void Evaluation::record_fault() {
    if (!fault || fault->outcome) {
        return;
    }
    if (dependencies != nullptr) {
        dependencies->are_all = false;
        return;
    }
    if (quiet || log == nullptr) {
        return;
    }
    if (const auto known = log->failures.find(fault->script); known != log->failures.end()) {
        ++known->second.count;
        if (!log->on_failure) {
            return;
        }
    }
    Failure failure{fault->script, fault->span, now, fault->message, {}};
    for (std::size_t place = 0; place < scope->cast.size(); ++place) {
        failure.values.emplace_back(scope->verb ? world.verbs[scope->verb].sockets[place].id : "subject",
                                    scope->cast[place]);
    }
    if (scope->reactor) {
        failure.values.emplace_back("reactor", Value(scope->reactor));
    }
    if (!scope->candidate.is_none()) {
        failure.values.emplace_back("candidate", scope->candidate);
    }
    if (log->on_failure) {
        log->on_failure(failure);
    }
    log->failures.try_emplace(fault->script, std::move(failure));
}

Value Evaluation::as(const Node& node, Type type) {
    Value found = value(node);
    return world.fits(found, type) ? found : fail_kind(node, found, type);
}

Value Evaluation::none_or(const Node& node, Type type) {
    Value found = value(node);
    return found.is_none() || world.fits(found, type) ? found : fail_kind(node, found, type);
}

Value Evaluation::fail(const Node& node, std::string message) {
    footprint().spoil();
    if (!halted) {
        halted = true;
        fault = {script, node.span, std::move(message)};
    }
    return {};
}

Value Evaluation::fail_kind(const Node& node, const Value& found, Type wanted) {
    if (halted) {
        return {};
    }
    const std::string needed = wanted.is(Sort::any) ? "something" : world.describe(wanted);
    return fail(node, fmt::format("“{}” is {}, where {} is needed.", quote(node), world.show(found), needed));
}

[[gnu::cold, gnu::noinline]] double Evaluation::fail_number(const Node& node, std::string_view cause) {
    return fail(node, fmt::format("“{}” {}.", quote(node), cause)).number();
}

Value Evaluation::read(const FactId& fact) const {
    Fact found = state.facts.get(fact);
    note_read(fact, found.changed_by);
    return std::move(found.value);
}

void Evaluation::note_source(ThingId knower, Page page) const {
    if (sources != nullptr && knower && page != 0) {
        sources->push_back(state.knowledge.source(state.history, knower, page).value_or(0));
    }
}

} // namespace dramaturg
