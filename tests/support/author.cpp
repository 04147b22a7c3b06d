#include "tests/support/author.h"

#include "app/run/proseLine.h"
#include "app/story/timeline.h"
#include "app/theme/naming.h"
#include "app/window/window.h"
#include "tests/support/worlds.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>

#include <nlohmann/json.hpp>

namespace {

void walk(QQuickItem* item, const std::function<void(QQuickItem*)>& visit) {
    if (item->isVisible()) {
        visit(item);
        for (QQuickItem* child : item->childItems()) {
            walk(child, visit);
        }
    }
}

QPoint inWindow(const QQuickItem* item, QPointF position) { return item->mapToScene(position).toPoint(); }

} // namespace

Author::Author(bool forget) {
    // The offscreen platform warns of window-manager features that it lacks, and Qt at times of its own animation
    // clock. Nothing else may warn.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths|QUnifiedTimer)"));
    static const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    if (!qEnvironmentVariableIsSet("DRAMATURG_TEST_CHILD")) {
        qputenv("XDG_DATA_HOME", settings.filePath("data").toLocal8Bit());
    }
    QCoreApplication::setOrganizationName("Dramaturg");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (forget) {
        QSettings().clear();
        QSettings().setValue("showsLog", true);
        QSettings().setValue("showsAllKinds", true);
        QDir(settings.filePath("data")).removeRecursively();
    }
    session_ = std::make_unique<Session>();
    session_->preferences().setSize("width", 1440);
    session_->preferences().setSize("height", 900);
    engine_ = std::make_unique<QQmlApplicationEngine>();
    window_ = openWindow(*engine_, *session_);
    if (window_ == nullptr || !QTest::qWaitForWindowExposed(window_)) {
        qFatal("the window does not open");
    }
    settle();
}

Author::~Author() = default;

QList<QQuickItem*> Author::findAll(const QString& name, QQuickItem* within) const {
    QList<QQuickItem*> found;
    walk(within != nullptr ? within : window_->QQuickWindow::contentItem(), [&](QQuickItem* item) {
        if (item->objectName() == name) {
            found << item;
        }
    });
    return found;
}

QQuickItem* Author::find(const QString& name, QQuickItem* within) const {
    const QList<QQuickItem*> found = findAll(name, within);
    if (found.isEmpty()) {
        qFatal("nothing called \"%s\" is on show", qPrintable(name));
    }
    return found.first();
}

Timeline* Author::timeline() const { return qobject_cast<Timeline*>(find("timeline")); }

QString Author::reads(const QString& name) const {
    QStringList texts;
    for (QQuickItem* named : findAll(name)) {
        walk(named, [&](const QQuickItem* item) {
            if (item->inherits("QQuickText") || item->inherits("QQuickTextInput") || item->inherits("QQuickTextEdit")) {
                texts << item->property("text").toString();
            }
        });
    }
    texts.removeAll("");
    return texts.join(" | ");
}

void Author::click(const QString& name, int times) const {
    for (int time = 0; time < times; ++time) {
        QQuickItem* item = find(name);
        scrollTo(item);
        click(item, item->boundingRect().center());
    }
}

void Author::click(QQuickItem* item, QPointF position, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(window_, Qt::LeftButton, modifiers, inWindow(item, position));
    settle();
}

void Author::doubleClick(QQuickItem* item, QPointF position) const {
    QTest::mouseDClick(window_, Qt::LeftButton, {}, inWindow(item, position));
    settle();
}

void Author::drag(QQuickItem* item, QPointF from, QPointF to) const {
    constexpr int moves = 4;
    scrollTo(item);
    QTest::mousePress(window_, Qt::LeftButton, {}, inWindow(item, from));
    for (int move = 1; move <= moves; ++move) {
        QTest::mouseMove(window_, inWindow(item, from + ((to - from) * move / moves)));
    }
    QTest::mouseRelease(window_, Qt::LeftButton, {}, inWindow(item, to));
    settle();
}

