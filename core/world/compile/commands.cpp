#include "core/world/compile/checker.h"
#include "core/world/compile/passes.h"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

std::vector<std::string> texts_at(const Definition& definition, std::string_view key) {
    std::vector<std::string> texts;
    if (definition.shape().find(key) != nullptr) {
        std::ranges::transform(definition.mentions(key), std::back_inserter(texts), &Mention::text);
    }
    return texts;
}

void enter_spelling(Draft& draft, const Mention& spelling, bool is_head) {
    Phrasebook& book = draft.world.phrasebook;
    Phrasebook::Entry& entry = book.entries.back();
    const std::vector<std::string> words = book.words_of(spelling.text);
    const bool is_shortcut = entry.part == Phrasebook::Part::shortcut;
    if (words.size() > 1 && !is_shortcut) {
        draft.warn(spelling.pointer,
                   fmt::format("“{}” is more than one word, so it is never matched. Write it in a verb’s commands.",
                               spelling.text));
    }
    const std::string& text = entry.spellings.emplace_back(absl::StrJoin(words, " "));
    if (!words.empty() && !(is_shortcut && is_head)) {
        book.index.at(static_cast<std::size_t>(entry.part))
            .try_emplace(is_shortcut ? in_small_letters(text) : book.key_of(text), book.entries.size());
    }
}

void read_vocabulary(Draft& draft) {
    Phrasebook& book = draft.world.phrasebook;
    for (const Definition& parser : draft.file.children("parser")) {
        book.word_length =
            static_cast<std::size_t>(std::min<double>(parser.number("word_length"), Phrasebook::longest_command));
        if (PlayerSettings& player = draft.world.player; parser.flag("adventure")) {
            player.has_menus = player.reads_events = player.counts_minutes = false;
            player.refusal_takes_turn = true;
            player.takes_shorthand = parser.flag("shorthand");
        }
        book.view = compile_expression(draft, parser, "view", {}, {Sort::text});
    }
    for (const Definition& entry : draft.file.children("vocabulary")) {
        book.entries.push_back({static_cast<Phrasebook::Part>(entry.choice("part")), {}});
        enter_spelling(draft, {entry.text("word"), entry.pointer("word")}, true);
        std::ranges::for_each(entry.mentions("synonyms"),
                              [&](const Mention& other) { enter_spelling(draft, other, false); });
    }
}

std::optional<Command::Part> read_socket_part(Draft& draft, const Command& command, const Mention& text,
                                              const std::string& word) {
    const Verb& verb = draft.world.verbs[command.verb];
    const std::string id = word.substr(1, word.size() - 2);
    const std::uint32_t place = verb.place_of(id).value_or(0);
    const Type type = verb.sockets[place].type;
    const auto start = static_cast<std::uint32_t>(text.text.find(word) + 1);
    const Source source{text.text, text.pointer, {}};
    const Span span{start, start + static_cast<std::uint32_t>(id.size())};
    if (place == 0) {
        draft.report(Severity::error, source,
                     {span,
                      id == "subject" ? "The subject of a command is whoever types it."
                                      : fmt::format("“{}” has no socket called “{}”.", verb.id, id),
                      draft.suggest(id, verb.sockets | std::views::drop(1) | std::views::transform(&Socket::id))});
        return std::nullopt;
    }
    draft.note(verb.sockets[place].pointer, source, span, Use::Way::names);
    if (type.list || !(type.is_thing() || type.is(Sort::word) || type.is(Sort::text))) {
        draft.error(text, fmt::format("“{}” holds {}. A command can name one thing, a word or a text.", id,
                                      draft.world.describe(type)));
    } else if (std::ranges::count(command.parts, place, &Command::Part::socket) > 0) {
        draft.error(text, fmt::format("“{}” is named twice.", id));
    }
    return Command::Part{Command::Part::Kind::socket, word, {}, place};
}

