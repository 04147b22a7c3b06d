#include "core/formats/log/source.h"
#include "core/formats/log/times.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <numeric>

namespace dramaturg {
namespace logs {
namespace {

/// Turns rows into entries, in the order of the file.
class LogReader {
public:
    explicit LogReader(const Source& source) : source_(source), times_(source.has_decimal_commas()) {
        for (const auto& [meaning, key] : source.map) {
            if (!key.empty() && meaning != "events") {
                mapped_[plain_key(key)] = meaning;
            }
        }
        if (const std::string time = source.key_for("time"); !time.empty()) {
            mapped_[plain_key(time)] = "time";
        }
        const std::string date = source.key_for("date");
        day_key_ = date.empty() ? source.key_for("day") : date;
    }

    void add(const Row& row) {
        if (log_.entries.size() == max_log_events) {
            throw Refusal{fmt::format("The log has more than {} events, which is the limit.", max_log_events),
                          row.offset};
        }
        if (constexpr std::size_t sample = 1000; log_.entries.size() == sample && row.offset > offsets_[0]) {
            const std::size_t likely = source_.size() / std::max<std::size_t>((row.offset - offsets_[0]) / sample, 1);
            log_.entries.reserve(std::min(likely + (likely / 8), max_log_events));
        }
        entry_ = &log_.entries.emplace_back();
        offsets_.push_back(row.offset);
        numbers_.push_back(std::ssize(log_.entries));
        tags_.clear();
        time_ = nullptr;
        day_ = nullptr;
        cause_item_ = 0;
        first_cause_.push_back(causes_.size());
        std::ranges::for_each(row.cells(), [this](const Cell& cell) { take(cell); });
        if (entry_->verb == 0) {
            refuse_for_want_of_verb();
        }
        times_.add(time_, day_, row.offset);
        const auto [set, is_new] = tag_sets_.try_emplace(tags_, static_cast<std::uint32_t>(log_.notes.tag_sets.size()));
        if (is_new) {
            log_.notes.tag_sets.push_back(tags_);
        }
        log_.notes.tags.push_back(set->second);
    }

    Log finish() && {
        for (const auto& [key, meaning] : mapped_) {
            if (!met_.contains(key) && !log_.entries.empty()) {
                throw Refusal{fmt::format("No event has the key “{}”, which is to be its {}. The keys are {}.",
                                          source_.map.at(meaning), meaning, quoted_names(source_.keys))};
            }
        }
        const Times::Counted counted = std::move(times_).count();
        const std::vector<double>& minutes = counted.minutes;
        log_.start = counted.start;
        log_.has_times = !minutes.empty();
        std::vector<std::uint32_t> order(log_.entries.size());
        std::iota(order.begin(), order.end(), 0);
        for (const std::uint32_t row : order) {
            log_.entries[row].minute = static_cast<Minute>(log_.has_times ? std::floor(minutes[row]) : row);
        }
        if (!std::ranges::is_sorted(minutes)) {
            // Of two events at one time, the later is first in a log that runs backwards.
            if (std::ranges::is_sorted(minutes, std::greater())) {
                std::ranges::reverse(order);
            }
            std::ranges::stable_sort(
                order, {}, [&](std::uint32_t row) { return std::pair(minutes[row], has_pages_ ? numbers_[row] : 0); });
            put_in_order(log_.entries, order);
            put_in_order(log_.notes.tags, order);
            put_in_order(numbers_, order);
        }
        number_pages(order);
        link_causes(order);
        return std::move(log_);
    }

private:
    /// What one key stands for.
    struct Key {
        Meaning meaning = Meaning::socket;
        Log::Word socket = 0;
        /// Whether -1 there is nobody.
        bool is_id = false;
    };
    struct NamedCause {
        std::int64_t number = 0;
        Cause::Kind kind = Cause::Kind::reaction;
    };

    template <class Item> static void put_in_order(std::vector<Item>& items, std::span<const std::uint32_t> order) {
        std::vector<Item> ordered;
        ordered.reserve(items.size());
        std::ranges::transform(order, std::back_inserter(ordered),
                               [&](std::uint32_t row) { return std::move(items[row]); });
        items = std::move(ordered);
    }

