#include "core/explain/command_trial.h"
#include "core/explain/puzzle_chart.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace commands_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

Json house() {
    return Json::parse(R"j({"protagonist": "ann",
        "traits": [{"id": "ajar", "of": "world", "type": "flag"}],
        "props": [{"id": "key", "name": "brass key", "stage": "hall", "synonyms": ["latchkey"]}, {"id": "hat", "stage": "hall"}],
        "vocabulary": [{"part": "verb", "word": "take", "synonyms": ["grab"]}, {"part": "shortcut", "word": "whistle", "synonyms": ["w"]}],
        "verbs": [
            {"id": "take", "sockets": [{"id": "item", "type": "prop"}], "requires": "item.owner == none",
             "effects": "item.owner = subject", "commands": ["take {item}"]},
            {"id": "shrug", "commands": ["unlock"], "last_resort": true},
            {"id": "unlock", "requires": "@key.owner == subject", "effects": "world.ajar = true", "commands": ["unlock door"]},
            {"id": "leave", "requires": "world.ajar", "effects": "end_story now 'free'", "commands": ["leave"]},
            {"id": "whistle", "commands": ["whistle"]}]})j");
}

CommandTrial trialOf(const QString& before, const std::string& command) {
    Story story = typed(house().dump(), before);
    return try_command(story, command);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCommandIsUnderstood_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("event");
        QTest::newRow("a name") << "take brass key" << "0 take(ann, key)";
        QTest::newRow("a synonym of each") << "grab latchkey" << "0 take(ann, key)";
        QTest::newRow("capitals and an article") << "TAKE the Hat" << "0 take(ann, hat)";
        QTest::newRow("words left over") << "whistle a merry tune" << "0 whistle(ann)";
        QTest::newRow("a shortcut") << "w" << "0 whistle(ann)";
        QTest::newRow("an unknown verb") << "dance" << "";
        QTest::newRow("an unknown noun") << "take flight" << "";
    }

    void aCommandIsUnderstood() {
        QFETCH(QString, command);
        QFETCH(QString, event);
        QCOMPARE(outline(typed(house().dump(), command)), event);
    }

    void onlyTheWordLengthCounts() {
        Json world = house();
        world["parser"] = {{"word_length", 4}};
        QCOMPARE(outline(typed(world.dump(), "whisper\nwhi\ngrabble latch")), "0 whistle(ann), 1 take(ann, key)");
    }

    void theFirstVerbThatPassesWinsAndLastResortsComeLast() {
        QCOMPARE(outline(typed(house().dump(), "unlock door\ntake latchkey\nunlock door")),
                 "0 shrug(ann), 1 take(ann, key), 2 unlock(ann)");
    }

    void aFailedCommandCostsATurnOnlyInAnAdventureAndOnlyIfItsVerbIsKnown() {
        Json world = house();
        QCOMPARE(outline(typed(world.dump(), "leave\ndance\nw")), "0 whistle(ann)");
        world["parser"] = {{"adventure", true}};
        QCOMPARE(outline(typed(world.dump(), "leave\ndance\nw")), "1 whistle(ann)");
    }

    void aRollDecidesTheOccurrencesThatFollow() {
        Json world = house();
        world["verbs"].push_back({{"id", "thunder"}, {"occurs", {{"chance", 30}}}});
        QCOMPARE(outline(typed(world.dump(), "#roll 30\nw\n#roll 29\nw")),
                 "0 whistle(ann), 1 whistle(ann), 1 thunder(fate)");
    }

    void doHasAVerbsEffectsWithoutAnEventAndObeyPerformsOne() {
        Json world = house();
        world["verbs"][4]["effects"] = {"do @take(item = @key)", "obey 'unlock door'", "obey 'unlock'"};
        const Story story = typed(world.dump(), "w\nleave");
        QCOMPARE(outline(story), "0 whistle(ann), 0 unlock(ann), 1 leave(ann)");
    }

    void aCommandThatNamesNoSocketIsAnError() {
        Json world = house();
        world["verbs"][0]["commands"] = {"take {itme}"};
        const Compiled result = compiled(world.dump());
        QVERIFY(!result.world);
        QCOMPARE(result.problems.at(0).pointer.text(), "/verbs/0/commands/0");
    }

    void aTrialSaysWhatStoodInTheWay() {
        const CommandTrial trial = trialOf("", "unlock door");
        QCOMPARE(trial.verdict, "It came to “Shrug”, after 1 verb that could not be performed.");
        QCOMPARE(trial.attempts.at(0).test, "@key.owner == subject");
        QVERIFY(trialOf("take latchkey", "unlock door").attempts.at(0).passes);
        QCOMPARE(trialOf("", "dance").verdict, "No command starts with “dance”, and it is not in the vocabulary.");
    }

    void whatWorksIsSuggestedButNotGivingUp() {
        Json world = house();
        world["verbs"][4]["commands"] = {"whistle *", "whistle"};
        world["verbs"].push_back({{"id", "quit"}, {"effects", "end_story"}, {"commands", {"quit"}}});
        Story story = typed(world.dump(), "take latchkey");
        const std::vector<std::string> commands = suggest_commands(story);
        QCOMPARE(commands, (std::vector<std::string>{"take hat", "unlock door", "whistle", "unlock"}));
    }

    void aPuzzleChartKeepsOnlyWhatTheWinNeeded() {
        const Story story = typed(house().dump(), "take hat\ntake latchkey\nw\nunlock door\nw\nleave");
        const CausalGraph chart = puzzle_chart(story.world(), story.history(), story.history().size());
        QStringList links;
        for (const CausalGraph::Edge& edge : chart.edges) {
            links << QString("%1>%2").arg(chart.nodes[edge.from].page).arg(chart.nodes[edge.to].page);
        }
        links.sort();
        QCOMPARE(links.join(' '), "2>4 4>6");
        QCOMPARE(chart.nodes.size(), 3);
    }
};

const Suite suite("commands_test", Suite::of<CommandsTest>);

} // namespace commands_test

#include "commands_test.moc"
