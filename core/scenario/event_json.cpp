#include "core/scenario/event_json.h"

#include "core/prose/prose.h"
#include "core/state/telling.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {

std::string json_text(std::string_view text) {
    const bool is_plain = std::ranges::all_of(
        text, [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; });
    return is_plain ? std::string("\"").append(text).append("\"")
                    : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_value(const World& world, const Value& value) {
    if (const Named* named = world.definition(value)) {
        return json_text(named->id);
    }
    if (value.is(Value::Kind::instance)) {
        return json_value(world, Value(StatusInstance::status_of(value)));
    }
    if (value.is(Value::Kind::text)) {
        return json_text(value.text());
    }
    if (value.is(Value::Kind::list)) {
        return json_list(value.list(), [&](const Value& item) { return json_value(world, item); });
    }
    return value.is_none() ? "null" : world.show(value);
}

std::string json_sockets(const World& world, const Verb& verb, std::span<const Value> cast) {
    std::string sockets = "{";
    for (std::size_t place = 1; place < cast.size(); ++place) {
        sockets += fmt::format("{}{}: {}", place > 1 ? ", " : "", json_text(verb.sockets[place].id),
                               json_value(world, cast[place]));
    }
    return sockets + "}";
}

std::string match_json(const Chronicle& chronicle, const Pattern& pattern, const Match& match) {
    const auto number = [&](Page page) { return std::to_string(chronicle.world.number_of(page)); };
    std::vector<std::string> pages;
    for (std::uint32_t step = 0; step < pattern.steps.size(); ++step) {
        std::set<Page> all{match.pages[step]};
        for (const auto& [page, its_step] : match.more) {
            all.insert(its_step == step ? page : 0);
        }
        all.erase(0);
        const std::string one = all.empty() ? "null" : number(match.pages[step]);
        pages.push_back(json_text(pattern.steps[step].id) + ": " +
                        (pattern.steps[step].is_many || pattern.steps[step].pattern ? json_list(all, number) : one));
    }
    std::vector<std::string> cast;
    for (std::size_t name = 0; name < pattern.names.size(); ++name) {
        if (const Value& value = match.names[name]; !pattern.names[name].is_step && !pattern.names[name].id.empty()) {
            cast.push_back(json_text(pattern.names[name].id) + ": " + json_value(chronicle.world, value));
        }
    }
    return fmt::format(R"({{"pattern": {}, "pages": {{{}}}, "cast": {{{}}}}})", json_text(pattern.id),
                       fmt::join(pages, ", "), fmt::join(cast, ", "));
}

std::string json_cause(const Cause& cause) {
    return fmt::format(R"({{"page": {}, "kind": "{}"}})", cause.page, name_of(cause.kind));
}

std::string event_json(const World& world, const Historybook& history, Page page) {
    const Event& event = history[page];
    const Verb& verb = world.verbs[event.verb].as_on(page);
    const auto id_of = [&](ThingId thing) { return json_text(world.things[thing].id); };
    std::string line = fmt::format(
        R"({{"page": {}, "id": {}, "minute": {}, "verb": {}, "subject": {}, "sockets": {}, "stage": {}, "outcome": {}, )"
        R"("witnesses": {}, "causes": {}, "tags": {}, "text": {})",
        page, event.id, event.minute, json_text(world.verbs[event.verb].id), id_of(event.subject),
        json_sockets(world, verb, cast_as_it_was(world, history, page)), id_of(event.stage),
        json_text(event.outcome(world)), json_list(history.witnesses(page), id_of),
        json_list(history.causes(page), json_cause), json_list(verb.tags, json_text),
        json_text(event_text_as_told(world, history, page)));
    if (event.is_claim()) {
        line += ", \"claimed_by\": " + id_of(history.claimant(page));
    } else if (event.scheme != 0) {
        const SchemeNote& scheme = history.scheme_note(event.scheme);
        line += fmt::format(R"(, "scheme": {}, "scheme_id": {})", json_text(world.verbs[scheme.scheme].id), scheme.id);
    }
    if (auto said = history.lines(page) | std::views::filter(&Line::of_event); !said.empty()) {
        line += ", \"said\": " + json_list(said, [](const Line& spoken) { return json_text(spoken.text); });
    }
    if (verb.route && event.was_performed()) {
        line += ", \"path\": " + json_list(history.path(page), id_of);
    }
    if (const Date date = world.date(event.minute); date.phase) {
        line += fmt::format(R"(, "day": {}, "phase": {})", date.day, json_text(world.phases[date.phase].id));
    }
    return line + "}";
}

} // namespace dramaturg
