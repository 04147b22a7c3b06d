#include "core/explain/knowers.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace dramaturg {
namespace {

/// Who was spying when.
class Spies {
public:
    explicit Spies(const Historybook& history) {
        for (const Spying& turn : history.spyings()) {
            turns_[turn.actor][turn.after] = turn.begins;
        }
    }

    [[nodiscard]] bool is_spying(ThingId actor, Page page) const {
        const auto own = turns_.find(actor);
        if (own == turns_.end()) {
            return false;
        }
        const auto later = own->second.lower_bound(page);
        return later != own->second.begin() && std::prev(later)->second;
    }

    [[nodiscard]] bool saw(const Historybook& history, Page page) const {
        return std::ranges::any_of(std::views::keys(turns_), [&](ThingId actor) {
            return actor != history[page].subject && is_spying(actor, page) && history.witnessed(actor, page);
        });
    }

private:
    std::map<ThingId, std::map<Page, bool>> turns_;
};

Knower::How how_witnessed(const Event& event, ThingId witness, bool is_spying) {
    if (event.is_claim()) {
        return Knower::How::made_up;
    }
    if (witness == event.subject) {
        return Knower::How::did;
    }
    if (!event.was_performed()) {
        return Knower::How::knew;
    }
    return is_spying ? Knower::How::spied : Knower::How::saw;
}

void enter_hearing(std::map<ThingId, Knower>& knowers, const Historybook& history, const Hearing& hearing) {
    if (hearing.how == Hearing::How::forgot) {
        knowers[hearing.actor].forgot = hearing.minute;
    } else if (hearing.is_news()) {
        const Knower::How how = std::array{Knower::How::heard, Knower::How::read, Knower::How::learned}.at(
            static_cast<std::size_t>(hearing.how));
        const ThingId liar = history.claimant(hearing.page);
        knowers[hearing.actor] = {hearing.actor, hearing.minute == before_story ? Knower::How::knew : how,
                                  hearing.telling,
                                  liar && liar != hearing.actor && history[hearing.page].subject != hearing.actor};
    }
}

} // namespace

std::vector<std::vector<Knower>> find_knowers(const Historybook& history, std::span<const Page> pages,
                                              std::uint32_t hearings) {
    const Spies spies(history);
    HashMap<Page, std::map<ThingId, Knower>> by_page;
    for (const Page page : pages) {
        std::map<ThingId, Knower>& knowers = by_page[page];
        for (const ThingId witness : history.witnesses(page)) {
            knowers[witness] = {witness, how_witnessed(history[page], witness, spies.is_spying(witness, page))};
        }
    }
    for (const Hearing& hearing : history.hearings() | std::views::take(hearings)) {
        if (const auto found = by_page.find(hearing.page); found != by_page.end()) {
            enter_hearing(found->second, history, hearing);
        }
    }
    std::vector<std::vector<Knower>> all;
    for (const Page page : pages) {
        std::vector<Knower>& knowers = all.emplace_back();
        std::ranges::copy(std::views::values(by_page[page]), std::back_inserter(knowers));
        std::ranges::stable_sort(knowers, {}, [](const Knower& one) { return std::pair(one.telling, one.how); });
    }
    return all;
}

std::string describe_knower(const World& world, const Historybook& history, const Knower& knower) {
    static constexpr auto ways =
        std::to_array<std::string_view>({"did it", "saw it", "spied it", "heard it", "read of it", "learned of it",
                                         "knew from the start", "made it up"});
    std::string text(ways.at(static_cast<std::size_t>(knower.how)));
    if (knower.how == Knower::How::heard) {
        text += " from " + world.things[history[knower.telling].subject].name;
    }

    text += knower.forgot ? fmt::format("; forgot it in minute {}", *knower.forgot) : "";
    return knower.is_deceived ? "was deceived: " + text : text;
}

std::vector<Page> list_secrets(const World& world, const Historybook& history, const Historybook::Mark& happened) {
    std::vector<bool> passed_on(happened.pages + 1);
    for (const Hearing& hearing : history.hearings() | std::views::take(happened.hearings)) {
        if (hearing.is_news()) {
            passed_on[hearing.page] = true;
        }
    }
    const Spies spies(history);
    std::vector<Page> pages;
    std::ranges::copy_if(history.pages() | std::views::take(happened.pages), std::back_inserter(pages), [&](Page page) {
        const Event& event = history[page];
        return passed_on[page] || !event.was_performed() || world.verbs[event.verb].importance > 1 ||
               (!is_travel(event.verb) && spies.saw(history, page));
    });
    return pages;
}

} // namespace dramaturg
