#pragma once

#include "core/sift/chronicle.h"
#include "core/world/diagnostic.h"
#include "core/world/file/json_reader.h"

#include <variant>

namespace dramaturg {

/// A file of events, one JSON object a line, as it was read. Every word is a place in `words`, where 0 is empty.
struct Log {
    using Word = std::uint32_t;
    struct Filling {
        Word socket = 0;
        std::variant<Word, double, bool> value;
    };
    struct Entry {
        Word verb = 0;
        Word subject = 0;
        Word stage = 0;
        Minute minute = 0;
        bool failed = false;
        bool has_tags = false;
        Few<Filling, 2> sockets;
        Few<Cause, 2> causes;
        Few<Word, 4> witnesses;
        std::string text;
        /// If it is a lie: whose.
        Word claimed_by = 0;
    };

    std::vector<std::string> words{""};
    std::vector<Entry> entries;
    LogNotes notes;
};

inline constexpr std::size_t max_log_events = 10'000'000;

/// `keep_going` is told how many bytes have been read. A bad line is refused by its number.
Read<Log> read_log(std::istream& input, const std::function<bool(std::uint64_t)>& keep_going = nullptr);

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
