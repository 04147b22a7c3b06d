#include "core/scenario/direction_json.h"

#include "core/engine/story.h"
#include "core/scenario/event_json.h"
#include "core/scenario/saved_game.h"
#include "core/world/file/pointers.h"
#include "core/world/file/whole_chances.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

std::string word_json(const Decision::Word& word) {
    if (const auto* text = std::get_if<std::string>(&word)) {
        return json_text(*text);
    }
    const auto* number = std::get_if<double>(&word);
    return number != nullptr ? show_number(*number) : fmt::format("{}", std::get<bool>(word));
}

tl::unexpected<Unreadable> refuse_at(const Pointer& pointer, std::string_view wanted) {
    return tl::unexpected(Unreadable{fmt::format("{}: This must be {}.", pointer.text(), wanted)});
}

using Words = std::map<std::string, Decision::Word>;

std::string words_json(const Words& words) {
    std::vector<std::string> entries;
    entries.reserve(words.size());
    for (const auto& [socket, word] : words) {
        entries.push_back(json_text(socket) + ": " + word_json(word));
    }
    return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

Read<Decision::Word> read_word(const Json& word, const Pointer& pointer) {
    if (word.is_string() || word.is_boolean()) {
        return word.is_string() ? Decision::Word(word.get<std::string>()) : word.get<bool>();
    }
    if (word.is_number()) {
        return word.get<double>();
    }
    return refuse_at(pointer, "an id, a text, a number, true or false");
}

Read<Words> read_words(const Json& sockets, const Pointer& pointer) {
    Words words;
    for (const auto& socket : sockets.items()) {
        Read<Decision::Word> word = read_word(socket.value(), pointer / socket.key());
        if (!word) {
            return tl::unexpected(word.error());
        }
        words[socket.key()] = std::move(*word);
    }
    return words;
}

Read<Cue> read_stored_cue(const Json& json, const Pointer& pointer, std::size_t place) {
    Cue cue{text_in(json, "verb"), {}, text_in(json, "goal"), {}, text_in(json, "part")};
    const Json& cast = value_at(json, "/cast");
    if (cue.verb.empty() == cue.goal.empty() || (!cast.is_object() && !cast.is_null())) {
        return refuse_at(pointer, "a cue: an object with a “verb” and its “cast”, or with a “goal”");
    }
    for (const Json& earlier : list_in(json, "after")) {
        if (!earlier.is_number_unsigned() || earlier.get<std::size_t>() >= place) {
            return refuse_at(pointer / "after", "a list of the places of earlier cues");
        }
        cue.after.push_back(earlier.get<std::uint32_t>());
    }
    return read_words(cast, pointer / "cast").map([&](Words words) {
        cue.cast = std::move(words);
        return std::move(cue);
    });
}

Read<Decision> read_decision(const Json& json, const Pointer& pointer) {
    const Json& verb = value_at(json, "/verb");
    const Json& sockets = value_at(json, "/sockets");
    if (!json.contains("verb") || (!verb.is_string() && !verb.is_null()) ||
        (!sockets.is_object() && !sockets.is_null())) {
        return refuse_at(pointer, "a choice: an object with a “verb”, which may be null, and perhaps its “sockets”");
    }
    Decision choice{0,  value_at(json, "/reacting") == true,   text_in(json, "verb"),
                    {}, value_at(json, "/until_news") == true, text_in(json, "typed")};
    Read<Words> words = read_words(sockets, pointer / "sockets");
    if (!words) {
        return tl::unexpected(words.error());
    }
    choice.sockets = std::move(*words);
    return whole_number(json, pointer, "minute", 0, never).map([&](std::uint64_t minute) {
        choice.minute = static_cast<Minute>(minute);
        return std::move(choice);
    });
}

Read<Intervention> read_intervention(const Json& json, const Pointer& pointer) {
    if (!value_at(json, "/script").is_string()) {
        return refuse_at(pointer / "script", "a text");
    }
    return whole_number(json, pointer, "minute", 0, never).map([&](std::uint64_t minute) {
        return Intervention{static_cast<Minute>(minute), text_in(json, "script")};
    });
}

template <class T, class Reader>
Read<std::vector<T>> read_list(const Json& parent, const Pointer& pointer, const std::string& key, Reader read) {
    const Pointer list = pointer / key;
    if (const Json& given = value_at(parent, Pointer() / key); !given.is_null() && !given.is_array()) {
        return refuse_at(list, "a list");
    }
    std::vector<T> all;
    for (const Json& json : list_in(parent, key)) {
        Read<T> item = read(json, list / all.size());
        if (!item) {
            return tl::unexpected(item.error());
        }
        all.push_back(std::move(*item));
    }
    return all;
}

constexpr std::array<std::string_view, 3> call_kinds{"set", "perform", "plan"};

/// Reads the whole numbers at some keys of an object, and keeps the first mistake.
class Numbers {
public:
    Numbers(const Json& json, Pointer pointer) : json_(json), pointer_(std::move(pointer)) {}

    template <class Number> Number at(std::string_view key, bool is_optional = false) {
        const Read<std::uint64_t> number =
            is_optional && !json_.contains(key) ? 0 : whole_number(json_, pointer_, key, 0, never);
        mistake_ = mistake_ || number ? mistake_ : number.error();
        return static_cast<Number>(number.value_or(0));
    }
    template <class T> [[nodiscard]] Read<T> unless_mistaken(T read) const {
        return mistake_ ? Read<T>(tl::unexpected(*mistake_)) : std::move(read);
    }

private:
    const Json& json_;
    Pointer pointer_;
    std::optional<Unreadable> mistake_;
};

Read<GameCall> read_call(const Json& json, const Pointer& pointer) {
    const std::span kinds(call_kinds);
    const auto kind = std::ranges::find(kinds, text_in(json, "call"));
    if (kind == kinds.end() || !value_at(json, "/words").is_object()) {
        return refuse_at(pointer, "an object with a “call” of “set”, “perform” or “plan”, and its “words”");
    }
    return read_words(json["words"], pointer / "words").and_then([&](Words words) {
        Numbers numbers(json, pointer);
        return numbers.unless_mistaken(
            GameCall{static_cast<GameCall::Kind>(kind - kinds.begin()), text_in(json, "what"), std::move(words),
                     numbers.at<Page>("cause", true),
                     json.contains("after") ? std::optional(numbers.at<Minute>("after")) : std::nullopt,
                     numbers.at<Minute>("minute"), numbers.at<std::uint32_t>("moment")});
    });
}

Read<GameAnswer> read_answer(const Json& json, const Pointer& pointer) {
    return read_list<Decision::Word>(json, pointer, "arguments", read_word)
        .and_then([&](std::vector<Decision::Word> arguments) {
            return read_word(value_at(json, "/value"), pointer / "value").and_then([&](Decision::Word value) {
                Numbers numbers(json, pointer);
                return numbers.unless_mistaken(GameAnswer{numbers.at<Minute>("minute"),
                                                          numbers.at<std::uint32_t>("moment"), text_in(json, "rule"),
                                                          std::move(arguments), std::move(value)});
            });
        });
}

Read<Outset> read_outset(const Json& parent, const Pointer& pointer) {
    std::string file;
    if (!parent.contains("saved_game")) {
        return Outset();
    }
    if (!absl::Base64Unescape(text_in(parent, "saved_game"), &file)) {
        return refuse_at(pointer / "saved_game", "a saved game in base 64");
    }
    return read_saved_game(std::move(file))
        .map([&](const SavedGame& saved) { return saved.outset(value_at(parent, "/from_pause") == true); })
        .map_error(
            [&](const Unreadable& error) { return Unreadable{(pointer / "saved_game").text() + ": " + error.cause}; });
}

Read<std::vector<Cue>> read_stored_cues(const Json& parent, const Pointer& pointer) {
    std::size_t count = 0;
    return read_list<Cue>(parent, pointer, "cues",
                          [&](const Json& json, const Pointer& own) { return read_stored_cue(json, own, count++); });
}

Read<Nudge> read_nudge(const Json& json, const Pointer& pointer) {
    Numbers numbers(json, pointer);
    return numbers.unless_mistaken(Nudge{numbers.at<Minute>("minute"), numbers.at<std::uint32_t>("choices"),
                                         numbers.at<std::uint32_t>("luck"), text_in(json, "aim"), text_in(json, "move"),
                                         numbers.at<Minute>("next"), numbers.at<std::uint32_t>("savings")});
}

Read<Recovery> read_recovery(const Json& json, const Pointer& pointer) {
    return read_stored_cues(json, pointer).and_then([&](std::vector<Cue> cues) {
        Numbers numbers(json, pointer);
        return numbers.unless_mistaken(Recovery{numbers.at<Minute>("minute"), numbers.at<std::uint32_t>("choices"),
                                                numbers.at<std::uint32_t>("broken"), std::move(cues)});
    });
}

Read<Steering> read_steering(const Json& parent, const Pointer& pointer) {
    Read<std::vector<Nudge>> nudges = read_list<Nudge>(parent, pointer, "nudges", read_nudge);
    Read<std::vector<Recovery>> recoveries = read_list<Recovery>(parent, pointer, "recoveries", read_recovery);
    if (!nudges || !recoveries) {
        return tl::unexpected(!nudges ? nudges.error() : recoveries.error());
    }
    if (!std::ranges::is_sorted(*nudges, {}, &Nudge::minute)) {
        return refuse_at(pointer / "nudges", "in the order of their minutes");
    }
    return Steering{std::move(*nudges), std::move(*recoveries)};
}

/// Adds what only the story of a game has.
Read<Direction> read_game_keys(Direction direction, const Json& parent, const Pointer& pointer) {
    Read<std::vector<GameCall>> calls = read_list<GameCall>(parent, pointer, "calls", read_call);
    Read<std::vector<GameAnswer>> answers = read_list<GameAnswer>(parent, pointer, "answers", read_answer);
    Read<Outset> outset = read_outset(parent, pointer);
    if (!calls || !answers || !outset) {
        return tl::unexpected(!calls ? calls.error() : !answers ? answers.error() : outset.error());
    }
    Numbers numbers(parent, pointer);
    direction.driven_until = numbers.at<Minute>("driven_until", true);
    direction.calls = std::move(*calls);
    direction.answers = std::move(*answers);
    direction.outset = std::move(*outset);
    return numbers.unless_mistaken(std::move(direction));
}

} // namespace

