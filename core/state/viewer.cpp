#include "core/state/viewer.h"

namespace dramaturg {

ThingId Viewer::known_liar(Page page) const {
    const ThingId liar = history_.claimant(page);
    return !actor_ || liar == actor_ ? liar : ThingId();
}

Things Viewer::fellow_witnesses(Page page) const {
    const auto all = history_.witnesses(page);
    Things seen(all.begin(), sees(page) ? all.end() : all.begin());
    HashSet<std::uint32_t> spies;
    for (const Spying& spying : history_.spyings()) {
        if (spying.after < page && spying.begins) {
            spies.insert(spying.actor.index);
        } else if (spying.after < page) {
            spies.erase(spying.actor.index);
        }
    }
    const auto is_unnoticed = [&](ThingId other) {
        return other != history_[page].subject && !notices(other, spies.contains(other.index) ? fate : ThingId());
    };
    seen.erase(std::ranges::remove_if(seen, is_unnoticed).begin(), seen.end());
    return seen;
}

bool Viewer::follows_telling(Page told, Page telling) const {
    const auto hearings = history_.hearings();
    return sees(told) ||
           std::ranges::any_of(std::ranges::equal_range(hearings, telling, {}, &Hearing::after),
                               [&](const Hearing& hearing) { return hearing.page == told && hears(hearing); });
}

std::function<bool(Page)> Viewer::known_pages() const {
    std::vector<bool> known(history_.size() + 1);
    for (const Page page : history_.pages()) {
        known[page] = sees(page);
    }
    for (const Hearing& hearing : history_.hearings()) {
        if (hearing.actor == actor_) {
            known[hearing.page] = hearing.how != Hearing::How::forgot && !is_hidden(hearing.page);
        }
    }
    return [known = std::move(known)](Page page) { return page < known.size() && known[page]; };
}

std::function<bool(Page)> Viewer::pages_ever_known() const {
    if (!actor_) {
        return [](Page /*page*/) { return true; };
    }
    std::vector<bool> known(history_.size() + 1);
    for (const Page page : history_.pages()) {
        known[page] = sees(page);
    }
    for (const Hearing& hearing : history_.hearings()) {
        known[hearing.page] = known[hearing.page] || hears(hearing);
    }
    return [known = std::move(known)](Page page) { return page < known.size() && known[page]; };
}

bool is_pastime(const World& world, const Historybook& history, const Event& event) {
    VerbId verb = event.verb;
    for (std::uint32_t note = event.scheme; note != 0; note = history.scheme_note(note).parent) {
        verb = history.scheme_note(note).scheme;
    }
    return (event.origin == Origin::lexicon || (event.scheme != 0 && world.verbs[verb].has_behaviour)) &&
           std::ranges::any_of(world.lexicons, [&](const Lexicon& one) { return one.cosmetic && one.has(verb); });
}

} // namespace dramaturg
