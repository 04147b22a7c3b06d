#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QQmlProperty>
#include <QTest>

namespace access_test {

using namespace dramaturg::testing;

namespace {

void gatherControls(QQuickItem* item, QList<QQuickItem*>& found) {
    if (!item->isVisible() || !item->isEnabled()) {
        return;
    }
    if (item->inherits("QQuickAbstractButton") || item->activeFocusOnTab()) {
        found << item;
    }
    std::ranges::for_each(item->childItems(), [&](QQuickItem* child) { gatherControls(child, found); });
}

bool drawsMarkup(const QQuickItem* item) {
    return (item->inherits("QQuickText") && item->property("textFormat").toInt() != Qt::PlainText) ||
           std::ranges::any_of(item->childItems(), drawsMarkup);
}

/// What a screen reader says of it.
QString spokenName(QQuickItem* item) {
    const QString given = QQmlProperty::read(item, "Accessible.name", qmlContext(item)).toString();
    return given.isEmpty() && item->inherits("QQuickAbstractButton") ? item->property("text").toString() : given;
}

QString whereIs(const QQuickItem* item) {
    QStringList kinds;
    for (; item != nullptr && kinds.size() < 3; item = item->parentItem()) {
        if (const QString kind = item->metaObject()->className(); !kind.startsWith("QQuick") || kinds.isEmpty()) {
            kinds << kind.section('_', 0, 0);
        }
    }
    return kinds.join(" in ");
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysDoNotGoToAFieldInAnotherWorkspace() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "hum", "urge": "1"}]})");
        author.goTo("add actor");
        author.type("Greta");
        author.press(Qt::Key_2, Qt::ControlModifier);
        author.press(Qt::Key_M);
        author.press(Qt::Key_M);
        QCOMPARE(author.wrote("/actors/2/name"), R"("Greta")");
        QCOMPARE(author.playback().selectedPage(), 6);
        author.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(author.playback().selectedPage(), 5);
    }

    void tabReachesRowsThatAreOutOfView() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "a", "urge": "x"}, {"id": "b", "urge": "x"}, {"id": "c", "urge": "x"},
            {"id": "d", "urge": "x"}, {"id": "e", "urge": "x"}, {"id": "f", "urge": "x"}]})");
        author.find("problem /verbs/0/urge")->forceActiveFocus();
        QSet<QString> reached;
        for (int press = 0; press < 12; ++press) {
            author.press(Qt::Key_Tab);
            reached << author.window().activeFocusItem()->objectName();
        }
        QVERIFY(reached.contains("problem /verbs/5/urge"));
    }

    void f6GoesRoundThePanesAndArrowsDownAList() {
        const Author author;
        author.open(sourcePath("resources/examples/harbour.world.json"));
        author.click("sift");
        author.press(Qt::Key_F6);
        const QQuickItem* first = author.window().activeFocusItem();
        int panes = 0;
        for (const QQuickItem* now = nullptr; now != first && panes < 10; ++panes) {
            author.press(Qt::Key_F6);
            now = author.window().activeFocusItem();
        }
        QCOMPARE(panes, 5);
        author.find("pattern A quarrel mended")->forceActiveFocus();
        author.press(Qt::Key_Down);
        QVERIFY(author.find("pattern For want of a civil word")->property("visualFocus").toBool());
    }

    void theFocusStaysOnATabThatIsPressed() {
        const Author author;
        author.playHarbour(0);
        author.find("tab Branches")->forceActiveFocus();
        author.press(Qt::Key_Return);
        QTRY_VERIFY(author.find("tab Branches")->property("visualFocus").toBool());
    }

    void typingAfterTabReplacesAField() {
        const Author author;
        author.playHarbour(0);
        author.click("rehearse");
        author.click("setting Runs");
        author.press(Qt::Key_Tab);
        author.type("7\n");
        QCOMPARE(author.find("setting First seed")->property("text"), "7");
    }

    void theKeypadsEnterPressesAButton() {
        const Author author;
        author.playHarbour(0);
        author.find("minute")->forceActiveFocus();
        author.press(Qt::Key_Enter, Qt::KeypadModifier);
        QVERIFY(!author.playback().isAtStart());
    }

    void theManualsLinksCanBeFollowedByKey() {
        const Author author;
        author.press(Qt::Key_F1);
        author.click("manual embedding.md");
        author.click("manualLinks");
        author.type("limit\n");
        QVERIFY(author.reads("manualPage").contains(">Limits<"));
    }

    void everyControlHasANameAndTabNeverSticks_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; place < std::ssize(manualScenes()); ++place) {
            QTest::newRow(manualScenes()[place].name) << place;
        }
    }
    void everyControlHasANameAndTabNeverSticks() {
        QFETCH(const int, place);
        const Author author;
        manualScenes()[place].reach(author);
        QVERIFY(!drawsMarkup(author.window().QQuickWindow::contentItem()));
        QList<QQuickItem*> controls;
        gatherControls(author.window().QQuickWindow::contentItem(), controls);
        QStringList nameless;
        for (QQuickItem* control : controls) {
            if (spokenName(control).isEmpty()) {
                nameless << whereIs(control);
            }
        }
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join("; ")));

        QSet<const QQuickItem*> reached;
        for (qsizetype press = 0; press < 2 * controls.size(); ++press) {
            QTest::keyClick(&author.window(), Qt::Key_Tab);
            reached << author.window().activeFocusItem();
        }
        // A dialog keeps the focus to itself.
        const auto [first, last] =
            author.sees("openLog") ? std::pair("log verb", "openLog") : std::pair("build", "storyboard");
        QVERIFY2(reached.contains(author.find(first)) && reached.contains(author.find(last)),
                 qPrintable(whereIs(author.window().activeFocusItem())));
    }
};

const Suite suite("access_test", Suite::of<AccessTest>);

} // namespace access_test

#include "access_test.moc"
