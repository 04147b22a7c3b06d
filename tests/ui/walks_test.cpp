#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace walks_test {

using namespace dramaturg::testing;

class WalksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStageWithoutExitsShowsTheMinutesThatTheStoryTakes() {
        constexpr std::string_view world = R"({"actors": [{"id": "ann", "stage": "hall"}],
            "stages": [{"id": "hall"}, {"id": "mill", "x": 7, "y": 2}, {"id": "yard", "x": 4}],
            "opening": "@ann.target_stage = @mill"})";
        const dramaturg::Story story = played(world, 20);
        QCOMPARE(outline(story), "1 depart_for(ann, mill), 9 arrive_at(ann, mill)");
        const Author author;
        author.openWorld(world);
        author.goTo("hall");
        QCOMPARE(author.reads("walks"), "4 min to yard · 8 min to mill");
        author.pick("addExit", "yard");
        QVERIFY(!author.sees("walks"));
    }
};

const Suite suite("walks_test", Suite::of<WalksTest>);

} // namespace walks_test

#include "walks_test.moc"
