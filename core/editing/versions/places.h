#pragma once

#include "core/world/fields.h"
#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

// Finding the same thing in several versions of a world, where its pointer may differ.
namespace dramaturg::versions {

struct Place {
    /// Like a pointer, but with first ids for places in lists.
    Pointer key = {};
    /// "verb “insult” › effects"
    std::string words = {};
    /// That of an object here, if it has one.
    const Shape* shape = &world_shape();
    /// The field whose value is here, if any.
    const Field* field = nullptr;

    [[nodiscard]] Place entry(std::string_view name) const;
    [[nodiscard]] Place item(const std::string& item_key, const Json& value, std::size_t place) const;
    /// Whether it holds items that come and go one at a time. The lines of a script do not.
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool holds_wordings() const { return field != nullptr && field->holds == Holds::wordings; }
};

/// The items of a list, each with a key that it has in every version.
struct Items {
    std::vector<std::string> keys;
    std::map<std::string, Json> values;

    /// Null if there is none.
    [[nodiscard]] const Json& operator[](const std::string& key) const;
    /// Its keys that are also among the others', in its own order.
    [[nodiscard]] std::vector<std::string> shared_with(const Items& one, const Items& other) const;
};

/// An item without an id takes the key of the one in `earlier` that it seems to have been. A wording is an object with
/// its id.
Items items_of(const Json& list, const Place& place, const Items& earlier = {});
/// Makes a list of such items again.
Json list_of_items(std::vector<Json> items, const Place& place);

/// A value as an author reads it, on one line or several. Null is the default, or else nothing.
std::string in_words(const Json& value, const Place& place);

/// As it would be saved: with no defaults.
Json as_saved(const Json& world);

} // namespace dramaturg::versions
