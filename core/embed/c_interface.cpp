#include "core/embed/acting.h"
#include "core/embed/c_calls.h"
#include "core/embed/game.h"
#include "core/world/compile/compile.h"
#include "core/world/file/world_file.h"

#include <absl/cleanup/cleanup.h>
#include <fmt/core.h>

#include <sstream>

using namespace dramaturg;
using namespace dramaturg::embed;

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct dramaturg_story {
    std::unique_ptr<Game> game;
    Lent lent;
    std::map<RuleId, std::pair<dramaturg_function, void*>> functions;
    /// While one of those is running: its rule, and what it has answered.
    RuleId asked;
    std::optional<Value> answer;
    bool is_broken = false;
};

namespace {

/// Whether a call may come from inside one of the game's own functions, and whether it may move the story on.
enum class Access : std::uint8_t { any_time, reads, changes };

template <class Work> std::int32_t with_game(dramaturg_story* story, Access access, Work work) {
    const std::int32_t code = guarded([&] {
        if (given(story)->is_broken) {
            throw Refused{DRAMATURG_BROKEN, "The story was left in the middle of a call, and can only be closed."};
        }
        if (story->asked && access != Access::any_time) {
            throw Refused{DRAMATURG_NOT_NOW, "A function that answers a rule may only read facts."};
        }
        work(*story->game);
        if (access == Access::changes) {
            story->game->take_note();
        }
    });
    if (code == DRAMATURG_BROKEN && story != nullptr && access == Access::changes) {
        story->is_broken = true;
    }
    return code;
}

template <class Work>
std::int32_t lend(dramaturg_story* story, const dramaturg_value** result, Work work, Access access = Access::reads) {
    return with_game(story, access, [&](Game& game) {
        given(result);
        *result = story->lent.lend(work(game));
    });
}

template <class Make> std::int32_t make_story(const dramaturg_world* world, dramaturg_story** story, Make make) {
    return guarded([&] {
        auto made = std::make_unique<dramaturg_story>();
        made->game = make(given(world)->world);
        given(story);
        *story = made.release();
    });
}

ThingId viewer_named(const Game& game, const char* id) {
    return id != nullptr ? actor_named(game.story.world(), id) : ThingId();
}

PatternId pattern_named(const Game& game, const char* id) {
    return named(game.story.world().patterns, given(id), "pattern");
}

std::optional<Value> ask_game(dramaturg_story& story, RuleId rule, std::span<const Value> arguments) {
    const auto supplied = story.functions.find(rule);
    if (supplied == story.functions.end()) {
        return std::nullopt;
    }
    const World& world = story.game->story.world();
    Lent lent;
    story.asked = rule;
    const absl::Cleanup done([&] { story.asked = {}; });
    supplied->second.first(supplied->second.second, &story,
                           lent.lend(list_for_game(arguments, [&](const Value& one) { return to_game(world, one); })));
    return std::exchange(story.answer, std::nullopt);
}

void supply_answers(dramaturg_story* story) {
    story->game->story.supply(
        [story](RuleId asked, std::span<const Value> arguments) { return ask_game(*story, asked, arguments); });
}

} // namespace

int32_t dramaturg_version() { return DRAMATURG_VERSION_NUMBER; }

const char* dramaturg_error() { return last_error().c_str(); }

const dramaturg_value* dramaturg_get(const dramaturg_value* record, const char* key) {
    static constexpr dramaturg_value none{0, "", nullptr, nullptr, 0, DRAMATURG_NONE};
    if (record == nullptr || key == nullptr || record->kind != DRAMATURG_RECORD) {
        return &none;
    }
    const std::span items(record->items, record->size);
    const auto found = std::ranges::find_if(
        items, [&](const dramaturg_value& item) { return item.key != nullptr && std::string_view(item.key) == key; });
    return found != items.end() ? &*found : &none;
}

