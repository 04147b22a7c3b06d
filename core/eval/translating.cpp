#include "core/eval/expressions.h"
#include "core/syntax/hash.h"

#include <absl/cleanup/cleanup.h>

namespace dramaturg {
namespace {

/// 0 for masculine, 1 for feminine and 2 for any other. A list is masculine if any of it is.
std::size_t gender_of(const World& world, const Value& value) {
    constexpr std::string_view genders = "mfn";
    if (value.is(Value::Kind::list)) {
        std::size_t least = genders.size() - 1;
        std::ranges::for_each(value.list(),
                              [&](const Value& item) { least = std::min(least, gender_of(world, item)); });
        return least;
    }
    if (const std::string* given = world.language.form(world.in_prose(value), "gender")) {
        return genders.find(*given);
    }
    const Stock pronouns = value.thing() ? world.things[value.thing()].pronouns : Stock::it;
    return pronouns == Stock::he ? 0 : pronouns == Stock::she ? 1 : 2;
}

} // namespace

Value eval_grammar(Evaluation& eval, const Node& node) {
    const Language& language = eval.world.language;
    const std::size_t forms = node.operands.size() - 1;
    if (node.op == Op::plural) {
        return eval.as(node.operands[1 + language.plurals.form_for(eval.number(node.operands[0]), forms)],
                       {Sort::text});
    }
    const Value named = eval.value(node.operands[0]);
    if (node.op == Op::gender) {
        const std::size_t gender = gender_of(eval.world, named);
        return eval.as(node.operands[1 + (gender < forms ? gender : 0)], {Sort::text});
    }
    const Value label = eval.as(node.operands[1], {Sort::text});
    const std::string* form = eval.halted ? nullptr : language.form(eval.world.in_prose(named), label.text());
    return form != nullptr ? Value::of_text(*form) : Value::of_text(eval.world.in_prose(named));
}

/// The plot may be working this out, so the translation leaves no trace: no draw, cause, dependency or failure.
Value eval_translated(Evaluation& eval, const Node& node) {
    Value own = eval.value(node.operands[0]);
    if (eval.halted || !own.is(Value::Kind::text)) {
        return own;
    }
    Luck::Counts& drawn = eval.luck.counts(eval.scope->actor());
    auto noting = std::tie(eval.reads, eval.sources, eval.dependencies, eval.quiet, eval.luck_key, eval.dealt, drawn);
    const auto before = std::apply([](const auto&... each) { return std::make_tuple(each...); }, noting);
    const absl::Cleanup done([&] { noting = before; });
    eval.reads = eval.sources = nullptr;
    eval.dependencies = nullptr;
    eval.quiet = true;
    eval.luck_key = luck_key(eval.luck_key, "translation");
    return Value::of_text(own.text(), eval_line(eval, node.operands[1]));
}

} // namespace dramaturg
