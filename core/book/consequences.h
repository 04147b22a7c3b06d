#pragma once

#include "core/state/historybook.h"
#include "core/world/world.h"

namespace dramaturg::book {

/// Events of which each is among the causes of the next. The first is a deed that the protagonist chose.
struct Chain {
    std::vector<Page> pages;
    /// Whether it leads to the ending, by itself or by running into an earlier chain.
    bool reaches_end = false;
};

/// A few of the longest: first those that lead to the `last` event, which may be 0, or to the `grounds` of the ending,
/// and then others in which somebody answered the protagonist. Journeys and hidden events pass a cause on, but are left
/// out.
std::vector<Chain> consequences_of_choices(const World& world, const Historybook& history, Page last,
                                           std::span<const Page> grounds);

} // namespace dramaturg::book
