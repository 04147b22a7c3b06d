#pragma once

#include "app/build/storySoFar.h"
#include "app/controls/rowModel.h"
#include "app/document/commands.h"
#include "app/document/reviewer.h"
#include "app/story/playback.h"
#include "core/world/diagnostic.h"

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
    QML_UNCREATABLE("Its workspace owns it.")
    /// The first few hundred.
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(int errors MEMBER errors_ NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    ProblemList(const Reviewer& reviewer, Commands& commands, const StorySoFar& story, const Playback& playback);

    RowModel* rows() { return &rows_; }
    Q_INVOKABLE void fix(int row);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] std::vector<dramaturg::Diagnostic> findFailures() const;
    void list();

    const Reviewer& reviewer_;
    Commands& commands_;
    const StorySoFar& story_;
    const Playback& playback_;
    std::vector<dramaturg::Diagnostic> listed_;
    RowModel rows_{ProblemRow::staticMetaObject};
    int errors_ = 0;
    int failures_ = 0;
    QString summary_;
};
