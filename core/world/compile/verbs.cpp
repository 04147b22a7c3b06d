#include "core/world/compile/audiences.h"
#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"
#include "core/world/hash.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Search compile_search(Draft& draft, const Definition& definition, Setting setting, const Socket& socket) {
    Search search;
    search.from = compile_expression(draft, definition, "from", setting, socket.type.listed());
    setting.candidate = socket.type;
    search.prefer = compile_expression(draft, definition, "prefer", setting, {Sort::number});
    return search;
}

void compile_fillings(Draft& draft, Option& option, const Definition& definition, const Setting& setting) {
    const std::vector<Socket>& sockets = *setting.chosen;
    for (const auto& [key, json] : definition.entries("with")) {
        const auto socket = std::ranges::find(sockets, key.text, &Socket::id);
        if (socket == sockets.begin()) {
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

Option compile_option(Draft& draft, const Definition& definition, Setting setting) {
    Option option;
    for (const Mention& verb : definition.mentions("verb")) {
        option.verb = draft.find(verb, {Sort::verb}).verb();
        if (!option.verb) {
            return option;
        }
    }
    const std::vector<Socket> only_subject{draft.world.verbs[setting.verb].sockets[0]};
    setting.chosen = option.verb ? &draft.world.verbs[option.verb].sockets : &only_subject;
    setting.asker = fold(setting.asker, hash_name(definition.text("verb")));
    const auto script = [&](std::string_view key, Sort sort) {
        return compile_expression(draft, definition, key, setting, {sort});
    };
    option.when = script("when", Sort::flag);
    compile_fillings(draft, option, definition, setting);
    option.inclination = script("inclination", Sort::number);
    option.after = script("after", Sort::number);
    option.within = script("within", Sort::number);
    option.priority = script("priority", Sort::number);
    option.repeat = script("repeat", Sort::number);
    option.unless = script("unless", Sort::flag);
    option.from_cause = definition.flag("from_cause");
    option.urgent = definition.flag("urgent");
    for (const ScriptId time : {option.after, option.within}) {
        if (time && is_negative_literal(draft.world.scripts[time].root)) {
            draft.error(draft.world.scripts[time].source.pointer, std::string(negative_time));
        }
    }
    return option;
}

void compile_roles(Draft& draft, VerbId id, const Definition& definition) {
    Directory<bool> taken;
    for (const Definition& part : definition.children("roles")) {
        Role role;
        static_cast<Named&>(role) = part.named();
        draft.claim(taken, role, true);
        const Setting setting{
            .asker = fold(draft.world.verbs[id].hash, role.hash), .verb = id, .performed = true, .reacting = true};
        role.fate = part.flag("fate");
        role.when = compile_expression(draft, part, "when", setting, {Sort::flag});
        role.effects = compile_statements(draft, part, "effects", setting);
        for (const Definition& option : part.children("options")) {
            role.options.push_back(compile_option(draft, option, setting));
        }
        draft.world.verbs[id].roles.push_back(std::move(role));
    }
}

void compile_text(Draft& draft, VerbId id, std::string text) {
    Verb& verb = draft.world.verbs[id];
    const Source source{std::move(text), verb.pointer + "/text", {}};
    verb.text = compile_script(draft, source, parse_template(source.text),
                               {.asker = verb.hash, .verb = id, .performed = true}, "text");
}

/// The text of a verb that has none: the names of its subject, itself and its sockets.
void give_plain_text(Draft& draft, VerbId id) {
    Verb& verb = draft.world.verbs[id];
    Script script;
    script.root.op = Op::prose;
    const auto add_words = [&](std::string words) {
        script.root.operands.emplace_back().constant = Value::of_text(std::move(words));
    };
    for (std::uint32_t place = 0; place < verb.sockets.size(); ++place) {
        if (place > 0) {
            add_words(" ");
        }
        script.root.operands.push_back({Op::socket, verb.sockets[place].type, place, {}, {}, {}});
        if (place == 0) {
            add_words(" " + verb.name);
        }
    }
    verb.text = draft.world.scripts.add(std::move(script));
}

/// What an author can add to a travel verb, as to any other.
void compile_telling(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    if (definition.has("text")) {
        compile_text(draft, id, definition.text("text"));
    } else if (!is_travel(id)) {
        give_plain_text(draft, id);
    }
    verb.effects =
        compile_statements(draft, definition, "effects", {.asker = verb.hash, .verb = id, .performed = true});
    std::ranges::transform(definition.mentions("tags"), std::back_inserter(verb.tags), &Mention::text);
    compile_roles(draft, id, definition);
}

void compile_conditions(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    const Setting setting{.asker = verb.hash, .verb = id};
    const std::vector<Definition> sockets = definition.children("sockets");
    for (std::size_t place = 1; place < verb.sockets.size(); ++place) {
        Socket& socket = verb.sockets[place];
        socket.search =
            compile_search(draft, sockets[place - 1], {.asker = fold(verb.hash, socket.hash), .verb = id}, socket);
        socket.tells = sockets[place - 1].flag("tells");
    }
    for (const Source& source : definition.scripts("requires")) {
        verb.requirements.push_back(
            compile_script(draft, source, parse_expression(source.text), setting, "requires", Type{Sort::flag}));
    }
    verb.abandon_if = compile_expression(draft, definition, "abandon_if", setting, {Sort::flag});
    verb.urge = compile_expression(draft, definition, "urge", {.asker = verb.hash, .verb = id, .only_subject = true},
                                   {Sort::number});
    if (verb.urge) {
        draft.world.urges.push_back(id);
    }
}

void read_timing(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    verb.prepare = to_minutes(definition.number("prepare"));
    verb.duration = to_minutes(definition.number("duration"));
    verb.occupies_object = definition.flag("occupies_object");
    verb.hijackable = definition.flag("hijackable");
    verb.instant = definition.flag("instant");
    verb.system = definition.flag("system");
    verb.distinct = definition.flag("distinct");
    for (const Definition& occurs : definition.children("occurs")) {
        verb.occurs = {occurs.number("chance"), occurs.flag("once")};
        draft.world.occurrences.push_back(id);
    }
    if (definition.has("phases")) {
        std::vector<PhaseId>& phases = verb.phases.emplace();
        for (const Mention& mention : definition.mentions("phases")) {
            const PhaseId* phase = draft.find(draft.phase_ids, mention, "phase");
            phases.push_back(phase != nullptr ? *phase : PhaseId());
        }
    }
}

void warn_of_travel_keys(Draft& draft, const Definition& definition) {
    static constexpr auto usable =
        std::to_array<std::string_view>({"id", "name", "notes", "text", "tags", "effects", "roles"});
    for (const Field& field : definition.shape().fields) {
        if (definition.has(field.key) && std::ranges::find(usable, field.key) == usable.end()) {
            draft.warn(definition.pointer(field.key),
                       fmt::format("A travel verb takes only text, tags, effects and roles, so “{}” has no effect.",
                                   field.key));
        }
    }
}

} // namespace

void compile_verbs(Draft& draft) {
    Audiences audiences(draft);
    for (const VerbId id : {depart_for, arrive_at}) {
        draft.world.verbs[id].system = true;
        draft.world.verbs[id].audience = audiences.compile_for(id, {"anybody", ""});
        compile_text(draft, id,
                     id == depart_for ? "{subject} departs for {destination}." : "{subject} arrives at {destination}.");
    }
    for (const auto& [id, definition] : draft.verbs) {
        if (is_travel(id)) {
            warn_of_travel_keys(draft, definition);
        } else {
            draft.world.verbs[id].audience = audiences.compile_for(id, definition.mentions("audience").at(0));
            compile_conditions(draft, id, definition);
            read_timing(draft, id, definition);
        }
        compile_telling(draft, id, definition);
    }
}

} // namespace dramaturg
