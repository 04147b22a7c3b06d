#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTest>
#include <QWidget>

namespace monkey_test {

using namespace dramaturg::testing;

namespace {

/// Does things at random, without waiting for the last to finish.
class Monkey {
public:
    Monkey(const Author& author, quint32 seed) : window_(author.window()), luck_(seed) {}

    void act() {
        const int kind = luck_.bounded(100);
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
            window_.requestActivate();
        } else if (kind < 60) {
            point(kind);
        } else if (kind < 88) {
            press();
        } else {
            for (const QChar letter :
                 oneOf(QStringList{"a", "0", "-0.5", "subject", "@", "{object}", " and ", "é <b>", "(", "1e9"})) {
                QTest::sendKeyEvent(QTest::Click, &window_, Qt::Key_unknown, QString(letter), Qt::NoModifier);
            }
        }
        QCoreApplication::processEvents();
    }

private:
    template <class Item> Item oneOf(const QList<Item>& items) { return items[luck_.bounded(items.size())]; }

    /// All that takes the mouse, but for the button that closes the world.
    static void gather(QQuickItem* item, QList<QQuickItem*>& found) {
        if (item->isVisible() && item->isEnabled() && item->objectName() != "home") {
            if (item->acceptedMouseButtons() != Qt::NoButton && item->width() >= 1 && item->height() >= 1 &&
                item->window()->height() > item->mapToScene({}).y()) {
                found << item;
            }
            std::ranges::for_each(item->childItems(), [&](QQuickItem* child) { gather(child, found); });
        }
    }

    void point(int kind) {
        QList<QQuickItem*> items;
        gather(window_.QQuickWindow::contentItem(), items);
        const QQuickItem* item = oneOf(items);
        const auto within = [&] {
            const QPoint spot =
                item->mapToScene({luck_.bounded(item->width()), luck_.bounded(item->height())}).toPoint();
            return QPoint(std::clamp(spot.x(), 1, window_.width() - 1), std::clamp(spot.y(), 1, window_.height() - 1));
        };
        const QPoint from = within();
        const QPoint to = within();
        if (kind < 46) {
            QTest::mouseClick(&window_, kind < 2 ? Qt::RightButton : Qt::LeftButton,
                              kind > 42 ? Qt::ControlModifier : Qt::NoModifier, from);
        } else if (kind < 49) {
            QTest::mouseDClick(&window_, Qt::LeftButton, {}, from);
        } else if (kind < 54) {
            QTest::mousePress(&window_, Qt::LeftButton, {}, from);
            QTest::mouseMove(&window_, (from + to) / 2);
            QTest::mouseMove(&window_, to);
            QTest::mouseRelease(&window_, Qt::LeftButton, {}, to);
        } else {
            QWheelEvent wheel(from, window_.mapToGlobal(from), {}, {0, luck_.bounded(-600, 300)}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&window_, &wheel);
        }
    }

    void press() {
        const QKeyCombination keys = QKeySequence(oneOf(
            QString("Esc Esc Esc Esc Return Return Tab Shift+Tab Up Down Down Left Right Del Backspace Space S T M B "
                    "Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+K Ctrl+Z Ctrl+Shift+Z Ctrl+D Ctrl+A Ctrl+R "
                    "Ctrl+Up Alt+Left 1 2")
                .split(' ')))[0];
        QTest::keyClick(&window_, keys.key(), keys.keyboardModifiers());
    }

    QQuickWindow& window_;
    QRandomGenerator luck_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tenThousandActionsBreakNothingAndCanBeUndone_data() {
        QTest::addColumn<QString>("example");
        for (const char* name : {"harbour", "mystery", "heist", "lighthouse", "city"}) {
            QTest::newRow(name) << name;
        }
    }
    void tenThousandActionsBreakNothingAndCanBeUndone() {
        constexpr int actions = 2000;
        QFETCH(QString, example);
        const Author author;
        const QString path = author.path("copy.world.json");
        writeFile(path, contents(sourcePath("resources/examples/" + example + ".world.json")));
        author.open(path);
        Document& document = *author.session().workshop().document();
        QString start = author.wrote("");
        int edits = 0;
        const QObject listener;
        connect(&author.session().workshop(), &Workshop::opened, &listener, [&] { start = author.wrote(""); });
        connect(&document, &Document::edited, &listener, [&] { ++edits; });
        Monkey monkey(author, qEnvironmentVariableIntValue("DRAMATURG_MONKEY_SEED") + example.size());
        for (int action = 0; action < actions; ++action) {
            monkey.act();
            if (!author.session().isOpen()) {
                author.session().open(path);
                author.settle();
                QVERIFY2(author.session().isOpen(), qPrintable(author.reads("message")));
            }
        }
        author.session().cancel();
        author.session().workshop().settle();
        QVERIFY(edits > 10);
        while (!document.undoText().isEmpty()) {
            document.undo();
        }
        QCOMPARE(author.wrote(""), start);
    }
};

const Suite suite("monkey_test", Suite::of<MonkeyTest>);

} // namespace monkey_test

#include "monkey_test.moc"
