#include "tests/fuzz/trials.h"

#include "core/book/hindsight.h"
#include "core/book/journal.h"
#include "core/editing/lines/sheet_files.h"
#include "core/editing/review.h"
#include "core/formats/log/log.h"
#include "core/formats/pddl/pddl_import.h"
#include "core/formats/scott_adams/game_export.h"
#include "core/formats/scott_adams/game_import.h"
#include "core/formats/storytron/storytron_import.h"
#include "core/narration/tellings.h"
#include "core/planner/planner.h"
#include "core/play/story_sifter.h"
#include "core/play/typing.h"
#include "core/scenario/saved_game.h"
#include "core/scenario/scenario.h"
#include "core/world/compile/compile.h"
#include "core/world/file/world_file.h"
#include "core/world/file/world_writer.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

namespace dramaturg::testing {
namespace {

constexpr Limits tight{
    .script_steps = 20'000, .minute_steps = 100'000, .minute_events = 30, .events = 300, .plans = 300, .memory_mb = 64};

/// It has something of each kind for a script to name.
Json stageForScripts() {
    return Json::parse(R"j({"format": "dramaturg-world", "version": 2, "protagonist": "ann",
    "stages": [{"id": "hall"}, {"id": "yard", "x": 2}], "props": [{"id": "cup", "owner": "ann"}],
    "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}],
    "traits": [{"id": "gold", "type": "number"}, {"id": "mood", "type": "bounded"}, {"id": "motto", "type": "text"}, {"id": "friend", "type": "actor"}],
    "relations": [{"id": "trust", "type": "bounded"}],
    "rules": [{"id": "twice", "parameters": [{"id": "n", "type": "number"}], "value": "n * 2"}],
    "patterns": [{"id": "pair", "events": [{"id": "a", "verb": "go"}, {"id": "b", "verb": "go", "caused_by": "a"}]}],
    "opening": "queue @go(subject = @ann, object = @bo) repeat 3",
    "verbs": [{"id": "go", "sockets": [{"id": "object", "type": "actor"}], "roles": [{"id": "r", "when": "reactor == object"}]},
              {"id": "tell", "sockets": [{"id": "told", "type": "event"}]}]})j");
}

bool play(const Json& document, std::uint64_t seed = 1, Direction direction = {}) {
    constexpr Minute minutes = 12;
    constexpr std::uint64_t states = 200;
    const std::shared_ptr<const World> world = review(std::make_shared<const Json>(document)).world;
    if (!world) {
        return false;
    }
    direction.played = static_cast<bool>(world->protagonist);
    direction.at_random = true;
    StorySifter run(Story(world, seed, tight, std::move(direction)),
                    {.matches = 100, .tries = 10'000, .scripts = tight});
    run.advance(minutes);
    run.sifter().results(1);
    for (const ThingId reader : {ThingId(), world->protagonist}) {
        narration::tell_story(run.story(), {reader, true});
        narration::tell_in_brief(run.story(), {reader}, 3);
    }
    write_scenario(document, run.story(), [](std::string_view) { return true; });
    if (!world->goals.empty()) {
        solve(world,
              {.board = board_for(*world, {0}), .most_states = states, .most_work = PlanRequest::usual_work / 100});
    }
    if (!world->player.has_menus) {
        scott::export_game(*world).map([](const scott::Export& made) { return scott::write_game(made.game); });
    }
    return true;
}

/// What an import makes must be a world that can be saved and opened again.
bool playImported(const Json& document) {
    std::istringstream saved(write_world(document));
    return play(read_world(saved).value());
}

/// As valid UTF-8.
std::string asText(std::string_view bytes) {
    return Json::parse(Json(bytes).dump(-1, ' ', false, Json::error_handler_t::replace));
}

bool tryScript(std::string_view bytes) {
    static const Json stage = stageForScripts();
    const Json script = asText(bytes);
    bool accepted = false;
    for (const char* const place :
         {"/verbs/0/effects", "/verbs/0/text", "/verbs/0/roles/0/when", "/verbs/0/requires/0"}) {
        Json document = stage;
        document[Json::json_pointer(place)] = script;
        accepted = play(document) || accepted;
    }
    return accepted;
}

bool tryLog(std::string_view text) {
    static const Json patterns = stageForScripts();
    looks_like_log(text);
    const Read<Log> log = preview_log(text).and_then([&](const LogPreview& seen) { return read_log(text, seen.map); });
    const LogStory story = log ? tell_log(*log, patterns) : LogStory();
    if (story.state) {
        Sifter sifter({*story.world, *story.state, &story.notes}, {.matches = 100, .tries = 10'000, .scripts = tight});
        sifter.advance(story.state->history.size());
        sifter.results(1);
    }
    return story.state != nullptr;
}

/// The bytes are a body, which is given its checksum here: otherwise nothing would get past that.
bool trySave(std::string_view bytes) {
    static const std::array worlds{storedWorld("version-1-city"),
                                   storedWorld("version-1-heist"),
                                   storedWorld("version-1-mystery"),
                                   storedWorld("version-1-lighthouse"),
                                   storedWorld("version-1-rarities"),
                                   storedWorld("version-3-inn"),
                                   storedWorld("../../conformance/inn-patched")};
    const Read<SavedGame> saved = read_saved_game(seal_saved_game(bytes));
    bool accepted = false;
    for (const std::shared_ptr<const World>& world : worlds) {
        Read<Story> story = saved.and_then([&](const SavedGame& one) { return resume(one, world, tight); });
        for (int moves = 0; story && moves < 6; ++moves) {
            if (const auto asked = story->question(); asked && !asked->offers.empty()) {
                story->answer(to_decision(story->world(), *asked, asked->offers[0]));
            }
            story->play_minute();
        }
        if (story) {
            narration::tell_story(*story, {});
            narration::tell_story(*story, {world->protagonist, true});
            book::journal_of({story->world(), story->history(), story->world().protagonist});
            book::look_back(*story, story->history().size());
            write_scenario(*world->document, *story, [](std::string_view) { return true; });
            accepted = !write_saved_game(*story).empty();
        }
    }
    return accepted;
}

/// The problem starts at the last "(define".
bool tryPddl(std::string_view bytes) {
    const std::size_t second = std::min(bytes.rfind("(define"), bytes.size());
    return import_pddl(bytes.substr(0, second), bytes.substr(second)).map(playImported).value_or(false);
}

bool tryTranslation(const TranslationSheet& sheet) {
    static const Json lighthouse = *storedWorld("version-1-lighthouse")->document;
    Json document = lighthouse;
    apply_edit(document, keep_translation(document, "de", sheet));
    document["told_in"] = "de";
    const Compiled compiled = compile(document);
    Direction direction{.played = true};
    for (const TranslationRow& row : sheet.rows | std::views::take(20)) {
        direction.choices.push_back(
            Decision::of_command(0, to_command(*compiled.world, row.translation).value_or("x")));
    }
    return !write_sheet_po(sheet_of(document, "de", compiled.problems), "").empty() && play(document, 1, direction);
}

} // namespace

std::shared_ptr<const World> storedWorld(const std::string& name) {
    const std::string path = DRAMATURG_SOURCE_DIR "/tests/cases/stored/" + name;
    std::ifstream world(path + ".world.json");
    std::ifstream scenario(path + ".scenario.json");
    return compile(world ? read_world(world).value()
                         : *read_without_history(scenario).and_then(to_scenario).value().world)
        .world;
}

bool tryInput(std::string_view kind, std::string_view bytes) {
    std::istringstream input{std::string(bytes)};
    if (kind == "world") {
        return read_world(input)
            .map([](const Json& document) { return !write_world(document).empty() && play(document); })
            .value_or(false);
    }
    if (kind == "scenario") {
        return read_without_history(input)
            .and_then(to_scenario)
            .map([](const Scenario& scenario) { return play(*scenario.world, scenario.seed, scenario.direction); })
            .value_or(false);
    }
    if (kind == "dat") {
        // The program decodes a game's file before it reads it.
        return scott::read_game(asText(bytes))
            .map([](const scott::Game& game) { return playImported(scott::import_game(game, "game")); })
            .value_or(false);
    }
    if (kind == "stw") {
        stw::ImportReport report;
        return stw::import_storyworld(
                   bytes, "tale", [](const std::string&) { return ""; }, report)
            .map(playImported)
            .value_or(false);
    }
    if (kind == "csv" || kind == "po") {
        return (kind == "po" ? read_sheet_po : read_sheet_csv)(asText(bytes)).map(tryTranslation).value_or(false);
    }
    if (kind == "script" || kind == "save") {
        return kind == "save" ? trySave(bytes) : tryScript(bytes);
    }
    return kind == "log" ? tryLog(bytes) : tryPddl(bytes);
}

} // namespace dramaturg::testing
