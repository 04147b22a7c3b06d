#include "app/run/knowledgeCanvas.h"
#include "app/sift/siftWorkspace.h"
#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"

#include <QTest>

namespace secrets_test {

using namespace dramaturg;

namespace {

/// Ann makes up a theft by Di and tells Bo, who tells Cy.
constexpr std::string_view slander = R"j({
    "actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "hall"},
               {"id": "cy", "name": "Cy", "stage": "hall"}, {"id": "di", "name": "Di", "stage": "yard"}],
    "audiences": [{"id": "aside", "present": "involved", "witnesses": "[subject, object]"}],
    "opening": "queue @plot(subject = @ann) after 0",
    "verbs": [{"id": "steal", "text": "{subject} steals.", "roles": [{"id": "gossip", "when": "reactor == @bo",
                "options": [{"verb": "tell", "with": {"object": "@cy", "told": "this"}}]}]},
              {"id": "plot", "effects": ["let lie = claim @steal(subject = @di)", "queue @tell(subject = subject, object = @bo, told = lie)"]},
              {"id": "tell", "text": "{subject} tells {object}.", "audience": "aside",
               "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event"}]}]})j";

constexpr std::string_view ambush = R"j({"opening": "queue @ambush(subject = @ann)",
    "verbs": [{"id": "hide"}, {"id": "pounce"}],
    "schemes": [{"id": "ambush", "steps": [{"verb": "hide"}, {"kind": "wait", "until": "now >= 4"}, {"verb": "pounce"}]},
                {"id": "idle", "requires": "now > 9000", "steps": [{"verb": "hide"}]}]})j";

