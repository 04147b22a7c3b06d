#include "core/formats/scott_adams/game.h"

#include <fmt/format.h>

namespace dramaturg::scott {
namespace {

std::string in_quotes(std::string text) {
    std::ranges::replace(text, '"', '`');
    return '"' + text + '"';
}

/// The room that the original interpreter sets aside for the texts.
std::size_t text_bytes(const Game& game) {
    std::size_t bytes = (2 * game.verbs.size() * (game.word_length + 1)) + 1;
    for (const std::string& message : game.messages) {
        bytes += message.size() + 1;
    }
    for (const Room& room : game.rooms) {
        bytes += room.text.size() + 1;
    }
    for (const Item& item : game.items) {
        bytes += item.text.size() + (item.text.ends_with('/') ? 2 : 1);
    }
    return bytes;
}

} // namespace

Operand operand_of(Code code) {
    using enum Code;
    switch (code) {
    case in_room:
    case not_in_room: return Operand::room;
    case flag_set:
    case flag_clear: return Operand::flag;
    case parameter:
    case loaded:
    case unloaded:
    case counter_at_most:
    case counter_above:
    case counter_is: return Operand::number;
    default: return Operand::item;
    }
}

std::vector<Operand> operands_of(Opcode opcode) {
    using enum Opcode;
    switch (opcode) {
    case get:
    case drop:
    case destroy:
    case destroy_too:
    case give: return {Operand::item};
    case go_to: return {Operand::room};
    case set_flag:
    case clear_flag: return {Operand::flag};
    case put: return {Operand::item, Operand::location};
    case swap:
    case put_with: return {Operand::item, Operand::item};
    case set_counter:
    case add:
    case subtract:
    case picture: return {Operand::number};
    case swap_counter:
    case swap_room_slot: return {Operand::slot};
    default: return {};
    }
}

int Action::spare_slots() const {
    std::size_t used = tests.size();
    std::ranges::for_each(orders, [&](const Order& order) { used += order.width(); });
    return static_cast<int>(slots) - static_cast<int>(used);
}

std::array<int, 8> Action::numbers() const {
    std::array<int, 8> all{(verb * word_radix) + noun};
    std::size_t slot = 1;
    for (const Test& test : tests) {
        all.at(slot++) = static_cast<int>(test.code) + (code_radix * test.value);
    }
    for (std::size_t place = 0; place < orders.size(); ++place) {
        for (std::size_t operand = 0; operand < orders[place].width(); ++operand) {
            all.at(slot++) = code_radix * orders[place].given.at(operand);
        }
        all.at(1 + slots + (place / 2)) += orders[place].opcode * (place % 2 == 0 ? word_radix : 1);
    }
    return all;
}

std::string write_game(const Game& game) {
    const auto last = [](const auto& table) { return static_cast<int>(table.size()) - 1; };
    std::string text;
    const auto add_numbers = [&](const auto& numbers) { text += fmt::format("{}\n", fmt::join(numbers, "\n")); };
    add_numbers(std::array{static_cast<int>(text_bytes(game)), last(game.items), last(game.actions), last(game.verbs),
                           last(game.rooms), game.carry_limit, game.start_room, game.treasures, game.word_length,
                           game.light_time, last(game.messages), game.treasure_room});
    std::ranges::for_each(game.actions, add_numbers, &Action::numbers);
    for (std::size_t place = 0; place < game.verbs.size(); ++place) {
        text += in_quotes(game.verbs[place]) + "\n" + in_quotes(game.nouns[place]) + "\n";
    }
    for (const Room& room : game.rooms) {
        add_numbers(room.exits);
        text += in_quotes(room.text) + "\n";
    }
    for (const std::string& message : game.messages) {
        text += in_quotes(message) + "\n";
    }
    for (const Item& item : game.items) {
        text += fmt::format("{} {}\n", in_quotes(item.text), item.location == carried ? -1 : item.location);
    }
    for (const Action& action : game.actions) {
        text += in_quotes(action.comment) + "\n";
    }
    add_numbers(std::array{game.version, game.number, (2 * last(game.actions)) + last(game.items) + game.version});
    return text;
}

} // namespace dramaturg::scott
