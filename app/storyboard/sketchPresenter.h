#pragma once

#include "app/forms/presenter.h"

/// An event that a storyboard places or bans: its verb, and what fills each socket.
class SketchPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString verb MEMBER verb_ NOTIFY changed)
    Q_PROPERTY(RowModel* sockets READ sockets CONSTANT)

public:
    explicit SketchPresenter(QObject* parent = nullptr);

    RowModel* sockets() { return &sockets_; }
    Q_INVOKABLE void offerVerbs(QQuickItem* anchor);
    Q_INVOKABLE void offerWords(QQuickItem* anchor, int socket);

private:
    void present() override;
    [[nodiscard]] std::function<void(const dramaturg::Json&)> writer() const;

    QString verb_;
    RowModel sockets_;
};
