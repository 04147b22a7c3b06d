#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>

namespace stored_test {

using namespace dramaturg::testing;

/// What released versions stored and printed. These files never change.
class StoredTest : public QObject {
    Q_OBJECT

    static void addFiles(const QString& pattern, const QString& folder = ".") {
        QTest::addColumn<QString>("file");
        const QFileInfoList files = QDir(folder).entryInfoList({pattern});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(sourcePath("tests/cases/stored"))); }

    void aScenarioStillReplays_data() { addFiles("*.scenario.json"); }
    void aScenarioStillReplays() {
        QFETCH(QString, file);
        const Outcome replay = cli({"replay", file});
        QVERIFY2(replay.status == 0, qPrintable(replay.out + replay.err));
    }

    /// A file's first line is the call, its second the status, and the rest what was printed.
    void aCallStillPrintsTheSame_data() { addFiles("*.txt", "output"); }
    void aCallStillPrintsTheSame() {
        QFETCH(QString, file);
        const QString stored = contents(file);
        const Outcome outcome = cli(QProcess::splitCommand(stored.section('\n', 0, 0)));
        QCOMPARE((QString::number(outcome.status) + '\n' + outcome.out).split('\n'),
                 stored.section('\n', 1).split('\n'));
    }
};

const Suite suite("stored_test", Suite::of<StoredTest>);

} // namespace stored_test

#include "stored_test.moc"
