#include "core/formats/storytron/stock.h"

#include "core/formats/storytron/term.h"
#include "core/formats/storytron/things.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg::stw {
namespace {

/// A rule's parameters are numbers unless a type follows a colon.
Json stock_rule(const std::string& id, const std::vector<std::string>& parameters, const std::string& value,
                const std::string& notes) {
    Json listed = Json::array();
    for (const std::string& parameter : parameters) {
        const std::pair<std::string, std::string> parts = absl::StrSplit(parameter, ':');
        listed.push_back({{"id", parts.first}, {"type", parts.second.empty() ? "number" : parts.second}});
    }
    return {{"id", id}, {"notes", notes}, {"parameters", listed}, {"value", value}};
}

Json fixed_stock() {
    Json stock = Json::parse(R"json({
  "traits": [
    {"id": "in_sight", "of": "prop", "type": "flag", "default": true, "notes": "Whether those who arrive see it."},
    {"id": "on_the_phone_with", "of": "actor", "type": "actor", "default": "fate"},
    {"id": "story_is_over", "of": "world", "type": "flag", "notes": "Whether the story is in its last minutes."},
    {"id": "score", "of": "world", "type": "bounded", "notes": "How well the story has gone for the protagonist."}
  ],
  "relations": [
    {"id": "kinship", "type": "bounded", "low": "stranger", "high": "kin"},
    {"id": "debt_grace", "name": "debt–grace", "type": "bounded", "low": "debt", "high": "grace"},
    {"id": "knows_of", "to": "thing", "type": "flag", "default": true},
    {"id": "at_home", "to": "stage", "type": "bounded", "low": "unwelcome", "high": "at home"}
  ],
  "verbs": [
    {"id": "reconsider", "audience": "under_the_hood", "instant": true, "system": true,
     "notes": "Run by “do”, to shift a belief. The surer the subject was, the less it moves.",
     "sockets": [{"id": "whom", "type": "thing"}, {"id": "about", "type": "trait"}, {"id": "change", "type": "number"}],
     "effects": [
       "let before = belief(subject, whom, about)",
       "let sureness = confidence(subject, whom, about)",
       "let shift = bproduct(change * (1 - sureness) / 2, (1 + accord_of(subject, about)) / 2)",
       "belief(subject, whom, about) = bsum(before, shift)",
       "confidence(subject, whom, about) = (sureness + signed(abs(bdiff(before, bsum(before, shift))))) / 2"]},
    {"id": "look_over", "audience": "under_the_hood", "instant": true, "system": true,
     "notes": "Run by “do” when somebody arrives: the subject sees what is plain to see.",
     "sockets": [{"id": "whom", "type": "thing"}]},
    {"id": "stop_spying", "audience": "under_the_hood", "instant": true, "text": "{spy} stops spying.",
     "sockets": [{"id": "spy", "type": "actor"}], "effects": "spy.spying_on = none"}
  ]})json");
    stock["rules"] = {
        stock_rule("signed", {"share"}, "if share < 0 then 0 else 1 - 1.999 * (1 - share)",
                   "Spreads a number between 0 and 1 over −1 to 1."),
        stock_rule("blend_both", {"one", "other", "weight"},
                   "signed(power((1 + one) / 2, (1 + weight) / 2) * power((1 + other) / 2, (1 - weight) / 2))",
                   "A blend that is high only if both are. A high weight favours the first."),
        stock_rule("mix3", {"a", "of_a", "b", "of_b", "c", "of_c"},
                   "(a * (1 + of_a) + b * (1 + of_b) + c * (1 + of_c)) / (3 + of_a + of_b + of_c)",
                   "The mean of three values, each followed by a weight between −1 and 1."),
        stock_rule(
            "mix4", {"a", "of_a", "b", "of_b", "c", "of_c", "d", "of_d"},
            "(a * (1 + of_a) + b * (1 + of_b) + c * (1 + of_c) + d * (1 + of_d)) / (4 + of_a + of_b + of_c + of_d)",
            "The mean of four values, each followed by a weight between −1 and 1."),
        stock_rule("strength", {"size:quantifier"}, "size.value / 2 + 0.490196",
                   "A quantifier as a number between 0 and 1."),
        stock_rule("scaled_down", {"whole", "size:quantifier"},
                   "signed(squeeze(strength(size) * stretch((1 + whole) / 2)))",
                   "That share of a quantity which starts at −1."),
        stock_rule("quantifier_for", {"size"}, "band(floor(5 * size + 0.5) / 5.5, quantifiers())",
                   "The quantifier nearest to a number between −1 and 1."),
        stock_rule("felt", {"who:actor", "change"}, "bproduct(change, (1 + who.cool_volatile) / 2)",
                   "A change of mood, which is the greater the more volatile they are."),
        stock_rule("guessed_weight", {"who:actor", "other:actor", "about:trait"},
                   "weight_of(other, about) * (1 + confidence(who, who, about)) / 2",
                   "How much one actor supposes that another prizes a trait."),
        stock_rule("greatest_confidence", {"who:actor", "other:actor"},
                   "max(-0.99, confidence(who, other, best(t in actor_traits() by confidence(who, other, t))))",
                   "How sure one actor is of the trait that they know best in another."),
        stock_rule("least_confidence", {"who:actor", "other:actor"},
                   "min(0.99, confidence(who, other, best(t in actor_traits() by -confidence(who, other, t))))",
                   "How sure one actor is of the trait that they know least in another."),
        stock_rule("raised_divisor", {"size"}, "if size == 0 or abs(size) >= 1 then size else size / abs(size)",
                   "A divisor that cannot make anything greater."),
        stock_rule("object_of", {"deed:event"}, "if deed.object == none then missing() else deed.object",
                   "The object of an event. It fails if there is none, as the original did."),
        stock_rule("missing", {}, "trait(first([]), first([]))",
                   "Always fails, as the original did where it asked for a socket that its verb lacks.")};
    for (const std::string_view span : {"Global", "Verb", "Role"}) {
        for (const std::string_view held : {"Actor", "Prop", "Stage", "Verb", "Event", "BNumber"}) {
            const std::optional<Kind> kind = kind_named(held);
            stock["traits"].push_back({{"id", box_id(fmt::format("{}{}Box", span, held))},
                                       {"of", "world"},
                                       {"type", kind ? type_for(*kind) : "bounded"},
                                       {"notes", "Holds a value from one script for the next."}});
        }
    }
    return stock;
}

