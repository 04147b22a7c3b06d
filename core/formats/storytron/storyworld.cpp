#include "core/formats/storytron/storyworld.h"

#include <algorithm>

namespace dramaturg::stw {

std::optional<Kind> kind_named(std::string_view type) {
    static constexpr auto names =
        std::to_array<std::string_view>({"Actor", "Prop", "Stage", "Verb", "Quantifier", "ActorTrait", "PropTrait",
                                         "StageTrait", "MoodTrait", "Event"});
    const auto found = std::ranges::find(names, type == "Subject" || type == "DirObject" ? "Actor" : type);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Kind>(found - names.begin()));
}

bool Token::mentions(std::string_view wanted) const {
    return label == wanted || std::ranges::any_of(parts, [&](const Token& part) { return part.mentions(wanted); });
}

std::string Token::written() const {
    if (is_parameter || label.ends_with("Constant")) {
        return is_parameter ? "parameter " + given : "“" + given + "”";
    }
    std::string text = label;
    for (const Token& part : parts) {
        text.append(&part == parts.data() ? "(" : ", ").append(part.written());
    }
    return parts.empty() ? text : text + ")";
}

std::string Thing::text(std::string_view key) const {
    const auto found = texts.find(key);
    return found == texts.end() ? "" : found->second;
}

double Thing::number(std::string_view key) const {
    const auto found = numbers.find(key);
    return found == numbers.end() ? 0 : found->second;
}

bool Thing::flag(std::string_view key, bool otherwise) const {
    return texts.contains(key) ? text(key) == "true" : otherwise;
}

const Socket* Verb::socket(int index, Kind kind) const {
    const auto found = std::ranges::find(sockets, index, &Socket::index);
    return found == sockets.end() || found->kind != kind ? nullptr : &*found;
}

const Socket* Verb::direct_object() const {
    const auto found = std::ranges::find_if(
        sockets, [](const Socket& one) { return one.index > Socket::verb && one.kind == Kind::actor; });
    return found == sockets.end() ? nullptr : &*found;
}

const Socket* Verb::awaited() const {
    static const std::map<std::string_view, Kind> alarms{
        {"MeetingAlarm", Kind::actor}, {"PropAlarm", Kind::prop}, {"StageAlarm", Kind::stage}};
    const auto alarm = alarms.find(label);
    const auto found = std::ranges::find_if(sockets, [&](const Socket& one) {
        return alarm != alarms.end() && one.index > Socket::object && one.kind == alarm->second;
    });
    return found == sockets.end() || !has_object() ? nullptr : &*found;
}

const Verb* Storyworld::find_verb(std::string_view label) const {
    const auto found = std::ranges::find(verbs, label, &Verb::label);
    return found == verbs.end() ? nullptr : &*found;
}

void Storyworld::visit_scripts(const std::function<void(const Token&)>& visit) const {
    std::ranges::for_each(operators, visit, &CustomOperator::body);
    for (const Option& option : options) {
        visit(option.test);
        visit(option.inclination);
        for (const auto& [index, filling] : option.fillings) {
            visit(filling.acceptable);
            visit(filling.desirable);
        }
    }
    for (const Role& role : roles) {
        visit(role.test);
        std::ranges::for_each(role.feelings, visit);
    }
    for (const Verb& verb : verbs) {
        std::ranges::for_each(verb.sockets, visit, &Socket::text);
        std::ranges::for_each(verb.sockets, visit, &Socket::suffix);
        std::ranges::for_each(verb.consequences, visit);
        if (verb.abort) {
            visit(*verb.abort);
        }
    }
}

} // namespace dramaturg::stw
