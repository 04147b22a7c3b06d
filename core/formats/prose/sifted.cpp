#include "core/formats/prose/sifted.h"

#include "core/formats/prose/prose.h"
#include "core/syntax/names.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace dramaturg {
namespace {

/// One line in which nothing is markup. Where it is put, something else starts the line.
std::string markdown_text(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        plain += std::string_view("\\`*_[]<>&#|~$").find(letter) != std::string_view::npos ? "\\" : "";
        plain += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return plain;
}

std::string dot_text(const std::string& text) {
    return absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\r", ""}, {"&", "&amp;"}});
}

} // namespace

std::string to_markdown(const World& world, const Historybook& history, std::string_view title,
                        std::span<const Page> pages) {
    std::string text = fmt::format("# {}\n", markdown_text(title));
    for (const Page page : pages) {
        text += fmt::format("\n*{}.* {}", capitalised(when_it_was(history[page].minute)),
                            markdown_text(event_text(world, history, page)));
        for (const Line& line : history.lines(page) | std::views::filter(&Line::of_event)) {
            text += " " + markdown_text(line.text);
        }
        text += '\n';
    }
    return text;
}

std::string to_dot(const World& world, const Historybook& history, const CausalGraph& graph,
                   const std::set<Page>& marked) {
    constexpr auto styles = std::to_array<std::string_view>({"solid", "dashed", "dashed", "dotted", "bold", "dashed"});
    std::string text = "digraph story {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n";
    for (const CausalGraph::Node& node : graph.nodes) {
        text += fmt::format("  p{0} [label=\"{1}\\np. {0}, {2}\"{3}];\n", node.page,
                            dot_text(event_text(world, history, node.page)), when_it_was(history[node.page].minute),
                            marked.contains(node.page) ? ", penwidth=3" : "");
    }
    for (const CausalGraph::Edge& edge : graph.edges) {
        text +=
            fmt::format("  p{} -> p{} [label={}, style={}];\n", graph.nodes[edge.from].page, graph.nodes[edge.to].page,
                        name_of(edge.kind), styles.at(static_cast<std::size_t>(edge.kind)));
    }
    return text + "}\n";
}

} // namespace dramaturg
