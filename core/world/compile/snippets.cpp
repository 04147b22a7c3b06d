#include "core/world/compile/snippets.h"

#include "core/syntax/hash.h"
#include "core/world/compile/checker.h"
#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

template <class Of, class Meaning>
void enter_all(Directory<Meaning>& directory, const Table<Of>& table, std::uint32_t first, std::uint32_t last) {
    for (const Id<Of> id : ids_between<Of>(first, last)) {
        directory.entries.insert({table[id].id, {Meaning(id), table[id].pointer}});
    }
}

void recall_names(Draft& draft) {
    const World& world = draft.world;
    enter_all(draft.references, world.things, 0, world.itself().index);
    enter_all(draft.references, world.verbs, 0, world.verbs.size());
    enter_all(draft.references, world.traits, field::count, world.traits.size());
    enter_all(draft.references, world.words, 0, world.words.size());
    enter_all(draft.callables, world.relations, 0, world.relations.size());
    enter_all(draft.callables, world.rules, 0, world.rules.size());
    enter_all(draft.callables, world.phrases, 0, world.phrases.size());
    enter_all(draft.phase_ids, world.phases, 0, world.phases.size());
    enter_all(draft.pattern_ids, world.patterns, 0, world.patterns.size());
    for (const PastEvent& event : world.backstory) {
        draft.references.entries.insert({event.id, {Value::of_event(event.page), event.pointer}});
    }
    for (const MemberId id : world.members.ids()) {
        draft.member_ids[world.members[id].id] = id;
    }
}

} // namespace

Snippets compile_snippets(const std::shared_ptr<const World>& world, std::span<const std::string> texts,
                          Snippets::Kind kind, const Pointer& list) {
    Snippets snippets{world, {}};
    if (texts.empty()) {
        return snippets;
    }
    const Json nothing = Json::object();
    Draft draft(Definition(nothing, world_shape(), ""));
    draft.world = *world;
    recall_names(draft);
    for (const std::string& text : texts) {
        draft.problems.clear();
        const ScriptId script =
            compile_script(draft, {text, list / snippets.entries.size(), {}},
                           kind == Snippets::Kind::statements ? parse_statements(text) : parse_expression(text),
                           {.asker = hash_name("")}, "aside",
                           kind == Snippets::Kind::condition ? std::optional(Type{Sort::flag}) : std::nullopt);
        const auto error = std::ranges::find(draft.problems, Severity::error, &Diagnostic::severity);
        snippets.entries.push_back({script, error == draft.problems.end() ? "" : error->full_message()});
    }
    snippets.world = std::make_shared<const World>(std::move(draft.world));
    return snippets;
}

} // namespace dramaturg
