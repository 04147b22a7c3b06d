#pragma once

#include "core/formats/log/log.h"
#include "core/formats/log/rows.h"

namespace dramaturg::logs {

/// What a key can be.
enum class Meaning : std::uint8_t {
    verb,
    subject,
    time,
    stage,
    text,
    page,
    causes,
    causes_page,
    causes_kind,
    tags,
    witnesses,
    outcome,
    claimed_by,
    socket
};

/// By its name in a `LogMap`. Any other name is a socket's.
Meaning meaning_of(std::string_view name);

/// A log's text, opened in its format, with its list of events found and its first rows read.
class Source {
public:
    /// It may throw a `Refusal`.
    void open(std::string_view text, const LogMap& given, bool wants_all_lists);

    void each_row(const RowSource::Visit& visit) const { rows_->each_row(list, visit); }
    [[nodiscard]] bool has_decimal_commas() const { return rows_->has_decimal_commas(); }
    [[nodiscard]] std::size_t size() const { return text_.size(); }
    [[nodiscard]] Unreadable explain(const Refusal& refusal) const;

    /// The key of those rows that reads as this one; empty if there is none.
    [[nodiscard]] std::string key_like(std::string_view name) const;
    /// The key that holds something, by the map or else by its name; empty if none does.
    [[nodiscard]] std::string key_for(const std::string& meaning) const;

    /// With plain meanings, and "time" for "minute".
    LogMap map;
    std::vector<RowList> lists;
    std::string list;
    /// Whether that is only the longest of several.
    bool is_list_guessed = false;
    std::vector<std::vector<Cell>> first_rows;
    /// Theirs, as they first come, but for those under `sockets`.
    std::vector<std::string> keys;

private:
    /// Before any row is read.
    [[nodiscard]] std::string plain_key_for(const std::string& meaning) const;
    void decode_xml(std::string_view bytes);
    void choose_list();

    std::string converted_;
    std::string_view text_;
    std::unique_ptr<RowSource> rows_;
};

/// Such as “a”, “b” and “c”. A long list is cut short.
std::string quoted_names(std::span<const std::string> names);

} // namespace dramaturg::logs
