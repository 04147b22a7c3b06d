#pragma once

#include "app/theme/badge.h"
#include "app/theme/themedItem.h"

/// An icon of resources/icons/icons.txt, as large as the item is wide. An empty name shows nothing.
class Icon : public ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)

public:
    explicit Icon(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QString name_;
    QColor color_;
};

/// An actor's round token.
class Avatar : public ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Badge actor MEMBER actor_ NOTIFY changed)

public:
    explicit Avatar(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    Badge actor_;
};

/// A picture, as large as fits, from the top left.
class Picture : public ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER image_ NOTIFY changed)
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY changed)

public:
    explicit Picture(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;
    [[nodiscard]] bool isEmpty() const { return image_.value<QImage>().isNull(); }

Q_SIGNALS:
    void changed();

private:
    /// A `QImage`, which qmllint does not know.
    QVariant image_;
};

/// A short piece of line in the style of one kind of cause.
class CauseStroke : public ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString kind MEMBER kind_ NOTIFY changed)

public:
    explicit CauseStroke(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QString kind_;
};
