#pragma once

#include "core/world/world.h"

#include <QPoint>
#include <QSize>

/// Gives each stage a cell of its own, keeping what is left of and above what. The cards on the map are far larger
/// than the distances in `x` and `y` allow for, so the map is a diagram and not to scale.
struct StageGrid {
    StageGrid() = default;
    explicit StageGrid(const dramaturg::World& world);

    /// In the order of `World::stages`.
    std::vector<QPoint> cells;
    QSize size{1, 1};
};
