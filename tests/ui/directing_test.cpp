#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"

#include <QTest>

namespace directing_test {

using namespace dramaturg::testing;

namespace {

const char* const luckyFind =
    R"j({"actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "hall"}], "stages": [{"id": "hall"}],
    "opening": "queue @dig(subject = @ann); queue @dig(subject = @bo)",
    "verbs": [{"id": "dig", "effects": "if chance(5) { queue @find(subject = subject) }"},
              {"id": "find", "text": "{subject} finds gold."}, {"id": "spend"}],
    "patterns": [{"id": "luck", "events": [{"id": "work", "verb": "dig", "cast": {"subject": "digger"}},
                                           {"id": "gold", "verb": "find", "cast": {"subject": "digger"}}]},
                 {"id": "spree", "events": [{"id": "gold", "verb": "find"}, {"id": "waste", "verb": "spend"}]}]})j";

void addAim(const Author& author, const QString& pattern) {
    author.openWorld(luckyFind);
    author.click("storyboard");
    author.click("new /aims");
    author.pick("/aims/0/pattern", pattern);
    author.fillIn("aimRuns", "4");
    author.fillIn("aimMinutes", "5");
}

} // namespace

class DirectingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAimIsMadeMeasuredAndReadAndExplained() {
        const Author author;
        addAim(author, "luck");
        author.pick("/aims/0 Digger", "Bo");
        QCOMPARE(author.wrote("/aims/0/cast"), R"({"digger":"bo"})");
        author.click("measureAims");
        QTRY_COMPARE(author.reads("directed /aims/0"), "Directed | 100%");
        QCOMPARE(author.reads("without /aims/0"), "Left alone | 0%");
        author.click("met /aims/0");
        QTRY_COMPARE(author.reads("eventSentence"), "Bo finds gold.");
        QVERIFY2(author.reads("origin").contains("This was made likelier, for the aim"),
                 qPrintable(author.reads("origin")));
        Timeline* timeline = author.timeline();
        const auto& nudges = author.playback().snapshot()->steering.nudges;
        const auto made = std::ranges::find_if(nudges, [](const auto& nudge) { return !nudge.aim.empty(); });
        for (const qreal above : {6, 4}) {
            const QPointF mark(timeline->xOf(made->minute), Timeline::rulerHeight - above);
            QTest::mouseMove(timeline->window(), timeline->mapToScene(mark).toPoint());
        }
        QTRY_VERIFY(timeline->property("tip").toString().startsWith("The director chose other luck, for the aim"));
    }

    void anotherPatternDropsTheCast() {
        const Author author;
        addAim(author, "luck");
        author.pick("/aims/0 Digger", "Bo");
        author.pick("/aims/0/pattern", "spree");
        QCOMPARE(author.wrote("/aims/0/cast"), "null");
    }

    void anAimThatIsNeverMetNamesItsStepAndAMoveMendsIt() {
        const Author author;
        addAim(author, "spree");
        author.click("measureAims");
        QTRY_VERIFY(author.reads("sticks /aims/0").startsWith("In 4 of 4 runs it sticks at the step “waste”."));
        author.click("add /moves");
        author.pick("/moves/0/verb", "spend");
        QCOMPARE(author.wrote("/moves/0"), R"({"verb":"spend"})");
        QTRY_VERIFY(author.sees("staleRates"));
        author.settle();
        author.click("measureAims");
        QTRY_COMPARE(author.reads("directed /aims/0"), "Directed | 100%");
        author.click("direct /aims/0");
        QCOMPARE(author.wrote("/aims/0/active"), "false");
    }
};

const Suite suite("directing_test", Suite::of<DirectingTest>);

} // namespace directing_test

#include "directing_test.moc"
