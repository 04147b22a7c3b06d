#include "core/editing/lines/lines.h"

#include "core/narration/phrases.h"
#include "core/syntax/lexer.h"
#include "core/syntax/names.h"
#include "core/syntax/parser.h"
#include "core/world/file/line_ids.h"
#include "core/world/file/pointers.h"
#include "core/world/file/world_file.h"
#include "core/world/page_rows.h"

#include <absl/strings/str_join.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

using LineKind = WorldLine::Kind;

constexpr const char* advice_on_names =
    "A name. Other forms may follow it, as in “der Hafen | gender: m | dative: dem Hafen | short: …”.";
constexpr const char* advice_on_typing = "What a player types. Put “|” between as many spellings as you like.";

/// A mistake in one template must not hide the others, nor itself.
std::vector<ScriptText> texts_in_any(const std::string& script) {
    for (const Parsed& parsed : {parse_statements(script), parse_expression(script)}) {
        if (parsed) {
            return texts_in(script, *parsed);
        }
    }
    std::vector<ScriptText> said;
    Lexer lexer(script);
    Token before;
    for (Token token = lexer.next(); token.kind != Token::Kind::end && token.kind != Token::Kind::mistake;
         before = std::exchange(token, lexer.next())) {
        if (before.is("say") && token.kind == Token::Kind::text) {
            said.push_back({ScriptText::Kind::said, "say" + id_of_text(token.text).substr(4), token.text, token.span});
        }
    }
    return said;
}

class LineLister {
public:
    explicit LineLister(const Json& document) : document_(document), world_(document, world_shape(), "") {}

    std::vector<WorldLine> list() {
        add_key(world_, "title", "title", LineKind::name, "Title");
        for (const Definition& page : world_.children("publication")) {
            add_key(page, "blurb", "blurb", LineKind::text, "Blurb");
        }
        std::ranges::for_each(world_.scripts("opening"), [&](const Source& script) { add_script(script); });
        find_types(document_);
        for (const Field& field : world_shape().fields) {
            if (const bool is_told = field.key != "patterns" && field.key != "goals" && field.key != "storyboards" &&
                                     field.key != "translations" && field.key != "aims" && field.key != "moves";
                is_told && (field.holds == Holds::objects || field.key == "parser")) {
                std::ranges::for_each(world_.children(field.key),
                                      [&](const Definition& one) { add_definition(field.key, one); });
            }
        }
        add_built_in();
        add_stock();
        HashMap<std::string, int> uses;
        std::ranges::for_each(lines_, [&](const WorldLine& line) { ++uses[line.id]; });
        std::ranges::for_each(lines_, [&](WorldLine& line) { line.is_repeated = uses[line.id] > 1; });
        return std::move(lines_);
    }

private:
    void find_types(const Json& json) {
        for (const auto& item : json.items()) {
            if (item.value().is_structured() && item.key() != "translations") {
                find_types(item.value());
            } else if (item.key() == "type" && item.value().is_string()) {
                types_.insert(item.value().get<std::string>());
            }
        }
    }

    void add(WorldLine line) {
        if (line.words.find_first_not_of(" \t\r\n") != std::string::npos) {
            lines_.push_back(std::move(line));
        }
    }

    void add_key(const Definition& owner, std::string_view key, std::string id, LineKind kind, std::string place,
                 std::string advice = {}) {
        if (owner.shape().find(key) != nullptr) {
            add({std::move(id), kind, owner.text(key), std::move(place), owner.pointer(key), std::move(advice)});
        }
    }

    void add_name(const Definition& owner, std::string id, const std::string& place,
                  const char* advice = advice_on_names) {
        add({std::move(id), LineKind::name, owner.named().label(), place, owner.pointer("name"), advice});
    }

    void add_definition(std::string_view list, const Definition& own) {
        const std::string label = own.shape().find("id") != nullptr ? capitalised(own.named().label()) : "";
        if (list == "actors" || list == "props" || list == "stages" || list == "groups") {
            add_thing(own, label);
        } else if (list == "word_lists") {
            for (const Definition& word : own.children("words")) {
                add_name(word, line_id(word, "name"), label);
                add_synonyms(word, label + " › " + word.named().label());
            }
        } else if (list == "verbs" || list == "schemes") {
            add_verb(own, label);
        } else if (list == "phrases") {
            add_wordings(own, "text", line_id(own, "phrase"),
                         {"", LineKind::phrase, "", label, {}, "Part of a sentence."});
        } else if (list == "statuses" || list == "phases" || (list == "traits" && types_.contains("trait"))) {
            add_name(own, line_id(own, list == "phases" ? "phase" : "name"), capitalised(own.shape().noun));
        } else if (list == "vocabulary") {
            std::vector<Mention> words = own.mentions("synonyms");
            words.insert(words.begin(), own.text("part") == "shortcut" ? 0 : 1, {own.text("word"), {}});
            add({line_id_of_vocabulary(own), LineKind::typed, joined(words), "Vocabulary › " + own.text("word"),
                 own.pointer(), advice_on_typing, "", WorldLine::Held::built_in});
        }
        if ((list == "traits" || list == "relations") && own.text("type") == "text") {
            text_facts_.insert(own.text("id"));
            add_value(own.json("default"), own.pointer("default"));
        }
        for_each_script(own, [&](const Source& script, bool is_template) {
            if (!is_template) {
                add_script(script);
            }
        });
    }

