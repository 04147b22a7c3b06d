#include "tests/support/monkey.h"

#include "app/rehearse/rehearseWorkspace.h"
#include "app/story/dice.h"
#include "app/storyboard/storyboardWorkspace.h"

#include <QApplication>
#include <QTest>
#include <QWidget>

#include <nlohmann/json.hpp>

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>

namespace {

constexpr std::array fatalSignals{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
std::array<struct sigaction, NSIG> formerHandlers;
std::array<char, 512> lastWords;

void sayLastWords(int signal) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, lastWords.data(), std::strlen(lastWords.data()));
    sigaction(signal, &formerHandlers[signal], nullptr);
    // A fault comes again when this returns, and `abort` raises its signal again.
}

void listenForDeath() {
    struct sigaction action = {};
    action.sa_handler = sayLastWords;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : fatalSignals) {
        sigaction(signal, &action, &formerHandlers[signal]);
    }
}

/// Its type, and the nearest `objectName` at or above it.
QString nameOf(const QQuickItem* item) {
    if (item == nullptr) {
        return "nothing";
    }
    const QString type = QString(item->metaObject()->className()).section("_QML", 0, 0);
    while (item->objectName().isEmpty() && item->parentItem() != nullptr) {
        item = item->parentItem();
    }
    return QString("%1 (%2)").arg(type, item->objectName());
}

QString nameOf(QPoint point) { return QString("%1,%2").arg(point.x()).arg(point.y()); }

QRectF areaOf(const QQuickItem* item) { return item->mapRectToScene(item->boundingRect()); }

/// All that takes the mouse and shows within `view`, but for the button that closes the world.
void gather(const QQuickItem* item, QRectF view, QList<const QQuickItem*>& found) {
    if (!item->isVisible() || !item->isEnabled() || item->objectName() == "home") {
        return;
    }
    const QRectF shown = areaOf(item) & view;
    if (item->acceptedMouseButtons() != Qt::NoButton && shown.width() >= 1 && shown.height() >= 1) {
        found << item;
    }
    for (const QQuickItem* child : item->childItems()) {
        gather(child, item->clip() ? shown : view, found);
    }
}

QList<const QQuickItem*> targetsIn(const QQuickItem* item) {
    QList<const QQuickItem*> found;
    gather(item, {{}, item->window()->size()}, found);
    return found;
}

/// The menu or the sheet that has the keyboard, or null.
const QQuickItem* popupOf(const QQuickWindow& window) {
    const QQuickItem* item = window.activeFocusItem();
    while (item != nullptr && !item->inherits("QQuickPopupItem")) {
        item = item->parentItem();
    }
    return item;
}

} // namespace

Monkey::Monkey(const Author& author, QString path, quint32 seed, Pace pace)
    : author_(author), window_(author.window()), path_(std::move(path)), seed_(seed), luck_(seed) {
    qstrncpy(lastWords.data(), qPrintable(whereabouts() + '\n'), lastWords.size());
    listenForDeath();
    dice().seed(seed);
    author.session().preferences().setShowsLog(false);
    if (pace == Pace::Lockstep) {
        lockstep_.emplace();
        keepRehearsalsShort();
    }
    // An earlier window has left the pointer somewhere, and this one has timers that were started by the real clock.
    QTest::mouseMove(&window_, {1, 1});
    for (int turn = 0; lockstep_ && turn < 3; ++turn) {
        Lockstep::pass(std::chrono::minutes(1));
    }
    open();
}

Monkey::~Monkey() {
    author_.session().cancel();
    lockstep_.reset();
    for (const int signal : fatalSignals) {
        sigaction(signal, &formerHandlers[signal], nullptr);
    }
}

QString Monkey::whereabouts() const {
    return QString("The monkey with seed %1 was at action %2").arg(seed_).arg(trace_.isEmpty() ? "0" : trace_.last());
}

