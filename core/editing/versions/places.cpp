#include "core/editing/versions/places.h"

#include "core/syntax/names.h"
#include "core/world/file/definition.h"
#include "core/world/file/world_writer.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/value.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

namespace dramaturg::versions {
namespace {

std::string then(const std::string& outer, const std::string& inner) {
    return outer.empty() ? inner : outer + " › " + inner;
}

Json as_wording(Json item, std::size_t place) {
    Json wording = item.is_object() ? std::move(item) : Json{{"text", std::move(item)}};
    if (text_in(wording, "id").empty()) {
        wording["id"] = std::to_string(place + 1);
    }
    return wording;
}

/// What an option, a step or an exit is about.
std::string topic_of(const Json& item) { return text_in(item, "verb") + text_in(item, "to") + text_in(item, "word"); }

/// Fills in the keys that are empty: first of items that are just as they were, then of those about the same thing, and
/// then, if as many are left of each, in order.
void match_with_earlier(std::vector<std::string>& keys, const std::vector<Json>& all, const Items& earlier) {
    std::vector<std::string> left;
    std::ranges::copy_if(earlier.keys, std::back_inserter(left),
                         [](const std::string& key) { return key.starts_with('='); });
    const auto match = [&](const std::function<bool(const Json&, const Json&)>& is_same) {
        for (std::size_t place = 0; place < all.size(); ++place) {
            const auto was = keys[place].empty()
                                 ? std::ranges::find_if(
                                       left, [&](const std::string& key) { return is_same(earlier[key], all[place]); })
                                 : left.end();
            if (was != left.end()) {
                keys[place] = std::move(*was);
                left.erase(was);
            }
        }
    };
    match(std::equal_to());
    match(
        [](const Json& one, const Json& other) { return !topic_of(one).empty() && topic_of(one) == topic_of(other); });
    if (std::ranges::count(keys, "") == std::ssize(left)) {
        match([](const Json& /*one*/, const Json& /*other*/) { return true; });
    }
}

std::string entries_in_words(const Json& object, const Place& place) {
    std::vector<std::string> lines;
    const auto add = [&](const std::string& key) {
        const std::string inner = in_words(object[key], place.entry(key));
        lines.push_back(to_words(key) + (inner.find('\n') == std::string::npos
                                             ? ": " + inner
                                             : absl::StrReplaceAll(":\n" + inner, {{"\n", "\n    "}})));
    };
    for (const Field& field : place.shape != nullptr ? place.shape->fields : std::span<const Field>()) {
        if (object.contains(field.key) && field.key != "first_id" && (field.key != "id" || field.holds == Holds::id)) {
            add(std::string(field.key));
        }
    }
    for (const auto& entry : object.items()) {
        if (place.shape == nullptr || place.shape->find(entry.key()) == nullptr) {
            add(entry.key());
        }
    }
    return lines.empty() ? "(empty)" : fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace

Place Place::entry(std::string_view name) const {
    const Field* own = shape != nullptr ? shape->find(name) : nullptr;
    const Shape* of_entries = shape == nullptr && field != nullptr ? field->shape : nullptr;
    return {key / name, then(words, to_words(name)),
            own != nullptr && own->holds == Holds::object ? own->shape : of_entries, own};
}

Place Place::item(const std::string& item_key, const Json& value, std::size_t place) const {
    const Shape* own = field != nullptr ? field->shape : nullptr;
    if (own == nullptr || holds_wordings() || text_in(value, "id").empty()) {
        const std::string topic = to_words(topic_of(value));
        return {key / item_key, then(words, topic.empty() ? fmt::format("row {}", place + 1) : topic), own};
    }
    // The noun makes the name of its list needless.
    const std::size_t last = words.rfind(" › ");
    return {key / item_key,
            then(last == std::string::npos ? "" : words.substr(0, last),
                 fmt::format("{} “{}”", to_words(own->noun), label_of(value))),
            own};
}

bool Place::is_list() const {
    using enum Holds;
    constexpr std::array lists{references, some_texts, texts, scripts, objects, wordings};
    return field != nullptr && std::ranges::count(lists, field->holds) > 0;
}

const Json& Items::operator[](const std::string& key) const {
    static const Json none;
    const auto found = values.find(key);
    return found == values.end() ? none : found->second;
}

std::vector<std::string> Items::shared_with(const Items& one, const Items& other) const {
    std::vector<std::string> shared;
    std::ranges::copy_if(keys, std::back_inserter(shared), [&](const std::string& key) {
        return one.values.contains(key) && other.values.contains(key);
    });
    return shared;
}

Items items_of(const Json& list, const Place& place, const Items& earlier) {
    std::vector<Json> all =
        list.is_array() ? list.get<std::vector<Json>>() : std::vector<Json>(list.is_null() ? 0 : 1, list);
    Items items{std::vector<std::string>(all.size()), {}};
    for (std::size_t at = 0; at < all.size(); ++at) {
        all[at] = place.holds_wordings() ? as_wording(std::move(all[at]), at) : std::move(all[at]);
        items.keys[at] = first_id_of(all[at]);
    }
    match_with_earlier(items.keys, all, earlier);
    for (std::size_t at = 0; at < all.size(); ++at) {
        // Two sides that add the same add it once.
        const bool is_new = items.keys[at].empty();
        std::string key = is_new ? "=" + all[at].dump(-1, ' ', false, Json::error_handler_t::replace) : items.keys[at];
        while (items.values.contains(key) || (is_new && earlier.values.contains(key))) {
            key += '+';
        }
        items.values[key] = std::move(all[at]);
        items.keys[at] = std::move(key);
    }
    return items;
}

Json list_of_items(std::vector<Json> items, const Place& place) {
    for (std::size_t at = 0; at < items.size() && place.holds_wordings(); ++at) {
        if (text_in(items[at], "id") == std::to_string(at + 1)) {
            items[at].erase("id");
        }
        if (items[at].size() == 1 && items[at].contains("text")) {
            items[at] = Json(items[at]["text"]);
        }
    }
    const bool is_one_text = place.holds_wordings() && items.size() == 1 && items[0].is_string();
    return items.empty() ? Json() : is_one_text ? items[0] : Json(std::move(items));
}

std::string in_words(const Json& value, const Place& place) {
    if (value.is_null()) {
        const Json fallback = place.field != nullptr ? fallback_of(*place.field) : Json();
        return fallback.is_null() || fallback.is_structured() ? "(nothing)"
                                                              : in_words(fallback, place) + " (the default)";
    }
    if (value.is_object()) {
        const bool is_plain_wording =
            value.size() == 2 && value.contains("text") && place.shape != nullptr && place.shape->noun == "wording";
        return is_plain_wording ? in_words(value["text"], place) : entries_in_words(value, place);
    }
    if (value.is_array()) {
        std::vector<std::string> lines;
        for (const Json& item : value) {
            const std::string own = in_words(item, place.item("", item, 0));
            lines.push_back(item.is_object() ? "• " + absl::StrReplaceAll(own, {{"\n", "\n  "}}) : own);
        }
        return lines.empty() ? "(nothing)" : fmt::format("{}", fmt::join(lines, "\n"));
    }
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        return text.starts_with("data:image/") ? fmt::format("(a picture of {} bytes)", text.size() / 4 * 3) : text;
    }
    return value.is_boolean() ? (value == true ? "yes" : "no") : value.dump();
}

Json as_saved(const Json& world) { return Json::parse(write_world(world)); }

} // namespace dramaturg::versions
