#include "core/formats/scott_adams/game_export.h"

#include "core/formats/scott_adams/translator.h"
#include "core/formats/scott_adams/word_tables.h"

#include <fmt/format.h>

namespace dramaturg::scott {
namespace {

class Exporter {
public:
    Exporter(const World& world, const Stock& stock)
        : world_(world), stock_(stock), numbering_(std::make_shared<Numbering>(world, stock)), words_(world),
          translator_(world, *numbering_), packer_(*numbering_) {}

    Export run() {
        for (const Misfit& misfit : words_.misfits) {
            report("The vocabulary", misfit.pointer, misfit);
        }
        list_the_rest();
        write_header();
        std::ranges::for_each(numbering_->rooms(), [&](ThingId stage) { add_room(stage); });
        std::ranges::for_each(numbering_->items(), [&](ThingId prop) { add_item(prop); });
        attempt("The opening", "/opening", [&] { add_opening(); });
        for (const VerbId verb : world_.occurrences) {
            add_lines(verb, [&] { return occurrence_lines(verb); });
        }
        for (const Command& command : world_.phrasebook.commands) {
            add_lines(command.verb, [&] { return command_lines(command); });
        }
        words_.write_into(game_);
        game_.messages = translator_.messages;
        return {std::move(game_), numbering_, std::move(lines_), std::move(misfits_), std::move(refused_)};
    }

private:
    static std::string title_of(const Named& named) { return fmt::format("“{}”", named.label()); }

    void report(const std::string& title, const Pointer& pointer, const Misfit& misfit) {
        misfits_.push_back({Severity::error, misfit.pointer.empty() ? pointer : misfit.pointer,
                            fmt::format("{}: {}.", title, misfit.why)});
    }

    template <class Work> bool attempt(const std::string& title, const Pointer& pointer, Work work) {
        const std::size_t messages = translator_.messages.size();
        try {
            work();
            return true;
        } catch (const Misfit& misfit) {
            translator_.messages.resize(messages);
            report(title, pointer, misfit);
            return false;
        }
    }

    void list_the_rest() {
        for (const Named* changed : changed_stock(world_)) {
            report(title_of(*changed), changed->pointer,
                   {"an interpreter has this built in, so the change to it is lost"});
        }
        for (const ThingId actor : world_.actors().ids()) {
            if (actor != world_.protagonist) {
                report(title_of(world_.things[actor]), world_.things[actor].pointer,
                       {"the format has no actor but the player; make it a prop"});
            }
        }
        for (const Phase& phase : world_.phases) {
            report(title_of(phase), phase.pointer, {"the format has no phases"});
        }
        for (const Trait& trait : world_.traits) {
            if (trait.fades > 0) {
                report(title_of(trait), trait.pointer, {"nothing fades in the format"});
            }
        }
        for (const VerbId id : world_.urges) {
            if (const Verb& verb = world_.verbs[id]; !verb.is_typed && !verb.occurs) {
                refused_[id] = misfits_.size();
                report(title_of(verb), verb.pointer, {"the format has no place for an urge"});
            }
        }
    }

    int setting(TraitId trait, int least, int most = highest_number) {
        const double number = numbering_->setting(trait).number();
        if (number != std::floor(number) || number < least || number > most) {
            report(title_of(world_.traits[trait]), world_.traits[trait].pointer,
                   {fmt::format("it must be a whole number from {} to {}", least, most)});
            return least;
        }
        return static_cast<int>(number);
    }

    void write_header() {
        const Facts& start = numbering_->start();
        game_.carry_limit = setting(stock_.carry_limit, -1);
        game_.light_time = setting(stock_.light_time, -1);
        game_.start_room = numbering_->room(start.stage_of(world_.protagonist));
        game_.treasure_room = numbering_->room(numbering_->setting(stock_.treasure_room).thing());
        const auto treasures = std::ranges::count_if(world_.all(Sort::prop).ids(),
                                                     [&](ThingId prop) { return start.is(stock_.treasure, prop); });
        // ScottFree divides by this.
        const int needed = setting(stock_.treasures_to_win, 0);
        game_.treasures = needed > 0 ? needed : std::max(static_cast<int>(treasures), 1);
        for (const TraitId id : world_.traits.ids()) {
            if (const Trait& trait = world_.traits[id];
                trait.of == Sort::world && (trait.id == "game_number" || trait.id == "game_version")) {
                (trait.id == "game_number" ? game_.number : game_.version) = setting(id, -highest_number);
            }
        }
        if (numbering_->setting(stock_.light_used).number() != 0) {
            report(title_of(world_.traits[stock_.light_used]), world_.traits[stock_.light_used].pointer,
                   {"a game starts with a full lamp"});
        }
    }

