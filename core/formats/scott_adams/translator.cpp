#include "core/formats/scott_adams/translator.h"

#include "core/syntax/names.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace dramaturg::scott {

std::string plain_text(const std::string& text) {
    std::string plain = absl::StrReplaceAll(
        text,
        {{"’", "'"}, {"‘", "'"}, {"“", "\""}, {"”", "\""}, {"—", "--"}, {"–", "-"}, {"…", "..."}, {"\u00a0", " "}});
    const auto strange = std::ranges::find_if(
        plain, [](char letter) { return letter == '`' || (static_cast<unsigned char>(letter) & 0x80U) != 0; });
    if (strange != plain.end()) {
        throw Misfit{fmt::format("the format has no “{}”", first_character({strange, plain.end()}))};
    }
    // ScottFree overruns its buffer with a longer word.
    constexpr std::size_t longest_word = 79;
    for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
        if (end = std::min(plain.find_first_of(" \t\n", start), plain.size()); end - start > longest_word) {
            throw Misfit{fmt::format("a word has more than {} letters", longest_word)};
        }
    }
    return plain;
}

void Translator::refuse(const Node& node, std::string_view why) const {
    const Source& source = world_.scripts[frame_.script].source;
    throw Misfit{fmt::format("“{}” {}", node.span.in(source.text), why), source.locate(node.span).first};
}

void Translator::spend(const Node& node) {
    constexpr std::size_t most_work = 1'000'000;
    if (++work_ > most_work) {
        refuse(node, "is part of far more than a game can hold");
    }
}

std::optional<Value> Translator::constant(const Node& node) const {
    if (node.op == Op::constant) {
        return node.constant;
    }
    if (node.op == Op::socket || node.op == Op::local) {
        const Value& value = node.op == Op::socket ? frame_.cast[node.index] : frame_.locals[node.index];
        return value.is_none() ? std::nullopt : std::optional(value);
    }
    if (node.op == Op::negative) {
        const std::optional<Value> number = constant(node.operands[0]);
        return number ? std::optional(Value::of_number(-number->number())) : std::nullopt;
    }
    if (node.op == Op::equal || node.op == Op::unequal) {
        const std::optional<Value> left = constant(node.operands[0]);
        const std::optional<Value> right = constant(node.operands[1]);
        return left && right ? std::optional(Value::of_flag((*left == *right) == (node.op == Op::equal)))
                             : std::nullopt;
    }
    const FactId fact = fact_of(node);
    return fact.trait && world_.traits[fact.trait].fixed ? std::optional(world_.fixed_value(fact.trait, fact.thing))
                                                         : std::nullopt;
}

FactId Translator::fact_of(const Node& node) const {
    const ThingId thing = node.op == Op::member ? constant(node.operands[0]).value_or(Value()).thing() : ThingId();
    return FactId::of(world_.trait_of({node.index}, thing), thing);
}

bool Translator::is_players_stage(const Node& node) const {
    return fact_of(node) == FactId::of(field::stage, world_.protagonist);
}

bool Translator::is_prop_field(const FactId& fact, TraitId field) const {
    return fact.trait == field && world_.all(Sort::prop).contains(fact.thing);
}

bool Translator::is_own_flag(const FactId& fact) const {
    return fact.trait && fact.trait.index >= field::count && world_.traits[fact.trait].type.is(Sort::flag);
}

int Translator::item_in(const Node& node) const {
    const ThingId prop = constant(node).value_or(Value()).thing();
    if (!world_.all(Sort::prop).contains(prop)) {
        refuse(node, "must name a prop outright");
    }
    return numbering_.item(prop);
}

int Translator::room_in(const Node& node) const {
    const ThingId stage = constant(node).value_or(Value()).thing();
    if (!world_.all(Sort::stage).contains(stage)) {
        refuse(node, "must name a stage outright");
    }
    return numbering_.room(stage);
}

int Translator::number_in(const Node& node, int shift) const {
    constexpr int most = highest_parameter;
    const Value value = constant(node).value_or(Value());
    const double number = value.number() + shift;
    if (!value.is(Value::Kind::number) || number != std::floor(number) || number < 0 || number > most) {
        refuse(node, fmt::format("must be a whole number from {} to {}", -shift, most - shift));
    }
    return static_cast<int>(number);
}

std::optional<Step> Translator::translate(VerbId verb, const Cast& cast) {
    const Verb& definition = world_.verbs[verb];
    const Audience& audience = definition.audience;
    const auto unheld = std::to_array<std::pair<bool, const char*>>(
        {{!definition.roles.empty(), "roles"},
         {definition.has_behaviour, "a behaviour"},
         {static_cast<bool>(definition.at), "“at”"},
         {static_cast<bool>(definition.abandon_if), "“abandon if”"},
         {static_cast<bool>(definition.urge), "an urge"},
         {definition.cooldown > 0, "a cooldown"},
         {definition.phases.has_value(), "phases"},
         {definition.route.has_value(), "a route"},
         {definition.is_typed && (definition.instant || definition.duration > 1), "a duration other than one turn"},
         {definition.occurs && definition.occurs->once, "“once”; test and set a flag instead"},
         {audience.id != "anybody" && audience.id != "everybody" && audience.id != "mental_state" &&
              audience.id != "under_the_hood",
          "an audience that asks for anything"}});
    if (const auto found = std::ranges::find(unheld, true, &std::pair<bool, const char*>::first);
        found != unheld.end()) {
        throw Misfit{fmt::format("the format has no place for {}", found->second), definition.pointer};
    }
    Step whole;
    for (const ScriptId requirement : definition.requirements) {
        const Entered entered(*this, requirement, cast);
        if (!test(world_.scripts[requirement].root, true, whole.tests)) {
            return std::nullopt;
        }
    }
    whole.then = run(definition.effects, cast);
    return whole;
}

Steps Translator::translate(ScriptId statements) { return run(statements, {Value(fate)}); }

} // namespace dramaturg::scott
