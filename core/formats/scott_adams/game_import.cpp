#include "core/formats/scott_adams/game_import.h"

#include "core/formats/scott_adams/action_scripts.h"
#include "core/formats/scott_adams/room_layout.h"
#include "core/formats/scott_adams/spelling.h"
#include "core/formats/scott_adams/stock.h"
#include "core/syntax/names.h"

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ranges>
#include <set>
#include <span>

namespace dramaturg::scott {
namespace {

/// The first words of a text's first sentence, on one line.
std::string gist(const std::string& text, std::size_t most_letters) {
    std::string start;
    for (const absl::string_view word : absl::StrSplit(text, absl::ByAnyChar(" \t\n"), absl::SkipEmpty())) {
        if (!start.empty() && start.size() + word.size() >= most_letters) {
            break;
        }
        start.append(start.empty() ? "" : " ").append(word.data(), word.size());
        if (start.size() > most_letters / 3 && std::string_view(".!?,;").find(start.back()) != std::string_view::npos) {
            break;
        }
    }
    return start.substr(0, start.find_last_not_of(".,;") + 1);
}

/// "I'm on top of an oak. I can see a meadow" gives "top of an oak".
std::string room_name(std::string text) {
    constexpr std::size_t most_letters = 40;
    for (const char* const start : {"I'm ", "I am ", "You're ", "You are ", "in ", "on ", "at ", "a ", "an ", "the "}) {
        text.erase(0, absl::StartsWithIgnoreCase(text, start) ? std::string_view(start).size() : 0);
    }
    return gist(text, most_letters);
}

class Importer {
public:
    explicit Importer(const Game& game) : game_(game), spelling_(game), scripts_(game, items_, rooms_) {
        for (const char* const list : {"traits", "verbs", "actors"}) {
            std::ranges::for_each(world_[list],
                                  [&](const Json& definition) { taken_.insert(definition["id"].get<std::string>()); });
        }
        taken_.insert(directions.begin(), directions.end());
    }

    Json run(const std::string& title) {
        world_["title"] = title;
        world_["parser"]["word_length"] = game_.word_length;
        Json vocabulary = spelling_.vocabulary();
        std::ranges::move(world_["vocabulary"], std::back_inserter(vocabulary));
        world_["vocabulary"] = std::move(vocabulary);
        name_rooms();
        add_items();
        add_rooms();
        respell_stock();
        add_verbs();
        set_traits();
        return std::move(world_);
    }

private:
    std::string claim(const std::string& name, const std::string& fallback) {
        constexpr std::size_t most_letters = 30;
        std::string stem = to_id(gist(absl::StrReplaceAll(name, {{"'", ""}, {"*", ""}}), most_letters));
        stem = stem.substr(0, stem.find_last_not_of('_') + 1);
        stem = is_id(stem) && !is_reserved(stem) ? stem : fallback;
        std::string id = stem;
        const auto is_numbered_trait = [&] {
            return id.starts_with("flag_") || id.starts_with("counter_") || id.starts_with("room_slot_");
        };
        for (int count = 2; is_numbered_trait() || !taken_.insert(id).second; ++count) {
            id = is_numbered_trait() ? stem.insert(0, "the_") : numbered_id(stem, count);
        }
        return id;
    }

    /// A game may put an item or the player in a room beyond its last.
    void name_rooms() {
        std::set<int> numbers{game_.treasure_room};
        std::ranges::for_each(game_.items, [&](const Item& item) { numbers.insert(item.location); });
        for (const Action& action : game_.actions) {
            std::ranges::for_each(action.tests, [&](const Test& test) {
                numbers.insert(operand_of(test.code) == Operand::room ? test.value : 0);
            });
            for (const Order& order : action.orders) {
                numbers.insert({order.kind() == Opcode::go_to ? order.given[0] : 0,
                                order.kind() == Opcode::put ? order.given[1] : 0});
            }
        }
        numbers.erase(carried);
        for (int number = 0; number < carried; ++number) {
            if (const bool is_listed = number < std::ssize(game_.rooms); is_listed || numbers.contains(number)) {
                const std::string name = is_listed ? name_of(game_.rooms[number]) : "";
                rooms_[number] = claim(number == 0 ? "storeroom" : name, numbered_id("room", number));
            }
        }
    }

