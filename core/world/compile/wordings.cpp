#include "core/world/compile/wordings.h"

#include "core/syntax/hash.h"
#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"
#include "core/world/file/line_ids.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace dramaturg {
namespace {

/// What a set of wordings belongs to.
struct WordingOwner {
    /// The start of the ids of its lines.
    std::string id;
    Setting setting;
    /// That of the draws that its templates make.
    std::string_view purpose = "text";
    bool may_repeat = false;
};

Wording compile_wording(Draft& draft, const WordingOwner& owner, const Mention& text, const std::string& id) {
    const ScriptId script =
        compile_script(draft, {text.text, text.pointer, {}}, parse_template(text.text), owner.setting, owner.purpose);
    Wording wording{owner.id + "/" + id, script};
    if (script) {
        draft.world.scripts[script].deck_key = luck_key(owner.setting.asker, wording.id);
    }
    return wording;
}

CastMask sockets_shown(const Node& prose) {
    CastMask shown = 0;
    for (const Node& part : prose.operands) {
        shown |= part.op == Op::socket ? cast_bit(part.index) : part.op == Op::cap ? sockets_shown(part) : 0;
    }
    return shown;
}

/// The sound translations of a template, in the language in use. One that is dropped has no script.
std::vector<Wording> translate_template(Draft& draft, const WordingOwner& owner, const Wording& own,
                                        const std::function<void(const TranslatedLine&, ScriptId)>& vet) {
    std::vector<Wording> translated;
    if (!own.text || draft.translations.empty()) {
        return translated;
    }
    const std::string words = draft.world.scripts[own.text].source.text;
    const CastMask shown = sockets_shown(draft.world.scripts[own.text].root);
    ScriptId script;
    const auto check = [&](const TranslatedLine& line) {
        Setting setting = owner.setting;
        setting.plurals = line.plurals;
        script = line.words.text == dropped_wording
                     ? ScriptId()
                     : compile_script(draft, line.words, parse_template(line.words.text), setting, owner.purpose);
        if (const CastMask lost = script ? shown & ~draft.world.scripts[script].sockets_read : 0; lost != 0) {
            draft.warn(
                line.words.pointer,
                fmt::format(
                    "This leaves out {{{}}}.",
                    draft.world.verbs[setting.verb].sockets[static_cast<std::size_t>(std::countr_zero(lost))].id));
        }
        vet(line, script);
    };
    draft.translations.of_template(draft, own.id, words, check, [&](const TranslatedLine& line) {
        translated.push_back({line.id, script, own.when, own.weight});
        if (script) {
            draft.world.scripts[script].deck_key = luck_key(owner.setting.asker, line.id);
        }
    });
    return translated;
}

void refuse_dropping(Draft& draft, const TranslatedLine& line) {
    if (line.words.text == dropped_wording) {
        draft.error(line.words.pointer, "This wording cannot be left out, since no earlier one can take its place.");
    }
}

/// Something fits just when something of the author's does, so that the same lines are spoken in every language.
std::vector<Wording> translate_wordings(Draft& draft, const WordingOwner& owner, const std::vector<Wording>& own) {
    std::vector<Wording> all;
    std::set<std::string> conditions;
    for (const Wording& wording : own) {
        const bool is_spare =
            wording.weight == 0 ||
            !conditions.insert(wording.when ? draft.world.scripts[wording.when].source.text : "").second;
        const std::vector<Wording> translated =
            translate_template(draft, owner, wording, [&](const TranslatedLine& line, ScriptId /*script*/) {
                if (!is_spare) {
                    refuse_dropping(draft, line);
                }
            });
        all.insert(all.end(), translated.empty() ? 1 : 0, wording);
        std::ranges::copy_if(translated, std::back_inserter(all), [](const Wording& one) { return !!one.text; });
    }
    return all;
}

/// For a template that has one wording.
ScriptId translate_alone(Draft& draft, const WordingOwner& owner, const Wording& own,
                         const std::function<void(ScriptId)>& vet) {
    const std::vector<Wording> translated =
        translate_template(draft, owner, own, [&](const TranslatedLine& line, ScriptId script) {
            refuse_dropping(draft, line);
            vet(script);
        });
    return translated.empty() ? own.text : translated[0].text;
}

Wordings compile_wordings(Draft& draft, const Definition& definition, std::string_view key, const WordingOwner& owner,
                          std::uint64_t deck) {
    Wordings wordings{{}, deck, owner.may_repeat};
    if (definition.json(key).is_string()) {
        wordings.all.push_back(compile_wording(draft, owner, definition.mentions(key)[0], "1"));
    }
    std::set<std::string> ids;
    for (const auto& [place, value] : definition.entries(key)) {
        const Definition own(*value, *definition.shape().find(key)->shape, place.pointer);
        const std::string id = own.text("id").empty() ? std::to_string(place.pointer.place() + 1) : own.text("id");
        if (!ids.insert(id).second) {
            draft.error(place.pointer, fmt::format("An earlier wording has the id “{}”, so this needs another.", id));
        }
        if (value->is_string()) {
            wordings.all.push_back(compile_wording(draft, owner, {value->get<std::string>(), place.pointer}, id));
        } else if (own.has("text")) {
            Wording& wording = wordings.all.emplace_back(compile_wording(draft, owner, own.mentions("text")[0], id));
            Setting setting = owner.setting;
            setting.asker = hash_name(wording.id);
            wording.when = compile_expression(draft, own, "when", setting, {Sort::flag});
            wording.weight = own.number("weight");
        }
    }
    if (!draft.translations.empty()) {
        wordings.all = translate_wordings(draft, owner, wordings.all);
    }
    return wordings;
}

/// That its subject speaks, if it has dialogue; or else the names of its subject, itself and its sockets.
Script plain_script(const World& world, const Verb& verb) {
    Script script;
    script.root.op = Op::prose;
    const auto add_words = [&](std::string words) {
        script.root.operands.emplace_back().constant = Value::of_text(std::move(words));
    };
    if (!verb.dialogue.empty()) {
        for (const auto& [words, blank] : world.stock.pieces(Stock::speaks)) {
            add_words(words);
            script.root.operands.insert(script.root.operands.end(), blank ? 1 : 0,
                                        {Op::socket, {Sort::actor}, 0, {}, {}, {}});
        }
        return script;
    }
    for (std::uint32_t place = 0; place < verb.sockets.size(); ++place) {
        if (place > 0) {
            add_words(" ");
        }
        script.root.operands.push_back({Op::socket, verb.sockets[place].type, place, {}, {}, {}});
        if (place == 0) {
            add_words(" " + verb.name);
        }
    }
    return script;
}

} // namespace

