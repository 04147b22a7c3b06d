#pragma once

#include "core/embed/dramaturg_c.h"
#include "core/world/file/json_reader.h"
#include "core/world/world.h"

#include <nlohmann/json.hpp>

// Between a game's values, which are JSON's, and a story's.
namespace dramaturg::embed {

/// Unwinds a call that cannot be answered, before it has changed anything. The C interface catches it.
struct Refused {
    std::int32_t code = DRAMATURG_BAD_ARGUMENT;
    std::string message;
};

Json to_game(const World& world, const Value& value);
inline Json to_game(const World& world, ThingId thing) { return to_game(world, Value(thing)); }

/// None, or a value of the type. `what` names it for an error.
Value from_game(const World& world, Page pages, const Json& given, Type type, std::string_view what);

/// The sockets that are filled, with the subject.
Json cast_for_game(const World& world, const Verb& verb, std::span<const Value> cast);

[[noreturn]] void refuse_unknown(std::string_view noun, std::string_view id);

/// A definition that the world still has, and that passes a test. A game may go on using its first id.
template <class Of, class Test>
Id<Of> named(const Table<Of>& table, std::string_view id, std::string_view noun, Test test) {
    const auto fits = [&](const Of& row) { return !row.is_retired && test(row); };
    Id<Of> found = table.find_if([&](const Of& row) { return row.id == id && fits(row); });
    found = found ? found : table.find_if([&](const Of& row) { return row.first_id() == id && fits(row); });
    if (!found) {
        refuse_unknown(noun, id);
    }
    return found;
}
template <class Of> Id<Of> named(const Table<Of>& table, std::string_view id, std::string_view noun) {
    return named(table, id, noun, [](const Of& /*row*/) { return true; });
}
ThingId actor_named(const World& world, std::string_view id);

template <class Range, class Make> Json list_for_game(Range&& items, Make make) {
    Json list = Json::array();
    for (const auto& item : std::forward<Range>(items)) {
        list.push_back(make(item));
    }
    return list;
}

/// What a game may name in a world.
Json describe_world(const World& world);

} // namespace dramaturg::embed
