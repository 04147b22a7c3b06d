#include "app/build/editors/reactionCanvas.h"
#include "app/build/editors/sheetView.h"
#include "app/build/editors/stageCanvas.h"
#include "app/theme/naming.h"
#include "core/world/kinds/kind.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QClipboard>
#include <QTest>

namespace editors_test {

using namespace dramaturg::testing;

namespace {

constexpr std::string_view village = R"({
    "traits": [{"id": "temper", "type": "bounded", "low": "placid", "high": "fiery"}, {"id": "noble", "type": "flag"}],
    "relations": [{"id": "trust", "type": "bounded"}],
    "verbs": [{"id": "hum", "requires": ["subject.temper < 0"]}, {"id": "brawl", "effects": ["subject.temper += 0.1", "subject.noble = false"]}],
    "lexicons": [{"id": "idling", "verbs": {"hum": 3, "brawl": 1}}]})";

/// Goes down the whole outline, opening each list. Returns the number of pages.
int visitEveryPage(const Author& author) {
    author.click("build");
    author.click("entry ");
    int pages = 0;
    for (QString last = "none";
         std::exchange(last, author.session().navigation().page()) != author.session().navigation().page(); ++pages) {
        QTest::keyClick(&author.window(), Qt::Key_Right);
        if (author.sees("role 0")) {
            author.click("role 0");
        }
        author.press(Qt::Key_Down);
    }
    return pages;
}

} // namespace

class EditorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVerbGetsAnotherWordingAndASharedRole() {
        const Author author;
        author.openWorld(R"j({"verbs": [{"id": "wave", "urge": 1, "text": "{subject} waves."}]})j");
        author.goTo("wave");
        author.click("addWording");
        author.type(" Hi.");
        QCOMPARE(author.wrote("/verbs/0/text/1/text"), R"j("{subject} waves. Hi.")j");
        author.click("remove /verbs/0/text/1/text");
        QCOMPARE(author.wrote("/verbs/0/text"), R"j("{subject} waves.")j");
        author.click("add /verbs/0/shared_roles");
        author.type("onlooker\n");
        QCOMPARE(author.wrote("/verbs/0/shared_roles"), R"j(["onlooker"])j");
        author.goTo("onlooker");
        author.click("add /roles/0/options");
        author.pick("/roles/0/options/0/verb", "wave");
        QCOMPARE(author.wrote("/roles/0/options/0/verb"), R"j("wave")j");
        QCOMPARE(author.session().build()->problems()->rows()->count(), 0);
    }

    void everyPageOfTheExampleOpensAndChangesNothing() {
        const Author author;
        author.click("example");
        QVERIFY(visitEveryPage(author) > 100);
        QCOMPARE(author.reads("fileLabel"), "Example");
    }

    void everyPageOfAMangledWorldOpensAndChangesNothing() {
        const Author author;
        author.openWorld(
            R"({"opening": {}, "traits": [5, {"id": 7, "type": []}], "relations": [{"from": 1}], "actors": [{"traits": 3, "relations": [], "stage": 4}],
            "stages": [{"exits": [1, {}], "x": "far"}], "groups": [{"members": 3}], "audiences": [{"id": "a", "present": {}}], "lexicons": [{"verbs": [1]}], "props": 3,
            "verbs": [{"id": "v", "text": 1, "sockets": [2], "requires": {}, "audience": "a", "roles": [{"options": [3, {"verb": 1, "with": 2}]}, 4]}, []]})");
        QVERIFY(visitEveryPage(author) > 20);
        QCOMPARE(author.reads("fileLabel"), "tale.world.json");
    }

    void oneOfEveryKindCanBeAddedAndNamed() {
        const Author author;
        author.click("startNew");
        for (const dramaturg::DefinitionKind& kind : dramaturg::definition_kinds()) {
            author.pick("addAnything", "New " + qt(kind.singular));
            const auto* editor = author.find("editor")->property("item").value<QObject*>();
            QVERIFY2(editor != nullptr && QString(editor->metaObject()->className()).startsWith(qt(kind.editor)),
                     qPrintable(qt(kind.key)));
            QVERIFY2(QFile::exists(":/icons/" + qt(kind.glyph) + ".svg") &&
                         QFile::exists(":/docs/" + qt(kind.topic).section('#', 0, 0)),
                     qPrintable(qt(kind.key)));
            author.type("My " + qt(kind.singular) + '\n');
            if (kind.key == "vocabulary") {
                QCOMPARE(author.wrote("/vocabulary/0/word"), "\"My " + qt(kind.singular) + '"');
                continue;
            }
            QCOMPARE(author.wrote(QString("/%1/0/id").arg(QString::fromUtf8(kind.key))),
                     "\"my_" + qt(kind.singular).replace(' ', '_') + '"');
        }
        QCOMPARE(author.session().build()->problems()->property("errors").toInt(), 0);
    }

    void anActorHasSlidersAColourAndRelations() {
        const Author author;
        author.openWorld(village);
        author.goTo("ann");
        QQuickItem* dial = author.find("dial /actors/0/traits/temper");
        QVERIFY(dial->parentItem()->childItems().first()->property("text") == "placid");
        author.drag(dial, dial->boundingRect().center(), {dial->width() + 10, 10});
        author.click("colour pink");
        author.pick("/actors/0/pronouns", "she");
        author.pick("addRelation", "trust for Bo");
        author.type("-0.5");
        author.click("fold State");
        author.click("/actors/0/conscious");
        QCOMPARE(
            author.wrote("/actors/0"),
            R"({"colour":"pink","conscious":false,"id":"ann","name":"Ann","pronouns":"she","relations":{"trust":{"bo":-0.5}},"stage":"hall","traits":{"temper":1}})");
        author.click("/actors/0/traits/temper");
        QVERIFY(author.find("/actors/0/traits/temper")->hasActiveFocus());
        author.type("7");
        QCOMPARE(author.reads("complaint"), "This must be a number from -1 to 1.");
    }

    void theTablesAreTypedIntoCopiedAndPasted() {
        const Author author;
        author.openWorld(village);
        author.goTo("Actors");
        auto* const sheet = qobject_cast<SheetView*>(author.find("sheet"));
        author.click(sheet, sheet->areaOf({0, 0}).center());
        author.type("0.5\n");
        author.press(Qt::Key_Right);
        author.press(Qt::Key_Space);
        author.press(Qt::Key_A, Qt::ControlModifier);
        author.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "0.5\tfalse\n0\ttrue\n");

        author.goTo("trust");
        QGuiApplication::clipboard()->setText("0\t0,3\r\nlots\t0\r\n");
        author.click("pasteTable");
        QCOMPARE(author.reads("message"), "Bo, Ann: “lots” is not a number.");
        author.click("dismiss");
        QGuiApplication::clipboard()->setText("0\t0,3\r\n-1\t0\r\n");
        author.click("pasteTable");
        QCOMPARE(author.wrote("/actors/0/relations") + author.wrote("/actors/1/relations"),
                 R"({"trust":{"bo":0.3}}{"trust":{"ann":-1}})");
    }

    void stagesAreDrawnMovedAndJoinedOnTheMap() {
        const Author author;
        author.openWorld(R"({"stages": [{"id": "hall"}, {"id": "yard", "x": 4}]})");
        author.goTo("Stages");
        auto* canvas = qobject_cast<StageCanvas*>(author.find("stageCanvas"));
        const auto centre = [&](int stage) { return canvas->toView(canvas->boxOf(stage).center()); };
        author.doubleClick(canvas, centre(0) + QPointF(0, 96));
        author.type("cellar\n");
        author.drag(canvas, centre(2), centre(2) + QPointF(96, 0));
        author.drag(canvas, canvas->toView(canvas->knobOf(0)), centre(1));
        author.click("one-way");
        author.drag(canvas, canvas->toView(canvas->knobOf(2)), centre(0));
        QCOMPARE(
            author.wrote("/stages"),
            R"([{"exits":[{"to":"yard"}],"id":"hall"},{"exits":[{"to":"hall"}],"id":"yard","x":4},{"exits":[{"to":"hall"}],"id":"cellar","name":"cellar","x":2,"y":2}])");
        author.click("Two-way");
        QCOMPARE(author.wrote("/stages/0/exits/1"), R"({"to":"cellar"})");
    }

    void anAudienceIsTriedByDraggingAndAStockOneIsCopied() {
        const Author author;
        author.openWorld(village);
        author.goTo("Audiences");
        QCOMPARE(author.reads("verdict"), "It may happen, and Ann, Bo and Extra B will know of it.");
        author.drag(author.find("figure a spy"), {30, 20}, {200, 20});
        QCOMPARE(author.reads("verdict"), "It may happen, and Ann and Bo will know of it.");
        author.drag(author.find("figure a bystander"), {30, 20}, {-100, 20});
        QCOMPARE(author.reads("verdict"), "It must wait: Ann is not alone with Bo.");
        author.click("copyAudience");
        author.click("must be");
        QCOMPARE(author.wrote("/audiences/0"),
                 R"({"id":"my_subject_and_object_only","others":"some","present":"[object]"})");
        QCOMPARE(author.reads("verdict"), "It must wait: there is nobody else to see it.");
    }

    void theReactionMapListsDeadEndsAndLeadsToVerbs() {
        const Author author;
        author.openWorld(village);
        author.goTo("Verbs");
        QCOMPARE(author.reads("Dead ends"), "Dead ends | hum | brawl");
        auto* canvas = qobject_cast<ReactionCanvas*>(author.find("reactionCanvas"));
        author.click(canvas, canvas->toView(canvas->boxOf(1).center()));
        QCOMPARE(author.reads("crumb"), "brawl");
    }

    void aLexiconShowsItsOddsAndGoesToAnotherWorld() {
        const Author author;
        author.openWorld(village);
        author.goTo("idling");
        QCOMPARE(author.reads("share"), "25% | 75%");
        QVERIFY(author.reads("lexiconLine").endsWith("| 2 | hum | subject’s temper is below 0 | – | 1"));
        author.click("/lexicons/0/cosmetic");
        QVERIFY(author.reads("trouble").contains("“brawl” has effects"));
        author.press(Qt::Key_Z, Qt::ControlModifier);
        author.click("exportLexicon");
        author.answerFileDialog(author.path("idle"));

        author.openWorld(R"({"traits": [{"id": "temper", "type": "text"}], "verbs": [{"id": "hum"}]})");
        author.pick("fileMenu", "Import lexicon…");
        author.answerFileDialog(author.path("idle.lexicon.json"));
        QCOMPARE(author.reads("clash"),
                 "The trait “temper” | Add as “temper_2” | The verb “hum” | Add as “hum_2” | Use mine");
        author.click("Use mine");
        author.click("finishImport");
        QCOMPARE(author.wrote("/verbs/1/effects/0"), R"("subject.temper_2 += 0.1")");
        QCOMPARE(author.reads("share"), "25% | 75%");
        QCOMPARE(author.session().build()->problems()->property("errors").toInt(), 0);
    }
};

const Suite suite("editors_test", Suite::of<EditorsTest>);

} // namespace editors_test

#include "editors_test.moc"
