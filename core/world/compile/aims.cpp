#include "core/world/compile/passes.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace dramaturg {
namespace {

void read_aim_cast(Draft& draft, Aim& aim, const Definition& definition) {
    for (const auto& [key, json] : definition.entries("cast")) {
        if (!aim.pattern) {
            draft.warn(key.pointer, "Only an aim with a pattern has a cast.");
            continue;
        }
        const Pattern& pattern = draft.world.patterns[aim.pattern];
        const auto name = std::ranges::find(pattern.names, key.text, &Pattern::Name::id);
        if (name == pattern.names.end() || name->is_step) {
            draft.error(key, fmt::format("No cast of “{}” has a name “{}”.", pattern.id, key.text),
                        draft.suggest(key.text, pattern.names | std::views::transform(&Pattern::Name::id)));
        } else if (json->is_string()) {
            aim.cast.emplace_back(name - pattern.names.begin(),
                                  draft.find({json->get<std::string>(), key.pointer}, name->type));
        }
    }
}

/// Tells whether all of them are plain texts.
bool gather_endings(const Node& node, bool is_ending, std::set<std::string>& endings) {
    if (is_ending && node.op != Op::translated) {
        endings.insert(node.constant.is(Value::Kind::text) ? node.constant.text() : "");
        return node.op == Op::constant;
    }
    const std::span parts = std::span(node.operands).first(is_ending ? 1 : node.operands.size());
    return std::ranges::all_of(
        parts, [&](const Node& part) { return gather_endings(part, is_ending || node.op == Op::end_story, endings); });
}

void check_ending(Draft& draft, const Aim& aim) {
    std::set<std::string> endings;
    const auto is_plain = [&](const Script& script) { return gather_endings(script.root, false, endings); };
    if (std::ranges::all_of(draft.world.scripts, is_plain) && !endings.contains(aim.ending)) {
        draft.warn(aim.pointer / "ending", fmt::format("No script ends the story with “{}”.", aim.ending),
                   draft.suggest(aim.ending, endings));
    }
}

Aim compile_aim(Draft& draft, const Definition& definition) {
    Aim aim;
    static_cast<Named&>(aim) = definition.named();
    for (const Mention& mention : definition.mentions("pattern")) {
        const PatternId* pattern = draft.find(draft.pattern_ids, mention, "pattern");
        aim.pattern = pattern != nullptr ? *pattern : PatternId();
    }
    read_aim_cast(draft, aim, definition);
    aim.ending = definition.text("ending");
    aim.pace = to_minutes(definition.number("pace"));
    aim.avoids = definition.flag("avoid");
    aim.weight = definition.number("weight");
    aim.from = to_minutes(definition.number("from"));
    aim.until = definition.has("until") ? to_minutes(definition.number("until")) : never;
    aim.is_active = definition.flag("active") && aim.weight > 0 && !aim.is_blank();
    if ((aim.pattern ? 1 : 0) + (aim.ending.empty() ? 0 : 1) + (aim.pace > 0 ? 1 : 0) > 1) {
        draft.error(definition.pointer(aim.pace > 0 ? "pace" : "ending"),
                    "An aim has only one of a pattern, an ending and a pace. Make another aim for this.");
    } else if (aim.pace > 0 && (!draft.world.protagonist || aim.avoids)) {
        draft.error(definition.pointer("pace"),
                    aim.avoids ? "A pace cannot be avoided." : "A pace needs a protagonist.");
    } else if (aim.until < aim.from) {
        draft.error(definition.pointer("until"), "This comes before “from”, so the aim never counts.");
    } else if (!aim.ending.empty()) {
        check_ending(draft, aim);
    }
    return aim;
}

} // namespace

void compile_aims(Draft& draft) {
    World& world = draft.world;
    Directory<AimId> ids;
    for (const Definition& definition : draft.file.children("aims")) {
        draft.claim(ids, definition.named(), world.aims.add(compile_aim(draft, definition)));
    }
    world.is_directed = std::ranges::any_of(world.aims, &Aim::is_active);
    for (const Definition& move : draft.file.children("moves")) {
        for (const Mention& mention : move.mentions("verb")) {
            if (const VerbId verb = draft.find_verb(mention); verb && is_travel(verb)) {
                draft.error(mention, "Fate does not travel.");
            } else if (verb) {
                world.moves.push_back({verb, move.number("cost")});
            }
        }
    }
}

} // namespace dramaturg