void Author::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window_, key, modifiers);
    settle();
}

void Author::fillIn(const QString& name, const QString& text) const {
    click(name);
    QTest::keyClick(window_, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(window_, Qt::Key_Delete);
    type(text + '\n');
}

void Author::type(const QString& text) const {
    for (const QChar letter : text) {
        letter == '\n' ? QTest::keyClick(window_, Qt::Key_Return)
                       : QTest::sendKeyEvent(QTest::Click, window_,
                                             letter.unicode() < 128 ? static_cast<Qt::Key>(letter.toUpper().unicode())
                                                                    : Qt::Key_unknown,
                                             QString(letter), Qt::NoModifier);
    }
    settle();
}

void Author::pick(const QString& opener, const QString& choice) const {
    click(opener);
    type(choice);
    click("choice " + choice);
}

void Author::goTo(const QString& name) const {
    press(Qt::Key_K, Qt::ControlModifier);
    type(name + '\n');
}

QString Author::wrote(const QString& pointer) const {
    return QString::fromStdString(dramaturg::value_at(session_->editor().json(), toPointer(pointer)).dump());
}

void Author::scrollTo(QQuickItem* item) const {
    QQuickItem* column = item->parentItem();
    while (column != nullptr && !QString(column->metaObject()->className())
                                     .contains(QRegularExpression("^(ScrollColumn|\\w+(Editor|Page))_QML"))) {
        column = column->parentItem();
    }
    constexpr int mostTurns = 100;
    for (int turn = 0; column != nullptr && turn < mostTurns; ++turn) {
        const qreal middle = item->mapToItem(column, item->boundingRect().center()).y();
        if (middle > 0 && middle < column->height()) {
            return;
        }
        const QPointF position = column->mapToScene({8, 8});
        QWheelEvent wheel(position, window_->mapToGlobal(position), {}, {0, middle > 0 ? -120 : 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window_, &wheel);
    }
}

void Author::choose(const QString& picker, const QString& choice) const {
    click(picker);
    click("choice " + choice);
}

void Author::answerFileDialog(const QString& file) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        qFatal("no file dialog is open");
    }
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(file);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void Author::open(const QString& file) const {
    press(Qt::Key_O, Qt::ControlModifier);
    answerFileDialog(file);
}

void Author::openWorld(std::string_view json) const {
    dramaturg::testing::writeFile(path("tale.world.json"),
                                  QByteArray::fromStdString(dramaturg::testing::document(json)->dump(2)));
    open(path("tale.world.json"));
}

void Author::playHarbour(int minutes) const {
    open(dramaturg::testing::sourcePath("tests/cases/harbour.world.json"));
    click("minute", minutes);
}

void Author::addVerb(const QString& id, const QString& text) const {
    click("new /verbs");
    type(id + '\n');
    pick("add " + session_->navigation().page() + "/sockets", "An actor");
    click("reword");
    press(Qt::Key_A, Qt::ControlModifier);
    type(text + '\n');
}

void Author::settle() const {
    const auto waitForWorkers = [&] {
        constexpr int patience = 120'000;
        QCoreApplication::processEvents();
        if (!QTest::qWaitFor([&] { return !session_->isWorking(); }, patience)) {
            qFatal("the worker never finishes");
        }
        static_cast<void>(window_->grabWindow());
    };
    waitForWorkers();
    if (QApplication::activeModalWidget() == nullptr && !window_->isActive()) {
        window_->requestActivate();
    }
    // Lists scroll to what is new on a short timer, once they have been laid out.
    QTest::qWait(30);
    waitForWorkers();
}

QString Author::story() const {
    QStringList lines;
    const auto* passages = find("story")->property("model").value<QAbstractItemModel*>();
    for (int row = 0; row < passages->rowCount(); ++row) {
        lines << passages->index(row, 0).data(Qt::UserRole).value<Sentence>().text;
    }
    return lines.join(' ');
}
