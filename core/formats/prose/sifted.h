#pragma once

#include "core/explain/causal_graph.h"
#include "core/world/world.h"

// Some events of a history as documents. An author's text stays text in each.
namespace dramaturg {

/// A heading, and then each event as a paragraph.
std::string to_markdown(const World& world, const Historybook& history, std::string_view title,
                        std::span<const Page> pages);

/// For Graphviz. The events in `marked` are drawn in bold.
std::string to_dot(const World& world, const Historybook& history, const CausalGraph& graph,
                   const std::set<Page>& marked = {});

} // namespace dramaturg
