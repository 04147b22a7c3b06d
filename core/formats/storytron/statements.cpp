#include "core/formats/storytron/stock.h"
#include "core/formats/storytron/translator.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

// Consequences and emotional reactions. A statement is held in a term for the sake of knowing whether it can fail.
namespace dramaturg::stw {
namespace {

Term assigned(const Term& place, std::string_view sign, const Term& given) {
    return made_of(fmt::format("{} {} {}", place.text, sign, given.text), Term::Level::choice, "", {place, given});
}

/// `command @verb(socket = word, ...) rest`
Term with_sockets(std::string_view command, const std::string& verb,
                  const std::vector<std::pair<std::string, Term>>& sockets, const Term& rest = {}) {
    std::string text;
    std::vector<Term> parts{rest};
    for (const auto& [id, word] : sockets) {
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", id, word.text);
        parts.push_back(word);
    }
    return applied(fmt::format("{} @{}({}){}{}", command, verb, text, rest.text.empty() ? "" : " after ", rest.text),
                   Term::Level::choice, parts);
}

} // namespace

std::string Translator::statement(const Token& token) {
    for (const auto family :
         {&Translator::direction, &Translator::alarm, &Translator::assignment, &Translator::adjustment}) {
        if (const Found found = (this->*family)(token)) {
            return found->may_fail ? "try { " + found->text + " }" : found->text;
        }
    }
    throw Untranslatable{fmt::format("“{}” is no operator that Dramaturg knows", token.label)};
}

Translator::Found Translator::assignment(const Token& token) {
    const std::optional<std::string_view> label =
        between(token.label, token.label.starts_with("Fill") ? "Fill" : "Set");
    if (!label || token.parts.empty()) {
        return std::nullopt;
    }
    if (label == "Unconscious") {
        const Term place = field_of(part(token, 0), "conscious");
        return assigned(place, "=", denied(part(token, 1)));
    }
    if (label == "XCoord" || label == "YCoord") {
        throw Untranslatable{"a stage cannot be moved during a story"};
    }
    const Found place = fact(*label, Tokens(token.parts).first(token.parts.size() - 1));
    if (!place) {
        return std::nullopt;
    }
    const Term given = value(token.parts.back());
    if (place->op == ".target_stage" && !given.is_real) {
        return assigned(*place, "=", choice(same(given, reference("nowhere")), {"none"}, given));
    }
    // On a bounded value, += and -= are the bounded sum and difference.
    const bool is_step = (given.text.starts_with("bsum(") || given.text.starts_with("bdiff(")) && given.op == "()" &&
                         given.parts[0].is(place->text);
    return is_step ? assigned(*place, given.text.starts_with("bsum") ? "+=" : "-=", given.parts[1])
                   : assigned(*place, "=", given);
}

Translator::Found Translator::adjustment(const Token& token) {
    const std::string label(between(token.label, "Adjust").value_or(""));
    if (const std::string mood = glossary_.id(Kind::mood, label); !mood.empty()) {
        return assigned(field_of(reactor(), mood), "+=", stock("felt", {reactor(), part(token, 0)}));
    }
    if (label == "Debt_Grace") {
        const Term debtor = part(token, 0);
        const Term debt = stock("debt_grace", {debtor, part(token, 1)});
        return assigned(debt, "+=", part(token, 2));
    }
    const Trait* trait = label.starts_with('P') ? glossary_.find_trait(label.substr(1)) : nullptr;
    if (trait == nullptr && !kind_between(label, "P")) {
        return std::nullopt;
    }
    const std::size_t whom = trait != nullptr ? 0 : 1;
    const Term about = trait != nullptr ? reference(glossary_.id(*trait)) : part(token, 0);
    work_.needs.insert({"reconsider", beliefs_about(about.op == "@" ? about.text.substr(1) : "")});
    return with_sockets(
        "do", "reconsider",
        {{"subject", reactor()}, {"whom", part(token, whom)}, {"about", about}, {"change", part(token, whom + 1)}});
}

/// An alarm is a plan of Fate's. It waits for its time, or for what its verb requires.
Translator::Found Translator::alarm(const Token& token) {
    if (token.label.size() < 6 || absl::AsciiStrToLower(token.label.substr(0, 6)) != "create" ||
        !token.label.ends_with("Alarm")) {
        return std::nullopt;
    }
    const std::string label = token.label.substr(6);
    const Verb* verb = glossary_.world.find_verb(label);
    const Socket* awaited = verb == nullptr ? nullptr : verb->awaited();
    if (verb == nullptr || (label != "ClockAlarm" && awaited == nullptr)) {
        throw Untranslatable{fmt::format("there is no verb “{}” with the sockets for it", label)};
    }
    std::vector<std::pair<std::string, Term>> sockets{{"subject", reference("fate")}};
    if (verb->has_object()) {
        sockets.emplace_back("object", part(token, 0));
    }
    if (awaited == nullptr) {
        const Term delay = part(token, 1);
        return with_sockets("queue", glossary_.id(*verb), sockets,
                            delay.number ? numeral(*delay.number + verb->prepare)
                                         : arithmetic(delay, '+', numeral(verb->prepare)));
    }
    sockets.emplace_back(glossary_.id(*awaited), part(token, 1));
    return with_sockets("queue", glossary_.id(*verb), sockets);
}

Translator::Found Translator::direction(const Token& token) {
    if (token.label == "SetStoryIsOver") {
        const Term is_over = part(token, 0);
        const std::string ending = before_ending(glossary_, work_.needs) + "end_story";
        return made_of(is_over.is("true") ? ending : fmt::format("if {} {{ {} }}", is_over.text, ending),
                       Term::Level::choice, "", {is_over});
    }
    if (token.label == "StartEpilogue") {
        return Term{"# The epilogue starts here."};
    }
    if (token.label != "SetSpyingOn") {
        return std::nullopt;
    }
    const Term spy = part(token, 0);
    const Term target = part(token, 1);
    if (target.is("@fate")) {
        return assigned(field_of(spy, "spying_on"), "=", {"none"});
    }
    work_.needs.insert("stop_spying");
    const Term start = assigned(field_of(spy, "spying_on"), "=", target);
    const Term end =
        with_sockets("queue", "stop_spying", {{"subject", reference("fate")}, {"spy", spy}}, part(token, 2));
    return made_of(start.text + "; " + end.text, Term::Level::choice, "", {start, end});
}

} // namespace dramaturg::stw
