#include "core/world/compile/passes.h"
#include "core/world/file/line_ids.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

using TypedKind = Interpreter::Kind;
using TypedWords = Interpreter::Words;

TypedWords parted(std::string_view text, char between) {
    return absl::StrSplit(std::string(text), between, absl::SkipWhitespace());
}

TypedWords translated_spellings(Draft& draft, const std::string& id, char between = '|',
                                const std::function<void(const TranslatedLine&)>& check = nullptr) {
    TypedWords all;
    for (const TranslatedLine& line : draft.translations.of(draft, id, "", check)) {
        std::ranges::move(parted(line.words.text, between), std::back_inserter(all));
    }
    return all;
}

TypedWords blanks_of_command(std::string_view command) {
    TypedWords blanks = parted(command, ' ');
    std::erase_if(blanks,
                  [](const std::string& word) { return word != "*" && word.find_first_of("{}") == std::string::npos; });
    std::ranges::sort(blanks);
    return blanks;
}

void check_command(Draft& draft, VerbId id, const std::string& own, const Source& words) {
    const TypedWords wanted = blanks_of_command(own);
    for (const std::string& spelling : parted(words.text, '|')) {
        if (blanks_of_command(spelling) != wanted) {
            draft.error(words.pointer,
                        wanted.empty() ? "This command takes nothing in braces."
                                       : fmt::format("Each spelling of this command needs just {}, with spaces round.",
                                                     absl::StrJoin(wanted, " and ")));
        }
    }
    for (const Socket& socket : draft.world.verbs[id].sockets) {
        const std::string blank = "{" + socket.id + "}";
        for (std::size_t at = words.text.find(blank); at != std::string::npos; at = words.text.find(blank, at + 1)) {
            const auto start = static_cast<std::uint32_t>(at + 1);
            draft.note(socket.pointer, words, {start, start + static_cast<std::uint32_t>(socket.id.size())},
                       Use::Way::names);
        }
    }
}

void translate_shorthand(Draft& draft) {
    Interpreter& typed = draft.world.language.typed;
    const auto translation_of = [&](Stock phrase) {
        return translated_spellings(draft, std::string(key_of(phrase)), ' ');
    };
    typed.set_articles(Interpreter::Side::source, draft.world.stock.word(Stock::typed_articles));
    typed.set_articles(Interpreter::Side::translation, absl::StrJoin(translation_of(Stock::typed_articles), " "));
    for (const auto& [phrase, kind] : {std::pair(Stock::typed_it, TypedKind::noun),
                                       {Stock::typed_all, TypedKind::noun},
                                       {Stock::typed_again, TypedKind::shortcut},
                                       {Stock::typed_then, TypedKind::joiner}}) {
        typed.add(kind, parted(draft.world.stock.word(phrase), ' '), translation_of(phrase));
    }
}

/// The author's side has only what the parser takes: see `spellings_of`.
void translate_typed_name(Draft& draft, const Named& named, const std::vector<std::string>& synonyms) {
    TypedWords own = synonyms;
    const TypedWords words = draft.world.phrasebook.words_of("- " + named.source_label());
    for (auto start = words.end() - 1; start > words.begin(); --start) {
        if (synonyms.empty() || (start == words.begin() + 1 && words.size() > 2)) {
            own.push_back(absl::StrJoin(start, words.end(), " "));
        }
    }
    TypedWords translated = translated_spellings(draft, line_id(named, "synonyms"));
    Language& language = draft.world.language;
    if (!named.untranslated.empty()) {
        translated.push_back(named.name);
        for (const auto& [label, form] : language.forms[named.name]) {
            translated.insert(translated.end(), label == "gender" || label == "where" ? 0 : 1, form);
        }
    }
    language.typed.add(TypedKind::name, own, translated);
}

} // namespace

void translate_commands(Draft& draft) {
    World& world = draft.world;
    if (draft.translations.empty() || world.phrasebook.commands.empty()) {
        return;
    }
    translate_shorthand(draft);
    for (const bool is_last_resort : {false, true}) {
        for (const auto& [id, definition] : draft.verbs) {
            for (const Mention& command : definition.flag("last_resort") == is_last_resort
                                              ? definition.mentions("commands")
                                              : std::vector<Mention>()) {
                const auto check = [&, verb = id](const TranslatedLine& line) {
                    check_command(draft, verb, command.text, line.words);
                };
                const std::string line = line_id(definition, fmt::format("commands/{}", command.pointer.place() + 1));
                world.language.typed.add(TypedKind::command, {&command.text, 1},
                                         translated_spellings(draft, line, '|', check));
            }
        }
    }
    auto entry = world.phrasebook.entries.begin();
    for (const Definition& definition : draft.file.children("vocabulary")) {
        constexpr std::array kinds{TypedKind::verb, TypedKind::noun, TypedKind::shortcut};
        world.language.typed.add(kinds.at(static_cast<std::size_t>(entry->part)), entry->spellings,
                                 translated_spellings(draft, line_id_of_vocabulary(definition)));
        ++entry;
    }
    for (const Thing& thing :
         world.things | std::views::filter([](const Thing& one) { return !one.pointer.empty(); })) {
        translate_typed_name(draft, thing, thing.synonyms);
    }
    std::ranges::for_each(world.words, [&](const Word& word) { translate_typed_name(draft, word, word.synonyms); });
}

} // namespace dramaturg
