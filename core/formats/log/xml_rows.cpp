#include "core/formats/log/rows.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <map>

namespace dramaturg::logs {
namespace {

bool is_element(pugi::xml_node node) { return node.type() == pugi::node_element; }

/// Whether it is an element with parts of its own, as an event is.
bool is_record(pugi::xml_node node) {
    return is_element(node) && (!node.first_attribute().empty() || !node.find_child(is_element).empty());
}

bool holds_records(pugi::xml_node node) { return !node.find_child(is_record).empty(); }

class XmlRows final : public RowSource {
public:
    explicit XmlRows(std::string_view text) {
        // An element holds its own text, which halves the nodes.
        constexpr unsigned options =
            pugi::parse_default | pugi::parse_trim_pcdata | pugi::parse_fragment | pugi::parse_embed_pcdata;
        const pugi::xml_parse_result result =
            document_.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
        if (!result) {
            throw Refusal{fmt::format("This is not XML: {}.", result.description()),
                          static_cast<std::size_t>(result.offset)};
        }
        find_lists(document_, 0, false);
    }

    std::vector<RowList> lists(bool /*is_enough*/) override {
        std::vector<RowList> all;
        all.reserve(rows_.size());
        for (const auto& [name, rows] : rows_) {
            all.push_back({name, rows.size()});
        }
        return all;
    }

    void each_row(const std::string& list, const Visit& visit) override {
        const std::vector<pugi::xml_node>& rows = rows_[list];
        const bool names_differ = std::ranges::any_of(
            rows, [&](pugi::xml_node node) { return std::string_view(node.name()) != rows[0].name(); });
        for (const pugi::xml_node node : rows) {
            row_.start(static_cast<std::size_t>(node.offset_debug()));
            if (names_differ) {
                row_.add("element", Cell::Kind::text, node.name());
            }
            add_parts(node, "", 0);
            if (!visit(row_)) {
                return;
            }
        }
    }

private:
    static constexpr int deepest = 6;

    /// A list goes by the name of its elements or, if those differ, of what holds them. Inside another list, only one
    /// of events counts.
    void find_lists(pugi::xml_node parent, int depth, bool is_in_list) {
        std::map<std::string_view, std::vector<pugi::xml_node>> by_name;
        std::vector<pugi::xml_node> all;
        for (const pugi::xml_node child : parent.children()) {
            if (is_record(child)) {
                by_name[child.name()].push_back(all.emplace_back(child));
            }
        }
        const bool has_events = std::ranges::any_of(by_name, [](const auto& one) { return names_events(one.first); });
        if (by_name.size() > 1 && !has_events && !is_in_list &&
            (std::ranges::none_of(all, holds_records) || names_events(parent.name()))) {
            rows_[parent.name()] = std::move(all);
            return;
        }
        for (const auto& [name, nodes] : by_name) {
            const bool is_wrapper = nodes.size() == 1 && holds_records(nodes[0]) && !plain_key(name).ends_with("event");
            if (!is_wrapper && (!is_in_list || names_events(name))) {
                std::ranges::copy(nodes, std::back_inserter(rows_[std::string(name)]));
            }
            if (depth < deepest && (is_wrapper || !names_events(name))) {
                std::ranges::for_each(
                    nodes, [&](pugi::xml_node node) { find_lists(node, depth + 1, is_in_list || !is_wrapper); });
            }
        }
    }

    void add(std::string_view key, std::string_view text, std::uint32_t item) {
        if (!text.empty()) {
            row_.add(key, Cell::Kind::untyped, text, item);
        }
    }

    /// One that is empty is a flag.
    void add_leaf(std::string_view key, pugi::xml_node node) {
        if (const std::string_view text = node.child_value(); text.empty() && node.first_child().empty()) {
            row_.add(key, Cell::Kind::flag, "true").number = 1;
        } else {
            add(key, text, 0);
        }
    }

    /// A part that is repeated is a list.
    void add_parts(pugi::xml_node node, const std::string& prefix, int depth) {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            add(prefix + attribute.name(), attribute.value(), 0);
        }
        add(prefix.empty() ? "text" : prefix.substr(0, prefix.size() - 1), node.child_value(), 0);
        std::uint32_t items = 0;
        for (const pugi::xml_node child : node.children()) {
            if (!is_element(child)) {
                continue;
            }
            if (prefix.empty() && child.first_child().empty() && child.first_attribute().empty()) {
                add_leaf(child.name(), child);
                continue;
            }
            const std::string key = prefix + child.name();
            if (is_list_of_words(child)) {
                for (const pugi::xml_node item : child.children()) {
                    add(key, item.child_value(), ++items);
                }
            } else if (is_record(child) && depth < deepest) {
                add_parts(child, key + "_", depth + 1);
            } else {
                add_leaf(key, child);
            }
        }
    }

    /// Such as `<tags><tag>…</tag></tags>`.
    static bool is_list_of_words(pugi::xml_node node) {
        const std::string_view item = node.first_child().name();
        return is_element(node.first_child()) && node.first_attribute().empty() &&
               (std::string_view(node.name()).starts_with(item) || node.first_child() != node.last_child()) &&
               node.find_child([&](pugi::xml_node one) { return one.name() != item || is_record(one); }).empty();
    }

    pugi::xml_document document_;
    std::map<std::string, std::vector<pugi::xml_node>> rows_;
    Row row_;
};

} // namespace

std::unique_ptr<RowSource> xml_rows(std::string_view text) { return std::make_unique<XmlRows>(text); }

} // namespace dramaturg::logs
