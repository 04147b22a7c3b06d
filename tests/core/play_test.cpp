#include "core/explain/stepper.h"
#include "core/play/comparison.h"
#include "core/play/menu.h"
#include "core/play/surroundings.h"
#include "core/prose/prose.h"
#include "core/prose/reading.h"
#include "core/scenario/direction_json.h"
#include "core/scenario/scenario.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <nlohmann/json.hpp>

#include <QTest>

#include <sstream>

namespace play_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

const char* const quarrel = R"j({"protagonist": "ann", "opening": "queue @insult(subject = @bo, object = @ann) after 0",
    "actors": [{"id": "bo", "name": "Bo", "stage": "hall"}, {"id": "ann", "name": "Ann", "stage": "hall", "pronouns": "she"}],
    "word_lists": [{"id": "slur", "words": [{"id": "fool"}, {"id": "knave"}]}],
    "verbs": [{"id": "insult", "sockets": [{"id": "object", "type": "actor"}], "roles": [{"id": "victim", "when": "reactor == object", "options": [
        {"verb": "retort", "after": 0, "with": {"object": "subject", "word": {"from": "[@fool, @knave]"}}}, {"verb": "hum", "when": "false"}, {"inclination": 1}]}]},
        {"id": "retort", "sockets": [{"id": "object", "type": "actor"}, {"id": "word", "type": "slur"}]},
        {"id": "hum", "urge": "if subject == @ann then 1 else 0"},
        {"id": "greet", "playable": true, "audience": "all_involved", "sockets": [{"id": "object", "type": "actor"}]}]})j";

const Decision ignore{.reacting = true, .verb = "", .sockets = {}};
const Decision retort{.reacting = true, .verb = "retort", .sockets = {{"object", "bo"}, {"word", "knave"}}};
const Decision greet{.verb = "greet", .sockets = {{"object", "bo"}}};
const Decision walk{.verb = "depart_for", .sockets = {{"destination", "yard"}}};

Direction choosing(std::vector<Decision> choices) { return {true, false, std::move(choices)}; }

QString menu(const Story& story, std::span<const std::size_t> among = {}) {
    QStringList labels;
    for (const MenuEntry& entry : menu_of(story.world(), story.history(), *story.question(), among)) {
        labels << QString::fromStdString(entry.label);
    }
    return labels.join(" | ");
}

