#pragma once

#include "core/world/ids.h"

#include <tl/expected.hpp>

#include <map>
#include <string>

namespace dramaturg {

/// Where something can be seen.
struct Sighting {
    std::uint64_t seed = 0;
    Minute minute = 0;
    /// 0 if it is no event.
    Page page = 0;
    std::string note = {};

    friend bool operator==(const Sighting&, const Sighting&) = default;
};

struct Count {
    std::uint64_t times = 0;
    /// In how many runs.
    std::uint64_t runs = 0;
    /// The first time in the lowest seed.
    Sighting first = {};

    friend bool operator==(const Count&, const Count&) = default;
};

/// What many runs of one world came to. It holds only whole numbers and lowest seeds, so it comes out the same however
/// the runs are shared out. docs/rehearsal.md lists its sections and their keys.
struct Report {
    using Section = std::map<std::string, Count, std::less<>>;

    std::string title;
    /// Tells one version of the world from another.
    std::string fingerprint;
    Minute minutes = 0;
    /// Whether the protagonist chose at random.
    bool played = false;
    /// The first and last of each unbroken stretch, rising.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> seeds;
    std::uint64_t runs = 0;
    std::uint64_t events = 0;
    std::map<std::string, Section, std::less<>> sections;

    /// Empty if there is none.
    [[nodiscard]] const Section& section(std::string_view name) const;

    friend bool operator==(const Report&, const Report&) = default;
};

/// The report of both reports' seeds, or why they do not go together.
tl::expected<Report, std::string> merge(Report report, const Report& other);

/// Something in a report that an author should look at.
struct Finding {
    enum class Kind : std::uint8_t { failure, limit, stall, never_performed, waiting, loop, unanswered, same_opening };

    Kind kind = Kind::failure;
    /// A verb's id, a script's pointer, or the like.
    std::string key;
    std::string title;
    /// For a verb that was never performed it has no runs, and its sighting is the end of the first.
    Count count;

    /// Whether its count can be taken as a share of the runs. Only some of those are read.
    [[nodiscard]] bool is_of_all_runs() const { return count.runs > 0 && kind < Kind::same_opening; }
};

/// "never performed"
std::string_view name_of(Finding::Kind kind);

/// The gravest first.
std::vector<Finding> list_findings(const Report& report);

/// One bar of a chart.
struct Bar {
    std::string label;
    Count count;
    /// Whether it is one of a row of ranges of a number.
    bool is_range = false;
};

/// The counts of a section whose keys start with `prefix`. Numbers are gathered into even ranges, in order; anything
/// else comes by falling count.
std::vector<Bar> chart(const Report& report, std::string_view section, std::string_view prefix = "");

/// Of the menus that the random player met: the share with only walking and waiting. Nothing if there were none.
std::optional<double> share_of_empty_menus(const Report& report);

/// How many of the runs the narrator told, leaving out those in which there was nothing to tell.
std::uint64_t stories_read(const Report& report);
/// The few sentences that a reader would tire of first, of those that a story has twice on average.
std::vector<Bar> most_repeated(const Report& report);
/// On average, in the stories that were read.
double times_in_a_story(const Report& report, const Count& sentence);

} // namespace dramaturg
