#include "app/forms/trouble.h"

#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/world/file/definition.h"

using namespace dramaturg;

Trouble troubleOf(const Review& review, const Diagnostic* problem, const Pointer& script) {
    if (problem == nullptr) {
        return {};
    }
    const std::optional<Fix> fix = fix_for(*review.document, *problem);
    Trouble trouble{qt(problem->message), fix ? qt(fix->label) : QString(), problem->severity == Severity::error,
                    problem->span.value_or(Span())};
    const std::optional<Source> source = script_in(value_at(*review.document, script), script);
    const auto line = problem->pointer == script ? std::nullopt : as_index(problem->pointer.last());
    if (source && line && *line < source->line_starts.size()) {
        trouble.span = {trouble.span.start + source->line_starts[*line], trouble.span.end + source->line_starts[*line]};
    }
    return trouble;
}
