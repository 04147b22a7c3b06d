#include "core/book/journal.h"

#include "core/prose/prose.h"
#include "core/state/telling.h"
#include "core/syntax/names.h"

#include <map>

namespace dramaturg::book {
namespace {

using Source = JournalSection::Source;

Source source_of_sight(const Viewer& viewer, Page page) {
    const Event& event = viewer.history()[page];
    if (event.is_claim() || viewer.known_liar(page)) {
        return Source::made_up;
    }
    if (event.minute == before_story) {
        return Source::start;
    }
    return event.subject == viewer.actor() ? Source::done : Source::seen;
}

Source source_of_news(const Historybook& history, const Hearing& hearing) {
    if (hearing.telling == 0 && history[hearing.page].minute == before_story && hearing.how == Hearing::How::heard) {
        return Source::start;
    }
    if (hearing.how == Hearing::How::taught) {
        return Source::learned;
    }
    return hearing.how == Hearing::How::read ? Source::read : Source::told;
}

} // namespace

std::string as_witnessed(const World& world, const Historybook& history, Page page) {
    std::string said;
    for (const Line& line : history.lines(page)) {
        said += line.speaker ? " " + (line.for_player.empty() ? line.text : line.for_player) : "";
    }
    const Wording* wording = wording_of(world, history, page, TextForm::text);
    const bool is_only_speech = !said.empty() && (wording == nullptr || wording->id.empty());
    return (is_only_speech ? said.substr(1) : event_text_for_player(world, history, page) + said) +
           outcome_remark(world, history[page]);
}

std::string recalled(const Viewer& viewer, Page page) {
    const World& world = viewer.world();
    const Historybook& history = viewer.history();
    if (has_retold_form(world, history, page)) {
        return capitalised(retold_for_player(world, history, page)) + ".";
    }
    return viewer.sees(page) ? as_witnessed(world, history, page)
                             : event_text_for_player(world, history, page) + outcome_remark(world, history[page]);
}

ThingId source_of(const Viewer& viewer, const Hearing& hearing) {
    const Historybook& history = viewer.history();
    if (hearing.telling == 0 || !viewer.sees(hearing.telling) || hearing.how == Hearing::How::taught) {
        return {};
    }
    const Event& telling = history[hearing.telling];
    if (hearing.how != Hearing::How::read) {
        // Whoever asks, or listens at a door, is the subject of their own hearing.
        const ThingId object = history.word(hearing.telling, viewer.world().verbs[telling.verb].object).thing();
        const ThingId teller = telling.subject == viewer.actor() ? object : telling.subject;
        return teller == fate || teller == viewer.actor() ? ThingId() : teller;
    }
    const std::vector<Socket>& sockets = viewer.world().verbs[telling.verb].sockets;
    const auto place = std::ranges::find_if(sockets, &Socket::reads) - sockets.begin();
    return place < std::ssize(sockets) ? history.word(hearing.telling, static_cast<std::uint32_t>(place)).thing()
                                       : ThingId();
}

std::vector<JournalSection> journal_of(const Viewer& viewer) {
    const World& world = viewer.world();
    const Historybook& history = viewer.history();
    const std::function<bool(Page)> is_known = viewer.known_pages();
    std::map<std::pair<Source, ThingId>, std::vector<Page>> pages;
    const auto add = [&](Source source, ThingId from, Page page) {
        if (is_known(page) && !is_travel(history[page].verb) && !is_pastime(world, history, history[page])) {
            pages[{source, from}].push_back(page);
        }
    };
    for (const Page page : history.pages() | std::views::filter([&](Page one) { return viewer.sees(one); })) {
        add(source_of_sight(viewer, page), {}, page);
    }
    for (const Hearing& hearing : history.hearings()) {
        if (viewer.hears(hearing)) {
            add(source_of_news(history, hearing), source_of(viewer, hearing), hearing.page);
        }
    }
    std::vector<JournalSection> journal;
    journal.reserve(pages.size());
    for (const auto& [key, all] : pages) {
        std::vector<std::string>& entries = journal.emplace_back(JournalSection{key.first, key.second}).entries;
        for (auto page = all.rbegin(); page != all.rend() && entries.size() < most_journal_entries; ++page) {
            if (std::string text = recalled(viewer, *page); std::ranges::count(entries, text) == 0) {
                entries.push_back(std::move(text));
            }
        }
        std::ranges::reverse(entries);
    }
    return journal;
}

} // namespace dramaturg::book
