#include "core/world/phrasebook.h"

#include "core/syntax/names.h"
#include "core/world/world.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace dramaturg {
namespace {

using SpeechPart = Phrasebook::Part;

/// Fits the words of a typed line to one command. Words beyond that are ignored.
class Fitting {
public:
    Fitting(const World& world, const Understanding& line, const Command& command)
        : world_(world), line_(line), command_(command) {}

    /// The most words, from `place` on, that the parts from `part` on take for their own or for names; nothing if
    /// they do not fit.
    std::optional<std::size_t> words_known(std::size_t part, std::size_t place) {
        furthest_ = std::max(furthest_, place);
        if (part == command_.parts.size()) {
            return 0;
        }
        if (const auto known = known_.find({part, place}); known != known_.end()) {
            return known->second;
        }
        std::optional<std::size_t> most;
        for (const auto& [word, end] : fillings(part, place)) {
            if (const std::optional<std::size_t> later = words_known(part + 1, end)) {
                most = std::max(most.value_or(0), *later + (word.is(Value::Kind::text) ? 0 : end - place));
            }
        }
        return part == 0 ? most : (known_[{part, place}] = most);
    }

    bool search(std::size_t part, std::size_t place, Cast& cast,
                const std::function<bool(const Cast&, std::uint32_t)>& admits,
                const std::function<bool(const Cast&)>& take) {
        if (part == command_.parts.size()) {
            return take(cast);
        }
        const std::uint32_t socket = command_.parts[part].socket;
        for (const auto& [word, end] : fillings(part, place)) {
            cast[socket] = word;
            if (words_known(part + 1, end) && (socket == 0 || admits(cast, socket)) &&
                search(part + 1, end, cast, admits, take)) {
                return true;
            }
        }
        cast[socket] = {};
        return false;
    }

    /// The most words that have been fitted.
    [[nodiscard]] std::size_t furthest() const { return furthest_; }

private:
    /// Each way in which the words from `place` on start with a part: what fills its socket, and where they end.
    [[nodiscard]] Few<std::pair<Value, std::size_t>, 2> fillings(std::size_t part_place, std::size_t place) const {
        const Command::Part& part = command_.parts[part_place];
        const Type type = world_.verbs[command_.verb].sockets[part.socket].type;
        const std::size_t count = line_.words.size();
        Few<std::pair<Value, std::size_t>, 2> all;
        if (type.is(Sort::text)) {
            // At the end of a command a text takes all the words that are left, and anywhere else one.
            if (const std::size_t end = part_place + 1 == command_.parts.size() ? count : place + 1; end <= count) {
                all.emplace_back(Value::of_text(absl::StrJoin(std::span(line_.words).subspan(place, end - place), " ")),
                                 end);
            }
        } else if (place < count && part.kind == Command::Part::Kind::socket) {
            const auto [first, last] = world_.phrasebook.names.equal_range(line_.nouns[place].key);
            for (const Phrasebook::Name& name : std::ranges::subrange(first, last) | std::views::values) {
                const auto typed = line_.nouns | std::views::drop(place) | std::views::take(name.keys.size());
                if (std::ranges::equal(typed, name.keys, {}, &Lexeme::key) && world_.fits(name.named, type)) {
                    all.emplace_back(name.named, place + name.keys.size());
                }
            }
        } else if (place < count && (part.kind == Command::Part::Kind::any_noun
                                         ? line_.nouns[place].entry != 0
                                         : part.word == (part_place == 0 ? line_.verb : line_.nouns[place]))) {
            all.emplace_back(Value(), place + 1);
        }
        return all;
    }

