#include "core/embed/choosing.h"

#include "core/play/menu.h"

#include <fmt/core.h>

namespace dramaturg::embed {
namespace {

std::string word_in_id(const World& world, const Value& word) {
    std::string text;
    for (const Value& item : words_in(word)) {
        const Named* named = world.definition(item);
        text.append(text.empty() ? "" : ",").append(named != nullptr ? named->first_id() : world.show(item));
    }
    return text;
}

/// The verb, and the words that all the offers share, by first ids: "insult object=tobin".
std::string id_of_offers(const World& world, const Question& question, std::span<const std::size_t> among) {
    const Offer& first = question.offers[among[0]];
    if (!first.verb) {
        return question.event != 0 ? "#do_nothing" : first.until_news ? "#wait_for_news" : "#wait";
    }
    const Verb& verb = world.verbs[first.verb];
    std::set<std::string> words;
    for (std::size_t place = 1; place < first.cast.size(); ++place) {
        const auto has_it = [&](std::size_t offer) { return question.offers[offer].cast[place] == first.cast[place]; };
        if (!first.cast[place].is_none() && std::ranges::all_of(among, has_it)) {
            words.insert(fmt::format(" {}={}", verb.sockets[place].first_id(), word_in_id(world, first.cast[place])));
        }
    }
    std::string id = verb.first_id();
    std::ranges::for_each(words, [&](const std::string& word) { id += word; });
    return id;
}

/// Two options may come to the same words.
std::vector<std::string> ids_of(const World& world, const Question& question, std::span<const MenuEntry> menu) {
    std::map<std::string, int> times;
    std::vector<std::string> ids;
    ids.reserve(menu.size());
    for (const MenuEntry& entry : menu) {
        const std::string id = id_of_offers(world, question, entry.offers);
        const int time = ++times[id];
        ids.push_back(time > 1 ? fmt::format("{} #{}", id, time) : id);
    }
    return ids;
}

bool is_same_offer(const Offer& one, const Offer& other) { return one.verb == other.verb && one.cast == other.cast; }

} // namespace

/// A call while a question waits has it asked again, and the player stays where they were if it is the same.
void Choosing::follow(const Story& story) {
    const std::shared_ptr<const Question>& now = story.question();
    if (now != asked_ && (!now || !asked_ || now->number != asked_->number ||
                          !std::ranges::equal(now->offers, asked_->offers, is_same_offer))) {
        among_.clear();
    }
    asked_ = now;
}

Json Choosing::question(const Story& story) {
    follow(story);
    if (!asked_) {
        return nullptr;
    }
    const World& world = story.world();
    const bool is_first = among_.empty();
    const std::vector<MenuEntry> menu = menu_of(world, story.history(), *asked_, among_);
    const std::vector<std::string> ids = ids_of(world, *asked_, menu);
    const auto describe = [&](const MenuEntry& entry) -> Json {
        return {{"id", ids[static_cast<std::size_t>(&entry - menu.data())]},
                {"label", entry.label},
                {"detail", is_first && !asked_->goes_on ? entry.detail : entry.wording},
                {"sentence", entry.sentence}};
    };
    return {{"prompt", is_first ? prompt_of(world, *asked_) : world.stock.word(Stock::which)},
            {"choices", list_for_game(menu, describe)},
            {"takes_command", is_first && asked_->takes_command},
            {"page", asked_->event}};
}

std::optional<Decision> Choosing::choose(const Story& story, std::string_view id) {
    follow(story);
    if (!asked_) {
        throw Refused{DRAMATURG_NOT_NOW, "Nothing is being asked."};
    }
    const World& world = story.world();
    const std::vector<MenuEntry> menu = menu_of(world, story.history(), *asked_, among_);
    const std::vector<std::string> ids = ids_of(world, *asked_, menu);
    if (const auto entry = std::ranges::find(ids, id); entry != ids.end()) {
        among_ = menu[static_cast<std::size_t>(entry - ids.begin())].offers;
        return among_.size() == 1 ? std::optional(to_decision(world, *asked_, asked_->offers[among_[0]]))
                                  : std::nullopt;
    }
    for (std::size_t place = 0; place < asked_->offers.size(); ++place) {
        if (id_of_offers(world, *asked_, {&place, 1}) == id) {
            return to_decision(world, *asked_, asked_->offers[place]);
        }
    }
    refuse_unknown("choice", id);
}

} // namespace dramaturg::embed
