#include "core/formats/log/rows.h"
#include "core/formats/log/times.h"
#include "core/syntax/span.h"

#include <absl/strings/match.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>
#include <sstream>

namespace dramaturg::logs {
namespace {

/// Lets its owner see how far the library has read.
class Cursor {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    explicit Cursor(std::string_view& rest) : rest_(&rest) {}

    char operator*() const { return rest_->front(); }
    Cursor& operator++() {
        rest_->remove_prefix(1);
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const Cursor& /*end*/) const { return rest_->empty(); }

private:
    std::string_view* rest_;
};

/// Goes through one JSON value after another. It gives the rows of one list, and counts those of the others.
class JsonWalk final : public nlohmann::json_sax<Json> {
public:
    /// With no `list`, a row is an outermost object, or an item of an outermost list.
    JsonWalk(std::string_view text, std::size_t first, std::optional<std::string> list, RowSource::Visit visit)
        : text_(text), first_(first), rest_(text.substr(first)), wanted_(std::move(list)), visit_(std::move(visit)) {}

    /// Tells whether there was another, and it was read to its end.
    bool take_value() {
        if (!has_more()) {
            return false;
        }
        start_ = offset();
        return Json::sax_parse(Cursor(rest_), Cursor(rest_), this, Json::input_format_t::json, false);
    }
    /// Some programs put a comma after each line.
    bool has_more() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
        return !rest_.empty();
    }

    struct Found : RowList {
        /// If it lies in the items of another list: the name of that.
        std::optional<std::string> outer;
    };

    std::vector<Found> lists;
    /// Whether an outermost object has a `verb`.
    bool has_verb = false;
    bool stops_at_events = false;
    std::span<const std::string> verb_keys;
    /// The lists whose items have one of those keys.
    std::set<std::string> lists_with_verbs;