/// What Ann reads of one event between her and Bo.
QString readByPlayer(const QString& subject, const QString& text) {
    const Story story =
        directed(QString(R"j({"protagonist": "ann", "opening": "perform @v(subject = @%1, object = @%2)",
        "verbs": [{"id": "v", "sockets": [{"id": "object", "type": "actor"}], "text": "%3"}]})j")
                     .arg(subject, subject == "ann" ? "bo" : "ann", text)
                     .toStdString(),
                 choosing({}));
    return QString::fromStdString(event_text_for_player(story.world(), story.history(), 1));
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMenuLeavesHiddenWordsOutAndForetellsTheSentence() {
        const Story story = directed(R"j({"protagonist": "ann", "opening": "perform @ask(subject = @bo)",
            "verbs": [{"id": "ask", "roles": [{"id": "r", "when": "reactor == @ann", "options": [
                {"verb": "retire", "with": {"object": "reactor"}}, {"verb": "muse"},
                {"verb": "greet", "with": {"object": "subject", "warmth": {"from": "[0, 1]"}}}]}]},
            {"id": "retire", "sockets": [{"id": "object", "type": "actor", "hidden": true}], "text": "{subject} retires."},
            {"id": "muse", "text": "{subject} muses on page {this.page}."},
            {"id": "greet", "sockets": [{"id": "object", "type": "actor"}, {"id": "warmth", "type": "number"}],
             "text": "{subject} greets {object} {if warmth > 0 then 'with a hug' else 'coldly'}."}]})j",
                                     choosing({}));
        const auto entries = menu_of(story.world(), story.history(), *story.question());
        QCOMPARE(menu(story), "Retire | Muse | Greet Bo…");
        QCOMPARE(entries[0].sentence, "You retire.");
        QCOMPARE(entries[1].sentence, "");
        const auto words = menu_of(story.world(), story.history(), *story.question(), entries[2].offers);
        QCOMPARE(words[0].wording + " | " + words[1].wording, "coldly | with a hug");
        QCOMPARE(words[1].sentence, "You greet Bo with a hug.");
        QCOMPARE(describe_decision(story.world(), {.verb = "retire", .sockets = {{"object", "ann"}}}), "Retire");
        QVERIFY(failures(story).isEmpty());
    }

    void anOptionWithTooManyCastsIsAskedWordByWord() {
        const char* const world =
            R"j({"protagonist": "ann", "opening": "perform @ask(subject = @bo)", "rules": [{"id": "digits", "value": "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]"}],
            "verbs": [{"id": "ask", "roles": [{"id": "r", "when": "reactor == @ann", "options": [{"verb": "dial", "after": 0, "with": {"a": {"from": "digits()"}, "b": {"from": "digits()"}, "c": {"from": "digits()"}}}]}]},
            {"id": "dial", "sockets": [{"id": "a", "type": "number"}, {"id": "b", "type": "number"}, {"id": "c", "type": "number"}]}]})j";
        const Decision first{.reacting = true, .verb = "dial", .sockets = {{"a", 9.0}}};
        const Decision whole{.reacting = true, .verb = "dial", .sockets = {{"a", 9.0}, {"b", 8.0}, {"c", 7.0}}};
        QCOMPARE(directed(world, choosing({})).question()->offers.size(), 10);
        QCOMPARE(directed(world, choosing({first})).question()->offers.size(), 100);
        QCOMPARE(outline(directed(world, choosing({first, whole}))), "0 ask(bo), 0 dial(ann, 9, 8, 7)");
    }

    void thePlayerChoosesAmongOpenOptionsAndTheirWords() {
        const Story story = directed(quarrel, choosing({}));
        QCOMPARE(story.question()->event, 1U);
        QCOMPARE(menu(story), "Retort Bo… | Do nothing");
        QCOMPARE(menu(story, std::array<std::size_t, 2>{0, 1}).split(" | ").size(), 2);
        QCOMPARE(outline(directed(quarrel, choosing({retort}))), "0 insult(bo, ann), 0 retort(ann, bo, knave)");
    }

    void withNoPlanThePlayerStartsVerbsWalksOrWaitsAndFollowsNoUrge() {
        QCOMPARE(menu(directed(quarrel, choosing({ignore}))),
                 "Greet Bo | Go to yard | Wait a minute | Wait for something to happen");
        const Story story = directed(quarrel, choosing({ignore, greet, {}, walk}));
        QCOMPARE(outline(story),
                 "0 insult(bo, ann), 0 greet(ann, bo), 2 depart_for(ann, yard), 4 arrive_at(ann, yard)");
        QCOMPARE(menu(story), "Go to hall | Wait a minute | Wait for something to happen");
    }

    void waitingForNewsEndsAtWhatThePlayerWitnesses() {
        const QString world =
            R"j({"protagonist": "ann", "opening": "queue @think(subject = @bo) after 2; queue @shout(subject = @bo) after %1",
            "verbs": [{"id": "think", "audience": "mental_state"}, {"id": "shout"}]})j";
        const Direction waiting = choosing({{.verb = "", .sockets = {}, .until_news = true}});
        QCOMPARE(directed(world.arg(6).toStdString(), waiting, 99).question()->minute, 7);
        QCOMPARE(directed(world.arg(60).toStdString(), waiting, 99).question()->minute, Question::longest_wait);
    }

    void aChoiceThatIsNoLongerOnOfferIsAskedAgain() {
        const Story story =
            directed(QString(quarrel).replace("[@fool, @knave]", "[@fool]").toStdString(), choosing({retort, greet}));
        QCOMPARE(story.question()->number, 0U);
    }

    void answeringGivesTheSameStoryAsKnowingTheAnswers() {
        Stepper stepper(compiled(quarrel).world, 1, {}, choosing({}));
        for (const Decision& choice : {retort, greet, walk}) {
            stepper.advance(Stepper::Pace::flat_out, [] { return true; });
            QVERIFY(stepper.snapshot().value_or(Snapshot()).question);
            stepper.answer(choice);
        }
        stepper.advance(Stepper::Pace::flat_out, [] { return true; });
        QCOMPARE(jsonLines(*stepper.recording().at_end()),
                 jsonLines(directed(quarrel, choosing({retort, greet, walk}))));
    }

    void thePlayerIsAddressedAsYou_data() {
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("read");
        QTest::newRow("subject") << "ann" << "{subject} watches {object}." << "You watch Bo.";
        QTest::newRow("object") << "bo" << "{subject} calls {object} names. {object} is hurt."
                                << "Bo calls you names. You are hurt.";
        QTest::newRow("pronouns") << "bo"
                                  << "{subject} takes {object}’s hat, and {object.they} tries {object.their} best."
                                  << "Bo takes your hat, and you try your best.";
        QTest::newRow("adverb") << "ann" << "Then {subject} always quietly has tea."
                                << "Then you always quietly have tea.";
        QTest::newRow("agree")
            << "ann" << "{subject} goes, and {agree(subject, 'passes by')}; {object} {agree(object, 'is', 'be')}."
            << "You go, and pass by; Bo is.";
        QTest::newRow("reader") << "ann" << "{if reader == subject then 'Mine' else 'Hers'}: {join(involved, ' & ')}"
                                << "Mine: you & Bo";
        QTest::newRow("joined") << "bo" << "{'Poor ' + object.name + '’s cat'}" << "Poor your cat";
    }

    void thePlayerIsAddressedAsYou() {
        QFETCH(QString, subject);
        QFETCH(QString, text);
        QFETCH(QString, read);
        QCOMPARE(readByPlayer(subject, text), read);
    }

    void bothWordingsDrawTheSameAndTheHistoryKeepsTheAuthors() {
        const char* const world =
            R"j({"protagonist": "ann", "stages": [{"id": "hall"}], "verbs": [{"id": "poke", "urge": 1, "sockets": [{"id": "object", "type": "actor"}],
            "text": "{floor(random() * 1000)} {object}", "effects": "say '{floor(random() * 1000)} {object}'"}]})j";
        const Story story = directed(world, choosing({}));
        const Historybook& history = story.history();
        QCOMPARE(history.size(), 10U);
        for (const Passage& passage :
             read_story(story.world(), history, story.world().protagonist, 0, history.mark())) {
            const std::string plain = passage.kind == Passage::Kind::line
                                          ? history.lines()[passage.what].text
                                          : event_text(story.world(), history, passage.what);
            QCOMPARE(QString::fromStdString(passage_for_player(story.world(), history, passage)),
                     QString::fromStdString(plain).replace("Ann", "you"));
        }
    }

    void thePlayerDoesNotSeeSpies() {
        const Story story =
            played(R"j({"opening": "@bo.spying_on = @ann", "props": [{"id": "key", "stage": "hall"}]})j");
        const Surroundings seen = look_around({story.world(), story.history(), {1}},
                                              set_scene(story.world(), story.state(), story.history(), 0));
        QCOMPARE(seen.company.size(), 0);
        QCOMPARE(seen.props.size(), 1);
    }

    void anotherAnswerStartsABranchAndTheSameOneFollowsTheOld() {
        Branches branches;
        branches.begin(1, choosing({}));
        branches.choose(0, ignore);
        branches.choose(1, greet);
        branches.rewind(0);
        branches.choose(0, ignore);
        QCOMPARE(branches.all().size(), 1);
        QCOMPARE(branches.direction().choices.size(), 1);
        branches.choose(1, walk);
        branches.choose(0, retort);
        branches.intervene({3, "end_story"});
        branches.visit(0);
        branches.choose(1, walk);
        QCOMPARE(branches.current(), 1);
        QStringList rows;
        for (const auto& [place, depth] : branches.outline()) {
            rows << QString(depth, '>') +
                        QString::fromStdString(describe_branch(*compiled(quarrel).world, branches, place));
        }
        QCOMPARE(
            rows.join(" | "),
            "Seed 1, as Ann | >Minute 0: Go to yard | >Minute 0: Retort Bo, knave | >>Minute 3: what if end_story");
        branches.remove(2);
        QCOMPARE(branches.all()[2].parent, std::optional<std::size_t>(0));
        branches.begin(2, {});
        branches.begin(3, {});
        QCOMPARE(branches.all().size(), 4);
    }

    void aTreeTakesInWhatItLacks() {
        Branches branches({{1, choosing({retort})}, {2, choosing({greet})}});
        const std::vector<Branch> kept{{3, {}}, {1, choosing({retort, walk})}, {1, choosing({walk}), 1}};
        std::istringstream file(branch_file("a.world.json", kept));
        branches.take_in(read_branch_file(file).value());
        branches.take_in(kept);
        QVERIFY(branches.all() ==
                std::vector<Branch>({kept[1], {2, choosing({greet})}, kept[0], {1, choosing({walk}), 0}}));
    }

    void aWhatIfForcesAValueOrAPlanAtItsMinute() {
        const char* const world =
            R"j({"verbs": [{"id": "sit", "urge": "if subject.stays then 1 else 0", "duration": 99}, {"id": "wave"}]})j";
        const Direction direction{.interventions = {{2, "@bo.stays = true"},
                                                    {4, "queue @wave(subject = @ann) after 0"},
                                                    {5, "@cy.stays = true"}}};
        const Story story = directed(world, direction);
        QCOMPARE(outline(story), "2 sit(bo), 4 wave(ann)");
        QVERIFY(QString::fromStdString(story.intervention_errors()[2]).contains("cy"));
    }

    void storiesAreComparedFromWhereTheyPart() {
        const char* const world =
            R"j({"opening": "queue @a(subject = @ann) repeat 3", "verbs": [{"id": "a", "text": "a{now}"}, {"id": "b", "text": "b"}]})j";
        const Comparison comparison =
            compare_stories(directed(world, {}, 0),
                            directed(world, {.interventions = {{3, "perform @b(subject = @bo)"}}}, 0), 9)
                .value_or(Comparison());
        QCOMPARE(comparison.parting, 3U);
        QStringList rows;
        for (const Comparison::Row& row : comparison.rows) {
            rows << QString::fromStdString(row.sides[0].text + "/" + row.sides[1].text);
        }
        QCOMPARE(rows.join(' '), "a2/a2 /b a3/a3 a4/a4");
    }

    void aScenarioRecordsChoicesInterventionsAndBranches() {
        Direction direction = choosing({retort, greet, {.verb = "", .sockets = {}, .until_news = true}});
        direction.interventions = {{1, "say '“é”'"}};
        const std::vector<Branch> branches{{1, direction}, {1, choosing({ignore}), 0}};
        std::string text;
        write_scenario(
            *document(quarrel), directed(quarrel, direction),
            [&](std::string_view part) { return !text.append(part).empty(); }, {}, branches);
        std::istringstream file(text);
        const Read<Scenario> scenario = read_without_history(file).and_then(to_scenario);
        QVERIFY(scenario && scenario->direction == direction);
        QVERIFY(scenario->branches[1].direction == choosing({ignore}) && scenario->branches[1].parent == 0U);

        Json broken = Json::parse(text);
        broken["limits"] = 5;
        QVERIFY(to_scenario(broken).error().cause.starts_with("/limits"));
        broken["branches"][0]["parent"] = 1;
        QVERIFY(to_scenario(broken).error().cause.starts_with("/branches/0/parent"));
        broken["choices"][1]["sockets"]["object"] = Json::array();
        QVERIFY(to_scenario(broken).error().cause.starts_with("/choices/1/sockets/object"));
    }
};

const Suite suite("play_test", Suite::of<PlayTest>);

} // namespace play_test

#include "play_test.moc"
