#include "core/play/menu.h"

#include "core/prose/prose.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <numeric>

namespace dramaturg {
namespace {

std::string word_for_player(const World& world, const Historybook& history, const Value& word) {
    if (word.is(Value::Kind::list) && !word.list().empty()) {
        return absl::StrJoin(word.list(), ", ", [&](std::string* text, const Value& item) {
            *text += word_for_player(world, history, item);
        });
    }
    if (word.page() != 0 && has_retold_form(world, history, word.page())) {
        return retold_for_player(world, history, word.page());
    }
    if (word.page() != 0) {
        return event_text_for_player(world, history, word.page()) + outcome_remark(world, history[word.page()]);
    }
    if (word.is(Value::Kind::number)) {
        return number_in_prose(word.number());
    }
    return word.thing() == world.protagonist ? world.stock.pronoun(Stock::you, Case::reflexive) : brief(world, word);
}

std::string word_for_waiting(const World& world, bool is_reaction, bool until_news) {
    return world.stock.word(is_reaction ? Stock::do_nothing : until_news ? Stock::wait_for_news : Stock::wait);
}

bool is_unseen(const Offer& offer, std::size_t place) { return (offer.unseen & cast_bit(place)) != 0; }

/// The first place in the cast at which some offers differ; past its end if there is none.
std::size_t first_difference(const Question& question, std::span<const std::size_t> among, std::size_t from = 1) {
    const Cast& first = question.offers[among[0]].cast;
    while (from < first.size() &&
           std::ranges::all_of(
               among, [&](std::size_t offer) { return question.offers[offer].cast[from] == first[from]; })) {
        ++from;
    }
    return from;
}

/// The verb with the words that all its offers share.
void word_group(MenuEntry& entry, const World& world, const Historybook& history, const Question& question) {
    const Offer& offer = question.offers[entry.offers[0]];
    if (!offer.verb) {
        entry.label = word_for_waiting(world, question.event != 0, offer.until_news);
        return;
    }
    const Verb& verb = world.verbs[offer.verb];
    const auto is_settled = [&](std::size_t place) {
        return !offer.cast[place].is_none() && !is_unseen(offer, place) &&
               first_difference(question, entry.offers, place) != place;
    };
    if (verb.choice) {
        entry.label = as_sentence(choice_label(world, verb, [&](std::uint32_t place) {
            return is_settled(place) ? word_for_player(world, history, offer.cast[place]) : "";
        }));
        return;
    }
    entry.label = offer.verb == depart_for ? world.stock.word(Stock::go_to) : capitalised(verb.label());
    for (std::size_t place = 1; place < offer.cast.size(); ++place) {
        if (!is_settled(place) || verb.sockets[place].hidden) {
            continue;
        }
        const std::string word = word_for_player(world, history, offer.cast[place]);
        if (place == std::max(verb.object, 1U) && offer.cast[place].page() == 0) {
            entry.label += " " + word;
        } else {
            entry.detail.append(entry.detail.empty() ? "" : " · ").append(word);
        }
    }
}

template <class Of> std::optional<std::string> name_with_id(const Table<Of>& table, const std::string& id) {
    const auto found = std::ranges::find(table, id, &Named::id);
    return found == table.end() ? std::nullopt : std::optional(found->label());
}

const Socket* find_socket(const World& world, const std::string& verb, const std::string& socket) {
    const auto found = std::ranges::find(world.verbs, verb, &Named::id);
    const auto place = found == world.verbs.end() ? std::nullopt : found->place_of(socket);
    return place ? &found->sockets[*place] : nullptr;
}

/// A word of a choice that was made. It is empty for an event that `history` has not come to.
std::string show_chosen(const World& world, const Historybook& history, const Socket* socket,
                        const Decision::Word& word) {
    if (const auto* id = std::get_if<std::string>(&word)) {
        return name_with_id(world.things, *id)
            .value_or(name_with_id(world.words, *id).value_or(world.language.text(*id).shown_text()));
    }
    const auto* number = std::get_if<double>(&word);
    if (number == nullptr || socket == nullptr || !socket->type.is(Sort::event)) {
        return number != nullptr ? number_in_prose(*number) : brief(world, Value::of_flag(std::get<bool>(word)));
    }
    const Viewer player(world, history, world.protagonist);
    const auto page = static_cast<Page>(std::clamp<double>(*number, 0, never));
    return page > 0 && page <= history.size() && !player.is_hidden(page) &&
                   (player.sees(page) || player.pages_ever_known()(page))
               ? word_for_player(world, history, Value::of_event(page))
               : "";
}

/// Gives each word of a menu the stretch in which its sentence differs from the others, if only that word does.
void add_wordings(std::vector<MenuEntry>& entries, const Question& question, std::size_t socket) {
    std::vector<std::size_t> samples;
    std::vector<std::vector<std::string>> sentences;
    for (const MenuEntry& entry : entries) {
        samples.push_back(entry.offers[0]);
        sentences.push_back(absl::StrSplit(question.offers[entry.offers[0]].sentence, ' ', absl::SkipEmpty()));
    }
    const std::vector<std::string>& first = sentences[0];
    if (first_difference(question, samples, socket + 1) < question.offers[samples[0]].cast.size()) {
        return;
    }
    std::ptrdiff_t head = std::ssize(first);
    std::ptrdiff_t tail = head;
    for (const std::vector<std::string>& words : sentences) {
        head = std::min(head, std::ranges::mismatch(first, words).in1 - first.begin());
        tail = std::min(tail, std::ranges::mismatch(first | std::views::reverse, words | std::views::reverse).in1 -
                                  first.rbegin());
    }
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const std::vector<std::string>& words = sentences[place];
        std::string own =
            absl::StrJoin(words.begin() + head, words.begin() + std::max(head, std::ssize(words) - tail), " ");
        own.erase(own.find_last_not_of(".,;:") + 1);
        entries[place].wording =
            absl::StrContains(absl::AsciiStrToLower(own), absl::AsciiStrToLower(entries[place].label)) ||
                    question.offers[samples[place]].cast[socket].thing()
                ? ""
                : own;
    }
}

std::vector<MenuEntry> list_words(const World& world, const Historybook& history, const Question& question,
                                  std::span<const std::size_t> among) {
    std::vector<MenuEntry> entries;
    const std::size_t socket = first_difference(question, among);
    const Verb& verb = world.verbs[question.offers[among[0]].verb];
    for (const std::size_t place : among) {
        const Value& word = question.offers[place].cast[socket];
        // More offers than this are one for each word.
        auto entry = among.size() > Question::most_casts ? entries.end()
                                                         : std::ranges::find(entries, word, [&](const MenuEntry& one) {
                                                               return question.offers[one.offers[0]].cast[socket];
                                                           });
        if (entry == entries.end()) {
            entry = entries.insert(entry, {is_unseen(question.offers[place], socket)
                                               ? world.stock.word(Stock::unknown_event)
                                               : capitalised(word_for_player(world, history, word)),
                                           socket == verb.object || verb.sockets[socket].name == verb.sockets[socket].id
                                               ? ""
                                               : verb.sockets[socket].name,
                                           {}});
        }
        entry->offers.push_back(place);
    }
    add_wordings(entries, question, socket);
    return entries;
}

} // namespace