std::string call_json(const GameCall& call) {
    return fmt::format(R"({{"minute": {}, "moment": {}, "call": "{}", "what": {}, "words": {}{}{}}})", call.minute,
                       call.moment, call_kinds.at(static_cast<std::size_t>(call.kind)), json_text(call.what),
                       words_json(call.words), call.cause != 0 ? fmt::format(R"(, "cause": {})", call.cause) : "",
                       call.after ? fmt::format(R"(, "after": {})", *call.after) : "");
}

std::string answer_json(const GameAnswer& answer) {
    return fmt::format(R"({{"minute": {}, "moment": {}, "rule": {}, "arguments": {}, "value": {}}})", answer.minute,
                       answer.moment, json_text(answer.rule), json_list(answer.arguments, word_json),
                       word_json(answer.value));
}

std::vector<std::pair<std::string, std::string>> game_keys(const Direction& direction) {
    std::vector<std::pair<std::string, std::string>> keys;
    if (direction.driven_until != 0) {
        keys.emplace_back("driven_until", std::to_string(direction.driven_until));
    }
    if (direction.outset) {
        keys.emplace_back("saved_game", json_text(absl::Base64Escape(direction.outset->file)));
        keys.emplace_back("from_pause", direction.outset->is_from_pause ? "true" : "false");
    }
    return keys;
}

