#include "core/formats/documents/documents.h"

#include "core/prose/prose.h"
#include "core/syntax/names.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

std::string dot_text(const std::string& text) {
    return absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\r", ""}, {"&", "&amp;"}});
}

std::string paragraph(const Viewer& viewer, Page page) {
    std::string text = event_with_outcome(viewer, page);
    for (const Line& line : viewer.history().lines(page)) {
        text += line.of_event && viewer.sees(page) ? " " + line.text : "";
    }
    return fmt::format("\n*{}.* {}\n", capitalised(when_it_was(viewer.history()[page].minute)), markdown_text(text));
}

} // namespace

std::string markdown_text(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        plain += std::string_view("\\`*_[]<>&#|~$").find(letter) != std::string_view::npos ? "\\" : "";
        plain += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return plain;
}

std::string to_markdown(const Viewer& viewer, std::string_view title, std::span<const Page> pages) {
    std::string text = fmt::format("# {}\n", markdown_text(title));
    for (const Page page : pages) {
        text += paragraph(viewer, page);
    }
    return text;
}

std::string to_dot(const World& world, const Historybook& history, const CausalGraph& graph,
                   const std::set<Page>& marked) {
    constexpr auto styles = std::to_array<std::string_view>({"solid", "dashed", "dashed", "dotted", "bold", "dashed"});
    std::string text = "digraph story {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n";
    for (const CausalGraph::Node& node : graph.nodes) {
        text += fmt::format("  p{0} [label=\"{1}\\np. {4}, {2}\"{3}];\n", node.page,
                            dot_text(event_with_outcome({world, history}, node.page)),
                            when_it_was(history[node.page].minute), marked.contains(node.page) ? ", penwidth=3" : "",
                            world.number_of(node.page));
    }
    for (const CausalGraph::Edge& edge : graph.edges) {
        text +=
            fmt::format("  p{} -> p{} [label={}, style={}];\n", graph.nodes[edge.from].page, graph.nodes[edge.to].page,
                        name_of(edge.kind), styles.at(static_cast<std::size_t>(edge.kind)));
    }
    return text + "}\n";
}

std::string html_text(std::string_view text) {
    return absl::StrReplaceAll(std::string(text), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

} // namespace dramaturg
