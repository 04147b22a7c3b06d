#pragma once

#include "app/workshop/workshop.h"

#include <QQmlParserStatus>

/// Shows one place in the document, and shows it again whenever it may have changed.
class Presenter : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(QString pointer READ pointer WRITE setPointer NOTIFY pointerChanged)

public:
    using QObject::QObject;

    [[nodiscard]] QString pointer() const { return QString::fromStdString(at_); }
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
    [[nodiscard]] virtual bool holds(const std::string& pointer) const { return dramaturg::is_within(pointer, at_); }
    void refresh();
    /// 1 if there is a warning at or under a pointer, 2 if an error.
    [[nodiscard]] int severityAt(const std::string& pointer) const;

    [[nodiscard]] const std::string& at() const { return at_; }
    [[nodiscard]] Workshop& workshop() const { return *workshop_; }
    [[nodiscard]] const dramaturg::Json& json() const { return workshop_->json(); }
    [[nodiscard]] const dramaturg::Json& value() const { return dramaturg::value_at(json(), at_); }
    [[nodiscard]] const dramaturg::Review& review() const { return workshop_->reviewer().latest(); }

private:
    void checkSought();

    std::string at_;
    Workshop* workshop_ = nullptr;
};
