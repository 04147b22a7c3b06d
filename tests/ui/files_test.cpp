#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace files_test {

using namespace dramaturg::testing;

namespace {

constexpr std::string_view waving =
    R"({"title": "Waving", "verbs": [{"id": "wave", "text": "{subject} waves.", "urge": 1}]})";

int replayStatus(const QString& scenario) { return cli({"replay", scenario}).status; }

void exportAs(const Author& author, const QString& path) {
    author.click("export");
    author.answerFileDialog(path);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleIsSteppedInspectedExportedAndReplayed() {
        const Author author;
        author.click("example");
        author.click("step", 3);
        author.click("turn", 2);
        author.click("minute", 12);
        QCOMPARE(author.reads("clock"), "Minute 11");
        const dramaturg::Page pages = author.playback().snapshot()->happened.pages;
        QVERIFY(pages > 5);

        auto* timeline = author.timeline();
        author.click(timeline, timeline->areaOf(1).topLeft() + QPointF(3, 8));
        QCOMPARE(author.playback().selectedPage(), 1);
        QCOMPARE(author.reads("eventSentence"),
                 texts(played(contents(sourcePath("resources/examples/harbour.world.json")).toStdString())).first());

        const QString scenario = author.path("première nuit.scenario.json");
        exportAs(author, scenario);
        QCOMPARE(author.reads("toast"),
                 QString("Exported %1 events in 12 minutes to première nuit.scenario.json").arg(pages));
        QCOMPARE(replayStatus(scenario), 0);

        author.click("home");
        author.click("recent première nuit.scenario.json");
        QCOMPARE(author.reads("clock"), "Minute 11");
        QCOMPARE(author.playback().snapshot()->happened.pages, pages);
        QVERIFY(!author.sees("differenceBanner"));
    }

    void exportAsksBeforeOverwritingEvenWhenItAddsTheEnding() {
        const Author author;
        author.openWorld(waving);
        const QString scenario = author.path("run.scenario.json");
        writeFile(scenario, "precious");
        exportAs(author, author.path("run"));
        author.click("dismiss");
        QCOMPARE(contents(scenario), "precious");
        exportAs(author, author.path("run"));
        author.click("confirm");
        QCOMPARE(replayStatus(scenario), 0);
    }

    void exportNeverReplacesTheOpenWorld() {
        const Author author;
        author.openWorld(waving);
        const QByteArray world = contents(author.path("tale.world.json"));
        exportAs(author, author.path("tale.world.json"));
        QVERIFY(author.reads("message").contains("the world itself"));
        QCOMPARE(contents(author.path("tale.world.json")), world);
    }

    void aFailedExportSaysWhy() {
        const Author author;
        author.openWorld(waving);
        exportAs(author, author.path("no such folder/run.scenario.json"));
        QVERIFY2(author.reads("message").contains("No such file or directory"), qPrintable(author.reads("message")));
    }

    void exportHoldsAllThatWasPlayedWhereverThePlayheadIs() {
        const Author author;
        author.openWorld(waving);
        author.click("minute", 3);
        author.doubleClick(author.find("passage 1"), {200, 10});
        QCOMPARE(author.reads("clock"), "Minute 0");
        exportAs(author, author.path("run"));
        QCOMPARE(author.reads("toast"), "Exported 6 events in 3 minutes to run.scenario.json");
    }

    void aScenarioThatReplaysDifferentlySaysFromWhichPage() {
        const Author author;
        author.openWorld(waving);
        author.click("minute", 2);
        const QString scenario = author.path("run.scenario.json");
        exportAs(author, scenario);
        writeFile(scenario, contents(scenario).replace("Bo waves.", "Bo bows."));
        author.open(scenario);
        QVERIFY(author.reads("differenceBanner").contains("differs from the one in the file at page 2."));
    }

    void aWorldWithErrorsOpensListsThemAndRunsOnceMended() {
        const Author author;
        author.openWorld(
            R"({"traits": [{"id": "temper", "type": "bounded"}], "verbs": [{"id": "rage", "urge": 1, "requires": ["subject.tempre > 0"]}]})");
        QCOMPARE(author.reads("problem"), "An actor has no trait or field called “tempre”.");
        QVERIFY(!author.find("play")->isEnabled());
        writeFile(author.path("tale.world.json"), contents(author.path("tale.world.json")).replace("tempre", "temper"));
        author.press(Qt::Key_F5);
        QVERIFY(author.find("play")->isEnabled());
        QVERIFY(!author.sees("problem"));
    }

    void anUnreadableFileNamesItsLineAndLeavesTheRunOpen() {
        const Author author;
        author.openWorld(waving);
        author.click("minute", 2);
        author.open(sourcePath("tests/cases/mistakes/trailing_comma.world.json"));
        QCOMPARE(author.reads("message"), "Line 9: A comma is left over before the closing “]”. Remove it.");
        author.click("dismiss");
        QCOMPARE(author.reads("title"), "Waving");
        QCOMPARE(author.reads("clock"), "Minute 1");
    }

    void aRunawayStopsAtTheLimitInTheSettingsAndKeepsItsHistory() {
        const Author author;
        author.click("settings");
        author.fillIn("limit 2", "20");
        author.click("closeSettings");
        author.open(sourcePath("tests/cases/mistakes/endless_urgent_ping_pong.world.json"));
        author.click("minute");
        QVERIFY2(author.reads("stopBanner")
                     .contains("23 events in one minute, which is the limit. At fault is the verb “slap”"),
                 qPrintable(author.reads("stopBanner")));
        QCOMPARE(author.playback().snapshot()->happened.pages, 46U);
        QVERIFY(!author.find("play")->isEnabled());
        exportAs(author, author.path("run"));
        QCOMPARE(replayStatus(author.path("run.scenario.json")), 0);
    }

    void aScriptThatFailsIsListedAndShownOnItsEvent() {
        const Author author;
        author.open(sourcePath("tests/cases/mistakes/division_by_0_at_run_time.world.json"));
        author.click("minute");
        QVERIFY(author.reads("passage 1").contains("failed"));
        author.click("showProblems");
        QVERIFY(author.reads("problem").contains("“100 / world.heirs” is a division by zero"));
    }

    void recentFilesAndTheThemeOutlastTheWindow() {
        const QString world = sourcePath("tests/cases/harbour.world.json");
        {
            const Author author;
            author.open(world);
            author.click("settings");
            author.click("Dark");
        }
        const Author author(false);
        QCOMPARE(author.window().grabWindow().pixelColor(30, 400), QColor("#16171D"));
        author.click("recent harbour.world.json");
        QCOMPARE(author.reads("title"), "An Insult at the Harbour Inn");
    }
};

const Suite suite("files_test", Suite::of<FilesTest>);

} // namespace files_test

#include "files_test.moc"