std::vector<MenuEntry> menu_of(const World& world, const Historybook& history, const Question& question,
                               std::span<const std::size_t> among) {
    constexpr int most_ways_listed = 6;
    std::vector<MenuEntry> entries;
    if (among.empty() && question.goes_on) {
        std::vector<std::size_t> all(question.offers.size());
        std::iota(all.begin(), all.end(), 0);
        return menu_of(world, history, question, all);
    }
    if (among.empty()) {
        const auto is_way_out = [](const Offer& offer) { return offer.verb == depart_for && !offer.is_far; };
        const bool lists_ways =
            question.event == 0 && std::ranges::count_if(question.offers, is_way_out) <= most_ways_listed;
        for (std::size_t place = 0; place < question.offers.size(); ++place) {
            const Offer& offer = question.offers[place];
            if (place == 0 || offer.group != question.offers[place - 1].group ||
                (lists_ways && is_way_out(question.offers[place - 1]))) {
                entries.emplace_back();
            }
            entries.back().offers.push_back(place);
        }
        std::ranges::for_each(entries, [&](MenuEntry& entry) { word_group(entry, world, history, question); });
    } else {
        entries = list_words(world, history, question, among);
    }
    for (MenuEntry& entry : entries) {
        // Offers that are the same in every word are one.
        if (first_difference(question, entry.offers) >= question.offers[entry.offers[0]].cast.size()) {
            entry.offers.resize(1);
            entry.sentence = question.offers[entry.offers[0]].sentence;
        }
        entry.label += entry.offers.size() > 1 || question.offers[entry.offers[0]].is_partial ? "…" : "";
    }
    return entries;
}

std::string prompt_of(const World& world, const Question& question) {
    if (question.goes_on) {
        return world.stock.word(Stock::and_then);
    }
    return world.stock.word(question.event != 0 ? Stock::how_do_you_react : Stock::what_do_you_do);
}

std::string describe_decision(const World& world, const Decision& choice, const Historybook& history) {
    if (!choice.typed.empty()) {
        return "> " + command_as_read(world, choice.typed);
    }
    if (choice.verb.empty()) {
        return word_for_waiting(world, choice.reacting, choice.until_news);
    }
    if (const VerbId id = world.verbs.find(choice.verb); id && world.verbs[id].choice) {
        const Verb& verb = world.verbs[id];
        return as_sentence(choice_label(world, verb, [&](std::uint32_t place) {
            const auto word = choice.sockets.find(verb.sockets[place].id);
            return word != choice.sockets.end() ? show_chosen(world, history, &verb.sockets[place], word->second) : "";
        }));
    }
    std::vector<std::string> words;
    for (const auto& [socket, word] : choice.sockets) {
        const Socket* known = find_socket(world, choice.verb, socket);
        if (std::string shown = known == nullptr || !known->hidden ? show_chosen(world, history, known, word) : "";
            !shown.empty()) {
            words.insert(socket == "object" ? words.begin() : words.end(), std::move(shown));
        }
    }
    const std::string verb = choice.verb == "depart_for" ? world.stock.word(Stock::go_to)
                                                         : name_with_id(world.verbs, choice.verb).value_or(choice.verb);
    return capitalised(fmt::format("{}{}{}", verb, words.empty() ? "" : " ", fmt::join(words, ", ")));
}

} // namespace dramaturg
