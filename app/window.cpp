#include "app/window.h"

#include "app/session/session.h"

#include <QQmlApplicationEngine>
#include <QQuickStyle>
#include <QQuickWindow>

QQuickWindow* openWindow(QQmlApplicationEngine& engine, Session& session) {
    if (QQuickStyle::name() != "Basic") {
        QQuickStyle::setStyle("Basic");
    }
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    session.workshop().serve(engine);
    engine.addImportPath("qrc:/qt/qml");
    engine.setInitialProperties({{"session", QVariant::fromValue(&session)}});
    engine.load(QUrl("qrc:/qt/qml/Dramaturg/Main.qml"));
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}
