#pragma once

#include "core/state/historybook.h"

#include <bitset>
#include <set>

namespace dramaturg {

/// The part of a history's web of causes that is on show.
struct CausalGraph {
    struct Node {
        Page page = 0;
        /// Its direct causes and consequences that are not on show.
        std::uint32_t earlier = 0;
        std::uint32_t later = 0;
        /// On the path of a rumour: who learned of it here.
        std::vector<ThingId> hearers = {};
    };
    struct Edge {
        /// Places among the nodes.
        std::size_t from = 0;
        std::size_t to = 0;
        Cause::Kind kind = Cause::Kind::reaction;
    };

    /// In page order.
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// By `Cause::Kind`.
using CauseKinds = std::bitset<Cause::kinds.size()>;

struct GraphRequest {
    std::vector<Page> centre;
    int depth = 1;
    CauseKinds kinds = CauseKinds().set();
    /// Folds that have been opened: an event, and whether it is its later side. Each opening shows a few more.
    std::multiset<std::pair<Page, bool>> opened = {};
    /// Beyond this the rest stays folded, whatever the depth.
    std::size_t most = 200;
    /// If set, the graph is instead the way by which word of this event spread, in the first `hearings` of the history.
    Page rumour = 0;
    std::uint32_t hearings = 0;
    /// If set, whoever asks draws the `puzzle_chart` of this event instead.
    Page puzzle = 0;
};

/// A history's causes, which can be followed both ways.
class CausalWeb {
public:
    /// Takes in a history up to `last`. It must be the same history each time, or a longer one.
    void extend(const Historybook& history, Page last);

    [[nodiscard]] CausalGraph around(const GraphRequest& request) const;
    /// The fewest events that lead from one to the other or, if there are none, that join the two in any direction.
    /// Empty if nothing does.
    [[nodiscard]] std::vector<Page> path(Page one, Page other, CauseKinds kinds) const;

private:
    struct Link {
        Cause effect;
        /// The place of the cause's next link, or 0.
        std::uint32_t next = 0;
    };

    [[nodiscard]] std::vector<Page> neighbours(Page page, bool later, CauseKinds kinds) const;
    [[nodiscard]] CausalGraph path_of_rumour(const GraphRequest& request) const;
    /// The events that a request puts on show.
    [[nodiscard]] std::set<Page> reach(const GraphRequest& request) const;

    Historybook history_;
    /// For each page, the place of its newest link.
    std::vector<std::uint32_t> newest_{0};
    std::vector<Link> links_{{}};
};

} // namespace dramaturg
