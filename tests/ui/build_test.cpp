#include "tests/support/author.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace build_test {

using namespace dramaturg::testing;

namespace {

constexpr std::string_view tavern = R"x({
    "traits": [{"id": "temper", "type": "bounded", "low": "placid", "high": "fiery"}],
    "opening": "queue @insult(subject = @ann, object = @bo)",
    "verbs": [
        {"id": "insult", "text": "{subject} insults {object}.", "sockets": [{"id": "object", "type": "actor"}],
         "requires": ["subject.temper < 0.5"], "effects": "object.temper += 0.2",
         "roles": [{"id": "victim", "when": "reactor == object", "options": [{"verb": "sulk"}]}, {"id": "hearer", "when": "hearsay"}]},
        {"id": "sulk", "text": "{subject} sulks."}]})x";

void undo(const Author& author) { author.press(Qt::Key_Z, Qt::ControlModifier); }

} // namespace

class BuildTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWholeWorldIsMadeFromNewThenRunSavedReopenedAndExported() {
        const Author author;
        author.click("startNew");
        author.fillIn("/title", "The Quarrel");
        author.click("first /stages");
        author.type("the tap room\n");
        for (const char* const name : {"Mara\n", "Zoë\n"}) {
            author.click("new /actors");
            author.type(name);
        }
        author.click("new /audiences");
        author.type("in private\n");
        author.pick("piece /audiences/0/present 0 0", "just object");
        author.click("must not be");
        author.addVerb("retort", "{subject} snaps back at {object}.");
        author.addVerb("insult", "{subject} calls {object} a cheat.");
        author.pick("/verbs/1/audience", "in private");
        author.click("add /verbs/1/roles");
        author.type("victim\n");
        author.pick("add /verbs/1/roles/0/when", "Test a value");
        author.click("add /verbs/1/roles/0/options");
        author.pick("/verbs/1/roles/0/options/0/verb", "retort");
        author.click("new /lexicons");
        author.type("quarrels\n");
        author.pick("add /lexicons/0/verbs", "insult");
        author.click("giveToEverybody");
        QCOMPARE(author.reads("problem"), "");
        QVERIFY2(author.reads("storySoFar").contains("Zoë snaps back at Mara."), qPrintable(author.wrote("")));

        author.click("minute", 2);
        QVERIFY(author.sees("timeline"));
        author.click("build");
        author.press(Qt::Key_S, Qt::ControlModifier);
        author.answerFileDialog(author.path("querelle d’été"));
        QCOMPARE(author.reads("fileLabel"), "querelle d’été.world.json");
        const QString world = author.wrote("/verbs/1");
        author.click("home");
        author.click("recent querelle d’été.world.json");
        QCOMPARE(author.wrote("/verbs/1"), world);
        QCOMPARE(author.wrote("/actors/1"), R"({"colour":"vermilion","id":"zoë","name":"Zoë","stage":"tap_room"})");

