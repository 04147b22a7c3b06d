#include "app/models/problemRows.h"

#include "app/models/naming.h"
#include "core/formats/prose/prose.h"
#include "core/world/file/world_file.h"

#include <nlohmann/json.hpp>

using namespace dramaturg;

ProblemRow problemRow(const Json& document, const Diagnostic& problem) {
    ProblemRow row;
    row.isError = problem.severity == Severity::error;
    row.place = qt(describe_pointer(document, problem.pointer));
    row.pointer = qt(problem.pointer);
    row.message = qt(problem.full_message());
    const Json::json_pointer pointer(problem.pointer);
    if (!problem.span || !document.contains(pointer) || !document.at(pointer).is_string()) {
        return row;
    }
    const std::string_view script = document.at(pointer).get_ref<const std::string&>();
    if (problem.span->end <= script.size()) {
        constexpr qsizetype context = 40;
        const QString before = qt(script.substr(0, problem.span->start)).section('\n', -1);
        const QString after = qt(script.substr(problem.span->end)).section('\n', 0, 0);
        row.before = before.size() > context ? "…" + before.right(context) : before;
        row.culprit = qt(problem.span->in(script)).simplified().left(2 * context).leftJustified(1);
        row.after = after.size() > context ? after.left(context) + "…" : after;
    }
    return row;
}

ProblemRow problemRow(const Json& document, const World& world, const Failure& failure) {
    auto [pointer, span] = world.scripts[failure.script].source.locate(failure.span);
    return problemRow(document, {Severity::error, std::move(pointer), describe_failure(world, failure), span});
}
