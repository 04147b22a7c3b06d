#include "core/world/file/json_reader.h"

#include "core/syntax/span.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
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

    /// A reading that `was_stopped` looks to the library like a file that ends too soon.
    Read<Json> result(bool was_stopped) {
        return fault_ && !was_stopped ? Read<Json>(tl::unexpected(*fault_)) : Read<Json>(std::move(root_));
    }
    [[nodiscard]] bool is_between_items() const { return is_in_list_ && open_.size() == 2; }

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
            return refuse(fmt::format("This nests more than {} deep, which is the limit.",
                                      std::min<std::size_t>(nesting_, max_nesting)));
        }
        open_.push_back(skipping_ ? nullptr : &(next_slot() = Json(type)));
        if (open_.size() == 2) {
            skipping_ = std::ranges::count(streaming_.skipped, outer_key_) > 0;
            is_in_list_ = outer_key_ == streaming_.key && type == Json::value_t::array;
            streamed_ = is_in_list_ && streaming_.on_item ? open_.back() : nullptr;
        }
        return true;
    }

    bool close() {
        if (open_.size() == 2) {
            skipping_ = is_in_list_ = false;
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
    bool is_in_list_ = false;
    std::string outer_key_;
    std::uint64_t values_ = 0;
    std::optional<Unreadable> fault_;
};

/// The bytes of a file, less the lines that `Streaming::on_line` takes.
class Bytes {
public:
    Bytes(std::istream& input, Place& place, const Builder& builder, const Streaming& streaming)
        : input_(input), place_(place), builder_(builder), streaming_(streaming) {}

    [[nodiscard]] bool is_spent() const {
        return held_.empty() && (is_stopped_ || input_.rdbuf()->sgetc() == std::istream::traits_type::eof());
    }
    [[nodiscard]] char byte() const {
        return held_.empty() ? static_cast<char>(input_.rdbuf()->sgetc()) : held_.front();
    }
    void advance() {
        const char passed = byte();
        place_.pass(passed);
        held_.empty() ? static_cast<void>(input_.rdbuf()->sbumpc()) : held_.remove_prefix(1);
        if (passed == '\n' && streaming_.on_line && builder_.is_between_items() && place_.last == ',') {
            offer_lines();
        }
    }
    [[nodiscard]] bool is_stopped() const { return is_stopped_; }

private:
    void offer_lines() {
        constexpr std::size_t longest_line = 1U << 20U;
        constexpr std::uint64_t lines_between_reports = 4096;
        line_.resize(longest_line);
        while (!is_stopped_) {
            const bool is_whole = input_.getline(line_.data(), std::ssize(line_)).good();
            held_ = {line_.data(), static_cast<std::size_t>(input_.gcount())};
            input_.clear();
            if (!is_whole) {
                return;
            }
            line_[held_.size() - 1] = '\n';
            const absl::string_view item = absl::StripAsciiWhitespace({held_.data(), held_.size()});
            if (!absl::EndsWith(item, ",") || !streaming_.on_line({item.data(), item.size() - 1})) {
                return;
            }
            place_.bytes += std::exchange(held_, {}).size();
            place_.last_line = place_.line++;
            is_stopped_ = place_.line % lines_between_reports == 0 && streaming_.on_progress &&
                          !streaming_.on_progress(place_.bytes);
        }
    }

    std::istream& input_;
    Place& place_;
    const Builder& builder_;
    const Streaming& streaming_;
    std::string line_;
    /// What is left of a line that was offered and not taken.
    std::string_view held_;
    bool is_stopped_ = false;
};

class BytesIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    explicit BytesIterator(Bytes& bytes) : bytes_(&bytes) {}

    char operator*() const { return bytes_->byte(); }
    BytesIterator& operator++() {
        bytes_->advance();
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const BytesIterator& /*end*/) const { return bytes_->is_spent(); }

private:
    Bytes* bytes_;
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
    Bytes bytes(input, place, builder, streaming);
    Json::sax_parse(BytesIterator(bytes), BytesIterator(bytes), &builder);
    return builder.result(bytes.is_stopped());
}

} // namespace dramaturg
