#pragma once

#include <QPointer>
#include <QQmlParserStatus>
#include <QQuickItem>

class QKeyEvent;
class QTextDocument;

/// The text of a TextEdit, character for character. Its own `text`, and what it copies, have plain spaces for no-break
/// ones and a line feed for every kind of line end.
class ExactText : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QQuickItem* editor MEMBER editor_ NOTIFY editorChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE [[nodiscard]] QString read() const { return between(0, raw_.size()); }
    Q_INVOKABLE void show(const QString& text);

Q_SIGNALS:
    void editorChanged();

private:
    void classBegin() override {}
    void componentComplete() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool takeKey(QKeyEvent& key);
    /// Inserts a text if the editor would lose some of it, and tells whether it has.
    bool takeText(const QString& text);
    void replaceSelection(const QString& text);
    void followChange(int position);
    [[nodiscard]] std::pair<int, int> selection() const;
    [[nodiscard]] qsizetype breaksBefore(qsizetype position) const;
    [[nodiscard]] QString between(qsizetype start, qsizetype end) const;

    QQuickItem* editor_ = nullptr;
    QPointer<QTextDocument> document_;
    /// As the document holds it, with U+2029 between paragraphs.
    QString raw_;
    /// What each of those stands for.
    QStringList breaks_;
};
