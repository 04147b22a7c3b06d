#pragma once

#include "core/formats/scott_adams/game.h"

#include <map>

namespace dramaturg::scott {

/// Puts an action's conditions and opcodes into scripts, over the lexicon “adventure”.
class ActionScripts {
public:
    /// The ids of the game's items, and of its rooms by their numbers.
    ActionScripts(const Game& game, const std::vector<std::string>& items, const std::map<int, std::string>& rooms)
        : game_(game), items_(items), rooms_(rooms) {}

    std::string condition(const Test& test);
    /// What the player typed for a noun is the socket `noun`.
    std::vector<std::string> statements(const Action& action);

    /// The types of the traits that the scripts so far need beside the stock ones, by their stems and numbers.
    [[nodiscard]] const std::map<std::pair<std::string, int>, std::string>& traits() const { return traits_; }

private:
    [[nodiscard]] std::string item(int number) const { return "@" + items_[number]; }
    [[nodiscard]] std::string room(int number) const { return "@" + rooms_.at(number); }
    std::string flag(int number);
    std::string numbered(const std::string& stem, int number, const std::string& type);
    [[nodiscard]] std::string is_unmoved(int number) const;
    std::string exchange(const std::string& one, const std::string& other);
    std::string statement(const Order& order);

    const Game& game_;
    const std::vector<std::string>& items_;
    const std::map<int, std::string>& rooms_;
    std::map<std::pair<std::string, int>, std::string> traits_;
    int exchanges_ = 0;
};

/// The id of a numbered trait: "flag_3". One with a negative number is its stem alone.
std::string numbered_id(const std::string& stem, int number);

} // namespace dramaturg::scott
