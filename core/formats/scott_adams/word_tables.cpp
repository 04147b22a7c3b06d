#include "core/formats/scott_adams/word_tables.h"

#include "core/formats/scott_adams/translator.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

namespace dramaturg::scott {
namespace {

using Speech = Phrasebook::Part;

/// ScottFree cuts what is typed to so many letters.
constexpr std::size_t longest_typed = 9;

/// The first word of a stock verb's first command.
std::string stock_word(const World& world, const std::string& id, const std::string& usual) {
    const auto found = std::ranges::find_if(world.phrasebook.commands, [&](const Command& command) {
        return world.verbs[command.verb].id == id && command.parts[0].kind == Command::Part::Kind::word;
    });
    return found == world.phrasebook.commands.end() ? usual : found->parts[0].written;
}

} // namespace

void WordTables::place_stock_verb(int place, const char* id, const char* usual) {
    const Spellings all = spellings_for(stock_word(world_, id, usual), Speech::verb);
    const std::size_t room = place == drop_verb ? all.size() : (place == go_verb ? get_verb : drop_verb) - place;
    place_verb({all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(room, all.size()))}, place);
    if (all.size() > room) {
        throw Misfit{fmt::format("the format has room for only {} synonyms of “{}”", room - 1, usual)};
    }
}

WordTables::WordTables(const World& world)
    : world_(world), book_(world.phrasebook),
      word_length_(
          static_cast<int>(book_.word_length == 0 ? longest_typed : std::min(book_.word_length, longest_typed))) {
    const auto or_misfit = [&](const Pointer& pointer, const auto& work) {
        try {
            work();
        } catch (Misfit& misfit) {
            misfits.push_back({std::move(misfit.why), pointer});
        }
    };
    verbs_.resize(drop_verb + 1);
    for (const auto& fixed : {std::tuple(drop_verb, "drop", "drop"), std::tuple(get_verb, "take", "get"),
                              std::tuple(go_verb, "go", "go")}) {
        or_misfit("/vocabulary", [&] {
            const auto [place, id, usual] = fixed;
            place_stock_verb(place, id, usual);
        });
    }
    for (const std::string_view way : directions) {
        const auto word = std::ranges::find(world.words, way, &Named::id);
        const std::size_t before = nouns_.size();
        or_misfit("/vocabulary", [&] {
            const Spellings all = spellings_for(word == world.words.end() || word->synonyms.empty() ? std::string(way)
                                                                                                    : word->synonyms[0],
                                                Speech::noun);
            place_noun(way == directions.back() ? all : Spellings{all[0]});
            if (all.size() > 1 && way != directions.back()) {
                throw Misfit{fmt::format("the format has no room for synonyms of “{}”", way)};
            }
        });
        nouns_.resize(std::max(nouns_.size(), before + 1));
    }
    for (std::uint32_t entry = 1; entry <= book_.entries.size(); ++entry) {
        or_misfit(Pointer("/vocabulary") / (entry - 1), [&] { add_entry(entry); });
    }
}

std::string WordTables::spelt(const std::string& word) const {
    const std::string plain = plain_text(word);
    if (plain.starts_with('*') || plain.find_first_of(" /") != std::string::npos) {
        throw Misfit{fmt::format("“{}” is not one plain word", word)};
    }
    return absl::AsciiStrToUpper(plain.substr(0, word_length_));
}

/// Without those that an earlier entry hides. An item is got by its noun's own word, so that stays.
WordTables::Spellings WordTables::spellings_of(std::uint32_t entry, bool keeps_head) const {
    const Phrasebook::Entry& listed = book_.entries[entry - 1];
    Spellings all;
    bool is_reached = false;
    for (const std::string& word : listed.spellings) {
        const bool is_own = book_.read(word, listed.part).entry == entry;
        is_reached = is_reached || is_own;
        if ((is_own || (keeps_head && all.empty())) && !word.empty() && std::ranges::count(all, spelt(word)) == 0) {
            all.push_back(spelt(word));
        }
    }
    return is_reached ? all : Spellings();
}

WordTables::Spellings WordTables::spellings_for(const std::string& word, Speech part) const {
    const std::uint32_t entry = book_.read(word, part).entry;
    return entry == 0 ? Spellings{spelt(word)} : spellings_of(entry, part == Speech::noun);
}

