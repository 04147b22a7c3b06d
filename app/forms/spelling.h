#pragma once

#include "app/controls/choiceMenu.h"
#include "app/document/editor.h"

/// Checks the words in text fields. An empty language is the world's own.
class Spelling : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// It goes up whenever the same text might be judged otherwise.
    Q_PROPERTY(int revision MEMBER revision_ NOTIFY changed)

public:
    Spelling(Editor& editor, const Reviewer& reviewer, ChoiceMenu& menu);
    static Spelling* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Spelling>(engine); }

    static QString languageOf(const dramaturg::Json& world, const QString& translation);

    /// Each has the start of a word as its x, and the end as its y.
    Q_INVOKABLE [[nodiscard]] QList<QPoint> check(const QString& text, bool isScript, const QString& language) const;
    /// `field` is a TextInput or a TextEdit.
    Q_INVOKABLE void offer(QQuickItem* anchor, QQuickItem* field, int start, int end, const QString& language);

Q_SIGNALS:
    void changed();

private:
    Editor& editor_;
    ChoiceMenu& menu_;
    const Reviewer& reviewer_;
    std::size_t basis_ = 0;
    int revision_ = 0;
};
