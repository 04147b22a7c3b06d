#pragma once

#include "core/explain/causal_graph.h"
#include "core/state/state.h"
#include "core/state/viewer.h"

// Some events of a history as documents. An author's text stays text in each.
namespace dramaturg {

/// One line in which nothing is markup, provided that something else starts the line.
std::string markdown_text(std::string_view text);

/// A heading, and then each event as a paragraph.
std::string to_markdown(const Viewer& viewer, std::string_view title, std::span<const Page> pages);

/// For Graphviz. The events in `marked` are drawn in bold.
std::string to_dot(const World& world, const Historybook& history, const CausalGraph& graph,
                   const std::set<Page>& marked = {});

/// Text that stays text in an element or in a quoted attribute.
std::string html_text(std::string_view text);

} // namespace dramaturg
