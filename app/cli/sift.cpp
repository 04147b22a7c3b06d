#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/play/story_sifter.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/scenario/event_json.h"
#include "core/sift/ranking.h"
#include "core/world/compile/compile.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace dramaturg::cli {
namespace {

/// What `--pattern` and `--known-to` name.
struct Wanted {
    PatternId pattern;
    ThingId reader;
};

std::optional<Wanted> findWanted(const Call& call, const World& world) {
    Wanted wanted;
    for (const PatternId id : world.patterns.ids()) {
        wanted.pattern = world.patterns[id].id == call.pattern ? id : wanted.pattern;
    }
    for (const ThingId id : world.actors().ids()) {
        wanted.reader = world.things[id].id == call.knownTo && !call.knownTo.empty() ? id : wanted.reader;
    }
    const std::string& source = call.world.empty() ? call.file : call.world;
    if (!call.pattern.empty() && !wanted.pattern) {
        complain(source, fmt::format("There is no pattern called “{}”.", call.pattern));
    } else if (!call.knownTo.empty() && !wanted.reader) {
        complain(call.file, fmt::format("There is no actor called “{}”.", call.knownTo));
    } else {
        return wanted;
    }
    return std::nullopt;
}

/// For whom events are worded, and the log that they are from, if any.
struct Wording {
    ThingId reader;
    const Log* log = nullptr;
};

void printEvents(const Chronicle& chronicle, Wording wording, const Pattern& pattern, const Match& match) {
    for (const auto& [page, step] : match.events()) {
        const std::string date = wording.log != nullptr ? wording.log->date_of(chronicle.history()[page].minute) : "";
        printLine(fmt::format("  {:>7}  {}{}: {}", chronicle.world.number_of(page), date.empty() ? "" : date + "  ",
                              pattern.steps[step].id,
                              event_with_outcome({chronicle.world, chronicle.history(), wording.reader}, page)));
    }
}

void printSifting(const Call& call, const Chronicle& chronicle, Wording wording, const Sifting& sifting) {
    const Pattern& pattern = chronicle.world.patterns[sifting.pattern];
    const std::vector<double> rarity =
        call.rank == "rarity" ? rarities(chronicle, sifting.matches) : std::vector<double>();
    const Ranking other = call.rank == "length" ? Ranking::length : Ranking::time;
    for (const std::uint32_t place :
         rank(chronicle.history(), sifting.matches, rarity, call.rank == "rarity" ? Ranking::rarity : other)) {
        if (call.json) {
            std::cout << match_json(chronicle, pattern, sifting.matches[place]) << '\n';
        } else {
            printLine(pattern.label() + (rarity.empty() ? "" : fmt::format(" (rarity {:.2f})", rarity[place])));
            printEvents(chronicle, wording, pattern, sifting.matches[place]);
        }
    }
    for (const NearMiss& miss : sifting.near_misses) {
        printLine(fmt::format("{}, nearly. {}", pattern.label(), describe_near_miss(chronicle.world, pattern, miss)));
        printEvents(chronicle, wording, pattern, miss.start);
    }
    if (!call.json) {
        printLine(fmt::format("{}: {} {}.\n", pattern.label(), sifting.matches.size(),
                              sifting.matches.size() == 1 ? "match" : "matches"));
    }
}

Status printResults(const Call& call, Sifter& sifter, Wording wording) {
    constexpr std::size_t nearMisses = 3;
    const World& world = sifter.chronicle().world;
    const std::string& source = call.world.empty() ? call.file : call.world;
    Status status = Status::success;
    for (const Sifting& sifting : sifter.results(call.json ? 0 : nearMisses)) {
        printSifting(call, sifter.chronicle(), wording, sifting);
        if (!sifting.stop.empty()) {
            complain(source, world.patterns[sifting.pattern].pointer.text() + ": " + sifting.stop);
            status = Status::limit;
        }
    }
    for (const auto& [script, failure] : sifter.failures()) {
        complain(source, world.scripts[script].source.pointer.text() + ": " + describe_failure(world, failure));
    }
    if (world.patterns.empty()) {
        complain(source, "There are no patterns here to look for.");
    }
    return status;
}

Status siftLog(const Call& call, const Input& input, const Json& patterns, const SiftLimits& limits) {
    if (refuseFlags(call,
                    {"--seed", "--minutes", "--anyway", "--max-events", "--max-minute-events", "--max-plans",
                     "--max-memory-mb", "--load"},
                    "on a log") != Status::success) {
        return Status::badCall;
    }
    const OrStatus<Log> log = orComplain(
        call.file, loadLogText(input).and_then([&](const std::string& text) { return read_log(text, call.map); }));
    if (!log) {
        return log.error();
    }
    const LogStory story = tell_log(*log, patterns);
    report({call.world}, story.problems);
    if (story.state && story.state->history.size() == 0) {
        complain(call.file, "The log has no events.");
    }
    const std::optional<Wanted> wanted = story.state ? findWanted(call, *story.world) : std::nullopt;
    if (!wanted) {
        return story.state ? Status::badCall : Status::no;
    }
    Sifter sifter({*story.world, *story.state, &story.notes,
                   wanted->reader ? Viewer(*story.world, story.state->history, wanted->reader).known_pages() : nullptr},
                  limits, wanted->pattern);
    sifter.advance(story.state->history.size());
    return printResults(call, sifter, {wanted->reader, &*log});
}

Status siftRun(const Call& call, const OpenStory& open, const Json* patterns, const SiftLimits& limits) {
    const Scenario& run = open.scenario;
    Compiled compiled = open.world.compiled;
    if (patterns != nullptr) {
        Json document = *run.world;
        document["patterns"] = patterns->value("patterns", Json::array());
        compiled = compile(document);
        std::erase_if(compiled.problems, [](const Diagnostic& problem) {
            return problem.severity == Severity::warning && !problem.pointer.text().starts_with("/patterns");
        });
        report({call.world}, compiled.problems);
    }
    const std::optional<Wanted> wanted = compiled.world ? findWanted(call, *compiled.world) : std::nullopt;
    if (!wanted) {
        return compiled.world ? Status::badCall : Status::no;
    }
    std::function<bool(Page)> admits;
    if (wanted->reader) {
        Story story(compiled.world, run.seed, limits.scripts, run.direction);
        story.play_until(run.minutes);
        admits = Viewer(story.world(), story.history(), wanted->reader).known_pages();
    }
    StorySifter sifter(Story(compiled.world, run.seed, limits.scripts, run.direction), limits, wanted->pattern, admits);
    sifter.advance(run.minutes);
    report({call.file}, sifter.story());
    const Status status = printResults(call, sifter.sifter(), {wanted->reader});
    return sifter.story().stop() && !run.stopped ? Status::limit : status;
}

} // namespace

Status sift(const Call& call) {
    const Input input(QString::fromStdString(call.file));
    const OrStatus<std::shared_ptr<const Json>> patterns =
        call.world.empty() ? nullptr : orComplain(call.world, loadWorld(QString::fromStdString(call.world)));
    if (!patterns) {
        return patterns.error();
    }
    SiftLimits limits{.matches = call.mostMatches, .scripts = withFlags({}, call)};
    if (!call.map.empty() || isLog(input)) {
        if (!*patterns) {
            complain(call.file, "A log has no patterns of its own. Name a world that has some with --patterns.");
            return Status::badCall;
        }
        return siftLog(call, input, **patterns, limits);
    }
    const OrStatus<OpenStory> run = openStory(call, input);
    if (!run) {
        return run.error();
    }
    limits.scripts = run->scenario.limits;
    return siftRun(call, *run, patterns->get(), limits);
}

} // namespace dramaturg::cli
