#include "core/formats/storytron/translator.h"

#include <fmt/core.h>

// The operators without arguments, which read the event, the reactor, the plan being made and the candidate.
namespace dramaturg::stw {
namespace {

/// Our type for what such an operator gives; empty if it is none of them.
std::string_view type_of_surrounding(const std::string& label) {
    static const std::map<std::string_view, std::string_view> types{{"ReactingActor", "actor"},
                                                                    {"ThisLocation", "stage"},
                                                                    {"ThisVerb", "verb"},
                                                                    {"ChosenVerb", "verb"},
                                                                    {"ThisCausalEvent", "event"},
                                                                    {"ThisEvent", "event"},
                                                                    {"ThisPageNumber", "number"},
                                                                    {"ThisHijacked", "flag"},
                                                                    {"Random", "number"},
                                                                    {"ReactingActorIsInvolved", "flag"},
                                                                    {"ReactingActorIsAWitness", "flag"},
                                                                    {"FatesRole", "flag"},
                                                                    {"PermitFateToReact", "flag"},
                                                                    {"SameAsThisOne", "flag"},
                                                                    {"TheName", "text"}};
    if (const auto socket = socket_named(label, label.starts_with("This") ? "This" : "Chosen")) {
        return type_for(socket->second);
    }
    const auto found = types.find(label);
    return found == types.end() ? "" : found->second;
}

Term real(Term term, bool is_real = true) {
    term.is_real = is_real;
    return term;
}

} // namespace

Term Translator::lifted(const Token& token, std::string_view type) {
    std::vector<Rule::Parameter>& parameters = site_.rule->parameters;
    Namer names = variable_namer();
    for (const Rule::Parameter& parameter : parameters) {
        if (parameter.lifted == &token ||
            (parameter.lifted != nullptr && parameter.lifted->label == token.label && token.label != "Random")) {
            return {parameter.id};
        }
        names.claim(parameter.id);
    }
    parameters.push_back({names.claim(id_for(token.label), "given"), std::string(type), &token});
    return {parameters.back().id};
}

/// The hours do not start again with each day.
Translator::Found Translator::clock(const Token& token) {
    const std::string& label = token.label;
    if (label == "ThisTime" || label == "StoryTime") {
        return Term{"now"};
    }
    if (label == "StoryDay") {
        return arithmetic({"day"}, '-', numeral(1));
    }
    if (label == "StoryHour") {
        return call_of("floor", {arithmetic({"now"}, '/', numeral(60))});
    }
    if (label == "StoryMinute") {
        return Term{"now mod 60", Term::Level::product};
    }
    if (label == "StoryIsOver") {
        return field_of({"world"}, *work_.needs.insert("story_is_over").first);
    }
    return std::nullopt;
}

Translator::Found Translator::surrounding(const Token& token) {
    const std::string& label = token.label;
    if (const std::optional<Kind> kind = kind_between(label, "Candidate")) {
        const bool is_outside = site_.rule != nullptr && std::ranges::count(loops_, *kind, &Loop::kind) == 0;
        return is_outside ? lifted(token, type_for(*kind)) : candidate(*kind);
    }
    const std::string_view type = type_of_surrounding(label);
    if (type.empty()) {
        return {};
    }
    if (site_.rule != nullptr) {
        return lifted(token, type);
    }
    if (label == "Random") {
        return arithmetic(arithmetic(numeral(2), '*', call_of("random", {})), '-', numeral(1));
    }
    if (label == "FatesRole" || label == "PermitFateToReact" || label == "ReactingActorIsAWitness") {
        return truth(label == "PermitFateToReact" || site_.is_fates == (label == "FatesRole"));
    }
    if (label.starts_with("ReactingActor")) {
        return label == "ReactingActor" ? reactor() : call_of("contains", {{"involved"}, reactor()});
    }
    if (label == "TheName" || label.starts_with("This")) {
        return label == "TheName" ? own_name() : of_this_event(token);
    }
    return site_.chosen == nullptr ? stock("missing") : of_chosen_plan(label);
}

Term Translator::of_chosen_plan(const std::string& label) {
    if (label == "SameAsThisOne") {
        const Kind kind = loops_.empty() ? Kind::event : loops_.back().kind;
        return site_.verb->socket(site_.filling, kind) == nullptr
                   ? truth(false)
                   : same(candidate(kind), this_socket(site_.filling, kind));
    }
    const auto place = socket_named(label, "Chosen");
    if (!place || place->first == Socket::subject) {
        return place ? reactor() : reference(glossary_.id(*site_.chosen));
    }
    Term word = socket(*site_.chosen, place->first, place->second, "chosen.");
    word.may_be_none = place->first >= site_.filling;
    return word;
}

Translator::Found Translator::of_this_event(const Token& token) {
    const std::string& label = token.label;
    const bool is_plan = site_.part == Site::Part::abandon_if || site_.part == Site::Part::unless;
    if (const auto place = socket_named(label, "This")) {
        return this_socket(place->first, place->second);
    }
    if (label == "ThisHijacked") {
        return is_hijacked();
    }
    if (label == "ThisVerb") {
        return is_plan ? reference(glossary_.id(*site_.verb)) : field_of({"this"}, "verb");
    }
    if (label == "ThisLocation") {
        return field_of(is_plan ? this_socket(Socket::subject, Kind::actor) : Term{"this"}, "stage");
    }
    if (label == "ThisCausalEvent" && site_.part != Site::Part::abandon_if) {
        return is_plan ? Term{"this"} : perhaps_none(field_of({"this"}, "cause"));
    }
    if (is_plan) {
        throw Untranslatable{fmt::format("“{}” has no meaning before the event has happened", label)};
    }
    return label == "ThisEvent" ? Term{"this"} : page_number_of({"this"});
}

Term Translator::socket(const Verb& verb, int index, Kind kind, std::string_view owner) {
    const Socket* found = verb.socket(index, kind);
    if (index != Socket::subject && found == nullptr) {
        return stock("missing");
    }
    const std::string id = index == Socket::subject ? "subject" : glossary_.id(*found);
    if (id.empty() && owner.empty() && site_.part >= Site::Part::text) {
        return field_of(verb.departs() ? Term{"this"} : perhaps_none(field_of({"this"}, "cause")), "stage");
    }
    if (id.empty()) {
        return field_of({std::string(owner) + "subject"}, "stage");
    }
    return real({std::string(owner) + id}, kind != Kind::actor || !glossary_.may_hold_fate(verb, index));
}

Term Translator::this_socket(int index, Kind kind) {
    return socket(*site_.verb, index, kind, site_.part == Site::Part::unless ? "chosen." : "");
}

Term Translator::reactor() {
    if (site_.part == Site::Part::role) {
        return site_.is_fates ? reference("fate") : real({"reactor"});
    }
    return site_.part == Site::Part::text ? Term{"protagonist"} : this_socket(Socket::subject, Kind::actor);
}

Term Translator::reader() { return {site_.part == Site::Part::text ? "reader" : "protagonist"}; }

Term Translator::candidate(Kind kind) {
    const auto loop = std::ranges::find(loops_.rbegin(), loops_.rend(), kind, &Loop::kind);
    return loop == loops_.rend() ? stock("missing") : loop->variable;
}

Term Translator::preference(const Token& token, Kind kind) {
    constexpr double if_poisoned = -0.99;
    loops_.push_back({kind, {"candidate"}});
    return guarded(value(token), numeral(if_poisoned));
}

} // namespace dramaturg::stw
