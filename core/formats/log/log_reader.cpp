#include "core/formats/log/log.h"

#include "core/syntax/span.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace dramaturg {
namespace {

/// Unwinds from a bad line. It never leaves this file.
struct BadLine {
    std::string cause;
};

void require(bool holds, std::string_view key, std::string_view wanted) {
    if (!holds) {
        throw BadLine{fmt::format("“{}” must be {}.", key, wanted)};
    }
}

const Json& part_of(const Json& event, const char* key) {
    static const Json nothing;
    const auto found = event.find(key);
    return found == event.end() ? nothing : *found;
}

bool is_whole(const Json& value, double most) {
    return value.is_number() && value >= 0 && value <= most && value == std::floor(value.get<double>());
}

class LogReader {
public:
    Log log;

    void add(const Json& event) {
        if (!event.is_object()) {
            throw BadLine{"Each line must be one event, in { }."};
        }
        if (log.entries.size() == max_log_events) {
            throw BadLine{fmt::format("The log has more than {} events, which is the limit.", max_log_events)};
        }
        Log::Entry entry;
        entry.verb = word(part_of(event, "verb"), "verb");
        require(entry.verb != 0, "verb", "given");
        entry.subject = word(part_of(event, "subject"), "subject");
        entry.stage = word(part_of(event, "stage"), "stage");
        entry.claimed_by = word(part_of(event, "claimed_by"), "claimed_by");
        entry.failed = part_of(event, "outcome") == "failed";
        entry.text = part_of(event, "text").is_string() ? part_of(event, "text").get<std::string>() : "";
        for (const Json& witness : list(event, "witnesses")) {
            entry.witnesses.push_back(word(witness, "witnesses"));
        }
        read_sockets(entry, part_of(event, "sockets"));
        read_causes(entry, list(event, "causes"));
        read_tags(entry, event);
        read_times(entry, part_of(event, "page"), part_of(event, "minute"));
        log.entries.push_back(std::move(entry));
    }

    /// In a log without minutes, each event takes one.
    void finish() {
        for (Minute minute = 0; !has_minutes_ && minute < std::ssize(log.entries); ++minute) {
            log.entries[minute].minute = minute;
        }
    }

private:
    static const Json& list(const Json& event, const char* key) {
        require(part_of(event, key).is_null() || part_of(event, key).is_array(), key, "a list in [ ]");
        return part_of(event, key);
    }

    Log::Word intern(const std::string& text) {
        const auto [entry, is_new] = places_.try_emplace(text, static_cast<Log::Word>(log.words.size()));
        if (is_new) {
            log.words.push_back(text);
        }
        return entry->second;
    }

    Log::Word word(const Json& value, std::string_view key) {
        require(value.is_null() || value.is_string() || value.is_number_integer(), key, "a text in quotes");
        if (value.is_null()) {
            return 0;
        }
        return intern(value.is_string() ? value.get_ref<const std::string&>() : value.dump());
    }

    void read_sockets(Log::Entry& entry, const Json& sockets) {
        require(sockets.is_null() || sockets.is_object(), "sockets", "an object in { }");
        for (const auto& item : sockets.items()) {
            const Json& value = item.value();
            require(!value.is_object(), item.key(), "a name, a number, true, false, null or a list");
            if (value.is_string()) {
                entry.sockets.push_back({intern(item.key()), word(value, "")});
            } else if (value.is_number()) {
                entry.sockets.push_back({intern(item.key()), value.get<double>()});
            } else if (value.is_boolean()) {
                entry.sockets.push_back({intern(item.key()), value.get<bool>()});
            }
        }
    }

    /// A cause that comes before the log's first page, or in a gap in it, is left out.
    void read_causes(Log::Entry& entry, const Json& causes) {
        const std::vector<std::int64_t>& pages = log.notes.pages;
        for (const Json& cause : causes) {
            const Json& page = cause.is_object() ? part_of(cause, "page") : cause;
            require(is_whole(page, 1e15), "causes",
                    R"(a list of pages, each a number or {"page": 1, "kind": "reaction"})");
            auto kind = Cause::Kind::reaction;
            for (const auto other : Cause::kinds) {
                kind = cause.is_object() && part_of(cause, "kind") == name_of(other) ? other : kind;
            }
            latest_cause_ = std::max(latest_cause_, page.get<std::int64_t>());
            if (const auto found = std::ranges::lower_bound(pages, page.get<std::int64_t>());
                found != pages.end() && *found == page.get<std::int64_t>()) {
                entry.causes.push_back({static_cast<Page>(found - pages.begin() + 1), kind});
            }
        }
    }

    void read_tags(Log::Entry& entry, const Json& event) {
        std::vector<std::string> tags;
        for (const Json& tag : list(event, "tags")) {
            require(tag.is_string(), "tags", "a list of texts");
            tags.push_back(tag.get<std::string>());
        }
        entry.has_tags = event.contains("tags");
        const auto [set, is_new] = tag_sets_.try_emplace(tags, static_cast<std::uint32_t>(log.notes.tag_sets.size()));
        if (is_new) {
            log.notes.tag_sets.push_back(tags);
        }
        log.notes.tags.push_back(set->second);
    }

    void read_times(Log::Entry& entry, const Json& page, const Json& minute) {
        std::vector<std::int64_t>& pages = log.notes.pages;
        require(page.is_null() || is_whole(page, 1e15), "page", "a whole number");
        const std::int64_t own = page.is_null() ? std::ssize(pages) + 1 : page.get<std::int64_t>();
        require(pages.empty() || own > pages.back(), "page", "higher than that of the event before");
        require(std::exchange(latest_cause_, -1) < own, "causes", "earlier pages");
        pages.push_back(own);
        const Minute before = log.entries.empty() ? 0 : log.entries.back().minute;
        require(minute.is_null() ||
                    (minute.is_number() && minute >= (log.entries.empty() ? before_story : before) && minute < never),
                "minute", "a number below 1000000000, and not below that of the event before");
        entry.minute = minute.is_null() ? before : static_cast<Minute>(minute.get<double>());
        has_minutes_ = has_minutes_ || !minute.is_null();
    }

    absl::flat_hash_map<std::string, Log::Word> places_{{"", 0}};
    std::map<std::vector<std::string>, std::uint32_t> tag_sets_;
    std::int64_t latest_cause_ = -1;
    bool has_minutes_ = false;
};

} // namespace

Read<Log> read_log(std::istream& input, const std::function<bool(std::uint64_t)>& keep_going) {
    constexpr std::uint64_t lines_between_reports = 4096;
    LogReader reader;
    std::istringstream stream;
    std::uint64_t number = 0;
    std::uint64_t bytes = 0;
    for (std::string line; std::getline(input, line);) {
        bytes += line.size() + 1;
        if (++number % lines_between_reports == 0 && keep_going && !keep_going(bytes)) {
            break;
        }
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        stream.clear();
        stream.str(std::move(line));
        const Read<Json> event = read_json(stream, max_nesting);
        if (!event) {
            return tl::unexpected(Unreadable{event.error().cause, number, event.error().column});
        }
        try {
            reader.add(*event);
        } catch (const BadLine& bad) {
            return tl::unexpected(Unreadable{bad.cause, number});
        }
    }
    reader.finish();
    return std::move(reader.log);
}

} // namespace dramaturg
