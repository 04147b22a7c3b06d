#include "core/sift/new_patterns.h"

#include "core/syntax/names.h"

#include <nlohmann/json.hpp>

#include <set>

namespace dramaturg {
namespace {

bool descends_from(const Historybook& history, Page page, Page ancestor) {
    std::set<Page> open{page};
    while (!open.empty() && *open.rbegin() > ancestor) {
        for (const Cause& cause : history.causes(open.extract(*open.rbegin()).value())) {
            open.insert(cause.page);
        }
    }
    return open.contains(ancestor);
}

void link_to_earlier(Json& step, const Json& steps, const Historybook& history, std::span<const Page> pages) {
    const Page page = pages[steps.size()];
    for (std::size_t earlier = steps.size(); earlier-- > 0;) {
        const bool is_direct = std::ranges::count(history.causes(page), pages[earlier], &Cause::page) > 0;
        if (is_direct || descends_from(history, page, pages[earlier])) {
            step[is_direct ? "triggered_by" : "caused_by"] = steps[earlier]["id"];
            return;
        }
    }
}

} // namespace

Json pattern_from_example(const World& world, const Historybook& history, std::vector<Page> pages) {
    std::ranges::sort(pages);
    const auto cast_of = [&](Page page) { return history.words(page, world.verbs[history[page].verb].sockets.size()); };
    std::vector<Value> everything;
    std::ranges::for_each(pages, [&](Page page) { std::ranges::copy(cast_of(page), std::back_inserter(everything)); });
    std::set<std::string> taken;
    const auto fresh = [&](const std::string& wish) {
        std::string id = wish;
        for (int number = 2; is_reserved(id) || !taken.insert(id).second; ++number) {
            id = wish + "_" + std::to_string(number);
        }
        return id;
    };
    std::vector<std::pair<Value, std::string>> names;
    int people = 0;
    Json steps = Json::array();
    for (const Page page : pages) {
        const Verb& verb = world.verbs[history[page].verb];
        Json step{{"id", fresh(to_id(verb.id))}, {"verb", verb.id}};
        const Cast cast = cast_of(page);
        for (std::size_t place = 0; place < cast.size(); ++place) {
            const Value& word = cast[place];
            // A log's subject may stand under its own key too.
            if (place > 0 && world.page_numbers && word == cast[0]) {
                continue;
            }
            const bool is_person = world.actors().contains(word.thing()) && !world.things[word.thing()].id.empty();
            auto name = std::ranges::find(names, word, &std::pair<Value, std::string>::first);
            if (name == names.end() && (is_person || (!word.is_none() && !world.is_actor(word.thing()) &&
                                                      std::ranges::count(everything, word) > 1))) {
                name = names.insert(names.end(), {word, fresh(is_person ? "person_" + std::to_string(++people)
                                                                        : "same_" + to_id(verb.sockets[place].id))});
            }
            if (name != names.end()) {
                step["cast"][verb.sockets[place].id] = name->second;
            }
        }
        link_to_earlier(step, steps, history, pages);
        names.emplace_back(Value::of_event(page), step["id"]);
        steps.push_back(std::move(step));
    }
    const std::string id = steps.front()["id"].get<std::string>() +
                           (steps.size() > 1 ? "_to_" + steps.back()["id"].get<std::string>() : "");
    return {{"id", id}, {"events", steps}};
}

const Json& stock_patterns() {
    static const Json stock = Json::parse(R"([
      {"id": "revenge", "notes": "Somebody who was harmed harms the one who did it.", "events": [
        {"id": "wrong", "tag": "harm", "cast": {"subject": "offender", "object": "avenger"}},
        {"id": "payback", "tag": "harm", "cast": {"subject": "avenger", "object": "offender"}}]},
      {"id": "revenge_for_a_revenge", "notes": "The payback is itself paid back.", "events": [
        {"id": "first", "pattern": "revenge"},
        {"id": "second", "pattern": "revenge", "cast": {"wrong": "first"}}]},
      {"id": "betrayal", "notes": "A kindness is repaid with harm, and nothing in between excuses it.", "events": [
        {"id": "favour", "tag": "kindness", "cast": {"subject": "friend", "object": "traitor"}},
        {"id": "blow", "tag": ["betrayal", "harm"], "cast": {"subject": "traitor", "object": "friend"}}],
       "unless": [{"tag": "harm", "cast": {"subject": "friend", "object": "traitor"}, "after": "favour", "before": "blow"}]},
      {"id": "a_rumour_comes_home", "notes": "A deed is talked of, and the talk comes back on the doer.", "events": [
        {"id": "deed", "tag": "news", "cast": {"subject": "doer"}},
        {"id": "rumour", "tag": "talk", "triggered_by": "deed"},
        {"id": "reckoning", "cast": {"object": "doer"}, "caused_by": "rumour"}]},
      {"id": "amends", "notes": "Somebody is kind to one whom they harmed.", "events": [
        {"id": "wrong", "tag": "harm", "cast": {"subject": "offender", "object": "victim"}},
        {"id": "peace", "tag": "kindness", "cast": {"subject": "offender", "object": "victim"}}]},
      {"id": "the_other_cheek", "notes": "Harm is answered with kindness, and not with harm.", "events": [
        {"id": "wrong", "tag": "harm", "cast": {"subject": "offender", "object": "victim"}},
        {"id": "mercy", "tag": "kindness", "cast": {"subject": "victim", "object": "offender"}}],
       "unless": [{"tag": "harm", "cast": {"subject": "victim", "object": "offender"}, "after": "wrong", "before": "mercy"}]},
      {"id": "a_friend_in_need", "notes": "A third person is kind to somebody because they were harmed.", "events": [
        {"id": "wrong", "tag": "harm", "cast": {"subject": "offender", "object": "victim"}},
        {"id": "help", "tag": "kindness", "cast": {"subject": "friend", "object": "victim"}, "caused_by": "wrong", "where": "friend != offender"}]},
      {"id": "passing_it_on", "notes": "A victim takes it out on somebody else within the hour.", "events": [
        {"id": "wrong", "tag": "harm", "cast": {"subject": "offender", "object": "victim"}},
        {"id": "lashing_out", "tag": "harm", "cast": {"subject": "victim", "object": "bystander"}, "within": 60, "where": "bystander != offender"}]},
      {"id": "the_worm_turns", "notes": "After being harmed again and again, somebody strikes back.", "events": [
        {"id": "abuse", "tag": "harm", "cast": {"subject": "bully", "object": "victim"}},
        {"id": "more_abuse", "tag": "harm", "cast": {"subject": "bully", "object": "victim"}, "many": {"min": 2}},
        {"id": "revolt", "tag": "harm", "cast": {"subject": "victim", "object": "bully"}}],
       "unless": [{"tag": "harm", "cast": {"subject": "victim", "object": "bully"}, "after": "abuse", "before": "revolt"}]},
      {"id": "a_favour_returned", "notes": "One good turn gets another.", "events": [
        {"id": "favour", "tag": "kindness", "cast": {"subject": "giver", "object": "debtor"}},
        {"id": "return", "tag": "kindness", "cast": {"subject": "debtor", "object": "giver"}}]}
    ])");
    return stock;
}

} // namespace dramaturg
