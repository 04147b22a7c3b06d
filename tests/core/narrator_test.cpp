#include "core/formats/documents/story_documents.h"
#include "core/narration/english.h"
#include "core/narration/serial.h"
#include "core/narration/tellings.h"
#include "core/state/viewer.h"
#include "tests/support/generated.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QRegularExpression>
#include <QTest>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace narrator_test {

using namespace dramaturg;
using namespace dramaturg::narration;
using namespace dramaturg::testing;

namespace {

/// Ann, Bo and Cy are in the hall, and Di and Ed at the quay. Bo and Ed are men, and Cy is "they".
Story cast(const QString& verbs, const QString& opening, const QString& more = "", Minute minutes = 200) {
    return played(
        QString(R"j({"stages": [{"id": "hall", "name": "the hall"}, {"id": "quay", "name": "the quay", "x": 2}],
        "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"}, {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"},
                   {"id": "cy", "name": "Cy", "stage": "hall"}, {"id": "di", "name": "Di", "pronouns": "she", "stage": "quay"},
                   {"id": "ed", "name": "Ed", "pronouns": "he", "stage": "quay"}],
        "verbs": [%1], "opening": "%2" %3})j")
            .arg(verbs, opening, more)
            .toStdString(),
        minutes);
}

QString verb(const char* id, const QString& text, const QString& more = "") {
    const char* const sockets = text.contains("{object") ? R"j(, "sockets": [{"id": "object", "type": "actor"}])j" : "";
    return QString(R"j({"id": "%1", "text": "%2" %3 %4})j").arg(id, text, sockets, more);
}

/// With " / " between paragraphs.
QString prose(const Telling& telling) {
    QString text;
    for (const ToldPassage& passage : telling) {
        text += &passage == telling.data() ? "" : (&passage - 1)->paragraph == passage.paragraph ? " " : " / ";
        text += QString::fromStdString(passage.text);
    }
    return text;
}

QString told(const Story& story, std::string_view actor = "", bool isAddressed = false) {
    Telling telling = tell_story(story, {story.world().things.find(actor), isAddressed});
    telling.pop_back();
    return prose(telling);
}

Story anyStory() {
    const auto seed = *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 100'000));
    Story story(compile(generatedWorld(seed)).world, seed, {}, {.played = seed % 2 == 0, .at_random = true});
    story.play_until(60);
    return story;
}

std::set<Page> pagesIn(const Telling& telling) {
    std::set<Page> pages;
    for (const ToldPassage& passage : telling) {
        pages.insert(passage.pages.begin(), passage.pages.end());
    }
    return pages;
}

const QString gossip =
    R"j({"id": "steal", "text": "{subject} takes the ring and hides it. Nobody stirs.", "audience": "mental_state",
        "effects": "queue @tell(subject = subject, object = @bo, told = this)"},
    {"id": "tell", "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event"}], "audience": "cheek_by_jowl", "text": "%1"})j";

} // namespace

class NarratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPronounStandsForTheOnlyOneWhomItCould_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* first, const char* second, const char* expected) {
            QTest::newRow(name) << first << second << expected;
        };
        row("subject", "Ann hums.", "Ann sighs.", "She sighs.");
        row("a rival before", "Ann greets Di.", "Ann sighs.", "Ann sighs.");
        row("not mentioned before", "Bo hums.", "Ann sighs.", "Ann sighs.");
        row("a rival after", "Ann hums.", "Ann waves to Di.", "She waves to Di.");
        row("object", "Ann hums.", "Bo tells Ann that it rains.", "Bo tells her that it rains.");
        row("object, with a rival", "Ann hums.", "Di waves to Ann.", "Di waves to Ann.");
        row("after two other names", "Ann hums.", "Bo tells Ed that Ann sings.", "Bo tells Ed that Ann sings.");
        row("beside the author's own", "Bo hums.", "Bo feeds Ed. He sleeps.", "Bo feeds Ed. He sleeps.");
        row("possessive", "Ann hums.", "Bo takes Ann’s hat.", "Bo takes her hat.");
        row("reflexive", "Bo hums.", "Ann talks about Ann.", "Ann talks about herself.");
        row("after an adverbial", "Ann hums.", "Under the rug, Ann finds a key.", "Under the rug, she finds a key.");
        row("an aside", "Ann hums.", "Ann, alone at last, sighs.", "Alone at last, she sighs.");
        row("an apposition", "Ann hums.", "Ann, the cook, sighs.", "Ann, the cook, sighs.");
        row("an adjective", "Ann hums.", "Bo mourns poor Ann.", "Bo mourns poor Ann.");
        row("speech", "Ann hums.", "Bo says, “Ann hums.”", "Bo says, “Ann hums.”");
        row("they", "Cy hums.", "Cy takes a hat, bows and is gone.", "They take a hat, bow and are gone.");
        row("they, with nouns", "Cy hums.", "Cy buys apples and pears.", "They buy apples and pears.");
        row("they, and another's verbs", "Cy hums.", "Cy waves, and Bo nods and smiles.",
            "They wave, and Bo nods and smiles.");
        row("they, in doubt", "Cy hums.", "Cy fetches tea and scones.", "Cy fetches tea and scones.");
    }

    void aPronounStandsForTheOnlyOneWhomItCould() {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        const Story story =
            cast(verb("a", first) + "," + verb("b", second), "queue @a(subject = @ann); queue @b(subject = @ann)");
        QTEST(QString::fromStdString(tell_story(story, {}).at(1).text), "expected");
    }

    void threadsThatRunAtOnceAreToldOneAfterTheOther() {
        const QString verbs = verb("a", "{subject} hums.") + "," + verb("b", "{subject} yawns.") + "," +
                              verb("c", "{subject} sits.") + "," + verb("d", "{subject} fishes.") + "," +
                              verb("e", "{subject} swears.");
        QCOMPARE(told(cast(verbs, "queue @a(subject = @ann); queue @b(subject = @ann); queue @c(subject = @ann);"
                                  "queue @d(subject = @ed); queue @e(subject = @ed)")),
                 "In the hall Ann hums. She yawns. She sits. / Meanwhile, at the quay, Ed fishes. He swears.");
    }

    void aThreadWaitsForItsCause() {
        const QString verbs = verb("a", "{subject} hums.") + "," + verb("b", "{subject} starts.") + "," +
                              verb("c", "{subject} fires a gun.", R"j(, "effects": "queue @b(subject = @ann)")j");
        QCOMPARE(told(cast(verbs, "queue @a(subject = @ann); queue @c(subject = @ed) after 2")),
                 "In the hall Ann hums. At the quay Ed fires a gun. In the hall Ann starts.");
    }

    void gapsOfTimeArePutInWords_data() {
        QTest::addColumn<int>("gap");
        QTest::addColumn<QString>("expected");
        QTest::newRow("none to speak of") << 8 << "She sighs.";
        QTest::newRow("short") << 15 << "A little later she sighs.";
        QTest::newRow("an hour") << 62 << "An hour later she sighs.";
        QTest::newRow("hours") << 185 << "Three hours later she sighs.";
        QTest::newRow("a day") << 1500 << "The next day she sighs.";
    }

    void gapsOfTimeArePutInWords() {
        QFETCH(const int, gap);
        const Story story =
            cast(verb("a", "{subject} hums.") + "," + verb("b", "{subject} sighs."),
                 QString("queue @a(subject = @ann) after 0; queue @b(subject = @ann) after %1").arg(gap), "", 2000);
        QTEST(QString::fromStdString(tell_story(story, {}).at(1).text), "expected");
    }

    void aJourneyIsToldOnlyWhereItInterrupts() {
        const QString verbs = verb("a", "{subject} hums.") + "," + verb("b", "{subject} sighs.") + "," +
                              verb("c", "{subject} bows.", R"j(, "at": "@hall")j");
        QCOMPARE(told(cast(verbs, "queue @a(subject = @ed); queue @c(subject = @ed)")),
                 "At the quay Ed hums. In the hall he bows.");
        QCOMPARE(told(cast(verbs, "queue @a(subject = @ann); queue @c(subject = @ed)")),
                 "In the hall Ann hums. Ed arrives and bows.");
        QCOMPARE(
            told(cast(verbs, "queue @a(subject = @ann); @ed.target_stage = @hall; queue @b(subject = @ann) after 6")),
            "In the hall Ann hums. Ed arrives. Ann sighs.");
    }

    void likeEventsAreMerged() {
        const QString verbs =
            verb("vote", "{subject} votes against {object}.", R"j(, "audience": "everybody", "distinct": false)j") +
            "," + verb("knock", "{subject} knocks.") + "," + verb("preen", "{subject} combs {subject.their} hair.");
        QCOMPARE(told(cast(
                     verbs,
                     "for a in [@ann, @bo, @cy] { queue @vote(subject = a, object = if a == @bo then @di else @ed) }")),
                 "Ann and Cy vote against Ed. Bo votes against Di.");
        QCOMPARE(told(cast(verbs, "for a in actors { queue @vote(subject = a, object = @fate) }")),
                 "Five vote against Fate.");
        QCOMPARE(told(cast(verbs, "for a in [@bo, @cy] { queue @vote(subject = @ann, object = a) }")),
                 "Ann votes against Bo and Cy.");
        QCOMPARE(told(cast(verbs, "for n in [1, 2, 3] { queue @knock(subject = @ann) }")),
                 "In the hall Ann knocks three times.");
        QCOMPARE(told(cast(verbs,
                           "queue @knock(subject = @ann); queue @preen(subject = @ann); queue @knock(subject = @ann)")),
                 "In the hall Ann knocks. She combs her hair. She knocks again.");
        QCOMPARE(told(cast(verbs, "for a in [@di, @ed] { queue @preen(subject = a) }")),
                 "At the quay Di combs her hair. Ed combs his hair.");
    }

    void aFailureIsAnAttempt() {
        const auto failing = [](const char* text) {
            return told(cast(verb("a", text, R"j(, "effects": "fail 'fizzled'")j"), "queue @a(subject = @ann)"));
        };
        QCOMPARE(failing("{subject} lifts the lid and peers in. It is empty."),
                 "In the hall Ann tries to lift the lid and peer in, but in vain.");
        QCOMPARE(failing("The lid rises."), "In the hall, the lid rises. Nothing comes of it.");
    }

    void articlesAreFitted() {
        const QString props =
            R"j(, "props": [{"id": "egg", "name": "egg"}, {"id": "key", "name": "a brass key"}, {"id": "oar", "name": "the oar"}])j";
        const QString verbs = verb("a", "{subject} lays a {@egg} by a {@oar}.") + "," +
                              verb("b", "{subject} finds {@key}.") + "," + verb("c", "{@key} fits.");
        QCOMPARE(
            told(cast(verbs, "queue @a(subject = @ann); queue @b(subject = @ann); queue @c(subject = @ann)", props)),
            "In the hall Ann lays an egg by an oar. She finds a brass key. The key fits.");
    }

    void aSpyIsNamedToTheAuthorAlone() {
        const Story story = cast(verb("a", "{subject} hums."), "@bo.spying_on = @ann; queue @a(subject = @ann)");
        QCOMPARE(told(story), "In the hall Ann hums. Bo sees this, unnoticed.");
        QCOMPARE(told(story, "ann"), "In the hall Ann hums.");
    }

    void whatIsRetoldIsInThePastAndToldOnce() {
        const Story quoted =
            cast(gossip.arg("{subject} tells {object} that {told.text}"), "queue @steal(subject = @ann)");
        QCOMPARE(told(quoted, "bo"), "In the hall Ann tells Bo that she took the ring and hid it.");
        QCOMPARE(tell_story(quoted, {{2}}).at(0).pages, std::vector<Page>({2, 1}));
        QCOMPARE(told(cast(gossip.arg("{subject} whispers to {object}."), "queue @steal(subject = @ann)"), "bo", true),
                 "In the hall Ann whispers to you. You hear that she took the ring and hid it.");
        QCOMPARE(told(cast(gossip.arg("{subject} tells {object} about {told}."), "queue @steal(subject = @ann)"), "bo"),
                 "In the hall Ann tells Bo about how she took the ring and hid it.");
    }

    void aLieIsKnownForOneOnlyByTheAuthorAndTheLiar() {
        const Story story = cast(gossip.arg("{subject} tells {object} that {told.text}") + "," +
                                     verb("plot", "{subject} plots.", R"j(, "audience": "under_the_hood",
                                     "effects": "queue @tell(subject = subject, object = @bo, told = claim @steal(subject = @cy))")j"),
                                 "queue @plot(subject = @ann)");
        const QString heard = "In the hall Ann tells Bo that Cy took the ring and hid it.";
        QCOMPARE(told(story, "bo"), heard);
        QCOMPARE(told(story), heard + " It is not true.");
    }

    void backstoryComesInWhereItFirstMatters() {
        const Story story =
            cast(gossip.arg("{subject} whispers to {object}.") + "," + verb("a", "{subject} hums."),
                 "queue @a(subject = @ann); queue @tell(subject = @ann, object = @bo, told = @theft)",
                 R"j(, "backstory": [{"id": "theft", "verb": "steal", "with": {"subject": "@cy"}, "known_by": ["ann"]},
                                                     {"id": "other", "verb": "a", "with": {"subject": "@di"}}])j");
        QCOMPARE(told(story), "In the hall Ann hums. Some time ago Cy took the ring and hid it. Ann whispers to Bo.");
    }

    void backstoryThatIsAskedForIsToldThoughNothingCallsForIt() {
        const Story story =
            cast(verb("a", "{subject} hums.") + "," + verb("b", "{subject} is a spy."), "queue @a(subject = @ann)",
                 R"j(, "backstory": [{"id": "secret", "verb": "b", "with": {"subject": "@bo"}}])j");
        QCOMPARE(prose(tell_events(story.world(), story.history(), {}, std::array<Page, 2>{1, 2})),
                 "In the hall Ann hums. As it happens, Bo is a spy.");
    }

    void whatIsHeardOfKeepsItsOwnVerbs() {
        const Story story =
            cast(verb("a", "{subject} has sung, and has danced.", R"j(, "effects": "learn(@ed, this)")j"),
                 "queue @a(subject = @ann)");
        QCOMPARE(told(story, "ed", true), "You learn that Ann has sung, and has danced.");
    }

    void anActorIsToldToComeUponOthers() {
        const Story story =
            cast(verb("a", "{subject} hums."), "@ed.target_stage = @hall; queue @a(subject = @ann) after 6");
        QCOMPARE(told(story, "ed", true), "You arrive at the hall. Ann hums.");
    }

    void onAnotherStageOnlyTheOneWhoIsFollowedIsAPronoun() {
        const Story story =
            cast(verb("a", "{subject} thinks of Ed.") + "," + verb("b", "{subject} greets Ed.", R"j(, "at": "@quay")j"),
                 "queue @a(subject = @ann); queue @b(subject = @ann)");
        QCOMPARE(told(story), "In the hall Ann thinks of Ed. At the quay she greets Ed.");
    }

    void anyActorCanBeYou() {
        const Story story =
            cast(verb("a", "{subject} takes {object}’s hat, puts it on her head and runs on hands and knees."),
                 "queue @a(subject = @ann, object = @bo)");
        QCOMPARE(told(story, "ann", true),
                 "In the hall you take Bo’s hat, put it on your head and run on hands and knees.");
        QCOMPARE(told(story, "bo", true),
                 "In the hall Ann takes your hat, puts it on her head and runs on hands and knees.");
    }

    void aStorySaysHowItStops() {
        const auto last = [](const Story& story) { return QString::fromStdString(tell_story(story, {}).back().text); };
        QCOMPARE(last(played(R"j({"opening": "end_story 'peace'"})j")), "The end: peace.");
        QCOMPARE(last(played("{}")), "The story does not end here.");
        QCOMPARE(last(played(R"j({"verbs": [{"id": "hum", "urge": 1}]})j", 10, 1, {.events = 3})),
                 "Here the story is cut short.");
    }

    void aBriefTellingKeepsWhatTheEndDependedOn() {
        const Story story =
            cast(verb("a", "{subject} lights a fuse.", R"j(, "effects": "queue @b(subject = subject) after 9")j") +
                     "," + verb("b", "{subject} ducks.", R"j(, "effects": "end_story")j") + "," +
                     verb("c", "{subject} hums.", R"j(, "urge": 1)j"),
                 "queue @a(subject = @ann)");
        QCOMPARE(prose(tell_in_brief(story, {}, 2)), "In the hall Ann lights a fuse. She ducks.");
        const auto pages = story.history().pages();
        const Page ducks = *std::ranges::find(pages, story.world().verbs.find("b"),
                                              [&](Page page) { return story.history()[page].verb; });
        QCOMPARE(prose(tell_events(story.world(), story.history(), {}, std::array{ducks})),
                 "In the hall Ann lights a fuse. She ducks.");
    }

    void aSerialIsNotRewordedAndCanBeTurnedBack() {
        const Story story =
            played(R"j({"verbs": [{"id": "count", "urge": 1, "text": "{subject} says {this.page}."}]})j", 2000);
        const auto markAt = [&](Page pages) { return Historybook::Mark{.pages = pages}; };
        Serial serial(story.world(), {});
        serial.go_to(story.history(), markAt(3));
        const QString start = prose(serial.passages());
        QCOMPARE(serial.go_to(story.history(), markAt(9)), 3);
        QVERIFY(prose(serial.passages()).startsWith(start) && serial.passages().size() == 9);
        QCOMPARE(serial.go_to(story.history(), markAt(3)), 3);
        QCOMPARE(prose(serial.passages()), start);
        QCOMPARE(serial.go_to(story.history(), markAt(3000)), 0);
        QVERIFY(serial.is_abridged() && serial.passages().back().pages == std::vector<Page>{3000});
        for (Page pages = 3100; pages <= 4000; pages += 10) {
            serial.go_to(story.history(), markAt(pages));
            QCOMPARE(serial.passages().back().pages, std::vector{pages});
        }
        QVERIFY(serial.passages().size() <= 2 * Serial::most_passages);
        serial.go_to(story.history(), markAt(2));
        QVERIFY(!serial.is_abridged() && serial.passages().size() == 2);
    }

    void anAuthorsTextStaysTextInADocument() {
        const Telling telling{{1, 1, {}, "1. <b>*x*</b> & y", {}, {}}, {1, 2, {}, "- z", {}, {}}};
        QCOMPARE(to_markdown("#", telling), "# \\#\n\n1\\. \\<b\\>\\*x\\*\\</b\\> \\& y\n\n\\- z\n");
        const QString page = QString::fromStdString(to_html("</title>", telling));
        QVERIFY(page.contains("<title>&lt;/title&gt;</title>") &&
                page.contains("<p>1. &lt;b&gt;*x*&lt;/b&gt; &amp; y</p>"));
    }

    void wordsTakeTheirForms() {
        QStringList pasts;
        for (const char* word : {"stops", "opens", "carries", "plays", "lies", "goes", "has", "is", "quarrels",
                                 "admits", "panics", "fixes", "kneels"}) {
            pasts << QString::fromStdString(past_tense(word));
        }
        QCOMPARE(pasts.join(' '),
                 "stopped opened carried played lied went had was quarrelled admitted panicked fixed knelt");
        QCOMPARE(std::string(article_before("hour")) + std::string(article_before("unicorn")) +
                     std::string(article_before("usher")),
                 "anaan");
        QCOMPARE(StockPhrases().number(42), "forty-two");
        QCOMPARE(std::string(preposition_for("the Roof of the World")), "on");
        QVERIFY(lacks_article("Kitchen") && lacks_article("dark cave") && !lacks_article("Corn Street") &&
                !lacks_article("Mama’s Bar"));
    }

    void everyEventIsToldOnceAndAfterItsCauses() {
        QVERIFY(rc::check([] {
            const Story story = anyStory();
            const Historybook& history = story.history();
            std::map<Page, std::size_t> places;
            const Telling telling = tell_story(story, {});
            for (std::size_t place = 0; place < telling.size(); ++place) {
                for (const Page page : telling[place].pages) {
                    RC_ASSERT(places.emplace(page, place).second);
                }
            }
            for (const Page page : history.pages()) {
                const Event& event = history[page];
                const bool isHidden = story.world().verbs[event.verb].audience.hidden;
                RC_ASSERT(places.contains(page) || !event.was_performed() || is_travel(event.verb) || isHidden);
                for (const Cause& cause : history.causes(page)) {
                    const bool areTold = event.was_performed() && history[cause.page].was_performed() &&
                                         places.contains(page) && places.contains(cause.page);
                    const Page toldTooSoon = areTold && places[cause.page] > places[page] ? page : 0;
                    RC_ASSERT(toldTooSoon == Page{0});
                }
            }
        }));
    }

    void aViewpointHoldsAllThatItsActorKnowsAndNothingElse() {
        QVERIFY(rc::check([] {
            const Story story = anyStory();
            const Historybook& history = story.history();
            for (const ThingId actor : story.world().actors().ids()) {
                const Viewer viewer(story.world(), history, actor);
                const auto isKnown = viewer.pages_ever_known();
                const Viewpoint viewpoint{actor, *rc::gen::arbitrary<bool>()};
                const Telling whole = tell_story(story, viewpoint);
                for (const Telling& telling : {whole, tell_in_brief(story, viewpoint, 5)}) {
                    RC_ASSERT(std::ranges::all_of(pagesIn(telling), isKnown));
                    static const QRegularExpression mark("#(\\d+)#");
                    for (const QRegularExpressionMatch& found : mark.globalMatch(prose(telling))) {
                        RC_ASSERT(isKnown(found.captured(1).toUInt()));
                    }
                }
                const std::set<Page> pages = pagesIn(whole);
                for (const Page page : history.pages()) {
                    RC_ASSERT(pages.contains(page) || !isKnown(page) || !history[page].was_performed() ||
                              is_travel(history[page].verb));
                }
            }
        }));
    }

    void aStoryToldAsItGrowsMissesNothing() {
        QVERIFY(rc::check([] {
            const Story whole = anyStory();
            const Viewpoint viewpoint{*rc::gen::arbitrary<bool>() ? whole.world().protagonist : ThingId()};
            Story story = whole.afresh();
            Narrator narrator(story.world(), viewpoint);
            Telling telling;
            while (!story.is_over() && story.minutes() < whole.minutes()) {
                story.play_until(std::min(story.minutes() + *rc::gen::inRange(1, 9), whole.minutes()));
                std::ranges::move(narrator.go_on(story.history(), story.history().mark(), true),
                                  std::back_inserter(telling));
            }
            const std::set<Page> pages = pagesIn(telling);
            for (const Page page : pagesIn(tell_story(whole, viewpoint))) {
                RC_ASSERT(pages.contains(page) || is_travel(whole.history()[page].verb));
            }
            RC_ASSERT(std::ranges::is_sorted(telling, {}, &ToldPassage::paragraph));
        }));
    }
};

const Suite suite("narrator_test", Suite::of<NarratorTest>);

} // namespace narrator_test

#include "narrator_test.moc"