    bool null() override { return add(Cell::Kind::nothing); }
    bool boolean(bool value) override { return add(Cell::Kind::flag, value ? "true" : "false", value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return add_whole(value); }
    bool number_unsigned(number_unsigned_t value) override { return add_whole(value); }
    bool number_float(number_float_t value, const string_t& /*written*/) override {
        return add(Cell::Kind::number, {}, value);
    }
    bool string(string_t& value) override { return add(Cell::Kind::text, value); }
    bool binary(binary_t& /*value*/) override { return false; }

    bool key(string_t& name) override {
        Open& object = open_.back();
        object.key = name;
        if (!wanted_) {
            note_key(name);
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        if (row_depth_ == 0 && is_in_wanted_list()) {
            row_.start(offset());
            row_depth_ = open_.size() + 1;
        } else if (!wanted_ && !open_.empty() && !count_item(open_.back())) {
            return false;
        }
        return open(false);
    }

    bool start_array(std::size_t /*size*/) override {
        if (row_depth_ == 0 && !open_.empty() && is_in_wanted_list()) {
            refuse_as_event();
        }
        open(true);
        if (!wanted_ && open_.size() > 1) {
            note_list();
        }
        open_.back().is_wanted = row_depth_ == 0 && wanted_ && path(0, '.') == *wanted_;
        return true;
    }

    bool end_object() override {
        open_.pop_back();
        if (open_.size() + 1 != row_depth_) {
            return true;
        }
        row_depth_ = 0;
        return visit_(row_);
    }

    bool end_array() override {
        if (row_depth_ != 0 && open_.back().items == 0) {
            add(Cell::Kind::nothing);
        }
        open_.pop_back();
        return true;
    }

    /// The reader of worlds has better words for a mistake.
    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        std::string_view value = text_.substr(start_, offset() + 1 - start_);
        const std::size_t line_start = text_.rfind('\n', start_) + 1;
        if (const std::size_t end = value.find('\n');
            line_start > 0 && end != std::string_view::npos && is_by_lines()) {
            value = value.substr(0, end);
        }
        std::istringstream stream{std::string(value)};
        const Read<Json> read = read_json(stream, max_nesting);
        const Unreadable why = read ? Unreadable{"This is not JSON."} : read.error();
        throw Refusal{why.cause, start_, why.column, std::max<std::uint64_t>(why.line, 1) - 1};
    }

private:
    struct Open {
        bool is_list = false;
        bool is_wanted = false;
        std::uint32_t items = 0;
        std::size_t list = std::numeric_limits<std::size_t>::max();
        std::string key = {};
    };

    [[nodiscard]] std::size_t offset() const { return text_.size() - rest_.size(); }
    [[nodiscard]] bool is_by_lines() const {
        const std::string_view line = text_.substr(first_);
        return Json::accept(line.substr(0, line.find('\n')));
    }
    [[nodiscard]] bool is_in_wanted_list() const {
        return open_.empty() ? wanted_ && wanted_->empty() : open_.back().is_wanted;
    }
    [[noreturn]] void refuse_as_event() const { throw Refusal{"Each event must be an object, in { }.", offset() - 1}; }

    [[nodiscard]] std::ptrdiff_t lists_open() const { return std::ranges::count(open_, true, &Open::is_list); }

    void note_key(const std::string& name) {
        has_verb = has_verb || (open_.size() == 1 && name == "verb");
        const auto is_it = [&](const std::string& one) { return absl::EqualsIgnoreCase(one, name); };
        if (open_.size() > 1 && open_[open_.size() - 2].is_list && lists_open() == 1 &&
            std::ranges::any_of(verb_keys, is_it)) {
            lists_with_verbs.insert(outer_);
        }
    }

    /// Inside another list only one of events counts, and all of that name are one.
    void note_list() {
        const bool is_inner = lists_open() > 1;
        if (is_inner && !absl::EndsWithIgnoreCase(open_[open_.size() - 2].key, "events")) {
            return;
        }
        const std::string name = path(0, '.');
        const auto [place, is_new] = places_.try_emplace(name, lists.size());
        if (is_new) {
            lists.push_back({{name}, is_inner ? std::optional(outer_) : std::nullopt});
        }
        open_.back().list = place->second;
        outer_ = is_inner ? outer_ : name;
    }

    /// Tells whether to go on. The start of a file that is one list is enough to tell what its items are.
    bool count_item(const Open& holder) {
        constexpr std::uint32_t items_looked_at = 1000;
        if (holder.list >= lists.size()) {
            return open_.size() > 1 || !holder.is_list || holder.items < items_looked_at;
        }
        Found& list = lists[holder.list];
        ++list.size;
        return !stops_at_events || list.outer || !names_events(list.name);
    }

    /// The keys that lead here from some depth.
    [[nodiscard]] std::string path(std::size_t from, char joint) const {
        std::string keys;
        for (const Open& one : std::span(open_).subspan(from)) {
            if (!one.is_list) {
                keys.append(keys.empty() ? 0 : 1, joint).append(one.key);
            }
        }
        return keys;
    }

    bool open(bool is_list) {
        if (open_.size() == max_nesting) {
            throw Refusal{fmt::format("This nests more than {} deep, which is the limit.", max_nesting), offset()};
        }
        if (!open_.empty()) {
            ++open_.back().items;
        }
        open_.push_back({is_list});
        return true;
    }

    /// A double cannot tell very large ids apart.
    template <class Whole> bool add_whole(Whole value) {
        const auto number = static_cast<double>(value);
        return std::abs(number) < largest_exact ? add(Cell::Kind::number, {}, number)
                                                : add(Cell::Kind::text, std::to_string(value));
    }

    bool add(Cell::Kind kind, std::string_view text = {}, double number = 0) {
        if (row_depth_ == 0) {
            if (kind != Cell::Kind::nothing && (open_.empty() || open_.back().is_wanted)) {
                refuse_as_event();
            }
            return true;
        }
        ++open_.back().items;
        const auto inside = std::span(open_).subspan(row_depth_ - 1);
        const bool is_socket = inside.size() > 1 && !inside[1].is_list && inside[0].key == "sockets";
        const auto list = std::ranges::find(inside, true, &Open::is_list);
        const std::uint32_t item = list == inside.end() ? 0 : list->items;
        Cell& cell = inside.size() == (is_socket ? 2 : 1) || (inside.size() == 2 && item != 0)
                         ? row_.add(inside[is_socket ? 1 : 0].key, kind, text, item)
                         : row_.add(path(row_depth_ - (is_socket ? 0 : 1), '_'), kind, text, item);
        cell.number = number;
        cell.is_socket = is_socket;
        return true;
    }

    std::string_view text_;
    std::size_t first_;
    std::string_view rest_;
    std::optional<std::string> wanted_;
    RowSource::Visit visit_;
    std::size_t start_ = 0;
    std::vector<Open> open_;
    /// How many are open just inside a row; 0 outside any.
    std::size_t row_depth_ = 0;
    Row row_;
    /// In `lists`, by name.
    std::map<std::string, std::size_t> places_;
    /// The name of the outermost list that is open.
    std::string outer_;
};

class JsonRows final : public RowSource {
public:
    JsonRows(std::string_view text, std::size_t first, std::vector<std::string> verb_keys)
        : text_(text), first_(first), verb_keys_(std::move(verb_keys)) {}

    std::vector<RowList> lists(bool is_enough) override {
        JsonWalk walk(text_, first_, std::nullopt, nullptr);
        walk.verb_keys = verb_keys_;
        walk.stops_at_events = is_enough;
        const bool is_one_of_many = walk.take_value() && walk.has_more();
        std::erase_if(walk.lists, [&](const JsonWalk::Found& list) {
            return list.size == 0 || walk.has_verb || (is_one_of_many && !names_events(list.name)) ||
                   (list.outer && walk.lists_with_verbs.contains(*list.outer));
        });
        std::ranges::stable_partition(walk.lists, [](const JsonWalk::Found& list) { return !list.outer; });
        return {walk.lists.begin(), walk.lists.end()};
    }

    void each_row(const std::string& list, const Visit& visit) override {
        for (JsonWalk walk(text_, first_, list, visit); walk.take_value();) {
        }
    }

private:
    std::string_view text_;
    std::size_t first_;
    std::vector<std::string> verb_keys_;
};

} // namespace

std::unique_ptr<RowSource> json_rows(std::string_view text, std::size_t start, std::vector<std::string> verb_keys) {
    return std::make_unique<JsonRows>(text, start, std::move(verb_keys));
}

} // namespace dramaturg::logs
