#include "core/formats/log/source.h"
#include "core/formats/log/times.h"

namespace dramaturg {
namespace {

using logs::Cell;

std::string cell_as_shown(std::span<const Cell> row, const std::string& key) {
    constexpr std::size_t longest = 200;
    std::string text;
    for (const Cell& cell : row) {
        if (cell.key == key && !cell.is_socket && text.size() < longest) {
            text.append(text.empty() ? "" : ", ")
                .append(cell.kind == Cell::Kind::number ? logs::number_as_text(cell.number) : cell.text);
        }
    }
    return text;
}

std::vector<LogPreview::Column> columns_of(const logs::Source& source) {
    constexpr std::size_t rows_shown = 6;
    constexpr std::size_t most_columns = 300;
    std::vector<LogPreview::Column> columns;
    for (const std::string& key : source.keys | std::views::take(most_columns)) {
        LogPreview::Column& column = columns.emplace_back(LogPreview::Column{key, {}});
        for (const std::vector<Cell>& row : source.first_rows | std::views::take(rows_shown)) {
            column.cells.push_back(cell_as_shown(row, key));
        }
        column.is_in_every_row = std::ranges::all_of(source.first_rows, [&](const std::vector<Cell>& row) {
            return std::ranges::count(row, key, &Cell::key) > 0;
        });
    }
    return columns;
}

/// The first of some names that is a key, and means nothing else yet.
std::string first_free_key(const logs::Source& source, const LogMap& taken, std::initializer_list<const char*> names) {
    for (const char* const name : names) {
        if (std::string key = source.key_like(name);
            !key.empty() && std::ranges::count(std::views::values(taken), key) == 0) {
            return key;
        }
    }
    return {};
}

void guess_keys(const logs::Source& source, LogPreview& preview) {
    LogMap& map = preview.map;
    const auto guess = [&](const char* meaning, std::initializer_list<const char*> names) {
        if (map[meaning].empty() && !source.map.contains(meaning)) {
            map[meaning] = first_free_key(source, map, names);
            preview.is_doubtful = preview.is_doubtful || !map[meaning].empty();
        }
    };
    guess("verb", {"type", "type_name", "event", "event_type", "eventtype", "event_name", "action", "kind", "element",
                   "what", "what_happened", "name"});
    guess("subject", {"actor", "who", "agent", "character", "player", "player_name", "player_id", "playerid", "user",
                      "source", "from", "hfid"});
    guess("time", {"datetime", "date_time", "date", "tick", "turn", "step", "ts", "t", "when", "year", "day"});
    const auto dated = std::ranges::find_if(preview.columns, [](const LogPreview::Column& column) {
        return std::ranges::all_of(column.cells, logs::Times::is_date);
    });
    if (dated != preview.columns.end()) {
        guess("time", {dated->key.c_str()});
    }
}

} // namespace

Read<LogPreview> preview_log(std::string_view text, const LogMap& map) {
    logs::Source source;
    try {
        source.open(text, map, true);
    } catch (const logs::Refusal& refusal) {
        return tl::unexpected(source.explain(refusal));
    }
    LogPreview preview{{}, columns_of(source), source.map, source.is_list_guessed};
    std::ranges::transform(source.lists, std::back_inserter(preview.lists), &logs::RowList::name);
    preview.map["events"] = source.list;
    for (const char* const meaning : {"verb", "subject", "time"}) {
        preview.map[meaning] = source.key_for(meaning);
    }
    guess_keys(source, preview);
    const auto is_spare = [&](const std::string& key) {
        return logs::meaning_of(logs::plain_key(key)) == logs::Meaning::socket && logs::plain_key(key) != "object" &&
               std::ranges::count(std::views::values(preview.map), key) == 0;
    };
    preview.is_doubtful = preview.is_doubtful || (preview.map["verb"].empty() && !source.keys.empty()) ||
                          (preview.map["subject"].empty() && !source.map.contains("subject") &&
                           std::ranges::any_of(source.keys, is_spare));
    return preview;
}

} // namespace dramaturg
