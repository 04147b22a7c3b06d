#include "core/explain/puzzle_chart.h"

#include <map>

namespace dramaturg {
namespace {

bool is_passed_over(const World& world, const Event& event) {
    const Verb& verb = world.verbs[event.verb];
    return is_travel(event.verb) || verb.has_tag("travel") || verb.audience.hidden || event.origin == Origin::at_once;
}

bool depends_on(const Event& event, const Cause& cause) {
    return cause.kind == Cause::Kind::enabled ||
           (cause.kind == Cause::Kind::reaction && (event.origin == Origin::at_once || event.verb == arrive_at));
}

} // namespace

CausalGraph puzzle_chart(const World& world, const Historybook& history, Page last, std::size_t most) {
    // Going back from the last page: for each event still to come to, the nodes that need it with no node between.
    std::map<Page, std::set<std::size_t>> needed_by{{last, {}}};
    std::vector<Page> pages;
    // For each node, newest first: those that need it directly, and those that need it at all.
    std::vector<std::set<std::size_t>> direct;
    std::vector<std::set<std::size_t>> ever;
    while (!needed_by.empty() && pages.size() < most) {
        auto next = needed_by.extract(std::prev(needed_by.end()));
        const Page page = next.key();
        std::set<std::size_t> needers = std::move(next.mapped());
        if (page == last || !is_passed_over(world, history[page])) {
            std::set<std::size_t> further;
            std::ranges::for_each(needers,
                                  [&](std::size_t node) { further.insert(ever[node].begin(), ever[node].end()); });
            std::erase_if(needers, [&](std::size_t node) { return further.contains(node); });
            further.insert(needers.begin(), needers.end());
            ever.push_back(std::move(further));
            direct.push_back(std::exchange(needers, {pages.size()}));
            pages.push_back(page);
        }
        for (const Cause& cause : history.causes(page)) {
            if (depends_on(history[page], cause)) {
                needed_by[cause.page].insert(needers.begin(), needers.end());
            }
        }
    }
    CausalGraph graph;
    const auto place_of = [&](std::size_t node) { return pages.size() - 1 - node; };
    for (std::size_t node = pages.size(); node-- > 0;) {
        graph.nodes.push_back({pages[node]});
        std::ranges::for_each(direct[node], [&](std::size_t needer) {
            graph.edges.push_back({place_of(node), place_of(needer), Cause::Kind::enabled});
        });
    }
    return graph;
}

} // namespace dramaturg
