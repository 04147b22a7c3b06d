#pragma once

#include <QColor>
#include <QImage>
#include <QObject>
#include <QtQml/qqmlregistration.h>

/// How an actor is marked everywhere: one colour, with an initial or, where there is room, their portrait.
struct Badge {
    Q_GADGET
    QML_VALUE_TYPE(badge)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(bool hasPortrait READ hasPortrait CONSTANT)

public:
    /// Empty for nobody.
    QString name;
    QString initial;
    QColor colour;
    bool isFate = false;
    QImage portrait = {};

    [[nodiscard]] bool hasPortrait() const { return !portrait.isNull(); }

    friend bool operator==(const Badge&, const Badge&) = default;
};
