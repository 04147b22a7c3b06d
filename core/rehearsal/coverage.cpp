#include "core/rehearsal/coverage.h"

#include "core/world/file/pointers.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

std::string key_at(const Json& document, const Pointer& pointer) {
    const Pointer list = pointer.parent();
    const Json& part = value_at(document, pointer);
    if (list.ends_with("/roles")) {
        return role_key(list == "/roles" ? "" : key_at(document, list.parent()), text_in(part, "id"));
    }
    if (!list.ends_with("/options")) {
        return text_in(part, "id");
    }
    const std::string verb = text_in(part, "verb");
    const auto earlier = list_in(value_at(document, list.parent()), "options") | std::views::take(pointer.place());
    return option_key(key_at(document, list.parent()), verb,
                      std::ranges::count(earlier, verb, [](const Json& option) { return text_in(option, "verb"); }));
}

void add_parts(std::vector<Pointer>& parts, const Json& owner, const Pointer& pointer, const std::string& key) {
    for (std::size_t place = 0; const Json& part : list_in(owner, key)) {
        const Pointer own = parts.emplace_back(pointer / key / place++);
        if (key != "options") {
            add_parts(parts, part, own, key == "verbs" ? "roles" : "options");
        }
    }
}

} // namespace

std::string role_key(std::string_view verb, std::string_view role) { return fmt::format("{}/{}", verb, role); }

std::string option_key(std::string_view role_key, std::string_view option_verb, std::size_t nth) {
    return fmt::format("{}/{}{}", role_key, option_verb, nth > 0 ? fmt::format("#{}", nth + 1) : "");
}

const Count* coverage_at(const Report& report, const Json& document, const Pointer& pointer) {
    const Pointer list = pointer.parent();
    const Report::Section& section = report.section(list.last());
    const auto found =
        value_at(document, pointer).is_object() ? section.find(key_at(document, pointer)) : section.end();
    return found == section.end() ? nullptr : &found->second;
}

std::vector<Pointer> coverable_parts(const Json& document) {
    std::vector<Pointer> parts;
    add_parts(parts, document, "", "verbs");
    add_parts(parts, document, "", "roles");
    return parts;
}

} // namespace dramaturg
