#include "core/formats/report/report_file.h"

#include "core/engine/story.h"
#include "core/scenario/direction_json.h"
#include "core/syntax/hash.h"
#include "core/world/fields.h"
#include "core/world/file/pointers.h"
#include "core/world/file/world_file.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

constexpr std::string_view report_format = "dramaturg-report";
constexpr int report_version = 1;

Json count_json(const Count& count, bool has_sighting) {
    Json json = {{"times", count.times}, {"runs", count.runs}};
    if (has_sighting) {
        json.update({{"seed", count.first.seed}, {"minute", count.first.minute}, {"page", count.first.page}});
    }
    if (!count.first.note.empty()) {
        json["note"] = count.first.note;
    }
    return json;
}

std::string csv_text(const std::string& text) {
    const bool is_formula = text.find_first_of("=+-@\t\r") == 0;
    return fmt::format("\"{}{}\"", is_formula ? "'" : "", absl::StrReplaceAll(text, {{"\"", "\"\""}}));
}

/// Reads whole numbers, and remembers the first that is wrong.
struct NumberReader {
    std::optional<Unreadable> refusal;

    std::uint64_t operator()(const Json& parent, const Pointer& pointer, std::string_view key,
                             std::uint64_t most = max_seed) {
        const Read<std::uint64_t> number = whole_number(parent, pointer, key, 0, most);
        if (!number && !refusal) {
            refusal = number.error();
        }
        return number.value_or(0);
    }
};

Count read_count(NumberReader& number, const Json& json, const Pointer& pointer) {
    Count count{number(json, pointer, "times"), number(json, pointer, "runs")};
    if (count.runs > 0) {
        count.first = {number(json, pointer, "seed"), static_cast<Minute>(number(json, pointer, "minute", never)),
                       static_cast<Page>(number(json, pointer, "page", never)), text_in(json, "note")};
    }
    return count;
}

Read<Report> to_report(const Json& json) {
    if (auto refusal = refuse_format(json, report_format, report_version)) {
        return tl::unexpected(std::move(*refusal));
    }
    NumberReader number;
    Report report{text_in(json, "title"),
                  text_in(json, "fingerprint"),
                  static_cast<Minute>(number(json, "", "minutes", never)),
                  value_at(json, "/played") == true,
                  {},
                  number(json, "", "runs"),
                  number(json, "", "events"),
                  {}};
    std::uint64_t runs = 0;
    for (const Json& stretch : list_in(json, "seeds")) {
        const Pointer pointer = Pointer("/seeds") / report.seeds.size();
        const std::uint64_t first = number(stretch, pointer, "first");
        report.seeds.emplace_back(first, number(stretch, pointer, "last"));
        if (!number.refusal && report.seeds.back().second < first) {
            return tl::unexpected(Unreadable{pointer.text() + ": Its last seed comes before its first."});
        }
        runs += report.seeds.back().second + 1 - first;
    }
    for (const auto& section : value_at(json, "/counts").items()) {
        Report::Section& counts = report.sections[section.key()];
        for (const auto& entry : section.value().items()) {
            counts[entry.key()] = read_count(number, entry.value(), Pointer("/counts") / section.key() / entry.key());
        }
    }
    if (!number.refusal && runs != report.runs) {
        return tl::unexpected(Unreadable{"/seeds: These do not add up to the number of runs."});
    }
    return number.refusal ? Read<Report>(tl::unexpected(*number.refusal)) : report;
}

/// A world gains an identity when it is first saved and a version when it is migrated, and neither is an edit. Reports
/// from before must still merge with those from after.
constexpr auto unedited_keys = std::to_array<std::string_view>({"identity", "version"});

} // namespace

bool is_edit_of(const Json& world, const Json& earlier) {
    return std::ranges::any_of(world_shape().fields, [&](const Field& field) {
        const Pointer pointer = Pointer() / field.key;
        return std::ranges::count(unedited_keys, field.key) == 0 &&
               value_at(world, pointer) != value_at(earlier, pointer);
    });
}

std::string fingerprint_of(const Json& world) {
    Json edited = world;
    std::ranges::for_each(unedited_keys, [&](std::string_view key) { edited.erase(key); });
    edited["version"] = 1; // As the first fingerprints had it.
    return fmt::format("{:016x}", hash_name(edited.dump()));
}

std::string report_json(const Report& report) {
    Json json = {{"format", report_format},   {"version", report_version},
                 {"title", report.title},     {"fingerprint", report.fingerprint},
                 {"minutes", report.minutes}, {"played", report.played},
                 {"seeds", Json::array()},    {"runs", report.runs},
                 {"events", report.events},   {"verbs", Json::object()},
                 {"counts", Json::object()},  {"findings", Json::array()}};
    for (const auto& [first, last] : report.seeds) {
        json["seeds"].push_back({{"first", first}, {"last", last}});
    }
    for (const auto& [verb, count] : report.section("verbs")) {
        json["verbs"][verb] = count.times;
    }
    for (const auto& [name, section] : report.sections) {
        Json& counts = json["counts"][name] = Json::object();
        for (const auto& [key, count] : section) {
            counts[key] = count_json(count, count.runs > 0);
        }
    }
    for (const Finding& finding : list_findings(report)) {
        json["findings"].push_back(count_json(finding.count, true));
        json["findings"].back().update(
            {{"kind", name_of(finding.kind)}, {"key", finding.key}, {"title", finding.title}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string report_csv(const Report& report) {
    std::string text =
        fmt::format("section,key,times,runs,seed,minute,page,note\r\n\"total\",\"events\",{},{},,,,\"\"\r\n",
                    report.events, report.runs);
    for (const auto& [name, section] : report.sections) {
        for (const auto& [key, count] : section) {
            const Sighting& first = count.first;
            text += fmt::format("{},{},{},{},{},{}\r\n", csv_text(name), csv_text(key), count.times, count.runs,
                                count.runs > 0 ? fmt::format("{},{},{}", first.seed, first.minute, first.page) : ",,",
                                csv_text(first.note));
        }
    }
    return text;
}

Read<Report> read_report(std::istream& input) {
    constexpr int deepest = 8;
    return read_json(input, deepest).and_then(to_report);
}

} // namespace dramaturg