void WordTables::add_entry(std::uint32_t entry) {
    const Phrasebook::Entry& listed = book_.entries[entry - 1];
    if (listed.part == Speech::shortcut) {
        const std::string& word = listed.spellings[0];
        const bool is_built_in =
            (word == "inventory" || std::ranges::count(directions, word) > 0) &&
            std::ranges::all_of(listed.spellings | std::views::drop(1),
                                [&](const std::string& other) { return other == word.substr(0, 1); });
        if (!is_built_in) {
            throw Misfit{"the format has only the shortcuts n, s, e, w, u, d and i; make it a synonym of a verb"};
        }
        return;
    }
    const Spellings all = spellings_of(entry, listed.part == Speech::noun);
    if (!all.empty() && !(listed.part == Speech::verb ? verb_places_ : noun_places_).contains(all.back()) &&
        (listed.part == Speech::noun || !verb_places_.contains(all[0]))) {
        listed.part == Speech::verb ? place_verb(all, 1) : place_noun(all);
    }
}

/// At the first place from `from` on with room for it and its synonyms.
int WordTables::place_verb(const Spellings& spellings, std::size_t from) {
    verbs_.resize(std::max(verbs_.size(), from) + spellings.size());
    const auto first =
        std::search_n(verbs_.begin() + static_cast<std::ptrdiff_t>(from), verbs_.end(), spellings.size(), "");
    const auto place = static_cast<int>(first - verbs_.begin());
    for (auto next = first; const std::string& word : spellings) {
        *next = (next == first ? "" : "*") + word;
        verb_places_.try_emplace(word, place);
        ++next;
    }
    while (verbs_.size() > drop_verb + 1 && verbs_.back().empty()) {
        verbs_.pop_back();
    }
    return place;
}

int WordTables::place_noun(const Spellings& spellings) {
    const auto place = static_cast<int>(nouns_.size());
    for (const std::string& word : spellings) {
        nouns_.push_back((place == std::ssize(nouns_) ? "" : "*") + word);
        noun_places_.try_emplace(word, place);
    }
    return place;
}

int WordTables::verb(const std::string& word) {
    const auto found = verb_places_.find(spelt(word));
    const int place = found != verb_places_.end() ? found->second : place_verb({spelt(word)}, 1);
    if ((place + 1) * word_radix > highest_number) {
        throw Misfit{fmt::format("“{}” comes too late among the verbs, of which the format has {} with their synonyms",
                                 word, (highest_number / word_radix) - 1)};
    }
    return place;
}

int WordTables::noun(std::span<const std::string> spellings) {
    Spellings fresh;
    for (const std::string& word : spellings) {
        if (!noun_places_.contains(spelt(word)) && std::ranges::count(fresh, spelt(word)) == 0) {
            fresh.push_back(spelt(word));
        }
    }
    if (const auto found = noun_places_.find(spelt(spellings[0])); found != noun_places_.end()) {
        if (!fresh.empty()) {
            throw Misfit{fmt::format("“{}” is a noun already; list its synonyms in the vocabulary", spellings[0])};
        }
        return found->second;
    }
    return place_noun(fresh);
}

std::vector<std::string> WordTables::names_of(const Value& named) const {
    const std::vector<std::string>& synonyms =
        named.thing() ? world_.things[named.thing()].synonyms : world_.words[named.word()].synonyms;
    if (!synonyms.empty()) {
        return synonyms;
    }
    const std::vector<std::string> words = book_.words_of(world_.definition(named)->label());
    const Lexeme last = book_.read(words.empty() ? "?" : words.back(), Speech::noun);
    return {last.key};
}

void WordTables::write_into(Game& game) const {
    game.word_length = word_length_;
    game.verbs = verbs_;
    game.nouns = nouns_;
    const std::size_t size = std::max(verbs_.size(), nouns_.size());
    // A blank entry would be taken for a word that was left out.
    for (std::vector<std::string>* table : {&game.verbs, &game.nouns}) {
        table->resize(size);
        std::ranges::replace(*table, std::string(), std::string("."));
    }
}

} // namespace dramaturg::scott
