#include "core/formats/log/source.h"

#include "core/formats/importing/encodings.h"
#include "core/syntax/names.h"
#include "core/world/fields.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string_view without_mark(std::string_view text) { return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0); }

std::string_view from_first_word(std::string_view text) {
    text = without_mark(text);
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

bool starts_with_any(std::string_view text, std::string_view letters) {
    return !text.empty() && letters.find(text[0]) != std::string_view::npos;
}

/// Passes over the remarks that a program may print above its JSON.
std::string_view after_remarks(std::string_view text) {
    for (text = from_first_word(text); starts_with_any(text, "#/`");) {
        text = from_first_word(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text;
}

bool is_json(std::string_view text) {
    text = after_remarks(text);
    const std::string_view inside = from_first_word(text.substr(text.empty() ? 0 : 1));
    return text.starts_with('{') || (text.starts_with('[') && starts_with_any(inside, "{[]"));
}

} // namespace

bool is_xml(std::string_view text) { return from_first_word(text).starts_with('<'); }

bool looks_like_log(std::string_view text) {
    logs::Source source;
    try {
        source.open(text, {}, true);
    } catch (const logs::Refusal&) {
        return is_xml(text);
    }
    if (!is_json(text)) {
        return is_xml(text) || !source.key_for("verb").empty() ||
               (source.keys.size() > 1 && source.first_rows.size() > 1);
    }
    const auto is_a_worlds = [](const logs::RowList& list) {
        return std::ranges::count(world_shape().fields, list.name, &Field::key) > 0;
    };
    if (!source.lists.empty()) {
        return std::ranges::none_of(source.lists, is_a_worlds) || logs::names_events(source.list);
    }
    return !source.key_for("verb").empty() || source.first_rows.size() > 1;
}

namespace logs {

std::string plain_key(std::string_view key) {
    std::string id = to_id(key);
    id.erase(id.find_last_not_of('_') + 1);
    return id.empty() ? std::string(key) : id.substr(id.starts_with('_') && !key.starts_with('_') ? 1 : 0);
}

Meaning meaning_of(std::string_view name) {
    static constexpr auto names =
        std::to_array<std::string_view>({"verb", "subject", "time", "stage", "text", "page", "causes", "causes_page",
                                         "causes_kind", "tags", "witnesses", "outcome", "claimed_by"});
    return static_cast<Meaning>(std::ranges::find(names, name) - names.begin());
}

bool names_events(std::string_view name) {
    const std::string key = plain_key(name.substr(name.rfind('.') + 1));
    return key.ends_with("event") || key.ends_with("events") || key == "history" || key == "log";
}

std::string quoted_names(std::span<const std::string> names) {
    constexpr std::size_t most = 12;
    std::string text;
    for (std::size_t place = 0; place < std::min(names.size(), most); ++place) {
        text += fmt::format("{}“{}”", place == 0 ? "" : place + 1 == names.size() ? " and " : ", ", names[place]);
    }
    return names.size() > most ? fmt::format("{} and {} more", text, names.size() - most) : text;
}

void Source::open(std::string_view text, const LogMap& given, bool wants_all_lists) {
    constexpr std::size_t rows_looked_at = 1000;
    for (const auto& [meaning, key] : given) {
        map[plain_key(meaning) == "minute" ? "time" : plain_key(meaning)] = key;
    }
    text_ = without_mark(text);
    if (is_xml(text)) {
        decode_xml(text);
        rows_ = xml_rows(text_);
    } else if (is_json(text)) {
        rows_ = json_rows(text_, text_.size() - after_remarks(text_).size(),
                          {plain_key_for("verb"), map.contains("verb") ? "verb" : "type"});
    } else {
        rows_ = separated_rows(text_, plain_key_for("verb"), plain_key_for("text"));
    }
    lists = rows_->lists(!wants_all_lists && !map.contains("events"));
    choose_list();
    HashSet<std::string> seen;
    each_row([&](const Row& row) {
        for (const Cell& cell : first_rows.emplace_back(row.cells().begin(), row.cells().end())) {
            if (!cell.is_socket && seen.insert(cell.key).second) {
                keys.push_back(cell.key);
            }
        }
        return first_rows.size() < rows_looked_at;
    });
}

std::string Source::plain_key_for(const std::string& meaning) const {
    return map.contains(meaning) ? plain_key(map.at(meaning)) : meaning;
}

void Source::decode_xml(std::string_view bytes) {
    const std::string encoding = encoding_of_xml(bytes);
    if (encoding.empty() && is_utf8(bytes)) {
        return;
    }
    Read<std::string> converted = to_utf8(bytes, encoding.empty() ? "UTF-8" : encoding);
    if (!converted) {
        throw Refusal{converted.error().message()};
    }
    text_ = without_mark(converted_ = std::move(*converted));
}

void Source::choose_list() {
    if (const auto wanted = map.find("events"); wanted != map.end() && !wanted->second.empty()) {
        const auto found = std::ranges::find_if(lists, [&](const RowList& one) {
            // The events of XML go by their own name, and what holds them is usually its plural.
            return plain_key(one.name) == plain_key(wanted->second) ||
                   plain_key(one.name + "s") == plain_key(wanted->second);
        });
        if (found == lists.end()) {
            throw Refusal{fmt::format("The file has no list called “{}”.", wanted->second)};
        }
        list = found->name;
    } else if (!lists.empty()) {
        const auto first = std::ranges::find_if(lists, names_events, &RowList::name);
        list = first != lists.end() ? first->name : std::ranges::max(lists, {}, &RowList::size).name;
        is_list_guessed =
            first == lists.end() && std::ranges::count_if(lists, [](const RowList& one) { return one.size > 1; }) > 1;
    }
}

std::string Source::key_like(std::string_view name) const {
    const auto found = std::ranges::find(keys, plain_key(name), plain_key);
    return found != keys.end() ? *found : "";
}

std::string Source::key_for(const std::string& meaning) const {
    if (const auto given = map.find(meaning); given != map.end()) {
        return given->second;
    }
    const auto is_free = [&](const std::string& key) {
        return !key.empty() && std::ranges::count(std::views::values(map), plain_key(key), plain_key) == 0;
    };
    for (const std::string& name :
         meaning == "time" ? std::vector<std::string>{"minute", "time", "timestamp"} : std::vector{meaning}) {
        if (std::string key = key_like(name); is_free(key)) {
            return key;
        }
    }
    return {};
}

Unreadable Source::explain(const Refusal& refusal) const {
    if (!refusal.offset) {
        return {refusal.cause};
    }
    const std::string_view before = text_.substr(0, *refusal.offset);
    const auto lines = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    return {refusal.cause, static_cast<std::uint64_t>(lines) + 1 + refusal.lines, refusal.column};
}

} // namespace logs
} // namespace dramaturg