    static std::string short_text(const std::string& text) {
        constexpr std::size_t longest = 500;
        if (text.size() > longest) {
            throw Misfit{fmt::format("its text has more than {} letters", longest)};
        }
        return plain_text(text);
    }

    void add_room(ThingId stage) {
        Room& room = game_.rooms.emplace_back();
        if (!stage) {
            return;
        }
        const Thing& thing = world_.things[stage];
        for (const Exit& exit : thing.exits) {
            attempt(title_of(thing), thing.pointer / "exits", [&] {
                const auto way = std::ranges::find(directions, exit.name);
                if (way == directions.end() || exit.when || numbering_->room(exit.to) == 0 ||
                    numbering_->room(exit.to) >= std::ssize(numbering_->rooms())) {
                    throw Misfit{exit.when ? "an exit cannot have a condition; write a verb such as “go door”"
                                           : "an exit must be called north, south, east, west, up or down, and lead to "
                                             "a room other than the store"};
                }
                int& to = room.exits.at(way - directions.begin());
                to = to != 0 ? to : numbering_->room(exit.to);
            });
        }
        attempt(title_of(thing), thing.pointer, [&] {
            const std::string& description = numbering_->start().get(stock_.description, stage).text();
            room.text = short_text(description.empty() ? thing.name : "*" + description);
        });
    }

    void add_item(ThingId prop) {
        const Facts& start = numbering_->start();
        Item& item = game_.items.emplace_back(Item{std::string(spare_item), numbering_->location(start, prop)});
        if (!prop) {
            return;
        }
        const Thing& thing = world_.things[prop];
        attempt(title_of(thing), thing.pointer, [&] {
            item.text = short_text(thing.name);
            const bool is_starred = item.text.starts_with('*');
            item.text = start.is(stock_.treasure, prop) && !is_starred ? "*" + item.text + "*" : item.text;
            if (start.is(stock_.portable, prop)) {
                const std::vector<std::string> names = words_.names_of(Value(prop));
                item.text += "/" + words_.spelt(names[0]) + "/";
                words_.noun(names);
            }
            if (is_starred && !start.is(stock_.treasure, prop)) {
                throw Misfit{"in the format a name that starts with a star makes a treasure"};
            }
            if (thing.name.find('/') != std::string::npos && !item.text.ends_with("//") && !item.text.ends_with("/*")) {
                throw Misfit{"in the format a slash ends an item's name"};
            }
            if (!start.is(field::in_play, prop)) {
                throw Misfit{"the format has no “in play”; put it in the store"};
            }
        });
    }

    /// An occurrence that happens once, before the first prompt.
    void add_opening() {
        Steps steps;
        const auto add = [&](Opcode opcode, int value = 0) { steps.push_back({{static_cast<int>(opcode), {value}}}); };
        if (numbering_->setting(stock_.dark).flag()) {
            add(Opcode::set_dark);
        }
        if (numbering_->setting(stock_.lamp_empty).flag()) {
            add(Opcode::set_flag, lamp_empty_flag);
        }
        if (const int counter = setting(stock_.counter, 0, highest_parameter); counter != 0) {
            add(Opcode::set_counter, counter);
        }
        std::ranges::move(translator_.translate(world_.opening), std::back_inserter(steps));
        if (!steps.empty()) {
            const int opened = numbering_->own_flag(true);
            add(Opcode::set_flag, opened);
            std::ranges::move(packer_.pack({0, 100, {{Code::flag_clear, opened}}, {}, "The opening"}, steps),
                              std::back_inserter(game_.actions));
        }
    }

    template <class Make> void add_lines(VerbId id, Make make) {
        const Verb& verb = world_.verbs[id];
        if (is_stock_verb(verb.id) || refused_.contains(id)) {
            return;
        }
        const bool fits = attempt(title_of(verb), verb.pointer, [&] {
            const std::vector<Action> lines = make();
            if (constexpr std::size_t most_actions = 9000; game_.actions.size() + lines.size() > most_actions) {
                throw Misfit{fmt::format("the game would have more than {} lines", most_actions)};
            }
            std::ranges::copy(lines, std::back_inserter(game_.actions));
            std::ranges::copy(lines, std::back_inserter(lines_[id]));
        });
        if (!fits) {
            refused_[id] = misfits_.size() - 1;
        }
    }

    /// Every socket that is still open must be a text, which stands for the noun as typed.
    std::vector<Action> lines_of(VerbId id, const Cast& cast, const std::function<Action()>& words) {
        const Verb& verb = world_.verbs[id];
        for (std::size_t place = 1; place < cast.size(); ++place) {
            if (cast[place].is_none() && !verb.sockets[place].type.is(Sort::text)) {
                throw Misfit{fmt::format("“{}” is not the second word of its command, and the format casts nothing",
                                         verb.sockets[place].id)};
            }
        }
        std::optional<Step> whole = translator_.translate(id, cast);
        if (!whole) {
            return {};
        }
        Action head = words();
        head.tests = std::move(whole->tests);
        std::ranges::copy_if(verb.label(), std::back_inserter(head.comment),
                             [](char letter) { return letter >= ' ' && letter < '\x7f'; });
        return packer_.pack(std::move(head), whole->then);
    }

