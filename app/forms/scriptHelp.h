#pragma once

#include "app/forms/presenter.h"
#include "app/forms/trouble.h"
#include "app/theme/theme.h"

#include <QPointer>
#include <QSyntaxHighlighter>

/// Colours the text in a script field, and completes the word at its cursor.
class ScriptHelp : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    /// A TextBox.
    Q_PROPERTY(QQuickItem* editor MEMBER editor_ NOTIFY changed)
    Q_PROPERTY(bool isTemplate MEMBER isTemplate_ NOTIFY changed)
    Q_PROPERTY(Trouble trouble MEMBER trouble_ NOTIFY troubleChanged)
    Q_PROPERTY(RowModel* completions READ completions CONSTANT)

public:
    using Presenter::Presenter;

    RowModel* completions() { return &completions_; }

    Q_INVOKABLE void suggest(int cursor);
    Q_INVOKABLE void dismiss() { completions_.clear(); }
    Q_INVOKABLE void accept(int row);

Q_SIGNALS:
    void troubleChanged();

private:
    class Colouring;

    void componentComplete() override;
    void present() override {}

    QQuickItem* editor_ = nullptr;
    bool isTemplate_ = false;
    Trouble trouble_;
    QPointer<QSyntaxHighlighter> colouring_;
    /// The characters that a completion replaces.
    int start_ = 0;
    int end_ = 0;
    RowModel completions_{MenuRow::staticMetaObject};
};
