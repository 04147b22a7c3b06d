#include "core/eval/dependencies.h"

#include <set>

namespace dramaturg {

bool Dependencies::is_steady(const Node& root) {
    const auto [known, is_new] = steady_.try_emplace(&root);
    if (is_new) {
        known->second = reads_only_facts(root);
    }
    return known->second;
}

bool Dependencies::reads_only_facts(const Node& root) const {
    std::vector<const Node*> open{&root};
    std::set<std::uint32_t> rules;
    while (!open.empty()) {
        const Node& node = *open.back();
        open.pop_back();
        if (!info_of(node.op).is_steady() || (node.op == Op::rule && world_.rules[{node.index}].is_supplied)) {
            return false;
        }
        if (node.op == Op::rule && rules.insert(node.index).second) {
            open.push_back(&world_.scripts[world_.rules[{node.index}].value].root);
        }
        std::ranges::for_each(node.operands, [&](const Node& operand) { open.push_back(&operand); });
    }
    return true;
}

} // namespace dramaturg
