#pragma once

#include "core/state/facts.h"

#include <absl/container/flat_hash_map.h>

#include <set>

namespace dramaturg {

/// Which facts some verbs can change, and which of those the planner follows.
class Mutability {
public:
    /// A `followed` fact is a flag or a reference. One that is `lost` changes in a way that the planner cannot tell.
    enum class Kind : std::uint8_t { steady, followed, lost };

    /// Travel counts as among the verbs.
    Mutability(const World& world, std::span<const VerbId> verbs);
    /// For all that any script can change.
    explicit Mutability(const World& world);

    [[nodiscard]] Kind of(const FactId& fact) const;
    /// Whether an expression reads only what never changes, beside its sockets and locals.
    bool is_steady(const Node& node);
    /// Whether a statement can make a difference to a fact that is followed, to a local, or to the story going on.
    [[nodiscard]] bool matters(const Node& statement) const { return matters(statement, 0); }
    [[nodiscard]] bool may_end_story() const { return may_end_story_; }

private:
    void note_writes(const Node& node);
    [[nodiscard]] Kind of(TraitId id) const;
    [[nodiscard]] Kind of(RelationId id) const;
    [[nodiscard]] Few<Kind> kinds_read_by(const Node& node) const;
    [[nodiscard]] bool matters(const Node& statement, int depth) const;
    bool is_steady_rule(RuleId id);

    const World& world_;
    std::set<TraitId> traits_{field::stage};
    std::set<RelationId> relations_;
    std::set<ScriptId> included_;
    bool may_end_story_ = false;
    absl::flat_hash_map<const Node*, bool> steady_;
};

/// What an operation depends on that no plan can foresee: "luck", "the time". Empty for any other.
std::string_view unforeseeable(Op op);

} // namespace dramaturg
