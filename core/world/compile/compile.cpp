#include "core/world/compile/compile.h"

#include "core/syntax/hash.h"
#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"
#include "core/world/compile/shortcuts.h"
#include "core/world/compile/sureness.h"
#include "core/world/file/shape_check.h"
#include "core/world/file/world_file.h"

#include "core/world/compile/bytecode_pass.h"
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Compiled refusal(Pointer pointer, std::size_t count, std::string_view of, std::size_t limit) {
    const std::string message = fmt::format("The world has {} {}, and the limit is {}.", count, of, limit);
    return {nullptr, {{Severity::error, std::move(pointer), message}}, true};
}

void compile_lexicons(Draft& draft) {
    for (const auto& [id, definition] : draft.lexicons) {
        draft.world.lexicons[id].cosmetic = definition.flag("cosmetic");
        for (const Definition::Entry& entry : definition.entries("verbs")) {
            const VerbId verb = draft.find_verb(entry.key);
            if (!verb || !entry.value->is_number()) {
                continue;
            }
            draft.world.lexicons[id].verbs.push_back({verb, entry.value->get<double>()});
            const ScriptId effects = draft.world.verbs[verb].effects;
            if (definition.flag("cosmetic") && effects && !draft.world.scripts[effects].root.operands.empty()) {
                draft.error(entry.key, fmt::format("“{}” has effects, so it cannot be in a cosmetic lexicon, whose "
                                                   "verbs change nothing.",
                                                   entry.key.text));
            }
        }
    }
}

void compile_phases(Draft& draft) {
    std::int64_t start = 0;
    for (const auto& [id, definition] : draft.phases) {
        Phase& phase = draft.world.phases[id];
        phase.start = start;
        phase.minutes = to_minutes(definition.number("minutes"));
        if (phase.minutes == 0) {
            draft.error(definition.pointer("minutes"), "A phase must last at least one minute.");
        }
        start += phase.minutes;
        const Setting anywhere{.asker = phase.hash};
        phase.order = compile_expression(draft, definition, "order", anywhere, Type{Sort::actor}.listed());
        phase.actions = compile_expression(draft, definition, "actions", {.asker = phase.hash, .only_subject = true},
                                           {Sort::number});
        phase.on_start = compile_statements(draft, definition, "on_start", anywhere);
        phase.on_end = compile_statements(draft, definition, "on_end", anywhere);
        phase.after_turn =
            compile_statements(draft, definition, "after_turn", {.asker = phase.hash, .only_subject = true});
        phase.seam = definition.flag("seam");
        for (const char* const key : {"order", "actions", "after_turn"}) {
            if (phase.seam && definition.has(key)) {
                draft.warn(definition.pointer(key), fmt::format("A seam has no turns, so “{}” has no effect.", key));
            }
        }
    }
}

void compile_exits(Draft& draft) {
    for (const auto& [id, definition] : draft.things) {
        std::vector<Exit>& exits = draft.world.things[id].exits;
        auto exit = exits.begin();
        for (const Definition& part : exits.empty() ? std::vector<Definition>() : definition.children("exits")) {
            const ScriptId when = compile_expression(draft, part, "when", {}, {Sort::flag});
            if (when && draft.world.scripts[when].draws) {
                draft.error(part.pointer("when"), "An exit cannot use random, chance or pick: a way must stay the same "
                                                  "while it is being worked out.");
            }
            if (part.has("to")) {
                (exit++)->when = when;
                draft.world.has_exit_conditions |= static_cast<bool>(when);
            }
        }
    }
}

/// Leaves `draft.world` behind if it cannot run.
Compiled compile_draft(Draft& draft, const Json& document) {
    const auto count = [&](std::string_view key) { return draft.file.json(key).size(); };
    if (const std::size_t things = count("actors") + count("props") + count("stages"); things > max_things) {
        return refusal("", things, "actors, props and stages", max_things);
    }
    for (const std::string list : {"verbs", "schemes"}) {
        if (count(list) > max_verbs) {
            return refusal(Pointer() / list, count(list), list, max_verbs);
        }
    }

    draft.problems = check_shape(document);
    declare_names(draft);
    std::size_t values = 0;
    for (const Trait& trait : draft.world.traits) {
        values += trait.things.size();
    }
    if (values > max_trait_values) {
        return refusal("/traits", values, "trait values, counting each thing that has a trait", max_trait_values);
    }
    compile_stock_phrases(draft);
    set_starting_state(draft);
    draft.translations.read(draft);
    translate_names(draft);
    declare_patterns(draft);
    compile_rules(draft);
    compile_phrases(draft);
    compile_exits(draft);
    compile_verbs(draft);
    compile_routes(draft);
    compile_commands(draft);
    translate_commands(draft);
    compile_schemes(draft);
    compile_behaviours(draft);
    compile_backstory(draft);
    compile_lexicons(draft);
    compile_phases(draft);
    draft.world.opening = compile_statements(draft, draft.file, "opening", {.asker = hash_name("")});
    compile_patterns(draft);
    compile_storyboards(draft);
    compile_aims(draft);
    guard_plot_from_language(draft);

    std::ranges::stable_sort(draft.problems, {}, &Diagnostic::severity);
    const bool runs = !has_errors(draft.problems);
    if (runs) {
        make_room_for_past(draft);
        add_bytecode(draft.world);
        find_sure_scripts(draft.world);
        find_shortcuts(draft.world);
    } else if (draft.keeps_uses) {
        guess_uses_in_broken_scripts(draft);
    }
    return {runs ? std::make_shared<const World>(std::move(draft.world)) : nullptr, std::move(draft.problems)};
}

} // namespace

Compiled compile(const Json& document) { return compile_shared(std::make_shared<const Json>(document)); }

Compiled compile_shared(const std::shared_ptr<const Json>& document, Past past) {
    Draft draft(Definition(*document, world_shape(), ""));
    draft.world.document = document;
    draft.past = std::move(past);
    return compile_draft(draft, *document);
}

Compiled compile_in(const Json& document, const std::string& translation) {
    auto told = std::make_shared<Json>(document);
    translation.empty() ? static_cast<void>(told->erase("told_in"))
                        : static_cast<void>((*told)["told_in"] = translation);
    return compile_shared(told);
}

Survey survey(const Json& document, bool is_for_log, std::shared_ptr<const Json> shared) {
    Draft draft(Definition(document, world_shape(), ""));
    draft.world.document = std::move(shared);
    draft.keeps_uses = true;
    draft.is_for_log = is_for_log;
    Survey result{compile_draft(draft, document), nullptr, {}};
    if (result.too_large) {
        result.declared = compile({{"format", world_format}, {"version", world_version}}).world;
        return result;
    }
    result.declared = result.world ? result.world : std::make_shared<const World>(std::move(draft.world));
    result.uses = std::move(draft.uses);
    return result;
}

} // namespace dramaturg
