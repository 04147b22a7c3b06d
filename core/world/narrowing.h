#pragma once

#include "core/world/world.h"

namespace dramaturg {

/// How a question about a list of events can leave most of them out. It goes only by the first tests of its `where`,
/// and only by those that read no fact and cannot fail, so that leaving an event out changes nothing.
struct Narrowing {
    /// A shorter list is gone through.
    static constexpr std::size_t shortest_list = 24;

    static constexpr std::size_t most_names = 2;

    /// For each `e.socket == name`.
    Few<std::pair<MemberId, const Node*>, most_names> names;
    /// For `tagged(e, 'news')`, in a list of any verb's events: the bit in `Verb::asked_tags`.
    std::uint32_t tag = 0;
    /// A test such as `now - e.minute < 30`, which holds from some page on.
    const Node* window = nullptr;
    /// Whether the `where` has no other tests.
    bool is_all = true;

    explicit operator bool() const { return !names.empty() || window != nullptr || tag != 0; }
};

Narrowing narrowing_of(const World& world, const Node& question);

} // namespace dramaturg
