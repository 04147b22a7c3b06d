#include "core/world/phrasebook.h"

#include "core/syntax/names.h"
#include "core/world/world.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace dramaturg {
namespace {

using SpeechPart = Phrasebook::Part;

/// Fits the words of a typed command to one of a verb's. Words beyond those are ignored.
class Fitting {
public:
    Fitting(const World& world, std::string_view typed)
        : world_(world), book_(world.phrasebook), words_(book_.words_of(typed)) {
        const auto& shortcuts = book_.index[static_cast<std::size_t>(SpeechPart::shortcut)];
        if (const auto found = shortcuts.find(in_small_letters(absl::StrJoin(words_, " "))); found != shortcuts.end()) {
            words_ = book_.words_of(book_.entries[found->second - 1].spellings[0]);
        }
        for (const std::string& word : words_) {
            nouns_.push_back(book_.read(word, SpeechPart::noun));
        }
        verb_ = words_.empty() ? Lexeme() : book_.read(words_[0], SpeechPart::verb);
    }

    Understanding run() {
        for (const Command& command : book_.commands) {
            command_ = &command;
            cast_.assign(world_.verbs[command.verb].sockets.size(), {});
            fit(0, 0);
        }
        if (!words_.empty() && verb_.entry == 0 && furthest_ == 0 && result_.meanings.empty()) {
            result_.unknown_verb = words_[0];
        } else if (const std::size_t place = std::max<std::size_t>(furthest_, 1);
                   place < words_.size() && nouns_[place].entry == 0 && !book_.names.contains(nouns_[place].key)) {
            result_.unknown_noun = words_[place];
        }
        return std::move(result_);
    }

private:
    void fit(std::size_t part_place, std::size_t place) {
        constexpr std::size_t most_meanings = 10'000;
        constexpr std::size_t most_steps = 1'000'000;
        if (++steps_ > most_steps || result_.meanings.size() == most_meanings) {
            return;
        }
        furthest_ = std::max(furthest_, place);
        if (part_place == command_->parts.size()) {
            result_.meanings.push_back({command_, cast_});
            return;
        }
        const Command::Part& part = command_->parts[part_place];
        if (part.kind == Command::Part::Kind::socket) {
            world_.verbs[command_->verb].sockets[part.socket].type.is(Sort::text) ? fit_text(part_place, place)
                                                                                  : fit_name(part_place, place);
        } else if (place < words_.size() && (part.kind == Command::Part::Kind::any_noun
                                                 ? nouns_[place].entry != 0
                                                 : part.word == (part_place == 0 ? verb_ : nouns_[place]))) {
            fit(part_place + 1, place + 1);
        }
    }

    /// At the end of a command a text takes all the words that are left, and anywhere else one.
    void fit_text(std::size_t part_place, std::size_t place) {
        const std::size_t end = part_place + 1 == command_->parts.size() ? words_.size() : place + 1;
        if (end <= words_.size()) {
            cast_[command_->parts[part_place].socket] =
                Value::of_text(absl::StrJoin(std::span(words_).subspan(place, end - place), " "));
            fit(part_place + 1, end);
        }
    }

    void fit_name(std::size_t part_place, std::size_t place) {
        const std::uint32_t socket = command_->parts[part_place].socket;
        const auto [first, last] = book_.names.equal_range(place < words_.size() ? nouns_[place].key : "");
        for (const Phrasebook::Name& name : std::ranges::subrange(first, last) | std::views::values) {
            const auto typed = nouns_ | std::views::drop(place) | std::views::take(name.keys.size());
            if (std::ranges::equal(typed, name.keys, {}, &Lexeme::key) &&
                world_.fits(name.named, world_.verbs[command_->verb].sockets[socket].type)) {
                cast_[socket] = name.named;
                fit(part_place + 1, place + name.keys.size());
            }
        }
    }

    const World& world_;
    const Phrasebook& book_;
    std::vector<std::string> words_;
    /// The first word as a verb, and each as a noun.
    Lexeme verb_;
    std::vector<Lexeme> nouns_;
    const Command* command_ = nullptr;
    Cast cast_;
    /// The most words that any command has fitted.
    std::size_t furthest_ = 0;
    std::size_t steps_ = 0;
    Understanding result_;
};

} // namespace

std::string Phrasebook::key_of(std::string_view word) const {
    std::size_t bytes = 0;
    for (std::size_t letters = 0; bytes < word.size() && (word_length == 0 || letters < word_length); ++letters) {
        bytes += first_character(word.substr(bytes)).size();
    }
    return in_small_letters(word.substr(0, bytes));
}

Lexeme Phrasebook::read(std::string_view word, Part part) const {
    std::string key = key_of(word);
    const auto& known = index.at(static_cast<std::size_t>(part));
    const auto found = known.find(key);
    return found == known.end() ? Lexeme{0, std::move(key)}
                                : Lexeme{found->second, key_of(entries[found->second - 1].spellings[0])};
}

std::vector<std::string> Phrasebook::words_of(std::string_view text) const {
    std::vector<std::string> words;
    for (const absl::string_view piece :
         absl::StrSplit(std::string(text), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty())) {
        const std::string small = in_small_letters({piece.data(), piece.size()});
        if (words.empty() || (small != "the" && small != "a" && small != "an") || read(small, Part::noun).entry != 0) {
            words.emplace_back(piece);
        }
    }
    return words;
}

Understanding understand(const World& world, std::string_view typed) {
    constexpr std::size_t widest_letter = 4;
    return Fitting(world, typed.substr(0, Phrasebook::longest_command * widest_letter)).run();
}

std::string typed_name(const World& world, const Value& value) {
    if (value.thing() && !world.things[value.thing()].synonyms.empty()) {
        return world.things[value.thing()].synonyms[0];
    }
    if (value.word() && !world.words[value.word()].synonyms.empty()) {
        return world.words[value.word()].synonyms[0];
    }
    return world.definition(value) != nullptr ? world.definition(value)->label() : world.show(value);
}

std::string spell_out(const World& world, const Command& command, std::span<const Value> cast) {
    std::string text;
    for (const Command::Part& part : command.parts) {
        const std::string word =
            part.kind == Command::Part::Kind::socket ? typed_name(world, cast[part.socket]) : part.written;
        text.append(text.empty() || word.empty() ? "" : " ").append(word);
    }
    return text;
}

std::optional<int> roll_in(std::string_view line) {
    constexpr std::string_view start = "#roll ";
    constexpr int sides = 100;
    int roll = 0;
    const bool is_roll = line.starts_with(start) && absl::SimpleAtoi(std::string(line.substr(start.size())), &roll);
    return is_roll && roll >= 0 && roll < sides ? std::optional(roll) : std::nullopt;
}

} // namespace dramaturg