std::string decision_json(const Decision& choice) {
    return fmt::format(R"({{"minute": {}, "verb": {}, "sockets": {}{}{}{}}})", choice.minute,
                       choice.verb.empty() ? "null" : json_text(choice.verb), words_json(choice.sockets),
                       choice.reacting ? R"(, "reacting": true)" : "",
                       choice.until_news ? R"(, "until_news": true)" : "",
                       choice.typed.empty() ? "" : R"(, "typed": )" + json_text(choice.typed));
}

std::string intervention_json(const Intervention& intervention) {
    return fmt::format(R"({{"minute": {}, "script": {}}})", intervention.minute, json_text(intervention.script));
}

std::string cue_json(const Cue& cue) {
    const std::string what = cue.goal.empty()
                                 ? fmt::format(R"("verb": {}, "cast": {})", json_text(cue.verb), words_json(cue.cast))
                                 : R"("goal": )" + json_text(cue.goal);
    return fmt::format(R"({{{}, "after": [{}]{}}})", what, fmt::join(cue.after, ", "),
                       cue.part.empty() ? "" : R"(, "part": )" + json_text(cue.part));
}

std::string nudge_json(const Nudge& nudge) {
    return fmt::format(R"({{"minute": {}, "choices": {}, "luck": {}{}{}, "next": {}, "savings": {}}})", nudge.minute,
                       nudge.choices, nudge.luck, nudge.aim.empty() ? "" : R"(, "aim": )" + json_text(nudge.aim),
                       nudge.move.empty() ? "" : R"(, "move": )" + json_text(nudge.move), nudge.next, nudge.savings);
}

