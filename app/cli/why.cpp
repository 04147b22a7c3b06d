#include "app/cli/inputs.h"
#include "core/explain/stepper.h"
#include "core/explain/why_not.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/scenario/event_json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/explain/origins.h"
#include <iostream>

namespace dramaturg::cli {
namespace {

void printJson(const Json& json) { std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n'; }

Json whyJson(const World& world, const Historybook& history, const Inspection& found) {
    Json json = {{"event", Json::parse(event_json(world, history, found.page))},
                 {"origin", describe_origin(world, history, found)},
                 {"role", found.role.empty() ? Json() : Json(found.role)},
                 {"role_reasons", found.role_reasons},
                 {"options", Json::array()},
                 {"changes", Json::array()},
                 {"plans", found.plans},
                 {"failures", found.failures}};
    for (const Inspection::Choice& choice : found.choices) {
        Json workings = Json::array();
        for (const Working& working : choice.workings) {
            workings.push_back({{"depth", working.depth},
                                {"label", working.label},
                                {"value", working.value},
                                {"changed_by", working.changed_by != 0 ? Json(working.changed_by) : Json()}});
        }
        json["options"].push_back({{"label", choice.label},
                                   {"score", choice.score ? Json(choice.score.value_or(0)) : Json()},
                                   {"chosen", choice.chosen},
                                   {"obstacle", choice.obstacle},
                                   {"workings", std::move(workings)}});
    }
    for (const Inspection::Leg& leg : found.way) {
        json["way"].push_back({{"step", leg.title}, {"details", leg.details}});
    }
    for (const Inspection::Alteration& change : found.changes) {
        json["changes"].push_back({{"label", change.label}, {"before", change.before}, {"after", change.after}});
    }
    return json;
}

void printChoice(const World& world, const Historybook& history, const Inspection::Choice& choice) {
    printLine(fmt::format("  {} {}: {}{}{}", choice.chosen ? '*' : '-', choice.label,
                          choice.score ? brief(world, Value::of_number(*choice.score)) : "not open",
                          choice.obstacle.empty() ? "" : "; ", choice.obstacle));
    for (const Working& working : choice.workings) {
        const std::string since = working.changed_by != 0 ? fmt::format(", since p. {}: {}", working.changed_by,
                                                                        event_text(world, history, working.changed_by))
                                                          : ", which no event has changed";
        printLine(fmt::format("{:{}}{}{}{}{}", "", 6 + (working.depth * 2), working.label,
                              working.value.empty() ? "" : " = ", working.value, working.is_fact ? since : ""));
    }
}

void printWhy(const World& world, const Historybook& history, const Inspection& found) {
    printLine(fmt::format("Page {}, {}: {}\n", found.page, when_it_was(history[found.page].minute),
                          event_with_outcome({world, history}, found.page)));
    printLine(describe_origin(world, history, found));
    for (const Cause& cause : history.causes(found.page)) {
        printLine(fmt::format("  {:<9} p. {}: {}", name_of(cause.kind), cause.page,
                              event_with_outcome({world, history}, cause.page)));
    }
    std::ranges::for_each(found.role_reasons, printLine);
    if (!found.choices.empty()) {
        printLine(found.role.empty() ? "\nUrges, in the order drawn:" : "\nOptions:");
    }
    for (const Inspection::Choice& choice : found.choices) {
        printChoice(world, history, choice);
    }
    if (!found.way.empty()) {
        printLine("\nIts way:");
    }
    for (const Inspection::Leg& leg : found.way) {
        printLine("  " + leg.title);
        std::ranges::for_each(leg.details, [](const std::string& line) { printLine("      " + line); });
    }
    if (!found.changes.empty() || !found.plans.empty() || !found.failures.empty()) {
        printLine("\nWhat came of it:");
    }
    for (const Inspection::Alteration& change : found.changes) {
        printLine(fmt::format("  {}: {} → {}", change.label, change.before, change.after));
    }
    for (const std::vector<std::string>* lines : {&found.plans, &found.failures}) {
        std::ranges::for_each(*lines, [](const std::string& line) { printLine("  " + line); });
    }
}

Json whyNotJson(const WhyNot& answer) {
    Json json = {{"happened", answer.times},
                 {"page", answer.page != 0 ? Json(answer.page) : Json()},
                 {"verdict", answer.verdict},
                 {"obstacles", Json::array()}};
    if (answer.stop) {
        json["stopped"] = answer.stop->limit;
    }
    for (const Obstacle& obstacle : answer.obstacles) {
        json["obstacles"].push_back({{"kind", name_of(obstacle.kind)},
                                     {"text", obstacle.text},
                                     {"test", obstacle.test},
                                     {"pointer", obstacle.pointer.text()},
                                     {"page", obstacle.page != 0 ? Json(obstacle.page) : Json()},
                                     {"times", obstacle.times},
                                     {"first_minute", obstacle.first < 0 ? Json() : Json(obstacle.first)},
                                     {"last_minute", obstacle.last < 0 ? Json() : Json(obstacle.last)}});
    }
    return json;
}

void printWhyNot(const WhyNot& answer) {
    printLine(answer.verdict);
    for (const Obstacle& obstacle : answer.obstacles) {
        const std::string when = describe_minutes(obstacle);
        printLine(fmt::format("\n{}{}: {}", capitalised(name_of(obstacle.kind)), when.empty() ? "" : ", " + when,
                              obstacle.text));
        if (!obstacle.test.empty()) {
            printLine(fmt::format("  {}: {}", obstacle.pointer.text(), obstacle.test));
        }
    }
}

} // namespace

Status why(const Call& call) {
    const OrStatus<OpenStory> open = openStory(call);
    if (!open) {
        return open.error();
    }
    const Scenario& run = open->scenario;
    Stepper stepper(open->world.compiled.world, run.seed, run.limits, run.direction);
    Recording& recording = stepper.recording();
    while (recording.story().history().size() < call.page && recording.minutes() < run.minutes &&
           recording.seek(recording.minutes() + 1)) {
    }
    const std::optional<Inspection> found = stepper.inspect(call.page);
    if (!found) {
        report(open->world.place, recording.story());
        complain(call.file,
                 fmt::format("There is no page {}: the story has {} in {}.", call.page,
                             counted(recording.history().size(), "event"), counted(recording.minutes(), "minute")));
        return recording.stop() ? Status::limit : Status::no;
    }
    const World& world = recording.story().world();
    call.json ? printJson(whyJson(world, recording.history(), *found)) : printWhy(world, recording.history(), *found);
    return Status::success;
}

Status whyNot(const Call& call) {
    const OrStatus<OpenStory> open = openStory(call);
    if (!open) {
        return open.error();
    }
    const World& world = *open->world.compiled.world;
    const OrStatus<VerbId> verb = findById(call, world.verbs, call.verb, "verb");
    const OrStatus<ThingId> actor = call.actor.empty() ? ThingId() : findById(call, world.things, call.actor, "actor");
    if (actor && *actor && !world.is_actor(*actor)) {
        complain(call.file, fmt::format("“{}” is not an actor.", call.actor));
        return Status::badCall;
    }
    if (!verb || !actor) {
        return Status::badCall;
    }
    const bool isWholeRun = call.minute < 0;
    const Inquiry inquiry{*actor, *verb, isWholeRun ? std::max(open->scenario.minutes - 1, 0) : call.minute,
                          isWholeRun};
    const WhyNot answer = why_not(open->start(), inquiry).value_or(WhyNot());
    call.json ? printJson(whyNotJson(answer)) : printWhyNot(answer);
    if (answer.stop) {
        report(open->world.place, *answer.stop);
    }
    return answer.stop ? Status::limit : Status::success;
}

} // namespace dramaturg::cli
