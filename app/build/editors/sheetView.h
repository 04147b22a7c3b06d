#pragma once

#include "app/document/editor.h"
#include "app/theme/themedItem.h"
#include "core/editing/sheet.h"

/// A table of starting values, with a block of selected cells. Its headings stay in view.
class SheetView : public ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    /// "/actors", or that of a relation.
    Q_PROPERTY(QString pointer MEMBER pointer_ NOTIFY changed)
    /// The size of the whole table, and how far it is scrolled.
    Q_PROPERTY(QSizeF extent READ extent NOTIFY changed)
    Q_PROPERTY(QPointF origin MEMBER origin_ NOTIFY scrolled)
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY changed)
    /// Where the current cell is in the whole table, and what it is and holds.
    Q_PROPERTY(QRectF cellArea READ cellArea NOTIFY changed)
    Q_PROPERTY(QString cellName READ cellName NOTIFY changed)

public:
    explicit SheetView(QQuickItem* parent = nullptr);

    [[nodiscard]] QSizeF extent() const;
    [[nodiscard]] bool isEmpty() const { return sheet_.rows.empty() || sheet_.columns.empty(); }
    [[nodiscard]] QRectF cellArea() const { return areaOf(cursor_); }
    [[nodiscard]] QString cellName() const;
    [[nodiscard]] QRectF areaOf(dramaturg::Sheet::Cell cell) const;

    /// Into every selected cell.
    Q_INVOKABLE void enter(const QString& text);
    Q_INVOKABLE void copyAll();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void moveBy(int rows, int columns, bool extends);

Q_SIGNALS:
    void changed();
    void scrolled();
    void scrollRequested(QPointF origin);
    /// The author has begun to type into the current cell.
    void editRequested(const QString& text, bool selectsAll);

private:
    using Cell = dramaturg::Sheet::Cell;

    void componentComplete() override;
    void paint(QPainter* painter) override;
    void paintCell(QPainter& painter, Cell cell) const;
    void refresh();
    void goTo(Cell cell, bool extends);
    void edit();
    void put(const QString& text, const dramaturg::Notation& notation, const QString& label);
    void copy(Cell from, Cell to, bool withHeadings) const;
    [[nodiscard]] Cell first() const {
        return {std::min(anchor_.row, cursor_.row), std::min(anchor_.column, cursor_.column)};
    }
    [[nodiscard]] Cell last() const {
        return {std::max(anchor_.row, cursor_.row), std::max(anchor_.column, cursor_.column)};
    }
    [[nodiscard]] Cell cellAt(QPointF position) const;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { goTo(cellAt(event->position()), true); }
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { edit(); }
    void keyPressEvent(QKeyEvent* event) override;

    Editor* editor_ = nullptr;
    Prompt* prompt_ = nullptr;
    QString pointer_;
    QPointF origin_;
    dramaturg::Sheet sheet_;
    QSizeF cellSize_{84, 26};
    qreal headingWidth_ = 116;
    Cell anchor_;
    Cell cursor_;
};
