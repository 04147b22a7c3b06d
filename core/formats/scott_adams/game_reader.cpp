#include "core/formats/scott_adams/game.h"
#include "core/formats/scott_adams/scanner.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <deque>
#include <utility>

namespace dramaturg::scott {
namespace {

class GameReader {
public:
    explicit GameReader(std::string_view text) : scanner_(text) {}

    Game run() {
        read_header();
        read_all("action", game_.actions, &GameReader::read_action);
        for (std::size_t place = 0; place < game_.verbs.size(); ++place) {
            scanner_.enter(fmt::format("word {}", place));
            game_.verbs[place] = scanner_.text("the verb");
            game_.nouns[place] = scanner_.text("the noun");
        }
        read_all("room", game_.rooms, &GameReader::read_room);
        read_all("message", game_.messages, &GameReader::read_message);
        read_all("item", game_.items, &GameReader::read_item);
        read_all("the comment on action", game_.actions, &GameReader::read_comment);
        read_trailer();
        return std::move(game_);
    }

private:
    static constexpr int widest = 65'535;

    int number(std::string_view what, int least = 0, int most = highest_number) {
        return static_cast<int>(scanner_.number(what, least, most));
    }

    template <class Entry>
    void read_all(std::string_view noun, std::vector<Entry>& table, void (GameReader::*read)(Entry&)) {
        for (std::size_t place = 0; place < table.size(); ++place) {
            scanner_.enter(fmt::format("{} {}", noun, place));
            (this->*read)(table[place]);
        }
    }

    [[nodiscard]] int last_room() const { return static_cast<int>(game_.rooms.size()) - 1; }

    void read_header() {
        constexpr int most_entries = 9000;
        constexpr int longest_word = 100;
        scanner_.enter("the header of a Scott Adams game");
        number("the size of the texts", -highest_number, std::numeric_limits<int>::max());
        game_.items.resize(number("the last item", -1, most_entries) + 1);
        game_.actions.resize(number("the last action", -1, most_entries) + 1);
        game_.verbs.resize(number("the last word", 0, most_entries) + 1);
        game_.nouns = game_.verbs;
        game_.rooms.resize(number("the last room", 0, carried - 1) + 1);
        game_.carry_limit = number("the carrying limit", -1);
        game_.start_room = number("the starting room", 0, last_room());
        game_.treasures = number("the number of treasures");
        game_.word_length = number("the word length", 1, longest_word);
        game_.light_time = number("the light’s time", -1, widest);
        game_.messages.resize(number("the last message", -1, most_entries) + 1);
        game_.treasure_room = number("the treasure room", 0, carried);
    }

    void check(Operand operand, int value) const {
        const auto limits = std::to_array<std::pair<const char*, std::size_t>>({{"number", widest},
                                                                                {"item", game_.items.size()},
                                                                                {"room", carried},
                                                                                {"room", carried + 1},
                                                                                {"flag", most_flags},
                                                                                {"slot", most_slots}});
        if (const auto [noun, count] = limits.at(static_cast<std::size_t>(operand));
            std::cmp_greater_equal(value, count)) {
            scanner_.refuse(fmt::format("there is no {} {}", noun, value));
        }
    }

    void read_action(Action& action) {
        const int words = number("the verb and noun", 0, widest);
        action = {words / word_radix, words % word_radix};
        std::deque<int> parameters;
        for (std::size_t slot = 0; slot < Action::slots; ++slot) {
            const int packed = number("a condition", 0, widest);
            const Test test{static_cast<Code>(packed % code_radix), packed / code_radix};
            check(operand_of(test.code), test.value);
            test.code == Code::parameter ? parameters.push_back(test.value) : action.tests.push_back(test);
        }
        for (std::size_t pair = 0; pair < Action::opcodes / 2; ++pair) {
            const int packed = number("a pair of opcodes", 0, (word_radix * word_radix) - 1);
            for (const int opcode : {packed / word_radix, packed % word_radix}) {
                if (opcode != 0) {
                    action.orders.push_back(read_order(opcode, parameters));
                }
            }
        }
    }

    Order read_order(int opcode, std::deque<int>& parameters) const {
        Order order{opcode};
        if (message_of(opcode) != 0 && std::cmp_greater_equal(message_of(opcode), game_.messages.size())) {
            scanner_.refuse(fmt::format("there is no message {}", message_of(opcode)));
        }
        for (std::size_t place = 0; const Operand operand : operands_of(order.kind())) {
            if (parameters.empty()) {
                scanner_.refuse(fmt::format("opcode {} has no parameter left to take", opcode));
            }
            check(operand, order.given.at(place++) = parameters.front());
            parameters.pop_front();
        }
        return order;
    }

    void read_room(Room& room) {
        for (std::size_t way = 0; way < directions.size(); ++way) {
            room.exits.at(way) = number(fmt::format("the exit {}", directions.at(way)), 0, last_room());
        }
        room.text = scanner_.text("its text");
    }

    void read_message(std::string& message) { message = scanner_.text("its text"); }

    void read_item(Item& item) {
        item.text = scanner_.text("its text");
        const int location = number("its location", -1, carried);
        item.location = location < 0 ? carried : location;
    }

    void read_comment(Action& action) { action.comment = scanner_.text("its text"); }

    /// ScottFree needs none of it, and never looks at the checksum that comes last.
    void read_trailer() {
        scanner_.enter("the trailer");
        if (!scanner_.is_at_end()) {
            game_.version = number("the version", -highest_number);
        }
        if (!scanner_.is_at_end()) {
            game_.number = number("the adventure’s number", -highest_number);
        }
    }

    Scanner scanner_;
    Game game_;
};

} // namespace

Read<Game> read_game(std::string_view text) {
    // The TRS-80 and the old Macintosh end a line with CR alone.
    const std::string lines = absl::StrReplaceAll(std::string(text), {{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}});
    try {
        return GameReader(lines).run();
    } catch (Unreadable& refusal) {
        return tl::unexpected(std::move(refusal));
    }
}

} // namespace dramaturg::scott