std::string recovery_json(const Recovery& recovery) {
    return fmt::format(R"({{"minute": {}, "choices": {}, "broken": {}, "cues": {}}})", recovery.minute,
                       recovery.choices, recovery.broken, json_list(recovery.cues, cue_json));
}

std::string branch_json(const Branch& branch) {
    const Direction& own = branch.direction;
    std::string more = own.cues.empty() ? "" : R"(, "cues": )" + json_list(own.cues, cue_json);
    const auto& [nudges, recoveries] = own.steering;
    more += nudges.empty() ? "" : R"(, "nudges": )" + json_list(nudges, nudge_json);
    more += recoveries.empty() ? "" : R"(, "recoveries": )" + json_list(recoveries, recovery_json);
    more += own.calls.empty() ? "" : R"(, "calls": )" + json_list(own.calls, call_json);
    more += own.answers.empty() ? "" : R"(, "answers": )" + json_list(own.answers, answer_json);
    for (const auto& [key, json] : game_keys(own)) {
        more += fmt::format(R"(, "{}": {})", key, json);
    }
    return fmt::format(R"({{"seed": {}, "parent": {}, "played": {}{}, "choices": {}, "interventions": {}{}}})",
                       branch.seed, branch.parent ? std::to_string(*branch.parent) : "null", branch.direction.played,
                       branch.direction.brisk ? R"(, "brisk": true)" : "",
                       json_list(branch.direction.choices, decision_json),
                       json_list(branch.direction.interventions, intervention_json), more);
}

Read<std::uint64_t> whole_number(const Json& parent, const Pointer& pointer, std::string_view key, std::uint64_t least,
                                 std::uint64_t most) {
    const auto found = parent.find(key);
    const double number = found != parent.end() && found->is_number() ? found->get<double>() : -1;
    if (number < static_cast<double>(least) || number > static_cast<double>(most) || number != std::floor(number)) {
        return tl::unexpected(Unreadable{
            fmt::format("{}/{}: This must be a whole number from {} to {}.", pointer.text(), key, least, most)});
    }
    return static_cast<std::uint64_t>(number);
}

Read<Direction> read_direction(const Json& parent, const Pointer& pointer) {
    Read<std::vector<Cue>> cues = read_stored_cues(parent, pointer);
    Read<Steering> steering = read_steering(parent, pointer);
    if (!cues || !steering) {
        return tl::unexpected(!cues ? cues.error() : steering.error());
    }
    return read_list<Decision>(parent, pointer, "choices", read_decision).and_then([&](std::vector<Decision> choices) {
        return read_list<Intervention>(parent, pointer, "interventions", read_intervention)
            .and_then([&](std::vector<Intervention> interventions) {
                const bool played = value_at(parent, "/played") == true || !choices.empty();
                return read_game_keys({.played = played,
                                       .choices = std::move(choices),
                                       .interventions = std::move(interventions),
                                       .cues = std::move(*cues),
                                       .brisk = played && value_at(parent, "/brisk") == true,
                                       .steering = std::move(*steering)},
                                      parent, pointer);
            });
    });
}

Read<std::vector<Branch>> read_branches(const Json& scenario) {
    std::size_t count = 0;
    return read_list<Branch>(scenario, "", "branches", [&](const Json& json, const Pointer& pointer) -> Read<Branch> {
        const Json& parent = value_at(json, "/parent");
        if (const std::size_t place = count++;
            !parent.is_null() && (place == 0 || !whole_number(json, pointer, "parent", 0, place - 1))) {
            return refuse_at(pointer / "parent", "the place of an earlier branch, or null");
        }
        return whole_number(json, pointer, "seed", 0, max_seed).and_then([&](std::uint64_t seed) {
            return read_direction(json, pointer).map([&](Direction direction) {
                return Branch{seed, std::move(direction),
                              parent.is_null() ? std::nullopt : std::optional(parent.get<std::size_t>())};
            });
        });
    });
}

std::string branch_file(std::string_view source, std::span<const Branch> branches) {
    return fmt::format(R"({{"format": "dramaturg-branches", "version": 2, "source": {}, "branches": {}}})",
                       json_text(source), json_list(branches, branch_json)) +
           "\n";
}

Read<std::vector<Branch>> read_branch_file(std::istream& input) {
    constexpr int nesting = 10;
    return read_json(input, nesting).and_then([](Json json) -> Read<std::vector<Branch>> {
        if (value_at(json, "/version") == 1) {
            round_chances_up_in_what_ifs(json);
        } else if (value_at(json, "/version") != 2) {
            return refuse_at("/version", "1 or 2");
        }
        return read_branches(json);
    });
}

} // namespace dramaturg