int32_t dramaturg_world_open(const char* json, size_t size, dramaturg_world** world) {
    return guarded([&] {
        if (size > max_world_bytes) {
            throw Refused{DRAMATURG_LIMIT,
                          fmt::format("The world is larger than {} MB, which is the limit.", max_world_bytes >> 20U)};
        }
        std::istringstream file(std::string(given(json), size));
        Read<Json> document = read_world(file);
        if (!document) {
            throw Refused{DRAMATURG_BAD_WORLD, document.error().message()};
        }
        Compiled compiled = compile_shared(std::make_shared<const Json>(std::move(*document)));
        if (!compiled.world) {
            throw Refused{DRAMATURG_BAD_WORLD, fmt::format("{}: {}", compiled.problems[0].pointer.text(),
                                                           compiled.problems[0].full_message())};
        }
        auto opened = std::make_unique<dramaturg_world>();
        opened->world = std::move(compiled.world);
        opened->description = opened->lent.lend(describe_world(*opened->world));
        given(world);
        *world = opened.release();
    });
}

void dramaturg_world_close(dramaturg_world* world) { delete world; }

int32_t dramaturg_world_describe(const dramaturg_world* world, const dramaturg_value** record) {
    return guarded([&] { *given(record) = given(world)->description; });
}

int32_t dramaturg_story_begin(const dramaturg_world* world, uint64_t seed, int32_t mode, const dramaturg_value* limits,
                              dramaturg_story** story) {
    return make_story(world, story, [&](const auto& own) { return Game::begin(own, seed, mode, json_of(limits)); });
}

int32_t dramaturg_story_load(const dramaturg_world* world, const char* bytes, size_t size,
                             const dramaturg_value* limits, dramaturg_story** story) {
    return make_story(world, story, [&](const auto& own) {
        return Game::load(own, size == 0 ? "" : std::string(given(bytes), size), json_of(limits));
    });
}

void dramaturg_story_close(dramaturg_story* story) { delete story; }

int32_t dramaturg_misfits(dramaturg_story* story, const dramaturg_value** list) {
    return lend(story, list, [](Game& game) { return game.misfits(); });
}

int32_t dramaturg_save(dramaturg_story* story, const dramaturg_value** bytes) {
    return lend(story, bytes, [](Game& game) { return write_saved_game(game.story, game.news.bookmarks()); });
}

int32_t dramaturg_scenario(dramaturg_story* story, const dramaturg_value** bytes) {
    return lend(story, bytes, [](Game& game) { return game.scenario(); });
}

int32_t dramaturg_step(dramaturg_story* story, int32_t* state) {
    return with_game(story, Access::changes, [&](Game& game) {
        given(state);
        game.story.play_minute();
        *state = game.state();
    });
}

int32_t dramaturg_status(dramaturg_story* story, const dramaturg_value** record) {
    return lend(story, record, [](Game& game) { return game.status(); });
}

int32_t dramaturg_question(dramaturg_story* story, const dramaturg_value** record) {
    return lend(story, record, [](Game& game) { return game.choosing.question(game.story); });
}

int32_t dramaturg_choose(dramaturg_story* story, const char* choice) {
    return with_game(story, Access::changes, [&](Game& game) { game.choose(given(choice)); });
}

int32_t dramaturg_set_language(dramaturg_story* story, const char* translation) {
    return with_game(story, Access::changes, [&](Game& game) {
        game.set_language(translation != nullptr ? translation : "");
        supply_answers(story);
    });
}

int32_t dramaturg_type(dramaturg_story* story, const char* command) {
    return with_game(story, Access::changes, [&](Game& game) { game.type(given(command)); });
}

int32_t dramaturg_passages(dramaturg_story* story, const char* viewer, const dramaturg_value** list) {
    return lend(story, list, [&](Game& game) { return game.news.passages(viewer_named(game, viewer)); });
}

int32_t dramaturg_news(dramaturg_story* story, const dramaturg_value** list) {
    return lend(story, list, [](Game& game) { return game.news.lines(); });
}

int32_t dramaturg_event(dramaturg_story* story, uint32_t page, const char* viewer, const dramaturg_value** record) {
    return lend(story, record,
                [&](Game& game) { return event_for_game(game.story, page, viewer_named(game, viewer)); });
}

