#include "core/world/compile/script_check.h"

#include <fmt/core.h>

namespace dramaturg {

Node ScriptCheck::block(const Syntax& syntax) {
    Node whole = node(Op::block, {}, syntax);
    const std::size_t outer = variables_.size();
    for (const Syntax& part : syntax.parts) {
        const std::size_t declared = variables_.size();
        try {
            whole.operands.push_back(statement(part));
        } catch (const Abandon&) {
            sound_ = false;
            variables_.resize(declared);
            if (part.form == Form::let) {
                break; // Every use of its name would be one more error.
            }
        }
    }
    variables_.resize(outer);
    return whole;
}

Node ScriptCheck::statement(const Syntax& syntax) {
    may_claim_ = setting_.routing == Setting::Routing::no;
    in_template_ = false;
    switch (syntax.form) {
    case Form::let: return let(syntax);
    case Form::assign: return assignment(syntax);
    case Form::loop: return loop(syntax);
    case Form::perform:
    case Form::queue: return queue(syntax);
    case Form::include: return include(syntax);
    case Form::claim: return claim(syntax);
    case Form::call: return called_statement(syntax);
    case Form::give: return gift(syntax);
    case Form::end_story: return ending(syntax);
    case Form::fail: return failure(syntax);
    case Form::stop: return node(Op::stop, {}, syntax);
    case Form::say:
    case Form::obey: return utterance(syntax);
    default: break;
    }
    Node whole = node(syntax.form == Form::branch ? Op::branch : Op::attempt, {}, syntax);
    for (const Syntax& part : syntax.parts) {
        whole.operands.push_back(part.form == Form::block ? block(part) : expression(part, {Sort::flag}));
    }
    return whole;
}

Node ScriptCheck::called_statement(const Syntax& syntax) {
    if (syntax.word == "remove") {
        Node whole = node(Op::remove, {}, syntax);
        arguments(whole, syntax, std::array{Type{Sort::instance}}, 1);
        return whole;
    }
    return syntax.word == "learn" || syntax.word == "inscribe" ? teaching(syntax) : steering(syntax);
}

Node ScriptCheck::ending(const Syntax& syntax) {
    Node whole = node(Op::end_story, {}, syntax);
    for (Syntax part : syntax.parts) {
        // An author's own name `now` is the ending's text.
        if (part.form == Form::clause && (syntax.parts.size() > 1 || !is_bound(part.word))) {
            whole.index = 1;
        } else {
            part.form = part.form == Form::clause ? Form::name : part.form;
            whole.operands.push_back(expression(part, {Sort::text}));
        }
    }
    return whole;
}

Node ScriptCheck::failure(const Syntax& syntax) {
    const std::string outcome = syntax.parts.empty() ? world_.outcomes[0] : syntax.parts[0].word;
    if (outcome.empty() || outcome == "done") {
        reject(syntax.parts[0].span, "An event that fails needs an outcome of its own, such as 'fizzled'.");
    }
    const std::optional<std::uint16_t> place = draft_.outcome(outcome);
    if (!place) {
        reject(syntax.span,
               fmt::format("The world has {} outcomes already, which is the limit.", Draft::most_outcomes));
    }
    return node(Op::fail, {}, syntax, *place);
}

Node ScriptCheck::let(const Syntax& syntax) {
    Node value = expression(syntax.parts[0]);
    Type type = value.type;
    type.sort = type.sort == Sort::none ? Sort::any : type.sort;
    Node whole = node(Op::set, {}, syntax);
    whole.operands.push_back(node(Op::local, type, syntax, declare(syntax.word, type)));
    whole.operands.push_back(std::move(value));
    return whole;
}

Node ScriptCheck::assignment(const Syntax& syntax) {
    const Op change = syntax.word == "+=" ? Op::increase : Op::decrease;
    Node whole = node(syntax.word == "=" ? Op::set : change, {}, syntax);
    acted_on_ = syntax.parts[0].word_span;
    Node place = expression(syntax.parts[0]);
    require_writable(place);
    if (whole.op == Op::decrease || (whole.op == Op::increase && !place.type.is(Sort::text))) {
        require(place, {Sort::number});
    }
    const Type type = place.type;
    whole.operands.push_back(std::move(place));
    whole.operands.push_back(expression(syntax.parts[1], type));
    return whole;
}

void ScriptCheck::require_writable(const Node& place) {
    const Named* fixed = nullptr;
    if (place.op == Op::relation) {
        const Relation& relation = world_.relations[{place.index}];
        fixed = relation.fixed ? &relation : nullptr;
        draft_.world.groups_change = world_.groups_change || place.index == world_.membership.index;
    } else if (place.op != Op::local && place.op != Op::belief && place.op != Op::confidence) {
        const std::vector<TraitId> traits = place.op == Op::member
                                                ? traits_of(world_.members[{place.index}], place.operands[0].type)
                                                : std::vector<TraitId>();
        if (traits.empty()) {
            reject(place.span,
                   fmt::format("“{}” cannot be set: only a trait, a field or a relation can.", quote(place.span)));
        }
        const bool all_fixed = std::ranges::all_of(traits, [&](TraitId trait) { return world_.traits[trait].fixed; });
        fixed = all_fixed ? &world_.traits[traits[0]] : nullptr;
    }
    if (fixed != nullptr) {
        reject(place.span, fmt::format("“{}” is fixed, so scripts can read it but not change it.", fixed->id));
    }
}

Node ScriptCheck::loop(const Syntax& syntax) {
    const std::size_t outer = variables_.size();
    Node whole = each(syntax.parts[0], Op::loop);
    if (whole.operands[2].op != Op::absent) {
        reject(whole.operands[2].span,
               "“for” takes no “by”. To go in some order, write for x in sort(y in list by …).");
    }
    whole.operands[2] = block(syntax.parts[1]);
    variables_.resize(outer);
    return whole;
}

Node ScriptCheck::queue(const Syntax& syntax) {
    Syntax named;
    named.word = syntax.word;
    named.span = named.word_span = syntax.word_span;
    acted_on_ = syntax.form == Form::claim ? acted_on_ : syntax.word_span;
    const Node target = reference(named);
    require(target, {Sort::verb});
    const Verb& verb = world_.verbs[target.constant.verb()];

    if (verb.is_scheme && syntax.form != Form::queue) {
        reject(syntax.word_span, fmt::format("“{}” is a scheme, which can only be queued.", verb.id));
    }
    Node whole = node(syntax.form == Form::queue ? Op::queue : Op::perform, {}, syntax, target.constant.verb().index);
    const auto has = [&](Op op, std::uint32_t index) {
        return std::ranges::any_of(whole.operands,
                                   [&](const Node& part) { return part.op == op && part.index == index; });
    };
    for (const Syntax& part : syntax.parts) {
        Node checked = queue_part(part, verb);
        if (has(checked.op, checked.index)) {
            reject(part.word_span, fmt::format("“{}” is given twice.", part.word));
        }
        whole.operands.push_back(std::move(checked));
    }
    if (!has(Op::fill, 0) && syntax.form != Form::claim && syntax.form != Form::include) {
        reject(syntax.word_span, fmt::format("A plan needs someone to perform it: {} @{}(subject = …).",
                                             whole.op == Op::queue ? "queue" : "perform", verb.id));
    }
    return whole;
}

Node ScriptCheck::include(const Syntax& syntax) {
    if (setting_.routing != Setting::Routing::no) {
        reject(syntax.span, "A route’s script cannot “do” a verb. Use “perform”.");
    }
    if (!setting_.performed) {
        reject(syntax.span, "“do” adds to an event, and here there is none. Use “perform”.");
    }
    Node whole = queue(syntax);
    whole.op = Op::include;
    Verb& verb = draft_.world.verbs[{whole.index}];
    verb.is_routine = true;
    for (std::uint32_t place = 1; place < verb.sockets.size(); ++place) {
        if (std::ranges::count(whole.operands, place, &Node::index) == 0) {
            reject(syntax.word_span,
                   fmt::format("“do” casts nothing, so it must be given “{}”.", verb.sockets[place].id));
        }
    }
    return whole;
}

Node ScriptCheck::queue_part(const Syntax& syntax, const Verb& verb) {
    if (syntax.form == Form::socket) {
        const auto place = verb.place_of(syntax.word);
        if (!place) {
            reject(syntax.word_span, fmt::format("“{}” has no socket called “{}”.", verb.id, syntax.word),
                   draft_.suggest(syntax.word, verb.sockets | std::views::transform(&Socket::id)));
        }
        note(verb.sockets[*place].pointer, syntax.word_span);
        Node fill = node(Op::fill, {}, syntax, *place);
        fill.operands.push_back(expression(syntax.parts[0], verb.sockets[*place].type));
        return fill;
    }
    static constexpr auto clauses = std::to_array<std::pair<std::string_view, Op>>({{"after", Op::after},
                                                                                    {"within", Op::within},
                                                                                    {"from_cause", Op::from_cause},
                                                                                    {"priority", Op::priority},
                                                                                    {"urgent", Op::urgent},
                                                                                    {"repeat", Op::repeat},
                                                                                    {"unless", Op::unless}});
    Node clause =
        node(std::ranges::find(clauses, syntax.word, &std::pair<std::string_view, Op>::first)->second, {}, syntax);
    for (const Syntax& value : syntax.parts) {
        may_claim_ = false;
        clause.operands.push_back(expression(value, {clause.op == Op::unless ? Sort::flag : Sort::number}));
        if ((clause.op == Op::after || clause.op == Op::within) && is_negative_literal(clause.operands[0])) {
            reject(value.span, std::string(negative_time));
        }
    }
    return clause;
}

} // namespace dramaturg
