#include "app/run/stageGrid.h"

#include <numeric>
#include <set>
#include <span>

using namespace dramaturg;

namespace {

using Position = std::pair<double, double>;

/// Each number's place among the different ones.
std::vector<int> ranks(const std::vector<Position>& positions, double Position::* axis) {
    std::vector<double> sorted;
    std::ranges::transform(positions, std::back_inserter(sorted), axis);
    std::ranges::sort(sorted);
    sorted.resize(sorted.size() - std::ranges::unique(sorted).size());
    std::vector<int> places;
    std::ranges::transform(positions, std::back_inserter(places), [&](const Position& position) {
        return static_cast<int>(std::ranges::lower_bound(sorted, position.*axis) - sorted.begin());
    });
    return places;
}

} // namespace

StageGrid::StageGrid(const World& world) {
    std::vector<Position> positions;
    for (const ThingId stage : world.stages().ids()) {
        positions.emplace_back(world.fixed_value(field::x, stage).number(),
                               world.fixed_value(field::y, stage).number());
    }
    const auto count = static_cast<int>(positions.size());
    if (count == 0) {
        return;
    }
    const std::vector<int> columns = ranks(positions, &Position::first);
    const std::vector<int> rows = ranks(positions, &Position::second);
    size = {std::ranges::max(columns) + 1, std::ranges::max(rows) + 1};
    const bool areApart = std::set(positions.begin(), positions.end()).size() == positions.size();
    if (areApart && qint64{size.width()} * size.height() <= qint64{2} * count) {
        std::ranges::transform(columns, rows, std::back_inserter(cells),
                               [](int column, int row) { return QPoint(column, row); });
        return;
    }

    // Stages that share a position or are scattered thinly are dealt into full rows, from the top.
    const int perRow = std::min(count, static_cast<int>(std::ceil(std::sqrt(count * 1.4))));
    size = {perRow, (count + perRow - 1) / perRow};
    std::vector<int> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int stage) { return std::pair(rows[stage], columns[stage]); });
    cells.resize(positions.size());
    for (int first = 0; first < count; first += perRow) {
        const auto row = std::span(order).subspan(first, std::min(perRow, count - first));
        std::ranges::stable_sort(row, {}, [&](int stage) { return columns[stage]; });
        for (int column = 0; const int stage : row) {
            cells[stage] = {column++, first / perRow};
        }
    }
}