    static std::string joined(const std::vector<Mention>& words) {
        return absl::StrJoin(words, "|", [](std::string* all, const Mention& word) { *all += word.text; });
    }

    void add_synonyms(const Definition& own, const std::string& label) {
        if (own.shape().find("synonyms") != nullptr) {
            add({line_id(own, "synonyms"), LineKind::typed, joined(own.mentions("synonyms")), label + " › synonyms",
                 own.pointer("synonyms"), advice_on_typing, "", WorldLine::Held::list});
        }
    }

    void add_value(const Json& value, const Pointer& pointer) {
        if (value.is_string() && has_letter(value.get_ref<const std::string&>())) {
            const auto& words = value.get_ref<const std::string&>();
            add({id_of_text(words), LineKind::text, words, describe_pointer(document_, pointer), pointer});
        } else if (value.is_object()) {
            std::ranges::for_each(entries_in(value, pointer),
                                  [&](const auto& one) { add_value(*one.value, one.key.pointer); });
        }
    }

    void add_thing(const Definition& own, const std::string& label) {
        add_name(own, line_id(own, "name"), capitalised(own.shape().noun));
        add_key(own, "short_name", line_id(own, "short_name"), LineKind::name, label + " › short name",
                "Used after the first time.");
        add_key(own, "introduction", line_id(own, "introduction"), LineKind::name, label + " › introduction",
                "Follows the name between commas, the first time.");
        if (own.shape().find("preposition") != nullptr) {
            add({line_id(own, "where"), LineKind::name,
                 narration::place_in_words(own.named().label(), own.text("preposition")), label + " › where",
                 own.pointer("preposition"), "Says where something happens.", "", WorldLine::Held::built_in});
        }
        add_synonyms(own, label);
        for (const char* const key : {"traits", "relations"}) {
            for (const auto& [fact, value] :
                 own.shape().find(key) != nullptr ? own.entries(key) : std::vector<Definition::Entry>()) {
                if (text_facts_.contains(fact.text)) {
                    add_value(*value, fact.pointer);
                }
            }
        }
    }

    void add_wordings(const Definition& owner, std::string_view key, const std::string& id, const WorldLine& model) {
        const auto add_one = [&](const std::string& end, const std::string& words, Pointer pointer,
                                 const std::string& when) {
            WorldLine line = model;
            std::tie(line.id, line.words, line.pointer) = std::tuple(id + "/" + end, words, std::move(pointer));
            line.advice += when.empty() ? "" : fmt::format(" Used when {}.", when);
            add(std::move(line));
        };
        if (owner.json(key).is_string()) {
            add_one("1", owner.text(key), owner.pointer(key), "");
        }
        for (const auto& [place, value] : owner.entries(key)) {
            const Definition own(*value, *owner.shape().find(key)->shape, place.pointer);
            const std::string end = own.text("id").empty() ? std::to_string(place.pointer.place() + 1) : own.text("id");
            value->is_string() ? add_one(end, value->get<std::string>(), place.pointer, "")
                               : add_one(end, own.text("text"), own.pointer("text"), own.text("when"));
        }
    }

