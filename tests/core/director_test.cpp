#include "core/book/book.h"
#include "core/editing/aims.h"
#include "core/explain/stepper.h"
#include "core/rehearsal/aim_rates.h"
#include "core/scenario/direction_json.h"
#include "core/scenario/saved_game.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <nlohmann/json.hpp>

#include <QTest>

namespace director_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Each link leads to the next one time in ten.
Json chain(int links) {
    Json world{{"opening", "queue @link0(subject = @ann)"}};
    Json steps;
    for (int link = 0; link <= links; ++link) {
        const std::string id = "link" + std::to_string(link);
        const std::string next = "if chance(10) { queue @link" + std::to_string(link + 1) + "(subject = subject) }";
        world["verbs"].push_back({{"id", id}, {"effects", link < links ? next : ""}});
        steps.push_back({{"id", "at_" + id}, {"verb", id}});
    }
    world["patterns"] = {{{"id", "whole"}, {"events", steps}}};
    return directed_toward(world, "whole").value();
}

/// Ann, who is played, can bet. Bo hums or, seldom, sings, and a storm may end it all.
Json inn(const char* aims, const char* moves = "[]") {
    Json world = Json::parse(R"j({"protagonist": "ann", "idle": 20, "verbs": [
        {"id": "bet", "playable": true, "effects": "if chance(5) { queue @win(subject = subject) }"},
        {"id": "win"}, {"id": "hum", "urge": "if subject == @bo then 2 else 0"}, {"id": "sing", "urge": 0.1},
        {"id": "letter"}, {"id": "storm", "occurs": {"chance": 4}, "effects": "end_story 'wrecked'"}],
        "patterns": [{"id": "lucky", "events": [{"id": "stake", "verb": "bet"}, {"id": "prize", "verb": "win"}]},
                     {"id": "song", "events": [{"id": "air", "verb": "sing", "cast": {"subject": "singer"}}]},
                     {"id": "post", "events": [{"id": "news", "verb": "letter"}]}]})j");
    world["aims"] = Json::parse(aims);
    world["moves"] = Json::parse(moves);
    return world;
}

std::shared_ptr<const World> worldOf(const Json& json) { return played(json.dump(), 0).shared_world(); }

Rehearsal rehearsalOf(const Json& json, std::uint64_t runs = 20) {
    return {.world = worldOf(json), .runs = runs, .minutes = 30, .jobs = 1};
}

const char* const luckyAim = R"j([{"id": "a", "pattern": "lucky", "until": 29}])j";

} // namespace

class DirectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itClimbsAChainThatNoSeedHas() {
        Rehearsal rehearsal = rehearsalOf(chain(7));
        QCOMPARE(tally_aims(rehearsal).rates[0].met, 20);
        rehearsal.world = undirected(rehearsal.world);
        const AimTally::Rate alone = tally_aims(rehearsal).rates[0];
        QCOMPARE(alone.met, 0);
        QVERIFY2(alone.sticks->note.find("sticks at the step “at link1”") != std::string::npos,
                 alone.sticks->note.c_str());
    }

    void anAimsCastIsChosenFromWhatCouldFillIt() {
        const Compiled made = compiled(
            R"({"props": [{"id": "spade"}], "verbs": [{"id": "dig", "sockets": [{"id": "tool", "type": "prop"}]}],
            "patterns": [{"id": "toil", "events": [{"id": "one", "verb": "dig", "cast": {"subject": "digger", "tool": "with"}}]}]})");
        QStringList choices;
        for (const AimName& name : names_of_aim(*made.world, {{"pattern", "toil"}})) {
            for (const Listed& choice : name.choices) {
                choices << QString::fromStdString(name.id + " " + choice.id);
            }
        }
        QCOMPARE(choices.join(", "), "digger ann, digger bo, with spade");
    }

    void eachKindOfAimIsMetMoreOften_data() {
        QTest::addColumn<QString>("aim");
        QTest::newRow("a pattern that needs the player") << R"("pattern": "lucky")";
        QTest::newRow("a cast") << R"("pattern": "song", "cast": {"singer": "bo"})";
        QTest::newRow("a span") << R"("pattern": "song", "from": 20)";
        QTest::newRow("an ending") << R"("ending": "wrecked", "from": 25)";
        QTest::newRow("an ending to avoid") << R"("ending": "wrecked", "avoid": true)";
        QTest::newRow("pace") << R"("pace": 6)";
    }

    void eachKindOfAimIsMetMoreOften() {
        QFETCH(QString, aim);
        Rehearsal rehearsal = rehearsalOf(inn(qUtf8Printable(R"([{"id": "a", "until": 29, )" + aim + "}]")), 10);
        const std::uint64_t directed = tally_aims(rehearsal).rates[0].met;
        rehearsal.world = undirected(rehearsal.world);
        const std::uint64_t alone = tally_aims(rehearsal).rates[0].met;
        QVERIFY2(directed >= 8 && alone + 4 <= directed, qPrintable(QString("%1 and %2").arg(directed).arg(alone)));
    }

    void aMoveIsMadeOnlyIfItIsWorthItsCost() {
        const auto letters = [](const char* aims, const char* moves) {
            return outline(played(inn(aims, moves).dump(), 5)).count("letter");
        };
        const char* const post = R"j([{"id": "a", "pattern": "post"}])j";
        QCOMPARE(letters(post, R"j([{"verb": "letter"}])j"), 1);
        QCOMPARE(letters(post, R"j([{"verb": "letter", "cost": 2}])j"), 0);
        QCOMPARE(letters(R"j([{"id": "a", "pattern": "song"}])j", R"j([{"verb": "letter"}])j"), 0);
    }

    void itDecidesAlikeUntilThePlayersDiffer() {
        // So it cannot have seen what the random player was about to draw.
        const Rehearsal rehearsal = rehearsalOf(inn(luckyAim));
        const Direction random = direction_of(rehearsal, 3);
        for (std::size_t made = 0; made <= std::min<std::size_t>(random.choices.size(), 6); ++made) {
            Direction start = random;
            start.keep_choices(made);
            const Steering decided = std::exchange(start.steering, {});
            Story story(rehearsal.world, 3, {}, start);
            story.play_until(rehearsal.minutes);
            QVERIFY(story.direction().steering == decided);
        }
    }

    void itChoosesTheLuckOfWhatThePlayerHasJustDone() {
        // No luck that was chosen beforehand could suit all eight tables.
        Json world = inn(luckyAim);
        world["verbs"] = Json::array({{{"id", "win"}}, {{"id", "sing"}}, {{"id", "letter"}}});
        for (int table = 0; table < 8; ++table) {
            world["verbs"].push_back({{"id", "bet" + std::to_string(table)},
                                      {"playable", true},
                                      {"effects", "if chance(10) { perform @win(subject = subject) }"}});
        }
        world["patterns"][0]["events"].erase(0);
        world["aims"][0]["until"] = 0;
        for (int table = 0; table < 8; ++table) {
            Story story(worldOf(world), 1, {}, Direction::anew(true));
            story.play_until(1);
            story.answer({.verb = "bet" + std::to_string(table), .sockets = {}});
            story.play_until(1);
            QVERIFY(outline(story).contains("win"));
        }
    }

    void theRandomPlayerIsNotSwayed() {
        const auto firstChoices = [](const Rehearsal& rehearsal) {
            QStringList all;
            for (std::uint64_t seed = 1; seed <= 12; ++seed) {
                all << QString::fromStdString(direction_of(rehearsal, seed).choices.at(0).verb);
            }
            return all;
        };
        QCOMPARE(firstChoices(rehearsalOf(inn(luckyAim))), firstChoices(rehearsalOf(inn("[]"))));
    }

    void itsRecordReplaysWithoutAnySearch() {
        const Rehearsal rehearsal = rehearsalOf(inn(luckyAim));
        Story story = rehearsal.story(2);
        story.play_until(30);
        const Json stored = Json::parse(branch_json({2, direction_of(rehearsal, 2)}));
        Story again(worldOf(inn("[]")), 2, {}, read_direction(stored, "").value());
        again.play_until(30);
        QVERIFY(outline(story).contains("win"));
        QCOMPARE(outline(again), outline(story));
    }

    void aSavedGameGoesOnAsIfItHadNeverStopped() {
        const Rehearsal rehearsal = rehearsalOf(inn(luckyAim));
        const Direction whole = direction_of(rehearsal, 4);
        Story straight(rehearsal.world, 4, {}, whole);
        straight.play_until(30);
        Story story(rehearsal.world, 4, {}, Direction::anew(true));
        for (const Decision& choice : whole.choices) {
            story.play_until(30);
            story = resume(read_saved_game(write_saved_game(story)).value(), rehearsal.world, {}).value();
            story.answer(choice);
        }
        story.play_until(30);
        QCOMPARE(outline(story), outline(straight));
        QVERIFY(story.direction().steering == whole.steering);
    }

    void goingBackLetsItDecideAgain() {
        const auto world = worldOf(inn(luckyAim));
        book::Book undone(world, 5);
        undone.pick(0);
        undone.pick(0);
        undone.undo();
        undone.undo();
        undone.pick(1);
        book::Book straight(world, 5);
        straight.pick(1);
        QVERIFY(undone.story().direction() == straight.story().direction());
    }

    void whySaysWhatWasMadeLikelier() {
        Stepper stepper(worldOf(chain(2)), 1, {});
        stepper.go_to_minute(5, [] { return true; });
        const std::string said = stepper.inspect(3)->direction;
        QVERIFY2(said.starts_with("This was made likelier, for the aim “whole”. It is the step “at link2”"),
                 said.c_str());
    }

    void aWrongAimIsNamed_data() {
        QTest::addColumn<QString>("aim");
        QTest::addColumn<QString>("key");
        QTest::newRow("no such pattern") << R"("pattern": "sung")" << "pattern";
        QTest::newRow("no such name") << R"("pattern": "song", "cast": {"who": "bo"})" << "cast/who";
        QTest::newRow("no such actor") << R"("pattern": "song", "cast": {"singer": "cy"})" << "cast/singer";
        QTest::newRow("no such ending") << R"("ending": "wreckd")" << "ending";
        QTest::newRow("two in one") << R"("pattern": "song", "pace": 3)" << "pace";
        QTest::newRow("no minutes") << R"("pattern": "song", "from": 5, "until": 4)" << "until";
    }

    void aWrongAimIsNamed() {
        QFETCH(QString, aim);
        QFETCH(QString, key);
        const Compiled result = compiled(inn(qUtf8Printable(R"([{"id": "a", )" + aim + "}]")).dump());
        QCOMPARE(result.problems.size(), 1);
        QCOMPARE(result.problems[0].pointer.text(), "/aims/0/" + key.toStdString());
    }
};

const Suite suite("director_test", Suite::of<DirectorTest>);

} // namespace director_test

#include "director_test.moc"
