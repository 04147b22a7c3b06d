#pragma once

#include "app/forms/presenter.h"

/// Makes actors, props and stages from a sheet, after showing what it would make. Its pointer is that of the list for
/// the rows that do not say what they are.
class CastImport : public Presenter {
    Q_OBJECT
    QML_ELEMENT

public:
    using Presenter::Presenter;

    Q_INVOKABLE void paste();
    Q_INVOKABLE void chooseFile();

private:
    void present() override {}
    /// `source` is what the author knows the text as.
    void preview(const QString& source, const std::string& text);
};
