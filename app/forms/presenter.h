#pragma once

#include "app/document/commands.h"
#include "app/document/editor.h"

#include <QQmlParserStatus>

/// Shows one place in the document, and shows it again whenever it may have changed.
class Presenter : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(QString pointer READ pointer WRITE setPointer NOTIFY pointerChanged)

public:
    using QObject::QObject;

    [[nodiscard]] QString pointer() const { return QString::fromStdString(at_.text()); }
    void setPointer(const QString& pointer);

Q_SIGNALS:
    void pointerChanged();
    void changed();
    /// The author has asked to be taken to this place, or to one inside it.
    void sought();

protected:
    void classBegin() override {}
    void componentComplete() override;

    virtual void present() = 0;
    /// Whether an edit must be shown at once. Any other shows when it has been reviewed.
    [[nodiscard]] virtual bool isChangedBy(const dramaturg::Edit& edit) const { return dramaturg::touches(edit, at_); }
    [[nodiscard]] virtual bool holds(const dramaturg::Pointer& pointer) const { return pointer.is_within(at_); }
    void refresh();
    /// 1 if there is a warning at or under a pointer, 2 if an error.
    [[nodiscard]] int severityAt(const dramaturg::Pointer& pointer) const;

    [[nodiscard]] const dramaturg::Pointer& at() const { return at_; }
    [[nodiscard]] const Document& document() const { return *document_; }
    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] Navigation& navigation() const { return *navigation_; }
    [[nodiscard]] Commands& commands() const { return *commands_; }
    [[nodiscard]] ChoiceMenu& menu() const { return *menu_; }
    [[nodiscard]] const dramaturg::Json& json() const { return document_->json(); }
    [[nodiscard]] const dramaturg::Json& value() const { return dramaturg::value_at(json(), at_); }
    [[nodiscard]] const dramaturg::Review& review() const { return reviewer_->latest(); }

private:
    void checkSought();

    dramaturg::Pointer at_;
    const Document* document_ = nullptr;
    const Reviewer* reviewer_ = nullptr;
    Editor* editor_ = nullptr;
    Navigation* navigation_ = nullptr;
    Commands* commands_ = nullptr;
    ChoiceMenu* menu_ = nullptr;
};
