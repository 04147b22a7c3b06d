#include "core/engine/observer.h"
#include "core/play/recording.h"
#include "core/state/hearing_index.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace knowledge_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann and Bo are in the hall with a letter, and Cy is alone in the yard. `more` replaces keys, but adds to the verbs.
std::string household(const QString& opening, std::string_view more = "{}") {
    Json world = Json::parse(R"j({
        "actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "yard"}],
        "props": [{"id": "letter", "stage": "hall"}], "traits": [{"id": "loot", "type": "number"}], "verbs": []})j");
    world.update(Json::parse(more));
    world["opening"] = opening.toStdString();
    for (const Json& verb : Json::parse(R"j([
        {"id": "steal", "effects": "subject.loot += 1",
         "roles": [{"id": "shocked", "when": "hearsay and reactor == @bo", "options": [{"verb": "blame", "with": {"object": "subject"}}]}]},
        {"id": "blame", "sockets": [{"id": "object", "type": "actor"}]},
        {"id": "tell", "sockets": [{"id": "told", "type": "event"}]},
        {"id": "read", "sockets": [{"id": "object", "type": "prop", "reads": true}]}])j")) {
        world["verbs"].push_back(verb);
    }
    return world.dump();
}

/// What a template says at the start of a minute, or why it cannot.
QString at(const std::string& world, Minute minute, const std::string& words) {
    const Story story = directed(world, {.interventions = {{minute, "say '" + words + "'"}}}, minute + 1);
    return (said(story) + failures(story)).join('\n') + QString::fromStdString(story.intervention_errors()[0]);
}

/// Cy stole before the story, and only Ann saw it.
constexpr std::string_view old_theft =
    R"j({"backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}, "stage": "yard", "known_by": ["ann"]}]})j";

constexpr std::string_view intrigue = R"j({"memory_half_life": 3, "idle": 1,
    "actors": [{"id": "ann", "stage": "hall", "wanders": 20}, {"id": "bo", "stage": "hall", "wanders": 20}, {"id": "cy", "stage": "hall"}],
    "props": [{"id": "letter", "stage": "hall", "inscribed": ["theft"]}], "traits": [{"id": "loot", "type": "number", "visible": true}],
    "backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}}, {"id": "slur", "verb": "steal", "with": {"subject": "@bo"}, "claimed_by": "cy", "known_by": ["ann"]}],
    "patterns": [{"id": "habit", "events": [{"id": "a", "verb": "steal", "cast": {"subject": "thief"}}, {"id": "b", "verb": "steal", "cast": {"subject": "thief"}}]}],
    "verbs": [
        {"id": "steal", "urge": 1, "cooldown": 7, "importance": 2, "audience": "mental_state", "effects": "subject.loot += 1",
         "roles": [{"id": "r", "when": "hearsay", "effects": "belief(reactor, subject, @loot) += 1; confidence(reactor, subject, @loot) += 0.1",
                    "options": [{"verb": "expose", "with": {"deed": "this"}, "within": 4}]}]},
        {"id": "slander", "urge": 1, "sockets": [{"id": "object", "type": "actor"}], "effects": "learn(object, claim @steal(subject = pick(actors))); if chance(30) { fail }"},
        {"id": "tell", "urge": 2, "sockets": [{"id": "told", "type": "event", "from": "memories(subject, @steal)", "prefer": "salience(subject, candidate)"}],
         "text": "{count(memories(subject))} {belief(subject, told.subject, @loot)} {source(subject, told)}"},
        {"id": "write", "sockets": [{"id": "deed", "type": "event", "tells": false}], "effects": "inscribe(@letter, deed)"},
        {"id": "read", "urge": 1, "cooldown": 9, "sockets": [{"id": "object", "type": "prop", "reads": true}]},
        {"id": "accuse", "urge": 1, "sockets": [{"id": "suspects", "type": "actor", "many": {}}],
         "requires": "not any(s in suspects where not matches(@habit, subject, thief = s))"}],
    "schemes": [{"id": "expose", "parameters": [{"id": "deed", "type": "event"}], "abandon_if": "not knows(subject, deed)", "steps": [
        {"kind": "any", "steps": [{"verb": "accuse"}, {"kind": "wait", "minutes": 3}]},
        {"kind": "random", "steps": [{"verb": "write", "with": {"deed": "deed"}}, {"verb": "gossip", "urgent": true}]}]},
        {"id": "gossip", "steps": [{"kind": "repeat", "times": 2, "steps": [{"verb": "tell", "within": 2}]}]}]})j";

} // namespace

class KnowledgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReactionToHearsayHasTheOriginalEventAndThenTheTellingAsItsFirstCauses() {
        const Story story =
            played(household("queue @pass(subject = @cy) after 2; queue @steal(subject = @cy)", R"j({"verbs": [
            {"id": "pass", "effects": "learn(@ann, last(events(@steal))); queue @tell(subject = @ann, told = last(events(@steal)))"}]})j"));
        QCOMPARE(outline(story), "1 steal(cy), 2 pass(cy), 3 tell(ann, 1), 4 blame(bo, cy)");
        QCOMPARE(causes(story, 4), "reaction 1, heard 3");
    }

    void aLieDrawsTheRealVerbsReactionsAndChangesNoFact() {
        const std::string world = household("queue @fib(subject = @ann)", R"j({"verbs": [
            {"id": "fib", "effects": "let lie = claim @steal(subject = @cy); queue @tell(subject = subject, told = lie)"}]})j");
        const Story story = played(world);
        QCOMPARE(outline(story), "1 fib(ann), 1 steal(cy), 2 tell(ann, 2), 3 blame(bo, cy)");
        QCOMPARE(causes(story, 2), "reaction 1");
        QCOMPARE(causes(story, 4), "reaction 2, heard 3");
        QCOMPARE(Json::parse(jsonLines(story)[1].toStdString()).value("claimed_by", ""), "ann");
        QCOMPARE(at(world, 5, "{@cy.loot}; {history}; {count(events(@steal))}"), "0; 1, 3, 4; 0");
        QCOMPARE(at(world, 5, "{memories(@bo)}; {count(memories(@cy))}; {last(memories(@bo, @steal)).claimed_by}"),
                 "1, 2, 3, 4; 0; ann");
    }

    void aLieInStatementsThatFailIsTakenBack_data() {
        QTest::addColumn<QString>("effects");
        QTest::addColumn<QString>("events");
        QTest::newRow("fail") << "learn(@cy, claim @steal(subject = @bo)); fail"
                              << "1 fib(ann) failed, 2 blame(bo, ann)";
        QTest::newRow("a mistake") << "learn(@cy, claim @steal(subject = @bo)); subject.loot = 1 / 0"
                                   << "1 fib(ann) failed, 2 blame(bo, ann)";
        QTest::newRow("try") << "claim @steal(subject = @cy); try { learn(@cy, claim @steal(subject = @bo)); fail }"
                             << "1 fib(ann), 1 steal(cy), 2 blame(bo, ann)";
    }

    void aLieInStatementsThatFailIsTakenBack() {
        QFETCH(QString, effects);
        const Story story =
            played(household("queue @fib(subject = @ann); queue @blame(subject = @bo, object = @ann) after 2",
                             QString(R"j({"verbs": [{"id": "fib", "effects": "%1"}]})j").arg(effects).toStdString()));
        QTEST(outline(story), "events");
        QVERIFY(story.history().hearings().empty());
    }

    void theBackstoryComesFirstAndDrawsReactionsOnlyWhenTold() {
        QCOMPARE(outline(played(household("", old_theft))), "-1 steal(cy)");
        const std::string world = household("queue @tell(subject = @ann)", old_theft);
        const Story story = played(world);
        QCOMPARE(outline(story), "-1 steal(cy), 1 tell(ann, 1), 2 blame(bo, cy)");
        QCOMPARE(witnesses(story, 1), "ann, cy");
        QCOMPARE(at(world, 0, "{@cy.loot} {events(@steal)} {@theft.stage} {@theft.text} {knows(@bo, @theft)}"),
                 "0 1 yard cy steal false");
        QCOMPARE(at(world, 3, "{last(history).cause} {@theft.witnesses} {@theft.claimed_by == none}"),
                 "1 ann, cy true");
    }

    void aLieOfTheBackstoryIsKnownToTheLiarAndTheDeceived() {
        const std::string world = household(
            "",
            R"j({"backstory": [{"id": "slur", "verb": "steal", "with": {"subject": "@cy"}, "claimed_by": "ann", "known_by": ["bo"]}]})j");
        QCOMPARE(at(world, 0, "{select(a in actors where knows(a, @slur))}; {@slur.claimed_by}; {count(history)}"),
                 "ann, bo; ann; 0");
    }

    void whoeverReadsAPropHearsWhatIsInscribedOnIt() {
        const std::string world = household("queue @write(subject = @cy); queue @read(subject = @bo) after 2", R"j({
            "backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}}], "props": [{"id": "letter", "inscribed": ["theft"]}],
            "verbs": [{"id": "write", "effects": "inscribe(@letter, this); inscribe(@letter, @theft)"}]})j");
        const Story story = played(world);
        QCOMPARE(outline(story), "-1 steal(cy), 1 write(cy), 2 read(bo, letter), 3 blame(bo, cy)");
        QCOMPARE(causes(story, 3), "about 1, about 2");
        QCOMPARE(causes(story, 4), "reaction 1, heard 3");
        QCOMPARE(at(world, 3, "{inscriptions(@letter)}; {memories(@bo)}; {memories(@ann)}"), "1, 2; 1, 2, 3; 3");
    }

    void learningDrawsNoReactionAndItsSourceIsTheEventThatTaught() {
        const std::string world =
            household("queue @hint(subject = @cy)", R"j({"verbs": [{"id": "hint", "effects": "learn(@bo, @theft)"}],
            "backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}}]})j");
        QCOMPARE(outline(played(world)), "-1 steal(cy), 1 hint(cy)");
        QCOMPARE(at(world, 2, "{source(@cy, @theft)} {source(@bo, @theft)} {source(@ann, @theft) == none}"),
                 "1 2 true");
    }

    void whatARequirementFindsInSomebodysKnowledgeIsALearnedCause_data() {
        QTest::addColumn<QString>("causes");
        QTest::newRow("knows(subject, @theft)") << "learned 2";
        QTest::newRow("knows(@cy, @theft) and knows(subject, @theft)") << "learned 1, learned 2";
        QTest::newRow("any(e in memories(subject) where e.subject == @cy)") << "learned 2";
        QTest::newRow("count(memories(subject, @steal)) == 1") << "learned 2";
        QTest::newRow("contains(memories(subject), @theft)") << "learned 2";
        QTest::newRow("salience(subject, @theft) > 0") << "learned 2";
        QTest::newRow("matches(@crime, subject)") << "learned 2";
        QTest::newRow("matches(@crime) and any(events(@steal))") << "";
        QTest::newRow("not any(e in memories(subject) where e.minute > 9)") << "";
    }

    void whatARequirementFindsInSomebodysKnowledgeIsALearnedCause() {
        const QString more =
            R"j({"backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}, "known_by": ["ann"]}],
            "patterns": [{"id": "crime", "events": [{"id": "e", "verb": "steal"}]}], "verbs": [{"id": "muse", "requires": "%1"}]})j";
        const Story story = played(household("queue @tell(subject = @ann); queue @muse(subject = @bo) after 3",
                                             more.arg(QTest::currentDataTag()).toStdString()));
        QCOMPARE(outline(story), "-1 steal(cy), 1 tell(ann, 1), 2 blame(bo, cy), 3 muse(bo)");
        QTEST(causes(story, 4), "causes");
    }

    void anEventKeepsItsNewestLearnedCauses() {
        const Story story =
            played(household("queue @steal(subject = @cy) repeat 119; queue @muse(subject = @cy)", R"j({"verbs": [
            {"id": "muse", "requires": "count(e in memories(subject) where e.minute > 0) == 120"}]})j"),
                   130);
        const auto learned = story.history().causes(121);
        QCOMPARE(learned.size(), Cause::most_learned);
        QCOMPARE(learned.back().page, 120U);
    }

    /// A test that reads a fact keeps a question from going by an index.
    void aQuestionAboutManyMemoriesGivesTheSameByAnIndex() {
        const QString world(
            R"j({"actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "hall"}],
            "verbs": [{"id": "insult", "urge": 4, "tags": ["rude"], "audience": "cheek_by_jowl", "sockets": [{"id": "object", "type": "actor"}]},
                      {"id": "tell", "urge": 2, "sockets": [{"id": "told", "type": "event"}]},
                      {"id": "sulk", "urge": 1, "requires": ["count(e in memories(subject, @insult) where %1 e.object == @bo) mod 3 > 0"]},
                      {"id": "sigh", "urge": 1, "requires": ["last(e in memories(subject) where %1 tagged(e, 'rude')).subject != subject"]}]})j");
        Story indexed = played(world.arg("").toStdString(), 700);
        const Checkpoint earlier = indexed.checkpoint();
        indexed.play_until(1000);
        indexed.restore(earlier, Historybook(indexed.history()));
        indexed.play_until(1000);
        QVERIFY(jsonLines(indexed) == jsonLines(played(world.arg("subject.name != '' and").toStdString(), 1000)));
    }

    void salienceHalvesUntilTheEventIsForgotten_data() {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<int>("minute");
        QTest::addColumn<QString>("memory");
        const QString retold = "queue @tell(subject = @ann) after 10";
        QTest::newRow("fresh") << "" << 10 << "1 true 1";
        QTest::newRow("in its last minute") << "" << 40 << "0.125 true 1";
        QTest::newRow("forgotten") << "" << 41 << "0 false 0";
        QTest::newRow("retold") << retold << 20 << "1.5 true 1";
        QTest::newRow("retold, it lasts") << retold << 50 << "0.1875 true 1";
        QTest::newRow("retold, and forgotten") << retold << 57 << "0 false 0";
    }

    void salienceHalvesUntilTheEventIsForgotten() {
        QFETCH(QString, opening);
        QFETCH(int, minute);
        const std::string world =
            household("queue @duel(subject = @ann) after 0\n" + opening,
                      R"j({"memory_half_life": 10, "verbs": [{"id": "duel", "importance": 2}]})j");
        QTEST(at(world, minute,
                 "{salience(@bo, first(history))} {knows(@bo, first(history))} {count(memories(@bo, @duel))}"),
              "memory");
    }

    void aForgottenEventIsNewsAgainButTheBackstoryIsNotForgotten() {
        const std::string world = household(
            "queue @tell(subject = @ann, told = @theft) repeat 1; queue @tell(subject = @ann, told = @theft) after 20",
            R"j({"memory_half_life": 2, "backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}}]})j");
        QCOMPARE(outline(played(world, 30)),
                 "-1 steal(cy), 1 tell(ann, 1), 2 tell(ann, 1), 2 blame(bo, cy), 20 tell(ann, 1), 21 blame(bo, cy)");
        QCOMPARE(at(world, 21, "{source(@bo, @theft)} {salience(@cy, @theft)}"), "5 1");
    }

    void aBeliefStartsFromWhatIsGivenOrVisibleOrTheDefault_data() {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("beliefs");
        QTest::newRow("at the start") << "" << "7 5 1 0";
        QTest::newRow("the truth changes") << "@ann.height = 9; @bo.height = 6; @bo.loot = 4" << "7 6 1 0";
        QTest::newRow("written") << "belief(@ann, @bo, @height) += 3; @bo.height = 6; belief(@ann, @bo, @loot) = 2"
                                 << "7 8 2 0";
        QTest::newRow("written, and undone")
            << "try { belief(@ann, @bo, @height) = 1; fail }; @bo.height = 6" << "7 6 1 0";
        QTest::newRow("confidence is bounded") << "confidence(@ann, @bo, @loot) = 3" << "7 5 1 0.9999";
        QTest::newRow("a trait in a local") << "for t in [@height, @loot] { belief(@ann, @bo, t) = 2 }" << "7 2 2 0";
    }

    void aBeliefStartsFromWhatIsGivenOrVisibleOrTheDefault() {
        QFETCH(QString, opening);
        const std::string world = household(opening, R"j({
            "traits": [{"id": "height", "type": "number", "visible": true}, {"id": "loot", "type": "number", "default": 1}],
            "actors": [{"id": "ann", "beliefs": {"height": {"ann": 7}}}, {"id": "bo", "traits": {"height": 5, "loot": 3}}]})j");
        QTEST(at(world, 1,
                 "{belief(@ann, @ann, @height)} {belief(@ann, @bo, @height)} {belief(@ann, @bo, @loot)} "
                 "{confidence(@ann, @bo, @loot)}"),
              "beliefs");
    }

    void aChangeOfBeliefEnables() {
        const Story story = played(household("queue @doubt(subject = @ann); queue @spy(subject = @ann)", R"j({"verbs": [
            {"id": "doubt", "effects": "belief(subject, @bo, @loot) = 1"},
            {"id": "spy", "sockets": [{"id": "object", "type": "actor"}], "requires": "belief(subject, object, @loot) > 0"}]})j"));
        QCOMPARE(outline(story), "1 doubt(ann), 2 spy(ann, bo)");
        QCOMPARE(causes(story, 2), "enabled 1");
    }

    void aScriptSiftsWhatHappenedOrWhatOneActorKnows_data() {
        QTest::addColumn<bool>("matches");
        QTest::newRow("@habit") << true;
        QTest::newRow("@habit, thief = @cy") << true;
        QTest::newRow("@habit, thief = @bo") << false;
        QTest::newRow("@habit, again = first(history)") << false;
        QTest::newRow("@habit, @bo") << false;
        QTest::newRow("@habit, @ann, thief = @bo") << true;
        QTest::newRow("@habit, @ann, thief = @cy") << false;
    }

    void aScriptSiftsWhatHappenedOrWhatOneActorKnows() {
        QFETCH(bool, matches);
        const std::string world = household(
            "queue @steal(subject = @cy) repeat 1; for x in [1, 2] { learn(@ann, claim @steal(subject = @bo)) }",
            R"j({"patterns": [{"id": "habit", "events": [{"id": "once", "verb": "steal", "cast": {"subject": "thief"}}, {"id": "again", "verb": "steal", "cast": {"subject": "thief"}}]}]})j");
        QCOMPARE(at(world, 3, std::string("{matches(") + QTest::currentDataTag() + ")}"), matches ? "true" : "false");
    }

    void aMatchComesWithTheNewsAndGoesWithTheMemory() {
        const Story story = played(
            household(
                "queue @tell(subject = @ann) after 3; queue @calm(subject = @bo) after 4; queue @fret(subject = @bo)",
                R"j({"memory_half_life": 2,
            "backstory": [{"id": "duel", "verb": "fight", "with": {"subject": "@ann"}}], "patterns": [{"id": "feud", "events": [{"id": "e", "verb": "fight"}]}],
            "verbs": [{"id": "fight"}, {"id": "fret", "requires": "matches(@feud, subject)"}, {"id": "calm", "requires": "not matches(@feud, subject)"}]})j"),
            20);
        QCOMPARE(outline(story), "-1 fight(ann), 3 tell(ann, 1), 3 fret(bo), 10 calm(bo)");
    }

    void aSocketHoldsAsManyAsWillDo_data() {
        QTest::addColumn<QString>("many");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("events");
        const auto row = [](const char* name, const char* many, const char* keys, const char* events) {
            QTest::newRow(name) << many << keys << events;
        };
        row("all but the subject", "{}", "", "1 toast(ann, cy, bo)");
        row("the best", R"j({"max": 1})j", "", "1 toast(ann, cy)");
        row("too few", R"j({"min": 3})j", "", "");
        row("those present", "{}", R"j(, "audience": "all_involved")j", "1 toast(ann, bo)");
        row("those that fit", "{}", R"j(, "requires": "not contains(guests, @cy)")j", "1 toast(ann, bo)");
        row("none will do", R"j({"min": 0})j", R"j(, "requires": "not any(guests)")j", "1 toast(ann, )");
    }

    void aSocketHoldsAsManyAsWillDo() {
        QFETCH(QString, many);
        QFETCH(QString, keys);
        const QString more =
            R"j({"verbs": [{"id": "toast", "sockets": [{"id": "guests", "type": "actor", "prefer": "candidate.stage.x", "many": %1}] %2}]})j";
        QTEST(outline(played(
                  household("queue @toast(subject = @ann); @ann.stays = true", more.arg(many, keys).toStdString()))),
              "events");
    }

    void everyEventInASocketIsToldAndAListOfTheWrongLengthFails() {
        constexpr std::string_view more =
            R"j({"verbs": [{"id": "confess", "sockets": [{"id": "sins", "type": "event", "many": {"min": 2}}]}],
            "backstory": [{"id": "one", "verb": "steal", "with": {"subject": "@ann"}}, {"id": "two", "verb": "steal", "with": {"subject": "@cy"}}]})j";
        const Story story = played(household("queue @confess(subject = @ann, sins = [@one, @two])", more));
        QCOMPARE(outline(story),
                 "-1 steal(ann), -1 steal(cy), 1 confess(ann, 1, 2), 2 blame(bo, ann), 3 blame(bo, cy)");
        QCOMPARE(causes(story, 3), "about 1, about 2");
        QCOMPARE(Json::parse(jsonLines(story)[2].toStdString())["sockets"].dump(), R"j({"sins":[1,2]})j");
        QCOMPARE(failures(played(household("queue @confess(subject = @ann, sins = [@one])", more))),
                 QStringList("“[@one]” gives 1, and “sins” holds at least 2."));
    }

    void aCooldownBarsOnlyTheSameCast() {
        constexpr std::string_view more =
            R"j({"verbs": [{"id": "nag", "cooldown": 4, "sockets": [{"id": "object", "type": "actor", "prefer": "candidate.stage.x"}]}]})j";
        QCOMPARE(outline(played(household("queue @nag(subject = @ann) repeat 3", more))),
                 "1 nag(ann, cy), 2 nag(ann, bo), 5 nag(ann, cy), 6 nag(ann, bo)");
        QCOMPARE(outline(played(household("claim @nag(subject = @bo, object = @cy); for a in [@ann, @ann, @bo] { queue "
                                          "@nag(subject = a, object = @cy) }",
                                          more))),
                 "0 nag(bo, cy), 1 nag(ann, cy), 1 nag(bo, cy), 5 nag(ann, cy)");
    }

    void aMistakeAboutKnowledgeIsPointedAt_data() {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* more, const char* pointer, const char* words) {
            QTest::newRow(name) << more << pointer << words;
        };
        row("no verb", R"j({"backstory": [{"id": "e"}]})j", "/backstory/0/verb", "Choose the verb");
        row("an open socket", R"j({"backstory": [{"id": "e", "verb": "blame", "with": {"subject": "@ann"}}]})j",
            "/backstory/0/with/object", "was the “object” of this event");
        row("told too soon",
            R"j({"backstory": [{"id": "e", "verb": "tell", "with": {"subject": "@ann", "told": "@e"}}]})j",
            "/backstory/0/with/told", "has not happened yet");
        row("known to a prop",
            R"j({"backstory": [{"id": "e", "verb": "steal", "with": {"subject": "@ann"}, "known_by": ["letter"]}]})j",
            "/backstory/0/known_by/0", "actor");
        row("an unknown inscription", R"j({"props": [{"id": "note", "inscribed": ["gone"]}]})j", "/props/0/inscribed/0",
            "“gone”");
        row("reading an actor",
            R"j({"verbs": [{"id": "v", "sockets": [{"id": "s", "type": "actor", "reads": true}]}]})j",
            "/verbs/0/sockets/0/reads", "Only a prop");
        row("many objects", R"j({"verbs": [{"id": "v", "sockets": [{"id": "object", "type": "actor", "many": {}}]}]})j",
            "/verbs/0/sockets/0/many", "holds one thing");
        row("max below min",
            R"j({"verbs": [{"id": "v", "sockets": [{"id": "s", "type": "actor", "many": {"min": 3, "max": 2}}]}]})j",
            "/verbs/0/sockets/0/many/max", "at least “min”");
        row("half a lie", R"j({"verbs": [{"id": "v", "effects": "claim @blame(subject = @bo)"}]})j", "/verbs/0/effects",
            "what its “object” is");
        row("a lie in a condition",
            R"j({"verbs": [{"id": "v", "requires": ["knows(subject, claim @steal(subject = @bo))"]}]})j",
            "/verbs/0/requires/0", "belongs in effects");
        row("learning in a condition", R"j({"verbs": [{"id": "v", "requires": ["learn(subject, last(history))"]}]})j",
            "/verbs/0/requires/0", "stands alone");
        row("an unknown pattern", R"j({"verbs": [{"id": "v", "requires": ["matches(@gone)"]}]})j",
            "/verbs/0/requires/0", "no pattern called “gone”");
        row("sifting in a pattern", R"j({"patterns": [{"id": "p", "events": [{"id": "e", "where": "matches(@p)"}]}]})j",
            "/patterns/0/events/0/where", "cannot use “matches”");
    }

    void aMistakeAboutKnowledgeIsPointedAt() {
        QFETCH(QString, more);
        QFETCH(QString, words);
        const Compiled result = compiled(household("", more.toStdString()));
        QVERIFY(!result.world);
        QCOMPARE(result.problems.size(), 1);
        const Diagnostic& problem = result.problems[0];
        QTEST(QString::fromStdString(problem.pointer.text()), "pointer");
        QVERIFY2(QString::fromStdString(problem.message).contains(words), problem.message.c_str());
    }

    void goingBackAndForthGivesTheEventsOfAStraightRun() {
        static constexpr Minute length = 40;
        const auto world = compiled(intrigue).world;
        QVERIFY(world);
        QVERIFY(rc::check([&] {
            const auto seed = *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 1000));
            const Minute minute = *rc::gen::resize(100, rc::gen::inRange<Minute>(1, length));
            Story straight(world, seed);
            straight.play_until(length);
            RC_ASSERT(straight.state().failures.empty());
            const std::string events = jsonLines(straight).join('\n').toStdString();

            // A watched minute leaves a checkpoint, which is then reached from after it and from before it.
            Recording recording(world, seed, {});
            Observer watcher;
            RC_ASSERT(recording.seek(minute) && recording.play_minute(&watcher));
            for (const Minute from : {length, minute / 2}) {
                RC_ASSERT(recording.seek(from) && recording.seek(minute) && recording.seek(length));
                RC_ASSERT(jsonLines(recording.story()).join('\n').toStdString() == events);
            }
        }));
    }
    void aBeliefThatIsWrittenNoLongerFollowsTheTruth() {
        QCOMPARE(said(played(R"j({"traits": [{"id": "height", "type": "number", "visible": true}],
            "opening": ["belief(@ann, @bo, @height) = @bo.height", "@bo.height = 5", "say '{belief(@ann, @bo, @height)}'"]})j")),
                 QStringList{"0"});
    }

    void aCopyOfTheHearingsGoesItsOwnWayInEverySpanOfPages() {
        constexpr Page span = HearingIndex::pages_a_part;
        for (const Page page : {span - 1, span, 5 * span}) {
            HearingIndex original;
            for (std::uint32_t actor = 1; actor <= 100; ++actor) {
                QCOMPARE(original.replace({actor}, page, actor), 0U);
            }
            HearingIndex copy = original;
            QCOMPARE(copy.replace({1}, page, 7), 1U);
            copy.erase({2}, page);
            copy.replace({3}, page + span, 9);
            const auto numbers = [&](const HearingIndex& index) {
                return std::vector{index.find({1}, page), index.find({2}, page), index.find({3}, page),
                                   index.find({3}, page + span), index.find({3}, page - 1)};
            };
            QCOMPARE(numbers(original), (std::vector{1U, 2U, 3U, 0U, 0U}));
            QCOMPARE(numbers(copy), (std::vector{7U, 0U, 3U, 9U, 0U}));
        }
    }

    void nobodySetsOutForAVerbThatIsCoolingDown() {
        const Story story = played(
            R"j({"verbs": [{"id": "dig", "at": "@yard", "cooldown": 99, "urge": "if subject == @ann then 1000 else 0",
            "effects": "subject.stage = @hall"}]})j",
            30);
        QCOMPARE(outline(story).count("depart_for"), 1);
    }

    void anEventsTextCannotHoldItself() {
        QCOMPARE(
            failures(played(
                R"j({"opening": "queue @echo(subject = @ann)", "verbs": [{"id": "echo", "text": "{this.text}"}]})j")),
            QStringList{"An event’s text cannot be part of itself."});
    }

    void anEndingAtOnceCanBeNamedByAnExpression() {
        QCOMPARE(played(R"j({"opening": ["let who = @ann", "end_story now who.name"]})j").state().ending_name, "Ann");
    }
};

const Suite suite("knowledge_test", Suite::of<KnowledgeTest>);

} // namespace knowledge_test

#include "knowledge_test.moc"
