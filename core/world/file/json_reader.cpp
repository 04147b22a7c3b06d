#include "core/world/file/json_reader.h"

#include "core/syntax/span.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <istream>

namespace dramaturg {
namespace {

/// How far the reading has come. The JSON library keeps its own count to itself until it finds a syntax error.
struct Place {
    std::uint64_t bytes = 0;
    std::uint64_t line = 1;
    std::uint64_t column = 0;
    /// The last two bytes read that are not spaces, and the line of the earlier one.
    char last = 0;
    char before_last = 0;
    std::uint64_t last_line = 1;
    std::uint64_t before_last_line = 1;

    void pass(char byte) {
        ++bytes;
        if (byte == '\n') {
            ++line;
            column = 0;
            return;
        }
        const bool continues_character = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
        column += continues_character ? 0 : 1;
        if (byte != ' ' && byte != '\t' && byte != '\r') {
            before_last = std::exchange(last, byte);
            before_last_line = std::exchange(last_line, line);
        }
    }
};

class CountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    CountingIterator() = default;
    CountingIterator(std::istream& input, Place& place) : at_(input), place_(&place) {}

    char operator*() const { return *at_; }
    CountingIterator& operator++() {
        place_->pass(*at_);
        ++at_;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at_ == other.at_; }

private:
    std::istreambuf_iterator<char> at_;
    Place* place_ = nullptr;
};

/// Puts the library's account of a syntax error in an author's words, where we know better ones.
Unreadable explain(const Place& place, std::string_view what) {
    const auto mentions = [&](std::string_view words) { return what.find(words) != std::string_view::npos; };
    const auto at_last = [&](std::string cause) { return Unreadable{std::move(cause), place.last_line, place.column}; };
    if (place.last == 0 && place.before_last == 0) {
        return {"The file is empty."};
    }
    if (mentions("UTF-8") || (place.bytes == 1 && static_cast<unsigned char>(place.last) >= 0xFEU)) {
        return at_last("This is not UTF-8 text. Save the file with the UTF-8 encoding.");
    }
    if (mentions("unexpected end of input")) {
        return at_last(place.bytes == 3 && place.column == 1 ? "The file is empty."
                                                             : "The file ends too soon: a bracket is never closed.");
    }
    if (place.before_last == ',' && (mentions("unexpected ']'") || mentions("unexpected '}'"))) {
        return {fmt::format("A comma is left over before the closing “{}”. Remove it.", place.last),
                place.before_last_line};
    }
    if (mentions("character U+000A") || mentions("character U+000D") || mentions("missing closing quote")) {
        return {"A text is not closed on the line where it starts. It needs a \" at its end.", place.last_line};
    }
    if (mentions("expected '}'") || mentions("expected ']'")) {
        return at_last("A comma or a closing bracket is missing before this.");
    }
    // The library's message is "[its code] parse error at its place: its context - the cause; last read: raw bytes".
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
    return at_last(
        fmt::format("This is not JSON: {}.", what.substr(0, std::min<std::size_t>(what.find("; last read"), 200))));
}

class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(const Place& place, int nesting, const Streaming& streaming)
        : place_(place), nesting_(static_cast<std::size_t>(nesting)), streaming_(streaming) {}

    Read<Json> result() { return fault_ ? Read<Json>(tl::unexpected(*fault_)) : Read<Json>(std::move(root_)); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*written*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (skipping_) {
            return true;
        }
        const auto [entry, is_new] = open_.back()->emplace(name, nullptr);
        if (!is_new) {
            return refuse(
                fmt::format("The key “{}” is written twice in one object, so one of the two would be lost.", name));
        }
        slot_ = &*entry;
        if (open_.size() == 1) {
            outer_key_ = name;
        }
        return true;
    }

    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Json::exception& error) override {
        fault_ = explain(place_, error.what());
        return false;
    }

private:
    bool refuse(std::string cause) {
        fault_ = Unreadable{std::move(cause), place_.line, place_.column};
        return false;
    }

    Json& next_slot() { return !open_.empty() && open_.back()->is_array() ? open_.back()->emplace_back() : *slot_; }

    template <class Plain> bool add(const Plain& value) {
        if (!skipping_) {
            next_slot() = value;
        }
        return finish_value();
    }

    bool open(Json::value_t type) {
        if (open_.size() == nesting_) {
            return refuse(fmt::format("This nests more than {} deep, which is the limit.", max_nesting));
        }
        open_.push_back(skipping_ ? nullptr : &(next_slot() = Json(type)));
        if (open_.size() == 2) {
            skipping_ = std::ranges::count(streaming_.skipped, outer_key_) > 0;
            streamed_ = streaming_.on_item && outer_key_ == streaming_.key && type == Json::value_t::array
                            ? open_.back()
                            : nullptr;
        }
        return true;
    }

    bool close() {
        if (open_.size() == 2) {
            skipping_ = false;
            streamed_ = nullptr;
        }
        open_.pop_back();
        return finish_value();
    }

    bool finish_value() {
        if (streamed_ != nullptr && open_.size() == 2) {
            const bool wanted = streaming_.on_item(streamed_->back());
            streamed_->clear();
            return wanted;
        }
        constexpr std::uint64_t values_between_reports = 65'536;
        return !streaming_.on_progress || ++values_ % values_between_reports != 0 ||
               streaming_.on_progress(place_.bytes);
    }

    const Place& place_;
    std::size_t nesting_;
    const Streaming& streaming_;
    Json root_;
    Json* slot_ = &root_;
    std::vector<Json*> open_;
    Json* streamed_ = nullptr;
    bool skipping_ = false;
    std::string outer_key_;
    std::uint64_t values_ = 0;
    std::optional<Unreadable> fault_;
};

} // namespace

std::string Unreadable::message() const {
    if (line == 0) {
        return cause;
    }
    return column == 0 ? fmt::format("line {}: {}", line, cause)
                       : fmt::format("line {}, column {}: {}", line, column, cause);
}

Read<Json> read_json(std::istream& input, int nesting, const Streaming& streaming) {
    Place place;
    Builder builder(place, nesting, streaming);
    Json::sax_parse(CountingIterator(input, place), CountingIterator(), &builder);
    return builder.result();
}

std::string pointer_to(const std::string& pointer, std::string_view key) {
    if (key.find_first_of("~/") == std::string_view::npos) {
        return (pointer + '/').append(key);
    }
    return pointer + (Json::json_pointer() / std::string(key)).to_string();
}

} // namespace dramaturg
