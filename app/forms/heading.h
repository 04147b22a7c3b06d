#pragma once

#include "app/forms/presenter.h"
#include "app/theme/badge.h"

/// What a page, or a part such as a role, is and is called.
class Heading : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    /// The key of the top-level list that it is, or is in; empty for the world.
    Q_PROPERTY(QString list MEMBER list_ NOTIFY changed)
    Q_PROPERTY(QString plural MEMBER plural_ NOTIFY changed)
    Q_PROPERTY(QString singular MEMBER singular_ NOTIFY changed)
    Q_PROPERTY(QString purpose MEMBER purpose_ NOTIFY changed)
    Q_PROPERTY(bool isDefinition MEMBER isDefinition_ NOTIFY changed)
    /// What `Commands::retitle` changes.
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString identifier MEMBER identifier_ NOTIFY changed)
    Q_PROPERTY(Badge actor MEMBER actor_ NOTIFY changed)

public:
    using Presenter::Presenter;

    /// The name of the QML file that shows a page, and the pointer that it is given.
    Q_INVOKABLE static QString editorOf(const QString& page);
    Q_INVOKABLE static QString editedAt(const QString& page);

private:
    void present() override;
    [[nodiscard]] bool holds(const dramaturg::Pointer& pointer) const override { return pointer == at() / "id"; }

    QString list_;
    QString plural_;
    QString singular_;
    QString purpose_;
    bool isDefinition_ = false;
    QString title_;
    QString identifier_;
    Badge actor_;
};
