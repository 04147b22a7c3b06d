#pragma once

#include "app/controls/rowModel.h"
#include "app/story/runPresenter.h"
#include "app/story/stepRow.h"

/// The schemes that wait or run, each with its tree, and then the latest to have ended.
class SchemesPresenter : public RunPresenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    using RunPresenter::RunPresenter;

    RowModel* rows() { return &rows_; }

private:
    void present(const dramaturg::Snapshot* snapshot) override;

    QString summary_;
    RowModel rows_{StepRow::staticMetaObject};
};
