#include "core/world/compile/roles.h"

#include "core/syntax/hash.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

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
    setting.asker = fold(setting.asker, option.verb ? draft.world.verbs[option.verb].hash : hash_name(""));
    const auto script = [&](std::string_view key, Sort sort) {
        return compile_expression(draft, definition, key, setting, {sort});
    };
    option.when = script("when", Sort::flag);
    compile_fillings(draft, option, definition, setting, false);
    option.inclination = script("inclination", Sort::number);
    option.effects = compile_statements(draft, definition, "effects", setting);
    compile_clauses(draft, option, definition, setting);
    return option;
}

Role compile_role(Draft& draft, VerbId verb, const Definition& definition, bool any_socket = false) {
    Role role;
    static_cast<Named&>(role) = definition.named();
    const Setting setting{.asker = fold(draft.world.verbs[verb].hash, role.hash),
                          .verb = verb,
                          .performed = true,
                          .reacting = true,
                          .any_socket = any_socket};
    role.fate = definition.flag("fate");
    role.continues = definition.flag("continues");
    role.when = compile_expression(draft, definition, "when", setting, {Sort::flag});
    role.effects = compile_statements(draft, definition, "effects", setting);
    for (const Definition& option : definition.children("options")) {
        role.options.push_back(compile_option(draft, option, setting));
    }
    return role;
}

} // namespace

Roles::Roles(Draft& draft) : draft_(draft) {
    for (const Definition& definition : draft.file.children("roles")) {
        const std::size_t known = draft.problems.size();
        compile_role(draft, depart_for, definition, true);
        draft.claim(shared_, definition.named(), {definition, draft.error_since(known).empty()});
    }
}

std::vector<Role> Roles::compile_for(VerbId verb, const Definition& definition) {
    std::vector<Role> roles;
    Directory<bool> taken;
    for (const Definition& part : definition.children("roles")) {
        draft_.claim(taken, part.named(), true);
        roles.push_back(compile_role(draft_, verb, part));
    }
    for (const Mention& mention : definition.mentions("shared_roles")) {
        if (const Entry* entry = draft_.find(shared_, mention, "shared role"); entry != nullptr && entry->sound) {
            roles.push_back(compile_shared(verb, mention, entry->definition));
        }
    }
    return roles;
}

Role Roles::compile_shared(VerbId verb, const Mention& mention, const Definition& definition) {
    Role role;
    draft_.fit_to(verb, mention, "role", [&] { role = compile_role(draft_, verb, definition); });
    role.shared = true;
    return role;
}

} // namespace dramaturg
