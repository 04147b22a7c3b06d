#include "app/cli/messages.h"

#include "core/formats/prose/prose.h"

#include <fmt/core.h>

#include <iostream>

namespace dramaturg::cli {
namespace {

void complain(const WorldPlace& place, const std::string& pointer, std::string_view message) {
    const std::string whole = place.prefix + pointer;
    cli::complain(place.file, whole.empty() ? std::string(message) : fmt::format("{}: {}", whole, message));
}

} // namespace

void complain(std::string_view file, std::string_view message) { std::cerr << file << ": " << message << '\n'; }

void report(const WorldPlace& place, const std::vector<Diagnostic>& problems) {
    for (const Diagnostic& problem : problems) {
        complain(place, problem.pointer,
                 (problem.severity == Severity::warning ? "warning: " : "") + problem.full_message());
    }
}

void report(const WorldPlace& place, const Story& story) {
    for (const Failure& failure : std::views::values(story.state().failures)) {
        complain(place, story.world().scripts[failure.script].source.locate(failure.span).first,
                 describe_failure(story.world(), failure));
    }
    if (const std::optional<Stop>& stop = story.stop()) {
        std::string flag = "--max-" + stop->limit;
        std::ranges::replace(flag, '_', '-');
        const bool hasFlag = std::ranges::count(limit_table, stop->limit, &LimitInfo::key) > 0;
        complain(place, stop->pointer, stop->message + (hasFlag ? fmt::format(" {} changes the limit.", flag) : ""));
    }
}

} // namespace dramaturg::cli
