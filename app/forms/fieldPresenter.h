#pragma once

#include "app/forms/presenter.h"
#include "app/forms/trouble.h"
#include "core/editing/values.h"

/// One value in the document, for a field to show and change.
class FieldPresenter : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(FieldPresenter::Control control READ control NOTIFY changed)
    /// Whether it is typed into a field of one line.
    Q_PROPERTY(bool fitsOnALine READ fitsOnALine NOTIFY changed)
    Q_PROPERTY(QString label READ label NOTIFY changed)
    Q_PROPERTY(QString help READ help NOTIFY changed)
    /// Of a key that takes one of a few words.
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    /// Of a key that holds an object: all that this may have.
    Q_PROPERTY(QList<QString> innerKeys READ innerKeys NOTIFY changed)
    Q_PROPERTY(QString low READ low NOTIFY changed)
    Q_PROPERTY(QString high READ high NOTIFY changed)
    /// The value, or for anything but a script its default.
    Q_PROPERTY(QString text MEMBER text_ NOTIFY changed)
    Q_PROPERTY(QString placeholder MEMBER placeholder_ NOTIFY changed)
    /// The names of what has been chosen.
    Q_PROPERTY(QStringList chosen MEMBER chosen_ NOTIFY changed)
    /// The pointer of the definition that has been chosen, if there is one.
    Q_PROPERTY(QString link MEMBER link_ NOTIFY changed)
    Q_PROPERTY(bool given MEMBER given_ NOTIFY changed)
    /// The length of a list.
    Q_PROPERTY(int count MEMBER count_ NOTIFY changed)
    Q_PROPERTY(Trouble trouble MEMBER trouble_ NOTIFY changed)
    /// Whether `trouble` may be of anything inside the definition here.
    Q_PROPERTY(bool showsInnerProblems MEMBER showsInnerProblems_ NOTIFY changed)
    /// If set, `sought` comes only for these keys of the object here.
    Q_PROPERTY(QList<QString> keys MEMBER keys_ NOTIFY changed)

public:
    /// In the order of `Blank::Control`.
    enum Control { Text, Flag, Number, Bounded, Choice, Several, Words, Pairs, Script };
    Q_ENUM(Control)

    using Presenter::Presenter;

    [[nodiscard]] Control control() const { return static_cast<Control>(blank_.control); }
    [[nodiscard]] bool fitsOnALine() const;
    [[nodiscard]] QString label() const { return QString::fromStdString(blank_.label); }
    [[nodiscard]] QString help() const { return QString::fromStdString(blank_.help); }
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] QStringList innerKeys() const;
    [[nodiscard]] QString low() const { return QString::fromStdString(blank_.low); }
    [[nodiscard]] QString high() const { return QString::fromStdString(blank_.high); }

    /// Takes what is being typed or dragged, and returns why not if it does not fit.
    Q_INVOKABLE QString type(const QString& typed);
    /// From now on a text that does not fit puts the present value back, so that its first few keys leave nothing.
    Q_INVOKABLE void beginTyping();
    /// Asks about a number with two readings.
    Q_INVOKABLE void finishTyping(const QString& typed);
    Q_INVOKABLE void toggle();
    /// Puts an empty object here, or takes out whatever is here.
    Q_INVOKABLE void setGiven(bool given);
    Q_INVOKABLE void offer(QQuickItem* anchor);
    /// Takes one out of several that have been chosen.
    Q_INVOKABLE void drop(int place);
    Q_INVOKABLE void fix();

private:
    void present() override;
    [[nodiscard]] bool holds(const dramaturg::Pointer& pointer) const override;
    [[nodiscard]] const dramaturg::Diagnostic* problem() const;
    void write(const dramaturg::Json& given, bool isTyped = false);

    dramaturg::Blank blank_;
    std::optional<dramaturg::Json> beforeTyping_;
    QString text_;
    QString placeholder_;
    QStringList chosen_;
    QString link_;
    bool given_ = false;
    int count_ = 0;
    Trouble trouble_;
    QStringList keys_;
    bool showsInnerProblems_ = false;
};

/// Offers what the value at a pointer may be. For a list of ids, the choice is added to it.
void offerChoices(Editor& editor, ChoiceMenu& menu, QQuickItem* anchor, const dramaturg::Pointer& pointer);
