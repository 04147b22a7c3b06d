#include "core/embed/dramaturg.h"
#include "core/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace embedding_test {

using namespace dramaturg::game;
using dramaturg::testing::Suite;

namespace {

World load(std::string_view json) {
    std::istringstream file(dramaturg::testing::document(json)->dump());
    return World(file);
}

template <class Call> QString errorOf(Call call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

template <class Range> QString joined(const Range& range) {
    return QString::fromStdString(fmt::format("{}", fmt::join(range, " | ")));
}

constexpr const char* quarrel =
    R"j({"protagonist": "ann", "player_walks": false, "opening": "queue @jeer(subject = @bo, object = @ann)",
    "patterns": [{"id": "spat", "events": [{"id": "a", "verb": "jeer"}, {"id": "b", "verb": "retort"}]}],
    "verbs": [{"id": "jeer", "text": "{subject} jeers at {object}.", "sockets": [{"id": "object", "type": "actor"}],
               "roles": [{"id": "r", "when": "reactor == object", "options": [{"verb": "retort", "with": {"force": {"from": "[1, 2]"}}}, {"inclination": -1}]}]},
              {"id": "retort", "text": "{subject} retorts {band(force - 1.5, ['mildly', 'hotly'])}.", "sockets": [{"id": "force", "type": "number"}], "effects": "end_story 'war'"}]})j";

} // namespace

class EmbeddingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsLearnedBetweenEventsIsNewsOnce() {
        Story story(load(R"j({"protagonist": "ann", "player_walks": false, "opening": "say 'Dawn.'",
            "phases": [{"id": "day", "minutes": 1, "seam": true}, {"id": "dusk", "minutes": 1, "seam": true, "on_start": "learn(@ann, @secret)"}],
            "verbs": [{"id": "sin", "text": "{subject} sins."}],
            "backstory": [{"id": "secret", "verb": "sin", "with": {"subject": "@bo"}, "known_by": ["bo"]}]})j"),
                    1, Story::Mode::played);
        story.step();
        QCOMPARE(joined(story.news()), "Dawn.");
        story.step();
        QVERIFY(joined(story.news()).endsWith("Bo sins."));
        QVERIFY(story.news().empty());
    }

    void aStoryIsSteppedReadAndSifted() {
        Story story(load(quarrel), 1);
        while (story.step()) {
            QVERIFY(!story.question());
        }
        QCOMPARE(story.ending().value(), "war");
        QCOMPARE(story.news().at(0), "Bo jeers at Ann.");
        QVERIFY(story.news().empty() && !story.trouble());
        const Event jeer = story.event(1);
        QCOMPARE(joined(std::vector{jeer.verb, jeer.subject, jeer.sockets.at("object"), jeer.stage, jeer.outcome}),
                 "jeer | bo | ann | hall | done");
        QCOMPARE(joined(jeer.witnesses), "ann | bo");
        QCOMPARE(joined(story.event(story.pages()).causes), "1");
        QCOMPARE(joined(story.sift("spat").at(0)), "1 | 2");
    }

    void theDirectorWorksInAGame() {
        const auto endings = [](const char* isActive) {
            const World world = load(fmt::format(R"j({{"protagonist": "ann", "player_walks": false,
                "verbs": [{{"id": "bet", "playable": true, "effects": "if chance(5) {{ end_story 'rich' }}"}}],
                "aims": [{{"id": "a", "ending": "rich", "until": 0, "active": {}}}]}})j",
                                                 isActive));
            int rich = 0;
            for (std::uint64_t seed = 5; seed < 10; ++seed) {
                Story story(world, seed, Story::Mode::played);
                story.step();
                story.choose(std::size_t{0});
                story.step();
                rich += story.ending() ? 1 : 0;
            }
            return rich;
        };
        QCOMPARE(endings("true"), 5);
        QCOMPARE(endings("false"), 0);
    }

    void aPlayerCannotFixTheRolls() {
        std::istringstream file(
            R"({"format": "dramaturg-world", "version": 2, "protagonist": "me", "stages": [{"id": "den"}],
            "actors": [{"id": "me", "stage": "den"}],
            "verbs": [{"id": "bet", "commands": ["bet"], "effects": "if chance(1) { end_story 'rich' }"}]})");
        const World den(file);
        Story story(den, 1, Story::Mode::played);
        story.step();
        story.type("#roll 0");
        QCOMPARE(story.news().back(), "The word “#roll” means nothing here.");
        story.type("Bet!");
        QVERIFY(story.pages() == 1 && !story.ending());
    }

    void thePlayerChoosesWordByWordAndTheSavedStoryKeepsIt() {
        Story story(load(quarrel), 1, Story::Mode::played);
        while (story.step()) {
        }
        QCOMPARE(joined(story.news()), "Bo jeers at you.");
        QCOMPARE(story.question()->choices.at(0).label, "Retort…");
        story.choose(0);
        QCOMPARE(story.question()->choices.at(1).sentence, "You retort hotly.");
        story.choose(1);
        while (story.step()) {
        }
        QCOMPARE(joined(story.news()), "You retort hotly.");
        QCOMPARE(story.sift("spat").size(), 1);
        std::stringstream file;
        QVERIFY(story.save(file));
        QCOMPARE(dramaturg::read_without_history(file).and_then(dramaturg::to_scenario)->direction.choices.at(0).verb,
                 "retort");
    }

    void aCommandIsTyped() {
        Story story(
            load(
                R"j({"protagonist": "ann", "verbs": [{"id": "hum", "commands": ["hum"], "text": "{subject} hums."}]})j"),
            1, Story::Mode::played);
        QVERIFY(!story.step() && story.question()->takes_command);
        story.type("hum");
        QCOMPARE(story.event(1).text, "Ann hums.");
    }

    void aMistakeIsAnErrorThatNamesIt() {
        QVERIFY(errorOf([] { load(R"j({"opening": "queue @nap()"})j"); }).startsWith("/opening: "));
        QCOMPARE(errorOf([] { Story(load("{}"), 1, Story::Mode::played); }), "The world has no protagonist to play.");
        Story story(load(quarrel), 1);
        QCOMPARE(errorOf([&] { story.choose(0); }), "There is no choice 0.");
        QCOMPARE(errorOf([&] { story.type("hum"); }), "No command is wanted now.");
        QCOMPARE(errorOf([&] { return story.event(1); }), "There is no page 1.");
        QCOMPARE(errorOf([&] { return story.sift("feud"); }), "There is no pattern called “feud”.");
    }
};

const Suite suite("embedding_test", Suite::of<EmbeddingTest>);

} // namespace embedding_test

#include "embedding_test.moc"
