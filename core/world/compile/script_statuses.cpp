#include "core/world/compile/script_check.h"

#include <fmt/format.h>

// Statuses, and the statements that steer a route.
namespace dramaturg {
namespace {

/// In the order of `GiftPart`.
constexpr auto gift_parts = std::to_array<std::pair<std::string_view, Sort>>({{"to", Sort::thing},
                                                                              {"source", Sort::thing},
                                                                              {"value", Sort::any},
                                                                              {"minutes", Sort::number},
                                                                              {"until", Sort::text},
                                                                              {"turn", Sort::thing},
                                                                              {"from_day", Sort::number}});

} // namespace

Node ScriptCheck::gift(const Syntax& syntax) {
    Syntax named;
    named.word = syntax.word;
    named.span = named.word_span = acted_on_ = syntax.word_span;
    const WordId status = reference(named).constant.word();
    if (!status || world_.words[status].list != world_.statuses) {
        reject(syntax.word_span, fmt::format("“{}” is not a status, so it cannot be given.", syntax.word));
    }
    Node whole = node(Op::give, {}, syntax, status.index);
    whole.operands.resize(gift_parts.size(), node(Op::absent, {}, syntax));
    const auto keys = std::views::keys(gift_parts);
    for (const Syntax& part : syntax.parts) {
        const auto place = static_cast<std::size_t>(std::ranges::find(keys, part.word) - keys.begin());
        if (place == gift_parts.size()) {
            reject(part.word_span, fmt::format("“give” has no “{}”. It takes {}.", part.word, fmt::join(keys, ", ")),
                   draft_.suggest(part.word, keys));
        }
        if (whole.operands[place].op != Op::absent) {
            reject(part.word_span, fmt::format("“{}” is given twice.", part.word));
        }
        whole.operands[place] = part.word == "until" ? phase_named(part.parts[0])
                                                     : expression(part.parts[0], {gift_parts.at(place).second});
    }
    const auto has = [&](GiftPart part) { return whole.operands[static_cast<std::size_t>(part)].op != Op::absent; };
    if (!has(GiftPart::to)) {
        reject(syntax.word_span, fmt::format("A status needs something to bear it: give @{}(to = …).", syntax.word));
    }
    if (has(GiftPart::minutes) && (has(GiftPart::until) || has(GiftPart::turn))) {
        reject(syntax.span,
               "A status lasts for some “minutes”, or else until a phase or a turn is over. It cannot do both.");
    }
    if (has(GiftPart::from_day) && !has(GiftPart::until) && !has(GiftPart::turn)) {
        reject(syntax.span, "“from_day” is the first day on which “until” or “turn” counts, so it needs one of them.");
    }
    return whole;
}

Node ScriptCheck::phase_named(const Syntax& syntax) {
    const PhaseId* phase = syntax.form == Form::text ? draft_.phase_ids.find(syntax.word) : nullptr;
    if (phase == nullptr) {
        const auto meant = draft_.suggest(syntax.word, draft_.phase_ids.ids());
        reject(syntax.span, "“until” takes the id of one of the world’s phases, in quotes.",
               meant ? std::optional("'" + *meant + "'") : std::nullopt);
    }
    note(draft_.phase_ids.pointer_of(syntax.word), {syntax.word_span.start + 1, syntax.word_span.end - 1});
    Node named = constant(Value::of_text(syntax.word), syntax);
    named.index = phase->index;
    return named;
}

/// `has` and `statuses`, which take a status, or the name of a slot or a category.
Node ScriptCheck::status_question(const Syntax& syntax, Op op, Type gives) {
    Node whole = node(op, gives, syntax);
    arguments(whole, syntax, std::array{Type{Sort::thing}, Type{Sort::any}}, op == Op::has ? 2 : 1);
    if (!world_.statuses) {
        reject(syntax.span, "The world has no statuses.");
    }
    if (const Node& which = whole.operands.back(); which.constant.is(Value::Kind::text) && whole.operands.size() == 2) {
        std::vector<std::string_view> names;
        for (const WordId status : world_.word_lists[world_.statuses].words) {
            names.insert(names.end(), {world_.words[status].slot, world_.words[status].category});
        }
        if (const std::string& name = which.constant.text(); std::ranges::count(names, name) == 0) {
            const auto meant = draft_.suggest(name, names);
            reject(which.span, fmt::format("No status has the slot or category “{}”.", name),
                   meant ? std::optional("'" + *meant + "'") : std::nullopt);
        }
    } else if (whole.operands.size() == 2 && !which.type.is(Sort::text)) {
        require(which, {.sort = Sort::word, .words = world_.statuses});
    }
    return whole;
}

Node ScriptCheck::steering(const Syntax& syntax) {
    const bool intercepts = syntax.word == "intercept";
    if (setting_.routing == Setting::Routing::no || (!intercepts && setting_.routing != Setting::Routing::at_stop)) {
        reject(syntax.word_span, fmt::format("“{}” belongs in a route’s “at_stop”{}.", syntax.word,
                                             intercepts ? " or “on_landing”" : ""));
    }
    if (intercepts) {
        if (syntax.parts.size() > 1 || (syntax.parts.size() == 1 && syntax.parts[0].form != Form::text)) {
            reject(syntax.span, "“intercept” takes an outcome in quotes, or nothing.");
        }
        return node(Op::intercept, {}, syntax, failure(syntax).index);
    }
    const std::size_t count = syntax.word == "detour" ? 1 : 0;
    Node whole = node(count == 1 ? Op::detour : Op::bar, {}, syntax);
    arguments(whole, syntax, std::vector(count, Type{Sort::stage}), count);
    return whole;
}

} // namespace dramaturg
