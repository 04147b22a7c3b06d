#include "app/story/proseDocument.h"

#include <QEvent>
#include <QTextCursor>

namespace {

QTextBlockFormat paragraphFormat() {
    constexpr qreal lineHeight = 22;
    constexpr qreal gap = 10;
    QTextBlockFormat format;
    format.setLineHeight(lineHeight, QTextBlockFormat::FixedHeight);
    format.setBottomMargin(gap);
    return format;
}

} // namespace

ProseDocument::ProseDocument(QObject* parent) : QObject(parent) {
    connect(this, &ProseDocument::sourceChanged, this, &ProseDocument::attach);
}

int ProseDocument::passageAt(int position) const {
    const auto found = std::ranges::lower_bound(spans_, position, {}, &std::pair<int, int>::second);
    return found != spans_.end() ? static_cast<int>(found - spans_.begin()) : -1;
}

/// In Qt 6.4 a read-only `TextEdit` that has the focus keeps every key from the window's shortcuts.
bool ProseDocument::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    event->ignore();
    return true;
}

void ProseDocument::attach() {
    if (attached_) {
        disconnect(attached_, nullptr, this, nullptr);
    }
    attached_ = document_ ? prose_ : nullptr;
    if (!attached_) {
        return;
    }
    if (!theme_) {
        theme_ = Theme::of(*this);
        connect(theme_, &Theme::changed, this, [this] { write(0); });
    }
    document_->parent()->installEventFilter(this);
    document_->textDocument()->setUndoRedoEnabled(false);
    connect(prose_, &Prose::changed, this, &ProseDocument::write);
    connect(prose_, &Prose::selectedChanged, this, &ProseDocument::markSelected);
    write(0);
}

void ProseDocument::write(int kept) {
    /// A text that a script has run away with is cut here.
    constexpr qsizetype longest = 4000;
    if (!attached_ || !document_) {
        return;
    }
    const std::vector<Prose::Passage>& passages = prose_->passages();
    spans_.resize(static_cast<std::size_t>(kept));
    marked_ = prose_->selected();
    QTextCursor cursor(document_->textDocument());
    cursor.beginEditBlock();
    cursor.setPosition(spans_.empty() ? 0 : spans_.back().second);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.setBlockFormat(paragraphFormat());
    for (auto place = static_cast<std::size_t>(kept); place < passages.size(); ++place) {
        if (place > 0 && passages[place - 1].paragraph == passages[place].paragraph) {
            cursor.insertText(" ", {});
        } else if (place > 0) {
            cursor.insertBlock(paragraphFormat(), {});
        }
        const int start = cursor.position();
        const QString& text = passages[place].text;
        cursor.insertText(text.left(longest).trimmed().replace('\n', QChar::LineSeparator) +
                              (text.size() > longest ? "…" : ""),
                          formatOf(static_cast<int>(place)));
        spans_.emplace_back(start, cursor.position());
    }
    cursor.endEditBlock();
}

void ProseDocument::markSelected() {
    for (const int passage : {std::exchange(marked_, prose_->selected()), prose_->selected()}) {
        if (const auto [start, end] = spanOf(passage); start < end && document_) {
            QTextCursor cursor(document_->textDocument());
            cursor.setPosition(start);
            cursor.setPosition(end, QTextCursor::KeepAnchor);
            cursor.setCharFormat(formatOf(passage));
        }
    }
}

std::pair<int, int> ProseDocument::spanOf(int passage) const {
    return passage >= 0 && passage < std::ssize(spans_) ? spans_[static_cast<std::size_t>(passage)] : std::pair(0, 0);
}

QTextCharFormat ProseDocument::formatOf(int passage) const {
    using Style = Prose::Passage::Style;
    const Style style = prose_->passages()[static_cast<std::size_t>(passage)].style;
    const bool standsOut = passage == marked_ || style == Style::added;
    QTextCharFormat format;
    if (standsOut) {
        format.setBackground(theme_->accentSoft());
    }
    if (style == Style::gone) {
        format.setFontStrikeOut(true);
        format.setForeground(theme_->textMuted());
    } else if (style == Style::command) {
        format.setForeground(theme_->accent());
    } else if (standsOut || style == Style::strong) {
        format.setForeground(theme_->text());
    }
    return format;
}
