#include "core/world/compile/script_check.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

constexpr Type a_number{Sort::number};
constexpr Type a_flag{Sort::flag};
constexpr Type an_event{Sort::event};
constexpr Type a_stage{Sort::stage};
constexpr Type a_text{Sort::text};
constexpr Type events{.sort = Sort::event, .list = true};
constexpr Type any_list{.sort = Sort::any, .list = true};

struct Function {
    std::string_view id;
    Op op;
    Type gives = {};
    std::size_t least = 0;
    std::size_t most = 0;
    /// The last one repeats, where there may be more.
    std::array<Type, 3> takes = {};
};

constexpr std::size_t many = 1000;
constexpr auto functions = std::to_array<Function>({
    {"any", Op::any},
    {"count", Op::count},
    {"select", Op::select},
    {"first", Op::first},
    {"last", Op::last},
    {"pick", Op::pick},
    {"sum", Op::sum},
    {"best", Op::best},
    {"sort", Op::sort},
    {"contains", Op::contains, a_flag, 2, 2, {any_list, {Sort::any}}},
    {"min", Op::min, a_number, 2, many, {a_number, a_number, a_number}},
    {"max", Op::max, a_number, 2, many, {a_number, a_number, a_number}},
    {"abs", Op::abs, a_number, 1, 1, {a_number}},
    {"floor", Op::floor, a_number, 1, 1, {a_number}},
    {"round", Op::round, a_number, 1, 1, {a_number}},
    {"clamp", Op::clamp, a_number, 3, 3, {a_number, a_number, a_number}},
    {"random", Op::random, a_number},
    {"chance", Op::chance, a_flag, 1, 1, {a_number}},
    {"bsum", Op::bsum, a_number, 2, 2, {a_number, a_number}},
    {"bdiff", Op::bdiff, a_number, 2, 2, {a_number, a_number}},
    {"bproduct", Op::bproduct, a_number, 2, 2, {a_number, a_number}},
    {"blend", Op::blend, a_number, 3, 3, {a_number, a_number, a_number}},
    {"knows", Op::knows, a_flag, 2, 2, {Type{Sort::actor}, an_event}},
    {"memories", Op::memories, events, 1, 2, {Type{Sort::actor}, {Sort::verb}}},
    {"events", Op::events, events, 1, 1, {Type{Sort::verb}}},
    {"tagged", Op::tagged, a_flag, 2, 2, {an_event, {Sort::text}}},
    {"caused", Op::caused, a_flag, 2, 2, {an_event, an_event}},
    {"triggered", Op::triggered, a_flag, 2, 2, {an_event, an_event}},
    {"members", Op::members, {.sort = Sort::thing, .list = true}, 1, 1, {Type{Sort::group}}},
    {"trait", Op::trait, {Sort::any}, 2, 2, {Type{Sort::thing}, {Sort::trait}}},
    {"belief", Op::belief, {Sort::any}, 3, 3, {Type{Sort::actor}, {Sort::thing}, {Sort::trait}}},
    {"confidence",
     Op::confidence,
     {.sort = Sort::number, .bounded = true},
     3,
     3,
     {Type{Sort::actor}, {Sort::thing}, {Sort::trait}}},
    // An author's own relation or rule may hide those from here on.
    {"exit", Op::exit, a_stage, 2, 2, {a_stage, a_text}},
    {"route", Op::route, {.sort = Sort::stage, .list = true}, 2, 2, {a_stage, a_stage}},
    {"cap", Op::cap, a_text, 1, 1, {Type{Sort::any}}},
    {"join", Op::join, a_text, 1, 3, {any_list, a_text, a_text}},
    {"agree", Op::agree, a_text, 2, 3, {Type{Sort::any}, a_text, a_text}},
    {"source", Op::source, an_event, 2, 2, {Type{Sort::actor}, an_event}},
    {"salience", Op::salience, a_number, 2, 2, {Type{Sort::actor}, an_event}},
    {"inscriptions", Op::inscriptions, events, 1, 1, {Type{Sort::prop}}},
    {"matches", Op::matches, a_flag},
    {"has", Op::has, a_flag},
    {"statuses", Op::statuses, {.sort = Sort::instance, .list = true}},
    {"squeeze", Op::squeeze, a_number, 1, 1, {a_number}},
    {"stretch", Op::stretch, a_number, 1, 1, {a_number}},
    {"power", Op::power, a_number, 2, 2, {a_number, a_number}},
    {"band", Op::band, {Sort::any}, 2, 2, {a_number, any_list}},
    {"or_else", Op::or_else, {Sort::any}, 2, 2, {Type{Sort::any}, {Sort::any}}},
    {"lineage", Op::lineage, events, 1, 2, {an_event, {Sort::verb}}},
    {"recent", Op::recent, events, 1, 1, {a_number}},
});

const Function* find_function(std::string_view id) {
    const auto* const found = std::ranges::find(functions, id, &Function::id);
    return found == functions.end() ? nullptr : &*found;
}

bool reads_story(Op op) {
    return std::ranges::count(std::array{Op::knows, Op::memories, Op::events, Op::trait, Op::exit, Op::route,
                                         Op::belief, Op::confidence, Op::source, Op::salience, Op::inscriptions,
                                         Op::matches, Op::members, Op::has, Op::statuses, Op::lineage, Op::recent},
                              op) > 0;
}

} // namespace

bool is_built_in_function(std::string_view name) {
    const Function* function = find_function(name);
    return function != nullptr && function < find_function("exit");
}

std::vector<Variable> built_in_functions() {
    std::vector<Variable> all;
    all.reserve(functions.size());
    for (const Function& function : functions) {
        all.push_back({std::string(function.id), function.gives});
    }
    return all;
}

Node ScriptCheck::call(const Syntax& syntax) {
    if (const auto* callable = draft_.callables.find(syntax.word)) {
        note(draft_.callables.pointer_of(syntax.word), syntax.word_span);
        const auto* id = std::get_if<RelationId>(callable);
        return id != nullptr ? relation(syntax, *id) : rule(syntax, std::get<RuleId>(*callable));
    }
    const Function* function = find_function(syntax.word);
    if (is_statement_word(syntax.word)) {
        reject(syntax.word_span,
               fmt::format("“{}” changes something, so it stands alone on a line of effects.", syntax.word));
    }
    if (function == nullptr) {
        const auto own = draft_.suggest(syntax.word, draft_.callables.ids());
        reject(syntax.word_span, fmt::format("There is no relation, rule or function called “{}”.", syntax.word),
               own ? own : draft_.suggest(syntax.word, functions | std::views::transform(&Function::id)));
    }
    const Op op = function->op;
    script_.draws = script_.draws || op == Op::random || op == Op::chance || op == Op::pick;
    script_.unchanging = script_.unchanging && !script_.draws && !reads_story(op);
    draft_.world.keeps_salience = world_.keeps_salience || op == Op::salience;
    if (op == Op::matches) {
        return matches(syntax);
    }
    if (op == Op::has || op == Op::statuses) {
        return status_question(syntax, op, function->gives);
    }
    if (op >= Op::any && op <= Op::sort) {
        return question(syntax, op);
    }
    std::vector<Type> wanted(function->takes.begin(), function->takes.end());
    wanted.resize(
        std::clamp(syntax.parts.size(), function->most == many ? function->least : function->most, function->most),
        a_number);
    Node whole = node(op, function->gives, syntax);
    arguments(whole, syntax, wanted, function->least);
    if (op == Op::trait) {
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
    script_.unchanging = script_.unchanging && !rule.circle && world_.scripts[rule.value].unchanging;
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
