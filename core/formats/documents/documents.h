#pragma once

#include "core/explain/causal_graph.h"
#include "core/state/state.h"
#include "core/state/viewer.h"

// Some events of a history as documents. An author's text stays text in each.
namespace dramaturg {

/// A heading, and then each event as a paragraph.
std::string to_markdown(const Viewer& viewer, std::string_view title, std::span<const Page> pages);
/// The same for a whole story, with the lines that belong to no event, and how it ends. `stop` is why it was cut
/// short, if it was.
std::string to_markdown(const World& world, const State& state, std::string_view stop);

/// For Graphviz. The events in `marked` are drawn in bold.
std::string to_dot(const World& world, const Historybook& history, const CausalGraph& graph,
                   const std::set<Page>& marked = {});

} // namespace dramaturg