std::string list_text(const std::vector<std::string>& ids) {
    return ids.empty() ? "[]" : "[@" + absl::StrJoin(ids, ", @") + "]";
}

std::vector<std::string> visible_traits(const Glossary& glossary, std::optional<Kind> of) {
    std::vector<std::string> ids;
    for (const Trait& trait : glossary.world.traits) {
        if (trait.visible && trait.of == of.value_or(trait.of)) {
            ids.push_back(glossary.id(trait));
        }
    }
    return ids;
}

/// The script that gives one of the times of the verb `deed`.
std::string time_of_deed(const Glossary& glossary, double Verb::* time) {
    std::map<double, std::vector<std::string>> verbs;
    for (const Verb& verb : glossary.world.verbs) {
        if (!glossary.is_nothing(verb) && verb.*time != 1) {
            verbs[verb.*time].push_back(glossary.id(verb));
        }
    }
    std::string script;
    for (const auto& [minutes, ids] : verbs) {
        script += fmt::format("if contains({}, deed) then {}\nelse ", list_text(ids), numeral(minutes).text);
    }
    return script + "1";
}

/// The rules that list the author's own words.
void add_listings(Json& rules, const Glossary& glossary, const std::set<std::string>& needs) {
    for (const auto& [id, kind] : {std::pair("verbs", Kind::verb),
                                   {"quantifiers", Kind::quantifier},
                                   {"actor_traits", Kind::actor_trait},
                                   {"prop_traits", Kind::prop_trait},
                                   {"stage_traits", Kind::stage_trait},
                                   {"moods", Kind::mood}}) {
        rules.push_back(
            stock_rule(id, {}, list_text(glossary.ids(kind)), "The words that a socket of this kind can hold."));
    }
    rules.push_back(stock_rule("visible_traits", {}, list_text(visible_traits(glossary, std::nullopt)),
                               "The traits that are plain to see."));
    const std::vector<std::string>& actors = glossary.ids(Kind::actor);
    rules.push_back(stock_rule("whole_cast", {}, list_text({actors.begin() + 1, actors.end()}),
                               "Every actor but Fate, whether active or not."));
    rules.push_back(stock_rule("time_to_prepare", {"deed:verb"}, time_of_deed(glossary, &Verb::prepare),
                               "The minutes that a verb took to prepare in Storytron."));
    rules.push_back(stock_rule("time_to_execute", {"deed:verb"}, time_of_deed(glossary, &Verb::execute),
                               "The minutes that a verb took to perform in Storytron."));
    for (const bool is_weight : {true, false}) {
        std::string value;
        for (const Trait& trait : glossary.world.traits) {
            if (const std::string& id = is_weight ? glossary.weight_id(trait) : glossary.accord_id(trait);
                needs.contains(id)) {
                value += fmt::format("if about == @{} then who.{}\nelse ", glossary.id(trait), id);
            }
        }
        rules.push_back(
            stock_rule(is_weight ? "weight_of" : "accord_of", {"who:actor", "about:trait"}, value + "0",
                       is_weight ? "How much they prize a trait." : "How readily they see a trait in others."));
    }
}

