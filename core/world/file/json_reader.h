#pragma once

#include <nlohmann/json_fwd.hpp>
#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace dramaturg {

using Json = nlohmann::json;

/// Why a file cannot be read at all.
struct Unreadable {
    std::string cause;
    /// From 1, or 0 when no one line is at fault.
    std::uint64_t line = 0;
    std::uint64_t column = 0;

    /// The place and the cause as one sentence.
    [[nodiscard]] std::string message() const;
};

template <class T> using Read = tl::expected<T, Unreadable>;

/// Keeps the long parts of the outermost object out of memory. They are left empty in the result.
struct Streaming {
    /// Keys whose contents are passed over.
    std::vector<std::string> skipped;
    /// The key of a list that goes by one item at a time.
    std::string key;
    /// Gets each item, and returns false to end the reading there.
    std::function<bool(Json&)> on_item;
    /// Gets the number of bytes read, now and then, and returns false to end the reading there.
    std::function<bool(std::uint64_t)> on_progress;
    /// Gets each line of that list that starts where an item could and ends in a comma, without the comma and the
    /// spaces around. Returning true vouches that it is one whole item, which is then not parsed.
    std::function<bool(std::string_view)> on_line = {};
};

/// Reads one JSON value. Unlike plain JSON it refuses a key that is repeated in one object, since one of the two
/// would be lost, and nesting deeper than `nesting`.
Read<Json> read_json(std::istream& input, int nesting, const Streaming& streaming = {});

} // namespace dramaturg
