#include "core/formats/pddl/importer.h"

#include "core/formats/pddl/pddl_import.h"
#include "core/syntax/names.h"

namespace dramaturg {

namespace {

constexpr std::string_view domain_ending = ".pddl";
constexpr std::string_view problem_ending = ".problem.pddl";

/// As an export leaves them, or with the domain as "domain.pddl".
std::string other_half_of(const std::string& path, std::string_view text) {
    if (pddl_kind(text) != PddlKind::problem) {
        return problem_beside(path);
    }
    if (path.ends_with(problem_ending)) {
        return path.substr(0, path.size() - problem_ending.size()).append(domain_ending);
    }
    const std::size_t slash = path.rfind('/');
    return (slash == std::string::npos ? "." : path.substr(0, slash)) + "/domain.pddl";
}

ImportResult import_task(const ImportInput& input) {
    tl::expected<Json, PddlRefusal> world = import_pddl(input.text, input.partner);
    if (!world) {
        return tl::unexpected(ImportRefusal{world.error().why, world.error().in_problem});
    }
    return Imported{std::move(*world)};
}

} // namespace

std::string problem_beside(const std::string& domain) {
    const bool has_ending = in_small_letters(domain).ends_with(domain_ending);
    return domain.substr(0, domain.size() - (has_ending ? domain_ending.size() : 0)).append(problem_ending);
}

Importer pddl_importer() {
    return {.name = "PDDL",
            .noun = "PDDL",
            .description = "a PDDL domain and problem",
            .endings = {domain_ending},
            .import = import_task,
            .tip = "a task in PDDL",
            .workspace = "storyboard",
            .recognises = [](std::string_view text) { return pddl_kind(text) != PddlKind::none; },
            .pairing = ImportPairing{other_half_of, "PDDL comes as two files. Give the domain and then the problem."}};
}

} // namespace dramaturg