    std::vector<Action> occurrence_lines(VerbId id) {
        const double chance = std::ceil(std::min(world_.verbs[id].occurs.value_or(Occurrence()).chance, 100.0));
        Cast cast(world_.verbs[id].sockets.size());
        cast[0] = Value(fate);
        return chance < 1 ? std::vector<Action>()
                          : lines_of(id, cast, [&] { return Action{0, static_cast<int>(chance)}; });
    }

    Action words_for(const std::string& verb, std::span<const std::string> noun) {
        Action head{words_.verb(verb), noun.empty() ? 0 : words_.noun(noun)};
        const auto is_direction = [](int place) { return place > 0 && place <= std::ssize(directions); };
        if ((head.verb == go_verb && is_direction(head.noun)) ||
            std::ranges::any_of(directions, [&](std::string_view way) {
                return words_.spelt(std::string(way)) == words_.spelt(verb);
            })) {
            throw Misfit{
                "an interpreter takes a direction for a move, and looks at no verb; write a command such as “go door”"};
        }
        if (head.noun >= word_radix) {
            throw Misfit{
                fmt::format("“{}” comes too late among the nouns, of which a command can use {} with their synonyms",
                            noun[0], word_radix - 1)};
        }
        return head;
    }

    std::vector<Action> command_lines(const Command& command) {
        using Kind = Command::Part::Kind;
        const Verb& verb = world_.verbs[command.verb];
        const std::vector<Command::Part>& parts = command.parts;
        if (parts.size() > 2 || parts[0].kind != Kind::word) {
            const auto written = parts | std::views::transform(&Command::Part::written);
            throw Misfit{fmt::format("its command “{}” is more than the format’s verb and one more word",
                                     fmt::join(written, " ")),
                         verb.pointer / "commands"};
        }
        Cast cast(verb.sockets.size());
        cast[0] = Value(world_.protagonist);
        const Socket& socket = verb.sockets[parts.back().socket];
        if (parts.back().kind != Kind::socket || socket.type.is(Sort::text)) {
            const bool has_noun = parts.size() == 2 && parts[1].kind == Kind::word;
            return lines_of(command.verb, cast, [&] {
                return words_for(parts[0].written, std::span(&parts.back().written, has_noun ? 1 : 0));
            });
        }
        // A socket becomes a line for each thing or word that can fill it.
        std::vector<Action> lines;
        for (const Value& word : candidates_of(socket)) {
            cast[parts[1].socket] = word;
            std::ranges::move(
                lines_of(command.verb, cast, [&] { return words_for(parts[0].written, words_.names_of(word)); }),
                std::back_inserter(lines));
        }
        return lines;
    }

    [[nodiscard]] std::vector<Value> candidates_of(const Socket& socket) const {
        std::vector<Value> all;
        const auto add = [&](auto id) { all.emplace_back(id); };
        if (socket.type.is(Sort::word)) {
            std::ranges::for_each(world_.word_lists[socket.type.words].words, add);
        } else {
            std::ranges::for_each((socket.type.is(Sort::stage) ? world_.stages() : world_.all(Sort::prop)).ids(), add);
        }
        std::erase_if(all, [&](const Value& word) { return !world_.fits(word, socket.type); });
        if (socket.search.from) {
            const Node& from = world_.scripts[socket.search.from].root;
            if (from.op != Op::list ||
                std::ranges::count(from.operands, Op::constant, &Node::op) < std::ssize(from.operands)) {
                throw Misfit{"its “from” must be a plain list; put any test among its requirements", socket.pointer};
            }
            std::erase_if(
                all, [&](const Value& word) { return std::ranges::count(from.operands, word, &Node::constant) == 0; });
        }
        return all;
    }

    const World& world_;
    Stock stock_;
    std::shared_ptr<Numbering> numbering_;
    WordTables words_;
    Translator translator_;
    LinePacker packer_;
    Game game_;
    std::map<VerbId, std::vector<Action>> lines_;
    std::vector<Diagnostic> misfits_;
    std::map<VerbId, std::size_t> refused_;
};

} // namespace

tl::expected<Export, std::string> export_game(const World& world) {
    constexpr int most_items = highest_parameter;
    if (world.stages().size() >= carried || world.all(Sort::prop).size() >= most_items) {
        return tl::unexpected(
            fmt::format("The format holds at most {} rooms and {} items.", carried - 1, most_items - 1));
    }
    return find_stock(world).map([&](const Stock& stock) { return Exporter(world, stock).run(); });
}

} // namespace dramaturg::scott