void Monkey::act() {
    constexpr int spell = 25;
    if (trace_.size() % spell == 0) {
        plays_ = chance(25) && author_.session().editor().json().contains("protagonist");
        hurries_ = chance(40);
        diligence_ = oneOf(QList{100, 100, 60, 15});
    }
    interruptions_ += author_.session().isWorking() ? 1 : 0;
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        note("close the dialog");
        dialog->close();
        window_.requestActivate();
    } else if (!author_.session().isOpen()) {
        note("open the world");
        open();
    } else if (plays_ && chance(70)) {
        play();
    } else {
        roam();
    }
    wait();
}

void Monkey::rest() {
    note("rest");
    Session& session = author_.session();
    session.editor().settle();
    session.cancel();
    for (PaneModel* model : std::initializer_list<PaneModel*>{session.find<RehearseWorkspace>()->rehearsal(),
                                                              session.find<StoryboardWorkspace>()->planner()}) {
        model->stop();
    }
    awaitWorkers();
}

void Monkey::note(const QString& deed) {
    Session& session = author_.session();
    trace_ << QString("%1 [workspace %2, revision %3, seed %4, minute %5, jobs %6, focus on %7] %8")
                  .arg(trace_.size() + 1)
                  .arg(session.workspace()->name())
                  .arg(session.document().revision())
                  .arg(author_.playback().seed())
                  .arg(author_.playback().minute())
                  .arg(lockstep_ ? lockstep_->outstanding() : 0)
                  .arg(nameOf(window_.activeFocusItem()), deed);
    qstrncpy(lastWords.data(), (whereabouts().toUtf8().left(lastWords.size() - 2) + '\n').constData(),
             lastWords.size());
    if (qEnvironmentVariableIsSet("DRAMATURG_MONKEY_TRACE")) {
        std::fprintf(stderr, "%s\n", qPrintable(trace_.last()));
    }
}

void Monkey::open() {
    author_.session().open(path_);
    awaitWorkers();
}

void Monkey::awaitWorkers() {
    if (lockstep_) {
        lockstep_->finish();
        Lockstep::pass(std::chrono::milliseconds(100));
    } else {
        author_.settle();
    }
}

/// In lockstep nothing can stop a job once it runs.
void Monkey::keepRehearsalsShort() {
    RehearsalModel* model = author_.session().find<RehearseWorkspace>()->rehearsal();
    QObject::connect(model, &RehearsalModel::settingsChanged, &listener_, [model] {
        for (const auto& [setting, most] : {std::pair("runs", 4), std::pair("minutes", 200)}) {
            model->setProperty(setting, std::min(model->property(setting).toInt(), most));
        }
    });
}

void Monkey::roam() {
    static const QStringList keys =
        QString("Esc Esc Esc Return Return Return Tab Tab Shift+Tab Up Down Down Left Right Del Backspace Space S T M "
                "B F5 F6 Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+K Ctrl+K Ctrl+Z Ctrl+Z "
                "Ctrl+Shift+Z Ctrl+D Ctrl+A Ctrl+R Ctrl+S Ctrl+Up Alt+Left 1 2")
            .split(' ');
    const int kind = luck_.bounded(200);
    if (kind == 0) {
        const QPoint size{luck_.bounded(window_.minimumWidth(), 1441), luck_.bounded(window_.minimumHeight(), 901)};
        note("resize to " + nameOf(size));
        window_.resize(size.x(), size.y());
    } else if (kind < 125) {
        point();
    } else if (kind < 180) {
        press(oneOf(keys));
    } else {
        type(oneOf(QStringList{"a", "0", "-0.5", "subject", "@", "{object}", " and ", "é <b>", "(", "1e9"}));
    }
}

