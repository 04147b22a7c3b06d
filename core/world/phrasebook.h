#pragma once

#include "core/world/script.h"

#include <functional>
#include <map>

// The commands that a player can type, and the words that they are made of.
namespace dramaturg {

struct World;
enum class Stock : std::uint8_t;

/// A word as the vocabulary reads it.
struct Lexeme {
    /// The number, from 1, of its entry in the vocabulary; 0 if it has none.
    std::uint32_t entry = 0;
    /// Its entry's word or else itself, in small letters and cut to the word length.
    std::string key;

    friend bool operator==(const Lexeme&, const Lexeme&) = default;
};

/// One of a verb's `commands`.
struct Command {
    struct Part {
        enum class Kind : std::uint8_t { word, socket, any_noun };

        Kind kind = Kind::word;
        std::string written;
        Lexeme word = {};
        std::uint32_t socket = 0;
    };

    VerbId verb;
    std::vector<Part> parts;
    bool last_resort = false;
};

struct Phrasebook {
    /// In the order of the choices for `part`. The first word of a command is a verb, and the others are nouns.
    enum class Part : std::uint8_t { verb, noun, shortcut };

    struct Entry {
        Part part = Part::verb;
        /// The word, and then its synonyms.
        std::vector<std::string> spellings;
    };

    /// A way to name a thing or a word.
    struct Name {
        Value named;
        std::vector<std::string> keys;
    };

    /// The most letters in a typed command.
    static constexpr std::size_t longest_command = 500;

    /// 0 if every letter counts.
    std::size_t word_length = 0;
    ScriptId view;
    std::vector<Entry> entries;
    /// For each part: the number of the first entry that has a spelling, by its key. A shortcut's key is not cut.
    std::array<std::map<std::string, std::uint32_t, std::less<>>, 3> index;
    /// In the order in which they are tried.
    std::vector<Command> commands;
    /// By their first key. It is empty in a world without commands.
    std::multimap<std::string, Name, std::less<>> names;

    [[nodiscard]] std::string key_of(std::string_view word) const;
    [[nodiscard]] Lexeme read(std::string_view word, Part part) const;
    /// Without the articles that follow the first.
    [[nodiscard]] std::vector<std::string> words_of(std::string_view text) const;
};

/// A typed line, as far as it can be read without the state of the story.
struct Understanding {
    std::vector<std::string> words;
    /// The first word as a verb, and each as a noun.
    Lexeme verb;
    std::vector<Lexeme> nouns;
    /// Those that it fits, in the order in which they are tried.
    std::vector<const Command*> commands;
    /// The most words that one of those takes for its own or for names.
    std::size_t words_known = 0;
    /// Its first word, if that is neither in the vocabulary nor the start of any command.
    std::string unknown_verb;
    /// The first later word that is not in the vocabulary, a command or a name.
    std::string unknown_noun;
};

Understanding understand(const World& world, std::string_view typed);

/// Goes through the casts that a line may mean by one command, until `take` accepts one. The sockets that it does not
/// name are open, and so is the subject. Those that start with words which `admits` refuses are passed over.
bool find_meaning(const World& world, const Understanding& line, const Command& command,
                  const std::function<bool(const Cast&, std::uint32_t named)>& admits,
                  const std::function<bool(const Cast&)>& take);

/// Whether a command has a socket for any text.
bool takes_text(const World& world, const Command& command);
/// Whether a word is one of those that a stock phrase lists, such as “again g”.
bool is_shorthand(const World& world, Stock phrase, std::string_view word);
/// The commands of a line, of which there is at least one. It is cut at a full stop, a comma, a semicolon or a joining
/// word, wherever a command starts after that and what went before takes no text.
std::vector<std::string> split_commands(const World& world, std::string_view line);

/// What to type for a value: its first synonym, or else how it shows.
std::string typed_name(const World& world, const Value& value);
/// What to type for a command with this cast.
std::string spell_out(const World& world, const Command& command, std::span<const Value> cast);

/// A command in the language in which the world is told.
std::string command_as_read(const World& world, std::string_view command);

/// The N of a line `#roll N`, from 0 to 99.
std::optional<int> roll_in(std::string_view line);

} // namespace dramaturg