    void number_pages(std::span<const std::uint32_t> order) {
        const bool do_rise = std::ranges::adjacent_find(numbers_, std::greater_equal()) == numbers_.end();
        for (Page page = 1; !do_rise && page <= numbers_.size(); ++page) {
            if (!log_.pages.try_emplace(numbers_[page - 1], page).second) {
                throw Refusal{fmt::format("Another event has the page {} too.", numbers_[page - 1]),
                              offsets_[order[page - 1]]};
            }
        }
        log_.numbers = std::make_shared<const std::vector<std::int64_t>>(std::move(numbers_));
    }

    /// A cause that comes before the log's first page, or in a gap in it, is left out.
    void link_causes(std::span<const std::uint32_t> order) {
        first_cause_.push_back(causes_.size());
        for (Page page = 1; page <= order.size(); ++page) {
            const std::uint32_t row = order[page - 1];
            for (const auto [number, kind] :
                 std::span(causes_).subspan(first_cause_[row], first_cause_[row + 1] - first_cause_[row])) {
                const Page cause = log_.page_called(number);
                if (cause >= page || (cause == 0 && number >= log_.numbers->at(page - 1))) {
                    throw Refusal{fmt::format("“causes” must be earlier pages, and {} is not.", number), offsets_[row]};
                }
                if (cause != 0) {
                    log_.entries[page - 1].causes.push_back({cause, kind});
                }
            }
        }
    }

    [[noreturn]] void refuse_for_want_of_verb() const {
        const std::string key = source_.key_for("verb");
        if (source_.keys.empty() || !source_.key_like(key).empty()) {
            throw Refusal{fmt::format("“{}” must be given.", key.empty() ? "verb" : key), offsets_.back()};
        }
        throw Refusal{
            fmt::format("No key is called “{}”. The keys are {}. Say which holds the verb, as with --map verb=KEY.",
                        key.empty() ? "verb" : key, quoted_names(source_.keys))};
    }

    [[noreturn]] void refuse(const Cell& cell, std::string_view wanted) const {
        throw Refusal{fmt::format("“{}” must be {}.", cell.key, wanted), offsets_.back()};
    }

    Log::Word intern(std::string_view text) {
        const absl::string_view key(text.data(), text.size());
        if (const auto found = places_.find(key); found != places_.end()) {
            return found->second;
        }
        log_.words.emplace_back(text);
        return places_[key] = static_cast<Log::Word>(log_.words.size() - 1);
    }

    Key read_key(const Cell& cell) {
        const std::string plain = plain_key(cell.key);
        met_.insert(plain);
        const auto mapped = mapped_.find(plain);
        const bool is_time = plain == "minute" || plain == "time" || plain == "timestamp";
        if (mapped == mapped_.end() && is_time && !cell.is_socket && !source_.map.contains("time") &&
            std::ranges::count(std::views::values(mapped_), "time") == 0) {
            mapped_[plain] = "time";
            return {Meaning::time};
        }
        const bool is_given = mapped != mapped_.end() && (!cell.is_socket || source_.map.contains(mapped->second));
        const bool is_id = plain.ends_with("id");
        if (!is_given) {
            const bool is_socket = cell.is_socket || is_time || source_.map.contains(plain);
            const Meaning meaning = is_socket ? Meaning::socket : meaning_of(plain);
            return {meaning, intern(cell.is_socket ? cell.key : plain), is_id};
        }
        const Meaning meaning = meaning_of(mapped->second);
        if (meaning == Meaning::subject && plain != "subject") {
            log_.subject_socket = intern(plain);
        }
        return {meaning, intern(meaning == Meaning::socket ? mapped->second : plain), is_id};
    }

    [[nodiscard]] std::optional<double> number_of(const Cell& cell) const {
        if (cell.kind == Cell::Kind::untyped) {
            return number_in_text(cell.text, source_.has_decimal_commas());
        }
        return cell.kind == Cell::Kind::number ? std::optional(cell.number) : std::nullopt;
    }

    /// A spreadsheet may write the id 7 as 7.0.
    Log::Word word(const Cell& cell) {
        const bool is_as_written =
            cell.kind != Cell::Kind::number && std::ranges::all_of(cell.text, absl::ascii_isdigit);
        const std::optional<double> number = is_as_written ? std::nullopt : number_of(cell);
        return number ? intern(number_as_text(*number)) : intern(cell.text);
    }

