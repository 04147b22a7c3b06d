#include "core/explain/why_not.h"
#include "core/formats/documents/documents.h"
#include "core/formats/documents/story_documents.h"
#include "core/play/menu.h"
#include "core/play/typing.h"
#include "core/prose/prose.h"
#include "core/prose/reading.h"
#include "core/world/addressing.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace what_is_shown_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann with so many others in the hall, p0 and on, and so many keys there.
std::string crowd(int people, int keys, const char* verbs) {
    Json world{
        {"protagonist", "ann"}, {"player_walks", false}, {"verbs", Json::parse(verbs)}, {"props", Json::array()}};
    for (int place = -1; place < people; ++place) {
        world["actors"].push_back({{"id", place < 0 ? "ann" : "p" + std::to_string(place)}, {"stage", "hall"}});
    }
    for (int place = 0; place < keys; ++place) {
        const std::string id = "k" + std::to_string(place);
        world["props"].push_back({{"id", id}, {"name", id + " key"}, {"stage", "hall"}});
    }
    return world.dump();
}

/// Goes down through the menus by their labels.
struct Walk {
    Walk(std::string json, const QStringList& labels) : world(std::move(json)) {
        for (const QString& label : labels) {
            const std::vector<MenuEntry> entries = menu();
            const auto found = std::ranges::find(entries, label.toStdString(), &MenuEntry::label);
            if (among = entries.at(found - entries.begin()).offers; among.size() == 1) {
                direction.choices.push_back(
                    to_decision(story.world(), *story.question(), story.question()->offers[among[0]]));
                story = directed(world, direction);
                among.clear();
            }
        }
    }
    [[nodiscard]] std::vector<MenuEntry> menu() const {
        return menu_of(story.world(), story.history(), *story.question(), among);
    }
    [[nodiscard]] QString labels() const {
        QStringList all;
        std::ranges::for_each(menu(), [&](const MenuEntry& entry) {
            all << QString::fromStdString(entry.label + entry.detail + entry.sentence);
        });
        return all.join(" | ");
    }

    std::string world;
    Direction direction{.played = true};
    Story story = directed(world, direction);
    std::vector<std::size_t> among;
};

const char* const accusing = R"([{"id": "accuse", "playable": true, "sockets": [{"id": "object", "type": "actor"},
    {"id": "victim", "type": "actor"}, {"id": "weapon", "type": "prop"}]}])";

const char* const larder = R"({"protagonist": "ann",
    "props": [{"id": "hat", "name": "cook’s hat"}, {"id": "pan", "name": "cook\u0027s pan"}, {"id": "dog", "name": "σκύλος"},
              {"id": "cup", "name": "café"}, {"id": "doll", "name": "Dr. Well-Met"}, {"id": "rope"}],
    "vocabulary": [{"part": "shortcut", "word": "take rope", "synonyms": ["r"]}],
    "verbs": [{"id": "take", "commands": ["take {item}"], "sockets": [{"id": "item", "type": "prop"}]},
              {"id": "shout", "commands": ["shout {words}"], "sockets": [{"id": "words", "type": "text"}]}]})";

QString saidOf(const QString& script) {
    return said(played(Json{{"opening", "say \"" + script.toStdString() + "\""}}.dump(), 1)).join("");
}

} // namespace