/// A menu is drawn up before the event, so it can show nothing but the cast.
ScriptId compile_choice(Draft& draft, VerbId id, const Definition& definition) {
    const std::optional<Source> source = definition.script("choice");
    const ScriptId choice =
        source ? compile_script(draft, *source, parse_template(source->text), {.verb = id}, "choice") : ScriptId();
    const auto vet = [&](ScriptId script) {
        for (const Node& part : script ? draft.world.scripts[script].root.operands : std::vector<Node>()) {
            const bool is_form =
                part.op == Op::form && part.operands[0].op == Op::socket && part.operands[1].op == Op::constant;
            if (part.op != Op::constant && part.op != Op::socket && !is_form) {
                draft.report(Severity::error, draft.world.scripts[script].source,
                             {part.span, "In a choice, braces hold only a socket."});
            }
        }
    };
    vet(choice);
    return translate_alone(draft, {"", {.verb = id}, "choice"}, {line_id(draft.world.verbs[id], "choice"), choice},
                           vet);
}

void give_plain_text(Draft& draft, VerbId id) {
    Verb& verb = draft.world.verbs[id];
    if (!is_travel(id)) {
        verb.plain_text = {"", draft.world.scripts.add(plain_script(draft.world, verb))};
        return;
    }
    const WordingOwner owner{verb.id + "/text", {.asker = verb.hash, .verb = id, .performed = true}};
    verb.plain_text =
        compile_wording(draft, owner, {std::string(travel_texts.at(id.index)), verb.pointer / "text"}, "0");
    verb.plain_text.text = translate_alone(draft, owner, verb.plain_text, [](ScriptId /*script*/) {});
}

void compile_wording_of(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    const auto owner = [&](const std::string& part, std::string_view purpose) {
        return WordingOwner{line_id(definition, part),
                            {.asker = verb.hash, .verb = id, .performed = true},
                            purpose,
                            definition.flag("may_repeat")};
    };
    verb.text = compile_wordings(draft, definition, "text", owner("text", "text"), luck_key(verb.hash, "variant"));
    verb.retold =
        compile_wordings(draft, definition, "retold", owner("retold", "retold"), luck_key(verb.hash, "retelling"));
    verb.choice = is_travel(id) ? ScriptId() : compile_choice(draft, id, definition);
    Directory<bool> taken;
    for (const Definition& speech : definition.children("dialogue")) {
        draft.claim(taken, speech.named(), true);
        const WordingOwner line = owner("dialogue/" + speech.named().first_id(), "dialogue");
        verb.dialogue.push_back({compile_expression(draft, speech, "speaker", line.setting, {Sort::actor}),
                                 compile_wordings(draft, speech, "text", line, luck_key(verb.hash, line.id))});
    }
    if (!is_travel(id) && (verb.text.all.empty() || verb.text.varies())) {
        give_plain_text(draft, id);
    }
}

void compile_phrases(Draft& draft) {
    for (const auto& [id, definition] : draft.phrases) {
        NamedPhrase& phrase = draft.world.phrases[id];
        WordingOwner owner{
            line_id(definition, "phrase"), {.asker = phrase.hash}, "text", definition.flag("may_repeat")};
        for (const Socket& parameter : phrase.parameters) {
            owner.setting.variables.push_back({parameter.id, parameter.type, parameter.pointer});
        }
        phrase.text = compile_wordings(draft, definition, "text", owner, luck_key(phrase.hash, "phrase"));
    }
}

void compile_stock_phrases(Draft& draft) {
    for (const Definition& own : draft.file.children("stock_phrases")) {
        for (std::size_t row = 0; row < own.shape().fields.size(); ++row) {
            const std::string_view key = own.shape().fields[row].key;
            if (!own.has(key)) {
                continue;
            }
            if (std::optional<Mistake> mistake = draft.world.stock.reword(static_cast<Stock>(row), own.text(key))) {
                draft.report(Severity::error, {own.text(key), own.pointer(key), {}}, std::move(*mistake));
            }
        }
    }
}

} // namespace dramaturg
