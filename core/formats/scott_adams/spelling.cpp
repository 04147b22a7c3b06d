#include "core/formats/scott_adams/spelling.h"

#include "core/syntax/names.h"

#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

namespace dramaturg::scott {
namespace {

/// The texts of a game seldom have its verbs. Of two with the same start, the earlier is taken.
constexpr auto usual_verbs = std::to_array<std::string_view>(
    {"get",     "take",   "drop",  "look",   "examine",  "inventory", "score",  "save",   "quit",   "help",   "open",
     "close",   "unlock", "lock",  "read",   "climb",    "jump",      "swim",   "enter",  "walk",   "leave",  "light",
     "unlight", "throw",  "push",  "pull",   "press",    "move",      "turn",   "wave",   "give",   "kill",   "attack",
     "drink",   "eat",    "fill",  "empty",  "pour",     "break",     "chop",   "search", "find",   "listen", "smell",
     "feel",    "touch",  "sleep", "wait",   "wake",     "make",      "build",  "wear",   "remove", "scream", "yell",
     "speak",   "shoot",  "burn",  "insert", "describe", "release",   "catch",  "kick",   "play",   "ring",   "sail",
     "shake",   "smash",  "spill", "stop",   "tie",      "untie",     "use",    "cut",    "dig",    "say",    "rub",
     "put",     "run",    "hit",   "pick",   "toss",     "cross",     "holler", "slay",   "tickle", "kiss",   "poke",
     "grab",    "hold",   "lift",  "locate"});

constexpr int weight_of_items = 100;

std::string_view unstarred(std::string_view word) { return word.substr(word.starts_with('*') ? 1 : 0); }

} // namespace

Spelling::Spelling(const Game& game) : game_(game) {
    constexpr int weight_of_portables = 10 * weight_of_items;
    constexpr int weight_of_directions = 100'000;
    std::ranges::for_each(directions, [&](std::string_view way) { learn(way, weight_of_directions); });
    std::ranges::for_each(game.items, [&](const Item& item) {
        learn(item.text.substr(0, item.text.find('/')),
              item.text.ends_with('/') ? weight_of_portables : weight_of_items);
    });
    std::ranges::for_each(game.rooms, [&](const Room& room) { learn(room.text, 2); });
    std::ranges::for_each(game.messages, [&](const std::string& message) { learn(message, 1); });
    for (const bool is_verb : {false, true}) {
        for (int place = 1, head = 1; place < std::ssize(game.verbs); ++place) {
            const std::string& word = table(is_verb)[place];
            head = word.starts_with('*') ? head : place;
            entries_.at(is_verb ? 1 : 0).try_emplace(key_of(unstarred(word)), head);
        }
    }
}

void Spelling::learn(std::string_view text, int weight) {
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (const std::size_t length = word_length(text.substr(start)); length > 0) {
            uses_[in_small_letters(text.substr(start, length))] += weight;
            start += length;
        }
    }
}

std::string Spelling::key_of(std::string_view word) const {
    return in_small_letters(word).substr(0, game_.word_length);
}

int Spelling::look_up(std::string_view word, bool is_verb) const {
    const std::map<std::string, int>& entries = entries_.at(is_verb ? 1 : 0);
    const auto found = entries.find(key_of(word));
    return found == entries.end() ? -1 : found->second;
}

std::string Spelling::in_full(std::string_view word, bool is_verb) const {
    std::string small = in_small_letters(unstarred(word));
    const std::size_t end = small.find_first_of(" \t\n{}*");
    if (small == "." || std::cmp_less(end, game_.word_length)) {
        return "";
    }
    small = small.substr(0, end);
    if (std::cmp_less(small.size(), game_.word_length)) {
        return small;
    }
    const auto usual =
        std::ranges::find_if(usual_verbs, [&](std::string_view verb) { return verb.starts_with(small); });
    if (is_verb && usual != usual_verbs.end()) {
        return std::string(std::ranges::count(usual_verbs, small) > 0 ? small : *usual);
    }
    const auto fitting = std::ranges::subrange(uses_.lower_bound(small), uses_.lower_bound(small + '\xff'));
    // What items are called by is seldom a verb.
    const auto likelihood = [&](const auto& use) { return is_verb && use.second >= weight_of_items ? 0 : use.second; };
    const auto best = std::ranges::max_element(fitting, {}, likelihood);
    return fitting.empty() || likelihood(*best) == 0 ? small : best->first;
}

std::string Spelling::to_type(int entry, bool is_verb) const {
    const std::vector<std::string>& words = table(is_verb);
    // A first word that is a direction is a move, even if it is a verb too.
    const auto is_direction = [&](const std::string& word) {
        return look_up(word, false) > 0 && look_up(word, false) <= std::ssize(directions);
    };
    for (int place = entry; place < std::ssize(words) && (place == entry || words[place].starts_with('*')); ++place) {
        if (std::string word = in_full(words[place], is_verb);
            !word.empty() && look_up(word, is_verb) == entry && !(is_verb && is_direction(word))) {
            return word;
        }
    }
    return "";
}

Json Spelling::vocabulary() const {
    Json entries = Json::array();
    for (const bool is_verb : {true, false}) {
        bool has_head = false;
        for (const std::string& spelt : table(is_verb) | std::views::drop(1)) {
            has_head = has_head && spelt.starts_with('*');
            if (const std::string word = in_full(spelt, is_verb); !word.empty()) {
                std::exchange(has_head, true)
                    ? entries.back()["synonyms"].push_back(word)
                    : entries.push_back({{"part", is_verb ? "verb" : "noun"}, {"word", word}});
            }
        }
    }
    return entries;
}

} // namespace dramaturg::scott
