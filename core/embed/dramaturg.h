#pragma once

#include "dramaturg_types.h"

#include <exception>
#include <functional>
#include <istream>
#include <iterator>
#include <memory>
#include <optional>
#include <ostream>
#include <utility>

/// All that a game needs to play a storyworld, in C++17. It calls only the C interface, so any compiler may build it.
/// Whatever cannot be answered throws `Error`.
namespace dramaturg::game {

namespace detail {

inline void check(std::int32_t code) {
    if (code != DRAMATURG_OK) {
        throw Error(dramaturg_error(), code);
    }
}

inline std::string contents_of(std::istream& file) { return {std::istreambuf_iterator<char>(file), {}}; }

inline const char* or_null(const std::string& id) { return id.empty() ? nullptr : id.c_str(); }

/// A value as the C interface takes it, for as long as this lives.
class Given {
public:
    explicit Given(Value value) : value_(std::move(value)), view_(value_.view(lists_)) {}
    Given(const Given&) = delete;
    Given& operator=(const Given&) = delete;
    ~Given() = default;

    [[nodiscard]] const dramaturg_value* get() const { return &view_; }

private:
    Value value_;
    std::forward_list<std::vector<dramaturg_value>> lists_;
    dramaturg_value view_;
};

template <class Make> auto each(const Value& list, Make make) {
    std::vector<std::decay_t<std::invoke_result_t<Make, const Value&>>> all;
    all.reserve(list.items().size());
    for (const Value& item : list.items()) {
        all.push_back(std::invoke(make, item));
    }
    return all;
}

template <class Make> auto by_key(const Value& record, Make make) {
    std::map<std::string, std::decay_t<std::invoke_result_t<Make, const Value&>>> all;
    for (const Value& item : record.items()) {
        all.emplace(item.key(), std::invoke(make, item));
    }
    return all;
}

inline Cast cast_of(const Value& record) {
    return by_key(record, [](const Value& word) { return word; });
}

inline std::optional<std::string> text_if_any(const Value& value) {
    return value.is_none() ? std::nullopt : std::optional(value.text());
}

} // namespace detail

/// It never changes, so any number of stories and threads can share it.
class World {
public:
    /// Reads a world file.
    explicit World(std::istream& json) {
        const std::string text = detail::contents_of(json);
        dramaturg_world* opened = nullptr;
        detail::check(dramaturg_world_open(text.data(), text.size(), &opened));
        handle_.reset(opened, dramaturg_world_close);
        const dramaturg_value* record = nullptr;
        detail::check(dramaturg_world_describe(opened, &record));
        description_ = std::make_shared<const Value>(*record);
    }

    /// A record of all that a game may name in it.
    [[nodiscard]] const Value& description() const { return *description_; }
    [[nodiscard]] std::string title() const { return description()["title"].text(); }
    /// Empty if there is none.
    [[nodiscard]] std::string protagonist() const { return description()["protagonist"].text(); }
    [[nodiscard]] std::vector<Thing> things() const {
        return detail::each(description()["things"], [](const Value& one) {
            return Thing{one["id"].text(), one["name"].text(), one["kind"].text()};
        });
    }
    [[nodiscard]] std::vector<std::string> translations() const {
        return detail::each(description()["translations"], [](const Value& one) { return one.text(); });
    }
    /// Their ids.
    [[nodiscard]] std::vector<std::string> patterns() const {
        return detail::each(description()["patterns"], [](const Value& one) { return one["id"].text(); });
    }

private:
    friend class Story;
    std::shared_ptr<dramaturg_world> handle_;
    std::shared_ptr<const Value> description_;
};

/// One run of a world, for one thread at a time. The same world, seed, answers and calls always give the same story.
class Story {
public:
    /// The protagonist acts like anybody else, is asked what to do, or does only what the game has them do.
    enum class Mode : std::uint8_t { watched, played, driven };
    using Function = std::function<Value(const std::vector<Value>& arguments)>;

    /// The seed must be less than 2⁵³.
    Story(const World& world, std::uint64_t seed, Mode mode = Mode::watched, const Limits& limits = {}) {
        detail::check(dramaturg_story_begin(world.handle_.get(), seed, static_cast<std::int32_t>(mode),
                                            detail::Given(Value(limits)).get(), &own_->handle));
    }
    /// Goes on from what `save_game` wrote, in that world or a later version of it. Open the stream as binary.
    Story(const World& world, std::istream& saved_game, const Limits& limits = {}) {
        const std::string bytes = detail::contents_of(saved_game);
        detail::check(dramaturg_story_load(world.handle_.get(), bytes.data(), bytes.size(),
                                           detail::Given(Value(limits)).get(), &own_->handle));
    }
    /// What the saved game held that the world no longer has a place for.
    [[nodiscard]] std::vector<Misfit> misfits() const {
        return detail::each(get(dramaturg_misfits), [](const Value& one) {
            return Misfit{one["kind"].text(), one["id"].text(), one["message"].text()};
        });
    }
    // Each is false if the stream fails.
    bool save_game(std::ostream& file) const { return write(dramaturg_save, file); }
    /// As a scenario, which the editor opens.
    bool save(std::ostream& scenario) const { return write(dramaturg_scenario, scenario); }

