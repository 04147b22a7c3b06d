#include "core/explain/causal_graph.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace dramaturg {

void CausalWeb::extend(const Historybook& history, Page last) {
    history_ = history;
    for (auto page = static_cast<Page>(newest_.size()); page <= last; ++page) {
        newest_.push_back(0);
        for (const Cause& cause : history.causes(page)) {
            links_.push_back(
                {{page, cause.kind}, std::exchange(newest_[cause.page], static_cast<std::uint32_t>(links_.size()))});
        }
    }
}

std::vector<Page> CausalWeb::neighbours(Page page, bool later, CauseKinds kinds) const {
    std::vector<Page> pages;
    const auto add = [&](const Cause& cause) {
        if (kinds[static_cast<std::size_t>(cause.kind)]) {
            pages.push_back(cause.page);
        }
    };
    if (later) {
        for (std::uint32_t link = newest_[page]; link != 0; link = links_[link].next) {
            add(links_[link].effect);
        }
        std::ranges::reverse(pages);
    } else {
        std::ranges::for_each(history_.causes(page), add);
    }
    return pages;
}

std::set<Page> CausalWeb::reach(const GraphRequest& request) const {
    // One event with a crowd of consequences would bury the rest.
    constexpr std::size_t at_a_time = 6;
    struct Visit {
        Page page;
        bool later;
        int depth;
    };
    std::set<Page> shown;
    std::deque<Visit> open;
    const auto show = [&](Page page, int earlier_depth, int later_depth) {
        const bool is_new = page > 0 && page < newest_.size() && shown.insert(page).second;
        if (is_new) {
            open.insert(open.end(), {{page, false, earlier_depth}, {page, true, later_depth}});
        }
        return is_new;
    };
    std::ranges::for_each(request.centre | std::views::take(request.most),
                          [&](Page page) { show(page, request.depth, request.depth); });
    for (; !open.empty(); open.pop_front()) {
        const auto [page, later, depth] = open.front();
        std::size_t room =
            (request.opened.count({page, later}) + (depth > 0 && shown.size() < request.most ? 1 : 0)) * at_a_time;
        for (const Page other : room > 0 ? neighbours(page, later, request.kinds) : std::vector<Page>()) {
            room -= room > 0 && show(other, later ? 0 : depth - 1, later ? depth - 1 : 0) ? 1 : 0;
        }
    }
    return shown;
}

/// Each telling is joined to the event from which its teller had it. What is read is joined to its writing.
CausalGraph CausalWeb::path_of_rumour(const GraphRequest& request) const {
    std::map<ThingId, Page> sources;
    std::map<Page, std::vector<ThingId>> hearers;
    std::ranges::copy(history_.witnesses(request.rumour), std::back_inserter(hearers[request.rumour]));
    std::map<Page, Page> links{{request.rumour, 0}};
    const auto link = [&](Page telling) {
        const auto source = sources.find(history_[telling].subject);
        links.try_emplace(telling,
                          source != sources.end() && source->second < telling ? source->second : request.rumour);
    };
    for (const Hearing& hearing : history_.hearings() | std::views::take(request.hearings)) {
        if (hearing.page != request.rumour || !hearing.is_news() || hearing.telling <= request.rumour ||
            links.size() >= request.most) {
            continue;
        }
        const auto causes = history_.causes(hearing.telling);
        const auto writing = std::ranges::find_if(causes, [&](const Cause& cause) {
            return hearing.how == Hearing::How::read && cause.kind == Cause::Kind::enabled &&
                   std::ranges::count(history_.causes(cause.page), request.rumour, &Cause::page) > 0;
        });
        if (writing != causes.end()) {
            link((*writing).page);
            links.try_emplace(hearing.telling, (*writing).page);
        }
        link(hearing.telling);
        sources[hearing.actor] = hearing.telling;
        hearers[hearing.telling].push_back(hearing.actor);
    }
    CausalGraph graph;
    std::map<Page, std::size_t> places;
    for (const auto& [page, from] : links) {
        places[page] = graph.nodes.size();
        graph.nodes.push_back({page, 0, 0, hearers[page]});
        if (from != 0) {
            graph.edges.push_back({places.at(from), places[page], Cause::Kind::heard});
        }
    }
    return graph;
}

CausalGraph CausalWeb::around(const GraphRequest& request) const {
    if (request.rumour != 0 && request.rumour < newest_.size()) {
        return path_of_rumour(request);
    }
    const std::set<Page> shown = reach(request);
    std::map<Page, std::size_t> places;
    CausalGraph graph;
    for (const Page page : shown) {
        const auto folded = [&](bool later) {
            return static_cast<std::uint32_t>(std::ranges::count_if(
                neighbours(page, later, request.kinds), [&](Page other) { return !shown.contains(other); }));
        };
        const std::size_t place = places[page] = graph.nodes.size();
        graph.nodes.push_back({page, folded(false), folded(true)});
        for (const Cause& cause : history_.causes(page)) {
            if (request.kinds[static_cast<std::size_t>(cause.kind)] && shown.contains(cause.page)) {
                graph.edges.push_back({places.at(cause.page), place, cause.kind});
            }
        }
    }
    return graph;
}

std::vector<Page> CausalWeb::path(Page one, Page other, CauseKinds kinds) const {
    const auto [first, last] = std::minmax(one, other);
    for (const bool both_ways : {false, true}) {
        std::unordered_map<Page, Page> next{{last, 0}};
        for (std::deque<Page> open{last}; !open.empty() && !next.contains(first); open.pop_front()) {
            std::vector<Page> pages = neighbours(open.front(), false, kinds);
            std::ranges::copy(both_ways ? neighbours(open.front(), true, kinds) : std::vector<Page>(),
                              std::back_inserter(pages));
            std::ranges::copy_if(pages, std::back_inserter(open), [&, from = open.front()](Page page) {
                return (both_ways || page >= first) && next.emplace(page, from).second;
            });
        }
        std::vector<Page> path;
        for (Page page = next.contains(first) ? first : 0; page != 0; page = next.at(page)) {
            path.push_back(page);
        }
        if (!path.empty()) {
            return path;
        }
    }
    return {};
}

} // namespace dramaturg
