#pragma once

class QQmlApplicationEngine;
class QQuickWindow;
class Session;

/// Loads the main window, which `engine` owns, for a session that outlives it. Null if the QML does not load.
QQuickWindow* openWindow(QQmlApplicationEngine& engine, Session& session);
