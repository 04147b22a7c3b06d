#include "core/world/compile/script_check.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

Op operator_of(const Syntax& syntax) {
    if (syntax.form == Form::unary) {
        return syntax.word == "not" ? Op::negation : Op::negative;
    }
    return std::ranges::find_if(operations,
                                [&](const OpInfo& row) { return row.name == syntax.word && row.op != Op::negative; })
        ->op;
}

} // namespace

ScriptCheck::ScriptCheck(Draft& draft, const Setting& setting, Script& script)
    : draft_(draft), world_(draft.world), setting_(setting), script_(script), variables_(setting.variables) {
    script_.slots = static_cast<std::uint32_t>(variables_.size());
}

bool ScriptCheck::run(const Syntax& syntax, std::optional<Type> wanted) {
    try {
        script_.root = syntax.form == Form::block ? block(syntax) : expression(syntax);
        if (wanted) {
            require(script_.root, *wanted);
        }
    } catch (const Abandon&) {
        sound_ = false;
    }
    return sound_;
}

void ScriptCheck::reject(Span span, std::string message, std::optional<std::string> fix) {
    draft_.report(Severity::error, script_.source, {span, std::move(message), std::move(fix)});
    throw Abandon();
}

void ScriptCheck::warn(Span span, std::string message) {
    draft_.report(Severity::warning, script_.source, {span, std::move(message)});
}

void ScriptCheck::note(const Pointer& target, Span span) {
    const bool has_sign = quote(span).starts_with('@');
    const Use::Way action = has_sign ? Use::Way::queues : Use::Way::changes;
    draft_.note(target, script_.source, {span.start + (has_sign ? 1 : 0), span.end},
                span == acted_on_ ? action : Use::Way::reads);
}

/// A phase is named by a text: `phase == 'night'`, or `contains(['dusk', 'night'], phase)`.
void ScriptCheck::note_phase(const Syntax& one, const Node& other) {
    if (one.form == Form::text && other.op == Op::phase) {
        note(draft_.phase_ids.pointer_of(one.word), {one.word_span.start + 1, one.word_span.end - 1});
    } else if (one.form == Form::list) {
        std::ranges::for_each(one.parts, [&](const Syntax& item) { note_phase(item, other); });
    }
}

Node ScriptCheck::node(Op op, Type type, const Syntax& syntax, std::uint32_t index) {
    return {op, type, index, syntax.span, {}, {}};
}

Node ScriptCheck::constant(Value value, const Syntax& syntax) const {
    Node made = node(Op::constant, draft_.type_of(value), syntax);
    made.constant = std::move(value);
    return made;
}

std::uint32_t ScriptCheck::declare(const std::string& name, Type type) {
    variables_.push_back({name, type});
    const auto count = static_cast<std::uint32_t>(variables_.size());
    script_.slots = std::max(script_.slots, count);
    return count - 1;
}

Node ScriptCheck::expression(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::number: return constant(Value::of_number(syntax.number), syntax);
    case Form::text:
        return constant(in_line_ ? Value::of_text(syntax.word) : world_.language.text(syntax.word), syntax);
    case Form::name: return name(syntax);
    case Form::reference: return reference(syntax);
    case Form::list: return list(syntax);
    case Form::field: return field(syntax);
    case Form::call: return call(syntax);
    case Form::unary: return operation(syntax);
    case Form::binary:
        return syntax.word == "+" && !in_line_ && !draft_.translations.empty() ? sum(syntax) : operation(syntax);
    case Form::choice: return choice(syntax);
    case Form::prose: return prose(syntax);
    case Form::alternatives: return alternatives(syntax);
    case Form::agreement: return agreement(syntax);
    case Form::claim: return claim(syntax);
    default:
        reject(syntax.span, "“x in list” goes alone inside any, count, select, first, last, pick, sum, best or sort.");
    }
}

Node ScriptCheck::expression(const Syntax& syntax, Type wanted) {
    Node checked = expression(syntax);
    require(checked, wanted);
    return checked;
}

