#include "core/embed/game.h"

#include "core/play/typing.h"
#include "core/scenario/direction_json.h"
#include "core/scenario/scenario.h"
#include "core/world/compile/compile.h"
#include "core/world/file/pointers.h"

#include <fmt/core.h>

namespace dramaturg::embed {
namespace {

Limits with_given(Limits limits, const Json& given) {
    if (!given.is_null() && !given.is_object()) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, "Limits are given as a record of numbers."};
    }
    for (const auto& item : given.items()) {
        const std::span all(limit_table);
        const auto limit = std::ranges::find(all, item.key(), &LimitInfo::key);
        if (limit == all.end()) {
            refuse_unknown("limit", item.key());
        }
        const Read<std::uint64_t> value = whole_number(given, "", limit->key, 1, limit->highest);
        if (!value) {
            throw Refused{DRAMATURG_BAD_ARGUMENT, value.error().message().substr(1)};
        }
        limits.*limit->value = *value;
    }
    return limits;
}

bool keeps_translation(const World& world, const std::string& id) {
    return id.empty() || std::ranges::count(list_in(*world.document, "translations"), id,
                                            [](const Json& one) { return text_in(one, "id"); }) > 0;
}

std::shared_ptr<const World> in_language(const std::shared_ptr<const World>& world, const std::string& id) {
    if (id == world->language.id) {
        return world;
    }
    if (!keeps_translation(*world, id)) {
        refuse_unknown("translation", id);
    }
    Compiled compiled = compile_in(*world->document, id);
    if (!compiled.world) {
        throw Refused{DRAMATURG_BAD_WORLD,
                      compiled.problems[0].pointer.text() + ": " + compiled.problems[0].full_message()};
    }
    return std::move(compiled.world);
}

} // namespace

std::unique_ptr<Game> Game::begin(const std::shared_ptr<const World>& world, std::uint64_t seed, std::int32_t mode,
                                  const Json& limits) {
    if (mode < DRAMATURG_WATCHED || mode > DRAMATURG_DRIVEN) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, fmt::format("There is no mode {}.", mode)};
    }
    if (mode != DRAMATURG_WATCHED && !world->protagonist) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, "The world has no protagonist to play."};
    }
    if (seed > max_seed) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, fmt::format("A seed is at most {}.", max_seed)};
    }
    Direction direction{.played = mode != DRAMATURG_WATCHED, .driven_until = mode == DRAMATURG_DRIVEN ? never : 0};
    return std::make_unique<Game>(Story(world, seed, with_given({}, limits), std::move(direction)), Bookmarks());
}

std::unique_ptr<Game> Game::load(const std::shared_ptr<const World>& world, std::string file, const Json& limits) {
    const Read<SavedGame> saved = read_saved_game(std::move(file));
    Read<Story> story = saved.and_then([&](const SavedGame& one) {
        return resume(one, keeps_translation(*world, one.language) ? in_language(world, one.language) : world,
                      with_given(one.limits, limits));
    });
    if (!story) {
        throw Refused{DRAMATURG_BAD_SAVE, story.error().message()};
    }
    return std::make_unique<Game>(std::move(*story), saved->bookmarks);
}

std::int32_t Game::state() const {
    if (story.question() || story.stop()) {
        return story.question() ? DRAMATURG_ASKING : DRAMATURG_STOPPED;
    }
    return story.is_over() ? DRAMATURG_ENDED : DRAMATURG_RUNNING;
}

Json Game::status() const {
    const Date date = story.world().date(story.state().now);
    const std::optional<Stop>& stop = story.stop();
    return {{"state", state()},
            {"minutes", story.minutes()},
            {"pages", story.history().size()},
            {"day", date.day},
            {"phase", date.phase ? Json(story.world().phases[date.phase].id) : Json()},
            {"ending", story.state().ending && !story.question() ? Json(story.state().ending_name) : Json()},
            {"language", story.world().language.is_translation() ? Json(story.world().language.id) : Json()},
            {"trouble", stop ? Json(stop->message) : Json()}};
}

Json Game::misfits() const {
    return list_for_game(story.misfits(), [](const Misfit& misfit) {
        return Json{{"kind", misfit.kind}, {"id", misfit.id}, {"message", misfit.message}};
    });
}

/// A scenario has whole minutes, so one that calls have begun is played out on the side.
std::string Game::scenario() const {
    Story told = story.fork();
    if (told.state().moment > 0) {
        told.play_minute();
    }
    std::string text;
    write_scenario(*told.world().document, told, [&](std::string_view piece) {
        text += piece;
        return true;
    });
    return text;
}

void Game::set_language(const std::string& translation) {
    if (translation == story.world().language.id) {
        return;
    }
    const std::shared_ptr<const World> world = in_language(story.given_world(), translation);
    Read<Story> retold =
        read_saved_game(write_saved_game(story, news.bookmarks())).and_then([&](const SavedGame& saved) {
            return resume(saved, world, story.limits());
        });
    if (!retold) {
        throw Refused{DRAMATURG_LIMIT, retold.error().message()};
    }
    news.forget_wording();
    const Story old = std::exchange(story, std::move(*retold));
    patterns.begin_again();
}

void Game::choose(std::string_view id) {
    if (std::optional<Decision> decision = choosing.choose(story, id)) {
        answer(std::move(*decision));
    }
}

void Game::type(const std::string& command) {
    const std::shared_ptr<const Question>& asked = story.question();
    if (!asked || !asked->takes_command) {
        throw Refused{DRAMATURG_NOT_NOW, "No command is wanted now."};
    }
    const tl::expected<std::string, std::string> typed = to_command(story.world(), command);
    if (!typed) {
        throw Refused{DRAMATURG_BAD_ARGUMENT, typed.error()};
    }
    answer(Decision::of_command(asked->minute, *typed));
}

void Game::answer(Decision decision) {
    story.answer(std::move(decision));
    story.play_minute();
}

void Game::take_note() {
    facts.note_changes();
    patterns.note_matches();
}

} // namespace dramaturg::embed
