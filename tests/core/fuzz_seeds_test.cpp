#include "tests/fuzz/trials.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDirIterator>
#include <QTest>

namespace fuzz_seeds_test {

using namespace dramaturg::testing;

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The name of one that must be refused starts with "bad".
    void eachIsAcceptedOrRefusedCleanly() {
        int count = 0;
        for (QDirIterator seeds(sourcePath("tests/fuzz/seeds"), QDir::Files, QDirIterator::Subdirectories);
             seeds.hasNext(); ++count) {
            const QFileInfo seed = seeds.nextFileInfo();
            const bool isAccepted =
                tryInput(seed.dir().dirName().toStdString(), contents(seed.filePath()).toStdString());
            QVERIFY2(isAccepted != seed.fileName().startsWith("bad"), qPrintable(seed.filePath()));
        }
        QVERIFY(count > 0);
    }
};

const Suite suite("fuzz_seeds_test", Suite::of<FuzzSeedsTest>);

} // namespace fuzz_seeds_test

#include "fuzz_seeds_test.moc"
