#include "app/help/typesetting.h"
#include "app/story/timeline.h"
#include "app/theme/theme.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QMimeData>
#include <QTest>
#include <QTextDocument>

namespace learning_test {

using namespace dramaturg::testing;

namespace {

QString heading(const Author& author) {
    QTextDocument page;
    page.setHtml(author.reads("manualPage"));
    return page.toPlainText().section('\n', 0, 0);
}

bool isInked(const Author& author, QRect area) {
    const QImage shot = author.window().grabWindow().copy(area);
    QImage blank = shot;
    blank.fill(shot.pixel(0, 0));
    return shot != blank;
}

void drop(const Author& author, const QUrl& address) {
    QMimeData data;
    data.setUrls({address});
    QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&author.window(), &enter);
    QCoreApplication::sendEvent(&author.window(), &release);
    author.settle();
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theChecklistLeadsFromNothingToAnExportedStory() {
        const Author author;
        author.click("startTutorial");
        QCOMPARE(author.reads("lesson"), "Make a stage");
        author.click("first /stages");
        author.type("the tap room\n");
        for (const char* const name : {"Mara\n", "Tobin\n"}) {
            QCOMPARE(author.reads("lesson"), "Cast two actors");
            author.click("new /actors");
            author.type(name);
        }
        author.addVerb("insult", "{subject} calls {object} a cheat.");
        QCOMPARE(author.reads("lesson"), "Set it going");
        author.click("new /lexicons");
        author.type("quarrels\n");
        author.pick("add /lexicons/0/verbs", "insult");
        author.click("giveToEverybody");
        QCOMPARE(author.reads("lesson"), "Write an answer");
        author.addVerb("retort", "{subject} snaps back at {object}.");
        QCOMPARE(author.reads("lesson"), "Let somebody answer");
        author.goTo("insult");
        author.click("add /verbs/0/roles");
        author.type("victim\n");
        author.pick("add /verbs/0/roles/0/when", "Test a value");
        author.click("add /verbs/0/roles/0/options");
        author.pick("/verbs/0/roles/0/options/0/verb", "retort");
        author.click("minute", 4);
        QCOMPARE(author.reads("lesson"), "Ask why");
        auto* timeline = author.timeline();
        author.click(timeline, timeline->areaOf(3).center());
        QCOMPARE(author.reads("lesson"), "Sift a story out");
        author.click("sift");
        timeline = author.timeline();
        author.click(timeline, timeline->areaOf(1).center(), Qt::ControlModifier);
        author.click(timeline, timeline->areaOf(4).center(), Qt::ControlModifier);
        author.click("patternFromMarks");
        author.type("Spat\n");
        QCOMPARE(author.reads("lesson"), "Export it");
        author.click("export");
        author.answerFileDialog(author.path("first"));
        QVERIFY(author.sees("lessonsDone") &&
                contents(author.path("first.scenario.json")).contains(R"({"pattern": "spat")"));
        author.click("endTutorial");
        QVERIFY(!author.sees("lessonsDone"));
    }

    void eachTemplateIsANewWorldInWhichSomethingHappens() {
        const Author author;
        QCOMPARE(author.findAll("template").size(), 3);
        for (int place = 0; place < 3; ++place) {
            author.click(author.findAll("template")[place], {8, 8});
            QCOMPARE(author.reads("fileLabel"), "No file yet");
            QCOMPARE(author.reads("problem"), "");
            QVERIFY(author.reads("storySoFar").count('.') >= 4);
            author.click("home");
        }
    }

    void f1OpensThePageForWhatHasTheFocus() {
        const Author author;
        author.press(Qt::Key_F1);
        QCOMPARE(heading(author), "Your first story");
        author.press(Qt::Key_Escape);
        author.openWorld(
            R"({"verbs": [{"id": "hum", "requires": ["now > 1 or false"]}], "schemes": [{"id": "plot"}]})");
        author.goTo("plot");
        author.press(Qt::Key_F1);
        QCOMPARE(heading(author), "Schemes");
        QTest::keyClick(&author.window(), Qt::Key_PageDown);
        author.click("manual window.md");
        QCOMPARE(heading(author), "Running a story");
        QVERIFY(isInked(author, author.find("manualPage")->mapRectToScene({0, 0, 300, 50}).toRect()));
        author.click("manualBack");
        QCOMPARE(heading(author), "Schemes");
        author.press(Qt::Key_Escape);
        author.goTo("hum");
        author.press(Qt::Key_F1);
        QVERIFY(heading(author) == "Building a world" &&
                author.find("manualReader")->property("contentY").toReal() > 500);
        author.press(Qt::Key_Escape);
        author.click("script /verbs/0/requires 0");
        author.press(Qt::Key_F1);
        QCOMPARE(heading(author), "Scripts");
    }

    void theFirstPageThatIsOpenedGoesToItsHeading() {
        const Author author;
        author.openWorld("{}");
        author.click("run");
        author.press(Qt::Key_F1);
        QVERIFY(author.find("manualReader")->property("contentY").toReal() > 300);
    }

    void everyLinkInTheManualLeadsSomewhere() {
        const Theme theme;
        const QString index = contents(sourcePath("README.md"));
        for (const QString& file : QDir(sourcePath("docs")).entryList({"*.md"})) {
            QVERIFY2(index.contains("](docs/" + file + ") |"), qPrintable(file));
            for (const auto& link : QRegularExpression(R"(\]\(([^)#]*)#?([^)]*)\))")
                                        .globalMatch(QString(contents(sourcePath("docs/" + file))))) {
                const QString target = sourcePath("docs/" + (link.capturedLength(1) == 0 ? file : link.captured(1)));
                QTextDocument page;
                typeset(page, link.capturedLength(2) == 0 ? "" : contents(target), theme);
                QVERIFY2(QFile::exists(target) &&
                             (link.capturedLength(2) == 0 || findHeading(page, link.captured(2)) >= 0),
                         qPrintable(file + ": " + link.captured()));
            }
        }
    }

    void aFileThatIsDroppedOnTheWindowOpens() {
        const Author author;
        drop(author, QUrl("about:blank"));
        QVERIFY(!author.session().isOpen() && !author.sees("message"));
        writeFile(author.path("été #1.world.json"), contents(sourcePath("tests/cases/harbour.world.json")));
        drop(author, QUrl::fromLocalFile(author.path("été #1.world.json")));
        QCOMPARE(author.reads("fileLabel"), "été #1.world.json");
    }
};

const Suite suite("learning_test", Suite::of<LearningTest>);

} // namespace learning_test

#include "learning_test.moc"
