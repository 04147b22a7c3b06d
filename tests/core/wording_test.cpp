#include "core/editing/renaming.h"
#include "core/editing/sample_tellings.h"
#include "core/editing/wording_list.h"
#include "core/narration/tellings.h"
#include "core/play/menu.h"
#include "core/play/recording.h"
#include "core/prose/prose.h"
#include "core/prose/reading.h"
#include "core/rehearsal/rehearsal.h"
#include "core/world/file/migration.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace wording_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Ann does it to Bo in every minute.
std::string nagging(const QString& verb, const QString& more = "") {
    return QString(R"j({"actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"},
                                   {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"}],
        "stages": [{"id": "hall", "name": "the hall"}],
        "verbs": [{"id": "nag", "urge": "if subject == @ann then 1 else 0", "playable": true,
                   "sockets": [{"id": "object", "type": "actor"}], %1}] %2})j")
        .arg(verb, more)
        .toStdString();
}

QString textIs(const QString& text) { return QString(R"j("text": "%1")j").arg(text); }

QStringList sorted(QStringList all) {
    all.sort();
    return all;
}

narration::Telling telling(const Story& story, std::string_view actor = "", bool isAddressed = false) {
    narration::Telling all = narration::tell_story(story, {story.world().things.find(actor), isAddressed});
    all.pop_back();
    return all;
}

/// With " / " between paragraphs.
QString told(const Story& story, std::string_view actor = "", bool isAddressed = false) {
    QString text;
    std::uint32_t paragraph = 1;
    for (const narration::ToldPassage& passage : telling(story, actor, isAddressed)) {
        text += text.isEmpty() ? "" : std::exchange(paragraph, passage.paragraph) == passage.paragraph ? " " : " / ";
        text += QString::fromStdString(passage.text);
    }
    return text;
}

QString firstProblem(const std::string& world) {
    const Compiled result = compiled(world);
    return result.problems.empty()
               ? ""
               : QString::fromStdString(result.problems[0].pointer.text() + ": " + result.problems[0].message);
}

QStringList lineIds(const Json& world) {
    const auto made = compile(world).world;
    QStringList ids;
    for (const Wording& wording : made->verbs[*made->own_verbs().begin()].text.all) {
        ids << QString::fromStdString(wording.id);
    }
    return ids;
}

