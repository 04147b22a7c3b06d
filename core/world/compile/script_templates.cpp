#include "core/syntax/hash.h"
#include "core/world/compile/script_check.h"

#include <fmt/core.h>

#include <absl/cleanup/cleanup.h>
#include <utility>

namespace dramaturg {
namespace {

/// A failure in a translation is put down to the line that it translates.
void place_at(Node& node, Span span) {
    node.span = span;
    std::ranges::for_each(node.operands, [&](Node& part) { place_at(part, span); });
}

} // namespace

Node ScriptCheck::prose(const Syntax& syntax) {
    Node whole = node(Op::prose, {Sort::text}, syntax);
    const absl::Cleanup done([this, was = std::pair(std::exchange(in_template_, true), std::exchange(in_line_, true))] {
        std::tie(in_template_, in_line_) = was;
    });
    for (const Syntax& part : syntax.parts) {
        whole.operands.push_back(expression(part));
    }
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

/// `say` and `obey`.
Node ScriptCheck::utterance(const Syntax& syntax) {
    in_command_ = syntax.form == Form::obey;
    Node whole = node(in_command_ ? Op::obey : Op::say, {}, syntax);
    whole.operands.push_back(prose(syntax.parts[0]));
    if (!in_command_) {
        const ScriptText text = said_in(script_.source.text, syntax);
        whole.constant = Value::of_text(text.id);
        whole.operands[0] = with_translation(std::move(whole.operands[0]), text, syntax);
    }
    return whole;
}

Node ScriptCheck::sum(const Syntax& syntax) {
    const std::optional<ScriptText> text = joined_in(script_.source.text, syntax);
    const absl::Cleanup done([this] { in_line_ = false; });
    in_line_ = text.has_value();
    return text ? with_translation(operation(syntax), *text, syntax) : operation(syntax);
}

/// These go by the language, so they stand only where they cannot change a plot.
void ScriptCheck::type_grammar(const Node& whole) {
    if (!in_template_ || in_command_) {
        reject(whole.span, fmt::format("“{}” goes in the braces of a text that is read.", info_of(whole.op).name));
    }
    const Plurals* plurals = setting_.plurals;
    if (whole.op == Op::plural && plurals != nullptr && whole.operands.size() <= plurals->size()) {
        warn(whole.span, fmt::format("This language has a form for each of these: {}.", plurals->categories));
    }
}

/// Each wording is checked as a script of its own that has the same names.
Node ScriptCheck::with_translation(Node own, const ScriptText& text, const Syntax& syntax) {
    Node wordings = node(Op::alternatives, {Sort::text}, syntax, static_cast<std::uint32_t>(hash_name(text.id)));
    Script checked;
    const auto check = [&](const TranslatedLine& line) {
        Setting setting = setting_;
        setting.variables = variables_;
        setting.plurals = line.plurals;
        checked = {.source = line.words, .root = {}, .verb = script_.verb};
        const Parsed parsed = parse_template(line.words.text);
        ScriptCheck inner(draft_, setting, checked);
        inner.decks_ = wordings.index + 1 + static_cast<std::uint32_t>(wordings.operands.size() * max_nesting);
        if (!parsed) {
            draft_.report(Severity::error, line.words, parsed.error());
        } else if (inner.run(*parsed, std::nullopt)) {
            checked.height = parsed->height;
        }
    };
    draft_.translations.of_template(draft_, text.id, text.words, check, [&](const TranslatedLine& /*line*/) {
        place_at(checked.root, syntax.span);
        wordings.operands.push_back(std::move(checked.root));
        script_.slots = std::max(script_.slots, checked.slots);
        script_.height = std::max(script_.height, checked.height);
    });
    if (wordings.operands.empty()) {
        return own;
    }
    Node whole = node(Op::translated, own.type, syntax);
    Node several = node(Op::prose, {Sort::text}, syntax);
    several.operands.push_back(wordings);
    whole.operands = {std::move(own), wordings.operands.size() == 1 ? wordings.operands[0] : several};
    return whole;
}

} // namespace dramaturg
