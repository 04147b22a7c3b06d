#pragma once

#include "app/models/rowModel.h"
#include "core/world/diagnostic.h"

class Playback;
class Workshop;

struct ProblemRow {
    Q_GADGET
    Q_PROPERTY(bool isError MEMBER isError)
    Q_PROPERTY(QString place MEMBER place)
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString message MEMBER message)
    Q_PROPERTY(QString fixLabel MEMBER fixLabel)

public:
    bool isError = false;
    QString place;
    QString pointer;
    QString message;
    /// Empty if there is no fix.
    QString fixLabel;
};

/// The world's errors, the scripts that failed as it was played, and its warnings.
class ProblemList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the problems.")
    /// The first few hundred.
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(int errors MEMBER errors_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    ProblemList(Workshop& workshop, const Playback& playback);

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void fix(int row);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] std::vector<dramaturg::Diagnostic> findFailures() const;
    void list();

    Workshop& workshop_;
    const Playback& playback_;
    std::vector<dramaturg::Diagnostic> listed_;
    RowModel rows_{ProblemRow::staticMetaObject};
    int errors_ = 0;
    int failures_ = 0;
    QString summary_;
};