    void take(const Cell& cell) {
        auto& known = cell.is_socket ? socket_keys_ : keys_;
        auto found = known.find(cell.key);
        if (found == known.end()) {
            found = known.emplace(cell.key, read_key(cell)).first;
        }
        const Key key = found->second;
        const bool is_of_things = key.is_id || key.meaning == Meaning::subject || key.meaning == Meaning::stage;
        if (is_of_things && number_of(cell) == unknown_id) {
            return;
        }
        if (key.meaning == Meaning::socket) {
            day_ = cell.key == day_key_ && cell.kind != Cell::Kind::nothing ? &cell : day_;
            fill(key.socket, cell);
        } else if (key.meaning == Meaning::tags) {
            entry_->has_tags = true;
            each_item(cell, [&](const Cell& tag) { tags_.push_back(log_.words[word(tag)]); });
        } else if (cell.kind != Cell::Kind::nothing && (cell.kind == Cell::Kind::number || !cell.text.empty())) {
            take_meant(key, cell);
        }
    }

    void take_meant(const Key& key, const Cell& cell) {
        switch (key.meaning) {
        case Meaning::verb: take_one(entry_->verb, cell); break;
        case Meaning::stage: take_one(entry_->stage, cell); break;
        case Meaning::claimed_by: take_one(entry_->claimed_by, cell); break;
        case Meaning::subject:
            if (key.socket != log_.subject_socket) {
                take_one(entry_->subject, cell);
                break;
            }
            entry_->subject = entry_->subject != 0 ? entry_->subject : word(cell);
            fill(key.socket, cell);
            break;
        case Meaning::time: time_ = &cell; break;
        case Meaning::text:
            entry_->text += cell.kind == Cell::Kind::number ? number_as_text(cell.number) : cell.text;
            break;
        case Meaning::page:
            numbers_.back() = page_number(cell, "a whole number");
            has_pages_ = true;
            break;
        case Meaning::witnesses:
            each_item(cell, [&](const Cell& one) { entry_->witnesses.push_back(word(one)); });
            break;
        case Meaning::outcome:
            entry_->failed = absl::EqualsIgnoreCase(cell.text, "failed");
            if (!entry_->failed && !absl::EqualsIgnoreCase(cell.text, "done")) {
                fill(key.socket, cell);
            }
            break;
        default: take_cause(key, cell);
        }
    }

    void take_one(Log::Word& place, const Cell& cell) {
        if (std::exchange(place, word(cell)) != 0) {
            refuse(cell, "given only once");
        }
    }

    /// A spreadsheet's cell may hold several, with commas or semicolons between.
    template <class Take> void each_item(const Cell& cell, Take take_item) {
        if (cell.kind == Cell::Kind::untyped) {
            for (const absl::string_view item :
                 absl::StrSplit(cell.text, absl::ByAnyChar(",;|"), absl::SkipWhitespace())) {
                take_item(Cell{cell.key, cell.kind, std::string(absl::StripAsciiWhitespace(item))});
            }
        } else if (cell.kind != Cell::Kind::nothing) {
            take_item(cell);
        }
    }

    [[nodiscard]] std::int64_t page_number(const Cell& cell, std::string_view wanted) const {
        const double number = cell.kind == Cell::Kind::text ? number_in_text(cell.text, false).value_or(-1)
                                                            : number_of(cell).value_or(-1);
        if (number < 0 || number > largest_exact || number != std::floor(number)) {
            refuse(cell, wanted);
        }
        return static_cast<std::int64_t>(number);
    }

    /// The page and the kind of one item of a list belong together.
    void take_cause(const Key& key, const Cell& cell) {
        constexpr std::string_view wanted = R"(a list of pages, each a number or {"page": 1, "kind": "reaction"})";
        if (key.meaning == Meaning::causes) {
            each_item(cell, [&](const Cell& one) { causes_.push_back({page_number(one, wanted)}); });
            return;
        }
        if (std::exchange(cause_item_, cell.item + 1) != cell.item + 1) {
            causes_.push_back({-1});
        }
        if (key.meaning == Meaning::causes_page) {
            causes_.back().number = page_number(cell, wanted);
        } else if (const auto* const kind =
                       std::ranges::find_if(Cause::kinds, [&](Cause::Kind one) { return name_of(one) == cell.text; });
                   kind != Cause::kinds.end()) {
            causes_.back().kind = *kind;
        }
    }