const QString theft = R"j({"stages": [{"id": "hall", "name": "the hall"}],
    "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"}, {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"}],
    "opening": "queue @steal(subject = @ann)",
    "verbs": [{"id": "steal", "text": "Nobody stirs as {subject} lifts the ring.", "retold": "{subject} made off with the ring",
               "audience": "mental_state", "effects": "%2"},
              {"id": "tell", "sockets": [{"id": "news", "type": "event"}], "text": "%1"}]})j";

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bracesAreReadAs_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* text, const QStringList& expected) { QTest::newRow(text) << text << expected; };
        row("{leaves for|makes for} home", {"leaves for home", "makes for home"});
        row("Go{|, now}.", {"Go, now.", "Go."});
        row("{sees {object}|hears {object}}", {"hears Bo", "sees Bo"});
        row("{{subject} hums|Off goes {subject}}", {"Ann hums", "Off goes Ann"});
        row("{it’s late|it's # early}", {"it's # early", "it’s late"});
        row("{subject|object}", {"object", "subject"});
        row("{'a|b'}", {"a|b", "a|b"});
        row("{{a|b}}", {"{a|b}", "{a|b}"});
        row("a|b", {"a|b", "a|b"});
        row("{subject} {~runs}, {object} {~is not: object}", {"Ann runs, Bo is not", "Ann runs, Bo is not"});
    }
    void bracesAreReadAs() {
        QFETCH(QString, text);
        QTEST(sorted(texts(played(nagging(textIs(text)), 2))), "expected");
    }

    void aMistakeIsNamedWithItsPlace_data() {
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const QString& verb, const char* more, const char* start) {
            QTest::newRow(name) << verb << more << start;
        };
        const char* const phrase = R"j(, "phrases": [{"id": "hm", "text": "hm"}])j";
        row("two bars", textIs("{true || false}"), "", "/verbs/0/text: Write “or”");
        row("left open", textIs("{a|{object} b"), "", "/verbs/0/text: This “{” is never closed");
        row("no verb", textIs("{~}"), "", "/verbs/0/text: A verb must follow");
        row("inside", textIs("{a|{objet}}"), "", "/verbs/0/text: Nothing here is called “objet”");
        row("a condition", R"j("text": [{"text": "a", "when": "3"}])j", "", "/verbs/0/text/0/when: “3” is a number");
        row("no words", R"j("text": [{"when": true}])j", "", "/verbs/0/text/0: This wording has no “text”");
        row("one id twice", R"j("text": ["a", {"id": "1", "text": "b"}])j", "", "/verbs/0/text/1: An earlier wording");
        row("in a condition", R"j("requires": "hm() == ''")j", phrase, "/verbs/0/requires: “hm” is a phrase");
        row("in a command", R"j("effects": "obey '{a|b}'")j", "", "/verbs/0/effects: A command has no alternatives");
        row("no subject", textIs("a"), R"j(, "phrases": [{"id": "p", "text": "{~runs}"}])j",
            "/phrases/0/text: There is no subject here");
        row("a blank", textIs("a"), R"j(, "stock_phrases": {"hours_later": "{n} bells"})j",
            "/stock_phrases/hours_later: “hours_later” takes only {number}");
        row("a short list", textIs("a"), R"j(, "stock_phrases": {"she": "elle"})j",
            "/stock_phrases/she: “she” needs 4");
        row("nothing", textIs("a"), R"j(, "stock_phrases": {"again": "anew| "})j",
            "/stock_phrases/again: Each wording");
    }
    void aMistakeIsNamedWithItsPlace() {
        QFETCH(QString, verb);
        QFETCH(QString, more);
        QFETCH(QString, start);
        QCOMPARE(firstProblem(nagging(verb, more)).left(start.size()), start);
    }

    void noneComesAgainBeforeTheOthersNorTwiceRunning() {
        QVERIFY(rc::check([] {
            const QString verb = *rc::gen::element<const char*>(R"j("text": ["a", {"text": "b", "weight": 9}, "c"])j",
                                                                R"j("text": "{a|b|c}")j", R"j("text": "{abc}")j");
            const QStringList all =
                texts(played(nagging(verb, R"j(, "phrases": [{"id": "abc", "text": ["a", "b", "c"]}])j"), 12,
                             *rc::gen::inRange<std::uint64_t>(1, 1000)));
            for (int start = 0; start < 12; start += 3) {
                RC_ASSERT(sorted(all.mid(start, 3)).join("") == "abc");
            }
            RC_ASSERT(std::ranges::adjacent_find(all) == all.end());
        }));
    }

    void aHeavierWordingTendsToComeFirst() {
        int heavy = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            heavy += static_cast<int>(texts(played(nagging(R"j("text": ["a", {"text": "b", "weight": 9},
                {"text": "c", "weight": 0}])j"),
                                                   1, seed))
                                          .count("b"));
        }
        QVERIFY2(heavy > 80 && heavy < 98, qPrintable(QString::number(heavy)));
    }

    void aWordingWithNoConditionMeansOtherwise() {
        QCOMPARE(texts(played(nagging(R"j("text": ["else", {"text": "late", "when": "now > 1"}])j"), 4)).join(' '),
                 "else else late late");
        QCOMPARE(texts(played(nagging(R"j("text": [{"text": "late", "when": "now > 0"}])j"), 2)).join('/'),
                 "Ann nag Bo/late");
    }

    void aConditionThatFailsIsFalseAndIsReported() {
        const Story story = played(nagging(R"j("text": ["else", {"text": "odd", "when": "1 / now > 0"}])j"), 2);
        QCOMPARE(texts(story).join(' '), "else odd");
        QCOMPARE(failures(story).size(), 1);
    }

    void anEarlierWorldKeepsItsDraws() {
        Json world = *document(nagging(R"j("text": ["a", "b", "c"])j"));
        world["version"] = 2;
        migrate_world(world);
        Story story(compile(world).world, 1);
        story.play_until(12);
        QCOMPARE(texts(story).join(""), "bcaaaaccaccb");
    }

    void wordingChangesNoPlot() {
        const QString effects =
            R"j(, "duration": 0, "effects": "say '{x|y}'; subject.occupied_until = now + 1 + random() * 5")j";
        QCOMPARE(outline(played(nagging(R"j("text": [{"text": "{a|b}", "when": "chance(50)"}, "c"], "retold": "{d|e}",
                                            "dialogue": [{"id": "f", "text": ["g", "{random()}"]}])j" +
                                        effects),
                                60)),
                 outline(played(nagging(textIs("a") + effects), 60)));
    }

    void goingBackDealsTheSameAgain() {
        const auto world = compiled(nagging(textIs("{a|b|c|d|e}"))).world;
        Recording recording(world, 1, {}, {});
        recording.seek(300);
        const QStringList first = texts(recording.story());
        recording.seek(131);
        Story fork = recording.story().fork();
        fork.play_until(300);
        QCOMPARE(texts(fork), first);
    }

    void aPhraseTakesParametersAndOtherPhrases() {
        const QString phrases =
            R"j(, "phrases": [{"id": "hat", "text": "hat"}, {"id": "late", "text": [{"text": " at last", "when": "now > 0"}]},
            {"id": "doffs", "parameters": [{"id": "who", "type": "actor"}], "text": "{who} {~doffs} {who.their} {hat}"}])j";
        QCOMPARE(texts(played(nagging(textIs("{doffs(object)}{late}."), phrases), 2)),
                 QStringList({"Bo doffs his hat.", "Bo doffs his hat at last."}));
        const Story endless =
            played(nagging(textIs("{on}"), R"j(, "phrases": [{"id": "on", "text": "and {on}"}])j"), 1);
        QCOMPARE(endless.stop().value_or(Stop()).limit, "nesting");
    }

    void renamingReachesIntoWordings() {
        Json world = *document(nagging(
            R"j("text": [{"text": "{a|{doffs(object)}}", "when": "object == @bo"}])j",
            R"j(, "phrases": [{"id": "doffs", "parameters": [{"id": "subject", "type": "actor"}], "text": "{~doffs: subject}"}])j"));
        const QStringList ids = lineIds(world);
        apply_edit(world, rename(world, survey(world),
                                 {{"/phrases/0", "lifts"},
                                  {"/phrases/0/parameters/0", "who"},
                                  {"/actors/1", "bob"},
                                  {"/verbs/0", "chide"}}));
        QCOMPARE(world["verbs"][0]["text"].dump(), R"j([{"text":"{a|{lifts(object)}}","when":"object == @bob"}])j");
        QCOMPARE(world["phrases"][0]["text"].get<std::string>(), "{~doffs: who}");
        QCOMPARE(lineIds(world), ids);
    }

    void aLineKeepsItsIdAsOthersComeAndGo() {
        Json world = *document(nagging(R"j("text": ["a", "b", "c"])j"));
        apply_edit(world, remove_wording(world, "/verbs/0/text", 0));
        apply_edit(world, add_wording(world, "/verbs/0/text", "k7"));
        QCOMPARE(lineIds(world), QStringList({"nag/text/2", "nag/text/3", "nag/text/k7"}));
        const auto idsOf = [](const QString& effects) {
            return telling(played(nagging(textIs("Hm.") + QString(R"j(, "effects": "%1")j").arg(effects)), 1))[0].lines;
        };
        QCOMPARE(idsOf("say 'One.' as first").back(), "say/first");
        QCOMPARE(idsOf("say 'One.'; say 'Two.'").back(), idsOf("say 'Two.'").back());
    }

    void thePlayerReadsTheSameWordingAsTheAuthor() {
        const std::string world =
            nagging(textIs("{subject} {sees|eyes|spots} {object} and {~yells} {oath}."),
                    R"j(, "protagonist": "ann", "opening": "queue @nag(subject = @ann) after 0 repeat 5",
                  "phrases": [{"id": "oath", "text": "{drat|bother|blast}"}])j");
        const Story story = directed(world, {.played = true}, 6);
        QVERIFY(story.history().size() > 0);
        for (const Page page : story.history().pages()) {
            QCOMPARE(
                QString::fromStdString(event_text_for_player(story.world(), story.history(), page)),
                QString(texts(story)[page - 1]).replace("Ann", "You").replace("s Bo", " Bo").replace("yells", "yell"));
        }
    }

    void aMarkedVerbAgreesWhereTheNarratorCouldNotTell() {
        const Story story = played(nagging(textIs("{subject} waits until {object} nods and {~leaves}.")), 1);
        QCOMPARE(told(story, "ann", true), "You wait until Bo nods and leave.");
    }

    void hearsayIsInTheRetoldForm() {
        const auto story = [](const char* text, const char* effects = "queue @tell(subject = subject, news = this)") {
            return played(theft.arg(text, effects).toStdString());
        };
        QCOMPARE(texts(story("{subject} admits that {news.retold}."))[1],
                 "Ann admits that Ann made off with the ring.");
        QCOMPARE(told(story("{subject} admits that {news.retold}."), "bo"),
                 "Ann admits that she made off with the ring.");
        QCOMPARE(told(story("{subject} admits that {news.text}"), "bo"), "Ann admits that she made off with the ring.");
        QCOMPARE(told(story("{subject} whispers."), "bo"), "Ann whispers. Bo hears that she made off with the ring.");
        QCOMPARE(told(story("", "learn(@bo, this)"), "bo"), "Bo learns that Ann made off with the ring.");
        const Story heard = story("{subject} whispers.");
        QCOMPARE(passage_for_player(heard.world(), heard.history(), {Passage::Kind::hearsay, 2, 1}),
                 "You hear that Ann made off with the ring.");
    }

    void dialogueNamesItsSpeakerWhereItMust() {
        const QString dialogue = R"j("dialogue": [{"id": "ask", "text": "Is it done, {object}?"},
            {"id": "reply", "speaker": "object", "text": "Not yet. Give me time."}, {"id": "none", "speaker": "none", "text": "Hm."},
            {"id": "later", "text": [{"text": "Again!", "when": "now > 5"}]}])j";
        const Story story = played(nagging(textIs("{subject} corners {object}.") + ", " + dialogue), 1);
        QCOMPARE(said(story), QStringList({"Ann: “Is it done, Bo?”", "Bo: “Not yet. Give me time.”"}));
        QCOMPARE(told(story), "Ann corners Bo. “Is it done, Bo?” / “Not yet,” Bo says. “Give me time.”");
        QCOMPARE(told(story, "bo", true), "Ann corners you. “Is it done, Bo?” / “Not yet,” you say. “Give me time.”");
        const narration::ToldPassage reply = telling(story).back();
        QCOMPARE(story.world().things[reply.speaker].id, "bo");
        QCOMPARE(reply.lines, std::vector<std::string>{"nag/dialogue/reply/1"});
        QCOMPARE(reply.pages, std::vector<Page>{1});
        QCOMPARE(told(played(nagging(dialogue), 1)),
                 "“Is it done, Bo?” Ann asks. / “Not yet,” Bo says. “Give me time.”");
        QVERIFY(told(played(nagging(dialogue), 1), "ann", true).startsWith("“Is it done, Bo?” you ask."));
    }

    void aVerbWithOnlyDialogueHasALogThatReads() {
        QCOMPARE(texts(played(nagging(R"j("dialogue": [{"id": "a", "text": "Well?"}])j"), 1)),
                 QStringList("Ann speaks."));
    }

    void theSubjectOfTheLastSentenceNeedsNoName() {
        const Story story = played(nagging(textIs("{object} yawns. {subject} stands up.") +
                                           R"j(, "dialogue": [{"id": "a", "text": "Well?"}])j"),
                                   1);
        QCOMPARE(told(story), "Bo yawns. Ann stands up. “Well?”");
        QCOMPARE(told(story, "ann", true), "Bo yawns. You stand up. “Well?”");
    }

    void thePlayerIsThemself() {
        const Story story =
            directed(nagging(textIs("{subject} blames {subject.them}self."),
                             R"j(, "protagonist": "ann", "opening": "queue @nag(subject = @ann) after 0")j"),
                     {.played = true}, 1);
        QCOMPARE(event_text_for_player(story.world(), story.history(), 1), "You blame yourself.");
    }

    void aPersonOrPropIsIntroducedOnceAndThenCalledBriefly() {
        const Story story = played(R"j({"stages": [{"id": "hall"}], "opening": "queue @go(subject = @ivy)",
            "actors": [{"id": "ivy", "name": "Ivy Cotter", "introduction": "the secretary", "pronouns": "she", "stage": "hall"},
                       {"id": "lathe", "name": "Miss Lathe", "pronouns": "she", "stage": "hall"},
                       {"id": "bet", "name": "Elizabeth Gray", "short_name": "Bet", "pronouns": "she", "stage": "hall"}],
            "props": [{"id": "bust", "name": "the bronze bust of Gladstone"}, {"id": "key", "name": "a brass key"}, {"id": "other", "name": "an iron key"}],
            "verbs": [{"id": "go", "text": "{subject} hands {@bust} and {@key} to {@bet}. {@lathe} nods.", "effects": "queue @on(subject = subject)"},
                      {"id": "on", "text": "{@lathe} gives {@bust} and {@key} to {subject}. {@bet} nods."}]})j");
        QCOMPARE(told(story),
                 "Ivy Cotter, the secretary, hands the bronze bust of Gladstone and a brass key to Elizabeth Gray. "
                 "Miss Lathe nods. Miss Lathe gives the bust and the brass key to Ivy. Bet nods.");
    }

    void anIntroductionWaitsForAPlaceOutsideAList() {
        const Story story =
            played(R"j({"stages": [{"id": "hall", "name": "the hall"}], "opening": "queue @go(subject = @ann)",
            "actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "introduction": "the cook", "stage": "hall"}],
            "verbs": [{"id": "go", "text": "Ann and Bo wait. Bo’s pot boils. Out of {@hall}, Bo runs."}]})j");
        QCOMPARE(told(story), "Ann and Bo wait. Bo’s pot boils. Out of the hall, Bo, the cook, runs.");
    }

    void likeEventsMergeAcrossTheirWordings() {
        const Story story = played(R"j({"opening": "for a in actors { queue @vote(subject = a) }",
            "verbs": [{"id": "vote", "text": ["{subject} {votes|stands} against it.", "{subject} {votes|stands} against it."]}]})j");
        QCOMPARE(told(story), "In the hall Ann and Bo stand against it.");
    }

    void aWorldRewordsTheStockPhrases() {
        const Story story =
            played(R"j({"stages": [{"id": "deck", "name": "the ferry", "preposition": "aboard"}, {"id": "yard"}],
            "actors": [{"id": "ann", "name": "Ann", "stage": "deck", "pronouns": "it"}],
            "stock_phrases": {"hours_later": "Bells later, {number} of them", "it": "xe|xem|xyr|xemself",
                              "units": "0|i|ii|iii|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19"},
            "opening": "queue @hum(subject = @ann); queue @doze(subject = @ann) after 180",
            "verbs": [{"id": "hum", "text": "{subject} hums {subject.their} tune."}, {"id": "doze", "text": "{subject} dozes."}]})j",
                   200);
        QCOMPARE(told(story), "Aboard the ferry Ann hums xyr tune. Bells later, iii of them, xe dozes.");
        const Story asked = directed(nagging(textIs("a"), R"j(, "protagonist": "ann",
            "stock_phrases": {"wait": "Bide", "what_do_you_do": "Well?"})j"),
                                     {.played = true});
        QCOMPARE(prompt_of(asked.world(), *asked.question()), "Well?");
        QCOMPARE(std::ranges::count(menu_of(asked.world(), asked.history(), *asked.question(), {}), "Bide",
                                    &MenuEntry::label),
                 1);
    }

    void samplesShowWordingsThatTheStoryDoesNotReach() {
        const auto world =
            compiled(
                nagging(
                    R"j("retold": "{subject} nagged {object}",
            "text": ["{subject} nags {object}.", {"when": "subject == @bo", "text": "{subject} sulks."}])j",
                    R"j(, "phrases": [{"id": "p", "parameters": [{"id": "who", "type": "actor"}], "text": "poor {who}"}])j"))
                .world;
        const auto samples = [&](const Pointer& pointer) {
            QStringList all;
            for (const SampleTelling& sample : sample_tellings(world, pointer)) {
                all << QString::fromStdString(sample.text);
            }
            return all;
        };
        QCOMPARE(samples("/verbs/0"),
                 QStringList({"Ann nags Bo.", "Bo sulks.", "Bo hears that Ann nagged him.", "You nag Bo."}));
        QCOMPARE(samples("/phrases/0"), QStringList({"poor Ann", "poor Bo"}));
    }

    void aRehearsalFindsWhatIsAlwaysTheSame() {
        const auto report = [](const QString& text) {
            return rehearse(
                {.world = compiled(nagging(textIs(text) + ", \"duration\": 20")).world, .runs = 60, .minutes = 120});
        };
        const Report dull = report("{subject} nags {object}.");
        QCOMPARE(stories_read(dull), 21U);
        QCOMPARE(most_repeated(dull)[0].label, "{subject} nags {object}.");
        QCOMPARE(times_in_a_story(dull, most_repeated(dull)[0].count), 6);
        QCOMPARE(list_findings(dull).at(0).kind, Finding::Kind::same_opening);
        const Report varied = report("{subject} {nags|chides|scolds} {object}.");
        QVERIFY(most_repeated(varied).empty() && list_findings(varied).empty());
    }
};

const Suite suite("wording_test", Suite::of<WordingTest>);

} // namespace wording_test

#include "wording_test.moc"
