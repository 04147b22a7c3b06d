#include "app/sift/graphLayout.h"

#include <gvc.h>

#include <mutex>
#include <ranges>

namespace {

constexpr double pointsAnInch = 72;

void setDefault(Agraph_t* graph, int kind, std::string name, const std::string& value) {
    agattr(graph, kind, name.data(), std::string(value).data());
}

QPointF toScreen(pointf point) { return {point.x, -point.y}; }

QPainterPath lineOf(Agedge_t* edge) {
    if (ED_spl(edge) == nullptr) {
        return {};
    }
    const std::span points(ED_spl(edge)->list->list, static_cast<std::size_t>(ED_spl(edge)->list->size));
    QPainterPath path(toScreen(points[0]));
    for (std::size_t next = 1; next + 2 < points.size(); next += 3) {
        path.cubicTo(toScreen(points[next]), toScreen(points[next + 1]), toScreen(points[next + 2]));
    }
    return path;
}

/// Joins events that no cause joins, by edges that are never drawn.
void keepInOrder(Agraph_t* dot, std::vector<dramaturg::Page> pages) {
    // More than this in a row could not be read without scrolling anyway.
    constexpr std::size_t most = 12;
    std::ranges::sort(pages);
    Agnode_t* before = nullptr;
    for (const dramaturg::Page page : pages | std::views::take(most)) {
        Agnode_t* const node = agnode(dot, std::to_string(page).data(), 0);
        if (before != nullptr && node != nullptr && agedge(dot, before, node, nullptr, 0) == nullptr) {
            agedge(dot, before, node, nullptr, 1);
        }
        before = node;
    }
}

} // namespace

GraphLayout layOutGraph(dramaturg::CausalGraph graph, const std::vector<dramaturg::Page>& centre) {
    // Graphviz crashes when two threads use it, even with a context each.
    static std::mutex inUse;
    const std::scoped_lock lock(inUse);
    static GVC_t* const context = gvContext();
    const std::unique_ptr<Agraph_t, decltype(&agclose)> dot(agopen(std::string("causes").data(), Agdirected, nullptr),
                                                            agclose);
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, const char*>>{
             {"rankdir", "LR"}, {"ranksep", "0.6"}, {"nodesep", "0.26"}, {"nslimit", "2"}, {"mclimit", "0.3"}}) {
        setDefault(dot.get(), AGRAPH, name, value);
    }
    setDefault(dot.get(), AGNODE, "label", "");
    setDefault(dot.get(), AGNODE, "shape", "box");
    setDefault(dot.get(), AGNODE, "fixedsize", "true");
    setDefault(dot.get(), AGNODE, "width",
               QByteArray::number(GraphLayout::cardSize.width() / pointsAnInch).toStdString());
    setDefault(dot.get(), AGNODE, "height",
               QByteArray::number(GraphLayout::cardSize.height() / pointsAnInch).toStdString());
    setDefault(dot.get(), AGEDGE, "arrowhead", "none");
    std::vector<Agnode_t*> nodes;
    std::vector<Agedge_t*> edges;
    std::ranges::transform(graph.nodes, std::back_inserter(nodes),
                           [&](const auto& node) { return agnode(dot.get(), std::to_string(node.page).data(), 1); });
    std::ranges::transform(graph.edges, std::back_inserter(edges), [&](const auto& edge) {
        return agedge(dot.get(), nodes[edge.from], nodes[edge.to], nullptr, 1);
    });
    keepInOrder(dot.get(), centre);
    if (gvLayout(context, dot.get(), "dot") != 0) {
        throw std::runtime_error("Graphviz could not lay the graph out. Its “dot” plugin may be missing.");
    }
    GraphLayout layout{std::move(graph), {}, {}, {}};
    for (Agnode_t* node : nodes) {
        layout.cards.emplace_back(QPointF(), GraphLayout::cardSize).moveCenter(toScreen(ND_coord(node)).toPoint());
        layout.extent |= layout.cards.back().adjusted(-24, -14, 24, 4);
    }
    for (Agedge_t* edge : edges) {
        layout.extent |= layout.lines.emplace_back(lineOf(edge)).boundingRect();
    }
    gvFreeLayout(context, dot.get());
    return layout;
}
