#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QQmlContext>
#include <QTest>

namespace layouts_test {

using namespace dramaturg::testing;

namespace {

/// The files that put a Repeater straight in a layout, unless it is over a list that is written out.
void gatherUnsafe(const QQuickItem* item, QStringList& files) {
    if (item->inherits("QQuickRepeater") && item->parentItem()->inherits("QQuickLayout") &&
        item->property("model").typeId() != QMetaType::QVariantList) {
        files << qmlContext(item->parentItem())->baseUrl().fileName();
    }
    std::ranges::for_each(item->childItems(), [&](const QQuickItem* child) { gatherUnsafe(child, files); });
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noLayoutHoldsDelegatesThatComeAndGo() {
        QStringList files;
        for (const auto& scene : manualScenes()) {
            const Author author;
            scene.reach(author);
            gatherUnsafe(author.window().QQuickWindow::contentItem(), files);
        }
        files.removeDuplicates();
        QCOMPARE(files.join(", "), "");
    }
};

const Suite suite("layouts_test", Suite::of<LayoutsTest>);

} // namespace layouts_test

#include "layouts_test.moc"
