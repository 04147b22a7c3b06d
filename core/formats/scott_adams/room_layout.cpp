#include "core/formats/scott_adams/room_layout.h"

#include <deque>
#include <map>
#include <set>

namespace dramaturg::scott {
namespace {

constexpr std::array<Cell, directions.size()> compass{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}}};

struct Passageway {
    int to = 0;
    Cell step;
};

/// For each room: its own exits, and then those that lead to it.
std::vector<std::vector<Passageway>> find_passageways(const Game& game, std::size_t count) {
    std::vector<std::vector<Passageway>> all(count);
    for (const bool is_back : {false, true}) {
        for (int from = 0; from < std::ssize(game.rooms); ++from) {
            for (std::size_t way = 0; way < compass.size(); ++way) {
                const auto [x, y] = compass.at(way);
                if (const int to = game.rooms[from].exits.at(way); to != 0) {
                    all[is_back ? to : from].push_back(is_back ? Passageway{from, {-x, -y}} : Passageway{to, {x, y}});
                }
            }
        }
    }
    return all;
}

/// The room in which an action happens, by its first condition that tells; otherwise -1.
int scene_of(const Game& game, const Action& action) {
    for (const Test& test : action.tests) {
        if (test.code == Code::in_room) {
            return test.value;
        }
        if (test.code == Code::here && game.items[test.value].location % carried != 0) {
            return game.items[test.value].location;
        }
    }
    return -1;
}

class Surveyor {
public:
    Surveyor(const Game& game, std::size_t count) : passageways_(find_passageways(game, count)) {}

    [[nodiscard]] bool has(int room) const { return cells_.contains(room); }
    [[nodiscard]] Cell cell_of(int room) const { return cells_.at(room); }

    /// Places a room, and all that exits join it to.
    void spread_from(int first, Cell wanted) {
        place(first, wanted);
        for (std::deque<int> open{first}; !open.empty(); open.pop_front()) {
            const auto [x, y] = cells_.at(open.front());
            for (const auto& [to, step] : passageways_[open.front()]) {
                if (!has(to)) {
                    place(to, {x + step.first, y + step.second});
                    open.push_back(to);
                }
            }
        }
    }

private:
    void place(int room, Cell wanted) {
        for (int reach = 0; !has(room); ++reach) {
            for (int across = -reach; across <= reach && !has(room); ++across) {
                for (const int down : {reach - std::abs(across), std::abs(across) - reach}) {
                    if (const Cell cell{wanted.first - across, wanted.second + down};
                        !has(room) && taken_.insert(cell).second) {
                        cells_[room] = cell;
                    }
                }
            }
        }
    }

    std::vector<std::vector<Passageway>> passageways_;
    std::map<int, Cell> cells_;
    std::set<Cell> taken_;
};

/// Tells whether it placed any.
bool follow_actions(const Game& game, Surveyor& surveyor) {
    bool placed = false;
    for (const Action& action : game.actions) {
        const int scene = scene_of(game, action);
        for (const Order& order : action.orders) {
            if (order.kind() == Opcode::go_to && surveyor.has(scene) && !surveyor.has(order.given[0])) {
                surveyor.spread_from(order.given[0], surveyor.cell_of(scene));
                placed = true;
            }
        }
    }
    return placed;
}

} // namespace

std::vector<Cell> lay_out_rooms(const Game& game, std::size_t count) {
    Surveyor surveyor(game, count);
    surveyor.spread_from(game.start_room, {});
    std::vector<Cell> cells(count);
    // Room 0 comes last.
    for (std::size_t place = 1; place <= count; ++place) {
        const auto room = static_cast<int>(place % count);
        while (!surveyor.has(room) && follow_actions(game, surveyor)) {
        }
        if (!surveyor.has(room)) {
            surveyor.spread_from(room, {});
        }
        cells[room] = surveyor.cell_of(room);
    }
    return cells;
}

} // namespace dramaturg::scott