        author.click("minute", 3);
        author.click("export");
        author.answerFileDialog(author.path("run"));
        QCOMPARE(cli({"replay", author.path("run.scenario.json")}).status, 0);
        QVERIFY(contents(author.path("run.scenario.json")).contains("Mara calls Zoë a cheat."));
    }

    void theOutlineListsTheKindsInUseAndTheRestOnAsking() {
        const Author author;
        author.openWorld(tavern);
        author.click("build");
        author.click("moreKinds");
        QVERIFY(author.sees("entry /verbs") && !author.sees("entry /lexicons"));
        author.click("moreKinds");
        QVERIFY(author.sees("entry /lexicons"));
    }

    void whoFillsASocketIsPickedWithAFilter() {
        const Author author;
        author.openWorld(
            R"({"verbs": [{"id": "wave", "urge": 1, "roles": [{"id": "seen", "options": [{"verb": "tell", "with": {"object": {}}}]}]},
            {"id": "tell", "sockets": [{"id": "object", "type": "actor"}]}]})");
        author.goTo("wave");
        if (author.sees("role 0")) {
            author.click("role 0");
        }
        const QString from = "/verbs/0/roles/0/options/0/with/object/from";
        author.pick("piece " + from + " 0 0", "anyone here");
        author.pick("add " + from, "Except…");
        author.pick("piece " + from + " 1 1", "subject");
        author.pick("add " + from, "Who does not know of…");
        QCOMPARE(author.wrote(from), R"x("select(one in here where one != subject and not knows(one, this))")x");
    }

    void aNewRoleIsScrolledIntoView() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("insult");
        author.click("add /verbs/0/roles");
        const QQuickItem* last = author.find("add /verbs/0/roles/2/options");
        QTRY_VERIFY(last->mapToScene({0, last->height()}).y() < author.window().height() - 40);
    }

    void theTransportComesBackWhenAnEndingIsUndone() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "wave", "urge": 1}]})");
        author.goTo("wave");
        author.pick("add /verbs/0/effects", "End the story");
        author.click("minute");
        author.click("build");
        QVERIFY(!author.find("minute")->isEnabled());
        undo(author);
        QVERIFY(author.find("minute")->isEnabled());
    }

    void undoInSiftStaysThere() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("ann");
        author.fillIn("/actors/0/traits/temper", "0.25");
        author.click("sift");
        undo(author);
        QCOMPARE(author.wrote("/actors/0/traits/temper"), "null");
        QVERIFY(author.sees("patternPane"));
    }

    void builderRowsAndTextAreOneScript() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("insult");
        author.pick("piece /verbs/0/requires 0 0", "object");
        author.pick("piece /verbs/0/requires 0 2", "is at least");
        author.fillIn("piece /verbs/0/requires 0 3", "-0.25");
        QCOMPARE(author.wrote("/verbs/0/requires"), R"(["object.temper >= -0.25"])");
        author.click("switch /verbs/0/requires 0");
        author.click("script /verbs/0/requires 0");
        author.type(" or false");
        QVERIFY(!author.find("switch /verbs/0/requires 0")->isEnabled());
        author.pick("add /verbs/0/effects", "Say a line");
        author.type("It's war.");
        author.click("Text");
        QCOMPARE(author.reads("script /verbs/0/effects 0"), "object.temper += 0.2\nsay 'It\\'s war.'");
        author.click("Builder");
        author.click("remove /verbs/0/effects 0");
        QCOMPARE(author.reads("piece /verbs/0/effects 0 1"), "It's war.");
    }

    void aScriptFieldCompletesAndMendsItsMistakes() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("sulk");
        author.pick("add /verbs/1/requires", "Write it as text");
        author.type("subject.te");
        QVERIFY(author.sees("choice temper"));
        author.type("\n > 0 and subject.tempre < 1");
        QCOMPARE(author.reads("trouble"), "An actor has no trait or field called “tempre”.");
        QCOMPARE(author.reads("storyNotice"), "Showing the last version that had no errors");
        author.press(Qt::Key_Return, Qt::AltModifier);
        QCOMPARE(author.wrote("/verbs/1/requires/0"), R"("subject.temper > 0 and subject.temper < 1")");
        QVERIFY(!author.sees("problem"));
    }

    void aProblemLeadsToItsFieldEvenInsideAFold() {
        const Author author;
        author.openWorld(QString::fromUtf8(tavern)
                             .replace(R"({"verb": "sulk"})", R"({"verb": "sulk", "after": "noww"})")
                             .toStdString());
        const QString field = "/verbs/0/roles/0/options/0/after";
        author.click("problem " + field);
        QVERIFY(author.find(field)->hasActiveFocus());
        author.click("mend");
        QCOMPARE(author.reads(field), "now");
    }

    void undoIsOneHistoryFromInsideFieldsToo() {
        const Author author;
        author.openWorld(tavern);
        const QString start = author.wrote("");
        author.goTo("ann");
        author.fillIn("/actors/0/traits/temper", "0.75");
        author.goTo("sulk");
        author.click("/verbs/1/notes");
        author.type("at length");
        undo(author);
        QCOMPARE(author.reads("/verbs/1/notes"), "");
        undo(author);
        QCOMPARE(author.reads("crumb"), "Ann");
        QCOMPARE(author.wrote(""), start);
        QCOMPARE(author.reads("fileLabel"), "tale.world.json");
        author.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(author.reads("/actors/0/traits/temper"), "0.75");
    }

    void theStorySoFarMarksWhatAnEditChanged() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("sulk");
        author.click("reword");
        author.type(" Hard.");
        QCOMPARE(author.reads("changes"), "1 line changed");
        QCOMPARE(author.reads("goneLine"), "2 | gone | Bo sulks.");
        QCOMPARE(author.reads("newLine"), "2 | new | Bo sulks. Hard.");
        author.click("sameLine");
        QCOMPARE(author.reads("crumb"), "insult");
    }

    void renamingRewritesUsesAndDeletingShowsThem() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("temper");
        author.fillIn("title /traits/0", "sulk");
        QCOMPARE(author.reads("refusal"), "Something else is called “sulk” already.");
        author.fillIn("title /traits/0", "Hot blood");
        QCOMPARE(author.wrote("/verbs/0/effects"), R"("object.hot_blood += 0.2")");
        QCOMPARE(author.reads("usage /verbs/0/effects"), "insult › Effects | changes it");
        author.pick("actions", "Delete");
        QVERIFY(author.reads("message").contains("insult › Requires"));
        author.click("confirm");
        QCOMPARE(author.findAll("problem").size(), 2);
        undo(author);
        QVERIFY(!author.sees("problem"));
    }

    void aNameHalfTypedIsKeptWhenTheAuthorMovesOn() {
        const Author author;
        author.openWorld(tavern);
        author.click("build");
        author.click("new /props");
        author.type("the key");
        author.click("entry /actors/0");
        QCOMPARE(author.wrote("/props/0/id"), R"("key")");
    }

    void searchDuplicateBackAndForward() {
        const Author author;
        author.openWorld(tavern);
        author.click("build");
        author.press(Qt::Key_F, Qt::ControlModifier);
        author.type("SULKS\n");
        QCOMPARE(author.reads("crumb"), "sulk");
        author.click("link insult");
        author.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(author.reads("crumb"), "insult 2");
        author.click("goBack", 2);
        QCOMPARE(author.reads("crumb"), "sulk");
        author.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(author.reads("crumb"), "insult");
    }

    void rolesAndActorsAreDraggedIntoOrder() {
        const Author author;
        author.openWorld(tavern);
        author.goTo("insult");
        author.drag(author.find("role 1"), {100, 20}, {-130, 20});
        QCOMPARE(author.wrote("/verbs/0/roles/0/id"), R"("hearer")");
        author.click("entry /actors/1");
        author.drag(author.find("entry /actors/1"), {100, 12}, {100, -14});
        QCOMPARE(author.wrote("/actors/0/id"), R"("bo")");
        QCOMPARE(author.reads("crumb"), "Bo");
    }

    void runShowsTheEditedWorldAtTheSameMinute() {
        const Author author;
        author.openWorld(tavern);
        author.click("minute", 4);
        author.click("editVerb");
        author.click("reword");
        author.type(" Loudly.\n");
        author.click("run");
        QTRY_COMPARE(author.reads("eventSentence"), "Bo sulks. Loudly.");
        QCOMPARE(author.reads("clock"), "Minute 3");
    }
};

const Suite suite("build_test", Suite::of<BuildTest>);

} // namespace build_test

#include "build_test.moc"
