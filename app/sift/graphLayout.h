#pragma once

#include "core/explain/causal_graph.h"

#include <QPainterPath>

/// A causal graph with a place for everything in it.
struct GraphLayout {
    static constexpr QSizeF cardSize{168, 70};

    dramaturg::CausalGraph graph;
    std::vector<QRectF> cards;
    std::vector<QPainterPath> lines;
    QRectF extent;
};

/// By Graphviz, with causes to the left of their effects and the events of `centre` from left to right in page order.
/// It waits for any other thread that is using Graphviz.
GraphLayout layOutGraph(dramaturg::CausalGraph graph, const std::vector<dramaturg::Page>& centre);
