#include "core/world/compile/options.h"

#include "core/syntax/hash.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {

Search compile_search(Draft& draft, const Definition& definition, Setting setting, const Socket& socket) {
    setting.may_claim = false;
    Search search;
    search.from = compile_expression(draft, definition, "from", setting, socket.type.listed());
    setting.candidate = socket.type.list ? socket.type.item() : socket.type;
    search.prefer = compile_expression(draft, definition, "prefer", setting, {Sort::number});
    return search;
}

void compile_casting(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    const Setting setting{.asker = verb.hash, .verb = id};
    const std::vector<Definition> sockets = definition.children(verb.is_scheme ? "parameters" : "sockets");
    for (std::size_t place = 1; place < verb.sockets.size(); ++place) {
        Socket& socket = verb.sockets[place];
        const Definition& given = sockets[place - 1];
        socket.search = compile_search(draft, given, {.asker = fold(verb.hash, socket.hash), .verb = id}, socket);
        socket.tells = !verb.is_scheme && given.flag("tells");
        socket.reads = !verb.is_scheme && given.flag("reads");
        socket.hidden = !verb.is_scheme && given.flag("hidden");
        if (socket.reads && !may_be(socket.type.item(), {Sort::prop})) {
            draft.error(given.pointer("reads"), "Only a prop can be read, and this socket never holds one.");
        }
    }
    for (const Source& source : definition.scripts("requires")) {
        verb.requirements.push_back(
            compile_script(draft, source, parse_expression(source.text), setting, "requires", Type{Sort::flag}));
    }
    verb.abandon_if = compile_expression(draft, definition, "abandon_if", setting, {Sort::flag});
}

void compile_fillings(Draft& draft, Option& option, const Definition& definition, const Setting& setting,
                      bool may_give_subject) {
    const std::vector<Socket>& sockets = *setting.chosen;
    for (const auto& [key, json] : definition.entries("with")) {
        const auto socket = std::ranges::find(sockets, key.text, &Socket::id);
        if (socket == sockets.begin() && !may_give_subject) {
            draft.error(key, "An option's subject is always the reactor, so “with” cannot give it.");
            continue;
        }
        if (socket == sockets.end()) {
            draft.error(key,
                        option.verb ? fmt::format("“{}” has no socket called “{}”.", draft.world.verbs[option.verb].id,
                                                  key.text)
                                    : "An option without a verb does nothing, so it has no sockets to fill.",
                        draft.suggest(key.text, sockets | std::views::transform(&Socket::id)));
            continue;
        }
        draft.note(socket->pointer, key);
        Option::Filling filling{
            .place = static_cast<std::uint32_t>(socket - sockets.begin()), .value = {}, .search = {}};
        if (json->is_object()) {
            filling.search =
                compile_search(draft, {*json, *definition.shape().find("with")->shape, key.pointer}, setting, *socket);
        } else if (const auto source = script_in(*json, key.pointer)) {
            filling.value =
                compile_script(draft, *source, parse_expression(source->text), setting, "with", socket->type);
        } else {
            continue;
        }
        option.with.push_back(filling);
    }
    std::ranges::sort(option.with, {}, &Option::Filling::place);
}

ScriptId compile_time(Draft& draft, const Definition& definition, std::string_view key, const Setting& setting) {
    const ScriptId time = compile_expression(draft, definition, key, setting, {Sort::number});
    if (time && is_negative_literal(draft.world.scripts[time].root)) {
        draft.error(draft.world.scripts[time].source.pointer, std::string(negative_time));
    }
    return time;
}

void compile_clauses(Draft& draft, Option& option, const Definition& definition, const Setting& setting) {
    option.after = compile_time(draft, definition, "after", setting);
    option.within = compile_time(draft, definition, "within", setting);
    option.priority = compile_expression(draft, definition, "priority", setting, {Sort::number});
    option.repeat = compile_expression(draft, definition, "repeat", setting, {Sort::number});
    option.unless = compile_expression(draft, definition, "unless", setting, {Sort::flag});
    option.from_cause = definition.flag("from_cause");
    option.urgent = definition.flag("urgent");
}

} // namespace dramaturg
