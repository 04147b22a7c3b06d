#pragma once

#include "core/formats/pddl/task.h"

#include <set>

namespace dramaturg::pddl {

/// A relation joins only two things, so an atom of more is folded: p(a, b, c, d) is p(pair(pair(a, b), c), d).
/// These are the pairs that a task needs. Each is a prop, numbered on from the objects.
class Tuples {
public:
    struct Pair {
        /// An object or an earlier pair.
        Index first;
        Index second;
        friend auto operator<=>(const Pair&, const Pair&) = default;
    };

    /// Refuses a task that needs more of them than a world can hold.
    explicit Tuples(const Task& task);

    [[nodiscard]] const std::vector<Pair>& pairs() const { return pairs_; }
    /// The prop for all but the last of the objects of a starting value.
    [[nodiscard]] Index leading(const Indexes& objects) const;

    /// Whether an action whose types and unary fixed conditions hold may find no pair for this atom. Then the atom is
    /// false, or has no value.
    static bool may_lack_pair(const Atom& atom, const Symbol& symbol);

private:
    /// What a term may be: one object, or those that have one of some types and all of some fixed unary predicates.
    struct Range {
        Indexes object;
        Indexes types;
        Indexes predicates;
        friend auto operator<=>(const Range&, const Range&) = default;
    };

    Index add(Pair pair, const Symbol& symbol, Place place);
    void add_starting(const Symbol& symbol);
    void add_schema(const Schema& schema);
    void add_all(const Atom& atom, const Symbol& symbol, const Schema& schema);
    [[nodiscard]] Range range_of(Term term, const Schema& schema) const;
    const Indexes& objects_in(const Range& range);

    const Task& task_;
    std::vector<Pair> pairs_;
    std::map<Pair, Index> props_;
    std::map<Range, Indexes> ranges_;
    std::set<std::vector<Range>> covered_;
};

} // namespace dramaturg::pddl