void read_command(Draft& draft, Command command, const Mention& text) {
    Phrasebook& book = draft.world.phrasebook;
    for (const std::string& word : book.words_of(text.text)) {
        if (word.starts_with('{') && word.ends_with('}')) {
            const std::optional<Command::Part> part = read_socket_part(draft, command, text, word);
            if (!part) {
                return;
            }
            command.parts.push_back(*part);
        } else if (word.find_first_of("{}") != std::string::npos) {
            draft.error(text, "A socket stands in braces as a word by itself, as in “get {item}”.");
            return;
        } else {
            command.parts.push_back(
                {word == "*" ? Command::Part::Kind::any_noun : Command::Part::Kind::word, word,
                 book.read(word, command.parts.empty() ? Phrasebook::Part::verb : Phrasebook::Part::noun)});
        }
    }
    if (!command.parts.empty()) {
        draft.world.verbs[command.verb].is_typed = true;
        book.commands.push_back(std::move(command));
    }
}

using Spellings = std::set<std::vector<std::string>>;

/// Synonyms count as they are written, and a name by what the vocabulary makes of it. Without synonyms the end of a
/// name will do too.
Spellings spellings_of(const Phrasebook& book, const std::string& name, std::span<const std::string> synonyms) {
    Spellings all;
    for (const std::string& synonym : synonyms) {
        std::vector<std::string> keys = book.words_of(synonym);
        std::ranges::transform(keys, keys.begin(), [&](const std::string& word) { return book.key_of(word); });
        all.insert(std::move(keys));
    }
    // What stands first is kept even if it is an article.
    std::vector<std::string> keys = book.words_of("- " + name);
    std::ranges::transform(keys, keys.begin(),
                           [&](const std::string& word) { return book.read(word, Phrasebook::Part::noun).key; });
    constexpr std::ptrdiff_t most_words = 8;
    for (auto start = keys.end() - std::min(std::ssize(keys) - 1, most_words); start < keys.end(); ++start) {
        if (synonyms.empty() || (start == keys.begin() + 1 && keys.size() > 2)) {
            all.emplace(start, keys.end());
        }
    }
    all.erase(std::vector<std::string>());
    return all;
}

/// Former names come after all the present ones, and so are tried last.
void name_things_and_words(Draft& draft) {
    World& world = draft.world;
    Phrasebook& book = world.phrasebook;
    std::vector<Phrasebook::Name> former;
    const auto enter = [&](const Value& named, const Definition& definition) {
        std::vector<std::string> synonyms = texts_at(definition, "synonyms");
        Spellings known = spellings_of(book, world.definition(named)->source_label(), synonyms);
        std::ranges::for_each(known, [&](const auto& keys) { book.names.insert({keys[0], {named, keys}}); });
        for (const std::string& name : texts_at(definition, "former_names")) {
            for (const std::vector<std::string>& keys : spellings_of(book, name, synonyms)) {
                if (known.insert(keys).second) {
                    former.push_back({named, keys});
                }
            }
        }
        return synonyms;
    };
    for (const auto& [id, definition] : draft.things) {
        world.things[id].synonyms = enter(Value(id), definition);
    }
    WordId id{0};
    for (const Definition& list : draft.file.children("word_lists")) {
        for (const Definition& definition : list.children("words")) {
            world.words[id].synonyms = enter(Value(id), definition);
            ++id.index;
        }
    }
    std::ranges::for_each(former, [&](const Phrasebook::Name& name) { book.names.emplace(name.keys[0], name); });
}

} // namespace

void compile_commands(Draft& draft) {
    read_vocabulary(draft);
    for (const auto& [id, definition] : draft.verbs) {
        for (const Mention& text : is_travel(id) ? std::vector<Mention>() : definition.mentions("commands")) {
            read_command(draft, {id, {}, definition.flag("last_resort")}, text);
        }
    }
    std::ranges::stable_sort(draft.world.phrasebook.commands, {}, &Command::last_resort);
    if (!draft.world.phrasebook.commands.empty()) {
        name_things_and_words(draft);
    }
}

} // namespace dramaturg
