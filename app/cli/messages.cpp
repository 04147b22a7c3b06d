#include "app/cli/messages.h"

#include "core/play/menu.h"
#include "core/prose/prose.h"
#include "core/rehearsal/symptoms.h"

#include <fmt/core.h>

#include <iostream>

namespace dramaturg::cli {
namespace {

void complainAt(const WorldPlace& place, const Pointer& pointer, std::string_view message) {
    const std::string whole = place.prefix + pointer.text();
    complain(place.file, whole.empty() ? std::string(message) : fmt::format("{}: {}", whole, message));
}

} // namespace

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return (letter >= 0 && letter < ' ' && letter != '\n') || letter == '\x7f'; }, ' ');
    return text;
}

void complain(std::string_view file, std::string_view message) {
    std::cerr << printable(fmt::format("{}: {}\n", file, message));
}

void report(const WorldPlace& place, const std::vector<Diagnostic>& problems) {
    for (const Diagnostic& problem : problems) {
        complainAt(place, problem.pointer,
                   (problem.severity == Severity::warning ? "warning: " : "") + problem.full_message());
    }
}

void report(const WorldPlace& place, const Story& story) {
    for (std::size_t at = 0; at < story.intervention_errors().size(); ++at) {
        if (const std::string& error = story.intervention_errors()[at]; !error.empty()) {
            complain(place.file, fmt::format("The what-if “{}” is left out. {}",
                                             story.direction().interventions[at].script, error));
        }
    }
    if (const auto& question = story.question(); question && question->number < story.direction().choices.size()) {
        complain(place.file, fmt::format("Choice {}, “{}”, is no longer on offer in minute {}.", question->number + 1,
                                         describe_decision(story.world(), story.direction().choices[question->number],
                                                           story.history()),
                                         question->minute));
    }
    for (const Failure& failure : std::views::values(story.state().failures)) {
        complainAt(place, story.world().scripts[failure.script].source.locate(failure.span).first,
                   describe_failure(story.world(), failure));
    }
    if (const std::optional<Stop>& stop = story.stop()) {
        report(place, *stop);
    }
}

void report(const WorldPlace& place, const Stop& stop) {
    std::string flag = "--max-" + stop.limit;
    std::ranges::replace(flag, '_', '-');
    const bool hasFlag = std::ranges::count(limit_table, stop.limit, &LimitInfo::key) > 0;
    complainAt(place, stop.pointer, stop.message + (hasFlag ? fmt::format(" {} changes the limit.", flag) : ""));
}

void reportStuckSchemes(const WorldPlace& place, Story& story) {
    for (const auto& [scheme, sentence] : find_stuck_schemes(story)) {
        complainAt(place, story.world().verbs[scheme].pointer, "warning: " + sentence);
    }
}

} // namespace dramaturg::cli
