#include "core/formats/log/rows.h"
#include "core/formats/log/times.h"
#include "core/syntax/span.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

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

    std::vector<RowList> lists;
    /// Whether an outermost object has a `verb`.
    bool has_verb = false;
    bool stops_at_events = false;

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
        has_verb = has_verb || (open_.size() == 1 && name == "verb");
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        if (row_depth_ == 0 && is_in_wanted_list()) {
            row_.start(offset());
            row_depth_ = open_.size() + 1;
        } else if (row_depth_ == 0 && !open_.empty() && open_.back().list < lists.size()) {
            RowList& list = lists[open_.back().list];
            ++list.size;
            if (stops_at_events && names_events(list.name)) {
                return false;
            }
        }
        return open(false);
    }

    bool start_array(std::size_t /*size*/) override {
        if (row_depth_ == 0 && !open_.empty() && is_in_wanted_list()) {
            refuse_as_event();
        }
        open(true);
        if (!wanted_ && open_.size() > 1 && std::ranges::count(open_, true, &Open::is_list) == 1) {
            open_.back().list = lists.size();
            lists.push_back({path(0, '.')});
        }
        open_.back().is_wanted = row_depth_ == 0 && wanted_ && std::ranges::count(open_, true, &Open::is_list) == 1 &&
                                 path(0, '.') == *wanted_;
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
};

class JsonRows final : public RowSource {
public:
    JsonRows(std::string_view text, std::size_t first) : text_(text), first_(first) {}

    std::vector<RowList> lists(bool is_enough) override {
        JsonWalk walk(text_, first_, std::nullopt, nullptr);
        if (text_[first_] == '[') {
            return {};
        }
        walk.stops_at_events = is_enough;
        const bool is_one_of_many = walk.take_value() && walk.has_more();
        std::erase_if(walk.lists, [&](const RowList& list) {
            return list.size == 0 || walk.has_verb || (is_one_of_many && !names_events(list.name));
        });
        return std::move(walk.lists);
    }

    void each_row(const std::string& list, const Visit& visit) override {
        for (JsonWalk walk(text_, first_, list, visit); walk.take_value();) {
        }
    }

private:
    std::string_view text_;
    std::size_t first_;
};

} // namespace

std::unique_ptr<RowSource> json_rows(std::string_view text, std::size_t start) {
    return std::make_unique<JsonRows>(text, start);
}

} // namespace dramaturg::logs