    /// Plays a minute, or as much of it as comes before a question.
    Step step() {
        std::int32_t state = 0;
        call(dramaturg_step, &state);
        return {static_cast<State>(state)};
    }
    /// A record of the state, the minutes, the pages, the day, the phase, the ending and the trouble.
    [[nodiscard]] Value status() const { return get(dramaturg_status); }
    [[nodiscard]] State state() const { return static_cast<State>(status()["state"].whole()); }
    /// How many have been begun.
    [[nodiscard]] int minutes() const { return static_cast<int>(status()["minutes"].number()); }
    [[nodiscard]] std::uint32_t pages() const { return status()["pages"].whole(); }
    /// Once the story has ended: its ending's name, which may be empty.
    [[nodiscard]] std::optional<std::string> ending() const { return detail::text_if_any(status()["ending"]); }
    /// If a limit has stopped the story: why.
    [[nodiscard]] std::optional<std::string> trouble() const { return detail::text_if_any(status()["trouble"]); }

    [[nodiscard]] std::optional<Question> question() const {
        const Value asked = get(dramaturg_question);
        const auto choice = [](const Value& one) {
            return Question::Choice{one["label"].text(), one["detail"].text(), one["sentence"].text(),
                                    one["id"].text()};
        };
        return asked.is_none() ? std::nullopt
                               : std::optional(Question{asked["prompt"].text(), detail::each(asked["choices"], choice),
                                                        asked["takes_command"].flag(), asked["page"].whole()});
    }
    /// Takes a choice, and finishes the minute. Another question may follow at once, such as for a further word.
    void choose(const std::string& id) { call(dramaturg_choose, id.c_str()); }
    /// By its place, from 0.
    void choose(std::size_t choice) {
        const std::vector<Question::Choice> choices = question().value_or(Question()).choices;
        if (choice >= choices.size()) {
            throw Error("There is no choice " + std::to_string(choice) + ".", DRAMATURG_UNKNOWN);
        }
        choose(choices[choice].id);
    }
    /// One of the world's `translations`; with none, the author's own words.
    void set_language(const std::string& translation = "") { call(dramaturg_set_language, translation.c_str()); }
    /// Answers with a command of up to 500 letters, such as "get lamp".
    void type(const std::string& command) { call(dramaturg_type, command.c_str()); }

    /// What an actor has come to know since the last call for them. Without one: all that has happened or been said.
    std::vector<Passage> passages(const std::string& viewer = "") {
        return detail::each(get(dramaturg_passages, detail::or_null(viewer)), [](const Value& one) {
            return Passage{one["text"].text(),
                           one["line"].text(),
                           one["speaker"].text(),
                           one["words"].text(),
                           detail::each(one["tags"], &Value::text),
                           one["page"].whole(),
                           one["paragraph"].whole()};
        });
    }
    /// The same as the plain lines of the log: for the protagonist or, in a story that is watched, for the author.
    std::vector<std::string> news() { return detail::each(get(dramaturg_news), &Value::text); }
    /// As the author reads it.
    [[nodiscard]] Event event(std::uint32_t page) const { return event(page, "").value_or(Event()); }
    /// As an actor has it; nothing if they do not know of it.
    [[nodiscard]] std::optional<Event> event(std::uint32_t page, const std::string& viewer) const {
        const Value one = get(dramaturg_event, page, detail::or_null(viewer));
        if (one.is_none()) {
            return std::nullopt;
        }
        return Event{page,
                     static_cast<int>(one["minute"].number()),
                     one["verb"].text(),
                     one["subject"].text(),
                     one["stage"].text(),
                     detail::by_key(one["sockets"], &Value::text),
                     one["outcome"].text(),
                     one["is_lie"].flag(),
                     detail::each(one["causes"], &Value::whole),
                     detail::each(one["witnesses"], &Value::text),
                     one["text"].text(),
                     detail::cast_of(one["cast"]),
                     detail::each(one["tags"], &Value::text)};
    }