void ScriptCheck::require(const Node& checked, Type wanted) {
    const Type given = checked.type;
    // A socket that is not known yet may take `many`. Each verb that uses the script checks it again.
    const bool is_unknown = checked.op == Op::socket && given.is(Sort::any) && quote(checked.span) != "object";
    if (may_be(given, wanted) || (given.list && wanted.list && given.sort == Sort::none) || is_unknown) {
        return;
    }
    const std::string_view written = quote(checked.span);
    std::optional<std::string> fix;
    if (wanted.is(Sort::flag) && given.is(Sort::number)) {
        fix = fmt::format("{} > 0", written);
    } else if (wanted.is(Sort::flag) && given.list) {
        fix = fmt::format("any({})", written);
    } else if (wanted.is(Sort::flag) && given.is_reference()) {
        fix = fmt::format("{} != none", written);
    } else if (wanted.list && may_be(given, wanted.item())) {
        fix = fmt::format("[{}]", written);
    } else if (checked.constant.is(Value::Kind::text)) {
        const Value* meant = draft_.references.find(checked.constant.text());
        fix = meant != nullptr && world_.fits(*meant, wanted) ? std::optional("@" + checked.constant.text())
                                                              : std::nullopt;
    }
    const std::string needed = wanted.is(Sort::flag) ? "a condition (true or false)" : describe(wanted);
    reject(checked.span, fmt::format("“{}” is {}, where {} is needed.", written, describe(given), needed), fix);
}

Node ScriptCheck::list(const Syntax& syntax) {
    Node whole = node(Op::list, {Sort::none}, syntax);
    for (const Syntax& part : syntax.parts) {
        whole.operands.push_back(expression(part, {Sort::any}));
        whole.type = common_type(whole.type, whole.operands.back().type).value_or(Type{Sort::any});
    }
    whole.type = whole.type.listed();
    if (!whole.operands.empty() &&
        std::ranges::count(whole.operands, Op::constant, &Node::op) == std::ssize(whole.operands)) {
        const auto items = whole.operands | std::views::transform(&Node::constant);
        whole.constant = Value::of_list({items.begin(), items.end()});
    }
    return whole;
}

Node ScriptCheck::choice(const Syntax& syntax) {
    Node whole = node(Op::choice, {}, syntax);
    whole.operands.push_back(expression(syntax.parts[0], {Sort::flag}));
    whole.operands.push_back(expression(syntax.parts[1]));
    whole.operands.push_back(expression(syntax.parts[2]));
    const Type one = whole.operands[1].type;
    const Type other = whole.operands[2].type;
    const auto type = common_type(one, other);
    if (!type) {
        reject(syntax.span, fmt::format("“then” gives {} and “else” gives {}; they must give the same kind of value.",
                                        describe(one), describe(other)));
    }
    whole.type = *type;
    return whole;
}

Node ScriptCheck::operation(const Syntax& syntax) {
    Node whole = node(operator_of(syntax), {Sort::flag}, syntax);
    for (const Syntax& part : syntax.parts) {
        whole.operands.push_back(expression(part));
    }
    if (is_of_kind(whole.op, OpKind::comparison)) {
        type_comparison(whole);
        note_phase(syntax.parts[0], whole.operands[1]);
        note_phase(syntax.parts[1], whole.operands[0]);
    } else if (whole.op == Op::add) {
        type_addition(whole);
    } else {
        whole.type = info_of(whole.op).gives;
        for (const Node& operand : whole.operands) {
            require(operand, whole.type);
        }
    }
    return whole;
}

void ScriptCheck::type_comparison(Node& whole) {
    const Node& left = whole.operands[0];
    const Node& right = whole.operands[1];
    if (whole.op != Op::equal && whole.op != Op::unequal) {
        type_addition(whole);
        whole.type = {Sort::flag};
        return;
    }
    const bool with_none =
        left.type.list == right.type.list && (left.type.sort == Sort::none || right.type.sort == Sort::none);
    if (with_none || may_be(left.type, right.type)) {
        return;
    }
    if (right.constant.is(Value::Kind::text)) {
        require(right, left.type);
    }
    reject(whole.span, fmt::format("“{}” is {} and “{}” is {}, so they are never the same.", quote(left.span),
                                   describe(left.type), quote(right.span), describe(right.type)));
}

/// Both sides are numbers, or both are texts.
void ScriptCheck::type_addition(Node& whole) {
    const Type left = whole.operands[0].type;
    const Type known = left.is(Sort::any) ? whole.operands[1].type : left;
    whole.type = {known.is(Sort::text) || known.is(Sort::any) ? known.sort : Sort::number};
    for (const Node& operand : whole.operands) {
        require(operand, whole.type);
    }
}

} // namespace dramaturg