    static std::string name_of(const Room& room) {
        return room_name(room.text.substr(room.text.starts_with('*') ? 1 : 0));
    }

    void add_rooms() {
        constexpr int cell_size = 4;
        const std::vector<Cell> cells = lay_out_rooms(game_, rooms_.rbegin()->first + 1);
        for (const auto& [number, id] : rooms_) {
            Json stage{{"id", id}, {"x", cells[number].first * cell_size}, {"y", cells[number].second * cell_size}};
            if (number >= std::ssize(game_.rooms)) {
                stage["traits"]["room_number"] = number;
            } else {
                describe(stage, game_.rooms[number]);
            }
            world_["stages"].push_back(std::move(stage));
        }
    }

    void describe(Json& stage, const Room& room) {
        const std::string name = name_of(room);
        if (!name.empty()) {
            stage["name"] = name;
        }
        if (name != room.text) {
            stage["traits"]["description"] = room.text.starts_with('*') ? room.text.substr(1) : "I'm in a " + room.text;
        }
        for (std::size_t way = 0; way < directions.size(); ++way) {
            if (const int to = room.exits.at(way); to != 0) {
                stage["exits"].push_back({{"to", rooms_.at(to)}, {"name", directions.at(way)}});
            }
        }
    }

    void add_items() {
        for (const Item& item : game_.items) {
            const std::size_t slash =
                item.text.ends_with("//") || item.text.ends_with("/*") ? std::string::npos : item.text.find('/');
            const std::string name = item.text.substr(0, slash);
            const std::string tail = slash == std::string::npos ? "" : item.text.substr(slash + 1);
            const std::string word =
                tail.starts_with('*') ? "" : spelling_.in_full(tail.substr(0, tail.find('/')), false);
            Json prop{{"id", items_.emplace_back(claim(name, numbered_id("item", static_cast<int>(items_.size()))))}};
            prop.update(name.empty() ? Json::object() : Json{{"name", name}});
            prop.update(item.location == carried ? Json{{"owner", "player"}, {"carried", true}}
                                                 : Json{{"stage", rooms_.at(item.location)}});
            if (!word.empty()) {
                prop["synonyms"] = {word};
                prop["traits"]["portable"] = true;
            }
            if (name.starts_with('*')) {
                prop["traits"]["treasure"] = true;
            }
            world_["props"].push_back(std::move(prop));
        }
        Json& props = world_["props"];
        while (!props.empty() && props.size() <= lamp_item + 1 && props.back().value("name", "") == spare_item &&
               !is_used(static_cast<int>(props.size()) - 1)) {
            props.erase(props.size() - 1);
        }
    }

    [[nodiscard]] bool is_used(int item) const {
        return std::ranges::any_of(game_.actions, [&](const Action& action) {
            return std::ranges::any_of(action.tests,
                                       [&](const Test& test) {
                                           return operand_of(test.code) == Operand::item && test.value == item;
                                       }) ||
                   std::ranges::any_of(action.orders, [&](const Order& order) {
                       const std::vector<Operand> operands = operands_of(order.kind());
                       return std::ranges::any_of(
                           std::views::iota(std::size_t{0}, operands.size()), [&](std::size_t place) {
                               return operands[place] == Operand::item && order.given.at(place) == item;
                           });
                   });
        });
    }

    /// Only their places say which words are GO, GET, DROP and the directions.
    void respell_stock() {
        for (const auto& [entry, usual] :
             {std::pair(go_verb, "go"), std::pair(get_verb, "get"), std::pair(drop_verb, "drop")}) {
            if (spelling_.look_up(usual, true) != entry) {
                respell_verb(usual, spelling_.to_type(entry, true));
            }
        }
        for (int entry = 1; Json & word : world_["word_lists"][0]["words"]) {
            if (spelling_.look_up(word["id"].get<std::string>(), false) != entry && entry < std::ssize(game_.nouns)) {
                word["synonyms"] = {spelling_.in_full(game_.nouns[entry], false)};
            }
            ++entry;
        }
    }

