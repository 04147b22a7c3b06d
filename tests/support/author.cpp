#include "tests/support/author.h"

#include "app/window.h"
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
    // The offscreen platform warns of window-manager features that it lacks; nothing else may warn.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
    static const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QCoreApplication::setOrganizationName("Dramaturg");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (forget) {
        QSettings().clear();
    }
    session_ = std::make_unique<Session>();
    session_->preferences()->setSize("width", 1440);
    session_->preferences()->setSize("height", 900);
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

QString Author::reads(const QString& name) const {
    QStringList texts;
    for (QQuickItem* named : findAll(name)) {
        walk(named, [&](const QQuickItem* item) {
            if (item->inherits("QQuickText") || item->inherits("QQuickTextInput")) {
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
        click(item, item->boundingRect().center());
    }
}

void Author::click(QQuickItem* item, QPointF position) const {
    QTest::mouseClick(window_, Qt::LeftButton, {}, inWindow(item, position));
    settle();
}

void Author::doubleClick(QQuickItem* item, QPointF position) const {
    QTest::mouseDClick(window_, Qt::LeftButton, {}, inWindow(item, position));
    settle();
}

void Author::drag(QQuickItem* item, QPointF from, QPointF to) const {
    constexpr int moves = 4;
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
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(window_, letter);
    }
    press(Qt::Key_Return);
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

void Author::settle() const {
    constexpr int patience = 120'000;
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([&] { return !session_->isBusy(); }, patience)) {
        qFatal("the worker never finishes");
    }
    if (QApplication::activeModalWidget() == nullptr && !window_->isActive()) {
        window_->requestActivate();
    }
    // Lists scroll to what is new on a short timer, once they have been laid out.
    QTest::qWait(30);
    static_cast<void>(window_->grabWindow());
}
