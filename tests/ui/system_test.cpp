#include "app/sift/graphLayout.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include <clocale>
#include <future>

// The window on a machine that is set up differently.
namespace system_test {

using namespace dramaturg::testing;

namespace {

constexpr const char* foreignLock = "4242\ndramaturg\nanother-machine\n0123456789abcdef\nfedcba9876543210\n";

/// Leaves a recovery copy where the next window will look, and returns the path of its lock.
QString leaveCopy() {
    static_cast<void>(Author());
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    folder.mkpath(".");
    writeFile(folder.filePath("left.world.json"), R"({"format": "dramaturg-world", "version": 1, "title": "Left"})");
    return folder.filePath("left.world.json.lock");
}

} // namespace

class SystemTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopyIsOfferedWhateverItsDeadLockSays() {
        for (const char* says : {foreignLock, ""}) {
            writeFile(leaveCopy(), says);
            const Author author(false);
            QVERIFY(author.sees("recoveryBanner"));
            author.click("restore");
            QCOMPARE(author.reads("/title"), "Left");
            QVERIFY(!Author(false).sees("recoveryBanner"));
        }
    }

    void aCopyInUseIsNotOfferedWhateverItsLockSays() {
        const QString path = leaveCopy();
        QLockFile held(path);
        QVERIFY(held.tryLock());
        writeFile(path, foreignLock);
        QVERIFY(!Author(false).sees("recoveryBanner"));
        QCOMPARE(contents(path), foreignLock);
    }

    void aLocaleWithADecimalCommaChangesNoNumber() {
        const QTemporaryDir locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}), 0);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LOCPATH", locales.path());
        environment.insert("LC_ALL", "de_DE.UTF-8");
        environment.insert("DRAMATURG_TEST_GERMAN", "yes");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"system_test", "workInGerman"});
        QVERIFY(child.waitForFinished(300'000));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0, child.readAll().constData());
    }

    void workInGerman() {
        if (!qEnvironmentVariableIsSet("DRAMATURG_TEST_GERMAN")) {
            QSKIP("Another test runs this, in a locale that it has made.");
        }
        QCOMPARE(std::localeconv()->mon_decimal_point, ",");
        QCOMPARE(QLocale().decimalPoint(), ",");
        QCOMPARE(std::localeconv()->decimal_point, ".");
        const auto layouts = std::async(std::launch::async, [] {
            for (int time = 0; time < 200; ++time) {
                layOutGraph({{{1}, {2}}, {{0, 1}}}, {});
            }
        });
        while (layouts.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            QCOMPARE(dramaturg::Json::parse("0.5").get<double>(), 0.5);
        }

        const Author author;
        author.openWorld(R"({"traits": [{"id": "temper", "type": "bounded", "default": 0.5},
                                        {"id": "gold", "type": "number", "default": 1200.5}]})");
        author.goTo("ann");
        QCOMPARE(author.reads("/actors/0/traits/gold"), "1200.5");
        QCOMPARE(author.find("dial /actors/0/traits/temper")->property("value"), 0.5);
        author.fillIn("/actors/0/traits/gold", "1.125");
        author.fillIn("/actors/0/traits/temper", "0,25");
        author.press(Qt::Key_Backtab);
        author.press(Qt::Key_Right);
        author.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(dramaturg::Json::parse(contents(author.path("tale.world.json")).toStdString())["actors"][0]["traits"]
                     .dump(),
                 R"({"gold":1.125,"temper":0.3})");
    }
};

const Suite suite("system_test", Suite::of<SystemTest>);

} // namespace system_test

#include "system_test.moc"