    void add_verb(const Definition& own, const std::string& label) {
        const auto has = [&](std::string_view key) { return own.shape().find(key) != nullptr && own.has(key); };
        if (!is_travel(own.text("id")) && (!has("choice") || !has("text") || types_.contains("verb"))) {
            add_name(own, line_id(own, "name"), capitalised(own.shape().noun),
                     "What a menu offers, before the object’s name.");
        }
        add_key(own, "choice", line_id(own, "choice"), LineKind::choice, label + " › choice", "What a menu offers.");
        for (const Definition& socket :
             own.children(own.shape().find("sockets") != nullptr ? "sockets" : "parameters")) {
            add_key(socket, "name", line_id(own, "socket/" + socket.named().first_id()), LineKind::name,
                    label + " › " + socket.text("id"), "What a menu asks for.");
        }
        if (own.shape().find("retold") == nullptr) {
            return;
        }
        add_wordings(own, "text", line_id(own, "text"), {"", LineKind::wording, "", label, {}, "Tells the event."});
        add_wordings(own, "retold", line_id(own, "retold"),
                     {"",
                      LineKind::wording,
                      "",
                      label + " › retold",
                      {},
                      "Follows “that” when it is told of, with no capital or stop."});
        for (const Definition& speech : own.children("dialogue")) {
            const std::string speaker = speech.text("speaker");
            add_wordings(speech, "text", line_id(own, "dialogue/" + speech.named().first_id()),
                         {"",
                          LineKind::dialogue,
                          "",
                          label + " › " + speech.named().label(),
                          {},
                          "Spoken, without quotation marks.",
                          speaker.substr(speaker.starts_with('@') ? 1 : 0)});
        }
        for (const Mention& command : own.mentions("commands")) {
            add({line_id(own, fmt::format("commands/{}", command.pointer.place() + 1)), LineKind::typed, command.text,
                 label + " › command", command.pointer, advice_on_typing});
        }
    }

    void add_script(const Source& script) {
        if (script.text.find_first_of("'\"") == std::string::npos) {
            return;
        }
        for (ScriptText& text : texts_in_any(script.text)) {
            const LineKind kind = text.kind == ScriptText::Kind::said ? LineKind::said
                                  : text.is_ending                    ? LineKind::ending
                                                                      : LineKind::text;
            if (const auto [known, is_new] = named_says_.try_emplace(text.id, text.words);
                known->second != text.words) {
                text.id += id_of_text(text.words).substr(4);
            }
            add({std::move(text.id), kind, std::move(text.words),
                 capitalised(describe_pointer(document_, script.pointer)), script.pointer,
                 text.is_ending ? "Names an ending." : "", "", WorldLine::Held::script, text.kind, text.span,
                 std::string(text.span.in(script.text))});
        }
    }

    void add_built_in() {
        const auto add_own = [&](std::string id, LineKind kind, std::string_view words, const char* advice) {
            add({std::move(id), kind, std::string(words), "Built in", {}, advice, "", WorldLine::Held::built_in});
        };
        for (const VerbId verb : {depart_for, arrive_at}) {
            const std::string id = verb == depart_for ? "depart_for" : "arrive_at";
            if (std::ranges::none_of(lines_, [&](const WorldLine& line) {
                    return line.id.starts_with(id + "/text/") && line.advice.find("when") == std::string::npos;
                })) {
                add_own(id + "/text/0", LineKind::wording, travel_texts.at(verb.index), "Tells of a journey.");
            }
        }
        add_own("fate/name", LineKind::name, "Fate", "Who does what nobody does.");
        add_own("nowhere/name", LineKind::name, "nowhere", "The place of whoever is on no stage.");
        add_own(id_of_text("failed"), LineKind::text, "failed", "The outcome of an event, in the log.");
        if (world_.has("routes")) {
            add_own(id_of_text("fizzled"), LineKind::text, "fizzled", "The outcome of an event, in the log.");
        }
    }

    void add_stock() {
        const Definition own(value_at(document_, "/stock_phrases"), stock_phrases_shape, "/stock_phrases");
        const bool is_in_english = is_english(language_tag(world_.text("language")));
        for (const Field& field : stock_phrases_shape.fields) {
            const auto phrase = static_cast<Stock>(&field - stock_phrases_shape.fields.data());
            const bool is_pages = field.key.starts_with(page_key_start);
            WorldLine line{std::string(field.key),
                           is_pages ? LineKind::page : LineKind::stock,
                           own.text(field.key),
                           (is_pages ? "The page › " : "Stock phrase › ") +
                               to_words(field.key.substr(is_pages ? page_key_start.size() : 0)),
                           own.pointer(field.key),
                           std::string(field.help)};
            line.advice += line.words.find("{number}") != std::string::npos
                               ? " Give a form for each plural category, with “|” between."
                               : "";
            line.is_translated = !is_in_english || !needs_english(phrase);
            add(std::move(line));
        }
    }

    const Json& document_;
    Definition world_;
    std::vector<WorldLine> lines_;
    HashSet<std::string> types_;
    HashSet<std::string> text_facts_;
    HashMap<std::string, std::string> named_says_;
};

} // namespace

std::vector<WorldLine> list_lines(const Json& document) { return LineLister(document).list(); }

} // namespace dramaturg
