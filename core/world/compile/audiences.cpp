#include "core/world/compile/audiences.h"

#include "core/world/compile/checker.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {

const Json& stock_audiences() {
    static const Json stock = Json::parse(R"([
        {"id": "anybody"},
        {"id": "require_witness", "others": "some"},
        {"id": "subject_only", "others": "none"},
        {"id": "subject_and_object_only", "present": "[object]", "others": "none"},
        {"id": "all_involved", "present": "involved"},
        {"id": "anybody_but_described", "absent": "[described]"},
        {"id": "anybody_but_told_subject", "absent": "[told.subject]"},
        {"id": "anybody_but_told_object", "absent": "[told.object]"},
        {"id": "anybody_but_told_pair", "absent": "[told.subject, told.object]"},
        {"id": "cheek_by_jowl", "present": "[object]", "witnesses": "[object]"},
        {"id": "everybody", "witnesses": "actors"},
        {"id": "mental_state", "witnesses": "[]"},
        {"id": "under_the_hood", "witnesses": "[]", "hidden": true}
    ])");
    return stock;
}

namespace {

CastMask surely_listed(const Script& script) {
    if (script.root.op == Op::involved || script.root.op == Op::socket) {
        return script.sockets_read;
    }
    CastMask places = 0;
    if (script.root.op == Op::list) {
        for (const Node& item : script.root.operands) {
            places |= item.op == Op::socket ? cast_bit(item.index) : 0;
        }
    }
    return places;
}

Audience compile_audience(Draft& draft, const Definition& definition, VerbId verb) {
    Audience audience;
    static_cast<Named&>(audience) = definition.named();
    const Setting setting{.asker = verb ? draft.world.verbs[verb].hash : 0, .verb = verb, .audience = true};
    const auto list = [&](std::string_view key) {
        const ScriptId id = compile_expression(draft, definition, key, setting, Type().listed());
        const bool empty =
            id && draft.world.scripts[id].root.op == Op::list && draft.world.scripts[id].root.operands.empty();
        return empty ? ScriptId() : id;
    };
    audience.present = list("present");
    audience.absent = list("absent");
    audience.witnesses = list("witnesses");
    if (definition.has("when")) {
        audience.when = compile_expression(draft, definition, "when", setting, {Sort::flag});
    }
    audience.others = static_cast<Audience::Others>(definition.choice("others"));
    audience.unconscious = definition.flag("unconscious");
    audience.hidden = definition.flag("hidden");
    audience.surely_present = audience.present ? surely_listed(draft.world.scripts[audience.present]) : 0;
    const Node* present = audience.present ? &draft.world.scripts[audience.present].root : nullptr;
    const bool lists_only_sockets =
        present == nullptr || present->op == Op::involved ||
        (present->op == Op::list &&
         std::ranges::all_of(present->operands, [](const Node& item) { return item.op == Op::socket; }));
    audience.needs_only_presence =
        lists_only_sockets && !audience.absent && !audience.when && audience.others == Audience::Others::any;
    return audience;
}

} // namespace

Audiences::Audiences(Draft& draft) : draft_(draft) {
    for (const Json& json : stock_audiences()) {
        const Definition definition(json, *world_shape().find("audiences")->shape, "");
        draft.claim(entries_, definition.named(), {definition});
    }
    for (const Definition& definition : draft.file.children("audiences")) {
        const std::size_t known = draft.problems.size();
        compile_audience(draft, definition, {});
        draft.claim(entries_, definition.named(), {definition, draft.error_since(known).empty()});
    }
}

Audience Audiences::compile_for(VerbId verb, const Mention& audience) {
    const Entry* entry = draft_.find(entries_, audience, "audience");
    if (entry == nullptr || !entry->sound) {
        return {};
    }
    const std::uint32_t first_script = draft_.world.scripts.size();
    const std::size_t uses = draft_.uses.size();
    Audience compiled;
    draft_.fit_to(verb, audience, "audience", [&] { compiled = compile_audience(draft_, entry->definition, verb); });
    // A stock audience is in no file, so a failure in it is the verb's.
    if (compiled.pointer.empty()) {
        draft_.uses.resize(uses);
        for (const ScriptId script : ids_between<Script>(first_script, draft_.world.scripts.size())) {
            draft_.world.scripts[script].source.pointer = audience.pointer;
        }
    }
    return compiled;
}

} // namespace dramaturg
