#include "app/forms/exactText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickTextDocument>
#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>

namespace {

/// All that `QTextCursor::insertText` takes for the end of a paragraph.
const QRegularExpression& paragraphEnd() {
    static const QRegularExpression pattern(R"(\r\n|[\r\n\x{2029}\x{fdd0}\x{fdd1}])");
    return pattern;
}

QStringList breaksIn(const QString& text) {
    QStringList breaks;
    for (const QRegularExpressionMatch& match : paragraphEnd().globalMatch(text)) {
        breaks << match.captured();
    }
    return breaks;
}

QString asRawText(QString text) { return text.replace(paragraphEnd(), QChar(QChar::ParagraphSeparator)); }

} // namespace

void ExactText::componentComplete() {
    document_ = editor_->property("textDocument").value<QQuickTextDocument*>()->textDocument();
    connect(document_, &QTextDocument::contentsChange, this, &ExactText::followChange);
    editor_->installEventFilter(this);
}

void ExactText::show(const QString& text) {
    if (!document_) {
        return;
    }
    if (document_->toRawText() != asRawText(text)) {
        // The editor ignores a text that it cannot tell from the one it has.
        if (editor_->property("text") == text) {
            editor_->setProperty("text", QString());
        }
        editor_->setProperty("text", text);
    }
    raw_ = document_->toRawText();
    breaks_ = breaksIn(text);
}

bool ExactText::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (auto* input = event->type() == QEvent::InputMethod ? dynamic_cast<QInputMethodEvent*>(event) : nullptr;
        input != nullptr && takeText(input->commitString())) {
        input->setCommitString({});
    }
    auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && takeKey(*key);
}

bool ExactText::takeKey(QKeyEvent& key) {
    if (key.matches(QKeySequence::InsertLineSeparator)) {
        // Whoever presses Shift+Enter means a new line, not U+2028.
        key.setModifiers(Qt::NoModifier);
        return false;
    }
    if (const auto [start, end] = selection();
        start < end && (key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Cut))) {
        QGuiApplication::clipboard()->setText(between(start, end));
        if (key.matches(QKeySequence::Cut)) {
            replaceSelection({});
        }
        return true;
    }
    return takeText(key.matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : key.text());
}

bool ExactText::takeText(const QString& text) {
    // Carriage returns are how another system ends its lines, and no part of what is pasted.
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    const bool wouldBeLost = breaksIn(lines).size() > lines.count('\n');
    if (wouldBeLost) {
        replaceSelection(lines);
    }
    return wouldBeLost;
}

void ExactText::replaceSelection(const QString& text) {
    const auto [start, end] = selection();
    breaks_ = breaks_.mid(0, breaksBefore(start)) + breaksIn(text) + breaks_.mid(breaksBefore(end));
    raw_.replace(start, end - start, asRawText(text));
    QTextCursor cursor(document_);
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(text);
    editor_->setProperty("cursorPosition", cursor.position());
}

/// The document also reports a change of colour, and may report more than has changed, so the texts are compared.
void ExactText::followChange(int position) {
    const QString now = document_->toRawText();
    const qsizetype start =
        std::min<qsizetype>(position, std::ranges::mismatch(std::as_const(raw_), now).in2 - now.begin());
    const qsizetype kept =
        std::mismatch(raw_.crbegin(), raw_.crend() - start, now.rbegin(), now.rend() - start).second - now.rbegin();
    const qsizetype added = QStringView(now).sliced(start, now.size() - kept - start).count(QChar::ParagraphSeparator);
    breaks_ = breaks_.mid(0, breaksBefore(start)) + QStringList(added, QString("\n")) +
              breaks_.mid(breaksBefore(raw_.size() - kept));
    raw_ = now;
}

std::pair<int, int> ExactText::selection() const {
    return {editor_->property("selectionStart").toInt(), editor_->property("selectionEnd").toInt()};
}

qsizetype ExactText::breaksBefore(qsizetype position) const {
    return QStringView(raw_).left(position).count(QChar::ParagraphSeparator);
}

QString ExactText::between(qsizetype start, qsizetype end) const {
    QString text;
    qsizetype next = breaksBefore(start);
    for (const QChar letter : QStringView(raw_).mid(start, end - start)) {
        letter == QChar::ParagraphSeparator ? text.append(breaks_.value(next++, "\n")) : text.append(letter);
    }
    return text;
}
