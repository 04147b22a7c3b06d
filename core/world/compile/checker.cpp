#include "core/world/compile/checker.h"

#include "core/syntax/hash.h"
#include "core/world/compile/script_check.h"

namespace dramaturg {

ScriptId compile_script(Draft& draft, Source source, const Parsed& parsed, const Setting& setting,
                        std::string_view purpose, std::optional<Type> wanted) {
    if (!parsed) {
        draft.report(Severity::error, source, parsed.error());
        return {};
    }
    Script script;
    script.source = std::move(source);
    script.verb = setting.verb;
    script.luck_key = script.deck_key = luck_key(setting.asker, purpose);
    script.height = parsed->height;
    const std::size_t uses = draft.uses.size();
    if (!ScriptCheck(draft, setting, script).run(*parsed, wanted)) {
        draft.uses.resize(uses);
        return {};
    }
    return draft.world.scripts.add(std::move(script));
}

ScriptId compile_expression(Draft& draft, const Definition& definition, std::string_view key, const Setting& setting,
                            Type wanted) {
    const auto source = definition.script(key);
    return source ? compile_script(draft, *source, parse_expression(source->text), setting, key, wanted) : ScriptId();
}

ScriptId compile_statements(Draft& draft, const Definition& definition, std::string_view key, const Setting& setting) {
    const auto source = definition.script(key);
    return source ? compile_script(draft, *source, parse_statements(source->text), setting, key) : ScriptId();
}

} // namespace dramaturg
