#include "app/build/editors/sheetView.h"

#include "app/forms/asking.h"
#include "app/theme/naming.h"
#include "app/theme/painting.h"

#include <QClipboard>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QMimeData>
#include <QQmlEngine>

using namespace dramaturg;

namespace {

/// Room for the longest label, within bounds.
template <class Headings> qreal widthFor(const Headings& headings, qreal least, qreal most) {
    const QFontMetricsF metrics(Theme::rowTitle());
    qreal width = least;
    for (const auto& heading : headings) {
        width = std::max(width, std::ceil(metrics.horizontalAdvance(qt(heading.label))) + 18);
    }
    return std::min(width, most);
}

/// On the clipboard beside the text of cells that were copied here: "headed" or "values".
constexpr const char* ownCopy = "application/x-dramaturg-table";

/// Text on its way into a table. It needs no view, which may be gone before a question is answered.
struct Entering {
    Editor* editor = nullptr;
    Prompt* prompt = nullptr;
    Sheet sheet;
    Sheet::Cell first;
    Sheet::Cell last;
    std::string text;
    QString label;

    void readAs(const Notation& notation) const {
        const auto edit = sheet.paste(editor->json(), first, last, text, notation);
        if (edit) {
            editor->apply(*edit, label);
        } else if (const std::optional<Doubt> doubt = sheet.doubt(editor->json(), first, last, text, notation)) {
            const auto answer = [this](const Doubt::Answer& given) {
                return Prompt::Answer{qt(given.label), [*this, given] { readAs(given.notation); }};
            };
            askWhich(*editor, *prompt, qt(doubt->question), qt(doubt->detail), answer(doubt->answers[0]),
                     answer(doubt->answers[1]));
        } else {
            prompt->tell(SheetView::tr("The table is unchanged"), qt(edit.error()));
        }
    }
};

} // namespace

SheetView::SheetView(QQuickItem* parent) : ThemedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setKeepMouseGrab(true);
    connect(this, &SheetView::scrolled, this, &SheetView::repaint);
    connect(this, &SheetView::changed, this, &SheetView::repaint);
    connect(this, &SheetView::activeFocusChanged, this, &SheetView::repaint);
}

void SheetView::componentComplete() {
    ThemedItem::componentComplete();
    editor_ = providedTo<Editor>(*this);
    prompt_ = providedTo<Prompt>(*this);
    connect(providedTo<Document>(*this), &Document::edited, this, &SheetView::refresh);
    connect(editor_, &Editor::opened, this, &SheetView::refresh);
    refresh();
}

void SheetView::refresh() {
    sheet_ = Sheet(editor_->json(), toPointer(pointer_));
    headingWidth_ = widthFor(sheet_.rows, 116, 240);
    cellSize_.setWidth(widthFor(sheet_.columns, 84, 160));
    if (last().row >= sheet_.rows.size() || last().column >= sheet_.columns.size()) {
        anchor_ = cursor_ = {};
    }
    Q_EMIT changed();
}

QSizeF SheetView::extent() const {
    const QPointF corner = areaOf({sheet_.rows.size(), sheet_.columns.size()}).topLeft();
    return {corner.x(), corner.y()};
}

QRectF SheetView::areaOf(Cell cell) const {
    return {QPointF(headingWidth_ + (cell.column * cellSize_.width()), (cell.row + 1) * cellSize_.height()), cellSize_};
}

SheetView::Cell SheetView::cellAt(QPointF position) const {
    const QPointF point = position + origin_ - areaOf({}).topLeft();
    const auto among = [](qreal place, std::size_t count) {
        return static_cast<std::size_t>(std::clamp(place, 0.0, std::max(count - 1.0, 0.0)));
    };
    return {among(point.y() / cellSize_.height(), sheet_.rows.size()),
            among(point.x() / cellSize_.width(), sheet_.columns.size())};
}

QString SheetView::cellName() const {
    if (isEmpty()) {
        return {};
    }
    return QString("%1, %2: %3")
        .arg(qt(sheet_.rows[cursor_.row].label), qt(sheet_.columns[cursor_.column].label),
             qt(sheet_.copy(editor_->json(), cursor_, cursor_, false)).trimmed());
}

void SheetView::paint(QPainter* painter) {
    if (isEmpty()) {
        return;
    }
    const Cell from = cellAt({0, 0});
    const Cell to = cellAt({width(), height()});
    painter->translate(-origin_);
    for (std::size_t row = from.row; row <= to.row; ++row) {
        for (std::size_t column = from.column; column <= to.column; ++column) {
            paintCell(*painter, {row, column});
        }
    }
    paintBox(*painter, areaOf(first()) | areaOf(last()), 2, Qt::NoBrush,
             QPen(hasActiveFocus() ? theme().accent() : theme().edge(), hasActiveFocus() ? 2 : 1));
    const auto paintHeading = [&](const QRectF& box, const std::string& label, Qt::Alignment alignment) {
        painter->fillRect(box, theme().raised());
        paintText(*painter, box.adjusted(8, 0, -8, 0), qt(label), Theme::rowTitle(), theme().text(), alignment);
    };
    for (std::size_t row = from.row; row <= to.row; ++row) {
        paintHeading({origin_.x(), areaOf({row, 0}).top(), headingWidth_, cellSize_.height()}, sheet_.rows[row].label,
                     Qt::AlignLeft);
    }
    for (std::size_t column = from.column; column <= to.column; ++column) {
        paintHeading({QPointF(areaOf({0, column}).left(), origin_.y()), cellSize_}, sheet_.columns[column].label,
                     Qt::AlignRight);
    }
    paintHeading({origin_, QSizeF(headingWidth_, cellSize_.height())}, "", Qt::AlignLeft);
}

