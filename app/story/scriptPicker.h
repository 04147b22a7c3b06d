#pragma once

#include "app/story/playback.h"

#include <QPointer>
#include <QQuickItem>

/// Writes a small script about the running world from a row of menus, for those who would rather pick than type.
class ScriptPicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Playback* playback MEMBER playback_ NOTIFY playbackChanged)

public:
    enum Kind { Value, Condition, Change, Plan };
    Q_ENUM(Kind)

    using QObject::QObject;

    Q_INVOKABLE void offer(ScriptPicker::Kind kind, QQuickItem* anchor);

Q_SIGNALS:
    void playbackChanged();
    void picked(const QString& script);

private:
    Playback* playback_ = nullptr;
};
