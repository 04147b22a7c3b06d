#include "app/cli/commands.h"

#include "app/cli/inputs.h"
#include "app/cli/messages.h"
#include "app/cli/outputs.h"
#include "app/files/importing.h"
#include "core/editing/earlier_names.h"
#include "core/editing/review.h"
#include "core/formats/documents/documents.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/scenario/event_json.h"
#include "core/scenario/scenario_schema.h"
#include "core/world/compile/compile.h"
#include "core/world/file/world_schema.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace dramaturg::cli {
namespace {

std::string problemJson(const Diagnostic& problem) {
    return fmt::format(
        R"({{"severity": "{}", "pointer": {}, "message": {}{}{}}})",
        problem.severity == Severity::error ? "error" : "warning", json_text(problem.pointer.text()),
        json_text(problem.full_message()),
        problem.span ? fmt::format(R"(, "span": {{"start": {}, "end": {}}})", problem.span->start, problem.span->end)
                     : "",
        problem.suggestion ? ", \"suggestion\": " + json_text(*problem.suggestion) : "");
}

std::string wholeGraph(const Story& story) {
    const Historybook& history = story.history();
    const std::vector<Page> pages(history.pages().begin(), history.pages().end());
    CausalWeb web;
    web.extend(history, history.size());
    return to_dot(story.world(), history, web.around({.centre = pages, .depth = 0, .most = pages.size()}));
}

void printComparison(const Call& call, const Story& story, const std::optional<Difference>& difference) {
    const auto orNull = [](const std::string& line) { return line.empty() ? "null" : line; };
    if (!difference) {
        printLine(call.json ? fmt::format(R"({{"same": true, "events": {}}})", story.history().size())
                            : fmt::format("The replay is the same: {} in {}.", counted(story.history().size(), "event"),
                                          counted(story.minutes(), "minute")));
        return;
    }
    const auto& [page, recorded, replayed, pointer] = *difference;
    if (call.json) {
        std::cout << fmt::format(R"({{"same": false, "events": {}, "page": {}, "recorded": {}, "replayed": {}}})",
                                 story.history().size(),
                                 page != 0 ? std::to_string(page) : R"(null, "pointer": )" + json_text(pointer.text()),
                                 orNull(recorded), orNull(replayed))
                  << '\n';
        return;
    }
    const auto inWords = [absent = page != 0 ? "(no such page)" : "(nothing)"](const std::string& line) {
        return line.empty() ? absent : Json::parse(line).dump();
    };
    printLine(fmt::format("The replay differs {}{}.\nrecorded: {}\nreplayed: {}", difference->place(),
                          pointer.empty() ? "" : ", at " + pointer.text(), inWords(recorded), inWords(replayed)));
}

} // namespace

std::string summaryOf(const Call& call, Page events, Minute minutes) {
    return call.json ? fmt::format(R"({{"events": {}, "minutes": {}}})", events, minutes)
                     : fmt::format("{} in {}.", counted(events, "event"), counted(minutes, "minute"));
}

std::string summaryOf(const Call& call, const Story& story) {
    const State& state = story.state();
    const std::string ending =
        state.ending_name.empty() ? " The story ended." : fmt::format(" The story ended: {}.", state.ending_name);
    return summaryOf(call, story.history().size(), story.minutes()) + (state.ending && !call.json ? ending : "");
}

Limits withFlags(Limits limits, const Call& call) {
    for (std::size_t row = 0; row < limit_table.size(); ++row) {
        if (call.limits[row] != 0) {
            limits.*limit_table[row].value = call.limits[row];
        }
    }
    return limits;
}

void printLine(std::string line) { std::cout << printable(std::move(line)) << '\n'; }

void printReceipt(const Call& call, std::string line) {
    (isStandardOutput(QString::fromStdString(call.output)) ? std::cerr : std::cout)
        << printable(std::move(line)) << '\n';
}

Status check(const Call& call) {
    const OrStatus<OpenWorld> open =
        orComplain(call.file, loadOrImportWorld(QString::fromStdString(call.file))).map([&](const auto& document) {
            const Review reviewed = review(document);
            report({call.file}, reviewed.problems);
            return OpenWorld{document, {reviewed.world, reviewed.problems, reviewed.too_large}, {call.file}};
        });
    if (open) {
        const std::vector<Diagnostic>& problems = open->compiled.problems;
        const auto errors =
            static_cast<std::size_t>(std::ranges::count(problems, Severity::error, &Diagnostic::severity));
        std::cout << (call.json ? fmt::format("{{\"problems\": {}}}\n", json_list(problems, problemJson))
                                : fmt::format("{}, {}.\n", counted(errors, "error"),
                                              counted(problems.size() - errors, "warning")));
    }
    return statusOf(open);
}

Status exportAs(const Call& call) {
    if (call.format != "pddl" && refuseFlags(call, {"--goal"}, "without --as pddl") != Status::success) {
        return Status::badCall;
    }
    if ((call.format == "pddl" || call.format == "dat") &&
        refuseFlags(call, {"--toward"}, "on a format that holds no story") != Status::success) {
        return Status::badCall;
    }
    if (call.format != "markdown" && call.format != "html" &&
        refuseFlags(call, {"--known-to", "--you", "--pattern", "--passages"}, "without --as markdown or html") !=
            Status::success) {
        return Status::badCall;
    }
    for (const auto& [format, command] :
         {std::pair("pddl", &exportPddl), std::pair("dat", &exportGame), std::pair("puzzle", &exportPuzzle),
          std::pair("markdown", &exportStory), std::pair("html", &exportStory)}) {
        if (call.format == format) {
            return command(call);
        }
    }
    if (refuseFlags(call, {"--anyway"}, "on this format") != Status::success || !mayWrite(call, call.output)) {
        return Status::badCall;
    }
    const QString output = QString::fromStdString(call.output);
    const OrStatus<OpenWorld> open = directed(call, openWorld(call.file));
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    Story story(open->compiled.world, call.seed, withFlags({}, call));
    story.play_until(call.minutes);
    report(open->place, story);
    if (const auto saved = call.format == "scenario" ? saveScenario(output, *open->document, story)
                                                     : saveText(output, wholeGraph(story));
        !saved) {
        return savedOrComplain(call.output, saved);
    }
    printReceipt(call, summaryOf(call, story));
    return story.stop() ? Status::limit : Status::success;
}

Status replay(const Call& call) {
    const Input input(QString::fromStdString(call.file));
    const OrStatus<Scenario> scenario = orComplain(call.file, loadScenario(input));
    if (!scenario) {
        return scenario.error();
    }
    const OrStatus<OpenWorld> open =
        call.world.empty() ? compileAndReport(scenario->world, {call.file, "/world"}) : openWorld(call.world);
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    const std::shared_ptr<const World> renamed = with_names_of(*scenario->world, *open->document);
    Story story(renamed ? renamed : open->compiled.world, scenario->seed, withFlags(scenario->limits, call),
                scenario->direction);
    story.play_until(scenario->minutes);
    report(open->place, story);
    const auto difference = orComplain(call.file, compareWithFile(input, *scenario, story));
    if (!difference) {
        return difference.error();
    }
    printComparison(call, story, *difference);
    if (story.stop() && !scenario->stopped) {
        return Status::limit;
    }
    return *difference ? Status::no : Status::success;
}

Status schema(const Call& call) {
    std::cout << (call.file == "world" ? world_schema() : scenario_schema()).dump(2) << '\n';
    return Status::success;
}

} // namespace dramaturg::cli
