#pragma once

#include "core/world/file/json_reader.h"

#include <algorithm>
#include <array>

// A game in Scott Adams's format, as its file has it.
namespace dramaturg::scott {

inline constexpr int word_radix = 150;
inline constexpr int code_radix = 20;
inline constexpr int highest_number = 32'767;
/// The most that a condition or an order can be given.
inline constexpr int highest_parameter = (highest_number / code_radix) - 1;
inline constexpr int most_flags = 32;
inline constexpr int most_slots = 16;
inline constexpr int most_messages = 99;
/// The location of what the player has.
inline constexpr int carried = 255;

inline constexpr int dark_flag = 15;
inline constexpr int lamp_empty_flag = 16;
inline constexpr int lamp_item = 9;
inline constexpr int go_verb = 1;
inline constexpr int get_verb = 10;
inline constexpr int drop_verb = 18;
inline constexpr auto directions = std::to_array<std::string_view>({"north", "south", "east", "west", "up", "down"});
/// The text of an item that an export adds because ScottFree needs ten. An import leaves such items out.
inline constexpr std::string_view spare_item = "(spare)";

enum class Code : std::uint8_t {
    parameter,
    held,
    here,
    at_hand,
    in_room,
    not_here,
    not_held,
    not_in_room,
    flag_set,
    flag_clear,
    loaded,
    unloaded,
    not_at_hand,
    in_play,
    in_store,
    counter_at_most,
    counter_above,
    unmoved,
    moved,
    counter_is
};

/// The opcodes that print no message.
enum class Opcode : std::uint8_t {
    nothing = 0,
    get = 52,
    drop,
    go_to,
    destroy,
    set_dark,
    clear_dark,
    set_flag,
    destroy_too,
    clear_flag,
    die,
    put,
    end,
    look,
    score,
    inventory,
    set_flag_0,
    clear_flag_0,
    refill,
    clear_screen,
    save,
    swap,
    go_on,
    give,
    put_with,
    look_too,
    count_down,
    print_counter,
    set_counter,
    swap_room,
    swap_counter,
    add,
    subtract,
    print_noun,
    print_noun_line,
    new_line,
    swap_room_slot,
    pause,
    picture
};

/// The message that an opcode prints, or 0.
constexpr int message_of(int opcode) {
    constexpr int first_high = 102;
    constexpr int high_offset = 50;
    const int high = opcode >= first_high ? opcode - high_offset : 0;
    return opcode < static_cast<int>(Opcode::get) ? opcode : high;
}

constexpr int opcode_of(int message) { return message < static_cast<int>(Opcode::get) ? message : message + 50; }

/// What a condition's value, or an opcode's parameter, stands for.
enum class Operand : std::uint8_t { number, item, room, location, flag, slot };

Operand operand_of(Code code);
std::vector<Operand> operands_of(Opcode opcode);

struct Test {
    Code code = Code::parameter;
    int value = 0;
};

/// An opcode with its parameters.
struct Order {
    int opcode = 0;
    std::array<int, 2> given = {};

    [[nodiscard]] Opcode kind() const { return static_cast<Opcode>(opcode); }
    [[nodiscard]] std::size_t width() const { return operands_of(kind()).size(); }
};

/// One line of the table.
struct Action {
    static constexpr std::size_t slots = 5;
    static constexpr std::size_t opcodes = 4;

    int verb = 0;
    /// For an occurrence, its chance.
    int noun = 0;
    /// Without the parameters.
    std::vector<Test> tests = {};
    std::vector<Order> orders = {};
    std::string comment = {};

    [[nodiscard]] bool is_continuation() const { return verb == 0 && noun == 0; }
    [[nodiscard]] bool has(Opcode opcode) const { return std::ranges::count(orders, opcode, &Order::kind) > 0; }
    /// How many more conditions or parameters it has room for.
    [[nodiscard]] int spare_slots() const;
    [[nodiscard]] std::array<int, 8> numbers() const;
};

struct Room {
    std::array<int, directions.size()> exits = {};
    std::string text;
};

struct Item {
    std::string text;
    int location = 0;
};

struct Game {
    int carry_limit = -1;
    int start_room = 0;
    int treasures = 0;
    int word_length = 3;
    int light_time = -1;
    int treasure_room = 0;
    std::vector<Action> actions;
    /// As long as each other.
    std::vector<std::string> verbs;
    std::vector<std::string> nouns;
    std::vector<Room> rooms;
    std::vector<std::string> messages;
    std::vector<Item> items;
    int version = 416;
    int number = 0;
};

/// It refuses a game that names an item, message, flag or slot that cannot exist. The text must be UTF-8.
Read<Game> read_game(std::string_view text);
std::string write_game(const Game& game);

} // namespace dramaturg::scott
