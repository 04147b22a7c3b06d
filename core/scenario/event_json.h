#pragma once

#include "core/sift/chronicle.h"

#include "core/state/historybook.h"
#include "core/world/world.h"

namespace dramaturg {

/// A text as a JSON string.
std::string json_text(std::string_view text);

/// A value as JSON: a reference is its id, and an event its page.
std::string json_value(const World& world, const Value& value);

/// The sockets of a cast, without its subject, as a JSON object.
std::string json_sockets(const World& world, const Verb& verb, std::span<const Value> cast);

std::string match_json(const Chronicle& chronicle, const Pattern& pattern, const Match& match);
std::string json_cause(const Cause& cause);

/// The items of a range as a JSON list, each written by `write`.
template <class Range, class Write> std::string json_list(Range&& items, Write write) {
    std::string list = "[";
    for (const auto& item : std::forward<Range>(items)) {
        list.append(list.size() > 1 ? ", " : "").append(write(item));
    }
    return list + "]";
}

/// An event as one line of JSON, without the line's end.
std::string event_json(const World& world, const Historybook& history, Page page);

} // namespace dramaturg
