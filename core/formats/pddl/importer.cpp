#include "core/formats/pddl/importer.h"

#include "core/formats/pddl/pddl_import.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

#include <fmt/core.h>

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

ImportAccount account_of(const Json& world, const std::vector<std::string>& warnings) {
    const std::size_t props = world.value("props", Json::array()).size();
    const std::size_t verbs = world.value("verbs", Json::array()).size();
    const auto paragraphs = [=](std::size_t most_details) {
        // The first few are no mere details.
        const std::size_t most = std::max<std::size_t>(most_details, 6);
        std::vector<std::string> shown{fmt::format("{} and {}.", counted(props, "prop"), counted(verbs, "verb"))};
        std::ranges::transform(warnings | std::views::take(std::min(most, warnings.size())), std::back_inserter(shown),
                               [](const std::string& warning) { return "Warning: " + warning; });
        if (warnings.size() > most) {
            shown.push_back(fmt::format("And {} more.", warnings.size() - most));
        }
        return shown;
    };
    return {paragraphs, {{"props", props}, {"verbs", verbs}, {"warnings", warnings}}};
}

ImportResult import_task(const ImportInput& input) {
    std::vector<std::string> warnings;
    tl::expected<Json, PddlRefusal> world = import_pddl(input.text, input.partner, &warnings);
    if (!world) {
        return tl::unexpected(ImportRefusal{world.error().why, world.error().in_problem});
    }
    std::optional<ImportAccount> account =
        warnings.empty() ? std::nullopt : std::optional(account_of(*world, warnings));
    return Imported{std::move(*world), std::move(account)};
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
