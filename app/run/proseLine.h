#pragma once

#include "app/theme/themedItem.h"

#include <QTextLayout>

/// Plain text, and where in it actors are named.
struct Sentence {
    Q_GADGET
    QML_VALUE_TYPE(sentence)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    struct Name {
        int start = 0;
        int length = 0;
        QColor colour;

        friend bool operator==(const Name&, const Name&) = default;
    };

    QString text;
    QList<Name> names;

    friend bool operator==(const Sentence&, const Sentence&) = default;
};

/// A wrapped passage of the story, with each actor's name underlined in their colour. No markup is involved.
class ProseLine : public ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Sentence sentence MEMBER sentence_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)

public:
    explicit ProseLine(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    /// Breaks the text into lines and returns their height.
    qreal layOut(QTextLayout& layout) const;
    void measure();

    Sentence sentence_;
    QColor color_;
};
