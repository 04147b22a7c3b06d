#include "core/formats/scott_adams/legend.h"

#include <fmt/core.h>

namespace dramaturg::scott {
namespace {

constexpr auto condition_names = std::to_array<std::string_view>(
    {"parameter",          "carried",          "here",        "at hand",  "in room",
     "not here",           "not carried",      "not in room", "flag set", "flag clear",
     "carrying something", "carrying nothing", "not at hand", "in play",  "in the store",
     "counter at most",    "counter above",    "unmoved",     "moved",    "counter is"});

constexpr auto opcode_names = std::to_array<std::string_view>(
    {"pick up",        "drop",         "go to",        "to the store", "dark",         "light",         "set flag",
     "to the store",   "clear flag",   "die",          "put",          "end",          "look",          "score",
     "inventory",      "set flag 0",   "clear flag 0", "refill",       "clear screen", "save",          "swap",
     "continue",       "give",         "put with",     "look",         "count down",   "print counter", "set counter",
     "swap room",      "swap counter", "add",          "subtract",     "print noun",   "print noun",    "new line",
     "swap room slot", "pause",        "picture"});

std::string explain_opcode(const Action& action, std::size_t place) {
    const int opcode = place < action.orders.size() ? action.orders[place].opcode : 0;
    if (opcode == 0 || message_of(opcode) != 0) {
        return opcode == 0 ? "0" : fmt::format("{} (message {})", opcode, message_of(opcode));
    }
    return fmt::format("{} ({})", opcode, opcode_names.at(opcode - static_cast<int>(Opcode::get)));
}

std::string explain_slot(const Game& game, Code code, Operand operand, int value) {
    const std::string item = operand == Operand::item ? " (" + game.items[value].text + ")" : "";
    return fmt::format("{} ({}) + 20 × {}{}", static_cast<int>(code),
                       condition_names.at(static_cast<std::size_t>(code)), value, item);
}

} // namespace

std::array<std::string, 8> explain_numbers(const Game& game, const Action& action) {
    std::array<std::string, 8> all;
    all.fill("unused");
    all[0] = action.noun == 0 ? "continues the line above" : fmt::format("an occurrence, {} times in 100", action.noun);
    if (action.verb != 0) {
        all[0] = fmt::format("150 × {} ({}) + {} ({})", action.verb, game.verbs[action.verb], action.noun,
                             game.nouns[action.noun]);
    }
    std::size_t slot = 1;
    for (const Test& test : action.tests) {
        all.at(slot++) = explain_slot(game, test.code, operand_of(test.code), test.value);
    }
    for (const Order& order : action.orders) {
        for (std::size_t place = 0; const Operand operand : operands_of(order.kind())) {
            all.at(slot++) = explain_slot(game, Code::parameter, operand, order.given.at(place++));
        }
    }
    for (std::size_t place = 0; place < action.orders.size(); place += 2) {
        all.at(1 + Action::slots + (place / 2)) =
            fmt::format("150 × {} + {}", explain_opcode(action, place), explain_opcode(action, place + 1));
    }
    return all;
}

} // namespace dramaturg::scott
