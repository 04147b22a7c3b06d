#include "core/world/compile/passes.h"
#include "core/world/file/line_ids.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

// The parts of a translation that are not templates, apart from typed words.
namespace dramaturg {
namespace {

struct NameForms {
    std::string name;
    Language::Forms forms;
};

/// "der Hafen | gender: m | dative: dem Hafen".
NameForms read_name(Draft& draft, const Source& words) {
    const std::vector<std::string> parts = absl::StrSplit(words.text, '|');
    NameForms read{std::string(absl::StripAsciiWhitespace(parts[0])), {}};
    for (const std::string& part : std::span(parts).subspan(1)) {
        const std::pair<std::string, std::string> pair = absl::StrSplit(part, absl::MaxSplits(':', 1));
        const std::string key = loosely(std::string(absl::StripAsciiWhitespace(pair.first)));
        const std::string& form = read.forms[key] = std::string(absl::StripAsciiWhitespace(pair.second));
        if (form.empty() || read.name.empty()) {
            draft.error(words.pointer, "A name comes first, and each other form of it has a label, as in “der Hafen "
                                       "| gender: m | dative: dem Hafen”.");
        } else if (key == "gender" && form != "m" && form != "f" && form != "n") {
            draft.error(words.pointer, fmt::format("A gender is m, f or n, and not “{}”.", form));
        }
    }
    if (words.text.find('{') != std::string::npos) {
        draft.error(words.pointer, "A name takes nothing in braces.");
    }
    return read;
}

void translate_text(Draft& draft, const std::string& id, std::string& text) {
    if (const auto lines = text.empty() ? std::vector<TranslatedLine>() : draft.translations.of(draft, id, text);
        !lines.empty()) {
        text = lines[0].words.text;
    }
}

void translate_name(Draft& draft, const std::string& id, Named& named) {
    NameForms read;
    draft.translations.of(
        draft, id, "", [&](const TranslatedLine& line) { read = read_name(draft, line.words); },
        [&](const TranslatedLine& /*line*/) {
            if (named.untranslated.empty()) {
                named.untranslated = std::exchange(named.name, read.name);
                draft.world.language.forms[read.name].merge(read.forms);
            }
        });
}

void translate_thing(Draft& draft, Thing& thing) {
    Language& language = draft.world.language;
    translate_name(draft, line_id(thing, "name"), thing);
    translate_text(draft, line_id(thing, "short_name"), thing.short_name);
    translate_text(draft, line_id(thing, "introduction"), thing.introduction);
    for (const TranslatedLine& line : draft.translations.of(draft, line_id(thing, "where"), "")) {
        language.forms[thing.name].try_emplace("where", line.words.text);
    }
    if (const std::string* brief = language.form(thing.name, "short")) {
        thing.short_name = *brief;
    }
}

void translate_stock(Draft& draft) {
    for (std::size_t row = 0; row < stock_phrases_shape.fields.size(); ++row) {
        const auto phrase = static_cast<Stock>(row);
        const auto check = [&](const TranslatedLine& line) {
            if (std::optional<Mistake> mistake = StockPhrases().reword(phrase, line.words.text)) {
                draft.report(Severity::error, line.words, std::move(*mistake));
            }
        };
        const auto lines = draft.translations.of(draft, std::string(key_of(phrase)), "", check);
        const auto add = [](std::string* all, const TranslatedLine& line) { *all += line.words.text; };
        // A list of forms cannot have further wordings.
        if (!lines.empty() && !is_typed_word(phrase) &&
            draft.world.stock.reword(phrase, absl::StrJoin(lines, "|", add))) {
            draft.world.stock.reword(phrase, lines[0].words.text);
        }
    }
}

/// Scripts go on reading the author's own.
void translate_values(World& world) {
    const auto translate = [&](Value& value) {
        value = value.is(Value::Kind::text) ? world.language.text(value.text()) : value;
    };
    std::ranges::for_each(world.fixed_values, translate);
    std::ranges::for_each(world.starting_values, translate);
    std::ranges::for_each(world.starting_relations | std::views::values, translate);
    for (Relation& relation : world.relations) {
        translate(relation.initial);
        std::ranges::for_each(relation.grid.starting, translate);
    }
    const auto show_as = [&](TraitId trait, ThingId thing, const std::string& shown) {
        if (world.traits[trait].things.contains(thing)) {
            Value& value = world.fixed_values[world.traits[trait].cell(thing)];
            value = value.is(Value::Kind::text) ? Value::of_text(value.text(), shown) : value;
        }
    };
    for (const ThingId id : world.all(Sort::thing).ids()) {
        const Thing& thing = world.things[id];
        show_as(field::name, id, thing.name);
        show_as(field::they, id, world.stock.pronoun(thing.pronouns, Case::subject));
        show_as(field::them, id, world.stock.pronoun(thing.pronouns, Case::object));
        show_as(field::their, id, world.stock.pronoun(thing.pronouns, Case::possessive));
    }
}

/// Finds where an event's own words are read outside a template, by a script or a rule that it asks.
class WordingReads {
public:
    explicit WordingReads(const World& world) : world_(world) {}

