#include "core/prose/reading.h"

#include "core/prose/prose.h"

namespace dramaturg {

std::vector<Passage> read_story(const World& world, const Historybook& history, ThingId reader, Page first,
                                const Historybook::Mark& end) {
    const auto lines = history.lines();
    const auto hearings = history.hearings();
    auto line = static_cast<std::uint32_t>(std::ranges::lower_bound(lines, first, {}, &Line::after) - lines.begin());
    auto hearing =
        static_cast<std::uint32_t>(std::ranges::lower_bound(hearings, first, {}, &Hearing::after) - hearings.begin());
    const Viewer viewer(world, history, reader);
    const bool only_lines = reader && reader == world.protagonist && !world.player.reads_events;

    std::vector<Passage> passages;
    for (Page page = first; page <= end.pages; ++page) {
        const bool is_read = page > 0 && !only_lines && viewer.sees(page);
        if (is_read) {
            passages.push_back({Passage::Kind::event, page, page});
        }
        for (; hearing < end.hearings && hearings[hearing].after == page; ++hearing) {
            if (viewer.hears(hearings[hearing])) {
                passages.push_back({Passage::Kind::hearsay, page, hearings[hearing].page});
            }
        }
        for (; line < end.lines && lines[line].after == page; ++line) {
            if (is_read || only_lines || !lines[line].of_event) {
                passages.push_back({Passage::Kind::line, page, line});
            }
        }
    }
    return passages;
}

std::vector<Passage> Bookmark::read_on(const World& world, const Historybook& history, ThingId reader,
                                       const Historybook::Mark& end) {
    std::vector<Passage> fresh = read_story(world, history, reader, page_, end);
    std::ranges::sort(given_);
    std::erase_if(fresh, [&](const Passage& passage) { return std::ranges::binary_search(given_, passage); });
    page_ = history.deed_at(end.pages);
    given_ = read_story(world, history, reader, page_, end);
    return fresh;
}

std::string lead_in(const World& world, const Historybook& history, const Passage& passage) {
    if (passage.kind == Passage::Kind::line) {
        return "";
    }
    const bool is_heard = passage.kind == Passage::Kind::hearsay;
    if (!is_heard && history[passage.what].is_claim()) {
        return world.stock.word(Stock::you_make_up) + " ";
    }
    if (history[std::max(passage.at, passage.what)].minute == before_story) {
        return world.stock.word(Stock::you_know) + " ";
    }
    return is_heard ? world.stock.word(Stock::you_hear) + " " : "";
}

std::string passage_for_player(const World& world, const Historybook& history, const Passage& passage) {
    if (passage.kind == Passage::Kind::line) {
        const Line& line = history.lines()[passage.what];
        return line.for_player.empty() ? line.text : line.for_player;
    }
    if (passage.kind == Passage::Kind::hearsay && history[std::max(passage.at, passage.what)].minute != before_story &&
        has_retold_form(world, history, passage.what)) {
        return world.stock.word(Stock::you_hear_that) + " " + retold_for_player(world, history, passage.what) + ".";
    }
    return lead_in(world, history, passage) + event_text_for_player(world, history, passage.what) +
           outcome_remark(world, history[passage.what]);
}

} // namespace dramaturg
