#include "core/rehearsal/report.h"

#include "core/syntax/names.h"
#include "core/world/world.h"

#include <absl/strings/numbers.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

void add_count(Count& sum, const Count& more) {
    if (more.runs > 0 && (sum.runs == 0 || more.first.seed < sum.first.seed)) {
        sum.first = more.first;
    }
    sum.times += more.times;
    sum.runs += more.runs;
}

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double round_width(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double times : {1, 2, 5}) {
        if (power * times >= least * 0.999) {
            return power * times;
        }
    }
    return power * 10;
}

std::vector<Bar> gather_numbers(const std::map<double, Count>& counts) {
    constexpr double most_bars = 20;
    const bool are_whole =
        std::ranges::all_of(std::views::keys(counts), [](double value) { return value == std::floor(value); });
    const double span = (counts.rbegin()->first / most_bars) - (counts.begin()->first / most_bars);
    const double width = round_width(std::max(span, are_whole ? 1 : 0.1));
    const auto bar_of = [&](double value) { return std::floor((value / width) + 1e-6); };
    const double first = bar_of(counts.begin()->first);
    std::vector<Bar> bars(static_cast<std::size_t>(bar_of(counts.rbegin()->first) - first) + 1);
    for (std::size_t place = 0; place < bars.size(); ++place) {
        const double from = (first + static_cast<double>(place)) * width;
        const double to = from + width - (are_whole ? 1 : 0);
        bars[place].is_range = true;
        bars[place].label = to == from ? show_number(from)
                                       : fmt::format("{:.10g} to {:.10g}", from + 0.0, std::abs(to) < 1e-9 ? 0 : to);
    }
    for (const auto& [value, count] : counts) {
        add_count(bars[static_cast<std::size_t>(bar_of(value) - first)].count, count);
    }
    return bars;
}

} // namespace

const Report::Section& Report::section(std::string_view name) const {
    static const Section nothing;
    const auto found = sections.find(name);
    return found == sections.end() ? nothing : found->second;
}

tl::expected<Report, std::string> merge(Report report, const Report& other) {
    if (report.fingerprint != other.fingerprint) {
        return tl::unexpected<std::string>("They are of different worlds, or of different versions of one.");
    }
    if (report.minutes != other.minutes || report.played != other.played) {
        return tl::unexpected<std::string>(
            report.played == other.played
                ? fmt::format("One has runs of {} minutes, and the other of {}.", report.minutes, other.minutes)
                : "The protagonist is played in only one of them.");
    }
    auto stretches = std::exchange(report.seeds, {});
    stretches.insert(stretches.end(), other.seeds.begin(), other.seeds.end());
    std::ranges::sort(stretches);
    for (const auto& [first, last] : stretches) {
        if (report.seeds.empty() || report.seeds.back().second + 1 < first) {
            report.seeds.emplace_back(first, last);
        } else if (report.seeds.back().second >= first) {
            return tl::unexpected(fmt::format("Both have seed {}, which would count twice.", first));
        } else {
            report.seeds.back().second = last;
        }
    }
    report.runs += other.runs;
    report.events += other.events;
    for (const auto& [name, section] : other.sections) {
        Report::Section& own = report.sections[name];
        for (const auto& [key, count] : section) {
            add_count(own[key], count);
        }
    }
    return report;
}

std::string_view name_of(Finding::Kind kind) {
    static constexpr auto names =
        std::to_array<std::string_view>({"script failure", "limit", "stall", "never performed", "waited forever",
                                         "loop", "unanswered", "same opening"});
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<Finding> list_findings(const Report& report) {
    using Kind = Finding::Kind;
    constexpr std::uint64_t fewest_openings = 10;
    std::vector<Finding> findings;
    const auto add = [&](Kind kind, std::string_view section, fmt::format_string<std::string> title) {
        for (const auto& [key, count] : report.section(section)) {
            findings.push_back(
                {kind, key, fmt::format(title, kind == Kind::failure ? std::string(key) : to_words(key)), count});
        }
    };
    add(Kind::failure, "failures", "The script at {} fails");
    add(Kind::limit, "limits", "The limit on {} stops the story");
    add(Kind::stall, "stalls", "The story stalls after “{}”");
    add(Kind::waiting, "waiting", "A plan for “{}” waits forever");
    add(Kind::waiting, "stuck", "The scheme “{}” waits forever");
    add(Kind::loop, "loops", "Round and round: {}");
    add(Kind::unanswered, "unanswered", "Nobody answers “{}”");
    const auto add_unused = [&](std::string_view section, fmt::format_string<std::string> title) {
        for (const auto& [verb, count] : report.section(section)) {
            if (count.times == 0 && report.runs > 0 && !is_travel(verb)) {
                findings.push_back({Kind::never_performed,
                                    verb,
                                    fmt::format(title, to_words(verb)),
                                    {0, 0, {report.seeds[0].first, std::max(report.minutes - 1, 0)}}});
            }
        }
    };
    add_unused("verbs", "“{}” is never performed");
    add_unused("schemes", "The scheme “{}” never launches");
    std::ranges::stable_sort(findings, [](const Finding& a, const Finding& b) {
        return std::pair(a.kind, b.count.runs) < std::pair(b.kind, a.count.runs);
    });
    if (const Report::Section& openings = report.section("openings");
        openings.size() == 1 && stories_read(report) >= fewest_openings) {
        Count count = openings.begin()->second;
        count.first.note = openings.begin()->first;
        findings.push_back({Kind::same_opening, "opening", "Every story opens in the same words", count});
    }
    return findings;
}

std::vector<Bar> chart(const Report& report, std::string_view section, std::string_view prefix) {
    const Report::Section& counts = report.section(section);
    std::vector<Bar> bars;
    std::map<double, Count> numbers;
    for (auto entry = counts.lower_bound(prefix); entry != counts.end() && entry->first.starts_with(prefix); ++entry) {
        bars.push_back({entry->first.substr(prefix.size()), entry->second});
        constexpr double largest_charted = 1e15;
        if (double number = 0; absl::SimpleAtod(bars.back().label, &number) && std::abs(number) < largest_charted) {
            numbers[number] = entry->second;
        }
    }
    if (!bars.empty() && numbers.size() == bars.size() && section != "endings") {
        return gather_numbers(numbers);
    }
    std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.count.runs; });
    return bars;
}

std::optional<double> share_of_empty_menus(const Report& report) {
    double all = 0;
    double empty = 0;
    for (const auto& [key, count] : report.section("menus")) {
        all += static_cast<double>(count.times);
        empty += key == "only walking and waiting" ? static_cast<double>(count.times) : 0;
    }
    return all > 0 ? std::optional(empty / all) : std::nullopt;
}

std::uint64_t stories_read(const Report& report) {
    std::uint64_t read = 0;
    std::ranges::for_each(std::views::values(report.section("openings")),
                          [&](const Count& count) { read += count.runs; });
    return read;
}

double times_in_a_story(const Report& report, const Count& sentence) {
    return static_cast<double>(sentence.times) / static_cast<double>(std::max<std::uint64_t>(stories_read(report), 1));
}

std::vector<Bar> most_repeated(const Report& report) {
    constexpr std::size_t most_listed = 10;
    std::vector<Bar> bars;
    for (const auto& [sentence, count] : report.section("sentences")) {
        if (times_in_a_story(report, count) >= 2) {
            bars.push_back({sentence, count});
        }
    }
    std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.count.times; });
    bars.resize(std::min(bars.size(), most_listed));
    return bars;
}

} // namespace dramaturg
