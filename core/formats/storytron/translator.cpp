#include "core/formats/storytron/translator.h"

#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <cmath>

namespace dramaturg::stw {
namespace {

constexpr std::size_t longest_script = 200'000;
constexpr int deepest_rules = 20;

std::string type_of_parameter(const std::string& type) {
    const std::optional<Kind> kind = kind_named(type);
    if (kind || type == "Text") {
        return kind ? std::string(type_for(*kind)) : "text";
    }
    return type == "Boolean" ? "flag" : "number";
}

} // namespace

std::optional<std::string_view> between(std::string_view label, std::string_view prefix, std::string_view suffix) {
    if (label.size() < prefix.size() + suffix.size() || !label.starts_with(prefix) || !label.ends_with(suffix)) {
        return std::nullopt;
    }
    return label.substr(prefix.size(), label.size() - prefix.size() - suffix.size());
}

std::optional<Kind> kind_between(std::string_view label, std::string_view prefix, std::string_view suffix) {
    return kind_named(between(label, prefix, suffix).value_or(""));
}

const Rule& Work::rule_for(const CustomOperator& custom) {
    const auto [found, is_new] = rules.try_emplace(&custom);
    Rule& rule = found->second;
    if (is_new) {
        Namer names = variable_namer();
        for (const CustomOperator::Parameter& parameter : custom.parameters) {
            std::string id = id_for(parameter.label);
            id.erase(0, id.starts_with("the_") && id.size() > 4 && id[4] > '9' ? 4 : 0);
            rule.parameters.push_back(
                {names.claim(id.size() < 3 ? id + "_given" : id, "given"), type_of_parameter(parameter.type)});
        }
        ++depth;
        try {
            rule.value = Translator(*this, {.rule = &rule}).value(custom.body);
        } catch (const Untranslatable& trouble) {
            rule.trouble = trouble.cause;
            rule.value = Translator(*this, {}).value({"Missing"});
        }
        --depth;
    }
    return rule;
}

Term Translator::value(const Token& token) {
    static constexpr std::array families{&Translator::literal,      &Translator::custom,     &Translator::logic,
                                         &Translator::calculation,  &Translator::conversion, &Translator::surrounding,
                                         &Translator::words,        &Translator::history,    &Translator::of_past_event,
                                         &Translator::of_reactions, &Translator::clock,      &Translator::fixed_fact,
                                         &Translator::text,         &Translator::pronoun};
    Found found = authors_trait(token.label, token.parts);
    for (const auto* family = families.begin(); !found && family != families.end(); ++family) {
        found = (this->**family)(token);
    }
    found = found ? found : derived_fact(token);
    found = found ? found : fact(token.label, token.parts);
    if (!found) {
        throw Untranslatable{token.label.starts_with('?')
                                 ? "its author had not filled it in"
                                 : fmt::format("“{}” is no operator that Dramaturg knows", token.label)};
    }
    if (found->text.size() > longest_script) {
        throw Untranslatable{fmt::format("it would be over {} bytes long", longest_script)};
    }
    return *std::move(found);
}

Term Translator::part(const Token& token, std::size_t index) {
    if (index >= token.parts.size()) {
        throw Untranslatable{fmt::format("“{}” has too few arguments", token.label)};
    }
    return value(token.parts[index]);
}

std::vector<Term> Translator::values(Tokens tokens) {
    std::vector<Term> terms;
    std::ranges::transform(tokens, std::back_inserter(terms), [this](const Token& token) { return value(token); });
    return terms;
}

Term Translator::stock(const std::string& id, std::vector<Term> arguments) {
    work_.needs.insert(id);
    Term call = call_of(id, std::move(arguments));
    call.may_fail = call.may_fail || id == "missing";
    return call;
}

Translator::Found Translator::literal(const Token& token) {
    constexpr double most = 0.9999;
    const std::string& label = token.label;
    if (label == "true" || label == "false" || label == "BooleanConstant") {
        return truth(label == "true" || token.given == "true");
    }
    if (label == "Mini" || label == "Maxi") {
        return numeral(label == "Mini" ? -most : most);
    }
    if (label == "TextConstant" || label == "Missing") {
        return label == "Missing" ? stock("missing") : quoted(token.given);
    }
    if (label.ends_with("NumberConstant")) {
        double number = 0;
        if (!absl::SimpleAtod(token.given, &number) || !std::isfinite(number)) {
            throw Untranslatable{fmt::format("“{}” is not a number", token.given)};
        }
        return numeral(number);
    }
    const std::optional<Kind> kind = kind_between(label, "", "Constant");
    if (!kind && label != "Protagonist") {
        return std::nullopt;
    }
    const std::string id = kind ? glossary_.id(*kind, token.given) : glossary_.ids(Kind::actor)[1];
    if (id.empty() && (kind == Kind::quantifier || (kind == Kind::prop && token.given == "nothing"))) {
        return no_word();
    }
    if (id.empty()) {
        throw Untranslatable{fmt::format("nothing of its kind is called “{}”", token.given)};
    }
    Term named = reference(id);
    named.is_real = id != "fate" && id != "nowhere";
    return named;
}

Translator::Found Translator::custom(const Token& token) {
    if (token.is_parameter) {
        std::size_t index = 0;
        if (site_.rule == nullptr || !absl::SimpleAtoi(token.given, &index) || index >= site_.rule->parameters.size()) {
            throw Untranslatable{"it reads a parameter that it does not have"};
        }
        return Term{site_.rule->parameters[index].id};
    }
    const CustomOperator* called = glossary_.find_operator(token.label);
    if (called == nullptr) {
        return std::nullopt;
    }
    if (work_.depth > deepest_rules) {
        throw Untranslatable{fmt::format("its operators call one another more than {} deep", deepest_rules)};
    }
    const Rule& rule = work_.rule_for(*called);
    if (rule.value.text.empty()) {
        throw Untranslatable{fmt::format("“{}” calls itself", token.label)};
    }
    std::vector<Term> arguments;
    arguments.reserve(rule.parameters.size());
    for (const Rule::Parameter& parameter : rule.parameters) {
        arguments.push_back(parameter.lifted != nullptr ? value(*parameter.lifted) : part(token, arguments.size()));
    }
    Term call = call_of(glossary_.id(*called), std::move(arguments));
    call.may_fail = call.may_fail || rule.value.may_fail;
    call.may_be_none = rule.value.may_be_none;
    return call;
}

Translator::Found Translator::logic(const Token& token) {
    const std::string& label = token.label;
    const std::string_view stem = std::string_view(label).substr(0, label.find_first_of("0123456789("));
    if (stem == "AND") {
        return all_of(values(token.parts));
    }
    if (stem == "OR" || label == "NOT" || label == "EOR" || between(label, "PickUpper", "If")) {
        const std::optional<std::size_t> outer = std::exchange(hedged_in_, loops_.size());
        Term whole = hedge(token);
        hedged_in_ = outer;
        return whole;
    }
    static const std::map<std::string_view, std::string> comparisons{{"TopGreaterThanBottom", ">"},
                                                                     {"TopLessThanBottom", "<"},
                                                                     {"TopGreaterThanOrEqualToBottom", ">="},
                                                                     {"TopLessThanOrEqualToBottom", "<="}};
    const auto op = comparisons.find(stem);
    if (op == comparisons.end() && !label.starts_with("AreSame")) {
        return std::nullopt;
    }
    const Term left = comparand(token, 0);
    const Term right = comparand(token, 1);
    return op == comparisons.end() ? same(left, right) : compared(left, op->second, right);
}

/// The operators that can make something of a test that is false.
Term Translator::hedge(const Token& token) {
    const std::string& label = token.label;
    if (label.starts_with("OR")) {
        return any_of(values(token.parts));
    }
    if (label == "NOT" || label == "EOR") {
        const Term first = part(token, 0);
        return label == "NOT" ? denied(first) : compared(first, "!=", part(token, 1));
    }
    const bool chose_text = std::exchange(chooses_text_, label == "PickUpperTextIf");
    const Term condition = part(token, 0);
    chooses_text_ = chose_text;
    const Term then = part(token, 1);
    return choice(condition, then, part(token, 2));
}

/// Comparing the direct object of a verb that has none is no poison, as it is for the other sockets.
Term Translator::comparand(const Token& token, std::size_t index) {
    const bool is_lacking = index < token.parts.size() && token.parts[index].label == "ThisDirObject" &&
                            site_.verb != nullptr && !site_.verb->has_object();
    return is_lacking ? no_word() : part(token, index);
}

/// What varies most goes first, and what Storytron writes for nobody and nowhere is none where we have that.
Term Translator::same(Term left, Term right) const {
    if ((left.op == "@" && right.op != "@") || right.loops > left.loops) {
        std::swap(left, right);
    }
    if (left.is(no_word().text) || right.is(no_word().text) || (left.is("reactor") && right.is("@fate"))) {
        return truth(false);
    }
    if ((left.op == ".target_stage" && right.is("@nowhere")) || (left.op == ".spying_on" && right.is("@fate"))) {
        right = {"none"};
    }
    // Authors turn a sentence round for the protagonist, who in Storytron is the only one ever to read it.
    if (chooses_text_ && site_.part == Site::Part::text && left.loops == 0 && left.op != "@" &&
        (right.is("protagonist") || right.is("@" + glossary_.ids(Kind::actor)[1]))) {
        right = {"reader"};
    }
    return compared(left, "==", right);
}

} // namespace dramaturg::stw
