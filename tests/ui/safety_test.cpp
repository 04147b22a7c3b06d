#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

namespace safety_test {

using namespace dramaturg::testing;

namespace {

QStringList recoveryFiles() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
        .entryList({"*.world.json"});
}

void retitle(const Author& author, const QString& title) {
    author.click("build");
    author.fillIn("/title", title);
}

void save(const Author& author) { author.press(Qt::Key_S, Qt::ControlModifier); }

/// Runs this program again as `workUntilKilled`, and kills it once it has kept its work. An empty path is a new world.
void crashWhileEditing(const QString& path) {
    QProcess child;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DRAMATURG_TEST_CHILD", "open " + path);
    child.setProcessEnvironment(environment);
    child.start(QCoreApplication::applicationFilePath(), {"safety_test", "workUntilKilled"});
    QTRY_VERIFY_WITH_TIMEOUT(!recoveryFiles().isEmpty(), 120'000);
    QVERIFY(!Author(false).sees("recoveryBanner"));
    child.kill();
    QVERIFY(child.waitForFinished());
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workUntilKilled() {
        if (!qEnvironmentVariableIsSet("DRAMATURG_TEST_CHILD")) {
            QSKIP("This is the program that other tests kill.");
        }
        const Author author;
        const QString path = qEnvironmentVariable("DRAMATURG_TEST_CHILD").mid(5);
        path.isEmpty() ? author.click("startNew") : author.open(path);
        retitle(author, "Hours of work");
        QTest::qWait(200'000);
        QFAIL("It was not killed.");
    }

    void untitledWorkIsOfferedAfterACrash() {
        static_cast<void>(Author());
        crashWhileEditing("");
        {
            const Author author(false);
            QVERIFY(author.reads("recoveryBanner").contains("“Hours of work”"));
            author.click("restore");
            QCOMPARE(author.reads("/title"), "Hours of work");
            QCOMPARE(author.reads("fileLabel"), "Edited · No file yet");
            QVERIFY(!author.sees("recoveryBanner"));
            save(author);
            author.answerFileDialog(author.path("kept"));
            QVERIFY(contents(author.path("kept.world.json")).contains("Hours of work"));
        }
        QCOMPARE(recoveryFiles(), QStringList());
    }

    void recoveredWorkGoesBackToItsOwnFile() {
        const Author first;
        const QString path = first.path("tale.world.json");
        writeFile(path, R"({"format": "dramaturg-world", "version": 1})");
        crashWhileEditing(path);
        QVERIFY(!contents(path).contains("Hours"));
        const Author author(false);
        author.click("restore");
        save(author);
        QVERIFY(contents(path).contains("Hours of work"));
    }

    void aFullDiskKeepsTheOldFileAndTheEdits() {
        const Author author;
        author.openWorld("{}");
        const QByteArray old = contents(author.path("tale.world.json"));
        retitle(author, "Too much");
        {
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
            const rlimit tight{64, before.rlim_max};
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &tight) == 0);
            save(author);
        }
        QVERIFY2(author.reads("message").startsWith("File too large. Nothing on the disk has changed"),
                 qPrintable(author.reads("message")));
        QCOMPARE(contents(author.path("tale.world.json")), old);
        QCOMPARE(QDir(author.path("")).entryList(QDir::Files).size(), 1);
        author.click("dismiss");
        QCOMPARE(author.reads("fileLabel"), "Edited · tale.world.json");
        save(author);
        QVERIFY(contents(author.path("tale.world.json")).contains("Too much"));
    }

    void aSaveThatFailsWhileClosingLeavesTheWorldOpen() {
        const Author author;
        author.click("startNew");
        retitle(author, "Precious");
        author.click("home");
        author.click("confirm");
        author.answerFileDialog(author.path("no such folder/tale"));
        QVERIFY(author.reads("message").startsWith("No such file or directory"));
        author.click("dismiss");
        QCOMPARE(author.reads("/title"), "Precious");
    }

    void aWorldWithErrorsAndUnknownKeysSaves() {
        const Author author;
        author.openWorld(R"({"later": [1], "opening": "nonsense nonsense"})");
        retitle(author, "Half done");
        save(author);
        const auto saved = dramaturg::Json::parse(contents(author.path("tale.world.json")).toStdString());
        QCOMPARE(QString::fromStdString(saved.dump()), author.wrote(""));
        QVERIFY(saved.contains("later"));
    }

    void aFileChangedOnDiskIsNoticedAndNeverOverwrittenUnasked() {
        const Author author;
        author.openWorld("{}");
        retitle(author, "Mine");
        save(author);
        save(author);
        QVERIFY(!author.sees("message"));
        const QString path = author.path("tale.world.json");
        const QByteArray theirs = contents(path).replace("Mine", "Your");
        writeFile(path, theirs);
        QTRY_VERIFY(author.sees("diskBanner"));
        save(author);
        author.click("dismiss");
        QCOMPARE(contents(path), theirs);
        author.click("reload");
        QCOMPARE(author.reads("/title"), "Your");
        QVERIFY(!author.sees("diskBanner"));
    }

    void savingNeverReplacesAnOpenScenario() {
        const Author author;
        const QByteArray scenario = contents(sourcePath("tests/cases/stored/version-1.scenario.json"));
        writeFile(author.path("run.scenario.json"), scenario);
        author.open(author.path("run.scenario.json"));
        retitle(author, "Changed");
        save(author);
        author.answerFileDialog(author.path("run"));
        QCOMPARE(contents(author.path("run.scenario.json")), scenario);
        QVERIFY(contents(author.path("run.world.json")).contains("Changed"));
    }

    void closingAsksAboutUnsavedWork() {
        const Author author;
        author.openWorld("{}");
        retitle(author, "Unsaved");
        author.press(Qt::Key_N, Qt::ControlModifier);
        author.click("dismiss");
        author.press(Qt::Key_Q, Qt::ControlModifier);
        author.click("dismiss");
        QVERIFY(author.window().isVisible());
        QCOMPARE(author.reads("title"), "Unsaved");
        author.press(Qt::Key_Q, Qt::ControlModifier);
        QTest::mouseClick(&author.window(), Qt::LeftButton, {}, author.find("confirm")->mapToScene({5, 5}).toPoint());
        QTRY_VERIFY(!author.window().isVisible());
        QVERIFY(contents(author.path("tale.world.json")).contains("Unsaved"));
    }
};

const Suite suite("safety_test", Suite::of<SafetyTest>);

} // namespace safety_test

#include "safety_test.moc"
