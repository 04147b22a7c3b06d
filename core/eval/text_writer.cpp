#include "core/eval/text_writer.h"

#include "core/eval/expressions.h"
#include "core/world/hash.h"

namespace dramaturg {

/// Keeps which variant of the text was drawn, if there are any; then the values that it shows, apart from plain words
/// and sockets; then, if there is a player, a list of all its values as they read them.
void TextWriter::keep_text(Historybook& history, const Scope& scope) {
    const Verb& verb = eval_.world.verbs[scope.verb];
    Luck& luck = eval_.luck;
    ScriptId text = verb.text;
    if (!verb.variants.empty()) {
        const std::size_t variant =
            below(verb.variants.size(), luck.draw(scope.actor(), luck_key(verb.hash, "variant")));
        history.add_word(Value::of_number(static_cast<double>(variant)));
        text = verb.variants[variant];
    }
    Luck::Counts drawn = player_ ? luck.counts(scope.actor()) : Luck::Counts();
    bool has_failed = false;
    eval_.quiet = false;
    for (const Node& part : eval_.world.scripts[text].root.operands) {
        if (part.op != Op::constant && part.op != Op::socket) {
            const std::optional<Value> shown = eval_.enter(text, scope, [&] { return eval_.value(part); });
            history.add_word(shown ? *shown : Value::of_text("?"));
            has_failed = has_failed || !shown;
        }
    }
    if (player_) {
        std::swap(drawn, luck.counts(scope.actor()));
        eval_.quiet = has_failed;
        history.add_word(Value::of_list(parts_for_player(text, scope)));
        luck.counts(scope.actor()) = std::move(drawn);
    }
}

std::vector<Value> TextWriter::parts_for_player(ScriptId text, const Scope& scope) {
    const Budget::Task task(eval_.budget, text, {});
    eval_.begin(text, scope);
    eval_.reader = player_;
    std::vector<Value> parts;
    for (const Node& part : eval_.world.scripts[text].root.operands) {
        if (part.op != Op::constant || !part.constant.is(Value::Kind::text)) {
            parts.push_back(eval_part(eval_, part));
        }
    }
    return parts;
}

} // namespace dramaturg
