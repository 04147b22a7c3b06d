#include "core/world/compile/script_check.h"

#include <fmt/core.h>

namespace dramaturg {

/// With a trait that is named outright, it is an ordinary relation.
void ScriptCheck::type_belief(Node& whole, const Syntax& syntax) {
    const TraitId id = whole.operands[2].constant.trait();
    if (!id) {
        return;
    }
    const Trait& trait = world_.traits[id];
    if (!trait.belief) {
        reject(syntax.span, fmt::format("“{}” is a trait of the world, and beliefs are about things.", trait.id));
    }
    require(whole.operands[1], {trait.of});
    const RelationId relation = whole.op == Op::belief ? trait.belief : trait.confidence;
    whole.op = Op::relation;
    whole.index = relation.index;
    whole.type = world_.relations[relation].type;
    whole.operands.pop_back();
}

Node ScriptCheck::matches(const Syntax& syntax) {
    if (syntax.parts.empty() || syntax.parts[0].form != Form::reference) {
        reject(syntax.span, "Write matches(@pattern, name = value), or matches(@pattern, actor, name = value) for what "
                            "one actor knows.");
    }
    const Syntax& named = syntax.parts[0];
    const PatternId* id = draft_.pattern_ids.find(named.word);
    if (id == nullptr) {
        const auto meant = draft_.suggest(named.word, draft_.pattern_ids.ids());
        reject(named.word_span, fmt::format("There is no pattern called “{}”.", named.word),
               meant ? std::optional("@" + *meant) : std::nullopt);
    }
    const Pattern& pattern = world_.patterns[*id];
    note(pattern.pointer, named.word_span);
    script_.sifts = true;
    Node whole = node(Op::matches, {Sort::flag}, syntax, id->index);
    const bool has_knower = syntax.parts.size() > 1 && syntax.parts[1].form != Form::socket;
    whole.operands.push_back(has_knower ? expression(syntax.parts[1], {Sort::actor}) : node(Op::absent, {}, syntax));
    for (const Syntax& part : syntax.parts | std::views::drop(has_knower ? 2 : 1)) {
        if (part.form != Form::socket) {
            reject(part.span, "Say which of the pattern's names this is for: name = value.");
        }
        const auto name = std::ranges::find(pattern.names, part.word, &Pattern::Name::id);
        if (name == pattern.names.end()) {
            reject(part.word_span, fmt::format("“{}” has no name or step called “{}”.", pattern.id, part.word),
                   draft_.suggest(part.word, pattern.names | std::views::transform(&Pattern::Name::id)));
        }
        if (const auto step = std::ranges::find(pattern.steps, part.word, &PatternStep::id);
            step != pattern.steps.end()) {
            note(step->pointer, part.word_span);
        }
        Node fill = node(Op::fill, {}, part, static_cast<std::uint32_t>(name - pattern.names.begin()));
        fill.operands.push_back(expression(part.parts[0], name->type));
        whole.operands.push_back(std::move(fill));
    }
    return whole;
}

Node ScriptCheck::claim(const Syntax& syntax) {
    if ((!may_claim_ && !setting_.may_claim) || in_template_) {
        reject(syntax.span,
               "“claim” makes up an event, so it belongs in effects, or in the “with” of a scheme’s step.");
    }
    Node whole = queue(syntax);
    whole.op = Op::claim;
    whole.type = {Sort::event};
    const std::vector<Socket>& sockets = world_.verbs[{whole.index}].sockets;
    for (std::uint32_t place = 0; place < sockets.size(); ++place) {
        if (std::ranges::count(whole.operands, place, &Node::index) == 0) {
            reject(syntax.word_span,
                   fmt::format("A lie is never cast, so it must say what its “{}” is.", sockets[place].id));
        }
    }
    draft_.world.has_claims = true;
    return whole;
}

/// `learn(actor, event)` or `inscribe(prop, event)`.
Node ScriptCheck::teaching(const Syntax& syntax) {
    const bool learns = syntax.word == "learn";
    Node whole = node(learns ? Op::learn : Op::inscribe, {}, syntax);
    arguments(whole, syntax, std::array{Type{learns ? Sort::actor : Sort::prop}, Type{Sort::event}}, 2);
    return whole;
}

} // namespace dramaturg
