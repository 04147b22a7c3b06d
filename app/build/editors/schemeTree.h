#pragma once

#include "app/forms/presenter.h"
#include "app/story/playback.h"
#include "app/story/stepRow.h"

/// The steps of the scheme or verb at the pointer, with those lit that are going on in the run.
class SchemeTree : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(Playback* playback MEMBER playback_ NOTIFY changed)
    /// The pointer of the step whose form is on show, or nothing.
    Q_PROPERTY(QString open MEMBER open_ WRITE setOpen NOTIFY changed)
    /// Of that step: the id and the name of its kind, and whether it is drawn by weight.
    Q_PROPERTY(QString kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(QString kindName MEMBER kindName_ NOTIFY changed)
    Q_PROPERTY(bool weighed MEMBER weighed_ NOTIFY changed)
    /// What the scheme is doing in the run.
    Q_PROPERTY(QString status MEMBER status_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    void setOpen(const QString& step);
    Q_INVOKABLE void offerStep(QQuickItem* anchor, const QString& list);
    /// For the open step.
    Q_INVOKABLE void offerKind(QQuickItem* anchor);
    Q_INVOKABLE void offerActions(QQuickItem* anchor, const QString& step);

private:
    void componentComplete() override;
    void present() override;
    void openSought();
    /// The pointer and label of each step that is going on. The run may be of an earlier version of the world.
    std::set<std::pair<dramaturg::Pointer, std::string>> readRun();
    /// Nothing is added for an empty edit.
    void addItem(std::vector<ChoiceMenu::Item>& items, const MenuRow& row, const dramaturg::Edit& edit,
                 const QString& step) const;

    Playback* playback_ = nullptr;
    QString open_;
    QString kind_;
    QString kindName_;
    bool weighed_ = false;
    QString status_;
    RowModel rows_{StepRow::staticMetaObject};
};
