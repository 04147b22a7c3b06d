#include "app/help/typesetting.h"
#include "app/story/timeline.h"
#include "app/theme/theme.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QTest>
#include <QTextDocument>

namespace learning_test {

using namespace dramaturg::testing;

namespace {

void addRoleForTheObject(const Author& author, const QString& verb, const QString& name, const QString& answer) {
    author.goTo(verb);
    const QString roles = author.session().navigation().page() + "/roles";
    author.click("add " + roles);
    author.type(name + '\n');
    author.pick("add " + roles + "/0/when", "Test a value");
    author.click("add " + roles + "/0/options");
    author.pick(roles + "/0/options/0/verb", answer);
}

/// The path of the first-story page, with no script typed. `atLesson` is told what the checklist should be asking for.
void buildDrama(const Author& author, const std::function<void(const char*)>& atLesson) {
    atLesson("Make a stage");
    author.click("first /stages");
    author.type("the office\n");
    atLesson("Cast four people");
    QGuiApplication::clipboard()->setText("The "
                                          "cast\n\nName\tPronouns\tNerve\tSpite\nPriya\tshe\t0.6\t0.2\nDale\the\t-0."
                                          "7\t0\nRuth\tshe\t0.1\t0.4\nOkafor\the\t-0.2\t-0.5\n");
    author.click("entry /actors");
    author.click("pasteCast");
    author.click("confirm");
    atLesson("Give them secrets");
    author.click("entry /verbs");
    author.pick("recipes", "Confide and gossip");
    atLesson("Let somebody object");
    author.addVerb("accuse", "{subject} accuses {object} of telling tales.");
    author.click("has /verbs/3/playable");
    author.fillIn("/verbs/3/choice", "Have it out with {object}");
    addRoleForTheObject(author, "gossip", "listener", "accuse");
    atLesson("Give them reasons");
    const QString reasons = "/verbs/2/roles/0/options/0/inclination";
    for (int row = 0; const char* const amount : {"reactor’s nerve", "reactor’s spite", "reactor’s trust subject"}) {
        author.pick("add " + reasons, row < 2 ? "More, the higher something is" : "More, the lower something is");
        author.click(QString("piece %1 %2 2").arg(reasons).arg(row++));
        author.type(QString(amount).replace(u'’', '\'') + '\n');
    }
    QVERIFY(author.sees("onlyOption"));
    author.click("orDoNothing");
    QVERIFY2(author.reads("leaning").contains(QRegularExpression("Priya \\| accuse.*Dale \\| do nothing")),
             qPrintable(author.reads("leaning")));
    atLesson("Let somebody resign");
    author.click("new /verbs");
    author.type("resign\n");
    author.click("reword");
    author.press(Qt::Key_A, Qt::ControlModifier);
    author.type("{subject} resigns.\n");
    author.pick("add /verbs/4/effects", "Somebody leaves the story");
    addRoleForTheObject(author, "accuse", "accused", "resign");
}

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
        buildDrama(author, [&](const char* lesson) { QCOMPARE(author.reads("lesson"), lesson); });
        author.click("minute", 8);
        QCOMPARE(author.reads("lesson"), "Ask why");
        auto* timeline = author.timeline();
        author.click(timeline, timeline->areaOf(5).center());
        QCOMPARE(author.reads("lesson"), "Sift a story out");
        author.click("sift");
        timeline = author.timeline();
        author.click(timeline, timeline->areaOf(5).center(), Qt::ControlModifier);
        author.click(timeline, timeline->areaOf(6).center(), Qt::ControlModifier);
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

    void aDramaIsBuiltWithoutScriptAndThenPlayed() {
        const Author author;
        author.click("startNew");
        buildDrama(author, [](const char* /*lesson*/) {});
        QCOMPARE(author.wrote("/verbs/2/roles/0/options/0/inclination"),
                 R"x("reactor.nerve + reactor.spite - trust(reactor, subject)")x");
        QCOMPARE(author.reads("problem"), "");
        QVERIFY2(author.reads("storySoFar").contains(QRegularExpression("is hiding.* accuses .* resigns")),
                 qPrintable(author.reads("storySoFar")));
        author.click("run");
        author.click("playAs");
        author.click("confirm");
        author.pick("/protagonist", "Priya");
        author.click("run");
        author.click("playAs");
        author.click("offer Think of what you are hiding…");
        author.click("offer A love affair");
        QCOMPARE(author.story().section('.', 0, 0), "You have a secret: a love affair");
        for (int turn = 0; turn < 20 && !author.story().contains("resigns"); ++turn) {
            const QStringList menu = author.reads("offers").split(" | ");
            QVERIFY2(menu.filter(QRegularExpression("p[.] |news|object")).isEmpty(), qPrintable(menu.join('|')));
            const QStringList wanted = menu.filter(QRegularExpression("^(Have it out with|Do nothing|Dale)"));
            QVERIFY2(!wanted.isEmpty(), qPrintable(menu.join('|') + author.story()));
            author.click("offer " + wanted[0]);
        }
        QVERIFY2(author.story().contains("You accuse") && author.story().contains("resigns"),
                 qPrintable(author.story()));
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