    bool in(const Node& node) {
        const bool is_shown = node.op == Op::say || node.op == Op::end_story;
        if (node.op == Op::member) {
            const Member::OfEvent part = world_.members[{node.index}].of_event;
            if (!node.operands[0].type.is_thing() &&
                (part == Member::OfEvent::text || part == Member::OfEvent::retold)) {
                return true;
            }
        }
        if (node.op == Op::rule && seen_.insert(node.index).second && world_.rules[{node.index}].value &&
            in(world_.scripts[world_.rules[{node.index}].value].root)) {
            return true;
        }
        const std::span parts = std::span(node.operands).first(node.op == Op::translated ? 1 : node.operands.size());
        return !is_shown && std::ranges::any_of(parts, [&](const Node& part) { return in(part); });
    }

private:
    const World& world_;
    HashSet<std::uint32_t> seen_;
};

} // namespace

void translate_names(Draft& draft) {
    World& world = draft.world;
    if (!world.language.has_english_grammar) {
        world.stock.count_by(world.language.plurals);
    }
    if (draft.translations.empty()) {
        return;
    }
    translate_text(draft, "title", world.title);
    translate_stock(draft);
    std::ranges::for_each(world.things, [&](Thing& thing) { translate_thing(draft, thing); });
    const auto translate = [&](Named& named) { translate_name(draft, line_id(named, "name"), named); };
    std::ranges::for_each(world.words, translate);
    std::ranges::for_each(world.traits | std::views::drop(field::count), translate);
    for (Verb& verb : world.verbs) {
        translate(verb);
        for (Socket& socket : verb.sockets) {
            translate_name(draft, line_id(verb, "socket/" + socket.first_id()), socket);
        }
    }
    std::ranges::for_each(world.phases, [&](Phase& phase) { translate_name(draft, line_id(phase, "phase"), phase); });
    if (world.language.is_translation()) {
        translate_values(world);
    }
}

void guard_plot_from_language(Draft& draft) {
    const World& world = draft.world;
    WordingReads reads(world);
    for (const Script& script : draft.translations.empty() ? std::span<const Script>() : std::span(world.scripts)) {
        const Pointer& pointer = script.source.pointer;
        const bool only_words = script.root.op == Op::prose || pointer.is_within("/rules") ||
                                pointer.is_within("/parser") || pointer.is_within("/phrases") ||
                                pointer.is_within("/patterns");
        if (!only_words && reads.in(script.root)) {
            draft.problems.push_back(
                {world.language.is_translation() ? Severity::error : Severity::warning, pointer,
                 "This reads an event’s text outside a template, so a translation could change the "
                 "plot, and none can be used. Keep the event, and put its text in a template."});
        }
    }
}

} // namespace dramaturg