    void respell_verb(const std::string& usual, const std::string& own) {
        for (Json& verb : world_["verbs"]) {
            if (verb.contains("commands") && verb["commands"][0].get<std::string>().starts_with(usual)) {
                Json& command = verb["commands"][0];
                command = own.empty() ? "" : own + command.get<std::string>().substr(usual.size());
            } else if (verb["id"] == (usual == "get" ? "take_next" : usual + "_next")) {
                verb["effects"][0] =
                    fmt::format("obey '{} {{item}}'", absl::StrReplaceAll(own, {{"'", "\\'"}, {"\\", "\\\\"}}));
            }
        }
    }

    [[nodiscard]] std::string command_of(const Action& action) const {
        const std::string verb = spelling_.to_type(action.verb, true);
        const std::string noun = action.noun == 0 ? "" : spelling_.to_type(action.noun, false);
        const bool is_a_move = action.verb == go_verb && action.noun > 0 && action.noun <= std::ssize(directions);
        return verb.empty() || (action.noun != 0 && noun.empty()) || is_a_move
                   ? ""
                   : verb + (noun.empty() ? "" : " ") + noun;
    }

    /// An occurrence is named from its comment, its first message or what it waits for.
    std::string name_of(const Action& action, std::size_t number) {
        constexpr std::size_t most_letters = 36;
        std::string name = action.verb != 0 ? command_of(action) : in_small_letters(gist(action.comment, most_letters));
        for (const Order& order : action.orders) {
            name = name.empty() && message_of(order.opcode) != 0
                       ? gist(game_.messages[message_of(order.opcode)], most_letters)
                       : name;
        }
        for (const Test& test : action.tests) {
            const Operand operand = operand_of(test.code);
            if (name.empty() && (operand == Operand::item || operand == Operand::room)) {
                name = "watch " + to_words(operand == Operand::item ? items_[test.value] : rooms_.at(test.value));
            }
        }
        return name.empty() ? fmt::format("action {}", number) : name;
    }

    Json verb_of(const Action& action, const std::string& name, bool has_noun) {
        const int count = ++names_[name];
        Json verb{{"id", claim(name, "action")}, {"name", count > 1 ? fmt::format("{} ({})", name, count) : name}};
        const std::string sentence = capitalised(absl::StrReplaceAll(name, {{"{", "{{"}, {"}", "}}"}}));
        verb["text"] = sentence + (sentence.ends_with('!') || sentence.ends_with('?') ? "" : ".");
        verb.update(gist(action.comment, 2).empty() ? Json::object() : Json{{"notes", action.comment}});
        for (const Test& test : action.tests) {
            verb["requires"].push_back(scripts_.condition(test));
        }
        verb["effects"] = scripts_.statements(action);
        if (has_noun) {
            const std::string noun = action.verb != 0 && action.noun != 0 ? spelling_.to_type(action.noun, false) : "";
            verb["sockets"] = {
                {{"id", "noun"},
                 {"type", "text"},
                 {"from", fmt::format("[\"{}\"]", absl::StrReplaceAll(noun, {{"\"", ""}, {"\\", ""}}))}}};
        }
        return verb;
    }

    void set_going(Json& verb, const Action& action, bool has_noun) const {
        if (const std::string command = action.verb != 0 ? command_of(action) : ""; !command.empty()) {
            const char* const any_noun = action.verb == go_verb ? " *" : "";
            const char* const rest = has_noun ? " {noun}" : any_noun;
            verb["commands"] = {command + (action.noun == 0 ? rest : "")};
        } else if (action.verb == 0 && action.noun != 0) {
            verb["occurs"] = {{"chance", std::min(action.noun, 100)}};
        }
    }