/// What the player is offered, may type and reads.
class WhatIsShownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSchemeIsOfferedLikeAVerb() {
        const std::string world = R"j({"protagonist": "ann", "opening": "queue @ring(subject = @ann) after 0",
            "verbs": [{"id": "ring", "roles": [{"id": "r", "when": "reactor == @ann", "options": [{"verb": "plot"}]}]}, {"id": "nod"}],
            "schemes": [{"id": "plot", "steps": [{"verb": "nod"}]}]})j";
        QCOMPARE(Walk(world, {}).labels(), "Plot");
        QCOMPARE(outline(Walk(world, {"Plot"}).story), "0 ring(ann), 1 nod(ann)");
    }

    void aVerbWithVeryManyCastsLeavesNobodyOut() {
        const std::string world = crowd(8, 12, accusing);
        QCOMPARE(Walk(world, {"Accuse…"}).menu().size(), 8);
        for (int place = 0; place < 8; ++place) {
            const QString victim = place == 7 ? "p0" : "p7";
            QCOMPARE(
                outline(Walk(world, {"Accuse…", QString("P%1…").arg(place), victim.toUpper() + "…", "K11 key"}).story),
                QString("0 accuse(ann, p%1, %2, k11)").arg(place).arg(victim));
        }
    }

    void oneSocketListsAllItsWords() {
        const char* const greeting =
            R"([{"id": "greet", "playable": true, "sockets": [{"id": "object", "type": "actor"}]}])";
        QCOMPARE(Walk(crowd(700, 0, greeting), {"Greet…"}).menu().size(), 700);
        const char* const answering =
            R"([{"id": "hum", "playable": true, "roles": [{"id": "r", "when": "reactor == subject",
            "options": [{"verb": "greet", "with": {"object": {}}}]}]}, {"id": "greet", "sockets": [{"id": "object", "type": "actor"}]}])";
        QCOMPARE(Walk(crowd(700, 0, answering), {"Hum", "Greet…"}).menu().size(), 700);
    }

    void castsThatAreAbandonedTakeNobodysPlace() {
        const char* const greeting = R"([{"id": "greet", "playable": true, "abandon_if": "object != @p699",
            "sockets": [{"id": "object", "type": "actor", "prefer": "if candidate == @p699 then 0 else 1"}]}])";
        QCOMPARE(Walk(crowd(700, 0, greeting), {}).menu()[0].label, "Greet p699");
    }

    void everybodyIsInSomeListOfSeveral() {
        const char* const gathering = R"([{"id": "gather", "playable": true,
            "sockets": [{"id": "party", "type": "actor", "many": {"min": 2, "max": 6}}]}])";
        const Walk walk(crowd(150, 0, gathering), {"Gather…"});
        std::set<ThingId> gathered;
        for (const Offer& offer : walk.story.question()->offers) {
            std::ranges::transform(offer.cast[1].list(), std::inserter(gathered, gathered.end()), &Value::thing);
        }
        QCOMPARE(gathered.size(), 150);
        QCOMPARE(Walk(walk.world, {"Gather…", walk.menu().back().label.c_str()}).story.history().size(), 1);
    }

    void aChoiceHoldsWhetherItWasMadeAtOnceOrAWordAtATime() {
        const Direction whole{
            true, false, {{.verb = "accuse", .sockets = {{"object", "p1"}, {"victim", "p2"}, {"weapon", "k1"}}}}};
        const Direction byWords = Walk(crowd(8, 12, accusing), {"Accuse…", "P1…", "P2…", "K1 key"}).direction;
        QCOMPARE(outline(directed(crowd(8, 12, accusing), whole)), "0 accuse(ann, p1, p2, k1)");
        QCOMPARE(outline(directed(crowd(8, 2, accusing), byWords)), "0 accuse(ann, p1, p2, k1)");
        QCOMPARE(outline(directed(crowd(8, 1, accusing), whole)), "");
    }

    void aHiddenEventIsInNoMenuButAStoredChoiceOfItHolds() {
        const std::string world =
            R"j({"protagonist": "ann", "player_walks": false, "opening": "queue @infect(subject = @ann) after 0",
            "verbs": [{"id": "infect", "audience": "under_the_hood"},
                      {"id": "tell", "playable": true, "sockets": [{"id": "told", "type": "event"}]}]})j";
        QCOMPARE(Walk(world, {}).labels(), "Wait a minute | Wait for something to happen");
        QCOMPARE(outline(directed(world, {true, false, {{.verb = "tell", .sockets = {{"told", 1.0}}}}})),
                 "0 infect(ann), 1 tell(ann, 1)");
    }

    void aSpyIsNotOfferedForBeingHere() {
        QCOMPARE(Walk(R"({"protagonist": "ann", "player_walks": false,
            "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "hall", "spying_on": "ann"}],
            "verbs": [{"id": "greet", "playable": true, "sockets": [{"id": "object", "type": "actor", "from": "here"}]}]})",
                      {})
                     .menu()[0]
                     .label,
                 "Greet bo");
    }

    void aCommandWithVeryManyMeaningsFindsTheOneThatWorks() {
        const char* const tying = R"([{"id": "tie", "commands": ["tie {a} to {b} with {c} by {d}"],
            "sockets": [{"id": "a", "type": "prop"}, {"id": "b", "type": "prop"}, {"id": "c", "type": "prop"}, {"id": "d", "type": "prop"}],
            "requires": ["a == @k119", "b == @k118", "c == @k117", "d == @k116"]}])";
        QCOMPARE(outline(typed(crowd(0, 120, tying), "tie key to key with key by key")),
                 "0 tie(ann, k119, k118, k117, k116)");
        Json tangled = Json::parse(tying);
        tangled[0]["requires"] = "a == @k119 and b == @k118 and c == @k117 and d == @k116";
        QCOMPARE(said(typed(crowd(0, 120, tangled.dump().c_str()), "tie key to key with key by key")).back(),
                 "That could mean too many things. Name them more exactly.");
    }

    void aLineIsSpeltAsTheWorldSpellsIt_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("done");
        for (const auto& [line, done] :
             std::initializer_list<std::pair<const char*, const char*>>{{"take cook's hat", "take(ann, hat)"},
                                                                        {"take COOK’S pan!", "take(ann, pan)"},
                                                                        {"take rope.", "take(ann, rope)"},
                                                                        {"Take, “rope”", "take(ann, rope)"},
                                                                        {"take ΣΚΎΛΟΣ", "take(ann, dog)"},
                                                                        {"take cafe\u0301", "take(ann, cup)"},
                                                                        {"take dr well–met", "take(ann, doll)"},
                                                                        {"R.", "take(ann, rope)"},
                                                                        {"shout Rope.", "shout(ann, Rope.)"}}) {
            QTest::newRow(line) << line << done;
        }
    }
    void aLineIsSpeltAsTheWorldSpellsIt() {
        QFETCH(QString, line);
        QFETCH(QString, done);
        QCOMPARE(outline(typed(larder, to_command(*compiled(larder).world, line.toStdString()).value().c_str())),
                 "0 " + done);
    }

    void aLineThatIsTooLongIsRefusedAndNotCut() {
        QCOMPARE(to_command(*compiled(larder).world, "take " + std::string(500, 'x')).error(),
                 "A command has from 1 to 500 letters.");
        QVERIFY(to_command(*compiled(larder).world, "shout " + QString("é").repeated(490).toStdString()).has_value());
    }

    void aNumberInProseIsShortAndRight() {
        QCOMPARE(saidOf("{0.1 + 0.2} {1 / 3} {0.00001} {-2 / 3} {1000 / 3} {3.14159} {1234567.125} {0.1 + 0.2 - 0.3} "
                        "{7} {1.1 * 1.1}"),
                 "0.3 0.333 0.00001 -0.667 333.33 3.14159 1234567.125 0 7 1.21");
        QCOMPARE(saidOf("{[0.1 + 0.2, 1]} {join([0.1 + 0.7], '')} {cap('“well”')} {cap('3 men')}"),
                 "0.3, 1 0.8 “Well” 3 men");
    }

    void theVerbAfterYouAgrees() {
        QStringList told;
        for (const char* verb : {"quizzes", "buzzes", "canoes", "echoes", "shoes", "vetoes", "thus wins", "waltzes",
                                 "vies", "tries", "caches", "watches", "biases", "even goes"}) {
            bool startsSentence = false;
            told << address_reader({}, std::string(you_as_subject) + " " + verb, startsSentence).substr(4).c_str();
        }
        QCOMPARE(told.join(", "),
                 "quiz, buzz, canoe, echo, shoe, veto, thus win, waltz, vie, try, cache, watch, bias, even go");
    }

    void whatFailedNeverReadsAsDone() {
        const Story story = directed(R"({"protagonist": "ann", "player_walks": false, "opening": "say 'A dark night.'",
            "phases": [{"id": "dawn", "on_start": "say 'Day {day} breaks.'", "on_end": "end_story 'calm'"}],
            "verbs": [{"id": "kill", "text": "{subject} kills the king.", "urge": 1, "effects": "fail 'fizzled'"}]})",
                                     {true});
        QCOMPARE(to_markdown("T", narration::tell_story(story, {})).c_str(),
                 "# T\n\nA dark night. Day 1 breaks. In the hall Bo tries to kill the king, but in vain.\n\nThe end: "
                 "calm.\n");
        QVERIFY(QString(to_dot(story.world(), story.history(), {{{1}}, {}}).c_str()).contains("king. (fizzled)"));
        QCOMPARE(passage_for_player(story.world(), story.history(), {Passage::Kind::event, 1, 1}),
                 "Bo kills the king. (fizzled)");
    }

    void whyNotDoesNotSayNobodyOfAStoryThatWasStopped() {
        const Story story =
            played(R"({"verbs": [{"id": "hum", "urge": 1}, {"id": "sing", "urge": 9, "requires": ["now > 5"]}]})", 0, 1,
                   {.events = 3});
        const WhyNot answer = why_not(story, {{}, story.world().verbs.find("sing"), 20, true}).value_or(WhyNot());
        QCOMPARE(answer.verdict, "There is no telling: a limit stopped the story in minute 1.");
        QCOMPARE(answer.stop.value_or(Stop()).limit, "events");
    }
};

const Suite suite("what_is_shown_test", Suite::of<WhatIsShownTest>);

} // namespace what_is_shown_test

#include "what_is_shown_test.moc"
