#pragma once

#include "core/sift/chronicle.h"
#include "core/world/diagnostic.h"
#include "core/world/file/json_reader.h"

#include <map>
#include <variant>

namespace dramaturg {

/// Which key of a log is what: for "verb", "subject", "time" or any other meaning of docs/sifting.md, or for the id of
/// a socket, the key that holds it, or nothing for none. "events" names the list that they are in.
using LogMap = std::map<std::string, std::string>;

/// A file of events, as it was read. Every word is a place in `words`, where 0 is empty.
struct Log {
    using Word = std::uint32_t;
    struct Filling {
        Word socket = 0;
        /// Whether it is one of a list.
        bool is_item = false;
        /// An empty list has the empty word.
        std::variant<Word, double, bool> value;
    };
    struct Entry {
        Word verb = 0;
        Word subject = 0;
        Word stage = 0;
        /// If it is a lie: whose.
        Word claimed_by = 0;
        Minute minute = 0;
        bool failed = false;
        bool has_tags = false;
        Few<Filling, 2> sockets;
        Few<Cause, 2> causes;
        Few<Word, 4> witnesses;
        std::string text;
    };

    std::vector<std::string> words{""};
    /// In the order of their times.
    std::vector<Entry> entries;
    /// What the log calls each of those, and the other way round.
    std::shared_ptr<const std::vector<std::int64_t>> numbers;
    HashMap<std::int64_t, Page> pages;
    LogNotes notes;
    /// If the subject stands under another key: the socket that repeats it.
    Word subject_socket = 0;
    bool has_times = false;
    /// If those are dates: minute 0, counted from 1970.
    std::optional<std::int64_t> start;

    /// 0 if there is none.
    [[nodiscard]] Page page_called(std::int64_t number) const;
    /// Such as "2026-03-01 10:04". Empty unless the log's times are dates.
    [[nodiscard]] std::string date_of(Minute minute) const;
};

inline constexpr std::size_t max_log_events = 10'000'000;
inline constexpr std::uint64_t max_log_bytes = std::uint64_t{4} << 30U;

/// Whether a text starts as XML does, which names its own encoding. Any other log must be given in UTF-8.
bool is_xml(std::string_view text);
/// Whether a text is a log, and none of our own files.
bool looks_like_log(std::string_view text);

/// `keep_going` is told what share has been read. A bad row is refused by its line.
Read<Log> read_log(std::string_view text, const LogMap& map = {},
                   const std::function<bool(double)>& keep_going = nullptr);

/// The start of a log, for saying which key is what.
struct LogPreview {
    struct Column {
        std::string key;
        /// For each of the first few rows.
        std::vector<std::string> cells;
        bool is_in_every_row = false;
    };

    /// The lists that could hold its events.
    std::vector<std::string> lists;
    std::vector<Column> columns;
    /// The map that was given, with what the keys' names say of the rest and, failing that, a guess.
    LogMap map;
    /// Whether somebody should look at that.
    bool is_doubtful = false;
};

Read<LogPreview> preview_log(std::string_view text, const LogMap& map = {});

/// A log as a history, in a world made of the names in it and of another world's patterns, people and traits.
struct LogStory {
    std::shared_ptr<const World> world;
    /// Null if `problems` has errors.
    std::shared_ptr<State> state;
    LogNotes notes;
    std::vector<Diagnostic> problems;
};

LogStory tell_log(const Log& log, const Json& patterns);

} // namespace dramaturg