    void fill(Log::Word socket, const Cell& cell) {
        if (cell.kind == Cell::Kind::nothing && cell.item == 0) {
            return;
        }
        Log::Filling filling{socket, cell.item != 0, Log::Word{0}};
        const bool is_untyped = cell.kind == Cell::Kind::untyped;
        if (const std::optional<double> number = number_of(cell)) {
            filling.value = *number;
        } else if (cell.kind == Cell::Kind::flag || (is_untyped && (absl::EqualsIgnoreCase(cell.text, "true") ||
                                                                    absl::EqualsIgnoreCase(cell.text, "false")))) {
            filling.value = absl::EqualsIgnoreCase(cell.text, "true");
        } else {
            filling.value = intern(cell.text);
        }
        // The values of one socket stay together, wherever they are in the row.
        auto& sockets = entry_->sockets;
        const auto last = std::ranges::find(sockets.rbegin(), sockets.rend(), socket, &Log::Filling::socket);
        sockets.insert(last == sockets.rend() ? sockets.end() : last.base(), filling);
    }

    const Source& source_;
    Log log_;
    Times times_;
    /// From a plain key to what it is to be.
    std::map<std::string, std::string> mapped_;
    HashSet<std::string> met_;
    absl::flat_hash_map<std::string, Key> keys_;
    absl::flat_hash_map<std::string, Key> socket_keys_;
    absl::flat_hash_map<std::string, Log::Word> places_{{"", 0}};
    std::map<std::vector<std::string>, std::uint32_t> tag_sets_;
    bool has_pages_ = false;
    /// That which gives the day of a time such as 10:04.
    std::string day_key_;

    // For each row.
    std::vector<std::size_t> offsets_;
    std::vector<std::int64_t> numbers_;
    std::vector<std::size_t> first_cause_;
    std::vector<NamedCause> causes_;

    // Of the row being read.
    Log::Entry* entry_ = nullptr;
    std::vector<std::string> tags_;
    const Cell* time_ = nullptr;
    const Cell* day_ = nullptr;
    std::uint32_t cause_item_ = 0;
};

} // namespace
} // namespace logs

Page Log::page_called(std::int64_t number) const {
    if (!pages.empty()) {
        const auto found = pages.find(number);
        return found != pages.end() ? found->second : 0;
    }
    // Most logs have no gaps.
    if (const std::int64_t place = numbers->empty() ? -1 : number - numbers->front();
        place >= 0 && place < std::ssize(*numbers) && (*numbers)[place] == number) {
        return static_cast<Page>(place + 1);
    }
    const auto found = std::ranges::lower_bound(*numbers, number);
    return found != numbers->end() && *found == number ? static_cast<Page>(found - numbers->begin() + 1) : 0;
}

std::string Log::date_of(Minute minute) const { return start ? logs::date_as_text(*start + minute) : ""; }

Read<Log> read_log(std::string_view text, const LogMap& map, const std::function<bool(double)>& keep_going) {
    constexpr std::uint64_t rows_between_reports = 4096;
    logs::Source source;
    try {
        source.open(text, map, false);
        if (source.is_list_guessed) {
            std::vector<std::string> names;
            std::ranges::transform(source.lists, std::back_inserter(names), &logs::RowList::name);
            throw logs::Refusal{
                fmt::format("The file has the lists {}. Say which holds the events, as with --map events=LIST.",
                            logs::quoted_names(names))};
        }
        logs::LogReader reader(source);
        std::uint64_t rows = 0;
        source.each_row([&](const logs::Row& row) {
            reader.add(row);
            return ++rows % rows_between_reports != 0 || !keep_going ||
                   keep_going(static_cast<double>(row.offset) / static_cast<double>(source.size()));
        });
        return std::move(reader).finish();
    } catch (const logs::Refusal& refusal) {
        return tl::unexpected(source.explain(refusal));
    }
}

} // namespace dramaturg
