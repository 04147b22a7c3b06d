#include "core/embed/dramaturg.h"

#include "core/play/menu.h"
#include "core/play/recording.h"
#include "core/play/story_sifter.h"
#include "core/play/typing.h"
#include "core/prose/prose.h"
#include "core/prose/reading.h"
#include "core/scenario/scenario.h"
#include "core/world/compile/compile.h"
#include "core/world/file/world_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace dramaturg::game {

struct World::Parts {
    Json document;
    std::shared_ptr<const dramaturg::World> compiled;
};

World::World(std::istream& json) {
    Read<Json> document = read_world(json);
    if (!document) {
        throw Error(document.error().message());
    }
    Compiled compiled = compile(*document);
    if (!compiled.world) {
        throw Error(fmt::format("{}: {}", compiled.problems[0].pointer.text(), compiled.problems[0].full_message()));
    }
    parts_ = std::make_shared<const Parts>(Parts{std::move(*document), std::move(compiled.world)});
}

std::string World::title() const { return parts_->compiled->title; }

std::vector<std::string> World::patterns() const {
    std::vector<std::string> ids;
    std::ranges::transform(parts_->compiled->patterns, std::back_inserter(ids), &Pattern::id);
    return ids;
}

struct Story::Run {
    Run(std::shared_ptr<const World::Parts> given, std::uint64_t seed, bool played)
        : parts(std::move(given)), world(*parts->compiled), recording(parts->compiled, seed, {}, {played}),
          story(recording.story()) {}

    [[nodiscard]] std::vector<MenuEntry> menu() const {
        return story.question() ? menu_of(world, story.history(), *story.question(), among) : std::vector<MenuEntry>();
    }

    void answer(Decision choice) {
        const Minute minutes = story.minutes();
        among.clear();
        recording.answer(std::move(choice));
        recording.seek(minutes);
    }

    std::shared_ptr<const World::Parts> parts;
    const dramaturg::World& world;
    Recording recording;
    const dramaturg::Story& story;
    /// The offers that are left after the choices so far.
    std::vector<std::size_t> among;
    Bookmark bookmark;
};

Story::Story(const World& world, std::uint64_t seed, Mode mode) {
    if (mode == Mode::played && !world.parts_->compiled->protagonist) {
        throw Error("The world has no protagonist to play.");
    }
    if (seed > max_seed) {
        throw Error(fmt::format("A seed is at most {}.", max_seed));
    }
    run_ = std::make_unique<Run>(world.parts_, seed, mode == Mode::played);
}

Story::Story(Story&& other) noexcept = default;
Story& Story::operator=(Story&& other) noexcept = default;
Story::~Story() = default;

bool Story::step() {
    if (!run_->story.is_over()) {
        run_->recording.play_minute();
    }
    return !run_->story.is_over();
}

int Story::minutes() const { return run_->story.minutes(); }

std::optional<std::string> Story::ending() const {
    const State& state = run_->story.state();
    return state.ending && !run_->story.question() ? std::optional(state.ending_name) : std::nullopt;
}

std::optional<std::string> Story::trouble() const {
    const std::optional<Stop>& stop = run_->story.stop();
    return stop ? std::optional(stop->message) : std::nullopt;
}

std::optional<Question> Story::question() const {
    const std::shared_ptr<const dramaturg::Question>& asked = run_->story.question();
    if (!asked) {
        return std::nullopt;
    }
    const bool is_first = run_->among.empty();
    Question question{is_first ? prompt_of(run_->world, *asked) : run_->world.stock.word(Stock::which),
                      {},
                      is_first && asked->takes_command};
    for (const MenuEntry& entry : run_->menu()) {
        question.choices.push_back(
            {entry.label, is_first && !asked->goes_on ? entry.detail : entry.wording, entry.sentence});
    }
    return question;
}

void Story::choose(std::size_t choice) {
    const std::vector<MenuEntry> menu = run_->menu();
    if (choice >= menu.size()) {
        throw Error(fmt::format("There is no choice {}.", choice));
    }
    run_->among = menu[choice].offers;
    if (const dramaturg::Question& asked = *run_->story.question(); run_->among.size() == 1) {
        run_->answer(to_decision(run_->world, asked, asked.offers[run_->among[0]]));
    }
}

void Story::type(const std::string& command) {
    const std::shared_ptr<const dramaturg::Question>& asked = run_->story.question();
    if (!asked || !asked->takes_command) {
        throw Error("No command is wanted now.");
    }
    const tl::expected<std::string, std::string> typed = to_command(run_->world, command);
    if (!typed) {
        throw Error(typed.error());
    }
    run_->answer(Decision::of_command(asked->minute, *typed));
}

std::vector<std::string> Story::news() {
    const Historybook& history = run_->story.history();
    const ThingId reader = run_->story.direction().played ? run_->world.protagonist : ThingId();
    std::vector<std::string> lines;
    for (const Passage& passage : run_->bookmark.read_on(run_->world, history, reader)) {
        const bool is_plain_event = !reader && passage.kind != Passage::Kind::line;
        lines.push_back(is_plain_event ? event_with_outcome({run_->world, history}, passage.what)
                                       : passage_for_player(run_->world, history, passage));
    }
    return lines;
}

std::uint32_t Story::pages() const { return run_->story.history().size(); }

Event Story::event(std::uint32_t page) const {
    if (page == 0 || page > pages()) {
        throw Error(fmt::format("There is no page {}.", page));
    }
    const dramaturg::World& world = run_->world;
    const Historybook& history = run_->story.history();
    const dramaturg::Event& own = history[page];
    const Verb& verb = world.verbs[own.verb];
    Event event{page,
                own.minute,
                verb.id,
                world.things[own.subject].id,
                world.things[own.stage].id,
                {},
                std::string(own.outcome(world)),
                own.is_claim(),
                {},
                {},
                event_text(world, history, page)};
    for (std::uint32_t place = 1; place < verb.sockets.size(); ++place) {
        const Value word = history.word(page, place);
        event.sockets[verb.sockets[place].id] =
            world.definition(word) != nullptr ? world.definition(word)->id : world.show(word);
    }
    for (const Cause cause : history.causes(page)) {
        event.causes.push_back(cause.page);
    }
    for (const ThingId witness : history.witnesses(page)) {
        event.witnesses.push_back(world.things[witness].id);
    }
    return event;
}

std::vector<Match> Story::sift(const std::string& pattern) const {
    const PatternId id = run_->world.patterns.find(pattern);
    if (!id) {
        throw Error(fmt::format("There is no pattern called “{}”.", pattern));
    }
    StorySifter again(run_->story.afresh(), {}, id);
    again.advance(minutes());
    const std::vector<Sifting> siftings = again.sifter().results();
    const Sifting& sifting = *std::ranges::find(siftings, id, &Sifting::pattern);
    if (!sifting.stop.empty()) {
        throw Error(sifting.stop);
    }
    std::vector<Match> matches;
    for (const dramaturg::Match& match : sifting.matches) {
        std::ranges::transform(match.events(), std::back_inserter(matches.emplace_back()),
                               [](const auto& one) { return one.first; });
    }
    return matches;
}

bool Story::save(std::ostream& scenario) const {
    return write_scenario(run_->parts->document, run_->story,
                          [&](std::string_view piece) { return static_cast<bool>(scenario << piece); });
}

} // namespace dramaturg::game
