#pragma once

#include "core/world/value.h"

#include <absl/container/flat_hash_map.h>

#include <functional>

namespace dramaturg {

/// A condition on the planner's variables: a node of `Formulas`, perhaps negated.
struct Formula {
    std::uint32_t code = 0;

    [[nodiscard]] std::uint32_t node() const { return code >> 1U; }
    [[nodiscard]] bool is_negated() const { return (code & 1U) != 0; }
    [[nodiscard]] Formula negated_if(bool negate) const { return {code ^ (negate ? 1U : 0U)}; }
    constexpr Formula operator!() const { return {code ^ 1U}; }
    friend constexpr auto operator<=>(Formula, Formula) = default;
    template <class Hash> friend Hash AbslHashValue(Hash hash, Formula formula) {
        return Hash::combine(std::move(hash), formula.code);
    }
};

inline constexpr Formula certain{0};
inline constexpr Formula impossible{1};

/// That a variable has one of its values.
struct Atom {
    std::uint32_t variable = 0;
    std::uint32_t value = 0;

    friend constexpr auto operator<=>(Atom, Atom) = default;
};

/// Every formula of a task. Equal ones are one node, and each is simplified as it is made.
class Formulas {
public:
    enum class Kind : std::uint8_t { truth, atom, all, rule };
    struct Node {
        Kind kind = Kind::truth;
        Atom atom = {};
        /// What `all` joins. A rule's only part is its body, which may lead back to it.
        Few<Formula, 4> parts = {};
        /// A rule reads only those of its own stratum, and of lower ones.
        std::uint32_t stratum = 0;
    };

    /// With a `range` of 2, one value is the negation of the other.
    Formula atom(Atom atom, std::size_t range);
    Formula all(std::span<const Formula> parts);
    Formula any(std::span<const Formula> parts);
    Formula both(Formula a, Formula b);
    Formula either(Formula a, Formula b) { return !both(!a, !b); }

    /// One answer of a recursive rule: false until `define` gives it a body, and then the least fixed point.
    Formula rule();
    void define(Formula rule, Formula body, std::uint32_t stratum);

    const Node& operator[](Formula formula) const { return nodes_[formula.node()]; }
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    /// Of making formulas since this was last asked, in the units of `Effort`.
    std::uint64_t take_work() { return std::exchange(work_, 0); }
    /// In the order in which they were made.
    [[nodiscard]] const std::vector<Formula>& rules() const { return rules_; }
    /// The parts of an `all` that is not negated; otherwise the formula alone, unless it is `certain`.
    [[nodiscard]] Few<Formula, 4> conjuncts(Formula formula) const;
    /// Calls `visit` once for each atom that a formula reads, through rules too. `seen` has a mark for each node.
    void visit_atoms(Formula formula, std::vector<bool>& seen, const std::function<void(Atom)>& visit) const;

private:
    Formula add(Node node);
    bool resolve_atoms(Few<Formula, 4>& parts) const;

    std::vector<Node> nodes_{Node()};
    absl::flat_hash_map<std::pair<std::uint32_t, std::uint32_t>, Formula> atoms_;
    absl::flat_hash_map<Few<Formula, 4>, Formula> junctions_;
    std::vector<Formula> rules_;
    std::uint64_t work_ = 0;
};

/// Makes formulas again, in the same or another store, with something else for each atom.
class Substitution {
public:
    Substitution(const Formulas& from, Formulas& into, std::function<Formula(Atom)> replace)
        : from_(from), into_(into), replace_(std::move(replace)) {}

    Formula operator()(Formula formula);

    /// If set, tells what to put for a rule, or nothing to have it made again.
    std::function<std::optional<Formula>(Formula)> replace_rule;

private:
    Formula remake(Formula formula);

    const Formulas& from_;
    Formulas& into_;
    std::function<Formula(Atom)> replace_;
    absl::flat_hash_map<std::uint32_t, Formula> made_;
    std::vector<Formula> undefined_;
};

} // namespace dramaturg
