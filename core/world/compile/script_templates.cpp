#include "core/world/compile/script_check.h"
#include "core/world/hash.h"

#include <fmt/core.h>

#include <utility>

namespace dramaturg {

Node ScriptCheck::prose(const Syntax& syntax) {
    Node whole = node(Op::prose, {Sort::text}, syntax);
    const bool was_in_template = std::exchange(in_template_, true);
    for (const Syntax& part : syntax.parts) {
        whole.operands.push_back(expression(part));
    }
    in_template_ = was_in_template;
    return whole;
}

Node ScriptCheck::alternatives(const Syntax& syntax) {
    if (in_command_) {
        reject(syntax.span, "A command has no alternatives. For one of several, use “pick”.");
    }
    Node whole = node(Op::alternatives, {Sort::text}, syntax, decks_++);
    for (const Syntax& part : syntax.parts) {
        whole.operands.push_back(prose(part));
    }
    script_.unchanging = false;
    return whole;
}

/// The subject of a phrase is its first parameter.
Node ScriptCheck::agreement(const Syntax& syntax) {
    Node whole = node(Op::agree, {Sort::text}, syntax);
    if (syntax.parts.size() > 1) {
        whole.operands.push_back(expression(syntax.parts[1], {Sort::any}));
    } else if (setting_.verb || setting_.only_subject || setting_.any_socket) {
        whole.operands.push_back(node(Op::socket, {Sort::actor}, syntax));
        script_.sockets_read |= cast_bit(0);
    } else if (!setting_.variables.empty()) {
        whole.operands.push_back(node(Op::local, setting_.variables[0].type, syntax));
    } else {
        reject(syntax.span, "There is no subject here. Say whom the verb agrees with, as in {~runs: @ann}.");
    }
    whole.operands.push_back(expression(syntax.parts[0]));
    return whole;
}

Node ScriptCheck::phrase(const Syntax& syntax, PhraseId id) {
    if (!in_template_ || in_command_) {
        reject(syntax.word_span,
               fmt::format("“{}” is a phrase, so it goes in the braces of a text that is read.", syntax.word));
    }
    std::vector<Type> wanted;
    std::ranges::transform(world_.phrases[id].parameters, std::back_inserter(wanted), &Socket::type);
    Node whole = node(Op::phrase, {Sort::text}, syntax, id.index);
    arguments(whole, syntax, wanted, wanted.size());
    script_.unchanging = false;
    return whole;
}

/// `say` and `obey`. A line that is given no name goes by its words, so it keeps its id wherever it is moved.
Node ScriptCheck::utterance(const Syntax& syntax) {
    in_command_ = syntax.form == Form::obey;
    Node whole = node(in_command_ ? Op::obey : Op::say, {}, syntax);
    whole.operands.push_back(prose(syntax.parts[0]));
    if (!in_command_) {
        const auto words = static_cast<std::uint32_t>(fold(0, hash_name(quote(syntax.parts[0].span))));
        whole.constant = Value::of_text(syntax.word.empty() ? fmt::format("say/{:08x}", words) : "say/" + syntax.word);
    }
    return whole;
}

} // namespace dramaturg
