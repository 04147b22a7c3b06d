#include "core/engine/shorthand.h"

#include "core/engine/eligibility.h"
#include "core/engine/performing.h"
#include "core/engine/view.h"
#include "core/syntax/names.h"

#include <absl/strings/str_join.h>

#include <absl/strings/str_cat.h>

namespace dramaturg {
namespace {

using CommandWords = std::vector<std::string>;

void tell_player(Engine& engine, std::string text, std::uint32_t choice = 0) {
    Historybook& history = engine.state.history;
    history.add(Line{history.newest_deed(), false, engine.state.now, std::move(text), "", choice});
}

bool takes_shorthand(const Engine& engine) { return engine.direction->brisk && engine.world.player.takes_shorthand; }

Plan player_order(Engine& engine) { return open_plan(engine, depart_for, engine.player, Origin::player); }

/// The place of the first noun that is one of a phrase's words, and that the world has no use of its own for.
std::optional<std::size_t> find_shorthand(const World& world, const Understanding& command, Stock phrase) {
    const bool is_quoted = std::ranges::any_of(
        command.commands, [&](const Command* one) { return takes_text(world, *one) && !one->last_resort; });
    for (std::size_t place = 1; place < command.words.size() && !is_quoted; ++place) {
        const Lexeme& noun = command.nouns[place];
        const auto has_it = [&](const Command* one) {
            return std::ranges::count(one->parts, noun, &Command::Part::word) > 0;
        };
        if (is_shorthand(world, phrase, command.words[place]) && noun.entry == 0 &&
            !world.phrasebook.names.contains(noun.key) && std::ranges::none_of(command.commands, has_it)) {
            return place;
        }
    }
    return std::nullopt;
}

std::string with_word(CommandWords words, std::size_t place, const std::string& word) {
    words[place] = word;
    return absl::StrJoin(words, " ");
}

std::string spell_out_shorthand(const Engine& engine, const std::string& typed) {
    const Typing& typing = engine.state.typing;
    const Understanding command = understand(engine.world, typed);
    if (command.commands.empty() && is_shorthand(engine.world, Stock::typed_again, typed) &&
        !typing.last_command.empty()) {
        return typing.last_command;
    }
    const std::optional<std::size_t> it = find_shorthand(engine.world, command, Stock::typed_it);
    return it && !typing.last_named.empty() ? with_word(command.words, *it, typing.last_named) : typed;
}

/// The command once for each prop that it would work on.
CommandWords spell_out_all(const Engine& engine, const Understanding& command, std::size_t place) {
    Engine scratch = StoryView(engine).scratch_engine();
    CommandWords all;
    for (const ThingId prop : engine.world.all(Sort::prop).ids()) {
        std::string one = with_word(command.words, place, typed_name(engine.world, Value(prop)));
        const Understanding reading = understand(engine.world, one);
        const auto deed = find_deed(scratch, player_order(scratch), reading);
        const auto is_last_resort = [&](const Command* fitted) {
            return fitted->verb == deed->plan.verb && fitted->last_resort;
        };
        if (deed && std::ranges::count(deed->casting.cast, Value(prop)) > 0 && std::ranges::count(all, one) == 0 &&
            std::ranges::none_of(reading.commands, is_last_resort)) {
            all.push_back(std::move(one));
        }
    }
    return all;
}

/// The things that a cast has where another has not.
std::string name_difference(const World& world, const VerbCast& own, std::span<const VerbCast> all,
                            std::string (World::*name)(const Value&) const = &World::untranslated) {
    CommandWords names;
    for (std::size_t place = 1; place < own.second.size(); ++place) {
        if (std::ranges::any_of(all, [&](const VerbCast& other) { return other.second[place] != own.second[place]; })) {
            names.push_back((world.*name)(own.second[place]));
        }
    }
    return absl::StrJoin(names, ", ");
}

/// Every cast of a deed's verb that the words could mean, and that would pass. Two that read alike count as one.
std::vector<VerbCast> meanings_of(const Engine& engine, const Understanding& command, const Deed& deed) {
    constexpr std::size_t most_meanings = 8;
    constexpr std::size_t most_tries = 1000;
    const World& world = engine.world;
    std::vector<VerbCast> casts;
    const Command& fitted = **std::ranges::find(command.commands, deed.plan.verb, &Command::verb);
    find_meaning(
        world, command, fitted, [](const Cast& /*cast*/, std::uint32_t /*named*/) { return true; },
        [&](const Cast& cast) {
            casts.emplace_back(fitted.verb, std::vector(cast.begin(), cast.end())).second[0] = deed.plan.cast[0];
            return casts.size() == most_tries;
        });
    if (casts.size() < 2 || fitted.last_resort) {
        return {};
    }
    Engine scratch = StoryView(engine).scratch_engine();
    std::vector<VerbCast> passing;
    std::set<std::string> names;
    for (const VerbCast& one : casts) {
        Plan plan = deed.plan;
        plan.cast.assign(one.second.begin(), one.second.end());
        if (Casting casting; passing.size() < most_meanings && test_meaning(scratch, plan, casting).passes() &&
                             names.insert(name_difference(world, one, casts)).second) {
            passing.push_back(one);
        }
    }
    return passing;
}

void ask_which(Engine& engine, std::vector<VerbCast> meanings) {
    std::string names;
    for (const VerbCast& one : meanings) {
        const std::string name = name_difference(engine.world, one, meanings, &World::in_prose);
        names = names.empty() ? name : engine.world.stock.word(Stock::one_or_another, {names, name});
    }
    tell_player(engine, engine.world.stock.word(Stock::which_do_you_mean, {names}));
    engine.state.typing.meanings = std::move(meanings);
}

/// The deed that a line picks from those asked about: all its words are in that one's name, and in no other's.
std::optional<Deed> deed_picked(Engine& engine, const std::string& line) {
    const std::vector<VerbCast> meanings = std::exchange(engine.state.typing.meanings, {});
    const auto words_of = [&](const std::string& text) {
        return engine.world.phrasebook.words_of("- " + loosely(text));
    };
    const auto is_named = [&](const VerbCast& one) {
        const CommandWords name = words_of(name_difference(engine.world, one, meanings));
        return std::ranges::all_of(words_of(line),
                                   [&](const std::string& word) { return std::ranges::count(name, word) > 0; });
    };
    if (std::ranges::count_if(meanings, is_named) != 1) {
        return std::nullopt;
    }
    const auto& [verb, cast] = *std::ranges::find_if(meanings, is_named);
    Deed deed{player_order(engine), {}};
    deed.plan.verb = verb;
    deed.plan.cast.assign(cast.begin(), cast.end());
    return test_meaning(engine, deed.plan, deed.casting).passes() ? std::optional(std::move(deed)) : std::nullopt;
}

/// “It” is the first thing that a command names or, failing that, its first noun. A way to go is neither.
VerbId perform_deed(Engine& engine, Deed deed, const CommandWords& words) {
    const ThingId stage = engine.state.facts.stage_of(engine.player);
    perform(engine, deed.plan, deed.casting);
    const auto* const thing = std::find_if(deed.plan.cast.begin() + 1, deed.plan.cast.end(),
                                           [](const Value& word) { return static_cast<bool>(word.thing()); });
    const bool has_noun = words.size() > 1 && !is_shorthand(engine.world, Stock::typed_all, words[1]);
    if (stage == engine.state.facts.stage_of(engine.player) && (thing != deed.plan.cast.end() || has_noun)) {
        engine.state.typing.last_named = thing != deed.plan.cast.end() ? typed_name(engine.world, *thing) : words[1];
    }
    return deed.plan.verb;
}

std::optional<VerbId> obey_command(Engine& engine, const std::string& typed) {
    const Understanding command = understand(engine.world, typed);
    const auto deed = find_deed(engine, player_order(engine), command);
    if (!deed) {
        engine.state.typing.ahead.clear();
        tell_player(engine, word_refusal(engine.world, command, deed.error()));
        return engine.world.player.refusal_takes_turn && command.unknown_verb.empty() ? std::optional(VerbId())
                                                                                      : std::nullopt;
    }
    if (std::vector<VerbCast> meanings =
            takes_shorthand(engine) ? meanings_of(engine, command, *deed) : std::vector<VerbCast>();
        meanings.size() > 1) {
        engine.state.typing.ahead.clear();
        ask_which(engine, std::move(meanings));
        return std::nullopt;
    }
    return perform_deed(engine, *deed, command.words);
}

/// The command is shown unless it is just what the player has in front of them.
std::optional<VerbId> obey_next(Engine& engine, const std::string& shown) {
    Typing& typing = engine.state.typing;
    std::string typed = typing.last_command = spell_out_shorthand(engine, typing.ahead.back());
    typing.ahead.pop_back();
    const Understanding command = understand(engine.world, typed);
    if (const std::optional<std::size_t> all = find_shorthand(engine.world, command, Stock::typed_all)) {
        const CommandWords each = spell_out_all(engine, command, *all);
        if (each.empty()) {
            typing.ahead.clear();
            tell_player(engine, engine.world.stock.word(Stock::nothing_for_that));
            return std::nullopt;
        }
        typing.ahead.insert(typing.ahead.end(), each.rbegin(), each.rend() - 1);
        typed = each[0];
    }
    if (typed != shown) {
        tell_player(engine, absl::StrCat("(", command_as_read(engine.world, typed), ")"));
    }
    return obey_command(engine, typed);
}

} // namespace

std::optional<VerbId> obey_line(Engine& engine, const std::string& line) {
    tell_player(engine, absl::StrCat("> ", command_as_read(engine.world, line)), engine.state.choices);
    if (!takes_shorthand(engine)) {
        return obey_command(engine, line);
    }
    if (const std::optional<Deed> picked = deed_picked(engine, line)) {
        return perform_deed(engine, *picked, {});
    }
    const CommandWords commands = split_commands(engine.world, line);
    engine.state.typing.ahead.assign(commands.rbegin(), commands.rend());
    return obey_next(engine, line);
}

std::optional<VerbId> obey_rest_of_line(Engine& engine) {
    return engine.state.typing.ahead.empty() ? std::nullopt : obey_next(engine, "");
}

std::string first_command_of(const Engine& engine, const std::string& line) {
    return takes_shorthand(engine) ? spell_out_shorthand(engine, split_commands(engine.world, line)[0]) : line;
}

} // namespace dramaturg