    /// A trait or field of a thing, a relation from one to another or, with neither, a trait of the world.
    [[nodiscard]] Fact fact(const std::string& name, const std::string& of = "", const std::string& to = "") const {
        std::uint32_t handle = 0;
        call(dramaturg_fact, name.c_str(), detail::or_null(of), detail::or_null(to), &handle);
        return Fact{handle};
    }
    [[nodiscard]] Value read(Fact fact) const { return get(dramaturg_read, static_cast<std::uint32_t>(fact)); }
    void set(Fact fact, Value value) {
        call(dramaturg_set, static_cast<std::uint32_t>(fact), detail::Given(std::move(value)).get());
    }
    void watch(Fact fact, bool is_watched = true) {
        call(dramaturg_watch, static_cast<std::uint32_t>(fact), is_watched ? 1 : 0);
    }
    /// How each call since the last of these has changed the watched facts.
    std::vector<Change> changes() {
        return detail::each(get(dramaturg_changes), [](const Value& one) {
            return Change{Fact{one["fact"].whole()}, one["name"].text(), one["of"].text(),
                          one["to"].text(),          one["before"],      one["after"]};
        });
    }

    /// The cast has a "subject". Sockets that it lacks are cast by the engine. `cause` is the page that the deed
    /// answers.
    Outcome perform(const std::string& verb, const Cast& cast, std::uint32_t cause = 0) {
        return outcome_of(get(dramaturg_perform, verb.c_str(), detail::Given(Value(cast)).get(), cause));
    }
    /// It is due in `after` minutes, or by default after the verb's `prepare`.
    Outcome plan(const std::string& verb, const Cast& cast, std::uint32_t cause = 0, int after = -1) {
        return outcome_of(get(dramaturg_plan, verb.c_str(), detail::Given(Value(cast)).get(), cause, after));
    }
    [[nodiscard]] std::vector<Deed> deeds(const std::string& actor) const {
        return detail::each(get(dramaturg_deeds, actor.c_str()), [](const Value& one) {
            return Deed{one["verb"].text(),   detail::cast_of(one["cast"]), one["label"].text(),
                        one["detail"].text(), one["sentence"].text(),       one["playable"].flag()};
        });
    }

    /// From now on, `matches` gives each match of the pattern once, as it is completed.
    void watch_pattern(const std::string& pattern) { call(dramaturg_watch_pattern, pattern.c_str()); }
    std::vector<Completion> matches() {
        return detail::each(get(dramaturg_matches), [](const Value& one) {
            return Completion{one["pattern"].text(), detail::each(one["pages"], &Value::whole),
                              detail::cast_of(one["cast"])};
        });
    }
    /// Finds a pattern's matches so far, which takes as long as playing the story again.
    [[nodiscard]] std::vector<Match> sift(const std::string& pattern) const {
        return detail::each(get(dramaturg_sift, pattern.c_str()),
                            [](const Value& one) { return detail::each(one["pages"], &Value::whole); });
    }

    /// Has a function answer a rule that the world marks `from_game`. It may call `fact` and `read`. If it throws, the
    /// last answer holds, and the call that led to it throws the same once it is done.
    void supply(const std::string& rule, Function function) {
        Supplied& supplied = own_->supplied.try_emplace(rule, Supplied{own_.get(), nullptr}).first->second;
        call(dramaturg_supply, rule.c_str(), function ? &Story::answer : nullptr, &supplied);
        supplied.function = std::move(function);
    }

private:
    struct Own;
    struct Supplied {
        Own* own;
        Function function;
    };
    struct Own {
        Own() = default;
        Own(const Own&) = delete;
        Own& operator=(const Own&) = delete;
        ~Own() { dramaturg_story_close(handle); }

        dramaturg_story* handle = nullptr;
        std::map<std::string, Supplied> supplied;
        std::exception_ptr thrown;
        bool is_answering = false;
    };

    static void answer(void* context, dramaturg_story* story, const dramaturg_value* arguments) {
        const Supplied& supplied = *static_cast<Supplied*>(context);
        supplied.own->is_answering = true;
        try {
            detail::check(dramaturg_answer(story, detail::Given(supplied.function(Value(*arguments).items())).get()));
        } catch (...) {
            supplied.own->thrown = std::current_exception();
        }
        supplied.own->is_answering = false;
    }

    template <class Call, class... Arguments> void call(Call function, Arguments... arguments) const {
        const std::int32_t code = function(own_->handle, arguments...);
        if (own_->thrown && !own_->is_answering) {
            std::rethrow_exception(std::exchange(own_->thrown, nullptr));
        }
        detail::check(code);
    }

    template <class Call, class... Arguments> [[nodiscard]] Value get(Call function, Arguments... arguments) const {
        const dramaturg_value* lent = nullptr;
        call(function, arguments..., &lent);
        return Value(*lent);
    }

    template <class Call> bool write(Call function, std::ostream& file) const {
        const dramaturg_value* bytes = nullptr;
        call(function, &bytes);
        return static_cast<bool>(file.write(bytes->text, static_cast<std::streamsize>(bytes->size)).flush());
    }

    static Outcome outcome_of(const Value& one) {
        return {one["accepted"].flag(), one["page"].whole(), one["reason"].text()};
    }

    std::unique_ptr<Own> own_ = std::make_unique<Own>();
};

} // namespace dramaturg::game
