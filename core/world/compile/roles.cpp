#include "core/world/compile/roles.h"

#include "core/world/hash.h"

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
    setting.asker = fold(setting.asker, hash_name(definition.text("verb")));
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
    role.when = compile_expression(draft, definition, "when", setting, {Sort::flag});
    role.effects = compile_statements(draft, definition, "effects", setting);
    for (const Definition& option : definition.children("options")) {
        role.options.push_back(compile_option(draft, option, setting));
    }
    return role;
}

/// The message of the first error from place `known` on; empty if there is none.
std::string error_since(const Draft& draft, std::size_t known) {
    const auto found = draft.problems | std::views::drop(known);
    const auto error = std::ranges::find(found, Severity::error, &Diagnostic::severity);
    return error == found.end() ? "" : error->message;
}

} // namespace

Roles::Roles(Draft& draft) : draft_(draft) {
    for (const Definition& definition : draft.file.children("roles")) {
        const std::size_t known = draft.problems.size();
        compile_role(draft, depart_for, definition, true);
        draft.claim(shared_, definition.named(), {definition, error_since(draft, known).empty()});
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

/// What goes wrong only for this verb is the verb's error. Of what the role names, only the verb's sockets are new.
Role Roles::compile_shared(VerbId verb, const Mention& mention, const Definition& definition) {
    const std::size_t known = draft_.problems.size();
    const auto uses = std::ssize(draft_.uses);
    Role role = compile_role(draft_, verb, definition);
    role.shared = true;
    const auto is_known = [&](const Use& use) {
        return !use.target.starts_with(draft_.world.verbs[verb].pointer + "/");
    };
    draft_.uses.erase(std::remove_if(draft_.uses.begin() + uses, draft_.uses.end(), is_known), draft_.uses.end());
    const std::string reason = error_since(draft_, known);
    draft_.problems.resize(known);
    if (!reason.empty()) {
        draft_.error(mention, fmt::format("The role “{}” does not fit “{}”. {}", mention.text,
                                          draft_.world.verbs[verb].id, reason));
    }
    return role;
}

} // namespace dramaturg
