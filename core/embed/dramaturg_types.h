#pragma once

#include "dramaturg_c.h"

#include <algorithm>
#include <cstdint>
#include <forward_list>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// NOLINTBEGIN(modernize-use-ranges,modernize-use-constraints,google-explicit-constructor): it is C++17, and converts
// freely.
/// What dramaturg.h takes and gives. Texts are UTF-8. Things, verbs and words go by their ids, and events by their
/// pages.
namespace dramaturg::game {

/// The message gives the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, std::int32_t code = DRAMATURG_BAD_ARGUMENT)
        : std::runtime_error(message), code_(code) {}

    /// `DRAMATURG_BAD_SAVE`, or another of those in dramaturg_c.h.
    [[nodiscard]] std::int32_t code() const { return code_; }

private:
    std::int32_t code_;
};

/// None, a flag, a number, a text or an id, a list, or a record.
class Value {
public:
    Value() = default;
    Value(bool flag) : kind_(DRAMATURG_FLAG), number_(flag ? 1 : 0) {}
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Value(Number number) : kind_(DRAMATURG_NUMBER), number_(static_cast<double>(number)) {}
    Value(const char* text) : Value(std::string(text)) {}
    Value(std::string text) : kind_(DRAMATURG_TEXT), text_(std::move(text)) {}
    Value(std::vector<Value> list) : kind_(DRAMATURG_LIST), items_(std::move(list)) {}
    template <class Item> explicit Value(const std::map<std::string, Item>& record) : kind_(DRAMATURG_RECORD) {
        for (const auto& [key, item] : record) {
            items_.emplace_back(item).key_ = key;
        }
    }
    explicit Value(const dramaturg_value& lent)
        : kind_(lent.kind), number_(lent.number), text_(lent.text, lent.kind == DRAMATURG_TEXT ? lent.size : 0),
          key_(lent.key != nullptr ? lent.key : "") {
        if (lent.kind == DRAMATURG_LIST || lent.kind == DRAMATURG_RECORD) {
            items_ = std::vector<Value>(lent.items, lent.items + lent.size);
        }
    }

    /// `DRAMATURG_NONE`, or another of those in dramaturg_c.h.
    [[nodiscard]] std::int32_t kind() const { return kind_; }
    [[nodiscard]] bool is_none() const { return kind_ == DRAMATURG_NONE; }
    // Each gives false, 0 or nothing for a value of another kind.
    [[nodiscard]] bool flag() const { return kind_ == DRAMATURG_FLAG && number_ != 0; }
    [[nodiscard]] double number() const { return kind_ == DRAMATURG_NUMBER ? number_ : 0; }
    [[nodiscard]] std::uint32_t whole() const { return static_cast<std::uint32_t>(number()); }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<Value>& items() const { return items_; }
    /// That of an item of a record.
    [[nodiscard]] const std::string& key() const { return key_; }
    const Value& operator[](std::string_view key) const {
        static const Value none;
        const auto found =
            std::find_if(items_.begin(), items_.end(), [&](const Value& item) { return item.key_ == key; });
        return found != items_.end() ? *found : none;
    }

    friend bool operator==(const Value& a, const Value& b) {
        return a.kind_ == b.kind_ && a.number_ == b.number_ && a.text_ == b.text_ &&
               std::equal(a.items_.begin(), a.items_.end(), b.items_.begin(), b.items_.end(),
                          [](const Value& one, const Value& other) { return one.key_ == other.key_ && one == other; });
    }
    friend bool operator!=(const Value& a, const Value& b) { return !(a == b); }

    /// For the C interface. It points into this value and into `lists`.
    dramaturg_value view(std::forward_list<std::vector<dramaturg_value>>& lists) const {
        std::vector<dramaturg_value>& items = lists.emplace_front();
        items.reserve(items_.size());
        for (const Value& item : items_) {
            items.push_back(item.view(lists));
        }
        return {
            number_, text_.c_str(), key_.c_str(), items.data(), kind_ == DRAMATURG_TEXT ? text_.size() : items.size(),
            kind_};
    }

private:
    std::int32_t kind_ = DRAMATURG_NONE;
    double number_ = 0;
    std::string text_;
    std::string key_;
    std::vector<Value> items_;
};

/// The subject and the sockets, by their ids.
using Cast = std::map<std::string, Value>;
/// By their keys, such as "events".
using Limits = std::map<std::string, std::uint64_t>;

struct Thing {
    std::string id;
    std::string name;
    /// "actor", "prop", "stage" or "group".
    std::string kind;
};

struct Event {
    /// From 1.
    std::uint32_t page = 0;
    int minute = 0;
    std::string verb;
    std::string subject;
    std::string stage;
    /// An event is given by its page, and anything else without an id as a sentence would show it.
    std::map<std::string, std::string> sockets;
    /// "done", or how it failed.
    std::string outcome;
    /// Whether somebody only claimed that it happened.
    bool is_lie = false;
    /// The pages of its direct causes.
    std::vector<std::uint32_t> causes;
    std::vector<std::string> witnesses;
    std::string text;
    Cast cast = {};
    std::vector<std::string> tags = {};
};

/// A sentence or a few of the narrator's, which tell one thing.
struct Passage {
    std::string text;
    /// The id of the author's line, or of the first of several; empty for the narrator's own words.
    std::string line;
    /// For dialogue: who speaks, and their words alone.
    std::string speaker;
    std::string words;
    /// Those of the event, and its page; 0 if it tells of none.
    std::vector<std::string> tags;
    std::uint32_t page = 0;
    /// Passages with the same number make one paragraph.
    std::uint32_t paragraph = 0;
};

struct Question {
    struct Choice {
        std::string label;
        std::string detail;
        /// What the player would read, if that can be said yet.
        std::string sentence;
        /// It is the same wherever the choice stands, and outlasts renaming: "insult object=tobin", "#wait".
        std::string id = {};
    };

    std::string prompt;
    std::vector<Choice> choices;
    /// Whether `Story::type` can answer it.
    bool takes_command = false;
    /// The event that is being reacted to; 0 on the player's own turn.
    std::uint32_t page = 0;
};

enum class State : std::uint8_t { running, asking, ended, stopped };

/// What a step has come to. It is true while the story is running.
struct Step {
    State state = State::running;

    operator bool() const { return state == State::running; }
    friend bool operator==(Step step, State other) { return step.state == other; }
    friend bool operator!=(Step step, State other) { return step.state != other; }
};

/// A trait, a field or a relation's value, in the story that gave the handle.
enum class Fact : std::uint32_t {};

struct Change {
    Fact fact{};
    std::string name;
    std::string of;
    std::string to;
    Value before;
    Value after;
};

struct Outcome {
    bool accepted = false;
    /// It is 0 for a plan, and for a verb whose behaviour has only begun.
    std::uint32_t page = 0;
    /// Why not, in the story's words.
    std::string reason;

    explicit operator bool() const { return accepted; }
};

/// Something that an actor could perform now.
struct Deed {
    std::string verb;
    Cast cast;
    std::string label;
    std::string detail;
    /// As the actor would read it, if that can be said yet.
    std::string sentence;
    /// Whether the world offers it to a player.
    bool playable = false;
};

/// The pages of a match's events, in order.
using Match = std::vector<std::uint32_t>;

struct Completion {
    std::string pattern;
    Match pages;
    /// What the pattern's names stand for.
    Cast cast;
};

/// Something in a saved game that the world no longer has a place for.
struct Misfit {
    std::string kind;
    std::string id;
    std::string message;
};

} // namespace dramaturg::game
// NOLINTEND(modernize-use-ranges,modernize-use-constraints,google-explicit-constructor)
