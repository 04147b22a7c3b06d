#include "core/narration/short_names.h"

#include "core/narration/english.h"
#include "core/syntax/names.h"

#include <absl/strings/str_split.h>

namespace dramaturg::narration {
namespace {

std::vector<std::string> words_of_name(const Thing& thing) {
    return absl::StrSplit(in_small_letters(thing.name), ' ', absl::SkipEmpty());
}

/// Only a first name will do: "Dr Fenn" is not "Fenn".
std::string first_name(const Thing& actor, std::span<const std::string> words) {
    const bool is_person = actor.pronouns == Stock::she || actor.pronouns == Stock::he;
    const std::string last = actor.name.substr(actor.name.rfind(' ') + 1);
    return is_person && words.size() == 2 && words[0] == actor.id && last != words[1] && !is_title(words[0]) &&
                   class_of(words[0]) == WordClass::other
               ? actor.name.substr(0, actor.name.find(' '))
               : "";
}

/// The id must be the noun itself: the last word, or the last before a preposition.
std::string bare_noun(const World& world, const Thing& prop, std::span<const std::string> words) {
    if (!world.language.has_english_grammar || words.size() < 3 || !is_article(words[0]) ||
        prop.name.find(" " + prop.id) == std::string::npos) {
        return "";
    }
    const auto is_link = [](const std::string& word) {
        return word == "of" || word == "to" || class_of(word) == WordClass::preposition;
    };
    return *std::prev(std::ranges::find_if(words.subspan(1), is_link)) == prop.id
               ? world.stock.word(Stock::the, {prop.id})
               : "";
}

} // namespace

std::vector<std::string> find_short_names(const World& world) {
    std::vector<std::string> names;
    std::ranges::transform(world.things, std::back_inserter(names), &Thing::short_name);
    for (const Sort kind : {Sort::actor, Sort::prop}) {
        HashMap<std::string, int> bearers;
        for (const ThingId id : world.all(kind).ids()) {
            std::ranges::for_each(words_of_name(world.things[id]), [&](const std::string& word) { ++bearers[word]; });
        }
        for (const ThingId id : world.all(kind).ids()) {
            const Thing& thing = world.things[id];
            if (thing.short_name.empty() && bearers[thing.id] == 1) {
                names[id.index] = kind == Sort::actor ? first_name(thing, words_of_name(thing))
                                                      : bare_noun(world, thing, words_of_name(thing));
            }
        }
    }
    return names;
}

} // namespace dramaturg::narration
