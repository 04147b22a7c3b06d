#pragma once

#include "core/world/file/json_reader.h"
#include "core/world/pointer.h"

#include <optional>

namespace dramaturg {

inline constexpr std::string_view world_format = "dramaturg-world";
inline constexpr int world_version = 4;
inline constexpr std::uint64_t max_world_bytes = std::uint64_t{256} << 20U;
/// A line of notes that starts with this is listed among the problems.
inline constexpr std::string_view to_do_mark = "To do:";

/// Reads a world file as far as JSON, and brings it up to this version. What is wrong inside it is for `compile` to
/// say.
Read<Json> read_world(std::istream& input);

/// Why `document` is not of `format`, in a version up to `newest`; nothing if it is.
std::optional<Unreadable> refuse_format(const Json& document, std::string_view format, int newest);

/// A pointer in the author's own names: "/verbs/3/roles/0/when" gives "insult › roles › victim › when".
std::string describe_pointer(const Json& world, const Pointer& pointer);

} // namespace dramaturg
