#include "core/play/typing.h"

#include "core/syntax/names.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <set>

namespace dramaturg {
namespace {

using Words = std::vector<std::string>;

Words split_words(std::string_view line) {
    return absl::StrSplit(std::string(line), absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
}

/// The keys of the words that the world knows, by their loose forms, wherever the two differ.
std::multimap<std::string, std::string> odd_spellings(const Phrasebook& book) {
    std::set<std::string> keys;
    for (const std::string& key : book.index | std::views::join | std::views::keys) {
        std::ranges::move(split_words(key), std::inserter(keys, keys.end()));
    }
    for (const Command& command : book.commands) {
        std::ranges::transform(command.parts, std::inserter(keys, keys.end()),
                               [](const Command::Part& part) { return part.word.key; });
    }
    for (const Phrasebook::Name& name : std::views::values(book.names)) {
        keys.insert(name.keys.begin(), name.keys.end());
    }
    std::multimap<std::string, std::string> spellings;
    for (const std::string& key : keys) {
        if (std::string loose = std::ranges::all_of(key, absl::ascii_isalnum) ? key : loosely(key); loose != key) {
            spellings.emplace(std::move(loose), key);
        }
    }
    return spellings;
}

/// For each word: itself, and then the other ways to spell it.
std::vector<Words> spellings_of(const Phrasebook& book, std::string_view line) {
    const std::multimap<std::string, std::string> odd = odd_spellings(book);
    std::vector<Words> all;
    for (const std::string& word : split_words(line)) {
        const std::string loose = loosely(word);
        Words others{loose};
        const auto [first, last] = odd.equal_range(book.key_of(loose));
        std::ranges::copy(std::ranges::subrange(first, last) | std::views::values, std::back_inserter(others));
        std::erase(others, in_small_letters(word));
        others.insert(others.begin(), word);
        all.push_back(std::move(others));
    }
    return all;
}

auto clarity_of(const World& world, std::string_view line) {
    const Understanding read = understand(world, line);
    return std::tuple(read.words_known, read.unknown_verb.empty(), read.unknown_noun.empty());
}

std::size_t letters_in(std::string_view text) {
    std::size_t letters = 0;
    for (; !text.empty(); ++letters) {
        text.remove_prefix(first_character(text).size());
    }
    return letters;
}

std::string respell(const World& world, std::string_view line) {
    const std::vector<Words> spellings = spellings_of(world.phrasebook, line);
    std::string best(line);
    auto clearest = clarity_of(world, best);
    // The ways to spell the line are counted through, with the first word turning fastest.
    constexpr std::size_t most_ways = 1024;
    for (std::size_t way = 1; way < most_ways; ++way) {
        Words words;
        std::size_t rest = way;
        for (const Words& ways : spellings) {
            words.push_back(ways[rest % ways.size()]);
            rest /= ways.size();
        }
        if (rest > 0) {
            break;
        }
        std::string spelt = absl::StrJoin(words, " ");
        if (const auto clarity = clarity_of(world, spelt); clarity > clearest) {
            clearest = clarity;
            best = std::move(spelt);
        }
    }
    return best;
}

} // namespace

tl::expected<std::string, std::string> to_command(const World& world, std::string_view line) {
    if (split_words(line).empty() || letters_in(line) > Phrasebook::longest_command) {
        return tl::unexpected(world.stock.word(Stock::too_long, {std::to_string(Phrasebook::longest_command)}));
    }
    const std::string own = world.language.typed.put_into(Interpreter::Side::source, line);
    line = own;
    Words commands = world.player.takes_shorthand ? split_commands(world, line) : Words{std::string(line)};
    std::ranges::transform(commands, commands.begin(), [&](const std::string& one) { return respell(world, one); });
    const std::string whole = absl::StrJoin(commands, ". ");
    return roll_in(whole) ? " " + whole : whole;
}

} // namespace dramaturg
