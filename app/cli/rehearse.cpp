#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/formats/report/report_file.h"
#include "core/prose/words.h"
#include "core/rehearsal/profile.h"
#include "core/rehearsal/story_search.h"
#include "core/scenario/event_json.h"
#include "core/world/file/world_file.h"

#include <fmt/core.h>

#include <QElapsedTimer>

#include <atomic>
#include <csignal>
#include <iostream>

namespace dramaturg::cli {
namespace {

std::atomic<bool> interrupted = false;

/// Says how far it has got once a second. Ctrl+C stops it, and what has been done is reported.
class Ticker {
public:
    explicit Ticker(std::uint64_t runs) : runs_(runs) {
        clock_.start();
        std::signal(SIGINT, [](int /*signal*/) { interrupted = true; });
    }

    bool operator()(std::uint64_t done) {
        constexpr qint64 interval = 1000;
        if (qint64 last = told_;
            clock_.elapsed() - last >= interval && told_.compare_exchange_strong(last, clock_.elapsed())) {
            std::cerr << fmt::format("{} of {}\n", done, counted(runs_, "run"));
        }
        return !interrupted;
    }

private:
    std::uint64_t runs_;
    QElapsedTimer clock_;
    std::atomic<qint64> told_ = 0;
};

std::string shareOfRuns(const Count& count, const Report& report) {
    return fmt::format("{:>5.1f}%", 100.0 * static_cast<double>(count.runs) /
                                        static_cast<double>(std::max<std::uint64_t>(report.runs, 1)));
}

std::string placeOf(const Sighting& sighting) {
    return fmt::format("seed {}, minute {}{}", sighting.seed, sighting.minute,
                       sighting.page != 0 ? fmt::format(", p. {}", sighting.page) : "");
}

/// Without the world, its scripts are named by their pointers.
void printProfile(const Report& report, const Json* world) {
    if (const std::vector<Expense> costs = costliest(report); !costs.empty()) {
        printLine(
            fmt::format("\nWhere the scripts’ time goes, of {} in a story", counted(work_of_a_story(report), "step")));
        for (const Expense& cost : costs) {
            printLine(fmt::format("  {:>5.1f}%  {}{} ({})", 100 * cost.share, cost.is_of_verb() ? "trying " : "",
                                  world != nullptr ? describe_pointer(*world, cost.pointer) : cost.pointer.text(),
                                  counted(cost.calls, "call")));
        }
    }
}

void printReport(const Report& report, const Json* world) {
    printLine(fmt::format("{} of up to {}: {}.", counted(report.runs, "run"), counted(report.minutes, "minute"),
                          counted(report.events, "event")));
    for (const char* const name : {"verbs", "roles", "options"}) {
        const auto counts = std::views::values(report.section(name));
        printLine(fmt::format("{} reached: {} of {}", capitalised(name), std::ranges::count_if(counts, &Count::runs),
                              counts.size()));
    }
    if (const auto schemes = std::views::values(report.section("schemes")); !schemes.empty()) {
        printLine(
            fmt::format("Schemes launched: {} of {}", std::ranges::count_if(schemes, &Count::runs), schemes.size()));
    }
    if (const double empty = share_of_empty_menus(report).value_or(0); empty > 0) {
        printLine(fmt::format("Menus with only walking and waiting: {:.1f}%", 100 * empty));
    }
    for (const auto& [name, title] :
         {std::pair("endings", "Endings"), {"lengths", "Events in a story"}, {"patterns", "Patterns"}}) {
        printLine(report.section(name).empty() ? "" : fmt::format("\n{}", title));
        for (const Bar& bar : chart(report, name)) {
            printLine(fmt::format("  {}  {}", shareOfRuns(bar.count, report), bar.label));
        }
    }
    if (const std::vector<Bar> sentences = most_repeated(report); !sentences.empty()) {
        printLine("\nThe most repeated sentences, with how often a story has each");
        for (const Bar& bar : sentences) {
            printLine(fmt::format("  {:>6.1f}  {}", times_in_a_story(report, bar.count), bar.label));
        }
    }
    printProfile(report, world);
    const std::vector<Finding> findings = list_findings(report);
    printLine(fmt::format("\n{}", counted(findings.size(), "finding")));
    for (const Finding& finding : findings) {
        const bool wasSeen = finding.count.runs > 0;
        printLine(fmt::format(
            "  {:>6}  {}{}", finding.is_of_all_runs() ? shareOfRuns(finding.count, report) : "", finding.title,
            wasSeen ? fmt::format(" ({})\n          {}", placeOf(finding.count.first), finding.count.first.note) : ""));
    }
}

Status deliver(const Call& call, const Report& report, const Json* world = nullptr) {
    call.json ? static_cast<void>(std::cout << report_json(report)) : printReport(report, world);
    if (!call.csv.empty() && writeOrComplain(call, call.csv, {report_csv(report)}) != Status::success) {
        return Status::badCall;
    }
    return interrupted || !report.section("limits").empty() ? Status::limit : Status::success;
}

Status search(const Call& call, const Rehearsal& rehearsal, const RehearsalProgress& progress) {
    const OrStatus<PatternId> pattern =
        call.pattern.empty() ? PatternId() : findById(call, rehearsal.world->patterns, call.pattern, "pattern");
    if (!pattern) {
        return pattern.error();
    }
    const auto found = find_stories(rehearsal, {*pattern, call.find, call.best}, progress);
    if (!found) {
        complain("--find", found.error());
        return Status::badCall;
    }
    if (call.json) {
        std::cout << fmt::format(R"({{"runs": {}, "fitting": {}, "best": {}}})", found->searched, found->fitting,
                                 json_list(found->best,
                                           [](const Sighting& one) {
                                               return fmt::format(
                                                   R"({{"seed": {}, "minute": {}, "page": {}, "note": {}}})", one.seed,
                                                   one.minute, one.page, json_text(one.note));
                                           }))
                  << '\n';
    } else {
        printLine(fmt::format("{} of {} fit.", found->fitting, counted(found->searched, "run")));
        std::ranges::for_each(found->best,
                              [](const Sighting& one) { printLine(fmt::format("  {}: {}", placeOf(one), one.note)); });
    }
    if (found->cut_short > 0) {
        complain(call.file,
                 fmt::format("A limit stopped {}, which might have fitted.", counted(found->cut_short, "run")));
    }
    if (interrupted || found->cut_short > 0) {
        return Status::limit;
    }
    return found->fitting > 0 ? Status::success : Status::no;
}

} // namespace

Status rehearse(const Call& call) {
    const bool searches = !call.find.empty() || !call.pattern.empty();
    if ((!searches && refuseFlags(call, {"--best"}, "without --find or --find-pattern") != Status::success) ||
        (searches && refuseFlags(call, {"--profile"}, "with --find or --find-pattern") != Status::success) ||
        !mayWrite(call, call.csv)) {
        return Status::badCall;
    }
    const OrStatus<OpenWorld> open = directed(call, openWorld(call.file));
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    const Rehearsal rehearsal{open->compiled.world,
                              fingerprint_of(*open->document),
                              call.seed,
                              call.runs,
                              call.minutes,
                              !call.unplayed,
                              withFlags({}, call),
                              call.jobs,
                              call.profile};
    Ticker ticker(call.runs);
    if (searches) {
        return search(call, rehearsal, std::ref(ticker));
    }
    const Report made = dramaturg::rehearse(rehearsal, std::ref(ticker));
    for (const auto& [pointer, count] : made.section("failures")) {
        complain(call.file, fmt::format("{}: {} It failed {}, first in {}.", pointer, count.first.note,
                                        counted(count.times, "time"), placeOf(count.first)));
    }
    for (const Count& count : std::views::values(made.section("limits"))) {
        complain(call.file, fmt::format("Seed {}: {}", count.first.seed, count.first.note));
    }
    return deliver(call, made, open->document.get());
}

Status mergeReports(const Call& call) {
    if (!mayWrite(call, call.csv)) {
        return Status::badCall;
    }
    std::optional<Report> merged;
    for (const std::string& file : call.reports) {
        const OrStatus<Report> one = orComplain(file, loadReport(QString::fromStdString(file)));
        if (!one) {
            return Status::badCall;
        }
        auto both = merged ? merge(std::move(*merged), *one) : *one;
        if (!both) {
            complain(file, "This does not merge with the reports before it. " + both.error());
            return Status::no;
        }
        merged = std::move(*both);
    }
    return deliver(call, merged.value_or(Report()));
}

} // namespace dramaturg::cli
