#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace two_authors_test {

using namespace dramaturg::testing;

namespace {

constexpr std::string_view tale = R"({"title": "Old", "verbs": [{"id": "hum", "text": "A hum."}]})";

void changeOutside(const Author& author, const char* from, const char* to) {
    writeFile(author.path("tale.world.json"), contents(author.path("tale.world.json")).replace(from, to));
    QTRY_VERIFY(author.sees("diskBanner"));
    author.settle();
}

} // namespace

class TwoAuthorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesToDifferentThingsMergeAtOnceAndAreOneStep() {
        const Author author;
        author.openWorld(tale);
        author.goTo("World and opening");
        author.fillIn("/title", "Mine");
        changeOutside(author, "A hum.", "A tune.");
        author.click("merge");
        QCOMPARE(author.wrote("/title") + author.wrote("/verbs/0/text"), R"("Mine""A tune.")");
        QVERIFY(!author.sees("diskBanner"));
        author.click("undo");
        QCOMPARE(author.wrote("/title") + author.wrote("/verbs/0/text"), R"("Mine""A hum.")");
        QTRY_VERIFY(author.sees("diskBanner"));
        author.settle();
        author.click("redo");
        author.click("save");
        QVERIFY(!author.sees("message"));

        // What was saved is the base of the next merge.
        author.fillIn("/title", "Mine again");
        changeOutside(author, "A tune.", "A song.");
        author.click("merge");
        QCOMPARE(author.wrote("/title") + author.wrote("/verbs/0/text"), R"("Mine again""A song.")");
    }

    void whatBothHaveChangedIsShownSideBySide() {
        const Author author;
        author.openWorld(tale);
        author.goTo("World and opening");
        author.fillIn("/title", "Mine");
        changeOutside(author, "Old", "Yours");
        author.click("save");
        author.click("confirm");
        QCOMPARE(author.reads("conflict"), "Title | It was: Old | Mine | Mine | Theirs | Yours");
        QVERIFY(!author.find("finishMerge")->isEnabled());
        author.click("cancelMerge");
        QCOMPARE(author.wrote("/title"), R"("Mine")");
        author.click("merge");
        author.click("theirs 0");
        author.click("finishMerge");
        QCOMPARE(author.reads("/title"), "Yours");
    }

    void aFileThatCannotBeReadChangesNothing() {
        const Author author;
        author.openWorld(tale);
        changeOutside(author, "\"title\"", "<<<<<<< HEAD");
        author.click("merge");
        QVERIFY2(author.reads("message").contains("This is not JSON"), qPrintable(author.reads("message")));
        QCOMPARE(author.wrote("/title"), R"("Old")");
    }
};

const Suite suite("two_authors_test", Suite::of<TwoAuthorsTest>);

} // namespace two_authors_test

#include "two_authors_test.moc"
