#pragma once

#include "core/editing/review.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// A problem as the field at fault shows it.
struct Trouble {
    Q_GADGET
    QML_VALUE_TYPE(trouble)
    Q_PROPERTY(QString message MEMBER message CONSTANT)
    Q_PROPERTY(QString fixLabel MEMBER fixLabel CONSTANT)
    Q_PROPERTY(bool isError MEMBER isError CONSTANT)

public:
    /// Empty if there is none.
    QString message;
    QString fixLabel;
    bool isError = false;
    /// The bytes at fault in the field's text.
    dramaturg::Span span;

    friend bool operator==(const Trouble&, const Trouble&) = default;
};

/// `script` is the pointer of the value that the field shows, which may be a list of lines.
Trouble troubleOf(const dramaturg::Review& review, const dramaturg::Diagnostic* problem,
                  const dramaturg::Pointer& script);