    const World& world_;
    const Understanding& line_;
    const Command& command_;
    std::map<std::pair<std::size_t, std::size_t>, std::optional<std::size_t>> known_;
    std::size_t furthest_ = 0;
};

Understanding read_words(const Phrasebook& book, std::string_view typed) {
    Understanding line;
    line.words = book.words_of(typed);
    const auto& shortcuts = book.index[static_cast<std::size_t>(SpeechPart::shortcut)];
    if (const auto found = shortcuts.find(in_small_letters(absl::StrJoin(line.words, " "))); found != shortcuts.end()) {
        line.words = book.words_of(book.entries[found->second - 1].spellings[0]);
    }
    for (const std::string& word : line.words) {
        line.nouns.push_back(book.read(word, SpeechPart::noun));
    }
    line.verb = line.words.empty() ? Lexeme() : book.read(line.words[0], SpeechPart::verb);
    return line;
}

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
    const Phrasebook& book = world.phrasebook;
    Understanding line = read_words(book, typed);
    std::size_t furthest = 0;
    for (const Command& command : book.commands) {
        Fitting fitting(world, line, command);
        if (const std::optional<std::size_t> known = fitting.words_known(0, 0)) {
            line.commands.push_back(&command);
            line.words_known = std::max(line.words_known, *known);
        }
        furthest = std::max(furthest, fitting.furthest());
    }
    if (!line.words.empty() && line.verb.entry == 0 && furthest == 0 && line.commands.empty()) {
        line.unknown_verb = line.words[0];
    } else if (const std::size_t place = std::max<std::size_t>(furthest, 1);
               place < line.words.size() && line.nouns[place].entry == 0 &&
               !book.names.contains(line.nouns[place].key)) {
        line.unknown_noun = line.words[place];
    }
    return line;
}

bool find_meaning(const World& world, const Understanding& line, const Command& command,
                  const std::function<bool(const Cast&, std::uint32_t)>& admits,
                  const std::function<bool(const Cast&)>& take) {
    Cast cast(world.verbs[command.verb].sockets.size());
    return Fitting(world, line, command).search(0, 0, cast, admits, take);
}

bool takes_text(const World& world, const Command& command) {
    return std::ranges::any_of(command.parts, [&](const Command::Part& part) {
        return world.verbs[command.verb].sockets[part.socket].type.is(Sort::text);
    });
}

bool is_shorthand(const World& world, Stock phrase, std::string_view word) {
    const std::vector<std::string> words =
        absl::StrSplit(in_small_letters(world.stock.word(phrase)), ' ', absl::SkipEmpty());
    return std::ranges::count(words, loosely(word)) > 0;
}

std::vector<std::string> split_commands(const World& world, std::string_view line) {
    const std::vector<std::string> words =
        absl::StrSplit(absl::StrReplaceAll(std::string(line), {{".", ". "}, {",", ", "}, {";", "; "}}),
                       absl::ByAnyChar(" \t"), absl::SkipEmpty());
    const auto is_joiner = [&](const std::string& word) { return is_shorthand(world, Stock::typed_then, word); };
    const auto starts_command = [&](const std::string& word) {
        return !is_joiner(word) && !loosely(word).empty() &&
               (is_shorthand(world, Stock::typed_again, word) || understand(world, loosely(word)).unknown_verb.empty());
    };
    std::vector<std::string> commands;
    auto start = words.begin();
    for (auto next = start; next != words.end(); ++next) {
        auto end = next;
        while (end != start && is_joiner(*(end - 1))) {
            --end;
        }
        std::string before = absl::StrJoin(start, end, " ");
        const std::size_t length = before.find_last_not_of(".,; ") + 1;
        if (length == 0 || (end == next && length == before.size()) || !starts_command(*next)) {
            continue;
        }
        before.resize(length);
        if (std::ranges::any_of(understand(world, before).commands,
                                [&](const Command* one) { return takes_text(world, *one) && !one->last_resort; })) {
            break;
        }
        commands.push_back(std::move(before));
        start = next;
    }
    commands.push_back(commands.empty() ? std::string(line) : absl::StrJoin(start, words.end(), " "));
    return commands;
}

std::string typed_name(const World& world, const Value& value) {
    if (value.thing() && !world.things[value.thing()].synonyms.empty()) {
        return world.things[value.thing()].synonyms[0];
    }
    if (value.word() && !world.words[value.word()].synonyms.empty()) {
        return world.words[value.word()].synonyms[0];
    }
    return world.definition(value) != nullptr ? world.definition(value)->source_label() : world.show(value);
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

std::string command_as_read(const World& world, std::string_view command) {
    return world.language.typed.put_into(Interpreter::Side::translation, command);
}

std::optional<int> roll_in(std::string_view line) {
    constexpr std::string_view start = "#roll ";
    constexpr int sides = 100;
    int roll = 0;
    const bool is_roll = line.starts_with(start) && absl::SimpleAtoi(std::string(line.substr(start.size())), &roll);
    return is_roll && roll >= 0 && roll < sides ? std::optional(roll) : std::nullopt;
}

} // namespace dramaturg
