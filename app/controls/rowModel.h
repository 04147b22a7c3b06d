#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

/// A list of gadgets, whose properties are its roles.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Rows come from C++.")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    explicit RowModel(const QMetaObject& row) : row_(&row) {}

    /// Changes the rows in place, so that a view keeps its delegates and where it is scrolled to.
    template <class Row> void setRows(const QList<Row>& rows) {
        Q_ASSERT(&Row::staticMetaObject == row_);
        QVariantList boxed;
        boxed.reserve(rows.size());
        for (const Row& row : rows) {
            boxed << QVariant::fromValue(row);
        }
        replace(std::move(boxed));
    }
    void clear() { replace({}); }

    template <class Row> [[nodiscard]] Row at(int index) const { return rows_.at(index).value<Row>(); }
    [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void countChanged();

private:
    void replace(QVariantList rows);

    const QMetaObject* row_;
    QVariantList rows_;
};
