#include "tests/support/player.h"

#include "core/editing/earlier_names.h"
#include "core/explain/command_trial.h"
#include "core/play/menu.h"
#include "core/play/recording.h"
#include "core/play/surroundings.h"
#include "core/play/typing.h"
#include "core/prose/reading.h"
#include "core/prose/words.h"
#include "core/world/compile/compile.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <QRandomGenerator>

#include <sstream>

namespace dramaturg::testing {
namespace {

QString differenceIn(const std::string& text, const Scenario& scenario, const std::shared_ptr<const World>& world) {
    Story story(world, scenario.seed, scenario.limits, scenario.direction);
    story.play_until(scenario.minutes);
    std::istringstream file(text);
    const std::optional<Difference> found = compare_replay(file, scenario, story).value();
    return found ? QString::fromStdString(fmt::format("{}: {} → {}",
                                                      found->page != 0 ? found->place() : found->pointer.text(),
                                                      found->recorded, found->replayed))
                 : QString();
}

class Player {
public:
    Player(const Json& document, std::shared_ptr<const World> world, std::uint64_t seed, const OnShown& onShown)
        : document_(document), world_(std::move(world)), seed_(seed), onShown_(onShown),
          luck_(static_cast<quint32>(seed)) {
        branches_.begin(seed, {.played = true});
        start();
    }

    PlayedGame play(Minute minutes, std::size_t mostAnswers) {
        for (read(minutes); recording_->question() && game_.answers < mostAnswers && game_.trouble.isEmpty();
             read(minutes)) {
            const std::shared_ptr<const Question> question = recording_->question();
            const int whim = luck_.bounded(100);
            if (question->number != branches_.in_force()) {
                game_.trouble = QString("Choice %1 was not taken.").arg(question->number + 1);
            } else if (whim < 3 && question->number > 0) {
                branches_.rewind(question->number - 1);
                start();
            } else if (whim < 5) {
                saveAndGoOn();
            } else {
                answer(*question, question->takes_command && (question->offers.empty() || whim < 25)
                                      ? type(*question)
                                      : choose(*question));
            }
        }
        if (story().state().ending && !story().question()) {
            game_.ending = story().state().ending_name;
        }
        if (game_.trouble.isEmpty()) {
            saveAndGoOn();
        }
        return game_;
    }

private:
    const Story& story() { return recording_->story(); }
    template <class Items> const auto& oneOf(const Items& items) {
        return *std::next(items.begin(), luck_.bounded(static_cast<int>(items.size())));
    }
    void show(const std::string& text) {
        if (onShown_) {
            onShown_(story(), text);
        }
    }
    void start() {
        recording_ = std::make_unique<Recording>(world_, seed_, Limits(), branches_.direction());
        bookmark_ = {};
    }

    void read(Minute minutes) {
        recording_->seek(minutes);
        const Historybook& history = story().history();
        for (const Passage& passage : bookmark_.read_on(*world_, history, world_->protagonist)) {
            show(passage_for_player(*world_, history, passage));
        }
        const Viewer viewer(*world_, history, world_->protagonist);
        const Surroundings seen = look_around(viewer, set_scene(*world_, story().state(), history, history.size()));
        const Planlist::Agenda& plans = story().state().plans.of(world_->protagonist);
        show(seen.place + " With you: " + list_names(*world_, seen.company));
        show(describe_intentions(viewer, std::vector(plans.begin(), plans.end()), story().question().get(), seen));
    }

    Decision choose(const Question& question) {
        std::vector<std::size_t> among;
        while (among.size() != 1) {
            const std::vector<MenuEntry> menu = menu_of(*world_, story().history(), question, among);
            for (const MenuEntry& entry : menu) {
                show(fmt::format("{} {} {} {}", entry.label, entry.detail, entry.wording, entry.sentence));
            }
            among = oneOf(menu).offers;
        }
        return to_decision(*world_, question, question.offers[among[0]]);
    }

    /// A hint, any command with any names, or one of those with a slip in it.
    Decision type(const Question& question) {
        std::vector<std::string> lines;
        if (Story again = story().afresh(); luck_.bounded(2) == 0 && play_to_question(again, question.number)) {
            lines = suggest_commands(again);
        }
        if (lines.empty()) {
            std::string& line = lines.emplace_back();
            for (const Command::Part& part : oneOf(world_->phrasebook.commands).parts) {
                const bool isName = part.kind != Command::Part::Kind::word && !world_->phrasebook.names.empty();
                line +=
                    (isName ? typed_name(*world_, oneOf(world_->phrasebook.names).second.named) : part.written) + " ";
            }
        }
        const std::string line = oneOf(lines) + oneOf(std::array<std::string, 6>{"", "", "", ".", " xyzzy", "’s {é}"});
        return Decision::of_command(question.minute, to_command(*world_, line).value_or("xyzzy"));
    }

    void answer(const Question& question, const Decision& choice) {
        show(describe_decision(*world_, choice));
        branches_.choose(question.number, choice);
        recording_->answer(choice);
        ++game_.answers;
    }

    void saveAndGoOn() {
        game_.saved = scenarioText(document_, story(), branches_.all());
        const Scenario scenario = scenarioIn(game_.saved);
        game_.trouble = differenceIn(game_.saved, scenario, world_);
        Branches again(scenario.branches);
        again.begin(scenario.seed, scenario.direction);
        if (again.all() != branches_.all()) {
            game_.trouble = "The branches were not saved whole.";
        }
        branches_ = std::move(again);
        start();
    }

    const Json& document_;
    std::shared_ptr<const World> world_;
    std::uint64_t seed_;
    const OnShown& onShown_;
    QRandomGenerator luck_;
    Branches branches_;
    std::unique_ptr<Recording> recording_;
    Bookmark bookmark_;
    PlayedGame game_;
};

} // namespace

PlayedGame playAtRandom(const Json& document, const std::shared_ptr<const World>& world, std::uint64_t seed,
                        Minute minutes, std::size_t mostAnswers, const OnShown& onShown) {
    return Player(document, world, seed, onShown).play(minutes, mostAnswers);
}

std::string scenarioText(const Json& document, const Story& story, std::span<const Branch> branches) {
    std::string text;
    const auto sink = [&](std::string_view piece) {
        text += piece;
        return true;
    };
    write_scenario(document, story, sink, {}, branches);
    return text;
}

Scenario scenarioIn(const std::string& text) {
    std::istringstream file(text);
    return read_without_history(file).and_then(to_scenario).value();
}

QString replayDifference(const std::string& text, const Json& world) {
    const Scenario scenario = scenarioIn(text);
    const Compiled compiled = compile(world);
    if (!compiled.world) {
        return QString::fromStdString(compiled.problems[0].pointer.text() + ": " + compiled.problems[0].message);
    }
    const std::shared_ptr<const World> renamed = with_names_of(*scenario.world, world);
    return differenceIn(text, scenario, renamed ? renamed : compiled.world);
}

} // namespace dramaturg::testing
