#pragma once

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

/// How an actor is marked everywhere: one colour, always with an initial.
struct Badge {
    Q_GADGET
    QML_VALUE_TYPE(badge)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    /// Empty for nobody.
    QString name;
    QString initial;
    QColor colour;
    bool isFate = false;

    friend bool operator==(const Badge&, const Badge&) = default;
};
