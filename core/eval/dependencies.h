#pragma once

#include "core/state/facts.h"

#include <map>

namespace dramaturg {

/// The facts on which the outcome of some tests rests.
class Dependencies {
public:
    explicit Dependencies(const World& world) : world_(world) {}

    /// Whether a part of a script gives the same, and does nothing, for as long as the facts that it reads hold still.
    bool is_steady(const Node& root);

    /// In no order, and perhaps repeated.
    std::vector<FactId> facts;
    /// False once the outcome has rested on anything else, or a script has failed.
    bool are_all = true;
    /// The last events to change them, which the evaluator notes along with any fact.
    Few<Page> changers;

private:
    [[nodiscard]] bool reads_only_facts(const Node& root) const;

    const World& world_;
    std::map<const Node*, bool> steady_;
};

} // namespace dramaturg