    /// An action and the lines that continue it become a verb each, and the first performs the others.
    void add_chain(std::span<const Action> chain) {
        const bool has_noun = std::ranges::any_of(chain, [](const Action& line) {
            return line.has(Opcode::print_noun) || line.has(Opcode::print_noun_line);
        });
        const std::string name = name_of(chain[0], chain.data() - game_.actions.data());
        std::vector<Json> verbs{verb_of(chain[0], name, has_noun)};
        set_going(verbs[0], chain[0], has_noun);
        for (const Action& line : chain.subspan(1)) {
            const std::string id = verbs.emplace_back(verb_of(line, name + ", continued", has_noun))["id"];
            verbs[0]["effects"].push_back(
                fmt::format("perform @{}(subject = subject{})", id, has_noun ? ", noun = noun" : ""));
        }
        std::ranges::move(verbs, std::back_inserter(world_["verbs"]));
    }

    void add_verbs() {
        Json& verbs = world_["verbs"];
        const Json description = verbs.back();
        verbs.erase(verbs.size() - 1);
        for (auto head = game_.actions.begin(); head != game_.actions.end();) {
            const bool goes_on = head->has(Opcode::go_on);
            const auto end = std::find_if(head + 1, game_.actions.end(),
                                          [&](const Action& line) { return !goes_on || !line.is_continuation(); });
            // Tables are padded with empty lines.
            if (!head->is_continuation() || !head->orders.empty()) {
                add_chain({head, end});
            }
            head = end;
        }
        verbs.push_back(description);
    }

    void set_traits() {
        const auto treasures =
            std::ranges::count_if(game_.items, [](const Item& item) { return item.text.starts_with('*'); });
        const Json defaults{
            {"store", rooms_.at(0)},
            {"treasure_room", game_.treasure_room == carried ? Json() : Json(rooms_.at(game_.treasure_room))},
            {"limbo", rooms_.at(static_cast<int>(game_.rooms.size()) - 1)},
            {"treasures_to_win", game_.treasures == treasures ? 0 : game_.treasures},
            {"carry_limit", game_.carry_limit},
            {"light_source", world_["props"].size() > lamp_item ? Json(items_[lamp_item]) : Json()},
            {"light_time", game_.light_time}};
        Json& traits = world_["traits"];
        for (Json& trait : traits) {
            if (const auto given = defaults.find(trait["id"]); given != defaults.end()) {
                trait["default"] = *given;
            }
        }
        for (const auto& [name, type] : scripts_.traits()) {
            traits.push_back({{"id", numbered_id(name.first, name.second)}, {"of", "world"}, {"type", type}});
            traits.back().update(type == "stage" ? Json{{"default", rooms_.at(0)}} : Json::object());
        }
        const auto add_fixed = [&](const char* id, const char* of, int value, const char* notes) {
            traits.push_back(
                {{"id", id}, {"notes", notes}, {"of", of}, {"type", "number"}, {"default", value}, {"fixed", true}});
        };
        add_fixed("game_number", "world", game_.number, "For the end of an exported file.");
        add_fixed("game_version", "world", game_.version, "For the end of an exported file.");
        if (rooms_.size() > game_.rooms.size()) {
            add_fixed("room_number", "stage", 0,
                      "For a room beyond the game's last: the number that the game calls it by.");
        }
        world_["actors"][0]["stage"] = rooms_.at(game_.start_room);
    }

    const Game& game_;
    Spelling spelling_;
    Json world_ = bare_adventure();
    std::set<std::string> taken_{"fate",       "nowhere",     "world",       "depart_for",  "arrive_at",
                                 "saved_room", "room_number", "game_number", "game_version"};
    std::map<std::string, int> names_;
    std::vector<std::string> items_;
    std::map<int, std::string> rooms_;
    ActionScripts scripts_;
};

} // namespace

Json import_game(const Game& game, const std::string& title) { return Importer(game).run(title); }

} // namespace dramaturg::scott
