#include "core/world/compile/audiences.h"
#include "core/world/compile/checker.h"
#include "core/world/compile/options.h"
#include "core/world/compile/passes.h"
#include "core/world/compile/roles.h"
#include "core/world/compile/wordings.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// What an author can add to a travel verb, as to any other.
void compile_telling(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    compile_wording_of(draft, id, definition);
    verb.hijackable = definition.flag("hijackable");
    verb.effects =
        compile_statements(draft, definition, "effects", {.asker = verb.hash, .verb = id, .performed = true});
    std::ranges::transform(definition.mentions("tags"), std::back_inserter(verb.tags), &Mention::text);
}

void compile_conditions(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    const Setting setting{.asker = verb.hash, .verb = id};
    compile_casting(draft, id, definition);
    verb.at = compile_expression(draft, definition, "at", setting, {Sort::stage});
    verb.playable = definition.flag("playable");
    verb.cost = compile_expression(draft, definition, "cost", setting, {Sort::number});
    if (verb.cost && is_negative_literal(draft.world.scripts[verb.cost].root)) {
        draft.error(definition.pointer("cost"), "A cost cannot be negative.");
    }
    if (verb.playable) {
        draft.world.playable.push_back(id);
    }

    verb.urge = compile_expression(draft, definition, "urge", {.asker = verb.hash, .verb = id, .only_subject = true},
                                   {Sort::number});
    if (verb.urge) {
        draft.world.urges.push_back(id);
    }
}

void find_subject_tests(const World& world, Verb& verb) {
    const auto reads_sockets = [&](ScriptId script) { return script && world.scripts[script].sockets_read > 1; };
    const auto draws = [&](ScriptId script) { return script && world.scripts[script].draws; };
    const std::array audience{verb.audience.present, verb.audience.absent, verb.audience.when};
    verb.audience_comes_first = !verb.audience.needs_only_presence && std::ranges::none_of(audience, reads_sockets);
    bool is_plain = (!verb.at || reads_sockets(verb.at)) && !verb.abandon_if && !verb.phases &&
                    std::ranges::none_of(audience, draws);
    for (std::size_t place = 0; is_plain && place < verb.requirements.size(); ++place) {
        if (!reads_sockets(verb.requirements[place])) {
            is_plain = !draws(verb.requirements[place]);
            verb.subject_tests |= is_plain ? cast_bit(place) : 0;
        }
    }
}

void read_timing(Draft& draft, VerbId id, const Definition& definition) {
    Verb& verb = draft.world.verbs[id];
    verb.prepare = to_minutes(definition.number("prepare"));
    verb.duration = to_minutes(definition.number("duration"));
    verb.cooldown = to_minutes(definition.number("cooldown"));
    verb.importance = definition.number("importance");
    verb.occupies_object = definition.flag("occupies_object");
    for (const Mention& socket : definition.mentions("occupies")) {
        if (const auto place = verb.place_of(socket.text)) {
            verb.occupies.push_back(*place);
            draft.note(verb.sockets[*place].pointer, socket);
        } else {
            draft.error(socket, fmt::format("“{}” has no socket called “{}”.", verb.id, socket.text),
                        draft.suggest(socket.text, verb.sockets | std::views::transform(&Socket::id)));
        }
    }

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
        std::to_array<std::string_view>({"id", "name", "notes", "text", "retold", "dialogue", "may_repeat", "tags",
                                         "effects", "roles", "shared_roles", "hijackable"});
    for (const Field& field : definition.shape().fields) {
        if (definition.has(field.key) && std::ranges::find(usable, field.key) == usable.end()) {
            draft.warn(definition.pointer(field.key),
                       fmt::format("A travel verb takes only its wording, tags, effects, roles and “hijackable”, so "
                                   "“{}” has no effect.",
                                   field.key));
        }
    }
}

} // namespace

void compile_verbs(Draft& draft) {
    Audiences audiences(draft);
    Roles roles(draft);
    for (const VerbId id : {depart_for, arrive_at}) {
        draft.world.verbs[id].system = true;
        draft.world.verbs[id].audience = audiences.compile_for(id, {"anybody", ""});
        give_plain_text(draft, id);
    }
    for (const auto& [id, definition] : draft.verbs) {
        if (is_travel(id)) {
            warn_of_travel_keys(draft, definition);
        } else {
            draft.world.verbs[id].audience = audiences.compile_for(id, definition.mentions("audience").at(0));
            compile_conditions(draft, id, definition);
            read_timing(draft, id, definition);
            find_subject_tests(draft.world, draft.world.verbs[id]);
        }
        compile_telling(draft, id, definition);
        draft.world.verbs[id].roles = roles.compile_for(id, definition);
    }
}

} // namespace dramaturg