/// A default is muted, and a bounded number has a bar from the middle.
void SheetView::paintCell(QPainter& painter, Cell cell) const {
    const Pointer pointer = sheet_.pointer(cell);
    const Blank blank = blank_at(editor_->json(), pointer);
    const QString text = qt(text_at(editor_->json(), pointer, blank));
    const bool isGiven = !given_at(editor_->json(), pointer, blank).is_null();
    const QRectF box = areaOf(cell);
    if ((areaOf(first()) | areaOf(last())).contains(box.center())) {
        painter.fillRect(box, theme().accentSoft());
    }
    if (const qreal reach = std::clamp(text.toDouble(), -1.0, 1.0) * (box.width() / 2 - 3);
        blank.control == Blank::Control::bounded) {
        painter.fillRect(QRectF(box.center().x(), box.bottom() - 5, reach, 3).normalized(),
                         isGiven ? theme().accent() : theme().frame());
    }
    painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme().line());
    painter.fillRect(QRectF(box.right() - 1, box.top(), 1, box.height()), theme().line());
    paintText(painter, box.adjusted(6, 0, -8, 0), text, isGiven ? Theme::rowTitle() : Theme::row(),
              isGiven ? theme().text() : theme().textMuted(), Qt::AlignRight);
}

void SheetView::goTo(Cell cell, bool extends) {
    cursor_ = cell;
    anchor_ = extends ? anchor_ : cell;
    const QRectF area = cellArea();
    Q_EMIT scrollRequested(
        {std::min(std::max(origin_.x(), area.right() - width()), area.left() - headingWidth_),
         std::min(std::max(origin_.y(), area.bottom() - height()), area.top() - cellSize_.height())});
    Q_EMIT changed();
}

void SheetView::moveBy(int rows, int columns, bool extends) {
    goTo(cellAt(cellArea().center() - origin_ + QPointF(columns * cellSize_.width(), rows * cellSize_.height())),
         extends);
}

void SheetView::edit() {
    if (isEmpty()) {
        return;
    }
    const Pointer pointer = sheet_.pointer(cursor_);
    const Blank blank = blank_at(editor_->json(), pointer);
    const QString text = qt(text_at(editor_->json(), pointer, blank));
    blank.control == Blank::Control::flag ? enter(text == "true" ? "false" : "true") : Q_EMIT editRequested(text, true);
}

void SheetView::put(const QString& text, const Notation& notation, const QString& label) {
    if (!isEmpty()) {
        Entering{editor_, prompt_, sheet_, first(), last(), text.toStdString(), label}.readAs(notation);
    }
}

void SheetView::enter(const QString& text) { put(text, {Notation::Source::keyboard}, tr("Change the table")); }

void SheetView::paste() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (copied != nullptr && !copied->text().isEmpty()) {
        put(copied->text(),
            copied->hasFormat(ownCopy) ? Notation{Notation::Source::sheet, copied->data(ownCopy) == "headed"}
                                       : Notation(),
            tr("Paste into the table"));
    }
}

void SheetView::copy(Cell from, Cell to, bool withHeadings) const {
    auto* copied = new QMimeData;
    copied->setText(qt(sheet_.copy(editor_->json(), from, to, withHeadings)));
    copied->setData(ownCopy, withHeadings ? "headed" : "values");
    QGuiApplication::clipboard()->setMimeData(copied);
}

void SheetView::copyAll() {
    if (!isEmpty()) {
        copy({}, {sheet_.rows.size() - 1, sheet_.columns.size() - 1}, true);
        Q_EMIT prompt_->announced(tr("Copied the table with its headings"));
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus();
    goTo(cellAt(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPoint> moves{{Qt::Key_Left, {-1, 0}},    {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Up, {0, -1}},      {Qt::Key_Down, {0, 1}},
                                          {Qt::Key_PageUp, {0, -10}}, {Qt::Key_PageDown, {0, 10}}};
    if (isEmpty()) {
        event->ignore();
        return;
    }
    if (moves.contains(event->key())) {
        moveBy(moves[event->key()].y(), moves[event->key()].x(), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::Copy)) {
        copy(first(), last(), false);
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::SelectAll)) {
        anchor_ = {sheet_.rows.size() - 1, sheet_.columns.size() - 1};
        goTo({}, true);
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        enter({});
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2 ||
               event->key() == Qt::Key_Space) {
        edit();
    } else if (!event->text().isEmpty() && event->text().at(0).isPrint()) {
        Q_EMIT editRequested(event->text(), false);
    } else {
        event->ignore();
    }
}
