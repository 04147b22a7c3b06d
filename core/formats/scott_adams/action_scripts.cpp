#include "core/formats/scott_adams/action_scripts.h"

#include "core/syntax/rewriting.h"
#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <utility>

namespace dramaturg::scott {
namespace {

/// `parts` is a template.
std::string say(const std::string& parts) { return "say " + neatly_quoted(parts); }

} // namespace

std::string numbered_id(const std::string& stem, int number) {
    return number < 0 ? stem : fmt::format("{}_{}", stem, number);
}

std::string ActionScripts::numbered(const std::string& stem, int number, const std::string& type) {
    traits_[{stem, number}] = type;
    return "world." + numbered_id(stem, number);
}

std::string ActionScripts::flag(int number) {
    if (number == dark_flag || number == lamp_empty_flag) {
        return number == dark_flag ? "world.dark" : "world.lamp_empty";
    }
    return numbered("flag", number, "flag");
}

std::string ActionScripts::is_unmoved(int number) const {
    const int start = game_.items[number].location;
    if (start == carried || start == 0) {
        return start == 0 ? fmt::format("in_store({})", item(number)) : item(number) + ".carried";
    }
    return fmt::format("lies_in({}, {})", item(number), room(start));
}

std::string ActionScripts::condition(const Test& test) {
    using enum Code;
    const int value = test.value;
    switch (test.code) {
    case held: return item(value) + ".carried";
    case not_held: return "not " + item(value) + ".carried";
    case here: return fmt::format("lies_here({})", item(value));
    case not_here: return fmt::format("not lies_here({})", item(value));
    case at_hand: return fmt::format("at_hand({})", item(value));
    case not_at_hand: return fmt::format("not at_hand({})", item(value));
    case in_room: return "protagonist.stage == " + room(value);
    case not_in_room: return "protagonist.stage != " + room(value);
    case flag_set: return flag(value);
    case flag_clear: return "not " + flag(value);
    case loaded: return "carrying() > 0";
    case unloaded: return "carrying() == 0";
    case in_store: return fmt::format("in_store({})", item(value));
    case in_play: return fmt::format("not in_store({})", item(value));
    case counter_at_most: return fmt::format("world.counter <= {}", value);
    case counter_above: return fmt::format("world.counter > {}", value);
    case counter_is: return fmt::format("world.counter == {}", value);
    case unmoved: return is_unmoved(value);
    default: return "not " + is_unmoved(value);
    }
}

std::string ActionScripts::exchange(const std::string& one, const std::string& other) {
    return fmt::format("let {0} = {1}; {1} = {2}; {2} = {0}", numbered_id("kept", ++exchanges_ > 1 ? exchanges_ : -1),
                       one, other);
}

std::string ActionScripts::statement(const Order& order) {
    using enum Opcode;
    const auto [a, b] = order.given;
    switch (order.kind()) {
    case get: return fmt::format("do @pick_up(item = {})", item(a));
    case give: return fmt::format("do @give(item = {})", item(a));
    case drop: return item(a) + ".stage = protagonist.stage";
    case go_to: return "protagonist.stage = " + room(a);
    case destroy:
    case destroy_too: return item(a) + ".stage = " + room(0);
    case put: return b == carried ? fmt::format("do @give(item = {})", item(a)) : item(a) + ".stage = " + room(b);
    case swap: return fmt::format("do @swap(item = {}, other = {})", item(a), item(b));
    case put_with: return fmt::format("do @put_with(item = {}, other = {})", item(a), item(b));
    case set_dark: return flag(dark_flag) + " = true";
    case clear_dark: return flag(dark_flag) + " = false";
    case set_flag:
    case set_flag_0: return flag(a) + " = true";
    case clear_flag:
    case clear_flag_0: return flag(a) + " = false";
    case die: return "do @die()";
    case end: return "end_story now";
    case look:
    case look_too: return "do @look()";
    case score: return "do @tell_score()";
    case inventory: return "do @list_inventory()";
    case refill: return "do @refill_lamp()";
    case clear_screen: return "do @clear_screen()";
    case save: return "do @save_game()";
    case pause: return "do @pause()";
    case picture: return fmt::format("do @show_picture(picture = {})", a);
    case count_down: return "world.counter = max(world.counter - 1, -1)";
    case subtract: return fmt::format("world.counter = max(world.counter - {}, -1)", a);
    case set_counter: return fmt::format("world.counter = {}", a);
    case add: return fmt::format("world.counter += {}", a);
    case swap_counter: return exchange("world.counter", numbered("counter", a, "number"));
    case swap_room: return exchange("protagonist.stage", numbered("saved_room", -1, "stage"));
    case swap_room_slot: return exchange("protagonist.stage", numbered("room_slot", a, "stage"));
    case go_on: return "";
    default: return fmt::format("# Opcode {} means nothing.", order.opcode);
    }
}

std::vector<std::string> ActionScripts::statements(const Action& action) {
    exchanges_ = 0;
    std::vector<std::string> lines;
    // What is printed with no new line after it goes into one `say` with what follows.
    std::string begun;
    for (const Order& order : action.orders) {
        const int message = message_of(order.opcode);
        if (order.kind() == Opcode::print_counter || order.kind() == Opcode::print_noun) {
            begun += order.kind() == Opcode::print_noun ? "{noun}" : "{world.counter} ";
        } else if (message != 0 || order.kind() == Opcode::new_line || order.kind() == Opcode::print_noun_line) {
            const std::string text =
                message != 0 ? absl::StrReplaceAll(game_.messages[message], {{"{", "{{"}, {"}", "}}"}}) : "";
            lines.push_back(
                say(std::exchange(begun, "") + text + (order.kind() == Opcode::print_noun_line ? "{noun}" : "")));
        } else if (std::string line = statement(order); !line.empty()) {
            if (!begun.empty()) {
                lines.push_back(say(begun));
            }
            begun.clear();
            lines.push_back(std::move(line));
        }
        if (order.kind() == Opcode::end) {
            break;
        }
    }
    if (!begun.empty()) {
        lines.push_back(say(begun));
    }
    return lines;
}

} // namespace dramaturg::scott
