#include "tests/support/author.h"
#include "tests/support/lockstep.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace races_test {

using namespace dramaturg::testing;
using namespace std::chrono_literals;

namespace {

QPoint middleOf(const QQuickItem* item) { return item->mapToScene(item->boundingRect().center()).toPoint(); }

/// In lockstep: the window is drawn again, but no worker gets any further.
void clickWithoutWaiting(const Author& author, const QString& name) {
    QTest::mouseClick(&author.window(), Qt::LeftButton, {}, middleOf(author.find(name)));
    Lockstep::pass(100ms);
}

void branchOffInHarbour(const Author& author) {
    author.playHarbour(0);
    author.click("tab Branches");
    author.click("whatIf");
    author.fillIn("whatIfScript", "fondness(@ida, @mara) = 0");
}

/// As when a large file has taken its time to be read.
void letAnotherWorldArrive(const Author& author) {
    author.session().open(sourcePath("resources/examples/heist.world.json"));
    author.settle();
}

} // namespace

/// A worker's result arrives at the worst time for what the author is doing.
class RacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        if (!Lockstep::isPossible()) {
            QSKIP("Qt's clock cannot be stopped on this system.");
        }
    }

    void aRowThatIsGoneTakesNoClickBeforeTheNextFrame() {
        const Author author;
        branchOffInHarbour(author);
        const QPoint row = middleOf(author.find("other 1"));
        Lockstep lockstep;
        QCOMPARE(author.session().run()->branches()->whatIf(0, "@mara.temper = @mara.temper"), "");
        QTest::mousePress(&author.window(), Qt::LeftButton, {}, row);
        while (lockstep.outstanding() > 0) {
            lockstep.work([] { return true; });
        }
        QTest::mouseRelease(&author.window(), Qt::LeftButton, {}, row);
        QVERIFY(author.sees("alike"));
        QCOMPARE(lockstep.outstanding(), 0);
    }

    void aBranchThatIsStillListedCannotBeForgottenTwice() {
        const Author author;
        branchOffInHarbour(author);
        author.click("forget 1");
        const Lockstep lockstep;
        clickWithoutWaiting(author, "confirm");
        clickWithoutWaiting(author, "forget 1");
        QVERIFY(!author.sees("confirm"));
    }

    void aMenuClosesWithItsWorld() {
        const Author author;
        author.playHarbour(0);
        author.goTo("Mara");
        author.click("actions");
        QVERIFY(author.sees("choice Delete"));
        letAnotherWorldArrive(author);
        QVERIFY(!author.sees("choice Delete"));
    }

    void aQuestionClosesWithItsWorld() {
        const Author author;
        author.playHarbour(0);
        author.goTo("Mara");
        author.pick("actions", "Delete");
        QVERIFY(author.sees("confirm"));
        letAnotherWorldArrive(author);
        QVERIFY(!author.sees("confirm"));
    }

    void clashesCloseWithTheirWorld() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "hum"}], "lexicons": [{"id": "idling", "verbs": {"hum": 1}}]})");
        const QString lexicon = author.path("idling.world.json");
        writeFile(lexicon, contents(author.path("tale.world.json")));
        author.openWorld(R"({"verbs": [{"id": "hum", "text": "A hum."}]})");
        author.pick("fileMenu", "Import lexicon…");
        author.answerFileDialog(lexicon);
        QVERIFY(author.sees("finishImport"));
        letAnotherWorldArrive(author);
        QVERIFY(!author.sees("finishImport"));
    }
};

const Suite suite("races_test", Suite::of<RacesTest>);

} // namespace races_test

#include "races_test.moc"
