#include "tests/support/scenes.h"
#include "tests/support/suite.h"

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

    void everyControlHasANameAndTabNeverSticks_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; place < std::ssize(tableaux()); ++place) {
            QTest::newRow(tableaux()[place].name) << place;
        }
    }
    void everyControlHasANameAndTabNeverSticks() {
        QFETCH(const int, place);
        const Author author;
        tableaux()[place].reach(author);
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
        QVERIFY2(reached.contains(author.find("build")) && reached.contains(author.find("storyboard")),
                 qPrintable(whereIs(author.window().activeFocusItem())));
    }
};

const Suite suite("access_test", Suite::of<AccessTest>);

} // namespace access_test

#include "access_test.moc"
