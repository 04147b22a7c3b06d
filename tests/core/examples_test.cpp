#include "core/editing/review.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QSet>
#include <QTest>

using namespace dramaturg;
using namespace dramaturg::testing;

class ExamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExampleTellsManyFullStoriesWithoutAFault_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList({"*.world.json"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void anExampleTellsManyFullStoriesWithoutAFault() {
        QFETCH(QString, path);
        const Review result = review(document(contents(path).toStdString()));
        QVERIFY(result.problems.empty());
        constexpr int seeds = 200;
        QSet<QString> stories;
        std::set<std::string> endings;
        std::set<VerbId> performed;
        for (int seed = 1; seed <= seeds; ++seed) {
            Story story(result.world, seed);
            story.play_until(200);
            QCOMPARE(failures(story), QStringList());
            QVERIFY(story.history().size() >= 50 && story.state().ending);
            stories << outline(story);
            endings.insert(story.state().ending_name);
            for (const Page page : story.history().pages()) {
                performed.insert(story.history()[page].verb);
            }
        }
        QCOMPARE(stories.size(), seeds);
        QVERIFY(endings.size() >= 3);
        QCOMPARE(performed.size(), result.world->verbs.size());
    }
};

QTEST_APPLESS_MAIN(ExamplesTest)
#include "examples_test.moc"
