#include "core/eval/expressions.h"

namespace dramaturg {
namespace {

/// What a `has` or a `statuses` asks about.
struct Asked {
    ThingId bearer;
    /// A status, the name of a slot or a category, or none for all.
    Value which;

    [[nodiscard]] bool takes(const World& world, WordId id) const {
        const Word& status = world.words[id];
        return which.is(Value::Kind::text) ? status.slot == which.text() || status.category == which.text()
                                           : which.is_none() || id == which.word();
    }
};

Asked eval_asked(Evaluation& eval, const Node& node) {
    Asked asked{eval.as(node.operands[0], {Sort::thing}).thing(), {}};
    if (node.operands.size() > 1) {
        asked.which = eval.value(node.operands[1]);
        if (const Type status{.sort = Sort::word, .words = eval.world.statuses};
            !asked.which.is(Value::Kind::text) && !eval.world.fits(asked.which, status)) {
            eval.fail_kind(node.operands[1], asked.which, status);
        }
    }
    return asked;
}

std::size_t count_asked(Evaluation& eval, const Asked& asked) {
    if (eval.halted) {
        return 0;
    }
    const Facts& facts = eval.state.facts;
    const FactId fact = facts.statuses_of(asked.bearer);
    const auto [borne, changed_by] = facts.find(fact.pairing());
    eval.note_read(fact, changed_by);
    if (asked.which.is_none() || borne->list().empty()) {
        return borne->list().size();
    }
    if (!asked.which.is(Value::Kind::text)) {
        return facts.count_borne(asked.bearer, asked.which.word());
    }
    std::size_t count = 0;
    for (const WordId status : eval.world.word_lists[eval.world.statuses].words) {
        eval.budget.count_step();
        count += asked.takes(eval.world, status) ? facts.count_borne(asked.bearer, status) : 0;
    }
    return count;
}

} // namespace

std::size_t count_statuses(Evaluation& eval, const Node& node) { return count_asked(eval, eval_asked(eval, node)); }

/// What is asked about among many old instances is mostly new, so they are gone through from the end.
Items eval_statuses(Evaluation& eval, const Node& node) {
    const Asked asked = eval_asked(eval, node);
    std::vector<Value> found(count_asked(eval, asked));
    if (found.empty()) {
        return {};
    }
    const Facts& facts = eval.state.facts;
    const std::vector<Value>& borne = facts.find(facts.statuses_of(asked.bearer).pairing()).first->list();
    auto next = found.rbegin();
    for (auto instance = borne.rbegin(); instance != borne.rend() && next != found.rend(); ++instance) {
        eval.budget.spend(1);
        if (asked.takes(eval.world, StatusInstance::status_of(*instance))) {
            *next++ = *instance;
        }
    }
    return Items(std::move(found));
}

Value read_instance(Evaluation& eval, StatusInstance::Field field, const Value& owner) {
    const StatusInstance applied = owner.word() ? StatusInstance{owner.word(), {}} : StatusInstance::of(owner);
    switch (field) {
    case StatusInstance::Field::status: return Value(applied.status);
    case StatusInstance::Field::slot: return Value::of_text(eval.world.words[applied.status].slot);
    case StatusInstance::Field::category: return Value::of_text(eval.world.words[applied.status].category);
    case StatusInstance::Field::bearer: return Value(applied.bearer);
    case StatusInstance::Field::source: return applied.source;
    case StatusInstance::Field::given: return Value::of_number(applied.given);
    case StatusInstance::Field::cause: return Value::of_event(applied.cause);
    default: return applied.value;
    }
}

} // namespace dramaturg
