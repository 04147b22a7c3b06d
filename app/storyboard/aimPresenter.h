#pragma once

#include "app/forms/presenter.h"

struct AimRow {
    Q_GADGET
    Q_PROPERTY(QString pointer MEMBER pointer)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString note MEMBER note)

public:
    /// For a verb, its id.
    QString pointer;
    QString label;
    QString note = {};
};

/// The storyboards and goals, and for the one at the pointer the verbs of its lexicon and what it bans.
class AimPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RowModel* storyboards READ storyboards CONSTANT)
    Q_PROPERTY(RowModel* goals READ goals CONSTANT)
    Q_PROPERTY(RowModel* verbs READ verbs CONSTANT)
    Q_PROPERTY(RowModel* bans READ bans CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* storyboards() { return &storyboards_; }
    RowModel* goals() { return &goals_; }
    RowModel* verbs() { return &verbs_; }
    RowModel* bans() { return &bans_; }

    /// Returns its pointer.
    Q_INVOKABLE QString addBeat();
    /// With no beat it adds one first. Returns the beat's pointer.
    Q_INVOKABLE QString place(const QString& verb, const QString& beat);
    Q_INVOKABLE void lift(const QString& ban);
    /// Makes a storyboard whose one beat ends in the goal at the pointer.
    Q_INVOKABLE void makeStoryboard();

private:
    void present() override;

    RowModel storyboards_{AimRow::staticMetaObject};
    RowModel goals_{AimRow::staticMetaObject};
    RowModel verbs_{AimRow::staticMetaObject};
    RowModel bans_{AimRow::staticMetaObject};
};
