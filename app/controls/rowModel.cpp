#include "app/controls/rowModel.h"

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? row_->property(role - Qt::UserRole).readOnGadget(rows_.at(index.row()).constData())
                           : QVariant();
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (int property = 0; property < row_->propertyCount(); ++property) {
        names.insert(Qt::UserRole + property, row_->property(property).name());
    }
    return names;
}

void RowModel::replace(QVariantList rows) {
    const int before = count();
    const auto after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        rows_ = std::move(rows);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        rows_ = std::move(rows);
        endInsertRows();
    } else {
        rows_ = std::move(rows);
    }
    if (const int kept = std::min(before, after); kept > 0) {
        Q_EMIT dataChanged(index(0), index(kept - 1));
    }
    if (before != after) {
        Q_EMIT countChanged();
    }
}
