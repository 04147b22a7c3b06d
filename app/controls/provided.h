#pragma once

#include <QQmlEngine>

// What QML makes cannot be given constructor arguments. So the few objects that it needs everywhere, of which a window
// has one each, are provided to its engine.

template <class T> void provide(QQmlEngine& engine, T& object) {
    QQmlEngine::setObjectOwnership(&object, QQmlEngine::CppOwnership);
    engine.setProperty(T::staticMetaObject.className(), QVariant::fromValue(&object));
}

/// For the `create` of a QML singleton. That must have no default constructor, which Qt would prefer.
template <class T> T* provided(const QQmlEngine* engine) {
    return engine->property(T::staticMetaObject.className()).template value<T*>();
}

/// For an object that QML has made.
template <class T> T* providedTo(const QObject& user) { return provided<T>(qmlEngine(&user)); }
