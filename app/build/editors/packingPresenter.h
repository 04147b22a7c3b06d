#pragma once

#include "app/forms/presenter.h"

struct PackedRow {
    Q_GADGET
    Q_PROPERTY(QList<QString> numbers MEMBER numbers)
    Q_PROPERTY(QList<QString> meanings MEMBER meanings)

public:
    /// Eight of each.
    QList<QString> numbers;
    QList<QString> meanings;
};

/// The lines of a Scott Adams game that the verb at the pointer is exported as.
class PackingPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isAdventure MEMBER isAdventure_ NOTIFY changed)
    Q_PROPERTY(RowModel* lines READ lines CONSTANT)
    /// Why it has no lines, or more than are listed.
    Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
    /// Whether the format cannot hold it.
    Q_PROPERTY(bool isRefused MEMBER isRefused_ NOTIFY changed)

public:
    using Presenter::Presenter;

    RowModel* lines() { return &lines_; }

private:
    void present() override;
    QList<PackedRow> pack(const dramaturg::World& world);

    bool isAdventure_ = false;
    bool isRefused_ = false;
    QString remark_;
    /// What the lines are of.
    std::weak_ptr<const dramaturg::World> packed_;
    dramaturg::Pointer packedAt_;
    RowModel lines_{PackedRow::staticMetaObject};
};
