#include "app/window/window.h"

#include "app/window/session.h"

#include <QQmlApplicationEngine>
#include <QQuickStyle>
#include <QQuickWindow>

#include <clocale>

namespace {

/// Graphviz sets the whole program's LC_NUMERIC to "C" and back, on a worker thread. If that changed the decimal mark,
/// JSON that another thread was parsing could lose its fractions.
void pinDecimalPoint() { static_cast<void>(std::setlocale(LC_NUMERIC, "C")); }

} // namespace

// It runs as the application is made: after Qt has taken the locale from the environment, and before any worker.
Q_COREAPP_STARTUP_FUNCTION(pinDecimalPoint)

QQuickWindow* openWindow(QQmlApplicationEngine& engine, Session& session) {
    if (QQuickStyle::name() != "Basic") {
        QQuickStyle::setStyle("Basic");
    }
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    session.provideTo(engine);
    engine.addImportPath("qrc:/qt/qml");
    engine.setInitialProperties({{"session", QVariant::fromValue(&session)}});
    engine.load(QUrl("qrc:/qt/qml/Dramaturg/Main.qml"));
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}
