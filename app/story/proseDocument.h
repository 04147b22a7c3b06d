#pragma once

#include "app/story/prose.h"
#include "app/theme/theme.h"

#include <QPointer>
#include <QQuickTextDocument>
#include <QTextCharFormat>

/// Keeps the document of a `TextEdit` the same as some prose. It writes text and formats, and never markup.
class ProseDocument : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Prose* prose MEMBER prose_ NOTIFY sourceChanged)
    Q_PROPERTY(QQuickTextDocument* document MEMBER document_ NOTIFY sourceChanged)

public:
    explicit ProseDocument(QObject* parent = nullptr);

    /// The place of the passage that has a character, or -1.
    Q_INVOKABLE [[nodiscard]] int passageAt(int position) const;
    /// The positions at which a passage starts and ends.
    Q_INVOKABLE [[nodiscard]] int startOf(int passage) const { return spanOf(passage).first; }
    Q_INVOKABLE [[nodiscard]] int endOf(int passage) const { return spanOf(passage).second; }

Q_SIGNALS:
    void sourceChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void attach();
    void write(int kept);
    void markSelected();
    [[nodiscard]] std::pair<int, int> spanOf(int passage) const;
    [[nodiscard]] QTextCharFormat formatOf(int passage) const;

    QPointer<Prose> prose_;
    QPointer<Prose> attached_;
    QPointer<QQuickTextDocument> document_;
    QPointer<const Theme> theme_;
    std::vector<std::pair<int, int>> spans_;
    int marked_ = -1;
};