bool isLit(const Author& author, const QString& name) { return author.find(name)->property("running").toBool(); }

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBoardShowsWhoWasDeceivedAndLeadsToTheRumour() {
        const Author author;
        author.openWorld(slander);
        author.click("minute", 4);
        QVERIFY(author.reads("passage 2").contains("p. 2"));
        author.click("tab Knowledge");
        auto* canvas = qobject_cast<KnowledgeCanvas*>(author.find("knowledge"));
        QCOMPARE(canvas->count(), 1);
        author.click(canvas, canvas->cellOf(2, ThingId{3}).center());
        QCOMPARE(author.reads("eventSentence"), "Bo tells Cy.");
        author.press(Qt::Key_Up);
        QCOMPARE(author.reads("eventSentence"), "A lie by Ann: Di steals.");
        QCOMPARE(author.reads("origin"), "It never happened. Ann made it up.");
        QCOMPARE(author.reads("knower Cy"), "Cy | was deceived: heard it from Bo");
        author.click("showRumour");
        const RowModel& rows = *author.session().find<SiftWorkspace>()->sifter()->graph()->rows();
        QCOMPARE(rows.count(), 3);
        QCOMPARE(rows.at<GraphRow>(1).links + "; " + rows.at<GraphRow>(2).links,
                 "heard from p. 2 · news to Bo; heard from p. 3 · news to Cy");
        author.click("leaveRumour");
        QCOMPARE(rows.at<GraphRow>(0).page, 1);
    }

    void theRunningStepIsLitInTheRunAndInTheEditor() {
        const Author author;
        author.openWorld(ambush);
        author.click("tab Schemes");
        author.click("minute", 3);
        QVERIFY(isLit(author, "running /schemes/0/steps/1") && !isLit(author, "running /schemes/0/steps/0"));
        QCOMPARE(author.reads("doing /schemes/0"), "is at “Wait until now >= 4” (the minute is 2, which is below 4)");
        const SchemeLane& lane = author.timeline()->schemes();
        QVERIFY(lane.entries.size() == 1 && lane.entries[0].span.launched == 0 && !lane.entries[0].span.is_over());
        author.click("running /schemes/0/steps/1");
        QCOMPARE(author.reads("crumb"), "ambush");
        QVERIFY(isLit(author, "step /schemes/0/steps/1"));
        author.click("schemeMinute", 2);
        QVERIFY(isLit(author, "step /schemes/0/steps/2") && !isLit(author, "step /schemes/0/steps/1"));
    }

    void whyNotExplainsASchemeThatNeverLaunched() {
        const Author author;
        author.openWorld(QString::fromUtf8(ambush).replace("queue @ambush", "queue @idle").toStdString());
        author.click("tab Why not");
        author.pick("whyNotVerb", "idle");
        QVERIFY(author.reads("verdict").startsWith("The scheme “idle” did not launch"));
        QVERIFY(author.reads("obstacle").contains("which is not above 9000"));
    }

    void aSchemeIsBuiltAndReshapedInItsTree() {
        const Author author;
        author.openWorld(R"j({"verbs": [{"id": "greet", "sockets": [{"id": "object", "type": "actor"}]}]})j");
        author.goTo("New scheme");
        author.type("woo\n");
        author.click("add /schemes/0/parameters");
        author.type("beloved\n");
        author.pick("add /schemes/0/steps", "Do");
        author.pick("/schemes/0/steps/0/verb", "greet");
        author.pick("actions /schemes/0/steps/0", "Put inside “Repeat”");
        author.pick("add /schemes/0/steps", "Wait");
        author.fillIn("/schemes/0/steps/1/minutes", "5");
        author.pick("actions /schemes/0/steps/1", "Move into the step above");
        QCOMPARE(author.wrote("/schemes/0/steps/0/steps/0"), R"({"verb":"greet","with":{"object":"beloved"}})");
        QCOMPARE(author.reads("step /schemes/0/steps/0"), "Repeat 3 times");
        QVERIFY(author.reads("step /schemes/0/steps/0/steps/1").startsWith("Wait 5"));
        author.pick("actions /schemes/0/steps/0/steps/1", "Move out");
        author.pick("stepKind", "Check");
        QCOMPARE(author.wrote("/schemes/0/steps/1"), R"({"kind":"check"})");
    }

    void rowsAddedToAnEmptyScriptAreStatementsOfTheirOwn() {
        const Author author;
        author.openWorld(R"j({"verbs": [{"id": "plot", "urge": "1"}]})j");
        author.goTo("plot");
        author.pick("add /verbs/0/effects", "Make up a lie");
        author.pick("add /verbs/0/effects", "Somebody is told of an event");
        QCOMPARE(author.wrote("/verbs/0/effects"),
                 R"j(["let lie = claim @plot(subject = subject)","learn(subject, lie)"])j");
    }

    void eachPartOfKnowledgeHasItsEditor() {
        const Author author;
        author.openWorld(
            R"j({"traits": [{"id": "honest", "type": "flag"}], "props": [{"id": "letter", "stage": "hall"}],
            "verbs": [{"id": "forge"}, {"id": "read", "text": "{subject} reads {item}.", "sockets": [{"id": "item", "type": "prop"}]}]})j");
        author.goTo("New past event");
        author.type("forgery\n");
        author.pick("/backstory/0/verb", "forge");
        author.pick("add /backstory/0/known_by", "Bo");
        author.pick("/backstory/0/claimed_by", "Ann");
        QCOMPARE(author.wrote("/backstory/0/known_by") + author.wrote("/backstory/0/claimed_by"), R"(["bo"]"ann")");
        author.goTo("letter");
        author.pick("add /props/0/inscribed", "forgery");
        QCOMPARE(author.wrote("/props/0/inscribed"), R"(["forgery"])");
        author.goTo("Ann");
        author.pick("addBelief", "Bo’s honest");
        QCOMPARE(author.wrote("/actors/0/beliefs"), R"({"honest":{"bo":true}})");
        author.goTo("read");
        author.fillIn("/verbs/1/cooldown", "30");
        author.click("chip item");
        author.click("/verbs/1/sockets/0/reads");
        author.click("/verbs/1/sockets/0/many");
        author.fillIn("/verbs/1/sockets/0/many/max", "2");
        QCOMPARE(author.wrote("/verbs/1/cooldown") + author.wrote("/verbs/1/sockets/0/reads") +
                     author.wrote("/verbs/1/sockets/0/many"),
                 R"(30true{"max":2})");
    }
};

const dramaturg::testing::Suite suite("secrets_test", dramaturg::testing::Suite::of<SecretsTest>);

} // namespace secrets_test

#include "secrets_test.moc"
