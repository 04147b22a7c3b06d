#include "core/play/menu.h"
#include "core/play/surroundings.h"
#include "core/play/typing.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace brisk_play_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// A game that is played through its menus, by their labels, or by typing.
class Table {
public:
    explicit Table(std::string_view json, bool brisk = true)
        : story(compiled(json).world, 1, {}, {.played = true, .brisk = brisk}) {
        story.play_until(500);
    }

    [[nodiscard]] QString menu() const {
        QStringList labels;
        for (const MenuEntry& entry : menu_of(story.world(), story.history(), *story.question(), among_)) {
            labels << QString::fromStdString(entry.label);
        }
        return labels.join('|');
    }

    void pick(const std::string& label) {
        const auto entries = menu_of(story.world(), story.history(), *story.question(), among_);
        const auto entry = std::ranges::find(entries, label, &MenuEntry::label);
        if (entry == entries.end()) {
            qFatal("“%s” is not in %s", label.c_str(), qPrintable(menu()));
        }
        if (among_ = entry->offers; among_.size() == 1) {
            answer(to_decision(story.world(), *story.question(), story.question()->offers[among_[0]]));
        }
    }

    /// Gives what is said in reply.
    QString type(const std::string& line) {
        const qsizetype before = said(story).size();
        answer(Decision::of_command(story.question()->minute, *to_command(story.world(), line)));
        return said(story).mid(before + 1).join(' ');
    }

    [[nodiscard]] QString intentions() const {
        const Viewer viewer(story.world(), story.history(), story.world().protagonist);
        const Planlist::Agenda& plans = story.state().plans.of(viewer.actor());
        const Scene scene = set_scene(story.world(), story.state(), story.history(), story.history().size());
        return QString::fromStdString(describe_intentions(viewer, std::vector(plans.begin(), plans.end()),
                                                          story.question().get(), look_around(viewer, scene)));
    }

    Story story;

private:
    void answer(const Decision& choice) {
        among_.clear();
        story.answer(choice);
        story.play_until(500);
    }

    std::vector<std::size_t> among_;
};

constexpr std::string_view oneWay =
    R"({"protagonist": "ann", "opening": "queue @pinch(subject = @bo, object = @ann) after 0",
    "actors": [{"id": "bo", "stage": "hall"}, {"id": "ann", "stage": "hall"}],
    "verbs": [{"id": "pinch", "sockets": [{"id": "object", "type": "actor"}], "roles": [{"id": "hurt", "when": "reactor == object", "options": [{"verb": "yelp"}]}]}, {"id": "yelp"}]})";

constexpr std::string_view corridor = R"({"protagonist": "ann",
    "stages": [{"id": "hall", "exits": [{"to": "stairs"}]}, {"id": "stairs", "exits": [{"to": "hall"}, {"to": "attic"}]}, {"id": "attic", "exits": [{"to": "stairs"}]}]})";

constexpr std::string_view keys = R"({"protagonist": "ann",
    "props": [{"id": "brass", "name": "the brass key", "stage": "hall"}, {"id": "iron", "name": "the iron key", "stage": "hall"}, {"id": "lamp", "name": "the lamp", "stage": "hall"}],
    "verbs": [{"id": "get", "commands": ["get {item}"], "sockets": [{"id": "item", "type": "prop"}], "requires": ["item.owner == none"], "effects": "item.owner = subject; say 'Got {item}.'"},
        {"id": "rub", "commands": ["rub {item}"], "sockets": [{"id": "item", "type": "prop"}], "effects": "say 'Rubbed {item}.'"},
        {"id": "shout", "commands": ["shout {what}"], "sockets": [{"id": "what", "type": "text"}], "effects": "say '{what}!'"}]})";

} // namespace

class BriskPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReactionWithOneWayToGoIsNotAsked() {
        const Table table(oneWay);
        QCOMPARE(table.story.question()->event, 0U);
        QCOMPARE(Table(oneWay, false).menu(), "Yelp");
    }

    void bothKindsOfGameReplayAsTheyWerePlayed() {
        for (const bool brisk : {false, true}) {
            Table table(oneWay, brisk);
            table.pick(brisk ? "Go to yard" : "Yelp");
            const std::string saved = scenarioText(*document(oneWay), table.story);
            QCOMPARE(scenarioIn(saved).direction.brisk, brisk);
            QCOMPARE(replayDifference(saved, *document(oneWay)), "");
        }
    }

    void waitingLastsUntilSomethingIsPossibleAndPassesOverComingsAndGoings() {
        Table table(
            R"({"protagonist": "ann", "opening": "queue @depart_for(subject = @bo, destination = @yard) after 2",
            "verbs": [{"id": "ring", "choice": "Ring the bell", "playable": true, "requires": ["now >= 12"]}]})");
        QCOMPARE(table.menu(), "Go to yard|Wait a minute|Wait for something to happen");
        table.pick("Wait for something to happen");
        QCOMPARE(table.story.question()->minute, 12);
        QCOMPARE(table.menu(), "Ring the bell|Go to yard|Go to Bo|Wait a minute|Wait for something to happen");
        table.pick("Wait for something to happen");
        QCOMPARE(table.story.question()->minute, 42);
    }

    void aKnownStageOrPersonIsReachedInOneChoice() {
        Table table(corridor);
        QCOMPARE(table.menu(), "Go to stairs|Wait a minute|Wait for something to happen");
        table.pick("Go to stairs");
        table.pick("Go to attic");
        table.pick("Go to…");
        QCOMPARE(table.menu(), "Bo|Hall");
        table.pick("Bo");
        QCOMPARE(table.story.state().choices, 3U);
        QCOMPARE(table.story.world().show(Value(table.story.state().facts.stage_of(table.story.world().protagonist))),
                 "hall");
        QCOMPARE(replayDifference(scenarioText(*document(corridor), table.story), *document(corridor)), "");
    }

    void aPlanSaysWhatItWaitsFor() {
        Table table(
            R"({"protagonist": "ann", "opening": ["queue @apologise(subject = @ann, object = @bo) after 10", "@ann.stays = true; @bo.stage = @yard"],
            "verbs": [{"id": "apologise", "choice": "Say sorry to {object}", "audience": "all_involved", "sockets": [{"id": "object", "type": "actor"}]}]})");
        QCOMPARE(table.intentions(), "You mean to say sorry to Bo in ten minutes.");
        table.pick("Wait for something to happen");
        QCOMPARE(table.intentions(), "You mean to say sorry to Bo once you are with Bo.");
    }

    void aChoiceHasItsOwnWordsWithTheOpenOnesLeftVague() {
        Table table(
            R"({"protagonist": "ann", "word_lists": [{"id": "topic", "words": [{"id": "drains", "name": "the drains"}, {"id": "rain", "name": "the rain"}]}],
            "verbs": [{"id": "chat", "choice": "Talk to {object} about {topic}", "playable": true, "sockets": [{"id": "object", "type": "actor"}, {"id": "topic", "type": "topic"}]}]})");
        table.pick("Talk to Bo about something…");
        table.pick("The drains");
        QCOMPARE(describe_decision(table.story.world(), table.story.direction().choices[0]),
                 "Talk to Bo about the drains");
        QVERIFY(!compiled(R"({"verbs": [{"id": "nod", "choice": "Nod {1 + 1}"}]})").world);
    }

    void typingTakesShorthand_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("reply");
        QTest::newRow("it") << "get lamp\nrub it" << "(rub the lamp) Rubbed the lamp.";
        QTest::newRow("again") << "rub lamp\nAgain" << "(rub lamp) Rubbed the lamp.";
        QTest::newRow("all") << "get brass key\nget all"
                             << "(get the iron key) Got the iron key. (get the lamp) Got the lamp.";
        QTest::newRow("all of nothing") << "get all\nget all" << "There is nothing to do that with.";
        QTest::newRow("several") << "Get lamp, and then rub it."
                                 << "(Get lamp) Got the lamp. (rub the lamp) Rubbed the lamp.";
        QTest::newRow("a refusal ends the line")
            << "get lamp\nget lamp.rub lamp" << "(get lamp) That cannot be done now.";
        QTest::newRow("a text is whole") << "shout get it, and rub all" << "get it, and rub all!";
        QTest::newRow("which") << "get key" << "Which do you mean: the brass key or the iron key?";
        QTest::newRow("that one") << "get key\nthe iron" << "Got the iron key.";
        QTest::newRow("neither") << "get key\nget lamp" << "Got the lamp.";
        QTest::newRow("only one fits") << "get brass key\nget key" << "Got the iron key.";
    }
    void typingTakesShorthand() {
        QFETCH(QString, lines);
        QFETCH(QString, reply);
        Table table(keys);
        QString last;
        for (const QString& line : lines.split('\n')) {
            last = table.type(line.toStdString());
        }
        QCOMPARE(last, reply);
        QCOMPARE(replayDifference(scenarioText(*document(keys), table.story), *document(keys)), "");
    }

    void anAdventureTakesNoneUnlessItSaysSo() {
        const auto reply = [](const char* parser) {
            return Table(std::string(R"({"parser": )") + parser + ", " + std::string(keys.substr(1))).type("get key");
        };
        QCOMPARE(reply(R"({"adventure": true})"), "Got the brass key.");
        QVERIFY(reply(R"({"adventure": true, "shorthand": true})").startsWith("Which"));
    }
};

const Suite suite("brisk_play_test", Suite::of<BriskPlayTest>);

} // namespace brisk_play_test

#include "brisk_play_test.moc"