/// Takes the next step towards the protagonist's menu, or chooses from it.
void Monkey::play() {
    Session& session = author_.session();
    const QQuickItem* popup = popupOf(window_);
    if (popup != nullptr) {
        chance(50) ? press("Esc") : click(oneOf(targetsIn(popup) << popup));
    } else if (!author_.sees("playAs")) {
        press("Ctrl+2");
    } else if (!session.run()->player()->property("played").toBool()) {
        click(author_.find("playAs"));
    } else if (author_.sees("command") && chance(80)) {
        if (window_.activeFocusItem() != author_.find("command") || chance(25)) {
            click(author_.find(oneOf(QStringList{"command", "whatWorks"})));
        } else {
            type(oneOf(QStringList{"n", "s", "e", "w", "up", "look", "i", "get all", "drop lamp", "xyzzy"}) + '\r');
        }
    } else if (const auto offers =
                   author_.sees("offers") ? targetsIn(author_.find("offers")) : QList<const QQuickItem*>();
               !offers.isEmpty()) {
        chance(75) ? click(oneOf(offers)) : press(QString::number(luck_.bounded(1, 10)));
    } else if (author_.sees("toQuestion") && !author_.playback().isAtEnd()) {
        click(author_.find("toQuestion"));
    } else {
        press("Ctrl+R");
    }
}

void Monkey::point() {
    const QQuickItem* popup = popupOf(window_);
    const QQuickItem* scope = popup != nullptr && chance(85) ? popup : window_.QQuickWindow::contentItem();
    const QQuickItem* item = oneOf(targetsIn(scope) << scope);
    const int kind = luck_.bounded(100);
    if (kind < 70) {
        click(item);
        return;
    }
    const QPoint from = pointIn(item);
    const QString target = nameOf(item) + " at " + nameOf(from);
    if (kind < 73) {
        note("right-click " + target);
        QTest::mouseClick(&window_, Qt::RightButton, {}, from);
    } else if (kind < 77) {
        note("Ctrl-click " + target);
        QTest::mouseClick(&window_, Qt::LeftButton, Qt::ControlModifier, from);
    } else if (kind < 82) {
        note("double-click " + target);
        QTest::mouseDClick(&window_, Qt::LeftButton, {}, from);
    } else if (kind < 85) {
        note("point at " + target);
        QTest::mouseMove(&window_, from);
    } else if (kind < 92) {
        const QPoint to = pointIn(chance(70) ? item : scope);
        note("drag " + target + " to " + nameOf(to));
        QTest::mousePress(&window_, Qt::LeftButton, {}, from);
        for (const QPoint point : {(from + to) / 2, to}) {
            wait();
            QTest::mouseMove(&window_, point);
        }
        QTest::mouseRelease(&window_, Qt::LeftButton, {}, to);
    } else {
        const int turn = luck_.bounded(-600, 300);
        note(QString("turn the wheel by %1 over ").arg(turn) + target);
        QWheelEvent wheel(from, window_.mapToGlobal(from), {}, {0, turn}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window_, &wheel);
    }
}

QPoint Monkey::pointIn(const QQuickItem* item) {
    const QRectF area = areaOf(item) & QRectF({}, window_.size());
    const QPoint point =
        (area.topLeft() + QPointF{luck_.bounded(area.width()), luck_.bounded(area.height())}).toPoint();
    return {std::clamp(point.x(), 1, window_.width() - 1), std::clamp(point.y(), 1, window_.height() - 1)};
}

/// Now and then a result arrives while the button is down, and may take away what was pressed.
void Monkey::click(const QQuickItem* item) {
    const QPoint point = pointIn(item);
    note("click " + nameOf(item) + " at " + nameOf(point));
    QTest::mousePress(&window_, Qt::LeftButton, {}, point);
    if (chance(20)) {
        wait();
    }
    QTest::mouseRelease(&window_, Qt::LeftButton, {}, point);
}

void Monkey::press(const QString& keys) {
    note("press " + keys);
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(&window_, combination.key(), combination.keyboardModifiers());
}

void Monkey::type(const QString& text) {
    note("type " + QString(text).replace('\r', " and Return"));
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, &window_, letter == '\r' ? Qt::Key_Return : Qt::Key_unknown, QString(letter),
                            Qt::NoModifier);
    }
}

void Monkey::wait() {
    if (!lockstep_) {
        QCoreApplication::processEvents();
        return;
    }
    for (int round = luck_.bounded(1, 4); round > 0; --round) {
        lockstep_->work([this] { return chance(diligence_); });
        const int time = hurries_ && chance(85) ? 0 : oneOf(QList{0, 0, 1, 20, 20, 60, 600, 2500});
        Lockstep::pass(std::chrono::milliseconds(time));
    }
}