int32_t dramaturg_fact(dramaturg_story* story, const char* name, const char* of, const char* to, uint32_t* fact) {
    const auto optional = [](const char* id) {
        return id != nullptr ? std::optional<std::string_view>(id) : std::nullopt;
    };
    return with_game(story, Access::any_time,
                     [&](Game& game) { *given(fact) = game.facts.find(given(name), optional(of), optional(to)); });
}

int32_t dramaturg_read(dramaturg_story* story, uint32_t fact, const dramaturg_value** value) {
    return lend(
        story, value, [&](Game& game) { return to_game(game.story.world(), game.facts.read(fact)); }, Access::any_time);
}

int32_t dramaturg_set(dramaturg_story* story, uint32_t fact, const dramaturg_value* value) {
    return with_game(story, Access::changes,
                     [&](Game& game) { set_for_game(game.story, game.facts[fact], json_of(value)); });
}

int32_t dramaturg_watch(dramaturg_story* story, uint32_t fact, int32_t is_watched) {
    return with_game(story, Access::reads, [&](Game& game) { game.facts.watch(fact, is_watched != 0); });
}

int32_t dramaturg_changes(dramaturg_story* story, const dramaturg_value** list) {
    return lend(story, list, [](Game& game) { return game.facts.take_changes(); });
}

int32_t dramaturg_perform(dramaturg_story* story, const char* verb, const dramaturg_value* cast, uint32_t cause,
                          const dramaturg_value** outcome) {
    const auto perform = [&](Game& game) {
        return act_for_game(game.story, {GameCall::Kind::perform, "", {}, cause}, given(verb), json_of(cast));
    };
    return lend(story, outcome, perform, Access::changes);
}

int32_t dramaturg_plan(dramaturg_story* story, const char* verb, const dramaturg_value* cast, uint32_t cause,
                       int32_t after, const dramaturg_value** outcome) {
    const std::optional<Minute> delay = after >= 0 ? std::optional(std::min(after, never)) : std::nullopt;
    const auto plan = [&](Game& game) {
        return act_for_game(game.story, {GameCall::Kind::plan, "", {}, cause, delay}, given(verb), json_of(cast));
    };
    return lend(story, outcome, plan, Access::changes);
}

int32_t dramaturg_deeds(dramaturg_story* story, const char* actor, const dramaturg_value** list) {
    return lend(story, list, [&](Game& game) { return deeds_for_game(game.story, viewer_named(game, given(actor))); });
}

int32_t dramaturg_watch_pattern(dramaturg_story* story, const char* pattern) {
    return with_game(story, Access::reads, [&](Game& game) { game.patterns.watch(pattern_named(game, pattern)); });
}

int32_t dramaturg_matches(dramaturg_story* story, const dramaturg_value** list) {
    return lend(story, list, [](Game& game) { return game.patterns.take_matches(); });
}

int32_t dramaturg_sift(dramaturg_story* story, const char* pattern, const dramaturg_value** list) {
    return lend(story, list, [&](Game& game) { return sift_for_game(game.story, pattern_named(game, pattern)); });
}

int32_t dramaturg_supply(dramaturg_story* story, const char* rule, dramaturg_function function, void* context) {
    return with_game(story, Access::reads, [&](Game& game) {
        const RuleId id = named(game.story.world().rules, given(rule), "rule with “from_game”",
                                [](const Rule& one) { return one.is_supplied; });
        story->functions.erase(id);
        if (function != nullptr) {
            story->functions[id] = {function, context};
        }
        supply_answers(story);
    });
}

int32_t dramaturg_answer(dramaturg_story* story, const dramaturg_value* value) {
    return with_game(story, Access::any_time, [&](Game& game) {
        if (!story->asked) {
            throw Refused{DRAMATURG_NOT_NOW, "No rule is being asked."};
        }
        const World& world = game.story.world();
        const Rule& rule = world.rules[story->asked];
        Value answer = from_game(world, game.story.history().size(), json_of(value), rule.type, rule.id);
        if (answer.is_none() && !rule.type.is_reference()) {
            throw Refused{DRAMATURG_BAD_ARGUMENT,
                          fmt::format("“{}” is {}, and cannot be none.", rule.id, world.describe(rule.type))};
        }
        story->answer = std::move(answer);
    });
}
