#pragma once

#include "core/state/state.h"
#include "core/world/diagnostic.h"
#include "core/world/file/json_reader.h"

#include <QObject>

struct ProblemRow {
    Q_GADGET
    Q_PROPERTY(bool isError MEMBER isError)
    Q_PROPERTY(QString place MEMBER place)
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString message MEMBER message)
    Q_PROPERTY(QString before MEMBER before)
    Q_PROPERTY(QString culprit MEMBER culprit)
    Q_PROPERTY(QString after MEMBER after)

public:
    bool isError = false;
    QString place;
    QString pointer;
    QString message;
    /// The line of script at fault, in three pieces; all empty if no script is.
    QString before;
    QString culprit;
    QString after;
};

ProblemRow problemRow(const dramaturg::Json& document, const dramaturg::Diagnostic& problem);
ProblemRow problemRow(const dramaturg::Json& document, const dramaturg::World& world,
                      const dramaturg::Failure& failure);
