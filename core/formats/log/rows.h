#pragma once

#include "core/world/file/json_reader.h"

#include <memory>
#include <optional>
#include <span>
#include <string_view>

// A log's file as rows of cells, whatever its format.
namespace dramaturg::logs {

struct Cell {
    enum class Kind : std::uint8_t {
        nothing,
        text,
        number,
        flag,
        /// From a format that does not say what it is.
        untyped
    };

    std::string key;
    Kind kind = Kind::nothing;
    std::string text = {};
    /// A flag is 0 or 1.
    double number = 0;
    /// Its place in a list, from 1; 0 if it is in none.
    std::uint32_t item = 0;
    /// Whether it stands under `sockets`, where no key has another meaning.
    bool is_socket = false;
};

/// What many games write in place of an id that they do not know.
inline constexpr double unknown_id = -1;

/// Its cells' memory is used again from row to row.
class Row {
public:
    /// Where it is in the text.
    std::size_t offset = 0;

    [[nodiscard]] std::span<const Cell> cells() const { return std::span(cells_).first(count_); }
    void start(std::size_t at) {
        offset = at;
        count_ = 0;
    }
    Cell& add(std::string_view key, Cell::Kind kind, std::string_view text = {}, std::uint32_t item = 0) {
        if (count_ == cells_.size()) {
            cells_.emplace_back();
        }
        Cell& cell = cells_[count_++];
        if (cell.key != key) {
            cell.key = key;
        }
        cell.kind = kind;
        cell.text = text;
        cell.item = item;
        cell.is_socket = false;
        return cell;
    }

private:
    std::vector<Cell> cells_;
    std::size_t count_ = 0;
};

/// Unwinds from what cannot be read. It never leaves this folder.
struct Refusal {
    std::string cause;
    std::optional<std::size_t> offset = std::nullopt;
    std::uint64_t column = 0;
    /// How many lines after that of the offset.
    std::uint64_t lines = 0;
};

/// A list in the file that could be that of its events.
struct RowList {
    std::string name;
    std::size_t size = 0;
};

/// The text must outlast it. Each of its calls may throw a `Refusal`.
class RowSource {
public:
    using Visit = std::function<bool(const Row&)>;

    RowSource() = default;
    RowSource(const RowSource&) = delete;
    RowSource& operator=(const RowSource&) = delete;
    virtual ~RowSource() = default;

    /// None if the file is nothing but its events. With `is_enough` it may stop at one whose name says that it is
    /// theirs.
    virtual std::vector<RowList> lists(bool /*is_enough*/) { return {}; }
    /// Until `visit` returns false.
    virtual void each_row(const std::string& list, const Visit& visit) = 0;
    /// Whether "0,5" is a number.
    [[nodiscard]] virtual bool has_decimal_commas() const { return false; }
};

/// Its first value is at `start`. An object that has one of `verb_keys` is an event, and holds no others.
std::unique_ptr<RowSource> json_rows(std::string_view text, std::size_t start, std::vector<std::string> verb_keys);
std::unique_ptr<RowSource> xml_rows(std::string_view text);
/// The row of headings is the first that has `verb_key`, or else the first that is full. What stands under `text_key`
/// is taken as it is.
std::unique_ptr<RowSource> separated_rows(std::string_view text, const std::string& verb_key,
                                          const std::string& text_key);

/// How a key is compared: "Victim ID" is "victim_id".
std::string plain_key(std::string_view key);
/// Whether a list's name says that it holds the events.
bool names_events(std::string_view name);

} // namespace dramaturg::logs
