#include "core/scenario/direction_json.h"
#include "core/scenario/scenario.h"
#include "core/world/file/migration.h"
#include "core/world/file/pointers.h"
#include "core/world/file/whole_chances.h"
#include "core/world/file/world_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

Read<Limits> read_limits(const Json& document) {
    Limits limits;
    const Json given = document.value("limits", Json::object());
    if (!given.is_object() && !given.is_null()) {
        return tl::unexpected(Unreadable{"/limits: This must be an object, with a number for each limit."});
    }
    for (const LimitInfo& limit : limit_table) {
        if (given.contains(limit.key)) {
            const auto value = whole_number(given, "/limits", limit.key, 1, limit.highest);
            if (!value) {
                return tl::unexpected(value.error());
            }
            limits.*limit.value = *value;
        }
    }
    return limits;
}

std::optional<Unreadable> refuse_scenario(Json& document) {
    if (auto refusal = refuse_format(document, scenario_format, scenario_version)) {
        return refusal;
    }
    if (const auto refusal = refuse_format(document["world"], world_format, world_version)) {
        return Unreadable{"/world: " + refusal->cause};
    }
    if (!document["history"].is_array()) {
        return Unreadable{"/history: This must be a list of events."};
    }
    return std::nullopt;
}

/// Whether a line starts an object and closes every bracket that it opens. What is between them is not looked into.
bool is_whole_event(std::string_view line) {
    int depth = 0;
    bool is_text = false;
    for (std::size_t place = 0; place < line.size(); ++place) {
        const char letter = line[place];
        if (letter == '"') {
            is_text = !is_text;
        } else if (is_text) {
            place += letter == '\\' ? 1 : 0;
        } else if (letter == '{' || letter == '[') {
            ++depth;
        } else if ((letter == '}' || letter == ']') && --depth == 0) {
            return place + 1 == line.size() && line.front() == '{';
        }
    }
    return false;
}

} // namespace

Read<Json> read_without_history(std::istream& input, const std::function<bool(std::uint64_t)>& on_bytes_read) {
    return read_json(input, scenario_nesting,
                     {{"history", "narration", "state"}, "history", nullptr, on_bytes_read, is_whole_event});
}

Read<Scenario> to_scenario(Json document) {
    if (auto refusal = refuse_scenario(document)) {
        return tl::unexpected(std::move(*refusal));
    }
    const auto seed = whole_number(document, "", "seed", 0, max_seed);
    const auto minutes = whole_number(document, "", "minutes", 0, never);
    if (!seed || !minutes) {
        return tl::unexpected((seed ? minutes : seed).error());
    }
    const int stored_version = document["world"]["version"].get<int>();
    if (stored_version < 4) {
        round_chances_up_in_what_ifs(document);
    }
    const Read<Direction> direction = read_direction(document, "");
    const Read<std::vector<Branch>> branches = read_branches(document);
    if (!direction || !branches) {
        return tl::unexpected(direction ? branches.error() : direction.error());
    }
    migrate_world(document["world"]);
    return read_limits(document).map([&](const Limits& limits) {
        return Scenario{std::make_shared<const Json>(std::move(document["world"])),
                        *seed,
                        static_cast<Minute>(*minutes),
                        limits,
                        document.contains("stopped"),
                        *direction,
                        *branches,
                        stored_version};
    });
}

} // namespace dramaturg