Json looking_over(const Glossary& glossary) {
    Json lines{"knows_of(subject, whom) = true"};
    for (const auto& [kind, all] : {std::pair(Kind::actor, "actors"), {Kind::prop, "props"}, {Kind::stage, "stages"}}) {
        if (const std::vector<std::string> ids = visible_traits(glossary, kind); !ids.empty()) {
            lines.insert(lines.end(),
                         {fmt::format("for t in {} where contains({}, whom) {{", list_text(ids), all),
                          "  belief(subject, whom, t) = trait(whom, t)", "  confidence(subject, whom, t) = 1", "}"});
        }
    }
    return lines;
}

void add_words(Json& world, const Glossary& glossary) {
    constexpr double middle = 5;
    constexpr double reach = 5.1;
    Json words;
    for (const std::string_view label : quantifiers) {
        const double value = as_written((static_cast<double>(words.size()) - middle) / reach);
        words.push_back({{"id", glossary.id(Kind::quantifier, std::string(label))}, {"name", label}, {"value", value}});
    }
    world["word_lists"].push_back({{"id", "quantifier"}, {"words", words}});
}

} // namespace

std::vector<std::string> stock_ids() {
    std::vector<std::string> ids{"quantifier",    "verbs",      "quantifiers",     "actor_traits",   "prop_traits",
                                 "stage_traits",  "moods",      "visible_traits",  "weight_of",      "accord_of",
                                 "time_runs_out", "whole_cast", "time_to_prepare", "time_to_execute"};
    for (const Json& list : fixed_stock()) {
        std::ranges::transform(list, std::back_inserter(ids),
                               [](const Json& definition) { return definition.value("id", ""); });
    }
    return ids;
}

std::string box_id(std::string_view label) {
    for (const std::string_view span : {"Global", "Verb", "Role"}) {
        for (const std::string_view held : {"Actor", "Prop", "Stage", "Verb", "Event", "BNumber"}) {
            if (label.starts_with(span) && label == fmt::format("{}{}Box", span, held)) {
                return absl::AsciiStrToLower(fmt::format("{}_{}_box", span, held == "BNumber" ? "number" : held));
            }
        }
    }
    return label == "Score" ? "score" : "";
}

std::string beliefs_about(const std::string& trait) { return "beliefs about " + trait; }

std::string before_ending(const Glossary& glossary, std::set<std::string>& needs) {
    return glossary.uses("StoryIsOver") ? fmt::format("world.{} = true; ", *needs.insert("story_is_over").first) : "";
}

std::vector<std::string> arrival_effects(const Glossary& glossary, std::set<std::string>& needs) {
    const auto is_read = [&](const std::string& id) {
        return needs.contains(beliefs_about("")) || needs.contains(beliefs_about(id));
    };
    if (glossary.world.all(Kind::stage).size() < 2 ||
        (!needs.contains("knows_of") && std::ranges::none_of(visible_traits(glossary, std::nullopt), is_read))) {
        return {};
    }
    needs.insert({"look_over", "in_sight"});
    return {"do @look_over(whom = destination)",
            "for p in props where p.stage == destination and p.in_sight { do @look_over(whom = p) }",
            "for a in here where a != subject {",
            "  do @look_over(whom = a)",
            "  do @look_over(subject = a, whom = subject)",
            "}"};
}

void add_stock(Json& world, const Glossary& glossary, std::set<std::string> needs) {
    Json stock = fixed_stock();
    add_listings(stock["rules"], glossary, needs);
    stock["verbs"][1]["effects"] = looking_over(glossary);
    for (std::size_t known = 0; std::exchange(known, needs.size()) < needs.size();) {
        for (const Json& list : stock) {
            for (const Json& definition : list) {
                if (needs.contains(definition.value("id", ""))) {
                    const std::string script = definition.value("value", definition.value("effects", Json())).dump();
                    for (const absl::string_view word : absl::StrSplit(script, absl::ByAnyChar(" (),\"-"))) {
                        needs.emplace(word);
                    }
                }
            }
        }
    }
    for (const auto& [key, list] : stock.items()) {
        for (const Json& definition : list) {
            if (needs.contains(definition.value("id", ""))) {
                world[key].push_back(definition);
            }
        }
    }
    add_words(world, glossary);
}

} // namespace dramaturg::stw
