#pragma once

#include "app/controls/rowModel.h"

#include "app/controls/choiceMenu.h"
#include <QQuickItem>

struct ManualPageRow {
    Q_GADGET
    Q_PROPERTY(QString file MEMBER file)
    Q_PROPERTY(QString title MEMBER title)

public:
    QString file;
    QString title;
};

/// The manual that is built into the program, open at one page.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Those that the README lists.
    Q_PROPERTY(RowModel* pages READ pages CONSTANT)
    Q_PROPERTY(QString file MEMBER file_ NOTIFY turned)
    Q_PROPERTY(QString html MEMBER html_ NOTIFY turned)
    /// The place in the text of the heading that was asked for.
    Q_PROPERTY(int position MEMBER position_ NOTIFY turned)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY turned)

public:
    Manual();

    RowModel* pages() { return &pages_; }
    [[nodiscard]] bool canGoBack() const { return visited_.size() > 1; }

    /// Opens the `topic` of the innermost item around `focus` that has one, and otherwise `topic`.
    Q_INVOKABLE void openFor(QQuickItem* focus, const QString& topic);
    /// A link is a file, a `#heading` or both.
    Q_INVOKABLE void follow(const QString& link);
    Q_INVOKABLE void back();
    /// The page's links, for those without a mouse.
    Q_INVOKABLE void offerLinks(ChoiceMenu* menu, QQuickItem* anchor);
    /// Qt 6.4 draws only the part of a long text that is in view, and loses track of that when the text changes.
    Q_INVOKABLE static void drawWhole(QQuickItem* text) { text->setFlag(QQuickItem::ItemObservesViewport, false); }

Q_SIGNALS:
    void turned();

private:
    void show();

    RowModel pages_{ManualPageRow::staticMetaObject};
    QStringList visited_;
    QString file_;
    QString html_;
    int position_ = 0;
};
