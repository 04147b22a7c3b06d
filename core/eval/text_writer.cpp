#include "core/eval/text_writer.h"

#include "core/eval/dealing.h"
#include "core/eval/expressions.h"
#include "core/state/telling.h"
#include "core/syntax/names.h"
#include "core/world/addressing.h"

#include <utility>

namespace dramaturg {
namespace {

/// A saved game has no room for the translations of texts, so those in an event's words are kept in their place.
Value as_read(const World& world, const Value& value) {
    const bool has_text =
        world.language.is_translation() && std::ranges::count(words_in(value), Value::Kind::text, &Value::kind) > 0;
    return has_text ? Value::of_text(world.in_prose(value)) : value;
}

} // namespace

void TextWriter::keep_words(Historybook& history, Decks& decks, const Scope& scope) {
    const Verb& verb = eval_.world.verbs[scope.verb];
    std::optional<Luck::Counts> drawn;
    if (player_) {
        drawn = eval_.luck.counts(scope.actor());
    }
    eval_.quiet = false;
    eval_.being_worded = scope.event;
    eval_.dealt.clear();
    Chosen text{verb.plain_text.text};
    Chosen retold;
    bool has_failed = keep_wording(history, verb.text, scope, text);
    has_failed = (!verb.retold.all.empty() && keep_wording(history, verb.retold, scope, retold)) || has_failed;
    if (!drawn && eval_.dealt.empty()) {
        return;
    }
    Dealt dealt = std::exchange(eval_.dealt, {});
    if (drawn) {
        std::swap(*drawn, eval_.luck.counts(scope.actor()));
        eval_.quiet = has_failed;
        history.add_word(Value::of_list(values_for_player(text, scope)));
        if (retold.script) {
            history.add_word(Value::of_list(values_for_player(retold, scope)));
        }
        eval_.luck.counts(scope.actor()) = std::move(*drawn);
    }
    put_back(std::move(dealt), decks);
}

void TextWriter::keep_dialogue(Historybook& history, Decks& decks, const Scope& scope) {
    const World& world = eval_.world;
    eval_.quiet = false;
    eval_.being_worded = 0;
    eval_.dealt.clear();
    for (const Speech& speech : world.verbs[scope.verb].dialogue) {
        const auto who = [&] { return eval_.none_or(world.scripts[speech.speaker].root, {Sort::actor}).thing(); };
        const ThingId speaker = eval_.enter(speech.speaker, scope, who).value_or(ThingId());
        const std::size_t dealt = speaker ? deal(speech.text, scope) : never;
        if (dealt >= speech.text.all.size()) {
            continue;
        }
        const Wording& wording = speech.text.all[dealt];
        const auto said = [&] { return eval_line(eval_, world.scripts[wording.text].root); };
        Line line{.after = scope.event, .minute = eval_.now, .id = wording.id, .speaker = speaker};
        line.words = as_sentence(eval_.enter(wording.text, scope, said).value_or(""));
        const auto spoken_by = [&](const std::string& name) {
            return world.stock.word(Stock::spoken, {capitalised(name), world.stock.word(Stock::speech, {line.words})});
        };
        line.text = spoken_by(world.things[speaker].name);
        line.for_player = speaker == player_ ? spoken_by(world.stock.pronoun(Stock::you, Case::subject)) : "";
        if (!line.words.empty()) {
            history.add(std::move(line));
        }
    }
    put_back(std::exchange(eval_.dealt, {}), decks);
}

std::string TextWriter::foretell(const Scope& scope) {
    const Verb& verb = eval_.world.verbs[scope.verb];
    const std::vector<Wording>& all = verb.text.all;
    auto fitting = std::ranges::find_if(
        all, [&](const Wording& one) { return one.weight > 0 && one.when && holds(one.when, scope); });
    if (fitting == all.end()) {
        fitting = std::ranges::find_if(all, [](const Wording& one) { return one.weight > 0 && !one.when; });
    }
    Chosen chosen{fitting != all.end() ? fitting->text : verb.plain_text.text};
    eval_.dealt.clear();
    choose_parts(eval_.world.scripts[chosen.script].root, chosen);
    const std::vector<Value> values = values_for_player(chosen, scope);
    if (std::ranges::count(values, Value::of_text("?")) > 0) {
        return "";
    }
    std::string sentence;
    auto next = values.begin();
    for (const Node* part : chosen.parts) {
        sentence += eval_.world.in_prose(is_plain_words(*part) ? part->constant : *next++);
    }
    bool starts_sentence = true;
    return address_reader(eval_.world.stock, sentence, starts_sentence);
}

bool TextWriter::holds(ScriptId when, const Scope& scope) {
    return eval_.enter(when, scope, [&] { return eval_.flag(eval_.world.scripts[when].root); }).value_or(false);
}

std::size_t TextWriter::deal(const Wordings& wordings, const Scope& scope) {
    eval_.scope = &scope;
    return deal_wording(eval_, wordings, [&](ScriptId when) { return holds(when, scope); });
}

bool TextWriter::keep_wording(Historybook& history, const Wordings& wordings, const Scope& scope, Chosen& chosen) {
    std::size_t dealt = 0;
    if (wordings.varies()) {
        dealt = deal(wordings, scope);
        history.add_word(Value::of_number(static_cast<double>(dealt)));
    }
    chosen.script = dealt < wordings.all.size() ? wordings.all[dealt].text : chosen.script;
    return chosen.script && keep_parts(history, eval_.world.scripts[chosen.script].root, scope, chosen);
}

bool TextWriter::keep_parts(Historybook& history, const Node& prose, const Scope& scope, Chosen& chosen) {
    bool has_failed = false;
    for (const Node& part : prose.operands) {
        if (part.op == Op::alternatives) {
            eval_.scope = &scope;
            const std::size_t dealt = deal_alternative(eval_, chosen.script, part);
            history.add_word(Value::of_number(static_cast<double>(dealt)));
            has_failed = keep_parts(history, part.operands[dealt], scope, chosen) || has_failed;
            continue;
        }
        if (part.op != Op::constant && part.op != Op::socket && !keep_plain_part(history, chosen.script, part, scope)) {
            const std::optional<Value> shown = eval_.enter(chosen.script, scope, [&] { return eval_.value(part); });
            history.add_word(shown ? as_read(eval_.world, *shown) : Value::of_text("?"));
            has_failed = has_failed || !shown;
        }
        if (player_) {
            chosen.parts.push_back(&part);
        }
    }
    return has_failed;
}

bool TextWriter::keep_plain_part(Historybook& history, ScriptId script, const Node& part, const Scope& scope) {
    if (part.bytecode == 0 || !scope.locals.empty()) {
        return false;
    }
    const Budget::Task task(eval_.budget, script, {});
    const Packed* shown = eval_.bytecode.run(part.bytecode, scope, nullptr);
    if (shown != nullptr) {
        history.add_word(shown->value());
    }
    return shown != nullptr;
}

void TextWriter::choose_parts(const Node& prose, Chosen& chosen) {
    for (const Node& part : prose.operands) {
        part.op == Op::alternatives ? choose_parts(part.operands[0], chosen) : chosen.parts.push_back(&part);
    }
}

std::vector<Value> TextWriter::values_for_player(const Chosen& chosen, const Scope& scope) {
    const Budget::Task task(eval_.budget, chosen.script, {});
    eval_.begin(chosen.script, scope);
    eval_.reader = player_;
    std::vector<Value> values;
    for (const Node* part : chosen.parts) {
        if (!is_plain_words(*part)) {
            values.push_back(as_read(eval_.world, eval_part(eval_, *part)));
        }
    }
    return values;
}

} // namespace dramaturg
