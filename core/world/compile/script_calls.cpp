#include "core/world/compile/script_check.h"

#include <fmt/core.h>

namespace dramaturg {

using op_table::a_flag;
using op_table::a_number;
using op_table::any_list;

namespace {

std::size_t count_wanted(const OpInfo& function, std::size_t given) {
    return function.most == OpInfo::any_number ? std::clamp(given, function.least, function.most) : function.most;
}

bool is_grammar(Op op) { return op == Op::form || op == Op::gender || op == Op::plural; }

std::vector<Type> types_wanted(const OpInfo& function, std::size_t given) {
    std::vector<Type> wanted(function.takes.begin(), function.takes.end());
    wanted.resize(count_wanted(function, given), {Sort::number});
    std::ranges::fill(std::span(wanted).subspan(is_grammar(function.op) ? 1 : wanted.size()), Type{Sort::text});
    return wanted;
}

void note_reading(Script& script, Reads reads) {
    script.draws = script.draws || reads == Reads::luck;
    script.unchanging = script.unchanging && reads == Reads::nothing;
}

} // namespace

Node ScriptCheck::call(const Syntax& syntax) {
    if (const auto* callable = draft_.callables.find(syntax.word)) {
        note(draft_.callables.pointer_of(syntax.word), syntax.word_span);
        if (const auto* id = std::get_if<PhraseId>(callable)) {
            return phrase(syntax, *id);
        }
        const auto* id = std::get_if<RelationId>(callable);
        return id != nullptr ? relation(syntax, *id) : rule(syntax, std::get<RuleId>(*callable));
    }
    const OpInfo* function = find_function(syntax.word);
    if (is_statement_word(syntax.word)) {
        reject(syntax.word_span,
               fmt::format("“{}” changes something, so it stands alone on a line of effects.", syntax.word));
    }
    if (function == nullptr) {
        const auto own = draft_.suggest(syntax.word, draft_.callables.ids());
        reject(syntax.word_span, fmt::format("There is no relation, rule or function called “{}”.", syntax.word),
               own ? own : draft_.suggest(syntax.word, built_in_functions() | std::views::transform(&OpInfo::name)));
    }
    const Op op = function->op;
    note_reading(script_, function->reads);
    draft_.world.keeps_salience = world_.keeps_salience || (op == Op::salience && setting_.plurals == nullptr);
    if (op == Op::matches) {
        return matches(syntax);
    }
    if (op == Op::has || op == Op::statuses) {
        return status_question(syntax, op, function->gives);
    }
    if (function->kind == OpKind::question) {
        return question(syntax, op);
    }
    Node whole = node(op, function->gives, syntax);
    arguments(whole, syntax, types_wanted(*function, syntax.parts.size()), function->least);
    if (is_grammar(op)) {
        type_grammar(whole);
    } else if (op == Op::trait) {
        type_trait(whole);
    } else if (op == Op::belief || op == Op::confidence) {
        type_belief(whole, syntax);
    } else if (op == Op::band || op == Op::or_else) {
        type_alternatives(whole);
    } else if (op == Op::tagged && whole.operands[1].constant.is(Value::Kind::text)) {
        whole.index = draft_.tag_bit(whole.operands[1].constant.text());
    } else if (op == Op::contains && whole.operands[0].type.sort != Sort::none &&
               !whole.operands[1].type.is(Sort::none)) {
        require(whole.operands[1], whole.operands[0].type.item());
        note_phase(syntax.parts[0], whole.operands[1]);
    }
    return whole;
}

void ScriptCheck::arguments(Node& whole, const Syntax& syntax, std::span<const Type> wanted, std::size_t least) {
    if (syntax.parts.size() < least || syntax.parts.size() > wanted.size()) {
        std::string listed = wanted.empty() ? "nothing" : "";
        for (const Type& type : wanted) {
            listed += (listed.empty() ? "" : " and ") + describe(type);
        }
        reject(syntax.span,
               fmt::format("“{}” takes {}, but is given {} here.", syntax.word, listed,
                           syntax.parts.size() == 1 ? "1 value" : fmt::format("{} values", syntax.parts.size())));
    }
    for (std::size_t place = 0; place < syntax.parts.size(); ++place) {
        whole.operands.push_back(expression(syntax.parts[place], wanted[place]));
    }
}

Node ScriptCheck::relation(const Syntax& syntax, RelationId id) {
    const Relation& relation = world_.relations[id];
    Node whole = node(Op::relation, relation.type, syntax, id.index);
    const bool either_way = relation.mutual && relation.from != relation.to;
    arguments(whole, syntax,
              std::array{Type{either_way ? Sort::thing : relation.from}, Type{either_way ? Sort::thing : relation.to}},
              2);
    script_.unchanging = script_.unchanging && relation.fixed;
    return whole;
}

Node ScriptCheck::rule(const Syntax& syntax, RuleId id) {
    const Rule& rule = world_.rules[id];
    if (!rule.value && !rule.circle) {
        throw Abandon(); // The rule's own error has been reported.
    }
    std::vector<Type> wanted;
    std::ranges::transform(rule.parameters, std::back_inserter(wanted), &Socket::type);
    Node whole = node(Op::rule, rule.type, syntax, id.index);
    arguments(whole, syntax, wanted, wanted.size());
    script_.sifts = script_.sifts || (rule.value && world_.scripts[rule.value].sifts);
    script_.asks_game = script_.asks_game || rule.is_supplied || (rule.value && world_.scripts[rule.value].asks_game);
    script_.unchanging =
        script_.unchanging && !rule.circle && !rule.is_supplied && world_.scripts[rule.value].unchanging;
    return whole;
}

Node ScriptCheck::question(const Syntax& syntax, Op op) {
    if (syntax.parts.size() != 1) {
        reject(syntax.span,
               fmt::format("“{0}” takes one list: {0}(list), or {0}(x in list where condition).", syntax.word));
    }
    const std::size_t outer = variables_.size();
    Node whole = each(syntax.parts[0], op);
    variables_.resize(outer);
    whole.span = syntax.span;
    type_question(whole, syntax);
    return whole;
}

/// A list with its `where` and `by`. The variable stays declared.
Node ScriptCheck::each(const Syntax& syntax, Op op) {
    const bool plain = syntax.form != Form::each;
    Node whole = node(op, {}, syntax);
    whole.operands.push_back(expression(plain ? syntax : syntax.parts[0], any_list));
    whole.operands.resize(3, node(Op::absent, {}, syntax));
    const Type item = whole.operands[0].type.item();
    whole.index = declare(plain ? "" : syntax.word, item.is(Sort::none) ? Type() : item);
    for (const Syntax& clause : syntax.parts | std::views::drop(plain ? syntax.parts.size() : 1)) {
        const bool is_where = clause.word == "where";
        whole.operands[is_where ? 1 : 2] = expression(clause.parts[0], is_where ? a_flag : Type());
    }
    return whole;
}

void ScriptCheck::type_question(Node& whole, const Syntax& syntax) {
    const Type list = whole.operands[0].type.listed();
    Node& by = whole.operands[2];
    const bool has_by = by.op != Op::absent;
    if (whole.op == Op::sum || whole.op == Op::best || whole.op == Op::sort || (whole.op == Op::pick && has_by)) {
        const Type key = has_by ? by.type : list.item();
        if (!may_be(key, a_number) && !key.is(Sort::none) && (whole.op != Op::sort || !key.is(Sort::text))) {
            reject(has_by ? by.span : whole.span,
                   fmt::format("“{0}” needs a number for each item, and gets {1}. Write {0}(x in list by a number).",
                               syntax.word, describe(key)));
        }
    } else if (has_by && whole.op != Op::select) {
        warn(by.span, fmt::format("“by” makes no difference to “{}”.", syntax.word));
        by = node(Op::absent, {}, syntax);
    }
    switch (whole.op) {
    case Op::any: whole.type = a_flag; break;
    case Op::count:
    case Op::sum: whole.type = a_number; break;
    case Op::select: whole.type = has_by ? by.type.listed() : list; break;
    case Op::sort: whole.type = list; break;
    default: whole.type = list.sort == Sort::none ? Type() : list.item(); break;
    }
}

/// For `band` and `or_else`, which give one of the values that they are given.
void ScriptCheck::type_alternatives(Node& whole) {
    const Type last = whole.operands[1].type;
    if (whole.op == Op::band) {
        whole.type = last.sort == Sort::none ? Type() : last.item();
    } else if (const auto common = common_type(whole.operands[0].type, last)) {
        whole.type = *common;
    } else {
        require(whole.operands[1], whole.operands[0].type);
    }
}

void ScriptCheck::type_trait(Node& whole) {
    if (const TraitId id = whole.operands[1].constant.trait()) {
        const Trait& trait = world_.traits[id];
        if (trait.of == Sort::world) {
            reject(whole.span, fmt::format("“{}” is a trait of the world.", trait.id), "world." + trait.id);
        }
        require(whole.operands[0], {trait.of});
        whole.type = trait.type;
    }
}

} // namespace dramaturg
