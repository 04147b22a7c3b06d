#pragma once

#include "app/controls/provided.h"
#include "app/controls/rowModel.h"

#include <QQuickItem>

struct MenuRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString hint MEMBER hint)
    Q_PROPERTY(QString glyph MEMBER glyph)

public:
    QString label;
    QString hint;
    QString glyph;
};

/// The one list that drops down, whatever is being picked. Typing narrows it.
class ChoiceMenu : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)

public:
    struct Item {
        MenuRow row;
        std::function<void()> action;
    };
    /// Makes one more item from what has been typed.
    using Maker = std::function<Item(const QString&)>;

    explicit ChoiceMenu(QObject* parent) : QObject(parent) {}
    static ChoiceMenu* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<ChoiceMenu>(engine); }

    RowModel* rows() { return &rows_; }

    /// Without an anchor it opens in the middle of the window.
    void offer(QQuickItem* anchor, std::vector<Item> items, Maker maker = nullptr);
    Q_INVOKABLE void narrow(const QString& words);
    Q_INVOKABLE void pick(int row);
    /// That with a label, or else the first.
    Q_INVOKABLE [[nodiscard]] int rowOf(const QString& label) const;
    Q_INVOKABLE [[nodiscard]] bool hasLongHints() const;

Q_SIGNALS:
    void offered(QQuickItem* anchor, bool searchable);

private:
    std::vector<Item> items_;
    Maker maker_;
    std::vector<Item> shown_;
    RowModel rows_{MenuRow::staticMetaObject};
};
