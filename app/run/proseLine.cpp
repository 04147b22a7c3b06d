#include "app/run/proseLine.h"

#include <QPainter>

namespace {

constexpr qreal lineHeight = 22;
constexpr qreal baseline = 16;
/// A text that a script has run away with is cut here.
constexpr qsizetype longest = 4000;

} // namespace

ProseLine::ProseLine(QQuickItem* parent) : ThemedItem(parent) {
    setImplicitHeight(lineHeight);
    connect(this, &ProseLine::changed, this, &ProseLine::measure);
    connect(this, &ProseLine::widthChanged, this, &ProseLine::measure);
}

qreal ProseLine::layOut(QTextLayout& layout) const {
    QString text = sentence_.text.left(longest) + (sentence_.text.size() > longest ? "…" : "");
    layout.setText(text.replace('\n', QChar::LineSeparator));
    layout.setFont(Theme::prose());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width());
        line.setPosition({0, height + baseline - line.ascent()});
        height += lineHeight;
    }
    layout.endLayout();
    return height;
}

void ProseLine::measure() {
    if (width() > lineHeight) {
        QTextLayout layout;
        setImplicitHeight(layOut(layout));
        update();
    }
}

void ProseLine::paint(QPainter* painter) {
    QTextLayout layout;
    QList<QTextLayout::FormatRange> formats;
    for (const Sentence::Name& name : sentence_.names) {
        formats.append({name.start, name.length, {}});
        formats.last().format.setForeground(theme().text());
    }
    layout.setFormats(formats);
    layOut(layout);
    painter->setPen(color_);
    layout.draw(painter, {});
    for (int number = 0; number < layout.lineCount(); ++number) {
        const QTextLine line = layout.lineAt(number);
        for (const Sentence::Name& name : sentence_.names) {
            const int from = std::max(name.start, line.textStart());
            const int to = std::min(name.start + name.length, line.textStart() + line.textLength());
            if (from < to) {
                const qreal y = (number * lineHeight) + baseline + 4;
                painter->fillRect(
                    QRectF(QPointF(line.cursorToX(from), y), QPointF(line.cursorToX(to), y + 1.5)).normalized(),
                    name.colour);
            }
        }
    }
}
