#include "core/formats/pddl/pddl_import.h"

#include "core/formats/pddl/task_reader.h"
#include "core/formats/pddl/task_world.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace pddl {
namespace {

Form read_definition(std::string_view text, bool in_problem, PddlKind wanted) {
    const std::string_view noun = wanted == PddlKind::domain ? "domain" : "problem";
    const Opening opening = read_opening(text, in_problem);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        refuse({.in_problem = in_problem}, "The file is in UTF-16. Save it as UTF-8.");
    }
    if (opening.is_empty) {
        refuse({.in_problem = in_problem}, fmt::format("The file is empty, where a PDDL {} is needed.", noun));
    }
    if (opening.kind == PddlKind::none) {
        refuse(opening.place, fmt::format("This is not a PDDL {0}: it does not start with “(define ({0}”.", noun));
    }
    if (opening.kind != wanted) {
        refuse(opening.place, fmt::format("Both files are {}s, and one must be a {}.",
                                          opening.kind == PddlKind::domain ? "domain" : "problem", noun));
    }
    return read_form(text, in_problem);
}

} // namespace
} // namespace pddl

tl::expected<Json, PddlRefusal> import_pddl(std::string_view domain, std::string_view problem,
                                            std::vector<std::string>* warnings) {
    const PddlKind first = pddl_kind(domain);
    const PddlKind second = pddl_kind(problem);
    const bool swapped = first != second && (first == PddlKind::problem || second == PddlKind::domain);
    if (swapped) {
        std::swap(domain, problem);
    }
    try {
        const pddl::Form domain_form = pddl::read_definition(domain, swapped, PddlKind::domain);
        const pddl::Task task =
            pddl::read_task(domain_form, pddl::read_definition(problem, !swapped, PddlKind::problem));
        if (warnings != nullptr) {
            *warnings = task.warnings;
        }
        return pddl::make_world(task);
    } catch (pddl::Refused& refused) {
        return tl::unexpected(std::move(refused.refusal));
    }
}

PddlKind pddl_kind(std::string_view text) { return pddl::read_opening(text, false).kind; }

} // namespace dramaturg
