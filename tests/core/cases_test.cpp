#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace cases_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void worldGivesItsExpectedEvents_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("harbour") << sourcePath("tests/cases/harbour.world.json");
        const QFileInfoList cases = QDir(sourcePath("tests/cases/cycle")).entryInfoList({"*.world.json"});
        QVERIFY(!cases.isEmpty());
        for (const QFileInfo& file : cases) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void worldGivesItsExpectedEvents() {
        QFETCH(QString, path);
        const Story story = played(contents(path).toStdString(), 20);
        const QString expected = contents(path.replace(".world.json", ".expected.jsonl"));
        // The cases leave out the date that a world with phases adds to each event.
        const QStringList lines =
            jsonLines(story).replaceInStrings(QRegularExpression(R"(, "day": \d+, "phase": "\w+")"), "");
        QCOMPARE(lines, expected.split('\n', Qt::SkipEmptyParts));
    }
};

const Suite suite("cases_test", Suite::of<CasesTest>);

} // namespace cases_test

#include "cases_test.moc"
